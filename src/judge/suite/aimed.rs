//! Small maps on which each part of a puzzle's rules decides the answer.
//!
//! A *mutant* is a search with one part of the rules wrong. For each that no earlier map exposes,
//! random routes that make its move are carved out of solid wall, until one does. The seed is
//! fixed, so every check has the same maps.

use crate::judge::causes::{RuleChange, answer_with, moves_by_pose};
use crate::judge::trial::right_answer;
use crate::puzzles::ProblemId;
use crate::puzzles::walls::{carved, with_more_walls};
use crate::solver::bfs::{Visited, bfs};
use crate::solver::map::{Cell, Goal, Grid, Map, Move, MoveKind, Rules, State};
use crate::solver::search::Trace;
use crate::support::rng::Rng;

/// How many routes are tried for one mutant. If none exposes it, it gets no map.
const TRIES: usize = 3_000;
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

const PLACES: [Place; 3] = [Place::First, Place::Middle, Place::Last];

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
    pub fn all(problem_id: ProblemId) -> Vec<Self> {
        let rules = problem_id.rules();
        let of_k = RuleChange::OF_K.into_iter().filter(|_| *problem_id.problem().k.end() > 0);
        let mut all = Vec::new();
        for (pose, rule) in moves_by_pose(rules) {
            all.extend(PLACES.map(|place| Self::Skips { mv: rule.mv, pose, place }));
        }
        all.extend(RuleChange::each_ignored_wall(rules).chain(of_k).map(Self::Changed));
        all.retain(|mutant| !mutant.is_equivalent(problem_id));
        all
    }

    /// Whether this mutant gives the right answer on every input of the problem, as far as that
    /// shows without a search.
    fn is_equivalent(self, problem_id: ProblemId) -> bool {
        let (rules, has_corner_ends) = (problem_id.rules(), !problem_id.problem().has_free_ends());
        match self {
            // The piece is on that cell before the move.
            Self::Changed(RuleChange::Ignores { mv, pose, offset }) => {
                rules.shape(pose).contains(&(mv.offset().0 + offset.0, mv.offset().1 + offset.1))
            }
            Self::Changed(_) | Self::Skips { place: Place::Middle, .. } => false,
            // From the top left corner, and into the bottom right, no move goes up or left.
            Self::Skips { mv, .. } if has_corner_ends && mv.offset().0.min(mv.offset().1) < 0 => {
                true
            }
            Self::Skips { pose, place: Place::First, .. } => pose > 0 && !rules.ends_have_poses(),
            // A move on the spot reaches a goal only if the pose there matters.
            Self::Skips { mv, place: Place::Last, .. } => {
                rules.goal == Goal::EveryCell || mv.offset() == (0, 0) && !rules.ends_have_poses()
            }
        }
    }

    /// The move that a route must make to expose it, from which pose, and where.
    fn wanted(self, rules: &Rules, rng: &mut Rng) -> (Move, usize, Place) {
        let anywhere = PLACES[rng.below(PLACES.len())];
        match self {
            Self::Skips { mv, pose, place } => (mv, pose, place),
            Self::Changed(RuleChange::Ignores { mv, pose, .. }) => (mv, pose, anywhere),
            Self::Changed(_) => {
                (rules.moves_from(0)[rng.below(rules.moves_from(0).len())].mv, 0, anywhere)
            }
        }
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

    /// `map`, with the wall that this mutant ignores put in the way of its shortest path.
    fn with_its_wall(self, map: Map) -> Option<Map> {
        let Self::Changed(RuleChange::Ignores { mv, pose, offset }) = self else {
            return Some(map);
        };
        let path = Trace::solve(&map).path()?;
        let (from, _) = path
            .steps()
            .find(|&(from, made)| made == mv && map.rules().pose_of(from.plane) == pose)?;
        Some(with_more_walls(&map, map.grid().neighbour(mv.shift(from.cell), offset)))
    }

    /// `map`, which has no way, with walls taken out until it has one that this mutant cuts short.
    fn with_a_longer_way(self, mut map: Map, rng: &mut Rng) -> Option<Map> {
        let mut walls = Vec::from_iter(map.grid().cells().filter(|&cell| map.grid().is_wall(cell)));
        rng.shuffle(&mut walls);
        for wall in walls {
            let mut grid = map.grid().clone();
            grid.set_walls([wall], false);
            let opened = map.with_grid(grid);
            match right_answer(&opened) {
                right if right == map.rules().no_way => map = opened,
                right if right != self.answer(&opened) => return Some(opened),
                _ => {}
            }
        }
        None
    }
}

/// Inputs of the problem that together expose every mutant that some small map can.
pub fn exposing_mutants(problem_id: ProblemId) -> Vec<Map> {
    let (mut found, rng) = (Vec::<(Map, i64)>::new(), &mut Rng::new(0));
    for mutant in Mutant::all(problem_id) {
        if found.iter().any(|(map, right)| mutant.answer(map) != *right) {
            continue;
        }
        // Short routes come first, since a small map is quick to run and easy to read.
        let mut maps = (0..TRIES).filter_map(|nth| {
            let wanted = mutant.wanted(problem_id.rules(), rng);
            let runs = 1 + nth % (1 + nth.isqrt() / 6);
            // A route that was hard to find for one mutant often serves for the next.
            let map = match found.get(rng.below(4 * found.len())) {
                Some((earlier, _)) => earlier.clone(),
                None => carved_around(problem_id, wanted, runs, rng)?,
            };
            let map = mutant.with_its_wall(with_walls_to_break(map, rng))?;
            let needs_a_way =
                problem_id.problem().always_has_a_way && right_answer(&map) == map.rules().no_way;
            if needs_a_way { mutant.with_a_longer_way(map, rng) } else { Some(map) }
        });
        let exposing = maps.find_map(|map| {
            let right = right_answer(&map);
            let exposes = mutant.answer(&map) != right && problem_id.problem().accepts(&map);
            exposes.then_some((map, right))
        });
        found.extend(exposing);
    }
    found.into_iter().map(|(map, _)| map).collect()
}

/// A route on an open board, as it is being made.
struct Route<'a> {
    field: &'a Map,
    steps: Vec<(State, Move)>,
    end: State,
}

impl Route<'_> {
    /// Makes a straight run: `mv`, one or more times. `None` if it is not legal even once.
    fn run(&mut self, mv: Move, rng: &mut Rng) -> Option<()> {
        self.field.apply(self.end, mv).ok()?;
        let most = match mv.kind() {
            MoveKind::Step => 4,
            MoveKind::Jump => 3,
            MoveKind::Turn | MoveKind::Wait => 1,
        };
        for _ in 0..rng.within(1..=most) {
            let mut moves = self.field.successors(self.end);
            let Some((made, next)) = moves.find(|(made, _)| made.name() == mv.name()) else {
                break;
            };
            self.steps.push((std::mem::replace(&mut self.end, next), made));
        }
        Some(())
    }

    /// Makes from one to `most` random runs.
    fn wander(&mut self, most: usize, rng: &mut Rng) -> Option<()> {
        (0..rng.within(1..=most)).try_for_each(|_| {
            let moves = Vec::from_iter(self.field.successors(self.end).map(|(mv, _)| mv));
            self.run(*moves.get(rng.below(moves.len()))?, rng)
        })
    }
}

/// A map that is all wall but for a route which makes a move from a pose at a place, with up to
/// `runs` straight runs before that move and after it.
fn carved_around(
    problem_id: ProblemId,
    (mv, pose, place): (Move, usize, Place),
    runs: usize,
    rng: &mut Rng,
) -> Option<Map> {
    let (rules, problem) = (problem_id.rules(), problem_id.problem());
    let side = FIELD.clamp(*problem.sides.start(), *problem.sides.end());
    let start = match problem.has_free_ends() {
        true => Cell::new(rng.below(side), rng.below(side)),
        false => Cell::default(),
    };
    let start =
        start.in_plane(if rules.ends_have_poses() { rng.below(rules.poses.len()) } else { 0 });
    let most_k = (*problem.k.end()).min(problem.k.start() + rng.below(2 * FIELD));
    let goal = Cell::new(side / 2, side / 2).in_plane(0);
    let field = Map::new(rules, Grid::open(side, side).ok()?, start, goal, most_k).ok()?;

    let mut route = Route { field: &field, steps: Vec::new(), end: start };
    if place != Place::First {
        route.wander(runs, rng)?;
    }
    (rules.pose_of(route.end.plane) == pose).then(|| route.run(mv, rng))??;
    if place != Place::Last {
        route.wander(runs, rng)?;
    }
    let map = cropped(problem_id, &route)?;
    let used = rules.carried(Trace::solve(&map).goal()?.state().plane);
    let k = (used + rng.below(3)).saturating_sub(1).clamp(*problem.k.start(), *problem.k.end());
    map.with_k(k).ok()
}

/// `map` with a few walls on its route, if the piece can break them.
fn with_walls_to_break(map: Map, rng: &mut Rng) -> Map {
    if !map.rules().enters_walls() {
        return map;
    }
    let free = Vec::from_iter(map.grid().cells().filter(|&cell| !map.grid().is_wall(cell)));
    with_more_walls(&map, (0..rng.below(map.k() + 2)).map(|_| free[rng.below(free.len())]))
}

/// The smallest board that holds a route. Where the goal must be the last cell, the route goes on
/// to that.
fn cropped(problem_id: ProblemId, &Route { field, steps: ref route, end }: &Route) -> Option<Map> {
    let (rules, problem) = (problem_id.rules(), problem_id.problem());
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
    use crate::puzzles::Puzzle;

    #[test]
    fn no_mutant_of_any_puzzle_survives_the_aimed_maps() {
        for problem_id in ProblemId::numbers() {
            let maps = exposing_mutants(problem_id);
            let mut alive = Mutant::all(problem_id);
            alive.retain(|mutant| maps.iter().all(|map| mutant.answer(map) == right_answer(map)));
            // Waiting helps only at night, in front of a wall.
            alive.retain(|&mutant| match mutant {
                Mutant::Skips { mv, pose, place } if mv.kind() == MoveKind::Wait => {
                    (pose, place) == (1, Place::Middle)
                }
                _ => true,
            });
            assert_eq!(alive, [], "{problem_id}");
            assert!(maps.len() <= suite::DEFAULT_CASES / 2, "{problem_id} has {}", maps.len());
        }
    }

    #[test]
    fn the_aimed_maps_do_not_depend_on_what_is_printed_for_no_way() {
        let [usual, other] = [-1, 999].map(|no_way| {
            let file = format!(
                "name = 'sure'\nno_way = {no_way}\n[[moves]]\nby = 'sides'\n[[problems]]\n\
                 input = ['rows cols', 'grid']\nsymbols = {{ floor = '0', wall = '1' }}\n\
                 sides = [2, 9]\nalways_has_a_way = true"
            );
            let puzzle = Puzzle::parse(&file, format!("/sure{no_way}.toml").as_ref()).unwrap();
            Vec::from_iter(exposing_mutants(puzzle.into()).iter().map(|map| map.grid().clone()))
        });
        assert_eq!(usual, other);
    }

    #[test]
    fn the_log_has_a_mutant_for_each_move_at_each_place_and_each_cell_that_it_enters() {
        // Each of two poses has five moves. Two slides enter three cells, two one, and a turn six.
        assert_eq!(Mutant::all(Puzzle::Log.into()).len(), 2 * (5 * 3 + 2 * 3 + 2 + 6));
    }

    #[test]
    fn every_seed_has_the_aimed_maps() {
        let log = ProblemId::from(Puzzle::Log);
        let aimed = exposing_mutants(log);
        for seed in 0..3 {
            let maps = suite::maps(log, suite::DEFAULT_CASES, seed).maps;
            assert!(aimed.iter().all(|map| maps.contains(map)));
        }
    }
}
