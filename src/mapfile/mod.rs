//! Map files: reading them as people save them, and writing them.

mod account;
mod causes;
mod hints;
mod read;
mod write;

#[cfg(feature = "app")]
pub mod load;
#[cfg(all(test, feature = "app"))]
mod tests;

pub use account::{Account, Assumption};
pub use causes::{cause, map_error};
pub use hints::{Hints, Place};
pub use read::{
    Case, Document, Excerpt, Fault, Form, MAX_CASES, MAX_TEXT_LINES, ReadError, UnknownSymbols,
    looks_like_zero, read, read_one, sound_maps,
};
pub use write::{input_for, judge_input};

pub use crate::support::MAX_FILE_BYTES;
