"""Baekjoon 14442 and 2206. A state is a cell and the walls broken."""

from collections import deque

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

rows, cols, *rest = map(int, input().split())
k = rest[0] if rest else 1  # 2206 gives no K.
wall = [[int(digit) for digit in input().strip()] for _ in range(rows)]
goal = (rows - 1, cols - 1)
visited = [[[False] * (k + 1) for _ in range(cols)] for _ in range(rows)]


# The answer counts the cells on the way, which is one more than the moves.
def bfs() -> int:                                      # @bfs
    visited[0][0][0] = True                            # @start
    queue = deque([(0, 0, 0, 0)])                      # @start
    while queue:                                       # @while
        row, col, broken, dist = queue.popleft()       # @take
        if (row, col) == goal:                         # @goal
            return dist + 1                            # @goal
        for down, right in MOVES:                      # @each-move
            r, c = row + down, col + right             # @next-cell
            if not (0 <= r < rows and 0 <= c < cols):  # @blocked
                continue                               # @blocked
            b = broken + wall[r][c]                    # @next-plane
            if b > k:                                  # @spent
                continue                               # @spent
            if visited[r][c][b]:                       # @visited
                continue                               # @visited
            visited[r][c][b] = True                    # @add
            queue.append((r, c, b, dist + 1))          # @add
    return -1                                          # @no-way


print(bfs())
