//! Reading maps as people save them: in any form, among notes, several to a file.
//!
//! ```text
//! bytes -> text -> blocks -> settings and a form -> rows of symbols -> legend -> Map
//! ```
//!
//! 1. [`text`] decodes the bytes.
//! 2. [`blocks`] cuts the text at blank lines and code fences. A [`size_line`] takes the rows that
//!    it promises.
//! 3. [`title`] sets aside the title and the settings at the ends of a block.
//! 4. [`forms`] chooses the form once, from the block as a whole, and cuts it into [`cells`].
//! 5. [`meaning`] applies the [`legend`], and finds the start and the goal.
//!
//! [`listing`] takes each block through these stages, and [`document`] then reads the text between
//! the maps, numbers them and gives each its K. A wrong guess would show a student the right answer
//! to another map, so the reader either refuses or records an [`Assumption`].

mod blocks;
mod candidate;
mod cells;
mod document;
mod error;
mod forms;
mod k_line;
mod legend;
mod limits;
mod line;
mod listing;
mod meaning;
mod prose;
mod setting;
mod size_line;
pub(super) mod symbols;
mod text;
mod title;

use std::str::FromStr;

use super::{Assumption, Hints, MAX_FILE_BYTES, ReadNote};
use crate::puzzles::Choice;
use crate::solver::map::Map;
use document::Contents;

pub use error::{ErrorKind, ReadError};
#[cfg(feature = "app")]
pub use error::{Excerpt, UnknownSymbols};
pub use meaning::looks_like_zero;

/// The most maps in one file. A map in memory is far larger than the smallest one on disk.
pub const MAX_CASES: usize = 100_000;
/// The most lines of a file that are no part of a map, beside ten for each map. Such lines are
/// slow, since each is tried as the start of every form.
pub const MAX_TEXT_LINES: usize = 100_000;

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
    pub read_note: Option<ReadNote>,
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
        return Err(ReadError::everywhere(ErrorKind::FileTooLarge));
    }
    let text = text::of(bytes).map_err(ReadError::everywhere)?;
    let document = Contents::of(&text, hints).and_then(|all| all.into_document(hints.case, &text));
    document.map_err(|error| error.locate(&text))
}

/// The maps of a file that read although others may be faulty.
#[cfg(feature = "app")]
pub fn sound_maps(bytes: &[u8], hints: &Hints) -> Vec<Case> {
    let text = text::of(bytes).unwrap_or_default();
    Contents::of(&text, hints).into_iter().flat_map(|all| all.maps).flatten().collect()
}

/// Reads a text that must hold exactly one map.
pub fn read_one(text: &str) -> Result<Case, ReadError> {
    let mut cases = read(text.as_bytes(), &Hints::default())?.cases.into_iter();
    match (cases.next(), cases.next()) {
        (_, Some(second)) => Err(ReadError::on_line(second.line, ErrorKind::SeveralMaps)),
        (case, None) => case.ok_or(ReadError::everywhere(ErrorKind::NoMap)),
    }
}

impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let case = read_one(text)?;
        // There is nobody to tell of a guess, so an unknown wall needs its `wall:` line.
        for assumption in case.read_note.iter().flat_map(|read_note| &read_note.assumptions) {
            if let Assumption::Wall(symbol) = *assumption {
                return Err(ReadError::on_line(case.line, ErrorKind::BadCell(symbol)));
            }
        }
        Ok(case.map)
    }
}
