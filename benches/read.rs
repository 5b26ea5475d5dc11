//! Reading, from the judge's sizes up to the largest file. Equal throughput means linear time.

use divan::Bencher;
use divan::counter::BytesCount;
use logjump::bench::count_maps;
use logjump::{Cell, Grid, Map};

fn main() {
    divan::main();
}

fn judge_text(side: usize) -> String {
    let cell = |row, col| if (row * 7 + col * 13) % 5 == 1 { "1" } else { "0" };
    let row = |row| (0..side).map(|col| cell(row, col)).collect::<Vec<_>>().join(" ") + "\n";
    format!("10\n{side} {side}\n{}", (0..side).map(row).collect::<String>())
}

fn time(bencher: Bencher, text: &str) {
    assert!(count_maps(text.as_bytes()) > 0);
    bencher.counter(BytesCount::of_str(text)).bench(|| count_maps(text.as_bytes()));
}

#[divan::bench(args = [50, 200, 632, 2000], max_time = 1)]
fn judge(bencher: Bencher, side: usize) {
    time(bencher, &judge_text(side));
}

#[divan::bench(args = [201, 632, 2000], max_time = 1)]
fn drawn(bencher: Bencher, side: usize) {
    let grid = Grid::from_fn(side, side, |cell| (cell.row * 7 + cell.col * 13) % 5 == 1).unwrap();
    let map = Map::monkey(grid, Cell::new(0, 0), Cell::new(side - 1, side - 1), 2).unwrap();
    time(bencher, &map.to_string());
}

/// Titled maps with their answers, in a file of this many MiB.
#[divan::bench(args = [1, 4, 32], max_time = 2)]
fn collection(bencher: Bencher, mebibytes: usize) {
    let case = format!("// 예제\r\n{}답: 30\r\n\r\n", judge_text(50).replace('\n', "\r\n"));
    time(bencher, &case.repeat((mebibytes << 20) / case.len()));
}

/// The largest file, of one tiny line over and over. Each is tried as a map, and none makes one.
#[divan::bench(args = ["x", "7", "#", "1 2", "[", "{", "|", ">", "X.", "k=1"], sample_count = 3)]
fn tiny_lines(bencher: Bencher, line: &str) {
    let text = format!("{line}\n").repeat((32 << 20) / (line.len() + 1));
    assert_eq!(count_maps(text.as_bytes()), 0);
    bencher.counter(BytesCount::of_str(&text)).bench(|| count_maps(text.as_bytes()));
}
