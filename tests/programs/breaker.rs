//! Baekjoon 14442 as a student might solve it. Each argument switches on a bug or a variation,
//! and `2206` makes it that problem.

mod common;

use std::collections::VecDeque;

use common::has;

fn main() {
    let input = common::input();
    let mut words = input.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (n, m, k) = (number(), number(), if has("2206") { 1 } else { number() });
    let board: Vec<&[u8]> = words.map(str::as_bytes).collect();
    let k = if has("9-breaks") { k.min(9) } else { k };
    let mut steps = vec![(0, 1), (1, 0), (0, -1), (-1, 0)];
    if has("never-up") {
        steps.pop();
    }
    if has("reversed") {
        steps.reverse();
    }
    let (flat, skips_start) = (has("flat-visited"), has("start-not-tested"));
    let [stack, follow, prunes, counts_down] =
        ["stack", "follow", "prunes", "counts-down"].map(has);
    let (planes, most) = (if has("10-planes") { 10 } else { 11 }, k + has("extra-break") as usize);
    let planes = planes + most - k;
    let slot =
        |y: usize, x: usize, broken: usize| (y * m + x) * planes + if flat { 0 } else { broken };

    if has("recurses") {
        let moves = common::recurse((0usize, 0usize, 0), &|(y, x, broken)| {
            let next = steps.iter().filter_map(|&(dy, dx)| {
                let (ny, nx) = (y.checked_add_signed(dy)?, x.checked_add_signed(dx)?);
                Some((ny, nx, broken + usize::from(*board.get(ny)?.get(nx)? == b'1')))
            });
            ((y, x) != (n - 1, m - 1)).then(|| next.filter(|to| to.2 <= k).collect())
        });
        return common::print(moves.map(|moves| moves + 1), -1);
    }

    let mut visited = vec![false; slot(n, m, k)];
    let mut queue = VecDeque::from([(0, 0, 0, 0)]);
    visited[0] = true;
    while let Some((y, x, broken, moves)) = if stack { queue.pop_back() } else { queue.pop_front() }
    {
        if follow {
            eprintln!("@ {y} {x} {}", if counts_down { k - broken } else { broken });
        }
        if (y, x) == (n - 1, m - 1) && !(skips_start && moves == 0) {
            return common::print(Some(moves + !has("counts-moves") as i32), -1);
        }
        for &(dy, dx) in &steps {
            let (ny, nx) = (y.wrapping_add_signed(dy), x.wrapping_add_signed(dx));
            let Some(&cell) = board.get(ny).and_then(|row| row.get(nx)) else { continue };
            let next = broken + usize::from(cell == b'1');
            let lowest = if prunes { 0 } else { next };
            if next <= most && !(lowest..=next).any(|broken| visited[slot(ny, nx, broken)]) {
                visited[slot(ny, nx, next)] = true;
                queue.push_back((ny, nx, next, moves + 1));
            }
        }
    }
    common::print(None, -1);
}
