//! The puzzles. Each is a file of rules, problems and words, which is built in or a user's own.
//!
//! The rest of the program asks a [`Puzzle`] for its parts, and knows none by name.

mod file;
mod format;
#[cfg(feature = "app")]
pub mod generate;
mod library;
#[cfg(feature = "app")]
pub mod parts;
mod problem_id;
mod registry;
#[cfg(all(test, feature = "app"))]
pub mod test_maps;
#[cfg(all(test, feature = "app"))]
mod tests;
#[cfg(feature = "app")]
pub mod walls;

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::solver::map::{Map, Rules};

#[cfg(feature = "app")]
pub use file::PuzzleError;
pub use format::{Field, MINUS_ONE, Problem, Symbols};
pub use library::Puzzle;
pub use problem_id::ProblemId;

impl Puzzle {
    /// What the judge wants printed when there is no way.
    pub fn no_way_answer(self) -> i64 {
        self.rules().no_way
    }

    pub(crate) fn rules(self) -> &'static Arc<Rules> {
        &self.definition().rules
    }

    /// At least one. Maps are saved in the form of the first.
    pub(crate) fn problems(self) -> &'static [Problem] {
        &self.definition().problems
    }

    /// The symbols of a map with no size line.
    pub(crate) fn drawn_symbols(self) -> Symbols {
        let own = self.problems()[0].symbols;
        if own.start.is_alphabetic() && own.goal.is_alphabetic() && own.start != own.free {
            Symbols { start: own.start, goal: own.goal, ..Symbols::MAZE }
        } else {
            Symbols::MAZE
        }
    }

    /// The name of each pose in the puzzle's file.
    pub(crate) fn pose_names(self) -> &'static [String] {
        &self.definition().pose_names
    }
}

/// Whether `path` is that of a puzzle's file, going by its extension.
pub fn is_puzzle_file(path: impl AsRef<Path>) -> bool {
    let bytes = path.as_ref().as_os_str().as_encoded_bytes();
    bytes.last_chunk::<5>().is_some_and(|end| end.eq_ignore_ascii_case(b".toml"))
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.definition().name)
    }
}

impl Map {
    /// Which rules apply.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::at(self.rules().puzzle)
    }
}
