//! The input, the output and the bugs that the solutions of all three puzzles share.

use std::hint::black_box;
use std::sync::LazyLock;
use std::{env, fs, io};

/// Whether `switch` is among the program's arguments, or is the value of `SWITCH`.
pub fn has(switch: &str) -> bool {
    static SWITCHES: LazyLock<Vec<String>> =
        LazyLock::new(|| env::args().chain(env::var("SWITCH")).collect());
    SWITCHES.iter().any(|given| given == switch)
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
    if let Some(megabytes) =
        env::args().find_map(|word| word.strip_prefix("uses-mb=")?.parse::<usize>().ok())
    {
        black_box(vec![1u8; megabytes << 20]);
    }
    let monkeys_width = input.split_whitespace().nth(1).and_then(|width| width.parse().ok());
    if has("hangs-when-wide") && monkeys_width > Some(7) {
        std::thread::sleep(std::time::Duration::from_secs(60));
    }
    // The second stands in for a search that keeps its visited states in a list.
    if has("spins") || has("slow-on-large-maps") && input.len() > 50_000 {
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

/// The fewest moves to a goal, by trying every path. `successors` returns `None` at a goal. With no
/// marks, it follows a cycle until the stack overflows.
pub fn recurse<S>(from: S, successors: &dyn Fn(S) -> Option<Vec<S>>) -> Option<i32> {
    // A large frame fills the stack sooner.
    black_box(&mut [0u8; 4096]);
    let Some(next) = successors(from) else { return Some(0) };
    next.into_iter().filter_map(|to| recurse(to, successors)).min().map(|moves| moves + 1)
}
