"""Baekjoon 2178. A state is a cell, and 1 is the road."""

from collections import deque

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

rows, cols = map(int, input().split())
board = [input().strip() for _ in range(rows)]
goal = (rows - 1, cols - 1)
visited = [[False] * cols for _ in range(rows)]


def is_free(r: int, c: int) -> bool:
    return 0 <= r < rows and 0 <= c < cols and board[r][c] == "1"


def bfs() -> int:                           # @bfs
    visited[0][0] = True                    # @start
    queue = deque([(0, 0, 0)])              # @start
    while queue:                            # @while
        row, col, dist = queue.popleft()    # @take
        if (row, col) == goal:              # @goal
            return dist                     # @goal
        for down, right in MOVES:           # @each-move
            r, c = row + down, col + right  # @next-cell
            if not is_free(r, c):           # @blocked
                continue                    # @blocked
            if visited[r][c]:               # @visited
                continue                    # @visited
            visited[r][c] = True            # @add
            queue.append((r, c, dist + 1))  # @add
    return -1                               # @no-way


# There is always a way. The answer counts its cells, which is one more than the moves.
print(bfs() + 1)
