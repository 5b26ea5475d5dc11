//! Map files: reading them as people save them, and writing them.

mod account;
mod hints;
mod read;
mod write;

#[cfg(feature = "app")]
pub mod load;
#[cfg(all(test, feature = "app"))]
mod tests;

pub use account::{Account, Doubt};
pub use hints::{Hints, Place};
pub use read::{
    Case, Document, Excerpt, Fault, Form, MAX_CASES, MAX_NOTES, ReadError, UnknownSymbols, read,
    read_one,
};
pub use write::{input_for, judge_input};

pub use crate::support::MAX_FILE_BYTES;
