//! Map files: reading them as people save them, and writing them.

mod hints;
mod messages;
mod read;
mod read_note;
mod write;

#[cfg(feature = "app")]
pub mod load;
#[cfg(all(test, feature = "app"))]
mod tests;

pub use crate::support::MAX_FILE_BYTES;
pub use hints::{Hints, Place};
pub use read::{ErrorKind, MAX_CASES, MAX_TEXT_LINES, ReadError};
pub use read_note::{Assumption, ReadNote};

// Without the program, maps are read by `str::parse` and written by `Display` alone.
#[cfg(feature = "app")]
pub use {
    messages::map_error,
    read::{Case, Document, Excerpt, Form, UnknownSymbols},
    read::{looks_like_zero, read, read_one, sound_maps},
    write::{input_for, judge_input},
};
