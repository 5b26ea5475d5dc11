//! Reading maps as people save them: in any form, among notes, several to a file.
//!
//! The bytes become text ([`text`]) and the text becomes lines without their comment markers
//! ([`line`]). The [`walk`] goes through those, and hands each map to the reader of its form:
//! [`judge`], [`block`], [`table`], [`array`] or [`json`]. Each only cuts text into a [`sheet`] of
//! symbols. What those mean is the [`legend`]'s business, and [`meaning`] makes the [`Map`] by it.
//! The [`collection`] numbers the maps and accounts for them.
//!
//! Lines are slices of the text and are never collected, so memory follows the size of the maps
//! and not the shape of the file. A wrong guess would show a student the right answer to another
//! map, so the reader either refuses or records a [`Doubt`].

mod array;
mod block;
mod cells;
mod collection;
mod error;
mod header;
mod json;
mod judge;
mod k_line;
mod label;
mod layout;
mod legend;
mod likeness;
mod line;
mod meaning;
mod recovery;
mod setting;
mod sheet;
mod table;
mod text;
mod walk;

use std::str::FromStr;

use super::{Account, Doubt, Hints, MAX_FILE_BYTES};
use crate::puzzles::Choice;
use crate::solver::map::Map;

pub use error::{Excerpt, Fault, ReadError, UnknownSymbols};

/// The most maps in one file. A map in memory is far larger than the smallest one on disk.
pub const MAX_CASES: usize = 100_000;
/// The most lines of a file that are no part of a map, and how many more each map allows. Such
/// lines are slow, since each is tried as the start of every form.
pub const MAX_NOTES: usize = 100_000;
const NOTES_PER_MAP: usize = 10;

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

/// One map of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The map itself.
    pub map: Map,
    /// How it was written.
    pub form: Form,
    /// The puzzle or problem that it was said to be, by an option or a line.
    pub choice: Option<Choice>,
    /// Its place among the file's maps, faulty ones included, from 1.
    pub number: usize,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The answer written after it.
    pub answer: Option<i64>,
    /// What the user must be told about it. A clean map has none.
    pub account: Option<Account>,
}

/// Everything read from one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// At least one map. If others are faulty, only the one that was asked for.
    pub cases: Vec<Case>,
    /// Whether the file holds anything but these maps and white space: titles, comments, answers.
    pub has_notes: bool,
    /// Whether a map has a spelling that a save would not keep: its own symbols, labels, or JSON.
    pub has_own_spelling: bool,
}

/// Reads every map in a file, in time proportional to its length.
///
/// # Errors
///
/// When there is no map at all, and at the first fault, unless `hints` ask for another map.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Document, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::everywhere(Fault::FileTooLarge));
    }
    let text = text::of(bytes).map_err(ReadError::everywhere)?;
    walk::read(&text, hints).map_err(|flaw| flaw.locate(&text))
}

/// Reads a text that must hold exactly one map.
pub fn read_one(text: &str) -> Result<Case, ReadError> {
    let mut cases = read(text.as_bytes(), &Hints::default())?.cases.into_iter();
    match (cases.next(), cases.next()) {
        (_, Some(second)) => Err(ReadError::on_line(second.line, Fault::SeveralMaps)),
        (case, None) => case.ok_or(ReadError::everywhere(Fault::NoMap)),
    }
}

impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let case = read_one(text)?;
        // There is nobody to tell of a guess, so an unknown wall needs its `wall:` line.
        for doubt in case.account.iter().flat_map(|account| &account.doubts) {
            if let Doubt::Wall(symbol) = *doubt {
                return Err(ReadError::on_line(case.line, Fault::BadCell(symbol)));
            }
        }
        Ok(case.map)
    }
}
