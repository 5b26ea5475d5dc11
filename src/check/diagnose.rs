//! Naming a mistake, but only one that accounts for everything the program does.

use super::forecast::forecast;
use super::{CheckError, FailureKind, Stage, Trial, Trials, suite};
use crate::console;
use crate::i18n::Lang;
use crate::map::Map;
use crate::mistake::Mistake;
use crate::puzzles::{Choice, Puzzle};

/// On a map with more states than this, even a sound search may be too much for a slow language.
const HEAVY: usize = 100_000;

/// The mistakes that can make an answer to `puzzle` wrong in a way that can be foreseen. What a
/// stack answers depends wholly on the program's order of moves.
pub fn suspects(puzzle: Puzzle) -> impl Iterator<Item = Mistake> {
    puzzle.mistakes().filter(|mistake| !mistake.is_wasteful() && *mistake != Mistake::STACK)
}

/// The one mistake that explains every trial so far, a whole default run, and further maps aimed
/// at it. The whole run is needed because a second bug may show on any map of it.
pub fn diagnose(
    choice: Choice,
    seed: u64,
    trials: &mut Trials,
    lang: Lang,
) -> Result<Option<Mistake>, CheckError> {
    let mut left: Vec<Mistake> = suspects(choice.puzzle).collect();
    left.retain(|&mistake| trials.so_far().iter().all(|trial| explains(mistake, trial)));
    if left.is_empty() {
        return Ok(None);
    }
    let mut probes = suite::maps(choice, suite::DEFAULT_CASES, seed);
    probes.extend(left.iter().flat_map(|&mistake| suite::probes(choice, mistake, seed)));
    probes.sort_by_key(Map::states);

    let progress = console::progress(lang.stage(Stage::Diagnosing), probes.len());
    for (done, map) in probes.iter().enumerate() {
        progress.set_position(done as u64);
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
    trial.fault.is_some_and(FailureKind::is_about_cost) && trial.map.states() > HEAVY
}
