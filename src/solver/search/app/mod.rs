//! What only the program asks of a search. The library's users see none of it.

mod control;
mod lookup;
mod not_begun;
mod playback;
mod retold;
mod trace;

pub use retold::{LastTurn, Link, Story};
