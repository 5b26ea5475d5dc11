// Baekjoon 2178. A state is a cell, and 1 is the road.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Entry { int row, col, dist; };
struct Move { int down, right; };

const Move MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int rows, cols;
string board[100];
bool visited[100][100];

bool is_free(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols && board[r][c] == '1';
}

bool is_goal(int r, int c) {
    return r == rows - 1 && c == cols - 1;
}

int bfs() {                                       // @bfs
    visited[0][0] = true;                         // @start
    queue<Entry> q;                               // @start
    q.push({0, 0, 0});                            // @start
    while (!q.empty()) {                          // @while
        auto [row, col, dist] = q.front();        // @take
        q.pop();                                  // @take
        if (is_goal(row, col)) return dist;       // @goal
        for (auto [down, right] : MOVES) {        // @each-move
            int r = row + down, c = col + right;  // @next-cell
            if (!is_free(r, c)) continue;         // @blocked
            if (visited[r][c]) continue;          // @visited
            visited[r][c] = true;                 // @add
            q.push({r, c, dist + 1});             // @add
        }
    }
    return -1;                                    // @no-way
}

int main() {
    cin >> rows >> cols;
    for (int r = 0; r < rows; r++) cin >> board[r];
    // There is always a way. The answer counts its cells, which is one more than the moves.
    cout << bfs() + 1 << '\n';
}
