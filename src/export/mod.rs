//! Pictures of a search, for slides and handouts.

pub mod gif;
pub mod svg;

/// Which part of the story a picture tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Show {
    /// The layers spreading, or in a figure, the distances
    Search,
    /// The piece on its path
    Solution,
    /// One after the other
    Both,
}
