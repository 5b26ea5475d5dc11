//! The parts of the log puzzle that only the program needs.

mod art;
mod checks;
mod maps;
mod mistakes;
mod words;

use super::Log;
use crate::puzzles::parts::{AppParts, Solutions};

/// The plane of a log that lies along a row.
const HORIZONTAL: usize = 0;

/// The plane of a log that lies along a column.
const VERTICAL: usize = 1;

pub static PARTS: AppParts = AppParts {
    words: &Log,
    art: art::ART,
    maps: &Log,
    checks: &Log,
    mistakes: mistakes::ALL,
    solutions: Solutions {
        python: include_str!("../../../../assets/solutions/log.py"),
        cpp: include_str!("../../../../assets/solutions/log.cpp"),
    },
};
