/* Baekjoon 1938, on a board with a border of trees. */
#include <stdio.h>

#ifndef SIDE
#define SIDE 54
#endif

char board[SIDE][54];
int distance[54][54][2], queue[5000][3], tail;

/* Whether every cell within dy rows and dx columns of (y, x) is free. */
int clear(int y, int x, int dy, int dx) {
    for (int i = y - dy; i <= y + dy; i++)
        for (int j = x - dx; j <= x + dx; j++)
            if (board[i][j] == 0 || board[i][j] == '1') return 0;
    return 1;
}

int lies_on(char letter, int y, int x, int upright) {
    return board[y - upright][x - !upright] == letter && board[y + upright][x + !upright] == letter;
}

void push(int y, int x, int upright, int count) {
    if (!clear(y, x, upright, !upright) || distance[y][x][upright]) return;
    distance[y][x][upright] = count;
    queue[tail][0] = y, queue[tail][1] = x, queue[tail++][2] = upright;
}

int main(void) {
    int n;
    scanf("%d", &n);
    for (int y = 2; y < n + 2; y++) scanf("%s", &board[y][2]);
    for (int y = 2; y < n + 2; y++)
        for (int x = 2; x < n + 2; x++)
            for (int upright = 0; upright < 2; upright++)
                if (lies_on('B', y, x, upright)) push(y, x, upright, 1);

    for (int head = 0; head < tail; head++) {
        int y = queue[head][0], x = queue[head][1], upright = queue[head][2];
        int count = distance[y][x][upright];
        if (lies_on('E', y, x, upright)) {
            printf("%d\n", count - 1);
            return 0;
        }
        if (clear(y, x, 1, 1)) push(y, x, !upright, count + 1);
        for (int step = -1; step <= 1; step += 2) {
            push(y + step, x, upright, count + 1);
            push(y, x + step, upright, count + 1);
        }
    }
    puts("0");
    return 0;
}
