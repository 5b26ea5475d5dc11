// Baekjoon 16933. A state is a cell and a plane: twice the walls broken, plus 1 at night.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Entry { int row, col, plane, dist; };
struct Move { int down, right, wait; };

const Move MOVES[] = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, 1}};

int rows, cols, k;
string board[1000];
bool visited[1000][1000][22];

// Waiting in a broken wall does not break it again.
bool breaks(int r, int c, int wait) {
    return !wait && board[r][c] == '1';
}

bool can_go(int r, int c, int plane, int wait) {
    bool is_night = plane % 2 == 1;
    return 0 <= r && r < rows && 0 <= c && c < cols && !(is_night && breaks(r, c, wait));
}

// Every move turns day into night, or night into day.
int after(int r, int c, int plane, int wait) {
    return (plane ^ 1) + 2 * breaks(r, c, wait);
}

bool is_goal(int r, int c) {
    return r == rows - 1 && c == cols - 1;
}

// The answer counts the cells on the way, which is one more than the moves. A wait is a move.
int bfs() {                                            // @bfs
    visited[0][0][0] = true;                           // @start
    queue<Entry> q;                                    // @start
    q.push({0, 0, 0, 0});                              // @start
    while (!q.empty()) {                               // @while
        auto [row, col, plane, dist] = q.front();      // @take
        q.pop();                                       // @take
        if (is_goal(row, col)) return dist + 1;        // @goal
        for (auto [down, right, wait] : MOVES) {       // @each-move
            int r = row + down, c = col + right;       // @next-cell
            if (!can_go(r, c, plane, wait)) continue;  // @blocked
            int p = after(r, c, plane, wait);          // @next-plane
            if (p / 2 > k) continue;                   // @spent
            if (visited[r][c][p]) continue;            // @visited
            visited[r][c][p] = true;                   // @add
            q.push({r, c, p, dist + 1});               // @add
        }
    }
    return -1;                                         // @no-way
}

int main() {
    cin >> rows >> cols >> k;
    for (int r = 0; r < rows; r++) cin >> board[r];
    cout << bfs() << '\n';
}
