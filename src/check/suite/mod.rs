//! The maps that a program is tried on. The judge would accept every one.

mod edges;
mod extremes;

use std::collections::HashSet;

use logjump::internal::Mistake;
use logjump::{Map, Puzzle};

use super::diagnose::suspects;
use super::forecast::exposes;
use crate::generate::{Board, Dice, SmallMaps, scatter_around_route};

pub const DEFAULT_CASES: usize = 200;

/// `cases` different maps: the edges, maps aimed at each mistake, random ones from small to
/// large, and the extremes. The random ones make up the number; too small a number cuts the end.
pub fn maps(puzzle: Puzzle, cases: usize, seed: u64) -> Vec<Map> {
    const AIMED_AT_EACH: usize = 4;
    let dice = &mut Dice::new(seed);
    let mut maps = edges::maps(puzzle);
    for mistake in suspects(puzzle) {
        let small = SmallMaps::of(puzzle).sample(dice);
        maps.extend(small.filter(|map| exposes(map, mistake)).take(AIMED_AT_EACH));
    }
    let mut extremes = extremes::maps(puzzle, dice);
    let mut seen = HashSet::new();
    maps.retain(|map| seen.insert(map.clone()));
    extremes.retain(|map| seen.insert(map.clone()));

    let wanted = cases.saturating_sub(seen.len());
    for nth in 0..wanted {
        // Most bugs show on small maps, so sizes grow slowly at first.
        let growth = nth * 100 / wanted;
        let largest = 6 + growth.pow(3) * 44 / 1_000_000;
        // Growing further makes sure of an end, however many small maps were taken already.
        let mut fresh = (largest..).filter_map(|largest| random(puzzle, largest.min(50), dice));
        maps.extend(fresh.find(|map| seen.insert(map.clone())));
    }
    maps.extend(extremes);
    maps.truncate(cases);
    maps
}

/// Further maps on which `mistake` is sure to show, to tell it from bugs that resemble it.
pub fn probes(puzzle: Puzzle, mistake: Mistake, seed: u64) -> Vec<Map> {
    const PROBES: usize = 40;
    const TRIES: usize = 3_000;
    let dice = &mut Dice::new(!seed);
    let maps = (0..TRIES).filter_map(|_| random(puzzle, 9, dice));
    maps.filter(|map| exposes(map, mistake)).take(PROBES).collect()
}

fn random(puzzle: Puzzle, largest: usize, dice: &mut Dice) -> Option<Map> {
    let (board, walls) = if puzzle == Puzzle::Log {
        (Board::log(dice.within(largest.div_ceil(2).max(4)..=largest)), dice.percent(0..=25))
    } else {
        let (rows, cols) = (dice.within(1..=largest), dice.within(largest / 2..=largest));
        let (rows, cols) = if dice.one_in(2) { (rows, cols) } else { (cols, rows) };
        (Board::monkey(rows, cols, dice.within(0..=largest / 2)), dice.percent(0..=60))
    };
    let map = board.random(walls, dice).ok()?;
    // Left to chance, too many maps would have no way, and a program can get those right by luck.
    Some(if dice.one_in(2) { scatter_around_route(&map, walls, dice) } else { map })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_suite_is_as_many_different_legal_maps_as_were_asked_for() {
        for puzzle in [Puzzle::Log, Puzzle::Monkey] {
            for cases in [1, 70, DEFAULT_CASES, 2_000] {
                let suite = maps(puzzle, cases, 3);
                assert!(suite.iter().all(|map| map.fits_judge() && map.puzzle() == puzzle));
                assert_eq!(suite.iter().collect::<HashSet<_>>().len(), cases);
                assert_eq!(suite, maps(puzzle, cases, 3));
            }
        }
    }

    #[test]
    fn every_seed_exposes_every_mistake() {
        for puzzle in [Puzzle::Log, Puzzle::Monkey] {
            for seed in 0..5 {
                let suite = maps(puzzle, DEFAULT_CASES, seed);
                for mistake in suspects(puzzle) {
                    assert!(suite.iter().any(|map| exposes(map, mistake)), "{mistake} {seed}");
                }
            }
        }
    }
}
