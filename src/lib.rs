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
//!
//! The default `app` feature adds the `logjump` program. Without it this is the solver and the
//! reader, and depends on no terminal crate.

#![cfg_attr(
    not(feature = "app"),
    allow(
        dead_code,
        reason = "the program uses the rest, and its build reports what nothing uses"
    )
)]

mod mapfile;
mod puzzles;
mod solver;
mod support;

#[cfg(feature = "app")]
mod cli;
#[cfg(feature = "app")]
mod export;
#[cfg(feature = "app")]
mod follow;
#[cfg(feature = "app")]
mod judge;
#[cfg(feature = "app")]
mod tui;

pub use mapfile::ReadError;
pub use puzzles::Puzzle;
pub use solver::map::{Cell, Grid, Map, MapError, Move, Refusal, State};
pub use solver::search::{Attempt, Entries, Entry, Event, Moment, Path, Trace, Verdict};

#[cfg(feature = "app")]
pub use cli::run;
#[cfg(feature = "app")]
#[doc(hidden)]
pub use tui::bench;
