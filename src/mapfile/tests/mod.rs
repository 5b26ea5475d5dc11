//! The map reader: what it reads, what it refuses, and what holds for any input.

mod accounts;
mod cases;
mod cures;
mod forms;
mod properties;
mod refusals;
mod symbols;
mod tables;

use crate::mapfile::{self, Case, Document, Doubt, Hints, ReadError};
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

fn doubts(case: &Case) -> &[Doubt] {
    case.account.as_ref().map_or(&[], |account| &account.doubts)
}

/// Each text is the map `plain`, with exactly these doubts.
#[track_caller]
fn assert_read_as(plain: &str, expected: &[Doubt], texts: &[&str]) {
    let map: Map = plain.parse().unwrap();
    for text in texts {
        let case = case(text, &Hints::default());
        assert_eq!((case.map.to_string(), doubts(&case)), (map.to_string(), expected), "{text}");
    }
}
