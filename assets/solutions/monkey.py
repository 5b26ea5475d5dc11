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


def bfs() -> int:
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 0)])
    while queue:
        row, col, jumps, dist = queue.popleft()
        if (row, col) == goal:
            return dist
        for down, right, cost in MOVES:
            r, c = row + down, col + right
            j = jumps + cost
            if j > k or not is_free(r, c):
                continue
            if visited[r][c][j]:
                continue
            visited[r][c][j] = True
            queue.append((r, c, j, dist + 1))
    return -1


print(bfs())
