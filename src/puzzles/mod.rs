//! The puzzles: the parts that each must have, and the one list of them.
//!
//! All that is particular to a puzzle is in its folder. The rest of the program asks a [`Puzzle`]
//! for a part, and knows none by name.

mod breaker;
mod log;
mod monkey;

mod choice;
mod format;
#[cfg(feature = "app")]
pub mod generate;
#[cfg(feature = "app")]
pub mod parts;
#[cfg(all(test, feature = "app"))]
pub mod test_maps;
#[cfg(feature = "app")]
pub mod walls;

use std::fmt;

use crate::solver::map::{Map, Rules};

pub use choice::Choice;
pub use format::{Field, Format, LeetCodeProblem, Problem, Symbols};

/// Declares [`Puzzle`], so that no variant can lack its parts or be missing from [`Puzzle::ALL`].
macro_rules! puzzles {
    ($($(#[$doc:meta])* $variant:ident => $folder:ident,)*) => {
        /// Which rules a map is played by. It displays as its name, such as `log`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Puzzle {
            $($(#[$doc])* $variant,)*
        }

        impl Puzzle {
            /// Where a text could be a map of two puzzles, it is of the earlier.
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) fn parts(self) -> &'static Parts {
                match self {
                    $(Self::$variant => &$folder::PARTS,)*
                }
            }

            #[cfg(feature = "app")]
            fn app_parts(self) -> &'static parts::AppParts {
                match self {
                    $(Self::$variant => &$folder::app::PARTS,)*
                }
            }
        }
    };
}

puzzles! {
    /// Baekjoon 1938: a log three cells long slides and turns among trees. Plane 0 is horizontal
    /// and plane 1 is vertical. The answer counts moves.
    Log => log,
    /// Baekjoon 1600: a monkey walks, and may jump like a knight K times. The plane is the jumps
    /// used. The answer counts moves.
    Monkey => monkey,
    /// Baekjoon 14442 and 2206: a walker may break through K walls. The plane is the walls broken.
    /// The answer counts the cells on the way, which is one more than the moves. With K = 0 it is
    /// Baekjoon 2178, the plain maze. A map that was read as LeetCode 1293 counts the moves instead.
    Breaker => breaker,
}

/// The parts of a puzzle that the library needs. Those for the program are its `AppParts`.
pub struct Parts {
    pub rules: &'static dyn Rules,
    pub format: Format,
}

impl Puzzle {
    /// The puzzle of a maze that names none, and of a new map. With K = 0 it is a plain BFS.
    pub(crate) const PLAIN: Self = Self::Monkey;

    /// What the judge wants printed when there is no way.
    pub fn no_way_answer(self) -> i64 {
        self.rules().answer(None)
    }

    pub(crate) fn rules(self) -> &'static dyn Rules {
        self.parts().rules
    }

    pub(crate) fn format(self) -> &'static Format {
        &self.parts().format
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.rules().name())
    }
}

impl Map {
    /// Which rules apply.
    pub fn puzzle(&self) -> Puzzle {
        let puzzle = Puzzle::ALL.iter().find(|puzzle| puzzle.rules().name() == self.rules().name());
        *puzzle.expect("only the puzzles in the list have rules")
    }
}
