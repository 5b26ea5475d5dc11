//! Small maps on which each part of a puzzle's rules decides the answer.
//!
//! A *mutant* is a search with one part of the rules wrong. Random routes are carved out of solid
//! wall, and a map is kept if it exposes a mutant that no earlier one did. The seed is fixed, so
//! every check has the same maps.

use crate::judge::causes::{RuleChange, answer_with};
use crate::puzzles::Choice;
use crate::puzzles::walls::{carved, with_more_walls};
use crate::solver::bfs::{Visited, bfs};
use crate::solver::map::{Cell, Grid, Map, Move, Rules, State};
use crate::solver::search::{Path, Trace};
use crate::support::rng::Rng;

/// How many routes are tried. Some mutants are right on every map, so not all can be waited for.
const ROUTES: usize = 4_000;
/// The side of the board on which a route wanders.
const FIELD: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mutant {
    /// It never makes this move from this pose at that place in a way.
    Skips {
        mv: Move,
        pose: usize,
        place: Place,
    },
    Changed(RuleChange),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    First,
    Middle,
    Last,
}

impl Place {
    fn holds(self, map: &Map, from: State, to: State) -> bool {
        match self {
            Self::First => map.is_start(from),
            Self::Middle => !map.is_start(from) && !map.is_goal(to),
            Self::Last => map.is_goal(to),
        }
    }
}

impl Mutant {
    pub fn all(rules: &Rules) -> Vec<Self> {
        let of_k = RuleChange::OF_K.into_iter().filter(|_| rules.has_k());
        let mut all =
            Vec::from_iter(RuleChange::each_ignored_wall(rules).chain(of_k).map(Self::Changed));
        for (pose, of_pose) in rules.poses.iter().enumerate() {
            for mv in of_pose.moves.iter().map(|rule| rule.mv) {
                all.extend([Place::First, Place::Middle, Place::Last].map(|place| Self::Skips {
                    mv,
                    pose,
                    place,
                }));
            }
        }
        all
    }

    pub fn answer(self, map: &Map) -> i64 {
        let (skipped, pose, place) = match self {
            Self::Changed(change) => return answer_with(map, &[change]),
            Self::Skips { mv, pose, place } => (mv, pose, place),
        };
        let successors = |from: State| {
            let is_from_pose = map.rules().pose_of(from.plane) == pose;
            let is_skipped =
                move |mv, to| is_from_pose && mv == skipped && place.holds(map, from, to);
            map.successors(from).filter(move |&(mv, to)| !is_skipped(mv, to))
        };
        let mut visits = bfs(map.starts(), successors, Visited::by_state(map));
        let last = match map.goals() {
            [] => visits.nth(map.grid().free_cells().saturating_sub(1)),
            _ => visits.find(|visit| map.is_goal(visit.state)),
        };
        map.rules().answer(last.map(|visit| visit.distance))
    }

    /// `map`, or a map much like it, on which this mutant may go wrong, given a shortest `path`.
    fn aimed(self, map: &Map, path: &Path) -> Option<Map> {
        let is_made = |mv, pose, (from, made): (State, Move)| {
            made == mv && map.rules().pose_of(from.plane) == pose
        };
        match self {
            Self::Skips { mv, pose, .. } => {
                path.steps().any(|step| is_made(mv, pose, step)).then(|| map.clone())
            }
            Self::Changed(RuleChange::Ignores { mv, pose, offset }) => {
                let (from, _) = path.steps().filter(|&step| is_made(mv, pose, step)).last()?;
                Some(with_more_walls(map, map.grid().neighbour(mv.shift(from.cell), offset)))
            }
            Self::Changed(_) => Some(map.clone()),
        }
    }
}

/// Inputs of the problem that together expose every mutant that some small map can.
pub fn at_the_rules(choice: Choice) -> Vec<Map> {
    let (mut alive, mut maps, rng) = (Mutant::all(choice.rules()), Vec::new(), &mut Rng::new(0));
    for nth in 0..ROUTES {
        // Short routes come first, since a small map is quick to run and easy to read.
        let Some(map) = carved_at_random(choice, 1 + nth.min(1_400) / 200, rng) else { continue };
        let Some(path) = Trace::solve(&map).path() else { continue };
        let exposes = |mutant: Mutant, map: &Map| mutant.answer(map) != Trace::solve(map).answer();
        let exposing = alive.iter().find_map(|&mutant| {
            mutant
                .aimed(&map, &path)
                .filter(|map| exposes(mutant, map) && choice.problem().accepts(map))
        });
        if let Some(map) = exposing {
            alive.retain(|&mutant| !exposes(mutant, &map));
            maps.push(map);
        }
    }
    maps
}

/// A map that is all wall but for a route of so many straight `runs`, and for a few walls on that
/// which can be broken.
fn carved_at_random(choice: Choice, runs: usize, rng: &mut Rng) -> Option<Map> {
    let (rules, problem) = (choice.rules(), choice.problem());
    let side = FIELD.clamp(*problem.sides.start(), *problem.sides.end());
    let start = match problem.has_free_ends() {
        true => Cell::new(rng.below(side), rng.below(side)),
        false => Cell::default(),
    };
    let start =
        start.in_plane(if rules.ends_have_poses() { rng.below(rules.poses.len()) } else { 0 });
    let most_k = (*problem.k.end()).min(problem.k.start() + rng.below(FIELD));
    let goal = Cell::new(side / 2, side / 2).in_plane(0);
    let field = Map::new(rules, Grid::open(side, side).ok()?, start, goal, most_k).ok()?;

    let (mut here, mut route) = (start, Vec::new());
    for _ in 0..runs {
        let moves = Vec::from_iter(field.successors(here).map(|(mv, _)| mv));
        let mv = *moves.get(rng.below(moves.len()))?;
        let times = if mv.is_jump() || mv.offset() == (0, 0) { 1 } else { rng.within(1..=4) };
        for _ in 0..times {
            let Ok(next) = field.apply(here, mv) else { break };
            route.push((std::mem::replace(&mut here, next), mv));
        }
    }
    let map = cropped(choice, &field, &route, here)?;
    let used = rules.carried(Trace::solve(&map).goal()?.state().plane);
    let k = (used + rng.below(3)).saturating_sub(1).clamp(*problem.k.start(), *problem.k.end());
    let free = Vec::from_iter(map.grid().cells().filter(|&cell| !map.grid().is_wall(cell)));
    let breakable = (0..rng.below(k + 2)).filter(|_| rules.enters_walls());
    let walls = Vec::from_iter(breakable.map(|_| free[rng.below(free.len())]));
    with_more_walls(&map, walls).with_k(k).ok()
}

/// The smallest board that holds `route`, which leads to `end` on `field`. Where the goal must be
/// the last cell, the route goes on to that.
fn cropped(choice: Choice, field: &Map, route: &[(State, Move)], end: State) -> Option<Map> {
    let (rules, problem) = (choice.rules(), choice.problem());
    let needed = route.iter().flat_map(|&(from, mv)| field.room_for(from, mv));
    let cells = Vec::from_iter(needed.chain(field.cells_under(field.start())));
    let (rows, cols) = (cells.iter().map(|cell| cell.row), cells.iter().map(|cell| cell.col));
    let (top, left) = (rows.clone().min()?, cols.clone().min()?);
    let [rows, cols] =
        [rows.max()? - top, cols.max()? - left].map(|span| (span + 1).max(*problem.sides.start()));
    let (rows, cols) =
        if problem.is_square() { (rows.max(cols), rows.max(cols)) } else { (rows, cols) };

    let moved =
        |state: State| Cell::new(state.cell.row - top, state.cell.col - left).in_plane(state.plane);
    let grid = Grid::open(rows, cols).ok()?;
    let pose = if rules.ends_have_poses() { rules.pose_of(end.plane) } else { 0 };
    let goal = if problem.has_free_ends() {
        moved(end).cell.in_plane(pose)
    } else {
        grid.last_cell().in_plane(0)
    };
    let open = Map::new(rules, grid, moved(field.start()), goal, field.k()).ok()?;
    let onward = Trace::solve(&open.starting_at(moved(end)).ending_at(goal)).path()?;
    Some(carved(&open, route.iter().map(|&(from, mv)| (moved(from), mv)).chain(onward.steps())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::suite;
    use crate::judge::trial::right_answer;
    use crate::puzzles::Puzzle;

    fn survivors(choice: Choice, maps: &[Map]) -> Vec<Mutant> {
        let right = Vec::from_iter(maps.iter().map(right_answer));
        let mut mutants = Mutant::all(choice.rules());
        mutants.retain(|mutant| {
            maps.iter().zip(&right).all(|(map, &right)| mutant.answer(map) == right)
        });
        mutants
    }

    /// Whether no input of the problem can expose `mutant`, for a reason that is given here.
    fn is_always_right(choice: Choice, mutant: Mutant) -> bool {
        let (rules, problem) = (choice.rules(), choice.problem());
        let is_night = choice.puzzle.to_string() == "night";
        match mutant {
            // The piece is on that cell before the move.
            Mutant::Changed(RuleChange::Ignores { mv, pose, offset }) => {
                rules.shape(pose).contains(&(mv.offset().0 + offset.0, mv.offset().1 + offset.1))
            }
            // K is 0, or spare breaks can be wasted by going back and forth.
            Mutant::Changed(change) => {
                *problem.k.end() == 0 && !matches!(change, RuleChange::OneMore)
            }
            // Waiting helps only at night, before a wall. The first move is by day.
            Mutant::Skips { mv, pose, place } if is_night && mv.offset() == (0, 0) => {
                (pose, place) != (1, Place::Middle)
            }
            Mutant::Skips { pose: 1, place: Place::First, .. } if is_night => true,
            Mutant::Skips { place: Place::Last, .. }
                if rules.goal == crate::solver::map::Goal::EveryCell =>
            {
                true
            }
            // From the top left corner, and into the bottom right, no move goes up or left.
            Mutant::Skips { mv, place, .. } => {
                let (down, right) = mv.offset();
                !problem.has_free_ends() && place != Place::Middle && down.min(right) < 0
            }
        }
    }

    #[test]
    fn no_mutant_of_any_puzzle_survives_the_aimed_maps() {
        for choice in Choice::numbers() {
            let maps = at_the_rules(choice);
            let mut alive = survivors(choice, &maps);
            alive.retain(|&mutant| !is_always_right(choice, mutant));
            assert_eq!(alive, [], "{choice}");
            assert!(maps.len() <= suite::DEFAULT_CASES / 2, "{choice} has {}", maps.len());
        }
    }

    #[test]
    fn every_seed_has_the_aimed_maps() {
        let log = Choice::from(Puzzle::Log);
        let aimed = at_the_rules(log);
        for seed in 0..3 {
            let maps = suite::maps(log, suite::DEFAULT_CASES, seed).maps;
            assert!(aimed.iter().all(|map| maps.contains(map)));
        }
    }
}
