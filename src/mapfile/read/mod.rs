//! Reading a file so that every line is accounted for: it is part of a map, or tells the reader
//! something, or is harmless. Any other line is an error.
//!
//! Each stage imports only those before it:
//!
//! 1. [`text`] decodes the bytes.
//! 2. [`prose`] tells words from symbols.
//! 3. [`line`](mod@line) cuts the text into paragraphs of lines, and takes off comment marks.
//! 4. [`setting`] parses the lines that tell the reader something.
//! 5. [`mention`] finds sentences that give a setting a value in other words.
//! 6. [`aside`] says what a line that is no row is: a setting, an answer, harmless, or a fault.
//! 7. [`cells`] holds rows of symbols.
//! 8. [`forms`] has the grammars: a problem's input, a literal, a sheet and a drawing.
//! 9. [`meaning`] turns cells into walls, a start and a goal.
//! 10. [`found`] is a map as its own lines give it.
//! 11. [`scan`] goes through the file once, and lists its maps and the asides between them.
//! 12. [`context`] gives each aside to the map that it is about.
//! 13. [`k`] settles a map's K, and refuses a map whose answer is in doubt.
//! 14. [`document`] numbers the maps, and makes their notes.

mod aside;
mod cells;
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
