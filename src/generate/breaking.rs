//! Small maps on which a mistake shows.

use logjump::internal::Mistake;
use logjump::{Map, Puzzle, Trace};

use super::{Board, Dice};

/// The longest side of a map that counts as small.
const LARGEST_SIDE: usize = 12;

/// What the caller has fixed about small maps. The rest is left to chance.
#[derive(Clone, Copy, Debug)]
pub struct SmallMaps {
    pub puzzle: Puzzle,
    pub jumps: Option<usize>,
    pub walls: Option<f64>,
}

impl SmallMaps {
    pub fn of(puzzle: Puzzle) -> Self {
        Self { puzzle, jumps: None, walls: None }
    }

    /// Some thousands of random maps of sizes that the judge accepts, roughly smallest first.
    pub fn sample(self, dice: &mut Dice) -> impl Iterator<Item = Map> {
        const TRIES_A_SIDE: usize = 1_500;
        let smallest = if self.puzzle == Puzzle::Log { 4 } else { 3 };
        let sides = (smallest..=LARGEST_SIDE).flat_map(|side| [side; TRIES_A_SIDE]);
        sides.filter_map(move |side| {
            let (board, walls) = if self.puzzle == Puzzle::Log {
                (Board::log(side), dice.percent(0..=25))
            } else {
                let (rows, cols) = (dice.within(1..=side), dice.within(1..=side));
                let jumps = self.jumps.unwrap_or_else(|| dice.within(1..=side / 2));
                (Board::monkey(rows, cols, jumps), dice.percent(0..=50))
            };
            board.random(self.walls.unwrap_or(walls), dice).ok()
        })
    }

    /// A solvable map on which `mistake` gives another answer or, if it only wastes work, queues
    /// at least half as many entries again.
    pub fn breaking(self, mistake: Mistake, dice: &mut Dice) -> Option<Map> {
        self.sample(dice).find(|map| {
            let right = Trace::new(map);
            right.goal().is_some()
                && Trace::mistaken(map, mistake).is_some_and(|wrong| {
                    if mistake.is_wasteful() {
                        !wrong.gave_up() && 2 * wrong.entries().len() >= 3 * right.entries().len()
                    } else {
                        wrong.answer() != right.answer()
                    }
                })
        })
    }
}
