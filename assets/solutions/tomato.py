"""Baekjoon 7576. A state is a cell, and every ripe tomato is a start."""

from collections import deque

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

cols, rows = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(rows)]
ripe = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == 1]
visited = [[False] * cols for _ in range(rows)]


def is_tomato(r: int, c: int) -> bool:
    return 0 <= r < rows and 0 <= c < cols and board[r][c] != -1


def all_ripe() -> bool:
    return all(visited[r][c] or board[r][c] == -1 for r in range(rows) for c in range(cols))


# There is no goal. The last tomato to leave the queue is the last to ripen.
def bfs() -> int:                              # @bfs
    for r, c in ripe:                          # @start
        visited[r][c] = True                   # @start
    queue = deque((r, c, 0) for r, c in ripe)  # @start
    dist = 0                                   # @start
    while queue:                               # @while
        row, col, dist = queue.popleft()       # @take
        for down, right in MOVES:              # @each-move
            r, c = row + down, col + right     # @next-cell
            if not is_tomato(r, c):            # @blocked
                continue                       # @blocked
            if visited[r][c]:                  # @visited
                continue                       # @visited
            visited[r][c] = True               # @add
            queue.append((r, c, dist + 1))     # @add
    return dist if all_ripe() else -1          # @no-way


print(bfs())
