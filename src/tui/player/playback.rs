//! Playing by itself: the speed, and the show from the search to the path to the piece.

use super::{Mode, Player, StepSize};
use crate::tui::controls::{Direction, Tab};

/// Steps a second.
const SPEEDS: [f64; 13] =
    [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 250.0, 500.0, 1000.0, 4000.0];
const SLOWEST_DEFAULT: usize = 2;
/// By default, a whole search or solution takes no longer than this.
const SHOW_SECONDS: f64 = 12.0;
/// How long the traced path stands before the piece sets off.
const REST_SECONDS: f64 = 0.8;
/// Moves a second, for a piece that was told to make one.
pub const STEP_SPEED: f64 = 3.5;

/// How long a step of the search takes to draw, unless it is played faster than that.
const TRANSITION_SECONDS: f64 = 0.35;
/// Above this many steps a second, a step has too few frames to be drawn in.
const FASTEST_DRAWN: f64 = 8.0;

/// A step forward that is part of the way to being drawn. The search already stands at its end.
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    /// The time that the step set out from.
    pub from: u64,
    /// From 0 to 1.
    pub progress: f64,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    pub playing: bool,
    /// How many places along `SPEEDS` the user has gone from the default.
    shift: isize,
    /// The part of a step that time has paid for and that is not yet taken.
    owed: f64,
    /// Seconds since the search found the goal, while the path is being traced back.
    pub(super) tracing: Option<f64>,
}

impl Playback {
    pub(super) fn stop(&mut self) {
        *self = Self { shift: self.shift, ..Self::default() };
    }
}

impl Player {
    fn default_speed(&self) -> usize {
        // Fine steps are chosen to be followed one by one, however many there are.
        let (steps, fastest) = match (self.tab, self.step_size) {
            (Tab::Search, StepSize::Layer) => (self.searches.last_layer() as f64, SPEEDS.len() - 1),
            (Tab::Search, StepSize::State) => {
                (self.searches.steps(StepSize::State) as f64 / 4.0, 6)
            }
            (Tab::Search, StepSize::Move) => (self.searches.steps(StepSize::Move) as f64 / 40.0, 4),
            _ => (self.searches.longest_path() as f64, SPEEDS.len() - 1),
        };
        (SLOWEST_DEFAULT..fastest).find(|&i| steps / SPEEDS[i] <= SHOW_SECONDS).unwrap_or(fastest)
    }

    fn speed_index(&self) -> usize {
        self.default_speed().saturating_add_signed(self.playback.shift).min(SPEEDS.len() - 1)
    }

    /// Steps a second.
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed_index()]
    }

    pub(super) fn change_speed(&mut self, direction: Direction) {
        let index = direction.clamped(self.speed_index(), SPEEDS.len());
        self.playback.shift = index as isize - self.default_speed() as isize;
    }

    /// Plays from here, or from the start if this is the end.
    pub fn play(&mut self) {
        let over = match self.tab {
            Tab::Search => self.time == self.searches.end(),
            _ => self.walked >= self.searches.longest_path() as f64,
        };
        if over {
            self.rewind();
        }
        self.playback.playing = true;
        // The first step comes at once, so that the key is seen to work.
        self.playback.owed = 0.8;
    }

    pub(super) fn play_or_pause(&mut self) {
        if self.playback.playing { self.playback.stop() } else { self.play() }
    }

    /// How many moves of the path, counted from the goal, have been traced back.
    pub fn traced(&self) -> usize {
        let moves = self.searches.longest_path();
        self.playback.tracing.map_or(moves, |seconds| {
            ((seconds / self.tracing_seconds() * moves as f64) as usize).min(moves)
        })
    }

    /// Stops at the end of the search, with this `fraction` of the path traced back.
    pub fn show_tracing(&mut self, fraction: f64) {
        self.seek(self.searches.end());
        self.playback.tracing = Some(fraction * self.tracing_seconds());
    }

    fn tracing_seconds(&self) -> f64 {
        (self.searches.longest_path() as f64 / 6.0).clamp(0.2, 2.0)
    }

    /// Goes on to `time`, and starts to draw the step there.
    pub(super) fn advance_to(&mut self, time: u64) {
        let from = self.time;
        self.go_to(time);
        let is_drawn =
            from < self.time && (!self.playback.playing || self.speed() <= FASTEST_DRAWN);
        self.transition = is_drawn.then_some(Transition { from, progress: 0.0 });
    }

    /// Whether the picture changes with time alone.
    pub fn is_animating(&self) -> bool {
        let is_walking = self.walked != self.walk_to as f64 || self.game.is_moving();
        self.playback.playing || self.transition.is_some() || is_walking
    }

    /// Lets `seconds` pass.
    pub fn tick(&mut self, seconds: f64) {
        self.game.tick(seconds);
        let pace = if self.playback.playing { self.speed() * 1.2 } else { 0.0 };
        if let Some(transition) = &mut self.transition {
            transition.progress += seconds * pace.max(1.0 / TRANSITION_SECONDS);
        }
        self.transition.take_if(|transition| transition.progress >= 1.0);
        match self.tab {
            Tab::Search if self.playback.playing => self.run_search(seconds),
            Tab::Solution if self.playback.playing => {
                let moves = self.searches.longest_path();
                self.walked = (self.walked + seconds * self.speed()).min(moves as f64);
                self.walk_to = self.walked.ceil() as usize;
                self.playback.playing = self.walked < moves as f64;
            }
            _ => {
                let (reach, to) = (seconds * self.speed().max(STEP_SPEED), self.walk_to as f64);
                self.walked = to.clamp(self.walked - reach, self.walked + reach);
            }
        }
    }

    fn run_search(&mut self, seconds: f64) {
        if let Some(before) = self.playback.tracing {
            self.playback.tracing = Some(before + seconds);
            if before + seconds >= self.tracing_seconds() + REST_SECONDS {
                self.playback.stop();
                // A comparison stays where its two results can be read, and a slide on its subject.
                let stays = self.searches.wrong.is_some() || self.staging.is_quiet;
                if !stays && matches!(self.mode, Mode::Watch) {
                    self.show_tab(Tab::Solution);
                    self.rewind();
                    self.play();
                }
            }
            return;
        }
        self.playback.owed += seconds * self.speed();
        while self.playback.owed >= 1.0 && self.time < self.searches.end() {
            self.playback.owed -= 1.0;
            self.advance_to(self.searches.step(self.time, self.step_size, Direction::Forward));
        }
        if self.time == self.searches.end() {
            self.playback.playing = self.searches.longest_path() > 0;
            self.playback.tracing = self.playback.playing.then_some(0.0);
        }
    }
}
