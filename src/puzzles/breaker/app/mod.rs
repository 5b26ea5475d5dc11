//! The parts of the breaker puzzle that only the program needs.

mod art;
mod checks;
mod maps;
mod mistakes;
mod words;

use super::{BREAKER, Breaker};
use crate::puzzles::parts::{AppParts, Solutions};

pub static PARTS: AppParts = AppParts {
    words: &BREAKER,
    art: art::ART,
    maps: &BREAKER,
    checks: &BREAKER,
    mistakes: mistakes::ALL,
    solutions: Solutions {
        python: include_str!("../../../../assets/solutions/breaker.py"),
        cpp: include_str!("../../../../assets/solutions/breaker.cpp"),
    },
};
