//! What is known of the way from a game's piece to the goal. No state is searched from twice.

use std::collections::HashSet;

use super::Side;
use crate::solver::map::{Move, State};
use crate::solver::search::{Path, Stopped, Trace};
use crate::tui::task::Task;

/// Past this many moves in all, the ways that were found first are forgotten.
const MOST_MOVES_KEPT: usize = 1_000_000;

/// A best move and how many are still needed, unless the piece is at the goal or cannot get there.
type Best = Option<(Move, usize)>;

#[derive(Default)]
pub struct Outlook {
    /// After how many moves the goal went out of reach.
    lost_after: Option<usize>,
    /// The numbers of moves after which it may have, in order.
    doubts: Vec<usize>,
    /// Shortest ways from states that were searched from, and the states that have none.
    ways: Vec<Path>,
    dead_ends: HashSet<State>,
    search: Option<(State, Task<Option<Path>>)>,
}

impl Outlook {
    pub fn new(has_way: bool) -> Self {
        Self { lost_after: (!has_way).then_some(0), ..Self::default() }
    }

    pub fn can_win(&self) -> bool {
        self.lost_after.is_none()
    }

    pub fn doubt(&mut self, moves: usize) {
        self.doubts.extend(self.can_win().then_some(moves));
    }

    pub fn go_back_to(&mut self, moves: usize) {
        self.lost_after.take_if(|lost| *lost > moves);
        self.doubts.retain(|&doubt| doubt <= moves);
    }

    pub fn task(&mut self) -> Option<&mut Task<Option<Path>>> {
        self.search.as_mut().map(|(_, task)| task)
    }

    pub fn progress(&self) -> Option<f64> {
        self.search.as_ref().map(|(_, task)| task.progress())
    }

    /// Settles the last of the `states` passed if a hint is wanted, and otherwise the last that is
    /// in doubt. `None` means that this needs a search, which is then under way.
    pub fn update(
        &mut self,
        states: &[State],
        right: &Side,
        wants_hint: bool,
    ) -> Option<Result<Best, Stopped>> {
        if let Err(why) = self.take_result() {
            self.doubts.clear();
            return Some(Err(why));
        }
        let asked = if wants_hint { Some(states.len() - 1) } else { self.doubts.last().copied() };
        let Some(moves) = asked.filter(|_| self.can_win()) else {
            self.search = None;
            return Some(Ok(None));
        };
        let from = states[moves];
        let rest = |way: &Path| {
            let made = way.states().iter().position(|&state| state == from)?;
            Some(way.moves().get(made).map(|&mv| (mv, way.moves().len() - made)))
        };
        let best = right.path.iter().chain(&self.ways).find_map(rest);
        if best.is_some() {
            self.doubts.clear();
        } else if self.dead_ends.contains(&from) {
            self.lost_after = self.doubts.pop().or(Some(moves));
        } else {
            if self.search.as_ref().is_none_or(|(searched, _)| *searched != from) {
                let map = right.trace.map().clone();
                let task = Task::new(map.states(), move |effort| {
                    Trace::resumed(&map, from, effort)?.way(effort)
                });
                self.search = Some((from, task));
            }
            return None;
        }
        self.search = None;
        Some(Ok(best.flatten()))
    }

    fn take_result(&mut self) -> Result<(), Stopped> {
        let Some((from, result)) =
            self.search.as_ref().and_then(|(from, task)| Some((*from, task.result()?)))
        else {
            return Ok(());
        };
        self.search = None;
        while self.ways.iter().map(|way| way.moves().len()).sum::<usize>() > MOST_MOVES_KEPT {
            self.ways.remove(0);
        }
        match result? {
            Some(way) => self.ways.push(way),
            None => _ = self.dead_ends.insert(from),
        }
        Ok(())
    }
}
