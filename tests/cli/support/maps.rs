//! Maps, and questions about them.

use logjump::{Cell, Map, Puzzle};

use super::{CommandExt, logjump};

pub const PUZZLES: [&str; 3] = ["log", "monkey", "breaker"];

/// An open 2×4 monkey map with one jump, in the judge's input format. Its answer is 2.
pub const SMALL_MAP: &str = "1\n4 2\n0 0 0 0\n0 0 0 0\n";

/// How many maps `check --seed 1` tries before the random ones and those at the judge's limits.
/// A unit test of the suite keeps the list true.
pub fn aimed_maps(problem: &str) -> usize {
    let mut lines = include_str!("aimed_maps.txt").lines();
    let line = lines.find(|line| line.split(' ').take(2).any(|name| name == problem));
    line.and_then(|line| line.rsplit(' ').next()?.parse().ok()).expect("the problem is listed")
}

/// The answer that `logjump solve` gives for `map` when its search makes `mistake`.
pub fn answer_with_mistake(map: &Map, mistake: &str) -> i64 {
    let answer = logjump(&format!("solve --mistake {mistake}")).input(&map.to_string()).printed();
    answer.trim().parse().unwrap()
}

/// Whether the online judge could have used `map`. The limits are copied from the problem
/// statements, so that they do not depend on the code under test.
pub fn is_within_judge_limits(map: &Map) -> bool {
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
