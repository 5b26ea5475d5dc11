//! A lesson or a map as one web page, which needs no network.
//!
//! Every frame is recorded here as HTML, with its boards in SVG. The page's script, in
//! `assets/page`, knows no rule of any puzzle: it only looks up which frame comes next.

mod frames;
mod game;
mod html;
mod lesson;
mod map;
mod panels;
mod prediction;
mod stage;
mod timeline;
mod words;

use std::path::Path;

use serde::Serialize;

use self::frames::Frames;
use crate::support::theme::Appearance;

pub use lesson::{check_length, lessons_html};
pub use map::of_map;

/// Whether the name of `file` is that of a web page.
pub fn is_page(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case("html") || ending.eq_ignore_ascii_case("htm")
}

struct Page {
    title: String,
    appearance: Appearance,
    steps: Vec<Step>,
    frames: Frames,
}

/// What one press of Next shows.
#[derive(Default)]
struct Step {
    /// The title of its lesson, if it is the first step of one of several.
    lesson_heading: Option<String>,
    /// Whether it is the first step of a slide, or of a map's search or solution.
    is_first: bool,
    title: String,
    text: String,
    /// HTML for below the text: how to take part, what is left out, or how a prediction went.
    notes: String,
    /// The HTML of its block of code.
    block: String,
    clip: Clip,
}

/// The frames of a step, as indexes into the page's [`Frames`].
#[derive(Default, Serialize)]
struct Clip {
    mode: Mode,
    /// The frame that the text speaks of, if the step has a board.
    picture: Option<usize>,
    /// The whole search or solution, or the positions of a game.
    frames: Vec<usize>,
    /// The index of the picture among those.
    at: usize,
    /// Whether they play as soon as the step is shown.
    runs: bool,
    /// The milliseconds from one frame to the next.
    delay: usize,
}

/// What the reader can do on a step.
#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    #[default]
    Read,
    /// Step through its frames, and play them.
    Watch,
    /// Play through the steps themselves, each of which is one frame of a map's page.
    Map,
    /// Mark states, which the next step judges.
    Predict,
    Game,
}
