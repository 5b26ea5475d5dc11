// Baekjoon 1938. A state is the log's centre and its pose: 0 across, 1 upright.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct State { int row, col, pose; };
struct Entry { int row, col, pose, dist; };
struct Move { int down, right, turn; };

const Move MOVES[] = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, 1}};

int n;
string board[50];
bool visited[50][50][2];
State goal;

State locate(char letter) {
    vector<pair<int, int>> cells;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] == letter) cells.push_back({r, c});
    auto [row, col] = cells[1];
    return {row, col, cells[0].first != row};
}

// A slide needs the log's three cells, and a turn the whole 3x3.
bool has_room(int row, int col, int pose, int turn) {
    int high = turn || pose == 1, wide = turn || pose == 0;
    for (int r = row - high; r <= row + high; r++)
        for (int c = col - wide; c <= col + wide; c++)
            if (r < 0 || r >= n || c < 0 || c >= n || board[r][c] == '1') return false;
    return true;
}

bool is_goal(int r, int c, int pose) {
    return r == goal.row && c == goal.col && pose == goal.pose;
}

int bfs(State s) {                                   // @bfs
    visited[s.row][s.col][s.pose] = true;            // @start
    queue<Entry> q;                                  // @start
    q.push({s.row, s.col, s.pose, 0});               // @start
    while (!q.empty()) {                             // @while
        auto [row, col, pose, dist] = q.front();     // @take
        q.pop();                                     // @take
        if (is_goal(row, col, pose)) return dist;    // @goal
        for (auto [down, right, turn] : MOVES) {     // @each-move
            int r = row + down, c = col + right;     // @next-cell
            int p = pose ^ turn;                     // @next-plane
            if (!has_room(r, c, p, turn)) continue;  // @blocked
            if (visited[r][c][p]) continue;          // @visited
            visited[r][c][p] = true;                 // @add
            q.push({r, c, p, dist + 1});             // @add
        }
    }
    return 0;                                        // @no-way
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++) cin >> board[r];
    goal = locate('E');
    cout << bfs(locate('B')) << '\n';
}
