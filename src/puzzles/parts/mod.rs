//! The parts of a puzzle that only the program needs: words, art, maps, checks, mistakes and code.

mod art;
mod code;
pub mod forest;
mod maps;
mod mistakes;
mod phrases;
mod wording;

pub use art::{Art, Outline, Placement};
pub use code::{CodeLine, Solutions, source_lines};
pub use maps::{BuiltIn, Checks, Dimensions, Maps, round_the_edge, walled};
pub use mistakes::{Explanation, MistakeGuide, Parting};
pub use phrases::{korean_towards, moves_to, opening_moves};
pub use wording::{SheetWords, Wording};

use super::Puzzle;

impl Puzzle {
    pub(crate) fn words(self) -> &'static dyn Wording {
        self.parts().words
    }

    pub(crate) fn art(self) -> &'static dyn Art {
        self.parts().art
    }

    pub(crate) fn maps(self) -> &'static dyn Maps {
        self.parts().maps
    }

    pub(crate) fn checks(self) -> &'static dyn Checks {
        self.parts().checks
    }

    pub(crate) fn solutions(self) -> &'static Solutions {
        &self.parts().solutions
    }
}
