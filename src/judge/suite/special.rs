//! The smallest maps of a problem and its largest, made from its limits and its rules.

use crate::mapfile::{self, Hints};
use crate::puzzles::ProblemId;
use crate::puzzles::parts::Dimensions;
use crate::puzzles::walls::{carved, in_corners, scatter_around_route, sealed};
use crate::solver::map::{Cell, Cost, Grid, Map};
use crate::solver::search::Trace;
use crate::support::rng::Rng;

/// A special map of the puzzle with more cells than this counts among the extremes.
const LARGEST_EDGE_CASE: usize = 400;

/// The most states that a search of one map has to visit. A right Python program could not visit
/// all the states of some problems in time, so their largest maps have a low K or few free cells.
const MOST_WORK: usize = 2_000_000;

/// Small maps for the cases that are easy to forget, the smallest first. The problem may not
/// accept them all.
pub fn edge_cases(problem_id: ProblemId) -> Vec<Map> {
    /// The rows and columns beyond the least: one cell, one row, one column and small squares.
    const SIZES: [(usize, usize); 8] =
        [(0, 0), (0, 1), (1, 0), (0, 4), (4, 0), (1, 1), (1, 2), (2, 2)];
    let (rules, problem) = (problem_id.rules(), problem_id.problem());
    let (least, low_k, high_k) = (*problem.sides.start(), *problem.k.start(), *problem.k.end());
    let open =
        |(rows, cols), k| in_corners(rules, Grid::open(least + rows, least + cols).ok()?, k).ok();
    let mut maps =
        Vec::from_iter(SIZES.into_iter().filter_map(|size| open(size, low_k.max(high_k.min(1)))));
    for size in [(0, 0), (2, 2), (3, 3)] {
        maps.extend([low_k, high_k].into_iter().filter_map(|k| open(size, k)));
    }
    let shut_in = [(0, 3), (3, 0), (3, 3)].into_iter().filter_map(|size| open(size, low_k));
    maps.extend(shut_in.map(|map| sealed(&map)));

    if let Some(map) = open((1, 1), low_k) {
        let with_ends =
            |starts, goals| Map::with_ends(rules, map.grid().clone(), starts, goals, low_k);
        if rules.ends_may_meet {
            let goals = (0..rules.poses.len()).map(|pose| vec![map.start().cell.in_plane(pose)]);
            maps.extend(
                goals
                    .take(if rules.ends_have_poses() { 3 } else { 1 })
                    .flat_map(|goal| with_ends(vec![map.start()], goal)),
            );
        }
        if rules.has_many_starts && map.goals().is_empty() {
            let everywhere = map.grid().cells().map(|cell| cell.in_plane(0)).collect();
            maps.extend(
                [everywhere, Vec::new()]
                    .into_iter()
                    .flat_map(|starts| with_ends(starts, Vec::new())),
            );
        }
    }
    maps.extend(special_maps(problem_id).filter(|map| map.grid().area() <= LARGEST_EDGE_CASE));
    maps.sort_by_key(|map| (map.grid().area(), map.k()));
    maps
}

/// Maps at the limits of the problem, for arrays that are too small and searches that are too slow.
pub fn extremes(problem_id: ProblemId, rng: &mut Rng) -> Vec<Map> {
    let (problem, generator) = (problem_id.problem(), problem_id.puzzle.maps());
    let ([least, most], [low_k, high_k]) =
        ([*problem.sides.start(), *problem.sides.end()], [*problem.k.start(), *problem.k.end()]);
    // The largest square that is not too much work with this K.
    let affordable = |k: usize| {
        let planes = Grid::open(least.max(9), least.max(9))
            .and_then(|grid| in_corners(problem_id.rules(), grid, k));
        let side = (MOST_WORK / planes.map_or(1, |map| map.planes())).isqrt().clamp(least, most);
        Dimensions::new(side, side, k)
    };
    let mut walled = |size, walls| {
        Some(scatter_around_route(&generator.open(size, true, rng).ok()?, walls, rng))
    };
    let usual = generator.usual_walls().min(0.2);

    let mut maps = Vec::from_iter(generator.winding(Dimensions::new(most, most, low_k)).pop());
    let narrow =
        [(least, most, 0.0), (most, least, 0.0), (least + 2, most, 0.3), (most, least + 2, 0.3)];
    for (rows, cols, walls) in narrow {
        maps.extend(walled(Dimensions::new(rows, cols, high_k), walls));
    }
    maps.extend(walled(affordable(low_k), usual));
    maps.extend(walled(Dimensions::new(most.min(50), most.min(50), high_k), 0.0));
    // The most work that there can be: every state is searched, in vain.
    maps.extend(walled(affordable(high_k), usual / 4.0).as_ref().map(sealed));
    maps.extend([false, true].into_iter().filter_map(|left| round_the_edge(problem_id, left)));
    // Every use of K is needed, and then one more than there is.
    if problem_id.rules().all_moves().any(|rule| rule.cost == Cost::One) {
        maps.extend(
            [high_k, high_k + 1].into_iter().filter_map(|needed| needing(problem_id, needed)),
        );
    }
    maps.extend(special_maps(problem_id).filter(|map| map.grid().area() > LARGEST_EDGE_CASE));
    maps
}

/// The largest map whose only way goes round by the top right corner or the bottom left, and so
/// through the last index of a row and of a column. An array that is one short gets wrong walls.
fn round_the_edge(problem_id: ProblemId, by_bottom_left: bool) -> Option<Map> {
    let (rules, side) = (problem_id.rules(), *problem_id.problem().sides.end());
    let width = rules.poses.iter().map(|pose| pose.cells.len()).max()?;
    let is_wall = |Cell { row, col }| {
        let (near, far) = if by_bottom_left { (col, row) } else { (row, col) };
        near >= width && far + width < side
    };
    in_corners(rules, Grid::from_fn(side, side, is_wall).ok()?, *problem_id.problem().k.start())
        .ok()
}

/// A map with the problem's most K, whose only free cells are those of a way that uses `needed`.
fn needing(problem_id: ProblemId, needed: usize) -> Option<Map> {
    let problem = problem_id.problem();
    let side = (2 * needed).clamp(*problem.sides.start(), *problem.sides.end());
    let open = in_corners(problem_id.rules(), Grid::open(side, side).ok()?, needed).ok()?;
    let path = Trace::solve(&open).path()?;
    carved(&open, path.steps()).with_k(*problem.k.end()).ok()
}

fn special_maps(problem_id: ProblemId) -> impl Iterator<Item = Map> {
    let hints = Hints { problem_id: Some(problem_id.puzzle.into()), ..Hints::default() };
    let document = problem_id
        .puzzle
        .special_maps()
        .and_then(|text| mapfile::read(text.as_bytes(), &hints).ok());
    document.into_iter().flat_map(|document| document.cases).map(|case| case.map)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::trial::right_answer;
    use crate::puzzles::Puzzle;

    #[test]
    fn every_file_of_special_maps_reads() {
        for puzzle in Puzzle::built_in().filter(|puzzle| puzzle.special_maps().is_some()) {
            assert!(special_maps(puzzle.into()).count() > 0, "{puzzle}");
        }
    }

    #[test]
    fn the_extremes_have_a_very_long_answer_and_if_they_may_no_way() {
        for problem_id in ProblemId::numbers() {
            let (problem, maps) = (problem_id.problem(), extremes(problem_id, &mut Rng::new(1)));
            let answers =
                Vec::from_iter(maps.iter().filter(|map| problem.accepts(map)).map(right_answer));
            let long = problem.sides.end().pow(2) as i64 / 6;
            // A breaker cuts across a corridor, and the robot goes three cells at once.
            assert!(answers.iter().any(|&answer| answer > long), "{problem_id} {answers:?}");
            assert_eq!(
                answers.contains(&problem_id.puzzle.no_way_answer()),
                !problem.always_has_a_way,
                "{problem_id}"
            );
        }
    }

    #[test]
    fn one_extreme_needs_every_jump_and_another_one_more() {
        let monkey = ProblemId::from(Puzzle::Monkey);
        let answers =
            |needed, k| right_answer(&needing(monkey, needed).unwrap().with_k(k).unwrap());
        assert!(answers(30, 30) > 0 && answers(31, 31) > 0);
        assert_eq!((answers(30, 29), answers(31, 30)), (-1, -1));
    }
}
