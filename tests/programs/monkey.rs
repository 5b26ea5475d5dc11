//! Baekjoon 1600 as a student might solve it. Each argument switches on a bug or a variation.

mod common;

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

use common::has;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const JUMPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1)];

fn main() {
    let input = common::input();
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
    assert!(width * height > 1 || !has("crash-on-1x1"), "no neighbours");
    if has("one-on-1x1") && width * height == 1 {
        return println!("1");
    }
    let answer = search(k, width, height, &numbers[3..]);
    common::print(answer, if has("zero-for-no-way") { 0 } else { -1 });
}

fn search(k: i32, width: i32, height: i32, board: &[i32]) -> Option<i32> {
    let mut moves = [&STEPS[..], &JUMPS[..]].concat();
    if has("missing-jump") {
        moves.pop();
    }
    if has("mistyped-jump") {
        moves[7] = (2, -2);
    }
    if has("reversed") {
        moves.reverse();
    }
    let [late, jumps_first, walks_first, skips_start, flat_walks, stack, follow] = [
        "late-mark",
        "jumps-first",
        "walks-first",
        "start-not-tested",
        "flat-walks",
        "stack",
        "follow",
    ]
    .map(has);
    let [prunes, tests_on_push, searches_all, uses_all, free_jumps, lands_anywhere] =
        ["prunes", "tests-on-push", "searches-all", "uses-all", "free-jumps", "lands-anywhere"]
            .map(has);
    let (base, counts_down) = (has("from-1") as i32, has("counts-down"));
    let last_plane = match () {
        _ if has("flat-visited") => 0,
        _ if has("two-planes") => 1,
        _ => k,
    };
    let planes = if has("30-planes") { 30 } else { k + 1 };
    let slot =
        |y: i32, x: i32, used: i32| ((y * width + x) * planes + used.min(last_plane)) as usize;
    let goal = (height - 1, width - 1);

    if has("recurses") {
        let is_legal = |&(y, x, used): &(i32, i32, i32)| {
            used <= k
                && (0..height).contains(&y)
                && (0..width).contains(&x)
                && board[(y * width + x) as usize] == 0
        };
        return common::recurse((0, 0, 0), &|(y, x, used)| {
            let next = moves.iter().map(|(dy, dx)| (y + dy, x + dx, used + (dy * dx != 0) as i32));
            ((y, x) != goal).then(|| next.filter(is_legal).collect())
        });
    }

    let mut visited = vec![false; slot(height, width, k)];
    let (mut queue, mut best) = (VecDeque::from([(0, 0, 0, 0)]), None);
    visited[0] = !has("start-unmarked");
    // The largest map has a million lines to print.
    let mut errors = BufWriter::new(io::stderr());
    while let Some((y, x, used, count)) = if stack { queue.pop_back() } else { queue.pop_front() } {
        if follow {
            let plane = if counts_down { k - used } else { used };
            writeln!(errors, "@ {} {} {plane}", y + base, x + base).unwrap();
        }
        if (y, x) == goal && !(skips_start && count == 0) && (used == k || !uses_all) {
            best = best.or(Some(count));
            if searches_all {
                continue;
            }
            break;
        }
        // Imitates running out of memory, at a repeatable point and without using much.
        assert!(queue.len() < 200_000, "out of memory");
        visited[slot(y, x, used)] |= late;
        for &(dy, dx) in &moves {
            let jump = dy != 0 && dx != 0;
            let (ny, nx, next) = (y + dy, x + dx, used + i32::from(jump && !(free_jumps && k > 0)));
            if next > k || (jumps_first && !jump && used < k) || (walks_first && !jump && used > 0)
            {
                continue;
            }
            if !(0..height).contains(&ny) || !(0..width).contains(&nx) {
                continue;
            }
            let planes = match () {
                _ if flat_walks && !jump => 0..=k,
                _ if prunes => 0..=next,
                _ => next..=next,
            };
            let is_free = board[(ny * width + nx) as usize] == 0 || (lands_anywhere && jump);
            if is_free && !planes.into_iter().any(|used| visited[slot(ny, nx, used)]) {
                if tests_on_push && (ny, nx) == goal {
                    return Some(count + 1);
                }
                visited[slot(ny, nx, next)] = !late;
                queue.push_back((ny, nx, next, count + 1));
            }
        }
    }
    best
}
