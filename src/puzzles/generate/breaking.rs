//! Maps on which a mistake shows.

use super::{GenerateError, affordable_searches};
use crate::puzzles::ProblemId;
use crate::puzzles::parts::Dimensions;
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::solver::search::Trace;
use crate::support::rng::Rng;

/// The longest side of a map that counts as small.
const LARGEST_SIDE: usize = 12;

/// What the caller has fixed about small maps. The rest is left to chance.
#[derive(Clone, Copy, Debug)]
pub struct SmallMaps {
    pub problem_id: ProblemId,
    pub k: Option<usize>,
    pub walls: Option<f64>,
}

impl SmallMaps {
    pub fn of(problem_id: ProblemId) -> Self {
        Self { problem_id, k: problem_id.problem().fixed_k(), walls: None }
    }

    /// Some thousands of random maps that the judge accepts, roughly smallest first.
    pub fn sample(self, rng: &mut Rng) -> impl Iterator<Item = Map> {
        const TRIES_PER_SIDE: usize = 1_500;
        let maps = self.problem_id.puzzle.maps();
        let smallest = 3.max(*self.problem_id.problem().sides.start());
        let sides = (smallest..=LARGEST_SIDE.max(smallest)).flat_map(|side| [side; TRIES_PER_SIDE]);
        sides.filter_map(move |side| {
            let (size, walls) = maps.small(side, self.k, rng);
            let map = maps.random(size, self.walls.unwrap_or(walls), rng).ok()?;
            self.problem_id.problem().accepts(&map).then_some(map)
        })
    }

    /// One of the [`sample`](Self::sample) on which `mistake` shows.
    pub fn breaking(self, mistake: Mistake, rng: &mut Rng) -> Option<Map> {
        self.sample(rng).find(|map| shows(mistake, map))
    }

    /// The same, but of `rows` and `cols`, which need not be small.
    pub fn breaking_at(
        self,
        (rows, cols): (usize, usize),
        mistake: Mistake,
        rng: &mut Rng,
    ) -> Result<Option<Map>, GenerateError> {
        const MOST_TRIES: usize = 20_000;
        let (maps, side) = (self.problem_id.puzzle.maps(), rows.max(cols).clamp(3, LARGEST_SIDE));
        let mut draw = || {
            let (small, walls) = maps.small(side, self.k, rng);
            maps.random(Dimensions::new(rows, cols, small.k), self.walls.unwrap_or(walls), rng)
        };
        for _ in 0..affordable_searches(&draw()?).clamp(1, MOST_TRIES) {
            let map = draw()?;
            if shows(mistake, &map) {
                return Ok(Some(map));
            }
        }
        Ok(None)
    }
}

/// Whether `map` has a way, and `mistake` gives another answer on it or, if it only wastes work,
/// queues at least half as many entries again.
fn shows(mistake: Mistake, map: &Map) -> bool {
    let correct = Trace::new(map);
    correct.goal().is_some()
        && mistake.search(map).is_some_and(|wrong| {
            if mistake.is_wasteful() {
                !wrong.gave_up() && 2 * wrong.entries().len() >= 3 * correct.entries().len()
            } else {
                wrong.answer() != correct.answer()
            }
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_mistake_has_small_legal_maps_that_break_it() {
        for problem_id in ProblemId::numbers() {
            let mistakes =
                problem_id.puzzle.mistakes().filter(|&mistake| problem_id.can_show(mistake));
            for (mistake, seed) in mistakes.flat_map(|m| [(m, 0), (m, 1), (m, 2)]) {
                let map = SmallMaps::of(problem_id).breaking(mistake, &mut Rng::new(seed)).unwrap();
                let (correct, wrong) = (Trace::new(&map), mistake.search(&map).unwrap());
                assert!(problem_id.problem().accepts(&map) && map.grid().area() <= 144);
                assert_eq!(wrong.answer() == correct.answer(), mistake.is_wasteful(), "{mistake}");
                if mistake.is_wasteful() {
                    assert!(2 * wrong.entries().len() >= 3 * correct.entries().len(), "{mistake}");
                }
            }
        }
    }
}
