//! The parts of the breaker puzzle that only the program needs.

mod art;
mod checks;
mod maps;
mod mistakes;
mod words;

use super::Breaker;
use crate::puzzles::parts::{AppParts, Solutions};

pub static PARTS: AppParts = AppParts {
    words: &Breaker,
    art: &Breaker,
    maps: &Breaker,
    checks: &Breaker,
    mistakes: mistakes::ALL,
    solutions: Solutions {
        python: include_str!("../../../../assets/solutions/breaker.py"),
        cpp: include_str!("../../../../assets/solutions/breaker.cpp"),
    },
};
