//! The parts of a puzzle that only the program needs: words, art, maps, checks and mistakes.

mod art;
pub mod forest;
mod maps;
mod mistakes;
mod phrases;
mod wording;

pub use art::{Art, Outline, Placement};
pub use maps::{BuiltIn, Checks, Dimensions, Maps, round_the_edge, walled};
pub use mistakes::{CodeLine, Explanation, MistakeGuide, Parting};
pub use phrases::{korean_towards, opening_moves};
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
}
