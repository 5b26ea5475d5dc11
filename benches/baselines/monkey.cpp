// Baekjoon 1600. A state is a cell and the jumps used.
#include <iostream>
#include <queue>
using namespace std;

struct State { int row, col, jumps; };

// Four steps, then the knight's eight jumps.
const int DOWN[12] = {-1, 1, 0, 0, -2, -1, 1, 2, 2, 1, -1, -2};
const int RIGHT[12] = {0, 0, -1, 1, 1, 2, 2, 1, -1, -2, -2, -1};

int k, rows, cols;
int wall[200][200];
int dist[200][200][31];  // One more than the moves. 0 is not visited.

int search() {
    queue<State> waiting;
    dist[0][0][0] = 1;
    waiting.push({0, 0, 0});
    while (!waiting.empty()) {
        auto [row, col, jumps] = waiting.front();
        waiting.pop();
        if (row == rows - 1 && col == cols - 1) return dist[row][col][jumps] - 1;
        for (int move = 0; move < (jumps < k ? 12 : 4); move++) {
            int r = row + DOWN[move], c = col + RIGHT[move], j = jumps + (move >= 4);
            if (r < 0 || r >= rows || c < 0 || c >= cols || wall[r][c]) continue;
            if (dist[r][c][j]) continue;
            dist[r][c][j] = dist[row][col][jumps] + 1;
            waiting.push({r, c, j});
        }
    }
    return -1;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> k >> cols >> rows;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) cin >> wall[r][c];
    cout << search() << '\n';
}
