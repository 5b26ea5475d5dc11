// 벽 부수고 이동하기 2 (Baekjoon 14442), one layer at a time.
const [size, ...board] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m, k] = size.split(" ").map(Number);
const fewest = board.map(() => Array(m).fill(k + 1));

function solve() {
  fewest[0][0] = 0;
  for (let layer = [[0, 0, 0]], cells = 1; layer.length > 0; cells++) {
    const next = [];
    for (const [y, x, broken] of layer) {
      if (y === n - 1 && x === m - 1) return cells;
      for (const [ny, nx] of [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]) {
        const used = broken + Number(board[ny]?.[nx]);
        if (used < fewest[ny]?.[nx]) next.push([ny, nx, (fewest[ny][nx] = used)]);
      }
    }
    layer = next;
  }
  return -1;
}

console.log(String(solve()));
