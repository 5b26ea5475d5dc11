// Baekjoon 7576. A state is a cell, and every ripe tomato is a start.
#include <iostream>
#include <queue>
using namespace std;

struct State { int row, col; };

const int DOWN[4] = {-1, 1, 0, 0};
const int RIGHT[4] = {0, 0, -1, 1};

int rows, cols;
int box[1000][1000];  // One more than the day of ripening. 0 is unripe, and -1 is an empty place.

int search() {
    queue<State> waiting;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (box[r][c] == 1) waiting.push({r, c});
    int last_day = 0;
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        last_day = box[row][col] - 1;
        for (int move = 0; move < 4; move++) {
            int r = row + DOWN[move], c = col + RIGHT[move];
            if (r < 0 || r >= rows || c < 0 || c >= cols || box[r][c]) continue;
            box[r][c] = box[row][col] + 1;
            waiting.push({r, c});
        }
    }
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (box[r][c] == 0) return -1;
    return last_day;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> cols >> rows;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) cin >> box[r][c];
    cout << search() << '\n';
}
