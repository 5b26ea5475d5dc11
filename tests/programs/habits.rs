//! What the test programs of all three puzzles can do besides a search.

use std::collections::HashSet;
use std::hash::Hash;
use std::hint::black_box;
use std::{env, fs, io};

pub fn has(switch: &str) -> bool {
    env::args().any(|argument| argument == switch)
}

pub fn input() -> String {
    if has("reads-a-file") {
        return fs::read_to_string("input.txt").expect("cannot open input.txt");
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    if has("mutters") {
        eprintln!("read {} bytes", input.len());
    }
    if has("hoards") {
        black_box(vec![1u8; 520 << 20]);
    }
    // As a search does that looks through a list of the states that it has seen.
    if has("dawdles") && input.len() > 50_000 {
        black_box((0..u64::MAX).fold(0, |sum, nth| black_box(sum ^ nth)));
    }
    input
}

pub fn print(answer: Option<i32>, no_way: i32) {
    println!("{}", answer.map_or(no_way, |count| count + has("one-high") as i32));
    if has("goes-on") && answer.is_some() {
        println!("{no_way}");
    }
}

/// The fewest moves to a goal, by trying every way. With no `marks`, it goes round in circles.
pub fn backtrack<S: Copy + Eq + Hash>(
    from: S,
    marks: &mut Option<HashSet<S>>,
    successors: &dyn Fn(S) -> Option<Vec<S>>,
) -> Option<i32> {
    let Some(next) = successors(from) else { return Some(0) };
    if marks.as_mut().is_some_and(|marks| !marks.insert(from)) {
        return None;
    }
    let best = next.into_iter().filter_map(|to| backtrack(to, marks, successors)).min();
    marks.as_mut().map(|marks| marks.remove(&from));
    best.map(|moves| moves + 1)
}

/// The marks for [`backtrack`], if the program is to use that.
pub fn backtracking<S>() -> Option<Option<HashSet<S>>> {
    (has("backtracks") || has("recurses")).then(|| has("backtracks").then(HashSet::new))
}
