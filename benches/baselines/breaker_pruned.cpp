// Baekjoon 14442, written for speed. Each cell keeps the most breaks left with which it was queued,
// and a later visit with no more is dropped.
#include <cstdio>

// A frame that no visit can enter lies round the board, so that no move has to be tested against
// its edges.
constexpr int WIDTH = 1002, FIRST = WIDTH + 1;
constexpr int STEPS[] = {-WIDTH, WIDTH, -1, 1};

struct Cell {
    // A visit must have at least this many breaks left to be worth queueing.
    signed char needed;
    bool is_wall;
} board[WIDTH * WIDTH];

// A state is its cell times 256, plus the breaks left. One layer is read while the next is written.
int layers[2][1000 * 1000 * 11];

int search(int k, int goal) {
    int *front = layers[0], *end = front;
    const auto visit = [&](int cell, int had) {
        const int left = had - board[cell].is_wall;
        if (left < board[cell].needed) return;
        board[cell].needed = left + 1;
        *end++ = cell << 8 | left;
    };
    visit(FIRST, k);
    for (int cells = 1; front != end; cells++) {
        const int* last = end;
        int* next = end = layers[cells % 2];
        for (; front != last; front++) {
            const int cell = *front >> 8, left = *front & 255;
            if (cell == goal) return cells;
#pragma GCC unroll 4
            for (int step : STEPS) visit(cell + step, left);
        }
        front = next;
    }
    return -1;
}

int main() {
    int rows, cols, k;
    if (std::scanf("%d %d %d ", &rows, &cols, &k) != 3) return 1;
    for (Cell& cell : board) cell.needed = 127;
    char line[1024];
    for (int r = 0; r < rows && std::fgets(line, sizeof line, stdin); r++)
        for (int c = 0; c < cols; c++) board[FIRST + r * WIDTH + c] = {0, line[c] == '1'};
    std::printf("%d\n", search(k, FIRST + (rows - 1) * WIDTH + cols - 1));
}
