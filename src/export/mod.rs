//! A search or a lesson as a file, for slides, for paper and for the web.

pub mod gif;
pub mod handout;
pub mod page;
mod storyboard;
pub mod svg;

use crate::support::i18n::Words;

/// The label of the progress bar.
const DRAWING: Words = Words("Drawing frames", "장면을 그리는 중");

/// Which part of the story a picture tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Show {
    Search,
    Solution,
    Both,
}
