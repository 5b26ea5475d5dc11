//! A lesson or a map as one web page, which needs no network.
//!
//! The app's own view draws every frame, and the page stores the terminal cells. Its script, in
//! `assets/page`, knows nothing of searches: it only shows those cells and turns the steps.

mod frames;
mod html;
mod lesson;
mod map;
mod words;

use std::path::Path;

use self::frames::{Clip, RowTable};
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
    /// Whether it has a button that goes through the steps by itself. A lesson waits for its reader.
    can_play: bool,
    sections: Vec<Section>,
    table: RowTable,
}

/// A slide, or a map's search or solution. Its steps share one place for their picture.
struct Section {
    /// The title of its lesson, if it is the first slide of one of several.
    lesson_heading: Option<String>,
    /// A board goes above the text, and a block of code alone below it.
    has_board: bool,
    steps: Vec<Step>,
    /// What the page leaves out of it.
    note: Option<&'static str>,
}

/// What one press of a key shows.
struct Step {
    title: String,
    text: String,
    /// The text of its block of code, which its picture shows.
    code: String,
    clip: Clip,
}
