// Baekjoon 1194. A state is a cell and the keys held: a is 1, b is 2, c is 4, and so on.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Cell { int row, col; };
struct Entry { int row, col, keys, dist; };
struct Move { int down, right; };

const Move MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int rows, cols;
string board[50];
bool visited[50][50][64];

// A door needs the key of its letter.
bool can_enter(int r, int c, int keys) {
    if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
    char tile = board[r][c];
    if ('A' <= tile && tile <= 'F') return keys & (1 << (tile - 'A'));
    return tile != '#';
}

int key_at(int r, int c) {
    char tile = board[r][c];
    return 'a' <= tile && tile <= 'f' ? 1 << (tile - 'a') : 0;
}

bool is_goal(int r, int c) {
    return board[r][c] == '1';
}

int bfs(Cell s) {                                  // @bfs
    visited[s.row][s.col][0] = true;               // @start
    queue<Entry> q;                                // @start
    q.push({s.row, s.col, 0, 0});                  // @start
    while (!q.empty()) {                           // @while
        auto [row, col, keys, dist] = q.front();   // @take
        q.pop();                                   // @take
        if (is_goal(row, col)) return dist;        // @goal
        for (auto [down, right] : MOVES) {         // @each-move
            int r = row + down, c = col + right;   // @next-cell
            if (!can_enter(r, c, keys)) continue;  // @blocked
            int k = keys | key_at(r, c);           // @next-plane
            if (visited[r][c][k]) continue;        // @visited
            visited[r][c][k] = true;               // @add
            q.push({r, c, k, dist + 1});           // @add
        }
    }
    return -1;                                     // @no-way
}

int main() {
    cin >> rows >> cols;
    Cell start = {0, 0};
    for (int r = 0; r < rows; r++) {
        cin >> board[r];
        for (int c = 0; c < cols; c++)
            if (board[r][c] == '0') start = {r, c};
    }
    cout << bfs(start) << '\n';
}
