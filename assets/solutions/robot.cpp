// Baekjoon 1726. A state is a cell and the facing: 0 east, 1 west, 2 south, 3 north.
#include <algorithm>
#include <iostream>
#include <queue>
using namespace std;

struct State { int row, col, face; };
struct Entry { int row, col, face, dist; };
struct Move { int down, right, turn; };  // The turn is 1 for left and 2 for right.

// The moves of each facing.
const Move MOVES[4][5] = {
    {{0, 1, 0}, {0, 2, 0}, {0, 3, 0}, {0, 0, 1}, {0, 0, 2}},
    {{0, -1, 0}, {0, -2, 0}, {0, -3, 0}, {0, 0, 1}, {0, 0, 2}},
    {{1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {0, 0, 1}, {0, 0, 2}},
    {{-1, 0, 0}, {-2, 0, 0}, {-3, 0, 0}, {0, 0, 1}, {0, 0, 2}},
};
// What each facing is after no turn, a left turn and a right turn.
const int TURNED[4][3] = {{0, 3, 2}, {1, 2, 3}, {2, 0, 1}, {3, 1, 0}};

int rows, cols;
int board[100][100];
bool visited[100][100][4];
State goal;

State read_state() {
    int row, col, face;
    cin >> row >> col >> face;
    return {row - 1, col - 1, face - 1};
}

// The robot cannot jump, so every cell on its way must be free.
bool is_clear(int row, int col, int to_row, int to_col) {
    for (int r = min(row, to_row); r <= max(row, to_row); r++)
        for (int c = min(col, to_col); c <= max(col, to_col); c++)
            if (r < 0 || r >= rows || c < 0 || c >= cols || board[r][c] == 1) return false;
    return true;
}

bool is_goal(int r, int c, int face) {
    return r == goal.row && c == goal.col && face == goal.face;
}

int bfs(State s) {                                      // @bfs
    visited[s.row][s.col][s.face] = true;               // @start
    queue<Entry> q;                                     // @start
    q.push({s.row, s.col, s.face, 0});                  // @start
    while (!q.empty()) {                                // @while
        auto [row, col, face, dist] = q.front();        // @take
        q.pop();                                        // @take
        if (is_goal(row, col, face)) return dist;       // @goal
        for (auto [down, right, turn] : MOVES[face]) {  // @each-move
            int r = row + down, c = col + right;        // @next-cell
            int f = TURNED[face][turn];                 // @next-plane
            if (!is_clear(row, col, r, c)) continue;    // @blocked
            if (visited[r][c][f]) continue;             // @visited
            visited[r][c][f] = true;                    // @add
            q.push({r, c, f, dist + 1});                // @add
        }
    }
    return -1;                                          // @no-way
}

int main() {
    cin >> rows >> cols;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) cin >> board[r][c];
    State start = read_state();
    goal = read_state();
    cout << bfs(start) << '\n';
}
