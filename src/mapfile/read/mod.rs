//! Reading maps as people save them: in any form, among notes, several to a file.
//!
//! The bytes become text ([`text`]) and the text becomes lines without their comment markers
//! ([`line`]). [`document`] walks through those, and hands each map to the reader of its form:
//! [`judge`], [`block`] or [`array`]. All three fill a [`sheet`], which becomes the [`Map`].
//!
//! Lines are slices of the text and are never collected, so memory follows the size of the maps
//! and not the shape of the file. When in doubt the reader refuses: a wrong guess would show a
//! student the right answer to another map.

mod array;
mod block;
mod cells;
mod document;
mod error;
mod header;
mod judge;
mod k_line;
mod label;
mod layout;
mod line;
mod sheet;
mod text;

use std::str::FromStr;

use super::MAX_FILE_BYTES;
use crate::map::Map;
use crate::puzzles::{Choice, Puzzle};

pub use error::{Excerpt, Fault, ReadError};

/// The most maps in one file. A map in memory is far larger than the smallest one on disk.
pub const MAX_CASES: usize = 100_000;

/// The way a map was written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As the judge gives it, with a size line.
    Judge,
    /// A picture, one character a cell.
    Drawn,
    /// Cells with separators between them.
    Table,
}

/// What the reader is told about a file, beyond what the file says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hints {
    /// The rules. This outranks a `puzzle:` line.
    pub choice: Option<Choice>,
    /// The K for a size line that lacks one.
    pub k: Option<usize>,
}

/// One map of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The map itself.
    pub map: Map,
    /// How it was written.
    pub form: Form,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The answer written after it.
    pub answer: Option<i64>,
    /// Whether empty rows or columns were dropped from the edges of a table.
    pub trimmed: bool,
    /// Another puzzle that the text may well have been meant for.
    pub rival: Option<Puzzle>,
}

/// Everything read from one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// At least one map.
    pub cases: Vec<Case>,
    /// Whether the file holds anything but maps and white space: titles, comments, answers.
    pub has_notes: bool,
}

/// Reads every map in a file, in time proportional to its length.
///
/// # Errors
///
/// At the first fault, or when there is no map at all.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Document, ReadError> {
    read_at_most(bytes, hints, MAX_CASES, Fault::TooManyMaps)
}

fn read_at_most(
    bytes: &[u8],
    hints: Hints,
    most: usize,
    excess: Fault,
) -> Result<Document, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::everywhere(Fault::FileTooLarge));
    }
    let text = text::of(bytes).map_err(ReadError::everywhere)?;
    document::read(&text, hints, most, excess).map_err(|flaw| flaw.locate(&text))
}

impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut document = read_at_most(text.as_bytes(), Hints::default(), 1, Fault::SeveralMaps)?;
        Ok(document.cases.pop().ok_or(ReadError::everywhere(Fault::NoMap))?.map)
    }
}
