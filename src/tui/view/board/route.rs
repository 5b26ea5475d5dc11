//! Finding room for a line on a screen that is already drawn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ratatui::layout::{Position, Rect};

/// What a line pays to go one column, to go one row, and to bend. A row is twice as high as a
/// column is wide.
const COLUMN: u32 = 10;
const ROW: u32 = 20;
const BEND: u32 = 45;

/// The cheapest lines from `source` to each of `targets`, by Dijkstra's algorithm. Each starts on
/// a cell of `source`, ends on one of its target, and keeps within `area`. `toll` is the extra
/// cost of a cell.
///
/// The lines are branches of one tree, so they share their first stretch and never cross.
pub fn cheapest(
    area: Rect,
    source: Rect,
    targets: &[Rect],
    toll: impl Fn(Position) -> u32,
) -> Vec<Vec<Position>> {
    // A node is a cell, and whether the line arrives there vertically.
    let cells: Vec<Position> = area.positions().collect();
    let node = |at: Position, is_vertical: bool| {
        let cell =
            usize::from(at.y - area.y) * usize::from(area.width) + usize::from(at.x - area.x);
        2 * cell + usize::from(is_vertical)
    };
    let tolls: Vec<u32> = cells.iter().map(|&at| toll(at)).collect();
    let mut costs = vec![u32::MAX; 2 * cells.len()];
    let mut parents: Vec<Option<usize>> = vec![None; costs.len()];
    let mut open = BinaryHeap::new();
    for at in source.intersection(area).positions() {
        for start in [node(at, false), node(at, true)] {
            costs[start] = 0;
            open.push(Reverse((0, start)));
        }
    }

    let mut lines = vec![Vec::new(); targets.len()];
    while let Some(Reverse((cost, current))) = open.pop() {
        let (at, was_vertical) = (cells[current / 2], current % 2 == 1);
        if cost > costs[current] {
            continue;
        }
        if let Some(nth) = targets.iter().position(|target| target.contains(at)) {
            if lines[nth].is_empty() {
                let back = std::iter::successors(Some(current), |&node| parents[node]);
                lines[nth] = back.map(|node| cells[node / 2]).collect();
                lines[nth].reverse();
            }
            if lines.iter().all(|line| !line.is_empty()) {
                break;
            }
            continue;
        }
        for (right, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
            let next =
                Position::new(at.x.wrapping_add_signed(right), at.y.wrapping_add_signed(down));
            if !area.contains(next) || parents[current].is_some_and(|node| cells[node / 2] == next)
            {
                continue;
            }
            let (is_vertical, arrives) = (down != 0, targets.iter().any(|end| end.contains(next)));
            let reached = node(next, is_vertical);
            let length = if is_vertical { ROW } else { COLUMN };
            // A bend in the last cell would be hidden by the arrow's head.
            let bend =
                u32::from(is_vertical != was_vertical) * if arrives { 2 * BEND } else { BEND };
            let total = cost + length + bend + if arrives { 0 } else { tolls[reached / 2] };
            if total < costs[reached] {
                (costs[reached], parents[reached]) = (total, Some(current));
                open.push(Reverse((total, reached)));
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_straight_unless_something_is_in_its_way() {
        let (area, source) = (Rect::new(2, 1, 9, 3), Rect::new(2, 2, 1, 1));
        let (targets, obstacle) = ([Rect::new(10, 2, 1, 1)], Position::new(6, 2));
        let straight = cheapest(area, source, &targets, |_| 0).remove(0);
        assert_eq!(straight, Rect::new(2, 2, 9, 1).positions().collect::<Vec<_>>());
        let detour = cheapest(area, source, &targets, |at| 1_000 * u32::from(at == obstacle));
        assert!(!detour[0].contains(&obstacle) && detour[0].last() == straight.last());
    }
}
