//! Baekjoon 1938 as a student might solve it. Each argument switches on a bug or a variation.

mod common;

use std::collections::{HashSet, VecDeque};

use common::has;

type Log = (i32, i32, bool);

fn main() {
    let input = common::input();
    let rows: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let n = rows.len() as i32;

    let inside = |(y, x): (i32, i32)| (0..n).contains(&y) && (0..n).contains(&x);
    let free = |(y, x): (i32, i32)| inside((y, x)) && rows[y as usize][x as usize] != b'1';
    let find = |letter: u8| -> Log {
        let cells = (0..n * n).map(|at| (at / n, at % n));
        let found: Vec<_> =
            cells.filter(|&(y, x)| rows[y as usize][x as usize] == letter).collect();
        (found[1].0, found[1].1, found[0].1 == found[1].1)
    };
    let can_lie = |(y, x, upright): Log| {
        let ends = if upright { [(y - 1, x), (y + 1, x)] } else { [(y, x - 1), (y, x + 1)] };
        free((y, x))
            && (inside(ends[0]) && (has("centre-only") || free(ends[0])))
            && (inside(ends[1]) && (has("centre-only") || has("one-end") || free(ends[1])))
    };
    let can_turn = |(y, x, _): Log| {
        (0..9).map(|at| (at / 3 - 1, at % 3 - 1)).all(|(dy, dx)| {
            let skipped = has("free-turn")
                || (has("no-corners") && dy != 0 && dx != 0)
                || (has("three-corners") && (dy, dx) == (1, 1));
            if skipped { inside((y + dy, x + dx)) } else { free((y + dy, x + dx)) }
        })
    };
    let successors = |log @ (y, x, upright): Log| {
        let slides = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(dy, dx)| (y + dy, x + dx, upright));
        let mut next: Vec<Log> = slides.into_iter().filter(|&to| can_lie(to)).collect();
        if can_turn(log) && !(has("turns-one-way") && upright) {
            next.push((y, x, !upright));
        }
        if has("reversed") {
            next.reverse();
        }
        next
    };
    let mark = |(y, x, upright): Log| (y, x, upright && !has("flat-visited"));

    let (start, goal) = (find(b'B'), find(b'E'));
    if has("recurses") {
        let onward = |log| (log != goal).then(|| successors(log));
        return common::print(common::recurse(start, &onward), 0);
    }
    let mut visited = HashSet::from([mark(start)]);
    let mut queue = VecDeque::from([(start, 0)]);
    let take = if has("stack") { VecDeque::pop_back } else { VecDeque::pop_front };
    while let Some((log @ (y, x, upright), count)) = take(&mut queue) {
        match () {
            _ if !has("follow") => {}
            _ if has("from-1") => {
                eprintln!("@ {} {} {}", y + 1, x + 1, if upright { 1 } else { -1 })
            }
            _ if has("by-first-cell") => {
                eprintln!("@ {} {} {upright}", y - upright as i32, x - !upright as i32)
            }
            _ if has("by-letter") => eprintln!("@ {y} {x} {}", if upright { 'V' } else { 'H' }),
            _ => eprintln!("@ {y} {x} {}", !upright as i32),
        }
        if (y, x) == (goal.0, goal.1) && (upright == goal.2 || has("any-orientation")) {
            return common::print(Some(count), 0);
        }
        let next = successors(log);
        queue.extend(
            next.into_iter().filter(|&to| visited.insert(mark(to))).map(|to| (to, count + 1)),
        );
    }
    common::print(None, if has("minus-one") { -1 } else { 0 });
}
