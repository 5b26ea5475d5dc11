// 벽 부수고 이동하기 2 (Baekjoon 14442).
data class Visit(val y: Int, val x: Int, val broken: Int, val cells: Int)

fun main() {
    val (n, m, k) = readLine()!!.split(" ").map(String::toInt)
    val board = List(n) { readLine()!! }
    val fewest = Array(n) { IntArray(m) { k + 1 } }
    val queue = java.util.ArrayDeque(listOf(Visit(0, 0, 0, 1)))
    fewest[0][0] = 0
    while (queue.isNotEmpty()) {
        val (y, x, broken, cells) = queue.poll()
        if (y == n - 1 && x == m - 1) return println(cells)
        for ((ny, nx) in listOf(y + 1 to x, y - 1 to x, y to x + 1, y to x - 1)) {
            val used = broken + ((board.getOrNull(ny)?.getOrNull(nx) ?: continue) - '0')
            if (used < fewest[ny][nx]) {
                fewest[ny][nx] = used
                queue.add(Visit(ny, nx, used, cells + 1))
            }
        }
    }
    println(-1)
}
