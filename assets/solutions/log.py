"""Baekjoon 1938. A state is the log's centre and its pose: 0 across, 1 upright."""

from collections import deque

# Rows down, columns right, and whether the move is the turn.
MOVES = [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, 1)]

n = int(input())
board = [input().strip() for _ in range(n)]
visited = [[[False] * 2 for _ in range(n)] for _ in range(n)]


def find(letter: str) -> tuple[int, int, int]:
    cells = [(r, c) for r in range(n) for c in range(n) if board[r][c] == letter]
    (top, _), (row, col), _ = cells
    return row, col, int(top != row)


def has_room(row: int, col: int, pose: int, turn: int) -> bool:
    """A slide needs the log's three cells, and a turn the whole 3x3."""
    high, wide = (1, 1) if turn else (pose, 1 - pose)
    return all(
        0 <= r < n and 0 <= c < n and board[r][c] != "1"
        for r in range(row - high, row + high + 1)
        for c in range(col - wide, col + wide + 1)
    )


goal = find("E")


def bfs(row: int, col: int, pose: int) -> int:  # @bfs
    visited[row][col][pose] = True              # @start
    queue = deque([(row, col, pose, 0)])        # @start
    while queue:                                # @while
        row, col, pose, dist = queue.popleft()  # @take
        if (row, col, pose) == goal:            # @goal
            return dist                         # @goal
        for down, right, turn in MOVES:         # @each-move
            r, c = row + down, col + right      # @next-cell
            p = pose ^ turn                     # @next-plane
            if not has_room(r, c, p, turn):     # @blocked
                continue                        # @blocked
            if visited[r][c][p]:                # @visited
                continue                        # @visited
            visited[r][c][p] = True             # @add
            queue.append((r, c, p, dist + 1))   # @add
    return 0                                    # @no-way


print(bfs(*find("B")))
