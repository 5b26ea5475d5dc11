//! Map files: reading them as people save them, and writing them.

mod error;
mod hints;
mod legend;
mod messages;
mod read;
mod read_note;
mod symbols;
mod values;
mod write;

#[cfg(feature = "app")]
pub mod load;
#[cfg(all(test, feature = "app"))]
mod tests;

pub use error::ReadError;

// Without the program, maps are read by `str::parse` and written by `Display` alone.
#[cfg(all(test, feature = "app"))]
pub use {error::ErrorKind, read_note::Assumption};
#[cfg(feature = "app")]
pub use {
    hints::{Hints, Place},
    messages::map_error,
    read::{Case, Form, read, read_one},
    read_note::ReadNote,
    write::{input_for, judge_input, text_in},
};
