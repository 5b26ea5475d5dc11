//! The map reader: what it reads, what it refuses, and what holds for any input.

mod accounted;
mod cases;
mod every_form;
mod forms;
mod joined;
mod notes;
mod problems;
mod properties;
mod refusals;
mod suggestions;
mod symbols;
mod tables;

use crate::mapfile::read::Document;
use crate::mapfile::{self, Assumption, Case, ErrorKind, Hints, ReadError};
use crate::solver::map::Map;

fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    mapfile::read(bytes, &Hints::default())
}

/// The one map in `text`.
#[track_caller]
fn case(text: &str, hints: &Hints) -> Case {
    let read = mapfile::read(text.as_bytes(), hints);
    let mut cases = read.unwrap_or_else(|error| panic!("{error} in\n{text}")).cases;
    assert_eq!(cases.len(), 1, "{text}");
    cases.remove(0)
}

/// Each text is refused for this fault, at this line and column.
#[track_caller]
fn assert_refused(table: &[(&str, (usize, usize), ErrorKind)]) {
    for (text, place, fault) in table {
        let found = read(text.as_bytes()).map_err(|e| ((e.line(), e.column()), e.fault().clone()));
        assert_eq!(found, Err((*place, fault.clone())), "{text:.200}");
    }
}

fn assumptions(case: &Case) -> &[Assumption] {
    case.read_note.as_ref().map_or(&[], |read_note| &read_note.assumptions)
}

fn skipped_lines(case: &Case) -> &[usize] {
    case.read_note.as_ref().map_or(&[], |read_note| &read_note.skipped_lines)
}

/// Each text is the map `plain`, with exactly these assumptions and nothing skipped.
#[track_caller]
fn assert_read_as(plain: &str, expected: &[Assumption], texts: &[&str]) {
    let map: Map = plain.parse().unwrap();
    for text in texts {
        let case = case(text, &Hints::default());
        let read = (case.map.to_string(), assumptions(&case), case.read_note.is_some());
        assert_eq!(read, (map.to_string(), expected, !expected.is_empty()), "{text}");
        assert!(skipped_lines(&case).is_empty(), "{text}");
    }
}

/// Each text is the map `plain`, with a note of what was skipped and of nothing else.
#[track_caller]
fn assert_skips_text(plain: &str, texts: &[&str]) {
    let map: Map = plain.parse().unwrap();
    for text in texts {
        let case = case(text, &Hints::default());
        let read = (case.map.to_string(), assumptions(&case), case.read_note.is_some());
        assert_eq!(read, (map.to_string(), &[][..], true), "{text}");
    }
}
