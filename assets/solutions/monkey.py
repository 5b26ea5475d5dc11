"""Baekjoon 1600. A state is a cell and the jumps used."""

from collections import deque

# Rows down, columns right, and what the move costs in jumps.
MOVES = [
    (-1, 0, 0), (1, 0, 0), (0, -1, 0), (0, 1, 0),
    (-2, 1, 1), (-1, 2, 1), (1, 2, 1), (2, 1, 1),
    (2, -1, 1), (1, -2, 1), (-1, -2, 1), (-2, -1, 1),
]

k = int(input())
cols, rows = map(int, input().split())
board = [input().split() for _ in range(rows)]
goal = (rows - 1, cols - 1)
visited = [[[False] * (k + 1) for _ in range(cols)] for _ in range(rows)]


def is_free(r: int, c: int) -> bool:
    return 0 <= r < rows and 0 <= c < cols and board[r][c] == "0"


def bfs() -> int:                                # @bfs
    visited[0][0][0] = True                      # @start
    queue = deque([(0, 0, 0, 0)])                # @start
    while queue:                                 # @while
        row, col, jumps, dist = queue.popleft()  # @take
        if (row, col) == goal:                   # @goal
            return dist                          # @goal
        for down, right, cost in MOVES:          # @each-move
            r, c = row + down, col + right       # @next-cell
            j = jumps + cost                     # @next-plane
            if j > k or not is_free(r, c):       # @spent @blocked
                continue                         # @spent @blocked
            if visited[r][c][j]:                 # @visited
                continue                         # @visited
            visited[r][c][j] = True              # @add
            queue.append((r, c, j, dist + 1))    # @add
    return -1                                    # @no-way


print(bfs())
