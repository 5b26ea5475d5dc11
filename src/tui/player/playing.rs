//! What the player does as time passes: it runs the search, traces the path back, and walks it.

use super::playback::{DefaultSpeed, STEP_SPEED};
use super::{Player, StepSize};
use crate::tui::controls::{Direction, Tab};

/// How long the traced path stands before the piece sets off.
const REST_SECONDS: f64 = 0.8;
/// How long a step of the search takes to draw, unless it is played faster than that.
const TRANSITION_SECONDS: f64 = 0.35;
/// Above this many steps a second, a step has too few frames to be animated.
const FASTEST_ANIMATED: f64 = 8.0;

impl Player {
    pub fn is_playing(&self) -> bool {
        self.playback.is_playing()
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
        self.playback.start();
    }

    pub fn pause(&mut self) {
        self.playback.pause();
    }

    pub(super) fn replay(&mut self) {
        self.seek_fraction(0.0);
        self.play();
    }

    /// The speed in steps a second.
    pub fn speed(&self) -> f64 {
        self.playback.speed(self.default_speed())
    }

    pub(super) fn change_speed(&mut self, direction: Direction) {
        self.playback.change_speed(direction, self.default_speed());
    }

    fn default_speed(&self) -> DefaultSpeed {
        let searches = self.searches();
        if self.tab != Tab::Search {
            return DefaultSpeed::new(searches.longest_path() as f64, f64::INFINITY);
        }
        let step_size = self.search_tab.step_size();
        let steps = searches.steps(step_size) as f64;
        // Whoever chooses small steps wants to follow each one, so these are given more time.
        match step_size {
            StepSize::Layer => DefaultSpeed::new(steps, f64::INFINITY),
            StepSize::State => DefaultSpeed::new(steps / 4.0, 30.0),
            StepSize::Move => DefaultSpeed::new(steps / 40.0, 8.0),
        }
    }

    /// How many moves of the path, counted from the goal, have been traced back.
    pub fn traced(&self) -> usize {
        let moves = self.searches().longest_path();
        self.playback.tracing().map_or(moves, |seconds| {
            ((seconds / self.tracing_seconds() * moves as f64) as usize).min(moves)
        })
    }

    /// Pauses at the end of the search, with this `fraction` of the path traced back.
    pub fn show_tracing(&mut self, fraction: f64) {
        self.seek(self.searches().end());
        self.playback.set_tracing(fraction * self.tracing_seconds());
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
            Tab::Search if self.is_playing() => match self.playback.tracing() {
                Some(before) => self.trace_path(before + seconds),
                None => self.run_search(seconds),
            },
            Tab::Solution if self.is_playing() => self.walk_path(seconds),
            _ => self.solution_tab.approach_target(seconds * speed.max(STEP_SPEED)),
        }
    }

    fn run_search(&mut self, seconds: f64) {
        let speed = self.speed();
        for _ in 0..self.playback.take_steps(seconds * speed) {
            if self.search_tab.is_at_end() {
                break;
            }
            self.search_tab.play_step(speed <= FASTEST_ANIMATED);
        }
        if !self.search_tab.is_at_end() {
            return;
        }
        if self.searches().longest_path() > 0 {
            self.playback.set_tracing(0.0);
        } else {
            self.playback.pause();
        }
    }

    /// Shows the path as it is traced `seconds` after the goal was found, then goes on to walk it.
    fn trace_path(&mut self, seconds: f64) {
        self.playback.set_tracing(seconds);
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
            self.playback.pause();
        }
    }
}
