/* 벽 부수고 이동하기 2 (Baekjoon 14442), in C of the kind that GCC 14 refuses by default. */
#include <stdio.h>

#ifndef PLANES
#define PLANES 11
#endif

char board[1000][1001], seen[1000][1000][PLANES];
dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};

main() {
    int queue[11000000]; /* 44 MB of stack */
    int n, m, k, head = 0, tail = 0, cells = 0, y, i;
#ifndef BOJ
    freopen("input.txt", "r", stdin);
#endif
    scanf("%d %d %d", &n, &m, &k);
    for (y = 0; y < n; y++) scanf("%s", board[y]);
    queue[tail++] = 0;
    seen[0][0][0] = 1;
    while (head < tail) {
        int layer_end = tail;
        for (cells++; head < layer_end; head++) {
            int y = queue[head] / 11 / m, x = queue[head] / 11 % m, broken = queue[head] % 11;
            if (y == n - 1 && x == m - 1) {
                printf("%d\n", cells);
                exit(0);
            }
            for (i = 0; i < 4; i++) {
                int ny = y + dy[i], nx = x + dx[i], next;
                if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
                next = broken + board[ny][nx] - '0';
                if (next > k || seen[ny][nx][next]) continue;
                seen[ny][nx][next] = 1;
                queue[tail++] = (ny * m + nx) * 11 + next;
            }
        }
    }
    puts("-1");
}
