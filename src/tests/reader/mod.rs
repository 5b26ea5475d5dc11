//! The map reader: what it reads, what it refuses, and what holds for any input.

mod forms;
mod properties;
mod refusals;

use crate::mapfile::{self, Document, Hints, ReadError};

fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    mapfile::read(bytes, &Hints::default())
}
