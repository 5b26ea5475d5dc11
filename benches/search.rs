//! The search, recording the trace that the player uses.

mod support;

use std::collections::VecDeque;

use divan::Bencher;
use logjump::{Cell, Grid, Map, Trace};

fn main() {
    divan::main();
}

/// The arguments are the side and the percentage of walls.
#[divan::bench(args = [(200, 0), (200, 20), (632, 0), (632, 20)], sample_count = 15)]
fn search(bencher: Bencher, (side, percent): (usize, u32)) {
    let map = support::monkey_map(side, percent);
    bencher.bench(|| Trace::new(&map));
}

const LOG_SIDE: usize = 1000;

/// A log that goes from corner to corner, among trees on `percent` in a hundred cells.
fn log_map(percent: u32) -> Map {
    let trees = support::monkey_map(LOG_SIDE, percent);
    let is_near_an_end =
        |cell: Cell| cell.row.max(cell.col) < 9 || cell.row.min(cell.col) > LOG_SIDE - 9;
    let is_tree = |cell| trees.grid().is_wall(cell) && !is_near_an_end(cell);
    let (start, goal) = (Cell::new(1, 1), Cell::new(LOG_SIDE - 2, LOG_SIDE - 2));
    let grid = Grid::from_fn(LOG_SIDE, LOG_SIDE, is_tree).unwrap();
    Map::log(grid, start.in_plane(0), goal.in_plane(1)).unwrap()
}

#[divan::bench(args = [0, 5], sample_count = 15)]
fn log(bencher: Bencher, percent: u32) {
    let map = log_map(percent);
    bencher.bench(|| Trace::new(&map));
}

/// What `log` must beat: the search as a course writes it, which records only distances.
#[divan::bench(args = [0, 5], sample_count = 15)]
fn log_by_a_plain_loop(bencher: Bencher, percent: u32) {
    let map = log_map(percent);
    let trees = Vec::from_iter(map.grid().cells().map(|cell| map.grid().is_wall(cell)));
    assert_eq!(plain_loop(&trees), Trace::new(&map).answer());
    bencher.bench(|| plain_loop(&trees));
}

fn plain_loop(trees: &[bool]) -> i64 {
    const SIDE: i32 = LOG_SIDE as i32;
    let is_free = |row: i32, col: i32| {
        (0..SIDE).contains(&row) && (0..SIDE).contains(&col) && !trees[(row * SIDE + col) as usize]
    };
    let index = |(row, col, pose): (i32, i32, i32)| ((row * SIDE + col) * 2 + pose) as usize;
    let mut distance = vec![-1; 2 * trees.len()];
    let mut queue = VecDeque::from([(1, 1, 0)]);
    distance[index(queue[0])] = 0;
    while let Some(state @ (row, col, pose)) = queue.pop_front() {
        if state == (SIDE - 2, SIDE - 2, 1) {
            return i64::from(distance[index(state)]);
        }
        let slides = [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
            .into_iter()
            .filter(|&(r, c)| (-1..=1).all(|n| is_free(r + n * pose, c + n * (1 - pose))))
            .map(|(r, c)| (r, c, pose));
        let can_turn = (-1..=1).all(|down| (-1..=1).all(|right| is_free(row + down, col + right)));
        for next in slides.chain(can_turn.then_some((row, col, 1 - pose))) {
            if distance[index(next)] < 0 {
                distance[index(next)] = distance[index(state)] + 1;
                queue.push_back(next);
            }
        }
    }
    0
}
