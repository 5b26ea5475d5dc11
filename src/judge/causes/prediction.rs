//! What a program with a given mistake answers, in whatever order it tries its moves.

use std::collections::{BTreeMap, HashSet};

use crate::judge::trial::right_answer;
use crate::solver::bfs::{Visited, bfs, legal_moves, permutations};
use crate::solver::map::{Carry, Cell, Map, Move};
use crate::solver::mistake::Mistake;

/// The answer of every program with `mistake`, or `None` if that may depend on its order of moves.
pub fn predicted_answer(map: &Map, mistake: Mistake) -> Option<i64> {
    // Only `flat-visited` depends on the order of moves. The others are a correct search of a wrong
    // puzzle, which has one answer. So is `flat-visited` where only a turn leads to another plane:
    // a cell is marked before the piece can turn on it, so the piece never turns.
    let rules = map.rules();
    let never_turns = rules.carry == Carry::Nothing && rules.changes_pose_only_by_turning();
    if mistake != Mistake::FLAT_VISITED || never_turns {
        return mistake.search(map).map(|trace| trace.answer());
    }
    let has_one_count = rules.has_k() && rules.poses.len() == 1;
    let has_two_ends = (map.starts().len(), map.goals().len()) == (1, 1);
    let by_layers = (has_one_count && has_two_ends).then(|| flat_visited(map));
    by_layers.flatten().or_else(|| flat_visited_in_each_order(map))
}

/// Whether `mistake` is sure to give a wrong answer on `map`.
pub fn exposes(map: &Map, mistake: Mistake) -> bool {
    // Our own order of moves is the quickest to try, and rules most maps out.
    let shows = mistake.search(map).is_some_and(|wrong| wrong.answer() != right_answer(map));
    shows && predicted_answer(map, mistake).is_some()
}

/// The planes in which a cell may have entered the queue.
#[derive(Clone, Copy)]
struct Planes {
    lowest: usize,
    highest: usize,
}

/// The answer of `flat-visited` in every order of moves, or `None` if the order may matter.
///
/// The order decides only which parent in a layer reaches a cell first, and so the plane in which
/// the cell is queued. This goes layer by layer, and keeps the range of planes that each cell may
/// have. The answer is certain until a cell can be reached from some of those planes but not from
/// all.
fn flat_visited(map: &Map) -> Option<i64> {
    let mut seen = HashSet::from([map.start().cell]);
    let mut layer = BTreeMap::from([(map.start().cell, Planes { lowest: 0, highest: 0 })]);
    let mut distance = 0;
    while !layer.contains_key(&map.goal().cell) {
        let mut next = BTreeMap::<Cell, Planes>::new();
        // The cells of the next layer that are reached in every order.
        let mut certain = HashSet::new();
        for (cell, planes) in layer {
            for &mv in map.moves() {
                let Ok(best) = map.apply(cell.in_plane(planes.lowest), mv) else { continue };
                if seen.contains(&best.cell) {
                    continue;
                }
                let worst = map.apply(cell.in_plane(planes.highest), mv);
                certain.extend(worst.map(|worst| worst.cell));
                let highest = worst.map_or(map.k(), |worst| worst.plane);
                let known = next.entry(best.cell).or_insert(Planes { lowest: best.plane, highest });
                known.lowest = known.lowest.min(best.plane);
                known.highest = known.highest.max(highest);
            }
        }
        if next.is_empty() {
            return Some(map.puzzle().no_way_answer());
        }
        if certain.len() < next.len() && !certain.contains(&map.goal().cell) {
            return None;
        }
        seen.extend(certain);
        (layer, distance) = (next, distance + 1);
    }
    Some(map.rules().answer(Some(distance)))
}

/// The answer on which all the orders of moves agree, where they are few enough to try each.
fn flat_visited_in_each_order(map: &Map) -> Option<i64> {
    const MOST_CELLS: usize = 400;
    if map.moves().len() > 5 || map.grid().area() > MOST_CELLS {
        return None;
    }
    let answer = flat_search(map, map.moves());
    permutations(map.moves())
        .iter()
        .all(|order| flat_search(map, order) == answer)
        .then_some(answer)
}

/// The answer of a search that has one mark a cell and tries `moves` in this order.
fn flat_search(map: &Map, moves: &[Move]) -> i64 {
    let successors = |from| legal_moves(map, moves, from);
    let goal =
        bfs(map.starts(), successors, Visited::by_cell(map)).find(|visit| map.is_goal(visit.state));
    map.rules().answer(goal.map(|goal| goal.distance))
}

#[cfg(test)]
mod tests {

    use super::*;
    use crate::puzzles::Puzzle;
    use crate::puzzles::parts::Dimensions;
    use crate::support::rng::Rng;

    #[test]
    fn a_forecast_holds_under_every_order_tried() {
        let rng = &mut Rng::new(1);
        let mut exposing = 0;
        let puzzles = Puzzle::built_in().filter(|puzzle| puzzle.rules().has_k());
        for puzzle in puzzles.flat_map(|puzzle| [puzzle; 3_000]) {
            let size = Dimensions::new(rng.within(1..=7), rng.within(1..=7), rng.below(4));
            let map = puzzle.maps().random(size, rng.percent(0..=60), rng).unwrap();
            let Some(answer) = predicted_answer(&map, Mistake::FLAT_VISITED) else { continue };
            exposing += usize::from(exposes(&map, Mistake::FLAT_VISITED));
            let mut moves = map.moves().to_vec();
            for _ in 0..10 {
                rng.shuffle(&mut moves);
                assert_eq!(flat_search(&map, &moves), answer, "{map}");
            }
        }
        assert!(exposing > 20, "only {exposing} maps tested a wrong answer");
    }
}
