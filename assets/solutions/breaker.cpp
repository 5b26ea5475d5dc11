// Baekjoon 14442 and 2206. A state is a cell and the walls broken.
#include <iostream>
#include <queue>
#include <sstream>
#include <string>
using namespace std;

struct Entry { int row, col, broken, dist; };
struct Move { int down, right; };

const Move MOVES[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int rows, cols, k = 1;  // 2206 gives no K.
string board[1000];
bool visited[1000][1000][11];

bool is_inside(int r, int c) {
    return 0 <= r && r < rows && 0 <= c && c < cols;
}

bool is_goal(int r, int c) {
    return r == rows - 1 && c == cols - 1;
}

// The answer counts the cells on the way, which is one more than the moves.
int bfs() {                                         // @bfs
    visited[0][0][0] = true;                        // @start
    queue<Entry> q;                                 // @start
    q.push({0, 0, 0, 0});                           // @start
    while (!q.empty()) {                            // @while
        auto [row, col, broken, dist] = q.front();  // @take
        q.pop();                                    // @take
        if (is_goal(row, col)) return dist + 1;     // @goal
        for (auto [down, right] : MOVES) {          // @each-move
            int r = row + down, c = col + right;    // @next-cell
            if (!is_inside(r, c)) continue;         // @blocked
            int b = broken + (board[r][c] == '1');  // @next-plane
            if (b > k) continue;                    // @spent
            if (visited[r][c][b]) continue;         // @visited
            visited[r][c][b] = true;                // @add
            q.push({r, c, b, dist + 1});            // @add
        }
    }
    return -1;                                      // @no-way
}

int main() {
    string header;
    getline(cin, header);
    istringstream(header) >> rows >> cols >> k;
    for (int r = 0; r < rows; r++) cin >> board[r];
    cout << bfs() << '\n';
}
