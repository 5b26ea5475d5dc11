//! The parts of a puzzle that only the program needs: words, art, maps, checks, mistakes and code.

mod art;
mod code;
pub mod forest;
mod maps;
mod mistakes;
pub mod phrases;
pub mod plain_maze;
mod variants;
mod wording;

pub use art::{Art, Outline, Placement};
pub use code::{CodeLine, Solutions, source_lines};
pub use maps::{
    BuiltIn, Checks, Dimensions, Maps, corridors, narrow_and_open, round_the_edge, walled,
};
pub use mistakes::{Divergence, Explanation, MistakeGuide};
pub use phrases::{korean_towards, moves_to, opening_moves};
pub use wording::{SheetWords, Wording};

use super::Puzzle;

/// What the program needs of one puzzle.
pub struct AppParts {
    pub words: &'static dyn Wording,
    pub art: Art,
    pub maps: &'static dyn Maps,
    pub checks: &'static dyn Checks,
    pub mistakes: &'static [MistakeGuide],
    pub solutions: Solutions,
}

impl Puzzle {
    pub(crate) fn words(self) -> &'static dyn Wording {
        self.app_parts().words
    }

    pub(crate) fn art(self) -> &'static Art {
        &self.app_parts().art
    }

    pub(crate) fn maps(self) -> &'static dyn Maps {
        self.app_parts().maps
    }

    pub(crate) fn checks(self) -> &'static dyn Checks {
        self.app_parts().checks
    }

    fn solutions(self) -> &'static Solutions {
        &self.app_parts().solutions
    }
}
