//! The parts of the monkey puzzle that only the program needs.

mod art;
mod checks;
mod maps;
mod mistakes;
mod words;

use super::Monkey;
use crate::puzzles::parts::{AppParts, Solutions};

pub static PARTS: AppParts = AppParts {
    words: &Monkey,
    art: art::ART,
    maps: &Monkey,
    checks: &Monkey,
    mistakes: mistakes::ALL,
    solutions: Solutions {
        python: include_str!("../../../../assets/solutions/monkey.py"),
        cpp: include_str!("../../../../assets/solutions/monkey.cpp"),
    },
};
