// Baekjoon 16933. A state is a cell, the walls broken, and whether it is night.
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct State { int row, col, broken, night; };

// Four steps, then the wait.
const int DOWN[5] = {-1, 1, 0, 0, 0};
const int RIGHT[5] = {0, 0, -1, 1, 0};

int k, rows, cols;
string board[1000];
int cells[1000][1000][11][2];  // On the way here, both ends and waits included. 0 is not visited.

int search() {
    queue<State> waiting;
    cells[0][0][0][0] = 1;
    waiting.push({0, 0, 0, 0});
    while (!waiting.empty()) {
        auto [row, col, broken, night] = waiting.front();
        waiting.pop();
        if (row == rows - 1 && col == cols - 1) return cells[row][col][broken][night];
        for (int move = 0; move < 5; move++) {
            int r = row + DOWN[move], c = col + RIGHT[move];
            if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
            bool breaks = move < 4 && board[r][c] == '1';
            int b = broken + breaks;
            if ((breaks && night) || b > k || cells[r][c][b][!night]) continue;
            cells[r][c][b][!night] = cells[row][col][broken][night] + 1;
            waiting.push({r, c, b, !night});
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
