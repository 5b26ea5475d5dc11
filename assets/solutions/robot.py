"""Baekjoon 1726. A state is a cell and the facing: 0 east, 1 west, 2 south, 3 north."""

from collections import deque

# For each facing: rows down, columns right, and the turn, which is 1 for left and 2 for right.
MOVES = [
    [(0, 1, 0), (0, 2, 0), (0, 3, 0), (0, 0, 1), (0, 0, 2)],
    [(0, -1, 0), (0, -2, 0), (0, -3, 0), (0, 0, 1), (0, 0, 2)],
    [(1, 0, 0), (2, 0, 0), (3, 0, 0), (0, 0, 1), (0, 0, 2)],
    [(-1, 0, 0), (-2, 0, 0), (-3, 0, 0), (0, 0, 1), (0, 0, 2)],
]
# For each facing: what it is after no turn, a left turn and a right turn.
TURNED = [(0, 3, 2), (1, 2, 3), (2, 0, 1), (3, 1, 0)]


def read_state() -> tuple[int, int, int]:
    row, col, face = map(int, input().split())
    return row - 1, col - 1, face - 1


rows, cols = map(int, input().split())
board = [input().split() for _ in range(rows)]
start, goal = read_state(), read_state()
visited = [[[False] * 4 for _ in range(cols)] for _ in range(rows)]


def is_clear(row: int, col: int, to_row: int, to_col: int) -> bool:
    """The robot cannot jump, so every cell on its way must be free."""
    return all(
        0 <= r < rows and 0 <= c < cols and board[r][c] == "0"
        for r in range(min(row, to_row), max(row, to_row) + 1)
        for c in range(min(col, to_col), max(col, to_col) + 1)
    )


def bfs(row: int, col: int, face: int) -> int:  # @bfs
    visited[row][col][face] = True              # @start
    queue = deque([(row, col, face, 0)])        # @start
    while queue:                                # @while
        row, col, face, dist = queue.popleft()  # @take
        if (row, col, face) == goal:            # @goal
            return dist                         # @goal
        for down, right, turn in MOVES[face]:   # @each-move
            r, c = row + down, col + right      # @next-cell
            f = TURNED[face][turn]              # @next-plane
            if not is_clear(row, col, r, c):    # @blocked
                continue                        # @blocked
            if visited[r][c][f]:                # @visited
                continue                        # @visited
            visited[r][c][f] = True             # @add
            queue.append((r, c, f, dist + 1))   # @add
    return -1                                   # @no-way


print(bfs(*start))
