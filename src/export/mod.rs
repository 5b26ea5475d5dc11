//! Pictures of a search, for slides and handouts.

pub mod gif;
pub mod handout;
pub mod svg;

/// Which part of the story a picture tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Show {
    Search,
    Solution,
    Both,
}
