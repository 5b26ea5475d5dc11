//! From a name on the command line, a path or a paste, to maps.

mod origin;
mod puzzle_file;
mod report;
mod suggestions;

use std::io;
use std::path::Path;

use crate::mapfile::error::ErrorKind;
use crate::mapfile::read::{Case, Document, Form, read};
use crate::mapfile::{Hints, ReadError};
use crate::puzzles::parts::BuiltIn;
use crate::solver::map::Map;
use crate::support::files;
use crate::support::i18n::Lang;

pub use origin::{Origin, no_such_map, typed_path};
pub use puzzle_file::{PuzzleFileError, load_puzzle};
pub use report::{as_options, describe_each};
pub use suggestions::Suggestion;

/// The maps of one file, or of whatever stood in for a file.
#[derive(Clone, Debug)]
pub struct Source {
    pub origin: Origin,
    /// Never empty.
    pub cases: Vec<Case>,
    /// Whether the text held more than its maps.
    pub has_other_text: bool,
    /// Whether it spelled them in a way that a save would not keep.
    pub has_own_spelling: bool,
    /// The [`fingerprint`] of the text, to tell later whether the file has changed.
    pub fingerprint: u64,
    /// What the options or a chosen suggestion said, which also applies when the file is read
    /// again.
    pub hints: Hints,
}

/// Why an [`Origin`] gave no maps. It is formatted when shown, since the language may change.
#[derive(Debug)]
pub struct LoadError {
    origin: Origin,
    fault: LoadErrorKind,
    /// Options with which the same text does open.
    pub suggestions: Vec<Suggestion>,
}

#[derive(Debug)]
enum LoadErrorKind {
    Io(io::Error),
    Read(Box<ReadError>),
    Puzzle(Box<PuzzleFileError>),
}

impl LoadError {
    pub fn new(origin: Origin, error: io::Error) -> Self {
        Self { origin, fault: LoadErrorKind::Io(error), suggestions: Vec::new() }
    }

    fn of_puzzle(origin: &Origin, error: PuzzleFileError) -> Self {
        Self::of_kind(origin, LoadErrorKind::Puzzle(Box::new(error)))
    }

    fn of_kind(origin: &Origin, fault: LoadErrorKind) -> Self {
        Self { origin: origin.clone(), fault, suggestions: Vec::new() }
    }

    pub fn is_not_found(&self) -> bool {
        matches!(&self.fault, LoadErrorKind::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }

    /// The fault, and the options with which the text opens.
    pub fn describe(&self, lang: Lang) -> String {
        self.describe_fault(lang) + &report::list(&self.suggestions, lang)
    }

    pub fn describe_fault(&self, lang: Lang) -> String {
        let name = self.origin.name(lang);
        let has_a_fix = self.suggestions.iter().any(|one| one.source.hints.case.is_none());
        match &self.fault {
            LoadErrorKind::Io(error) => files::cannot_read(lang, &name, error),
            LoadErrorKind::Puzzle(error) => error.describe(lang),
            LoadErrorKind::Read(error) if has_a_fix => error.report(&name, lang),
            LoadErrorKind::Read(error) => {
                error.report(&name, lang) + &report::other_puzzle(error.fault(), lang)
            }
        }
    }
}

impl Source {
    /// Reads a file, a built-in map, an example or standard input. A puzzle's file is read anew.
    pub fn load(origin: Origin, mut hints: Hints) -> Result<Self, LoadError> {
        let own_file = match &origin {
            Origin::Example(path) => Some(path.as_path()),
            _ => hints.problem_id.and_then(|problem_id| problem_id.puzzle.path()),
        };
        if let Some(path) = own_file {
            hints.problem_id =
                Some(load_puzzle(path).map_err(|error| LoadError::of_puzzle(&origin, error))?);
        }
        let bytes = match &origin {
            Origin::File(path) => files::read(path),
            Origin::Example(_) => Ok(hints
                .problem_id
                .map(|id| puzzle_file::example(id.puzzle))
                .unwrap_or_default()
                .into()),
            Origin::Piped => files::read_limited(io::stdin().lock()),
            Origin::Builtin(name) => BuiltIn::named(name)
                .map(|(_, text)| text.into())
                .ok_or(io::ErrorKind::NotFound.into()),
            Origin::Pasted | Origin::New | Origin::Lesson => Err(io::ErrorKind::NotFound.into()),
        };
        match bytes {
            Ok(bytes) => Self::parse(origin, &bytes, hints),
            Err(error) => Err(LoadError::new(origin, error)),
        }
    }

    /// The maps in `bytes`. A `puzzle:` line's path is relative to the folder of `origin`.
    pub fn parse(origin: Origin, bytes: &[u8], mut hints: Hints) -> Result<Self, LoadError> {
        Self::read_with_puzzle_files(&origin, bytes, &mut hints).map_err(|mut error| {
            if let LoadErrorKind::Read(fault) = &error.fault {
                error.suggestions = suggestions::find(&origin, bytes, &hints, fault);
            }
            error
        })
    }

    /// Whether the file at `path` holds maps and nothing else.
    pub fn holds_only_maps(path: &Path) -> bool {
        let origin = Origin::File(path.to_owned());
        let read = |bytes: Vec<u8>| {
            Self::read_with_puzzle_files(&origin, &bytes, &mut Hints::default()).ok()
        };
        files::read(path).ok().and_then(read).is_some_and(|source| !source.has_other_text)
    }

    /// Reads `bytes`, and adds the puzzle files that they name to `hints`. An error has no
    /// suggestions yet, since those take many more passes.
    fn read_with_puzzle_files(
        origin: &Origin,
        bytes: &[u8],
        hints: &mut Hints,
    ) -> Result<Self, LoadError> {
        /// Each puzzle file takes another pass over the text.
        const MOST_PUZZLE_FILES: usize = 16;
        let folder = origin.path().and_then(Path::parent).unwrap_or(Path::new(""));
        hints.puzzle_files.clear();
        loop {
            let error = match Self::read(origin.clone(), bytes, hints.clone()) {
                Ok(source) => return Ok(source),
                Err(error) => error,
            };
            match error.fault() {
                ErrorKind::PuzzleFile(name) if hints.puzzle_files.len() < MOST_PUZZLE_FILES => {
                    let problem_id = load_puzzle(&folder.join(name));
                    let problem_id =
                        problem_id.map_err(|error| LoadError::of_puzzle(origin, error))?;
                    hints.puzzle_files.push((name.clone(), problem_id));
                }
                _ => return Err(LoadError::of_kind(origin, LoadErrorKind::Read(Box::new(error)))),
            }
        }
    }

    fn read(origin: Origin, bytes: &[u8], hints: Hints) -> Result<Self, ReadError> {
        let Document { cases, has_other_text, has_own_spelling } = read(bytes, &hints)?;
        let fingerprint = fingerprint(bytes);
        Ok(Self { origin, cases, has_other_text, has_own_spelling, fingerprint, hints })
    }

    /// A map that was not read from text, with the form in which it would be saved.
    pub fn of_map(origin: Origin, map: Map) -> Self {
        let form = if map.fits_judge() { Form::Judge } else { Form::Drawn };
        let case = Case {
            map,
            form,
            problem_id: None,
            is_exact_input: false,
            number: 1,
            line: 1,
            answer: None,
            read_note: None,
        };
        Self {
            origin,
            cases: vec![case],
            has_other_text: false,
            has_own_spelling: false,
            fingerprint: fingerprint(b""),
            hints: Hints::default(),
        }
    }

    /// Whether the two were read from the same text, by the same puzzles.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let puzzles =
            |source: &Self| Vec::from_iter(source.cases.iter().map(|case| case.map.puzzle()));
        self.fingerprint == other.fingerprint && puzzles(self) == puzzles(other)
    }

    /// The index of the case that opens first.
    pub fn wanted(&self) -> usize {
        self.hints.case.and_then(|number| self.position_of(number)).unwrap_or(0)
    }

    /// The index in `cases` of the map with this `number`.
    pub fn position_of(&self, number: usize) -> Option<usize> {
        self.cases.iter().position(|case| case.number == number)
    }
}

/// A hash of a file's contents. Drafts store it, so it must be the same in every run and release.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(bytes)
}
