//! The player: one map, its search, its solution and a game on it.

pub mod code;
mod following;
mod game;
mod modes;
mod ordering;
mod outlook;
mod panels;
mod parting;
mod planes;
mod playback;
mod predict;
mod searches;
mod seeking;
mod staging;
mod stops;
mod words;

use crate::solver::map::{Cell, Map, MoveKind};
use crate::solver::mistake::Mistake;
use crate::solver::search::{Entry, Moment};
use crate::tui::controls::keys::Context;
use crate::tui::controls::{Action, Camera, Pointer, Regions, Tab};

pub use game::{Game, Remark};
pub use modes::Mode;
pub use ordering::Delivery;
pub use panels::Panels;
pub use playback::{Playback, Transition};
pub use predict::{Judgement, MOST_TO_MARK, Prediction, Reason, Score};
pub use searches::{Searches, Side, StepSize};
pub use staging::Staging;
pub use words::PlayerNotice;

pub struct Player {
    pub searches: Searches,
    /// The mistake asked for, which is kept through a map that it does not fit.
    mistake: Option<Mistake>,
    /// Searches that are no longer shown, and are yet to be freed.
    spent: Vec<Side>,
    pub tab: Tab,
    pub mode: Mode,
    pub playback: Playback,
    /// Where the search stands, on the clock of `searches`.
    pub time: u64,
    pub step_size: StepSize,
    /// Where stepping set out from. Steps stop here as well, so that one back undoes one forward
    /// even from the middle of a layer.
    anchor: u64,
    /// How many moves of the solution the piece has made, the one in progress in part.
    pub walked: f64,
    /// The whole number of moves that `walked` is heading for.
    pub walk_to: usize,
    pub game: Game,
    pub cursor: Cell,
    /// The plane that the cursor is in, or that was paged to.
    pub plane: usize,
    /// The user has paged to a plane since the search last moved.
    paged: bool,
    /// Whether the planes are on one board. Until the user says, see [`is_merged`](Self::is_merged).
    pub merged: Option<bool>,
    /// The search is drawn as a tree instead of on boards.
    pub tree: bool,
    /// The step that is being drawn, if it has not finished.
    pub transition: Option<Transition>,
    /// The user went to the cause of a wrong answer, and has not sought elsewhere since.
    sought_cause: bool,
    pub camera: Camera,
    pub panels: Panels,
    pub staging: Staging,
}

impl Player {
    /// Paused at the start of the search, stepping by layer.
    pub fn of(searches: Searches) -> Self {
        let mistake = searches.mistake();
        let start = searches.map().start();
        Self {
            game: Game::new(&searches.right),
            merged: None,
            tree: false,
            transition: None,
            sought_cause: false,
            mistake,
            spent: Vec::new(),
            searches,
            tab: Tab::Search,
            mode: Mode::Watch,
            playback: Playback::default(),
            time: 0,
            step_size: StepSize::Layer,
            anchor: 0,
            walked: 0.0,
            walk_to: 0,
            cursor: start.cell,
            plane: start.plane,
            paged: false,
            camera: Camera::default(),
            panels: Panels::default(),
            staging: Staging::default(),
        }
    }

    pub fn map(&self) -> &Map {
        self.searches.map()
    }

    pub fn moment<'a>(&self, side: &'a Side) -> Moment<'a> {
        let fault = self.fault_on_show().filter(|_| self.sought_cause).map(|(_, cause)| cause);
        match fault.or(self.searches.cause.filter(|_| self.is_at_cause())) {
            // The two try the fatal move at different times, and are both shown trying it.
            Some(cause) if side.is_right() => side.trace.moment(cause.right_time),
            _ => self.searches.moment(side, self.time),
        }
    }

    pub fn shows_tree(&self) -> bool {
        self.tree && self.tab == Tab::Search && self.prediction().is_none()
    }

    pub fn is_at_cause(&self) -> bool {
        let is_then = self.searches.cause.is_some_and(|cause| cause.time == self.time);
        self.sought_cause && is_then && self.step_size == StepSize::Move
    }

    /// Whether the search stands between two layers, and is shown as a whole frontier.
    pub fn is_between_layers(&self) -> bool {
        let start = self.searches.layer_start(self.searches.layer_at(self.time));
        self.time == 0 || (self.step_size == StepSize::Layer && self.time == start)
    }

    pub fn is_at_difference(&self) -> bool {
        self.searches.difference == Some(self.time)
            && (self.step_size == StepSize::Move || self.time == 0)
    }

    pub fn contexts(&self) -> Vec<Context> {
        let mut contexts = match (self.tab, &self.mode) {
            (Tab::Search, Mode::Watch) => vec![Context::Watch, Context::Search],
            (Tab::Search, Mode::Inspect) => vec![Context::Inspect],
            (Tab::Search, Mode::Predict(_)) => vec![Context::Predict],
            (Tab::Solution, _) => vec![Context::Watch],
            (Tab::Play, _) => vec![Context::Play],
        };
        for (kind, context) in
            [(MoveKind::Turn, Context::Turning), (MoveKind::Jump, Context::Jumping)]
        {
            if self.tab == Tab::Play && self.map().has_moves(kind) {
                contexts.push(context);
            }
        }
        if self.followed().is_none() && contexts[0] == Context::Watch {
            contexts.push(Context::Studying);
        }
        if self.searches.wrong.is_some() && contexts[0] == Context::Watch {
            contexts.push(Context::Comparing);
        }
        if self.prediction().is_none() && self.tab == Tab::Search {
            contexts.push(Context::Views);
        }
        if self.tab == Tab::Search && self.planes() > 1 && !self.shows_tree() {
            contexts.push(Context::Planes);
        }
        contexts.push(Context::Player);
        contexts
    }

    pub fn act(&mut self, action: Action, regions: &Regions) -> Option<PlayerNotice> {
        // Any key cuts short a step that is still being drawn.
        self.transition = None;
        match action {
            _ if self.camera.act(action, regions) || !self.searches.have_begun() => {}
            Action::Tab(direction) => self.show_tab(direction.cycled(&Tab::ALL, self.tab)),
            Action::ShowTab(tab) => self.show_tab(tab),
            Action::Plane(direction) => self.page_planes(direction, regions),
            Action::Merge => self.merged = Some(!self.is_merged()),
            Action::Tree => self.tree ^= true,
            Action::InspectState(state) if self.prediction().is_none() => self.inspect(state),
            Action::Panel(panel) => self.panels.toggle(panel, &regions.panels),
            Action::NextNotation => self.panels.next_notation(&regions.panels),
            Action::ShowCode(notation) => self.panels.show_code(notation, &regions.panels),
            Action::BoardOnly => self.panels.hidden ^= true,
            _ if self.tab == Tab::Play => self.game.act(action, &self.searches.right),
            Action::Seek(fraction) => self.scrub(fraction),
            _ if matches!(self.mode, Mode::Watch) => return self.watch(action),
            _ => return self.act_with_cursor(action),
        }
        None
    }

    /// Leaves the innermost thing that can be left, and says whether there was one.
    pub fn back(&mut self) -> bool {
        if self.game.stop_thinking() {
            return true;
        }
        let inside = self.tab == Tab::Play || !matches!(self.mode, Mode::Watch);
        if inside {
            self.show_tab(Tab::Search);
        }
        inside
    }

    fn watch(&mut self, action: Action) -> Option<PlayerNotice> {
        match action {
            Action::PlayPause => self.play_or_pause(),
            Action::Step(direction) => self.step(direction),
            Action::Finer(direction) => {
                let step_sizes = [StepSize::Layer, StepSize::State, StepSize::Move];
                self.step_size =
                    step_sizes[direction.clamped(self.step_size as usize, step_sizes.len())];
                self.anchor = self.time;
            }
            Action::First => self.rewind(),
            Action::Last => self.scrub(1.0),
            Action::Replay => {
                self.rewind();
                self.play();
            }
            Action::Speed(direction) => self.change_speed(direction),
            Action::Inspect => {
                let in_hand = self.focus(self.inspected_sides().next()?).state();
                self.inspect(self.faulty_state().unwrap_or(in_hand));
            }
            Action::Point(Pointer { cell, plane, dragged: false, .. })
                if self.tab == Tab::Search =>
            {
                let first =
                    self.searches.right.trace.first_on(cell).map(|entry| entry.state().plane);
                self.inspect(cell.in_plane(plane.or(first).unwrap_or(self.plane)));
                self.camera.follows = false;
            }
            Action::Pick(moves) if self.tab == Tab::Solution => self.walk(moves),
            Action::Predict => {
                return self.predict(self.searches.layer_at(self.time) + 1, Score::default());
            }
            Action::Difference if self.followed().is_some() => return self.go_to_fault(),
            Action::Difference => return self.go_to_cause().and_then(|_| self.go_to_difference()),
            _ => {}
        }
        None
    }

    pub fn show_tab(&mut self, tab: Tab) {
        self.playback.stop();
        (self.tab, self.mode, self.walked) = (tab, Mode::Watch, self.walk_to as f64);
    }

    /// The entry that `side` is working on or about to, where its piece is drawn.
    pub fn focus<'a>(&self, side: &'a Side) -> Entry<'a> {
        let moment = self.moment(side);
        let next =
            if self.is_between_layers() && !moment.is_last() { moment.next_out() } else { None };
        let entry = next.or(moment.current()).or(moment.visited().next_back());
        entry.expect("the start is always visited")
    }

    /// Whether the search is on show, with no cursor on it.
    pub fn watches_search(&self) -> bool {
        self.tab == Tab::Search && matches!(self.mode, Mode::Watch)
    }
}
