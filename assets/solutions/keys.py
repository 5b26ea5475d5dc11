"""Baekjoon 1194. A state is a cell and the keys held: a is 1, b is 2, c is 4, and so on."""

from collections import deque

MOVES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
KEYS = {letter: 1 << nth for nth, letter in enumerate("abcdef")}

rows, cols = map(int, input().split())
board = [input().strip() for _ in range(rows)]
visited = [[[False] * 64 for _ in range(cols)] for _ in range(rows)]


def can_enter(r: int, c: int, keys: int) -> bool:
    """A door needs the key of its letter."""
    if not (0 <= r < rows and 0 <= c < cols) or board[r][c] == "#":
        return False
    return not board[r][c].isupper() or keys & KEYS[board[r][c].lower()] != 0


def key_at(r: int, c: int) -> int:
    return KEYS.get(board[r][c], 0)


def bfs(row: int, col: int) -> int:             # @bfs
    visited[row][col][0] = True                 # @start
    queue = deque([(row, col, 0, 0)])           # @start
    while queue:                                # @while
        row, col, keys, dist = queue.popleft()  # @take
        if board[row][col] == "1":              # @goal
            return dist                         # @goal
        for down, right in MOVES:               # @each-move
            r, c = row + down, col + right      # @next-cell
            if not can_enter(r, c, keys):       # @blocked
                continue                        # @blocked
            k = keys | key_at(r, c)             # @next-plane
            if visited[r][c][k]:                # @visited
                continue                        # @visited
            visited[r][c][k] = True             # @add
            queue.append((r, c, k, dist + 1))   # @add
    return -1                                   # @no-way


start = divmod("".join(board).index("0"), cols)
print(bfs(*start))
