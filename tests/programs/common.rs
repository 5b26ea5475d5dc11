//! The input, the output and the bugs that the solutions of all three puzzles share.

use std::collections::HashSet;
use std::hash::Hash;
use std::hint::black_box;
use std::{env, fs, io};

/// Whether `switch` is among the program's arguments.
pub fn has(switch: &str) -> bool {
    env::args().any(|argument| argument == switch)
}

pub fn input() -> String {
    if has("reads-a-file") {
        return fs::read_to_string("input.txt").expect("cannot open input.txt");
    }
    let input = io::read_to_string(io::stdin()).unwrap();
    if has("logs-to-stderr") {
        eprintln!("read {} bytes", input.len());
    }
    if has("floods-stderr") {
        eprintln!("{}", "(1, 2, 0) ".repeat(1 << 20));
    }
    if has("uses-520-mb") {
        black_box(vec![1u8; 520 << 20]);
    }
    // Stands in for a search that keeps its visited states in a list, and so takes quadratic time.
    if has("slow-on-large-maps") && input.len() > 50_000 {
        black_box((0..u64::MAX).fold(0, |sum, nth| black_box(sum ^ nth)));
    }
    input
}

pub fn print(answer: Option<i32>, no_way: i32) {
    println!("{}", answer.map_or(no_way, |count| count + has("one-too-high") as i32));
    if has("second-answer") && answer.is_some() {
        println!("{no_way}");
    }
}

/// The fewest moves to a goal, by trying every path. `successors` returns `None` at a goal.
/// `marks` holds the current path. Without it, the search follows cycles until the stack overflows.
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

/// The marks for [`backtrack`], or `None` if the program is to search breadth-first.
pub fn backtracking<S>() -> Option<Option<HashSet<S>>> {
    (has("backtracks") || has("recurses")).then(|| has("backtracks").then(HashSet::new))
}
