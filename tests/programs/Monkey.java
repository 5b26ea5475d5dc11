// 말이 되고픈 원숭이 (Baekjoon 1600), in a package and in a class that is not Main.
package boj.gold;

import java.util.ArrayDeque;
import java.util.Scanner;

public class Monkey {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int k = in.nextInt(), w = in.nextInt(), h = in.nextInt();
        boolean[][] wall = new boolean[h][w];
        for (boolean[] row : wall) for (int x = 0; x < w; x++) row[x] = in.nextInt() == 1;

        boolean[][][] visited = new boolean[h][w][k + 1];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, k, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == h - 1 && at[1] == w - 1) {
                System.out.println(at[3]);
                return;
            }
            for (int dy = -2; dy <= 2; dy++) {
                for (int dx = -2; dx <= 2; dx++) {
                    int length = dy * dy + dx * dx, y = at[0] + dy, x = at[1] + dx;
                    int left = length == 1 ? at[2] : length == 5 ? at[2] - 1 : -1;
                    if (left < 0 || y < 0 || y >= h || x < 0 || x >= w) continue;
                    if (wall[y][x] || visited[y][x][left]) continue;
                    visited[y][x][left] = true;
                    queue.add(new int[] {y, x, left, at[3] + 1});
                }
            }
        }
        System.out.println(-1);
    }
}
