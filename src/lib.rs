//! Breadth-first search on grid puzzles with hidden state, recorded so that any moment of it can
//! be looked at.
//!
//! A [`State`] is a [`Cell`] plus a *plane*: the way a log lies, or the jumps a monkey has used.
//! A [`Map`] is one instance of a [`Puzzle`]. A [`Trace`] is a finished search of a map: it gives
//! the frontier layer by layer, the [`Path`] to any state it reached, and every [`Moment`].
//!
//! ```
//! use logjump::{Map, Trace};
//!
//! let map: Map = "jumps: 1\nS...\n...G".parse()?;
//! let trace = Trace::new(&map);
//!
//! let sizes: Vec<usize> = trace.layers().map(|layer| layer.len()).collect();
//! assert_eq!(sizes, [1, 3, 5]);
//! assert_eq!(trace.path().unwrap().to_string(), "R DRR");
//! # Ok::<(), logjump::ReadError>(())
//! ```

mod grid;
mod map;
mod puzzle;
mod search;

pub use grid::{Cell, Grid, State};
pub use map::{Map, MapError, ReadError};
pub use puzzle::{Move, Puzzle, Refusal};
pub use search::{Attempt, Entries, Entry, Event, Moment, Path, Trace, Verdict};

/// What the `logjump` program needs beyond the solver. This module, like every item hidden from
/// the documentation, is no part of the library's interface and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::map::read::{
        Case, Document, Excerpt, Fault, Form, MAX_CASES, Mark, decode, read,
    };
    pub use crate::map::{MAX_FILE_BYTES, MAX_SIDE, MAX_STATES};
    pub use crate::puzzle::{HORIZONTAL, SQUARE, VERTICAL};
    pub use crate::search::Mistake;
}
