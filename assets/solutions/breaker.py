"""Baekjoon 14442 and 2206. A state is a cell and the walls broken."""

from collections import deque

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

rows, cols, *rest = map(int, input().split())
k = rest[0] if rest else 1  # 2206 gives no K.
wall = [[int(digit) for digit in input().strip()] for _ in range(rows)]
goal = (rows - 1, cols - 1)
visited = [[[False] * (k + 1) for _ in range(cols)] for _ in range(rows)]


# The answer counts the cells on the way, which is one more than the moves.
def bfs() -> int:
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 0)])
    while queue:
        row, col, broken, dist = queue.popleft()
        if (row, col) == goal:
            return dist + 1
        for down, right in MOVES:
            r, c = row + down, col + right
            if not (0 <= r < rows and 0 <= c < cols):
                continue
            b = broken + wall[r][c]
            if b > k:
                continue
            if visited[r][c][b]:
                continue
            visited[r][c][b] = True
            queue.append((r, c, b, dist + 1))
    return -1


print(bfs())
