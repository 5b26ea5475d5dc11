//! The maps that a program is tried on. The judge would accept every one.

mod aimed;
mod special;

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Plan;
use super::causes::{exposes, predictable_mistakes};
use super::trial::work;
use crate::puzzles::ProblemId;
use crate::puzzles::generate::SmallMaps;
use crate::puzzles::parts::Dimensions;
use crate::puzzles::walls::scatter_around_route;
use crate::solver::map::Map;
use crate::support::rng::Rng;

pub const DEFAULT_CASES: usize = 200;
/// The longest side of a random map.
pub const LARGEST_RANDOM: usize = 50;

/// The groups of the usual maps, in their order, by their names in the marks of a class.
pub const GROUPS: [&str; 4] = ["edges", "aimed", "random", "extremes"];

/// The maps of one check, in the order they are tried.
pub struct Suite {
    pub maps: Vec<Map>,
    /// The index of the map with the most states to search, if the suite is long enough to include
    /// it.
    pub heaviest: Option<usize>,
    /// Where each of the [`GROUPS`] ends in `maps`. All are 0 for maps that are not the usual ones.
    group_ends: [usize; 4],
}

impl Suite {
    /// The user's own maps if there are any, and otherwise the usual ones.
    pub fn of(plan: Plan) -> Self {
        match plan.own_maps {
            [] => maps(plan.problem_id, plan.cases, plan.seed),
            own => Self::ungrouped(own.to_vec()),
        }
    }

    pub fn ungrouped(maps: Vec<Map>) -> Self {
        Self { maps, heaviest: None, group_ends: [0; 4] }
    }

    /// The maps of each of the [`GROUPS`].
    pub fn groups(&self) -> [&[Map]; 4] {
        let mut start = 0;
        self.group_ends.map(|end| &self.maps[std::mem::replace(&mut start, end)..end])
    }
}

/// `cases` different maps, in this order: [`edges`], [`aimed`] ones, random ones, and those at the
/// judge's limits from the most work to the least. There are as many random ones as make up
/// `cases`. If that is too few for the others, the last are left out.
pub fn maps(problem_id: ProblemId, cases: usize, seed: u64) -> Suite {
    let (rng, seen) = (&mut Rng::new(seed), &mut HashSet::new());
    let mut maps = edges(problem_id, seen);
    let edges_end = maps.len();
    maps.extend(aimed(problem_id, seen, rng));
    let aimed_end = maps.len();
    let mut heaviest = None;
    if cases > maps.len() {
        let extremes = special::extremes(problem_id, rng);
        let mut extremes = for_problem(extremes, problem_id);
        extremes.sort_by_cached_key(|map| Reverse(work(map)));
        extremes.retain(|map| seen.insert(map.clone()));
        maps.extend(random_maps(problem_id, cases, seen, rng));
        heaviest = Some(maps.len());
        maps.extend(extremes);
    }
    maps.truncate(cases);
    let ends = [edges_end, aimed_end, heaviest.unwrap_or(aimed_end), maps.len()];
    Suite { group_ends: ends.map(|end| end.min(maps.len())), maps, heaviest }
}

/// Enough maps to name a cause by. None is at the judge's limits, where a program may fail for
/// other reasons.
pub fn evidence(problem_id: ProblemId, seed: u64) -> Suite {
    let (rng, seen) = (&mut Rng::new(seed), &mut HashSet::new());
    let mut maps = edges(problem_id, seen);
    maps.extend(aimed(problem_id, seen, rng));
    maps.extend(random_maps(problem_id, DEFAULT_CASES, seen, rng));
    Suite::ungrouped(maps)
}

/// The puzzle's edge cases. They are added to `seen`.
fn edges(problem_id: ProblemId, seen: &mut HashSet<Map>) -> Vec<Map> {
    let mut maps = for_problem(special::edge_cases(problem_id), problem_id);
    maps.retain(|map| seen.insert(map.clone()));
    maps
}

/// Small maps that expose each change of the rules, and each mistake. They are added to `seen`.
fn aimed(problem_id: ProblemId, seen: &mut HashSet<Map>, rng: &mut Rng) -> Vec<Map> {
    let mut maps = aimed::exposing_mutants(problem_id);
    maps.extend(aimed_at_mistakes(problem_id, rng));
    maps.retain(|map| seen.insert(map.clone()));
    maps
}

fn aimed_at_mistakes(problem_id: ProblemId, rng: &mut Rng) -> Vec<Map> {
    const AIMED_AT_EACH: usize = 4;
    let mut maps = Vec::new();
    for mistake in
        predictable_mistakes(problem_id.puzzle).filter(|&mistake| problem_id.can_show(mistake))
    {
        let small = SmallMaps::of(problem_id).sample(rng);
        maps.extend(small.filter(|map| exposes(map, mistake)).take(AIMED_AT_EACH));
    }
    maps
}

/// New random maps from small to large, as many as bring `seen` up to `cases`.
fn random_maps(
    problem_id: ProblemId,
    cases: usize,
    seen: &mut HashSet<Map>,
    rng: &mut Rng,
) -> Vec<Map> {
    /// A problem with narrow limits may have fewer maps than are wanted.
    const MOST_TRIES: usize = 200;
    let wanted = cases.saturating_sub(seen.len());
    let nth_map = |nth: usize| {
        // Most bugs show on small maps, so sizes grow slowly at first.
        let growth = nth * 100 / wanted;
        let largest = 6 + growth.pow(3) * 44 / 1_000_000;
        // The size keeps growing until a new map turns up, since the small ones may all be taken.
        let mut fresh = (largest..largest + MOST_TRIES)
            .filter_map(|largest| random_map(problem_id, largest.min(LARGEST_RANDOM), rng));
        fresh.find(|map| seen.insert(map.clone()))
    };
    (0..wanted).filter_map(nth_map).collect()
}

/// Further maps on which a suspected bug `shows`, to tell it from those that resemble it.
pub fn probes(problem_id: ProblemId, seed: u64, shows: impl Fn(&Map) -> bool) -> Vec<Map> {
    const PROBES: usize = 40;
    const TRIES: usize = 3_000;
    let rng = &mut Rng::new(!seed);
    let maps = (0..TRIES).filter_map(|_| random_map(problem_id, 9, rng));
    maps.filter(shows).take(PROBES).collect()
}

/// Those of `maps` that the chosen problem accepts, once they have its K if it has just one.
fn for_problem(maps: Vec<Map>, problem_id: ProblemId) -> Vec<Map> {
    let with_its_k = |map: Map| {
        let k = problem_id.problem().fixed_k().unwrap_or(map.k());
        map.with_k(k).ok()
    };
    let maps = maps.into_iter().filter_map(with_its_k);
    maps.filter(|map| problem_id.problem().accepts(map)).collect()
}

fn random_map(problem_id: ProblemId, largest: usize, rng: &mut Rng) -> Option<Map> {
    let (problem, maps) = (problem_id.problem(), problem_id.puzzle.maps());
    let (least, most) = (*problem.sides.start(), *problem.sides.end());
    let largest = largest.clamp(least, most);
    let long = rng.within((largest / 2).max(least)..=largest);
    let other = if problem.is_square() { long } else { rng.within(least..=largest) };
    let (rows, cols) = if rng.one_in(2) { (long, other) } else { (other, long) };
    let most_k = largest / if problem_id.rules().enters_walls() { 3 } else { 2 };
    let k = rng.within(*problem.k.start()..=most_k.clamp(*problem.k.start(), *problem.k.end()));
    let walls = maps.any_walls(rng);
    let map = maps.random(Dimensions::new(rows, cols, k), walls, rng).ok()?;
    // Left to chance, too many maps would have no way, and a program can get those right by luck.
    let map = if rng.one_in(2) { scatter_around_route(&map, walls, rng) } else { map };
    problem_id.problem().accepts(&map).then_some(map)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suite_is_as_many_different_legal_maps_as_were_asked_for() {
        for problem_id in ProblemId::numbers() {
            let counts: &[usize] =
                if problem_id.puzzle.must_be_named() { &[DEFAULT_CASES] } else { &[1, 70, 600] };
            for &cases in counts {
                let suite = maps(problem_id, cases, 3).maps;
                assert!(
                    suite.iter().all(|map| problem_id.problem().accepts(map)
                        && map.puzzle() == problem_id.puzzle)
                );
                assert_eq!(suite.iter().collect::<HashSet<_>>().len(), cases);
            }
        }
        let monkey = crate::puzzles::Puzzle::Monkey.into();
        assert_eq!(maps(monkey, 120, 3).maps, maps(monkey, 120, 3).maps);
    }

    #[test]
    fn every_seed_exposes_every_mistake() {
        for problem_id in ProblemId::numbers() {
            for seed in 0..5 {
                let suite = aimed_at_mistakes(problem_id, &mut Rng::new(seed));
                for mistake in
                    predictable_mistakes(problem_id.puzzle).filter(|&m| problem_id.can_show(m))
                {
                    assert!(suite.iter().any(|map| exposes(map, mistake)), "{mistake} {seed}");
                }
            }
        }
    }
}
