"""Baekjoon 16933. A state is a cell and a plane: twice the walls broken, plus 1 at night."""

from collections import deque

# Rows down, columns right, and whether the move is the wait.
MOVES = [(-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0), (0, 0, 1)]

rows, cols, k = map(int, input().split())
board = [input().strip() for _ in range(rows)]
goal = (rows - 1, cols - 1)
visited = [[[False] * (2 * k + 2) for _ in range(cols)] for _ in range(rows)]


def breaks(r: int, c: int, wait: int) -> bool:
    """Waiting in a broken wall does not break it again."""
    return not wait and board[r][c] == "1"


def can_go(r: int, c: int, plane: int, wait: int) -> bool:
    is_night = plane % 2 == 1
    return 0 <= r < rows and 0 <= c < cols and not (is_night and breaks(r, c, wait))


def after(r: int, c: int, plane: int, wait: int) -> int:
    """Every move turns day into night, or night into day."""
    return (plane ^ 1) + 2 * breaks(r, c, wait)


# The answer counts the cells on the way, which is one more than the moves. A wait is a move.
def bfs() -> int:                                # @bfs
    visited[0][0][0] = True                      # @start
    queue = deque([(0, 0, 0, 0)])                # @start
    while queue:                                 # @while
        row, col, plane, dist = queue.popleft()  # @take
        if (row, col) == goal:                   # @goal
            return dist + 1                      # @goal
        for down, right, wait in MOVES:          # @each-move
            r, c = row + down, col + right       # @next-cell
            if not can_go(r, c, plane, wait):    # @blocked
                continue                         # @blocked
            p = after(r, c, plane, wait)         # @next-plane
            if p // 2 > k:                       # @spent
                continue                         # @spent
            if visited[r][c][p]:                 # @visited
                continue                         # @visited
            visited[r][c][p] = True              # @add
            queue.append((r, c, p, dist + 1))    # @add
    return -1                                    # @no-way


print(bfs())
