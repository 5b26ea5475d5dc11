# 말이 되고픈 원숭이 (Baekjoon 1600), one layer at a time.
STEPS = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]
JUMPS = [(y, x, 1) for y in (-2, -1, 1, 2) for x in (-2, -1, 1, 2) if abs(y) != abs(x)]


def solve(k: int, width: int, height: int, board: "list[list[str]]") -> int:
    layer = {(0, 0, 0)}
    seen = set(layer)
    count = 0
    while layer:
        if any((y, x) == (height - 1, width - 1) for y, x, _ in layer):
            return count
        reached = {(y + dy, x + dx, used + cost) for y, x, used in layer for dy, dx, cost in STEPS + JUMPS}
        layer = {
            (y, x, used)
            for y, x, used in reached - seen
            if used <= k and 0 <= y < height and 0 <= x < width and board[y][x] == "0"
        }
        seen |= layer
        count += 1
    return -1


k = int(input())
width, height = map(int, input().split())
print(solve(k, width, height, [input().split() for _ in range(height)]))
