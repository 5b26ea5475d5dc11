//! The game's hints, and whether its goal can still be reached. Both need a search from the piece,
//! and results are kept so that no state is searched from twice.

use std::collections::HashSet;

use super::Side;
use crate::solver::map::{Map, Move, State};
use crate::solver::search::{Path, Stopped, Trace};
use crate::tui::task::Task;

/// Past this many moves in all, the paths that were found first are forgotten.
const MOST_MOVES_KEPT: usize = 1_000_000;

/// A best move and how many are still needed, unless the piece is at the goal or cannot get there.
type BestMove = Option<(Move, usize)>;

#[derive(Default)]
pub struct HintSearch {
    /// After how many moves the goal went out of reach.
    lost_after: Option<usize>,
    /// The moves, by number and in order, that cannot be reversed and so may have put the goal out
    /// of reach. A search has yet to tell.
    risky_moves: Vec<usize>,
    /// The shortest paths to the goal from states that were searched from.
    paths: Vec<Path>,
    /// The states that were searched from, and have no path to the goal.
    dead_ends: HashSet<State>,
    /// The search that is under way, and the state that it is from.
    search: Option<(State, Task<Option<Path>>)>,
}

impl HintSearch {
    pub fn new(has_path: bool) -> Self {
        Self { lost_after: (!has_path).then_some(0), ..Self::default() }
    }

    pub fn can_win(&self) -> bool {
        self.lost_after.is_none()
    }

    /// Takes note that the move with this number cannot be reversed.
    pub fn note_risky_move(&mut self, moves: usize) {
        self.risky_moves.extend(self.can_win().then_some(moves));
    }

    /// Forgets what is known of any move after the first `moves`, which have been undone.
    pub fn go_back_to(&mut self, moves: usize) {
        self.lost_after.take_if(|lost| *lost > moves);
        self.risky_moves.retain(|&risky| risky <= moves);
    }

    pub fn task(&mut self) -> Option<&mut Task<Option<Path>>> {
        self.search.as_mut().map(|(_, task)| task)
    }

    pub fn progress(&self) -> Option<f64> {
        self.search.as_ref().map(|(_, task)| task.progress())
    }

    /// Finds a best move from the last of `states` if a hint is wanted, and otherwise checks the
    /// latest risky move. `None` means that this needs a search, which is then under way.
    pub fn update(
        &mut self,
        map: &Map,
        states: &[State],
        correct: &Side,
        wants_hint: bool,
    ) -> Option<Result<BestMove, Stopped>> {
        if let Err(why) = self.take_result() {
            self.risky_moves.clear();
            return Some(Err(why));
        }
        let asked =
            if wants_hint { Some(states.len() - 1) } else { self.risky_moves.last().copied() };
        let Some(moves) = asked.filter(|_| self.can_win()) else {
            self.search = None;
            return Some(Ok(None));
        };
        let from = states[moves];
        let rest = |path: &Path| {
            let made = path.states().iter().position(|&state| state == from)?;
            Some(path.moves().get(made).map(|&mv| (mv, path.moves().len() - made)))
        };
        let best = correct.path.iter().chain(&self.paths).find_map(rest);
        if best.is_some() {
            self.risky_moves.clear();
        } else if self.dead_ends.contains(&from) {
            self.lost_after = self.risky_moves.pop().or(Some(moves));
        } else {
            if self.search.as_ref().is_none_or(|(searched, _)| *searched != from) {
                let map = map.starting_at(from);
                let task = Task::new(map.states(), move |effort| {
                    Trace::fastest(&map, effort)?.try_path(effort)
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
        while self.paths.iter().map(|path| path.moves().len()).sum::<usize>() > MOST_MOVES_KEPT {
            self.paths.remove(0);
        }
        match result? {
            Some(path) => self.paths.push(path),
            None => _ = self.dead_ends.insert(from),
        }
        Ok(())
    }
}
