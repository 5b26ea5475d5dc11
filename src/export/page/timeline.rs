//! The moments of a search or a solution that a page has frames for.

use super::words;
use crate::support::i18n::Lang;
use crate::tui::controls::Tab;
use crate::tui::player::{Player, StepSize, Transition};

/// The most layers and moves of a solution that get a frame each. Of more, some are skipped.
const MOST_LAYERS: u64 = 90;
const MOST_MOVES: u64 = 700;
/// A search of more steps by state or by move than this goes by layer instead.
const MOST_SMALL_STEPS: usize = 400;
/// The milliseconds that a whole timeline should take to play, and the range for one step.
const PLAY_TIME: usize = 12_000;
const DELAYS: (usize, usize) = (30, 650);
/// A step is recorded just short of its end, where the scene still says what it has changed.
const ALMOST_DONE: f64 = 0.999;

/// The time of the search, or the moves made of the solution. At the search's end, the second
/// number is how many parents have been traced back.
pub type Stop = (u64, usize);

pub struct Timeline {
    pub stops: Vec<Stop>,
    /// The index of the stop that the player was at.
    pub at: usize,
    /// Whether some layers or moves have no stop.
    is_thinned: bool,
    step_size: StepSize,
}

impl Timeline {
    /// All of what `player` is showing, in steps of its size.
    pub fn new(player: &Player) -> Self {
        let (searches, tab) = (player.searches(), player.search_tab());
        let (end, moves, mut step_size) =
            (searches.end(), searches.longest_path(), tab.step_size());
        let spread = |all: u64, most: u64| {
            (0..=all.min(most)).map(move |nth| nth * all / all.clamp(1, most))
        };
        let mut times = vec![0];
        times.extend(searches.stops_after(0, step_size).take(MOST_SMALL_STEPS));
        let (mut now, mut is_thinned) = (tab.time(), false);
        if player.tab() == Tab::Solution {
            times = spread(moves as u64, MOST_MOVES).collect();
            (now, is_thinned) = (player.solution_tab().moves_begun() as u64, times.len() <= moves);
        } else if step_size == StepSize::Layer || times.len() > MOST_SMALL_STEPS {
            let layers = searches.steps(StepSize::Layer).max(1);
            times =
                spread(layers, MOST_LAYERS).map(|n| searches.time_of(StepSize::Layer, n)).collect();
            is_thinned = layers > MOST_LAYERS || step_size != StepSize::Layer;
            step_size = StepSize::Layer;
        }
        let here = (now, player.traced());
        let mut stops: Vec<Stop> =
            times.into_iter().map(|time| (time, moves)).chain([here]).collect();
        if player.traced() < moves {
            stops.extend(spread(moves as u64, MOST_LAYERS).map(|traced| (end, traced as usize)));
        }
        stops.sort_unstable();
        stops.dedup();
        Self { at: stops.partition_point(|&stop| stop < here), stops, is_thinned, step_size }
    }

    /// The milliseconds from one stop to the next. Whoever chose small steps wants to follow each.
    pub fn delay(&self) -> usize {
        let shared = (PLAY_TIME / self.stops.len()).clamp(DELAYS.0, DELAYS.1);
        if self.step_size == StepSize::Layer { shared } else { DELAYS.1 }
    }

    /// The HTML of a note that steps are skipped, if any are.
    pub fn note(&self, lang: Lang) -> String {
        if self.is_thinned { words::note(lang, words::THINNED) } else { String::new() }
    }

    /// Puts `player` at stop `nth`, as it arrives there from the one before.
    pub fn go_to(&self, nth: usize, player: &mut Player) {
        let ((time, traced), moves) = (self.stops[nth], player.searches().longest_path());
        if player.tab() == Tab::Solution {
            return player.walk(time as usize);
        }
        player.seek_with_step_size(time, self.step_size);
        if traced < moves {
            player.show_tracing((traced as f64 + 0.5) / moves as f64);
        } else if let Some(&(from, _)) = self.stops[..nth].last() {
            player.show_transition(Transition { from, progress: ALMOST_DONE });
        }
    }
}

/// Brings the step that `player` is animating, if there is one, to where it is recorded.
pub fn settle(player: &mut Player) {
    if let Some(transition) = player.search_tab().transition() {
        player.show_transition(Transition { progress: ALMOST_DONE, ..transition });
    }
}
