//! Naming a mistake, but only one that accounts for everything the program does.

use logjump::Puzzle;
use logjump::internal::Mistake;

use super::forecast::forecast;
use super::{Fault, Stage, Trial, Trials, Trouble, suite};
use crate::progress::Progress;
use crate::text::Lang;

/// On a map with more states than this, even a sound search may be too much for a slow language.
const HEAVY: usize = 100_000;

/// The mistakes that can make an answer to `puzzle` wrong.
pub fn suspects(puzzle: Puzzle) -> impl Iterator<Item = Mistake> {
    Mistake::ALL.into_iter().filter(move |m| m.belongs_to(puzzle) && !m.is_wasteful())
}

/// The one mistake that explains every trial so far, a whole default run, and further maps aimed
/// at it. The whole run is needed because a second bug may show on any map of it.
pub fn diagnose(
    puzzle: Puzzle,
    seed: u64,
    trials: &mut Trials,
    lang: Lang,
) -> Result<Option<Mistake>, Trouble> {
    let mut left: Vec<Mistake> = suspects(puzzle).collect();
    left.retain(|&mistake| trials.so_far().iter().all(|trial| explains(mistake, trial)));
    if left.is_empty() {
        return Ok(None);
    }
    let mut probes = suite::maps(puzzle, suite::DEFAULT_CASES, seed);
    probes.extend(left.iter().flat_map(|&mistake| suite::probes(puzzle, mistake, seed)));
    probes.sort_by_key(logjump::Map::states);

    let mut progress = Progress::new(lang.stage(Stage::Diagnosing), probes.len());
    for (done, map) in probes.iter().enumerate() {
        progress.set(done);
        let trial = trials.run(map)?;
        left.retain(|&mistake| explains(mistake, &trial));
        if left.is_empty() || is_too_heavy(&trial) {
            break;
        }
    }
    Ok(if let [mistake] = left[..] { Some(mistake) } else { None })
}

/// Whether a program whose only fault is `mistake` could have done this.
pub fn explains(mistake: Mistake, trial: &Trial) -> bool {
    let Some(answer) = trial.answer() else { return is_too_heavy(trial) };
    let no_way = trial.map.puzzle().no_way_answer();
    match forecast(&trial.map, mistake) {
        Some(foreseen) => answer == foreseen,
        // Marks that hide states can lose a way or lengthen it, but never invent one.
        None => answer == no_way || (trial.expected != no_way && answer >= trial.expected),
    }
}

fn is_too_heavy(trial: &Trial) -> bool {
    trial.fault.is_some_and(Fault::is_about_cost) && trial.map.states() > HEAVY
}
