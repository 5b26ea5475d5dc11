//! What keeps a grid, a start and a goal from being a map.

use super::Cell;

/// Why a grid, a start and a goal do not make a [`Map`](super::Map).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// A side has this length, which is 0 or over the limit.
    #[error("a side of {0} cells is outside the limit of 1 to 2,000")]
    Side(usize),
    /// Cells × planes is over the limit.
    #[error("the map is over the limit of 50 million states (cells x boards)")]
    TooManyStates,
    /// Part of the start or of the goal is off the board, or in a plane that does not exist.
    #[error("the start or the goal is off the board")]
    OffBoard,
    /// The start covers this wall.
    #[error("the start is a wall, at {0}")]
    StartInWall(Cell),
    /// The goal covers this wall.
    #[error("the goal is a wall, at {0}")]
    GoalInWall(Cell),
    /// The start and the goal share a cell, which only a 1×1 map allows.
    #[error("the start overlaps the goal")]
    Overlap,
}
