//! Baekjoon 1600 as a student might solve it. Each argument switches on a bug or an order of moves.

use std::collections::VecDeque;
use std::io;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const JUMPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1)];

fn has(switch: &str) -> bool {
    std::env::args().any(|argument| argument == switch)
}

fn main() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (mut k, mut width, mut height) = (numbers[0], numbers[1], numbers[2]);
    if has("swapped-size") {
        (width, height) = (height, width);
    }
    if has("extra-jump") {
        k += 1;
    }
    if has("29-jumps") {
        k = k.min(29);
    }
    assert!(width <= 20 || !has("small-array"), "index out of bounds");
    if has("one-on-1x1") && width * height == 1 {
        return println!("1");
    }
    let answer = search(k, width, height, &numbers[3..]);
    println!("{}", answer.unwrap_or(if has("zero-for-no-way") { 0 } else { -1 }));
}

fn search(k: i32, width: i32, height: i32, board: &[i32]) -> Option<i32> {
    let mut moves = [&STEPS[..], &JUMPS[..]].concat();
    if has("missing-jump") {
        moves.pop();
    }
    if has("reversed") {
        moves.reverse();
    }
    let (late, jumps_first) = (has("late-mark"), has("jumps-first"));
    let (skips_start, walks_first) = (has("start-not-tested"), has("walks-first"));
    let flat_walks = has("flat-walks");
    let last_plane = match () {
        _ if has("flat-visited") => 0,
        _ if has("two-planes") => 1,
        _ => k,
    };
    let slot =
        |y: i32, x: i32, used: i32| ((used.min(last_plane) * height + y) * width + x) as usize;

    let mut visited = vec![false; slot(height, width, k)];
    let mut queue = VecDeque::from([(0, 0, 0, 0)]);
    visited[0] = true;
    while let Some((y, x, used, count)) = queue.pop_front() {
        if (y, x) == (height - 1, width - 1) && !(skips_start && count == 0) {
            return Some(count);
        }
        // It dies as a program without memory does, but at a fixed point and at no cost.
        assert!(queue.len() < 200_000, "out of memory");
        visited[slot(y, x, used)] = true;
        for &(dy, dx) in &moves {
            let jump = dy != 0 && dx != 0;
            let (ny, nx, next) = (y + dy, x + dx, used + i32::from(jump));
            if next > k || (jumps_first && !jump && used < k) || (walks_first && !jump && used > 0)
            {
                continue;
            }
            let inside = (0..height).contains(&ny) && (0..width).contains(&nx);
            if inside && flat_walks && !jump && (0..=k).any(|used| visited[slot(ny, nx, used)]) {
                continue;
            }
            if inside && board[(ny * width + nx) as usize] == 0 && !visited[slot(ny, nx, next)] {
                visited[slot(ny, nx, next)] = !late;
                queue.push_back((ny, nx, next, count + 1));
            }
        }
    }
    None
}
