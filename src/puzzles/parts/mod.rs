//! What the program makes of a puzzle's data: words, pictures, maps, mistakes and code.

mod art;
mod built_in;
mod code;
mod log_picture;
mod maps;
mod mistakes;
pub mod phrases;
mod story;
mod variants;
mod wording;

pub use art::{Art, Placement, picture_names};
pub use built_in::BuiltIn;
pub use code::{CodeLine, source_lines};
pub use maps::Dimensions;
pub use mistakes::{Divergence, Explanation};
pub use phrases::{korean_towards, moves_to, opening_moves};
pub use story::SheetWords;
pub use wording::Wording;
