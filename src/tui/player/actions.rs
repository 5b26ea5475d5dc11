//! Which keys the player answers to, and which tab each action goes to.

use super::play_keys::{PlayKey, all_keyed_moves};
use super::{Mode, Overlay, Player, PlayerNotice};
use crate::solver::map::MoveKind;
use crate::tui::controls::keys::Context;
use crate::tui::controls::{Action, Direction, Pointer, Regions, Tab};

impl Player {
    /// The groups of keys that are live, with those that take precedence first.
    pub fn contexts(&self) -> Vec<Context> {
        let (map, searches, is_search) = (self.map(), self.searches(), self.tab == Tab::Search);
        let (mode, is_play) = (self.search_tab.mode(), self.tab == Tab::Play);
        let is_watching = self.tab == Tab::Solution || self.watches_search();
        let is_predicting = is_search && matches!(mode, Mode::Predict(_));
        let mut by_digit = if is_play { all_keyed_moves(map) } else { Vec::new() };
        let has_space = by_digit.iter().any(|&(_, key)| key == Some(PlayKey::Space));
        by_digit.retain(|(_, key)| matches!(key, Some(PlayKey::Digit(_))));
        let contexts = [
            (Context::Watch, is_watching),
            (Context::Search, is_watching && is_search),
            (Context::Inspect, is_search && matches!(mode, Mode::Inspect)),
            (Context::Predict, is_predicting),
            (Context::Play, is_play),
            (Context::Turning, has_space && map.has_moves(MoveKind::Turn)),
            (Context::Waiting, has_space && !map.has_moves(MoveKind::Turn)),
            (Context::Jumping, !by_digit.is_empty() && by_digit.iter().all(|(mv, _)| mv.is_jump())),
            (Context::Striding, by_digit.iter().any(|(mv, _)| !mv.is_jump())),
            (Context::Studying, is_watching && self.followed().is_none()),
            (Context::Comparing, is_watching && searches.other.is_some()),
            (Context::Views, is_search && !is_predicting),
            (Context::Planes, is_search && searches.planes() > 1 && !self.shows_tree()),
            (Context::Before(Direction::Forward.cycled(&Tab::ALL, self.tab)), true),
            (Context::Player, true),
        ];
        contexts.into_iter().filter_map(|(context, is_live)| is_live.then_some(context)).collect()
    }

    /// Carries out `action`, and returns anything that the user should be told about it.
    pub fn act(&mut self, action: Action, regions: &Regions) -> Option<PlayerNotice> {
        // A teacher may step, play and change the language of the code without leaving the slide's
        // picture, unless that points at one moment of the search.
        let moves_time = matches!(action, Action::Step(_) | Action::PlayPause | Action::Replay);
        if !(action.changes_only_code() || moves_time && *self.overlay() == Overlay::default()) {
            self.stop_presenting();
        }
        self.search_tab.finish_transition();
        if self.camera.act(action, regions) {
            return None;
        }
        match action {
            Action::Tab(direction) => self.open_tab(direction.cycled(&Tab::ALL, self.tab)),
            Action::ShowTab(tab) => self.open_tab(tab),
            Action::Plane(direction) => self.search_tab.page_planes(direction, regions),
            Action::Merge => self.search_tab.toggle_merged(),
            Action::Tree => self.search_tab.toggle_tree(),
            Action::InspectState(state) if self.search_tab.prediction().is_none() => {
                self.inspect(state)
            }
            Action::Panel(panel) => self.panels.toggle(panel, &regions.panels),
            Action::NextNotation => self.panels.next_notation(&regions.panels),
            Action::ShowCode(notation) => self.panels.show_code(notation, &regions.panels),
            Action::BoardOnly => self.panels.hidden = !self.panels.hidden,
            _ if self.tab == Tab::Play => {
                self.game.act(action, &self.search_tab.searches().correct)
            }
            Action::Seek(fraction) => self.seek_fraction(fraction),
            _ if self.search_tab.is_watching() => return self.act_while_watching(action),
            _ => {
                // The camera follows the cursor, but a board must not slide away under the mouse.
                self.camera.follows = !matches!(action, Action::Point(_));
                return self.search_tab.act_with_cursor(action);
            }
        }
        None
    }

    /// Shows `tab`. A solution that has not been watched yet starts by itself.
    fn open_tab(&mut self, tab: Tab) {
        self.show_tab(tab);
        if tab == Tab::Solution && self.solution_tab.position() == 0.0 {
            self.play();
        }
    }

    /// Stops the search for a hint, or else leaves the game or the cursor. Says whether it did
    /// any of these, since otherwise Esc leaves the player.
    pub fn back(&mut self) -> bool {
        if self.game.cancel_hint() {
            return true;
        }
        let is_inside = self.tab == Tab::Play || !self.search_tab.is_watching();
        if is_inside {
            self.show_tab(Tab::Search);
        }
        is_inside
    }

    /// The actions of the Search tab with no cursor, and of the Solution tab.
    fn act_while_watching(&mut self, action: Action) -> Option<PlayerNotice> {
        match action {
            Action::PlayPause if self.is_playing() => self.playback.stop(),
            Action::PlayPause => self.play(),
            Action::Step(direction) => self.step(direction),
            Action::Finer(direction) => self.search_tab.change_step_size(direction),
            Action::First => self.seek_fraction(0.0),
            Action::Last => self.seek_fraction(1.0),
            Action::Replay => self.replay(),
            Action::Speed(direction) => self.change_speed(direction),
            Action::Inspect => {
                let side = self.searches().inspected_sides().next()?;
                let current = self.search_tab.focus(side).state();
                self.inspect(self.faulty_state().unwrap_or(current));
            }
            Action::Point(Pointer { cell, plane, dragged: false, .. })
                if self.tab == Tab::Search =>
            {
                // A merged board has no plane, so a click means the first state on that cell.
                let first = self.searches().correct.trace.first_on(cell);
                let plane = plane.or(first.map(|entry| entry.state().plane));
                self.inspect(cell.in_plane(plane.unwrap_or(self.search_tab.cursor().plane)));
                self.camera.follows = false;
            }
            Action::Pick(moves) if self.tab == Tab::Solution => self.walk(moves),
            Action::Predict => return self.predict(),
            Action::Difference if self.followed().is_some() => return self.go_to_fault(),
            Action::Difference => {
                let is_found = self.go_to_cause() || self.go_to_difference();
                return (!is_found).then_some(PlayerNotice::NoDifference);
            }
            _ => {}
        }
        None
    }

    fn step(&mut self, direction: Direction) {
        let was_playing = self.is_playing();
        self.playback.stop();
        if self.tab == Tab::Solution {
            // While it plays, the move that is under way is the step forward.
            if was_playing && direction == Direction::Forward {
                self.walk(self.solution_tab.position() as usize);
            }
            self.solution_tab.step(direction, self.search_tab.searches().longest_path());
        } else {
            self.search_tab.step(direction);
        }
    }

    /// Pauses at this `fraction` of the timeline.
    pub(super) fn seek_fraction(&mut self, fraction: f64) {
        if self.tab == Tab::Solution {
            self.walk((fraction * self.searches().longest_path() as f64).round() as usize);
        } else {
            let (searches, step_size) = (self.searches(), self.search_tab.step_size());
            let steps = (fraction * searches.steps(step_size).max(1) as f64).round();
            self.seek(searches.time_of(step_size, steps as u64));
        }
    }
}
