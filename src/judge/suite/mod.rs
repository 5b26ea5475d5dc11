//! The maps that a program is tried on. The judge would accept every one.

mod aimed;
mod special;

use std::cmp::Reverse;

use indexmap::IndexSet;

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
    /// Enough maps to name a cause by, if `maps` are not. None is at the judge's limits, where a
    /// program may fail for other reasons.
    pub evidence: Vec<Map>,
}

impl Suite {
    /// The user's own maps if there are any, and otherwise the usual ones.
    pub fn of(plan: Plan) -> Self {
        match plan.own_maps {
            [] => maps(plan.problem_id, plan.cases, plan.seed),
            own => {
                let usual = maps(plan.problem_id, 0, plan.seed);
                Self { maps: own.to_vec(), ..usual }
            }
        }
    }

    /// The maps of each of the [`GROUPS`].
    pub fn groups(&self) -> [&[Map]; 4] {
        let mut start = 0;
        self.group_ends.map(|end| &self.maps[std::mem::replace(&mut start, end)..end])
    }
}

/// `cases` different maps, in this order: edge cases, those aimed at each change of the rules and
/// each mistake, random ones, and those at the judge's limits from the most work to the least. There
/// are as many random ones as make up `cases`. If that is too few for the others, the last are left
/// out.
pub fn maps(problem_id: ProblemId, cases: usize, seed: u64) -> Suite {
    let rng = &mut Rng::new(seed);
    let mut maps =
        IndexSet::<Map>::from_iter(for_problem(special::edge_cases(problem_id), problem_id));
    let edges_end = maps.len();
    maps.extend(aimed::exposing_mutants(problem_id));
    maps.extend(aimed_at_mistakes(problem_id, rng));
    let aimed_end = maps.len();

    let mut evidence = IndexSet::new();
    if cases < DEFAULT_CASES {
        evidence = maps.clone();
        add_random_maps(problem_id, DEFAULT_CASES, &mut evidence, &mut rng.clone());
    }
    let mut heaviest = None;
    if cases > maps.len() {
        let mut extremes = for_problem(special::extremes(problem_id, rng), problem_id);
        extremes.sort_by_cached_key(|map| Reverse(work(map)));
        maps.extend(extremes);
        let extremes = maps.len() - aimed_end;
        add_random_maps(problem_id, cases, &mut maps, rng);
        heaviest = Some(maps.len() - extremes);
    }
    let mut maps = Vec::from_iter(maps);
    let random_end = heaviest.unwrap_or(aimed_end);
    // The extremes were added first, so that they count towards `cases`, and are tried last.
    maps[aimed_end..].rotate_right(random_end - aimed_end);
    maps.truncate(cases);
    let group_ends = [edges_end, aimed_end, random_end, maps.len()].map(|end| end.min(maps.len()));
    Suite { maps, heaviest, group_ends, evidence: Vec::from_iter(evidence) }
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

/// Adds new random maps from small to large, until there are `cases` of `maps`.
fn add_random_maps(problem_id: ProblemId, cases: usize, maps: &mut IndexSet<Map>, rng: &mut Rng) {
    /// A problem with narrow limits may have fewer maps than are wanted.
    const MOST_TRIES: usize = 200;
    let wanted = cases.saturating_sub(maps.len());
    for nth in 0..wanted {
        // Most bugs show on small maps, so sizes grow slowly at first.
        let growth = nth * 100 / wanted;
        let largest = 6 + growth.pow(3) * 44 / 1_000_000;
        // The size keeps growing until a new map turns up, since the small ones may all be taken.
        let mut tries = (largest..largest + MOST_TRIES)
            .filter_map(|largest| random_map(problem_id, largest.min(LARGEST_RANDOM), rng));
        maps.extend(tries.find(|map| !maps.contains(map)));
    }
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
    let most_k = maps.most_useful_k(largest);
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

    fn assert_legal_and_different(problem_id: ProblemId, maps: &[Map], count: usize) {
        let is_legal =
            |map: &Map| problem_id.problem().accepts(map) && map.puzzle() == problem_id.puzzle;
        assert!(maps.iter().all(is_legal), "{problem_id}");
        assert_eq!(IndexSet::<&Map>::from_iter(maps).len(), count, "{problem_id}");
    }

    #[test]
    fn a_suite_is_as_many_different_legal_maps_as_were_asked_for() {
        for problem_id in ProblemId::numbers().filter(|id| !id.puzzle.must_be_named()) {
            for cases in [1, 70, 600] {
                assert_legal_and_different(problem_id, &maps(problem_id, cases, 3).maps, cases);
            }
        }
    }

    /// The tests of the commands ask for these many maps, to be spared those at the limits.
    #[test]
    fn the_small_maps_of_a_seed_are_always_the_same_and_as_many_as_listed() {
        let listed = include_str!("../../../tests/cli/support/aimed_maps.txt");
        let counted = ProblemId::numbers().map(|problem_id| {
            let suite = maps(problem_id, DEFAULT_CASES, 1);
            assert_legal_and_different(problem_id, &suite.maps, DEFAULT_CASES);
            let count = suite.group_ends[1];
            assert_eq!(maps(problem_id, count, 1).maps, suite.maps[..count]);
            format!("{} {problem_id} {count}\n", problem_id.puzzle)
        });
        assert_eq!(String::from_iter(counted), listed.replace('\r', ""));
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
