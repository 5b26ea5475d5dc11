// Baekjoon 1600. A state is a cell and the jumps used.
#include <iostream>
#include <queue>
using namespace std;

struct Entry { int row, col, jumps, dist; };
struct Move { int down, right, cost; };  // The cost is in jumps.

const Move MOVES[] = {
    {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0},
    {-2, 1, 1}, {-1, 2, 1}, {1, 2, 1}, {2, 1, 1},
    {2, -1, 1}, {1, -2, 1}, {-1, -2, 1}, {-2, -1, 1},
};

int k, rows, cols;
int board[200][200];
bool visited[200][200][31];

bool is_free(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols && board[r][c] == 0;
}

bool is_goal(int r, int c) {
    return r == rows - 1 && c == cols - 1;
}

int bfs() {                                         // @bfs
    visited[0][0][0] = true;                        // @start
    queue<Entry> q;                                 // @start
    q.push({0, 0, 0, 0});                           // @start
    while (!q.empty()) {                            // @while
        auto [row, col, jumps, dist] = q.front();   // @take
        q.pop();                                    // @take
        if (is_goal(row, col)) return dist;         // @goal
        for (auto [down, right, cost] : MOVES) {    // @each-move
            int r = row + down, c = col + right;    // @next-cell
            int j = jumps + cost;                   // @next-plane
            if (j > k || !is_free(r, c)) continue;  // @spent @blocked
            if (visited[r][c][j]) continue;         // @visited
            visited[r][c][j] = true;                // @add
            q.push({r, c, j, dist + 1});            // @add
        }
    }
    return -1;                                      // @no-way
}

int main() {
    cin >> k >> cols >> rows;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) cin >> board[r][c];
    cout << bfs() << '\n';
}
