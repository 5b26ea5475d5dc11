// Baekjoon 1600. FLAT_VISITED makes that mistake, and PLANES sets the size of an array.
#include <cstdio>
#include <queue>

#ifndef PLANES
#define PLANES 31
#endif

struct Monkey { int y, x, used, count; };

const int DY[12] = {-2, -2, -1, -1, 1, 1, 2, 2, 0, 0, 1, -1};
const int DX[12] = {-1, 1, -2, 2, -2, 2, -1, 1, 1, -1, 0, 0};
int board[200][200];
bool visited[200][200][PLANES];

#ifdef FLAT_VISITED
#define MARK(y, x, used) visited[y][x][0]
#else
#define MARK(y, x, used) visited[y][x][used]
#endif

int main() {
    int k, w, h;
    std::scanf("%d %d %d", &k, &w, &h);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) std::scanf("%d", &board[y][x]);

    std::queue<Monkey> queue;
    queue.push({0, 0, 0, 0});
    MARK(0, 0, 0) = true;
    for (; !queue.empty(); queue.pop()) {
        Monkey at = queue.front();
        if (at.y == h - 1 && at.x == w - 1) {
            std::printf("%d\n", at.count);
            return 0;
        }
        for (int i = at.used < k ? 0 : 8; i < 12; i++) {
            int y = at.y + DY[i], x = at.x + DX[i], used = at.used + (i < 8);
            if (y < 0 || y >= h || x < 0 || x >= w || board[y][x] || MARK(y, x, used)) continue;
            MARK(y, x, used) = true;
            queue.push({y, x, used, at.count + 1});
        }
    }
    std::puts("-1");
}
