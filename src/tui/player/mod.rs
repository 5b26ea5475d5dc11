//! The player: three tabs on one map, which show its search, its solution and a game on it.
//!
//! Each tab keeps its own state. [`Player`] holds what they share, and hands each key to one of
//! them. A player always has its searches: while they are being made there is only a [`Pending`].

mod actions;
pub mod code;
mod divergence;
mod following;
mod game;
mod hints;
mod overlay;
mod panels;
mod pending;
mod play_keys;
mod playing;
mod predict;
mod search_tab;
mod searches;
mod solution_tab;
mod stops;
pub mod words;

use self::divergence::Divergence;
use self::following::Following;
use self::playing::Playback;
use self::solution_tab::SolutionTab;
use crate::follow::{Finding, Followed};
use crate::solver::map::{Map, State};
use crate::solver::variant::Variant;
use crate::tui::controls::{Camera, Tab};
use crate::tui::task::Work;

pub use game::{Game, Remark};
pub use overlay::Overlay;
pub use panels::Panels;
pub use pending::{Finished, Pending};
pub use play_keys::{PlayKey, keyed_moves};
pub use predict::{Judgement, MOST_TO_MARK, Prediction, Reason, Score};
pub use search_tab::{Mode, SearchTab, Transition, ViewOptions};
pub use searches::{Searches, Side, StepSize};
pub use words::PlayerNotice;

pub struct Player {
    tab: Tab,
    search_tab: SearchTab,
    solution_tab: SolutionTab,
    /// The Play tab.
    game: Game,
    playback: Playback,
    camera: Camera,
    panels: Panels,
    overlay: Overlay,
    /// A slide has set the player up, and the user has not yet taken the controls.
    is_presenting: bool,
    /// The search that the user chose to compare with. It is remembered even where it cannot run.
    chosen_variant: Option<Variant>,
    /// Searches that are no longer shown, and that another thread has yet to free.
    discarded: Vec<Side>,
}

/// Making a player, and reading its state.
impl Player {
    /// A player that is paused at the start of the search, and steps by layer.
    pub fn new(searches: Searches) -> Self {
        Self {
            tab: Tab::Search,
            solution_tab: SolutionTab::default(),
            game: Game::new(&searches.correct),
            playback: Playback::default(),
            camera: Camera::default(),
            panels: Panels::default(),
            overlay: Overlay::default(),
            is_presenting: false,
            chosen_variant: searches.variant(),
            discarded: Vec::new(),
            search_tab: SearchTab::new(searches),
        }
    }

    /// A player that is paused at the first fault of `run`, or at its start if it has none.
    pub fn following(run: Followed) -> Self {
        let mut player = Self::new(Searches::following(run));
        player.go_to_fault();
        player
    }

    pub fn map(&self) -> &Map {
        self.searches().map()
    }

    pub fn searches(&self) -> &Searches {
        self.search_tab.searches()
    }

    pub fn into_searches(self) -> Searches {
        self.search_tab.into_searches()
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    pub fn search_tab(&self) -> &SearchTab {
        &self.search_tab
    }

    pub fn solution_tab(&self) -> &SolutionTab {
        &self.solution_tab
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn panels(&self) -> &Panels {
        &self.panels
    }

    pub fn overlay(&self) -> &Overlay {
        &self.overlay
    }

    pub fn is_presenting(&self) -> bool {
        self.is_presenting
    }

    /// Whether the Search tab is showing, with no cursor on it.
    pub fn watches_search(&self) -> bool {
        self.tab == Tab::Search && self.search_tab.is_watching()
    }

    pub fn shows_tree(&self) -> bool {
        self.tab == Tab::Search && self.search_tab.is_tree()
    }

    /// The searches that the tab shows. A game has only the correct one.
    pub fn shown_sides(&self) -> impl Iterator<Item = &Side> {
        self.searches().sides().take(if self.tab == Tab::Play { 1 } else { 2 })
    }

    /// The run of the learner's program, if its search is the one beside the correct one.
    pub fn followed(&self) -> Option<&Following> {
        self.searches().followed()
    }

    /// The learner's fault that is on the screen, which only the Search tab can show.
    pub fn fault_on_show(&self) -> Option<(Finding, Divergence)> {
        self.search_tab.current_fault().filter(|_| self.tab == Tab::Search)
    }

    /// The state at which that fault happens, unless it is off the board.
    pub fn faulty_state(&self) -> Option<State> {
        self.fault_on_show()?.0.fault.state.state(self.map())
    }
}

/// Choosing what is shown.
impl Player {
    /// Pauses, and shows `tab` with no cursor.
    pub fn show_tab(&mut self, tab: Tab) {
        self.playback.stop();
        self.search_tab.put_cursor_away();
        self.solution_tab.finish_move();
        self.tab = tab;
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        &mut self.camera
    }

    pub fn set_panels(&mut self, panels: Panels) {
        self.panels = panels;
    }

    pub fn set_view_options(&mut self, options: ViewOptions) {
        self.search_tab.set_options(options);
    }

    /// Starts to present a slide, which adds `overlay` to the boards.
    pub fn present(&mut self, overlay: Overlay) {
        self.overlay = overlay;
        self.is_presenting = true;
    }

    /// Gives the user the controls and the player's own captions. The slide's overlay stays.
    pub fn stop_presenting(&mut self) {
        self.is_presenting = false;
    }

    /// Chooses the search to run beside the plain one, or none, and goes back to the start if
    /// that is a change. A [`Pending`] that is [`like`](Pending::like) the player makes its search.
    pub fn choose_variant(&mut self, variant: Option<Variant>) {
        self.chosen_variant = variant;
        if variant == self.searches().variant() {
            return;
        }
        self.discarded.extend(self.search_tab.end_comparison());
        self.solution_tab = SolutionTab::default();
        self.panels = Panels { notation: self.panels.notation, ..Panels::default() };
        self.show_tab(Tab::Search);
    }

    /// The work of freeing the searches that are no longer shown.
    pub fn free_discarded(&mut self) -> Option<Work> {
        let discarded = std::mem::take(&mut self.discarded);
        (!discarded.is_empty()).then(|| Work::freeing(discarded))
    }

    /// Polls for the result of the game's search, and returns the next one if it needs another.
    pub fn poll_hints(&mut self) -> Option<Work> {
        self.game.update_hint(&self.search_tab.searches().correct);
        self.game.start_work()
    }
}

/// Going to a moment of the search or the solution. Each of these pauses the player.
impl Player {
    /// Puts the search at `time`, or at its end if that comes first.
    pub fn seek(&mut self, time: u64) {
        self.playback.stop();
        self.search_tab.seek(time);
    }

    /// Puts the search at `time`, from where it will go on in steps of `step_size`.
    pub fn seek_with_step_size(&mut self, time: u64, step_size: StepSize) {
        self.search_tab.set_step_size(step_size);
        self.seek(time);
    }

    /// Shows the search part of the way through the step that led to the present moment.
    pub fn show_transition(&mut self, transition: Transition) {
        self.playback.stop();
        self.search_tab.show_transition(transition);
    }

    /// Puts the piece after `moves` moves of the solution, or at its end.
    pub fn walk(&mut self, moves: usize) {
        self.playback.stop();
        self.solution_tab.jump_to(moves.min(self.searches().longest_path()));
    }

    /// Shows the Solution tab with the piece after `moves` moves, which may end in mid-move.
    pub fn show_solution_at(&mut self, moves: f64) {
        self.show_tab(Tab::Solution);
        self.solution_tab.place(moves);
    }

    pub fn inspect(&mut self, state: State) {
        self.show_tab(Tab::Search);
        self.search_tab.inspect(state);
    }

    /// Asks the user to predict the layer after the one in the queue, or the first layer if the
    /// search has no more. Returns the reason if there is nothing to ask.
    pub fn predict(&mut self) -> Option<PlayerNotice> {
        let layer = match self.search_tab.layer_to_predict() {
            Ok(layer) => layer,
            Err(notice) => return Some(notice),
        };
        self.choose_variant(None);
        self.show_tab(Tab::Search);
        self.search_tab.predict(layer, Score::default());
        self.camera.follows = true;
        None
    }

    /// Shows the layer that the user was asked to predict.
    pub fn reveal(&mut self) {
        self.search_tab.reveal();
    }

    /// Starts from the `score` of a prediction of `layer`, if a later layer is being asked for.
    pub fn carry_score(&mut self, layer: usize, score: Score) {
        self.search_tab.carry_score(layer, score);
    }

    /// Goes to the move that makes the mistaken search's answer wrong, and says if there is one.
    pub fn go_to_cause(&mut self) -> bool {
        let Some(cause) = self.searches().cause else { return false };
        self.show_tab(Tab::Search);
        self.search_tab.show_divergence(cause.time);
        true
    }

    /// Goes to the first move at which the two searches differ, and says if there is one.
    pub fn go_to_difference(&mut self) -> bool {
        let Some(time) = self.searches().difference else { return false };
        self.show_tab(Tab::Search);
        self.seek_with_step_size(time, StepSize::Move);
        true
    }

    /// Goes to the learner's first fault, or from there to the next. If the run went wrong with no
    /// fault in its search, this goes to its end.
    fn go_to_fault(&mut self) -> Option<PlayerNotice> {
        let Following { run, faults } = self.followed()?;
        let here = self.fault_on_show().map(|(_, divergence)| divergence.time);
        let mut times = faults.iter().map(|(_, divergence)| divergence.time);
        let elsewhere = times.clone().find(|&time| Some(time) != here);
        match elsewhere.or(times.next()) {
            Some(time) => {
                self.show_tab(Tab::Search);
                self.search_tab.show_divergence(time);
            }
            None if run.is_right() => return Some(PlayerNotice::NoFault),
            None => self.seek(self.searches().end()),
        }
        None
    }
}
