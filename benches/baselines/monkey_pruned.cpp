// Baekjoon 1600, written for speed. Each cell keeps the most jumps left with which it was queued,
// and a later visit with no more is dropped.
#include <cstdio>

// Two cells of trees lie round the board, so that no move has to be tested against its edges.
constexpr int WIDTH = 204, FIRST = 2 * WIDTH + 2;
constexpr int STEPS[] = {-WIDTH, WIDTH, -1, 1};
constexpr int JUMPS[] = {
    -2 * WIDTH + 1, -WIDTH + 2, WIDTH + 2,  2 * WIDTH + 1,
    2 * WIDTH - 1,  WIDTH - 2,  -WIDTH - 2, -2 * WIDTH - 1,
};

// A visit must have at least this many jumps left to be worth queueing.
unsigned char needed[WIDTH * WIDTH];

// A state is its cell times 256, plus the jumps left. One layer is read while the next is written.
int layers[2][200 * 200 * 31];

int search(int k, int goal) {
    int *front = layers[0], *end = front;
    const auto visit = [&](int cell, int left) {
        if (left < needed[cell]) return;
        needed[cell] = left + 1;
        *end++ = cell << 8 | left;
    };
    visit(FIRST, k);
    for (int moves = 0; front != end; moves++) {
        const int* last = end;
        int* next = end = layers[(moves + 1) % 2];
        for (; front != last; front++) {
            const int cell = *front >> 8, left = *front & 255;
            if (cell == goal) return moves;
#pragma GCC unroll 4
            for (int step : STEPS) visit(cell + step, left);
            if (left == 0) continue;
#pragma GCC unroll 8
            for (int jump : JUMPS) visit(cell + jump, left - 1);
        }
        front = next;
    }
    return -1;
}

int main() {
    int k, cols, rows;
    if (std::scanf("%d %d %d ", &k, &cols, &rows) != 3) return 1;
    for (unsigned char& least : needed) least = 255;
    char line[512];
    for (int r = 0; r < rows && std::fgets(line, sizeof line, stdin); r++)
        for (int c = 0; c < cols; c++) needed[FIRST + r * WIDTH + c] = line[2 * c] == '1' ? 255 : 0;
    std::printf("%d\n", search(k, FIRST + (rows - 1) * WIDTH + cols - 1));
}
