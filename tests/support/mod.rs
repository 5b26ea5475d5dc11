//! What the tests of several commands ask of `logjump solve`.

use assert_cmd::cargo::cargo_bin_cmd;
use logjump::{Cell, Map, Puzzle};

/// The answer of a search of `map` that makes `mistake`.
pub fn mistaken_answer(map: &Map, mistake: &str) -> i64 {
    let mut solve = cargo_bin_cmd!("logjump");
    let output = solve.args(["solve", "--mistake", mistake]).write_stdin(map.to_string()).unwrap();
    str::from_utf8(&output.stdout).unwrap().trim().parse().unwrap()
}

/// The judges' limits, from the problems' statements.
pub fn fits_judge(map: &Map) -> bool {
    let (rows, cols) = (map.grid().rows(), map.grid().cols());
    let ends = [map.start().cell, map.goal().cell];
    let in_corners = ends == [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)];
    match map.puzzle() {
        Puzzle::Log => rows == cols && (4..=50).contains(&rows),
        Puzzle::Monkey => in_corners && rows.max(cols) <= 200 && map.k() <= 30,
        Puzzle::Breaker => in_corners && rows.max(cols) <= 1_000 && (1..=10).contains(&map.k()),
        other => panic!("the limits of {other} are not known"),
    }
}
