//! What the player does as time passes: it runs the search, traces the path back, and walks it.

use super::{Player, StepSize};
use crate::tui::controls::{Direction, Tab};

/// The speeds that the user can choose from, in steps a second.
const SPEEDS: [f64; 13] =
    [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 250.0, 500.0, 1000.0, 4000.0];
const SLOWEST_DEFAULT: f64 = 2.0;
/// At the default speed, a whole search or solution should take no longer than this.
const SHOW_SECONDS: f64 = 12.0;
/// The speed, in moves a second, of a piece that was told to make one move.
pub const STEP_SPEED: f64 = 3.5;
/// How long the traced path is shown before the piece sets off.
const REST_SECONDS: f64 = 0.8;
/// How long a step of the search takes to draw, unless it is played faster than that.
const TRANSITION_SECONDS: f64 = 0.35;
/// Above this many steps a second, a step has too few frames to be animated.
const FASTEST_ANIMATED: f64 = 8.0;

/// Whether the player is playing by itself, and how fast.
#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    is_playing: bool,
    /// The user's offset from the default index in `SPEEDS`.
    speed_shift: isize,
    /// The steps that are due and not yet taken. Between frames it is less than one.
    steps_due: f64,
    /// The seconds since the search found the goal, while the path is being traced back.
    tracing: Option<f64>,
}

impl Playback {
    /// Stops, and forgets everything but the speed.
    pub fn stop(&mut self) {
        *self = Self { speed_shift: self.speed_shift, ..Self::default() };
    }
}

impl Player {
    pub fn is_playing(&self) -> bool {
        self.playback.is_playing
    }

    /// Whether the picture changes with time alone.
    pub fn is_animating(&self) -> bool {
        self.is_playing()
            || self.search_tab.transition().is_some()
            || self.solution_tab.is_moving()
            || self.game.is_moving()
    }

    /// Plays from here, or from the start if this is the end.
    pub fn play(&mut self) {
        let is_at_end = match self.tab {
            Tab::Search => self.search_tab.is_at_end(),
            _ => self.solution_tab.position() >= self.searches().longest_path() as f64,
        };
        if is_at_end {
            self.seek_fraction(0.0);
        }
        self.playback.is_playing = true;
        // The first step comes almost at once, so that the key is seen to work.
        self.playback.steps_due = 0.8;
    }

    /// Stops, and leaves a path that is partly traced back as it is.
    pub fn pause(&mut self) {
        self.playback.is_playing = false;
    }

    pub(super) fn replay(&mut self) {
        self.seek_fraction(0.0);
        self.play();
    }

    /// The speed in steps a second.
    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed_index()]
    }

    pub(super) fn change_speed(&mut self, direction: Direction) {
        let index = direction.step_within(self.speed_index(), SPEEDS.len());
        self.playback.speed_shift = index as isize - self.default_speed_index() as isize;
    }

    fn speed_index(&self) -> usize {
        let shifted = self.default_speed_index().saturating_add_signed(self.playback.speed_shift);
        shifted.min(SPEEDS.len() - 1)
    }

    /// The index in `SPEEDS` of the slowest that gets through what is being played in good time.
    fn default_speed_index(&self) -> usize {
        let step_size = self.search_tab.step_size();
        let steps = self.searches().steps(step_size) as f64;
        // Whoever chooses small steps wants to follow each one, so these are given more time.
        let wanted = match step_size {
            _ if self.tab != Tab::Search => self.searches().longest_path() as f64 / SHOW_SECONDS,
            StepSize::Layer => steps / SHOW_SECONDS,
            StepSize::State => (steps / (4.0 * SHOW_SECONDS)).min(30.0),
            StepSize::Move => (steps / (40.0 * SHOW_SECONDS)).min(8.0),
        };
        SPEEDS.partition_point(|&speed| speed < wanted.max(SLOWEST_DEFAULT)).min(SPEEDS.len() - 1)
    }

    /// How many moves of the path, counted from the goal, have been traced back.
    pub fn traced(&self) -> usize {
        let moves = self.searches().longest_path();
        self.playback.tracing.map_or(moves, |seconds| {
            ((seconds / self.tracing_seconds() * moves as f64) as usize).min(moves)
        })
    }

    /// Pauses at the end of the search, with this `fraction` of the path traced back.
    pub fn show_tracing(&mut self, fraction: f64) {
        self.seek(self.searches().end());
        self.playback.tracing = Some(fraction * self.tracing_seconds());
    }

    /// How long the whole path takes to trace back.
    fn tracing_seconds(&self) -> f64 {
        (self.searches().longest_path() as f64 / 6.0).clamp(0.2, 2.0)
    }

    /// Lets `seconds` pass.
    pub fn tick(&mut self, seconds: f64) {
        let speed = self.speed();
        self.game.tick(seconds);
        // While playing, each step is drawn to its end a little before the next one is due.
        let pace = if self.is_playing() { speed * 1.2 } else { 0.0 };
        self.search_tab.advance_transition(seconds * pace.max(1.0 / TRANSITION_SECONDS));
        match self.tab {
            Tab::Search if self.is_playing() => match self.playback.tracing {
                Some(before) => self.trace_path(before + seconds),
                None => self.run_search(seconds),
            },
            Tab::Solution if self.is_playing() => self.walk_path(seconds),
            _ => self.solution_tab.approach_target(seconds * speed.max(STEP_SPEED)),
        }
    }

    fn run_search(&mut self, seconds: f64) {
        let speed = self.speed();
        // The fraction is kept for the next frame, so that the frame rate does not change the speed.
        let due = self.playback.steps_due + seconds * speed;
        self.playback.steps_due = due.fract();
        for _ in 0..due as u64 {
            if self.search_tab.is_at_end() {
                break;
            }
            self.search_tab.play_step(speed <= FASTEST_ANIMATED);
        }
        if !self.search_tab.is_at_end() {
            return;
        }
        if self.searches().longest_path() > 0 {
            self.playback.tracing = Some(0.0);
        } else {
            self.pause();
        }
    }

    /// Shows the path as it is traced `seconds` after the goal was found, then goes on to walk it.
    fn trace_path(&mut self, seconds: f64) {
        self.playback.tracing = Some(seconds);
        if seconds < self.tracing_seconds() + REST_SECONDS {
            return;
        }
        self.playback.stop();
        // A comparison stays where its two results can be read, and a slide stays on its subject.
        let stays = self.searches().other.is_some() || self.is_presenting;
        if !stays && self.search_tab.is_watching() {
            self.show_tab(Tab::Solution);
            self.replay();
        }
    }

    fn walk_path(&mut self, seconds: f64) {
        let end = self.searches().longest_path() as f64;
        let position = (self.solution_tab.position() + seconds * self.speed()).min(end);
        self.solution_tab.place(position);
        if position >= end {
            self.pause();
        }
    }
}
