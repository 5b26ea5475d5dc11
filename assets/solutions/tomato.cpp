// Baekjoon 7576. A state is a cell, and every ripe tomato is a start.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

struct Cell { int row, col; };
struct Entry { int row, col, dist; };
struct Move { int down, right; };

const Move MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int rows, cols;
int board[1000][1000];
bool visited[1000][1000];
vector<Cell> ripe;

bool is_tomato(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols && board[r][c] != -1;
}

bool all_ripe() {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (is_tomato(r, c) && !visited[r][c]) return false;
    return true;
}

// There is no goal. The last tomato to leave the queue is the last to ripen.
int bfs() {                                       // @bfs
    queue<Entry> q;                               // @start
    int last = 0;                                 // @start
    for (auto [r, c] : ripe) {                    // @start
        visited[r][c] = true;                     // @start
        q.push({r, c, 0});                        // @start
    }
    while (!q.empty()) {                          // @while
        auto [row, col, dist] = q.front();        // @take
        q.pop();                                  // @take
        last = dist;                              // @take
        for (auto [down, right] : MOVES) {        // @each-move
            int r = row + down, c = col + right;  // @next-cell
            if (!is_tomato(r, c)) continue;       // @blocked
            if (visited[r][c]) continue;          // @visited
            visited[r][c] = true;                 // @add
            q.push({r, c, dist + 1});             // @add
        }
    }
    return all_ripe() ? last : -1;                // @no-way
}

int main() {
    ios::sync_with_stdio(false);
    cin >> cols >> rows;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            cin >> board[r][c];
            if (board[r][c] == 1) ripe.push_back({r, c});
        }
    cout << bfs() << '\n';
}
