//! Reading a file so that every line is accounted for: it is part of a map, or tells the reader
//! something, or is harmless. Any other line is an error.
//!
//! Each stage imports only those before it:
//!
//! 1. [`text`] decodes the bytes.
//! 2. [`prose`] tells words from symbols.
//! 3. [`comments`] recognises the marks of comments, quotations and strings.
//! 4. [`line`](mod@line) cuts the text into paragraphs of lines, and strips those marks.
//! 5. [`setting`] parses lines such as `wall: X`.
//! 6. [`mention`] finds sentences that give a setting a value in other words.
//! 7. [`aside`] classifies a line that is no row: a setting, an answer, harmless, or a fault.
//! 8. [`cells`] holds rows of symbols.
//! 9. [`forms`] has the grammars: a problem's input, a literal, a sheet and a drawing.
//! 10. [`meaning`] turns cells into walls, a start and a goal.
//! 11. [`found`] builds a map from its own lines and the settings above them.
//! 12. [`scan`] goes through the file once, and lists its maps and the asides between them.
//! 13. [`context`] assigns each aside to the map that it is about.
//! 14. [`k`] resolves a map's K, and refuses a map whose answer is ambiguous.
//! 15. [`document`] numbers the maps, and makes their notes.

mod aside;
mod cells;
mod comments;
mod context;
mod document;
mod forms;
mod found;
mod k;
mod line;
mod meaning;
mod mention;
mod prose;
mod scan;
mod setting;
mod text;

use std::str::FromStr;

use crate::mapfile::error::{ErrorKind, ReadError};
use crate::mapfile::hints::Hints;
use crate::mapfile::read_note::Assumption;
use crate::solver::map::Map;
use crate::support::MAX_FILE_BYTES;
use document::Contents;

#[cfg(feature = "app")]
pub use cells::Form;
pub use document::{Case, Document};

/// Reads every map in a file, in time proportional to its length.
///
/// # Errors
///
/// When there is no map at all, and at the first fault, unless `hints` ask for another map.
pub fn read(bytes: &[u8], hints: &Hints) -> Result<Document, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::in_file(ErrorKind::FileTooLarge));
    }
    let text = text::from_bytes(bytes).map_err(ReadError::in_file)?;
    let document =
        Contents::parse(&text, hints).and_then(|all| all.into_document(hints.case, &text));
    document.map_err(|error| error.locate(&text))
}

/// The maps of a file that have no fault, even if others do.
#[cfg(feature = "app")]
pub fn valid_maps(bytes: &[u8], hints: &Hints) -> Vec<Case> {
    let text = text::from_bytes(bytes).unwrap_or_default();
    Contents::parse(&text, hints).into_iter().flat_map(|all| all.maps).flatten().collect()
}

/// Reads a text that must hold exactly one map.
pub fn read_one(text: &str) -> Result<Case, ReadError> {
    let mut cases = read(text.as_bytes(), &Hints::default())?.cases.into_iter();
    match (cases.next(), cases.next()) {
        (_, Some(second)) => Err(ReadError::on_line(second.line, ErrorKind::SeveralMaps)),
        (case, None) => case.ok_or(ReadError::in_file(ErrorKind::NoMap)),
    }
}

impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let case = read_one(text)?;
        // `parse` cannot return a note about a guess, so an unknown wall needs its `wall:` line.
        for assumption in case.read_note.iter().flat_map(|read_note| &read_note.assumptions) {
            if let Assumption::Wall(symbol) = *assumption {
                return Err(ReadError::on_line(case.line, ErrorKind::BadCell(symbol)));
            }
        }
        Ok(case.map)
    }
}
