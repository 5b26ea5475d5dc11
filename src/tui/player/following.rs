//! A learner's own search beside the right one: where its faults are on the clock.

use super::parting::Cause;
use super::{Player, PlayerNotice, Searches, Side, StepSize};
use crate::follow::{Clue, FaultKind, Finding, Followed};
use crate::solver::map::State;
use crate::solver::search::{Entry, Trace};

/// A program's run, and the moment of each of its faults.
pub struct Following {
    pub run: Followed,
    pub faults: Vec<(Finding, Cause)>,
}

/// When `finding` happens in the learner's search, and when the right one does otherwise.
pub fn moment_of(finding: Finding, theirs: &Trace, right: &Trace) -> Cause {
    let Finding { fault, link, clue } = finding;
    let taken = |turn| theirs.turn(turn);
    let wanted = fault.state.state(right.map()).and_then(|state| right.reached(state));
    let times = match (fault.kind, clue, link) {
        (_, Clue::StopsShort | Clue::StopsBeforeGoal, _) | (_, _, None) => None,
        (_, Clue::Dives(_) | Clue::TooSoon(_), _) => {
            Some((taken(fault.turn).and_then(Entry::taken_at), wanted.and_then(Entry::taken_at)))
        }
        (kind, _, Some(link)) => taken(link.turn).map(|from| {
            let right_time = match kind {
                FaultKind::Skipped => wanted.map(Entry::queued_at),
                _ => right.reached(from.state()).and_then(|own| own.tried_at(link.mv)),
            };
            (from.tried_at(link.mv), right_time)
        }),
    };
    let (time, right_time) = times.unwrap_or_default();
    let time = time.unwrap_or(theirs.duration());
    Cause { time, right_time: right_time.unwrap_or(time) }
}

impl Player {
    /// Paused at the first fault of `run`, or at its start if it has none.
    pub fn following(run: Followed) -> Self {
        let mut player = Self::of(Searches::following(run));
        player.go_to_fault();
        player
    }

    /// The learner's run, while its search is the one beside the right one.
    pub fn followed(&self) -> Option<&Following> {
        self.searches.wrong.as_ref()?.following.as_deref()
    }

    /// The fault at which the search stands, if it is being watched move by move.
    pub fn fault_on_show(&self) -> Option<(Finding, Cause)> {
        let is_watched = self.watches_search() && self.step_size == StepSize::Move;
        let mut faults = self.followed().filter(|_| is_watched)?.faults.iter().copied();
        faults.find(|(_, cause)| cause.time == self.time)
    }

    /// The state of that fault, if it is on a board.
    pub fn faulty_state(&self) -> Option<State> {
        self.fault_on_show()?.0.fault.state.state(self.map())
    }

    /// Goes to the first fault, or from there to the next. A run with none that still went wrong
    /// did so at its end.
    pub(super) fn go_to_fault(&mut self) -> Option<PlayerNotice> {
        let Following { run, faults } = self.followed()?;
        let here = self.fault_on_show().map(|(_, cause)| cause.time);
        let mut times = faults.iter().map(|(_, cause)| cause.time);
        match times.clone().find(|&time| Some(time) != here).or(times.next()) {
            Some(time) => {
                self.show_move(time);
                self.sought_cause = true;
            }
            None if run.is_right() => return Some(PlayerNotice::NoFault),
            None => self.seek(self.searches.end()),
        }
        None
    }

    /// The sides that the inspector reads, the learner's first.
    pub fn inspected_sides(&self) -> impl Iterator<Item = &Side> {
        let theirs = self.searches.wrong.iter().filter(|side| side.following.is_some());
        theirs.chain([&self.searches.right])
    }
}
