//! Loading a user's own puzzle.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::report::located;
use crate::mapfile::error::Excerpt;
use crate::puzzles::generate::{self, CANDIDATES};
use crate::puzzles::parts::Dimensions;
use crate::puzzles::{ProblemId, Puzzle, PuzzleError};
use crate::support::i18n::{Lang, safe, safe_path};
use crate::support::rng::Rng;
use crate::support::{encoding, files};

/// Why the file at a path gave no puzzle.
#[derive(Debug)]
pub enum PuzzleFileError {
    Unreadable(PathBuf, io::Error),
    Invalid(PathBuf, Box<PuzzleError>),
}

/// The puzzle in the file at `path`.
pub fn load_puzzle(path: &Path) -> Result<ProblemId, PuzzleFileError> {
    let read = || match std::fs::metadata(path)?.is_file() {
        true => Ok((files::read(path)?, std::fs::canonicalize(path)?)),
        // Reading a pipe or a device could take for ever.
        false => Err(ErrorKind::InvalidInput.into()),
    };
    let (bytes, full_path) =
        read().map_err(|error| PuzzleFileError::Unreadable(path.into(), error))?;
    let puzzle = Puzzle::parse(&encoding::decode(&bytes), &full_path);
    puzzle.map(ProblemId::from).map_err(|error| PuzzleFileError::Invalid(path.into(), error.into()))
}

impl PuzzleFileError {
    pub fn describe(&self, lang: Lang) -> String {
        match self {
            Self::Invalid(path, error) => {
                let PuzzleError { line, before, after, message: [en, ko] } = &**error;
                let excerpt = Excerpt { before: before.clone(), after: after.clone() };
                let place = (*line, before.chars().count() + 1);
                located(&safe_path(path), place, &safe(lang.pick(en, ko)), &excerpt)
                    .trim_end()
                    .to_owned()
            }
            Self::Unreadable(path, error) => files::cannot_read(lang, &safe_path(path), error),
        }
    }
}

/// The example in the file of `puzzle`, or else a small random map that is always the same.
pub fn example(puzzle: Puzzle) -> String {
    let random = || {
        let (size, walls) = (Dimensions::new(7, 7, 2), puzzle.maps().usual_walls());
        let map = generate::solvable(puzzle, size, walls, 0, CANDIDATES, &mut Rng::new(1));
        map.ok().or_else(|| {
            puzzle.maps().open(Dimensions::new(20, 20, 2), false, &mut Rng::new(1)).ok()
        })
    };
    puzzle.example().map(str::to_owned).or_else(|| Some(random()?.to_string())).unwrap_or_default()
}
