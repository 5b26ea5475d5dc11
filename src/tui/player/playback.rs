//! Whether the player is playing by itself, and how fast.

use crate::tui::controls::Direction;

/// The speeds that the user can choose from, in steps a second.
const SPEEDS: [f64; 13] =
    [0.5, 1.0, 2.0, 4.0, 8.0, 15.0, 30.0, 60.0, 120.0, 250.0, 500.0, 1000.0, 4000.0];
const SLOWEST_DEFAULT: f64 = 2.0;
/// At the default speed, a whole search or solution should take no longer than this.
const SHOW_SECONDS: f64 = 12.0;
/// The speed, in moves a second, of a piece that was told to make one move.
pub const STEP_SPEED: f64 = 3.5;

/// The speed that suits what is being played, before the user changes it.
#[derive(Clone, Copy)]
pub struct DefaultSpeed {
    /// Its place in `SPEEDS`.
    index: usize,
}

impl DefaultSpeed {
    /// The slowest speed that gets through `steps` in good time, but no more than `limit`.
    pub fn new(steps: f64, limit: f64) -> Self {
        let is_enough = |speed: f64| speed >= SLOWEST_DEFAULT && steps / speed <= SHOW_SECONDS;
        let index = SPEEDS.iter().position(|&speed| speed >= limit || is_enough(speed));
        Self { index: index.unwrap_or(SPEEDS.len() - 1) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Playback {
    is_playing: bool,
    /// How many places along `SPEEDS` the user has gone from the default.
    speed_shift: isize,
    /// The steps that are due and not yet taken. Between frames it is less than one.
    steps_due: f64,
    /// The seconds since the search found the goal, while the path is being traced back.
    tracing: Option<f64>,
}

impl Playback {
    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn start(&mut self) {
        self.is_playing = true;
        // The first step comes almost at once, so that the key is seen to work.
        self.steps_due = 0.8;
    }

    /// Stops, and leaves a path that is partly traced back as it is.
    pub fn pause(&mut self) {
        self.is_playing = false;
    }

    /// Stops, and forgets everything but the speed.
    pub fn stop(&mut self) {
        *self = Self { speed_shift: self.speed_shift, ..Self::default() };
    }

    /// The speed in steps a second.
    pub fn speed(&self, default: DefaultSpeed) -> f64 {
        SPEEDS[self.speed_index(default)]
    }

    pub fn change_speed(&mut self, direction: Direction, default: DefaultSpeed) {
        let index = direction.clamped(self.speed_index(default), SPEEDS.len());
        self.speed_shift = index as isize - default.index as isize;
    }

    fn speed_index(&self, default: DefaultSpeed) -> usize {
        default.index.saturating_add_signed(self.speed_shift).min(SPEEDS.len() - 1)
    }

    /// Makes `steps` more steps due, and takes the whole ones. The fraction is kept for the next
    /// frame, so that the speed does not depend on the frame rate.
    pub fn take_steps(&mut self, steps: f64) -> u64 {
        let due = self.steps_due + steps;
        self.steps_due = due.fract();
        due as u64
    }

    pub fn tracing(&self) -> Option<f64> {
        self.tracing
    }

    pub fn set_tracing(&mut self, seconds: f64) {
        self.tracing = Some(seconds);
    }
}
