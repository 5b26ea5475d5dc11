//! What a program with a given mistake answers, in whatever order it tries its moves.
//!
//! The engine gives the answer, in the puzzle's own order. This module only decides whether another
//! order could give a different one.

use std::collections::{BTreeMap, HashSet};

use crate::judge::trial::right_answer;
use crate::solver::bfs::{Visited, bfs, legal_moves, permutations};
use crate::solver::map::{Carry, Cell, Map, Move};
use crate::solver::mistake::Mistake;

/// The answer of every program with `mistake`, or `None` if that may depend on its order of moves.
pub fn predicted_answer(map: &Map, mistake: Mistake) -> Option<i64> {
    if !is_order_independent(map, mistake) {
        return None;
    }
    mistake.search(map).map(|trace| trace.answer())
}

/// Whether `mistake` gives a wrong answer on `map` in the puzzle's own order of moves.
pub fn is_wrong_in_own_order(map: &Map, mistake: Mistake) -> bool {
    mistake.search(map).is_some_and(|trace| trace.answer() != right_answer(map))
}

/// Whether `mistake` gives a wrong answer on `map` in every order of moves.
pub fn exposes(map: &Map, mistake: Mistake) -> bool {
    is_wrong_in_own_order(map, mistake) && is_order_independent(map, mistake)
}

/// Whether `mistake`, which is not `stack`, is known to give one answer in every order of moves.
fn is_order_independent(map: &Map, mistake: Mistake) -> bool {
    // Any other mistake is a correct search under wrong rules, which has one answer.
    if mistake != Mistake::FLAT_VISITED {
        return true;
    }
    let rules = map.rules();
    // A cell is marked before the piece can turn on it, so the piece never leaves its first plane.
    let stays_in_one_plane = rules.carry == Carry::Nothing && rules.changes_pose_only_by_turning();
    stays_in_one_plane || has_fixed_layers(map) || every_order_agrees(map)
}

/// The planes in which a cell may have entered the queue.
#[derive(Clone, Copy)]
struct Planes {
    lowest: usize,
    highest: usize,
}

/// Whether `flat-visited` has the same cells in each layer before the goal's, in every order of
/// moves. It is false unless a plane is just the count of K, and there is one start and one goal.
///
/// The order decides only which parent in a layer reaches a cell first, and so the plane in which
/// the cell is queued. This goes layer by layer, and keeps the range of planes that each cell may
/// have. The layers are fixed until a cell can be reached from some of those planes but not from
/// all.
fn has_fixed_layers(map: &Map) -> bool {
    let is_plane_a_count = map.rules().has_k() && map.rules().poses.len() == 1;
    if !is_plane_a_count || map.starts().len() != 1 || map.goals().len() != 1 {
        return false;
    }
    let mut seen = HashSet::from([map.start().cell]);
    let mut layer = BTreeMap::from([(map.start().cell, Planes { lowest: 0, highest: 0 })]);
    while !layer.is_empty() && !layer.contains_key(&map.goal().cell) {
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
        if certain.len() < next.len() && !certain.contains(&map.goal().cell) {
            return false;
        }
        seen.extend(certain);
        layer = next;
    }
    true
}

/// Whether there are few enough orders of moves to try each, and `flat-visited` gives one answer.
fn every_order_agrees(map: &Map) -> bool {
    const MOST_MOVES: usize = 5;
    const MOST_CELLS: usize = 400;
    if map.moves().len() > MOST_MOVES || map.grid().area() > MOST_CELLS {
        return false;
    }
    let answer = flat_search(map, map.moves());
    permutations(map.moves()).iter().all(|order| flat_search(map, order) == answer)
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
    fn a_prediction_holds_under_every_order_tried() {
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
