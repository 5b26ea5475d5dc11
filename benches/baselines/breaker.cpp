// Baekjoon 14442. A state is a cell and the walls broken.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State { int row, col, broken; };

const int DOWN[4] = {-1, 1, 0, 0};
const int RIGHT[4] = {0, 0, -1, 1};

int k, rows, cols;
string board[1000];
int cells[1000][1000][11];  // On the way here, both ends included. 0 is not visited.

int search() {
    queue<State> waiting;
    cells[0][0][0] = 1;
    waiting.push({0, 0, 0});
    while (!waiting.empty()) {
        auto [row, col, broken] = waiting.front();
        waiting.pop();
        if (row == rows - 1 && col == cols - 1) return cells[row][col][broken];
        for (int move = 0; move < 4; move++) {
            int r = row + DOWN[move], c = col + RIGHT[move];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            int b = broken + (board[r][c] == '1');
            if (b > k || cells[r][c][b]) continue;
            cells[r][c][b] = cells[row][col][broken] + 1;
            waiting.push({r, c, b});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> rows >> cols >> k;
    for (int r = 0; r < rows; r++) cin >> board[r];
    cout << search() << '\n';
}
