//! From a name on the command line, a path or a paste, to maps.

mod puzzle_file;
mod read_note;
mod report;
mod suggestions;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::mapfile::error::ErrorKind as ReadFault;
use crate::mapfile::read::{Case, Document, Form, read};
use crate::mapfile::{Hints, ReadError};
use crate::puzzles::is_puzzle_file;
use crate::puzzles::parts::BuiltIn;
use crate::solver::map::Map;
use crate::support::files;
use crate::support::i18n::{Lang, safe_path, say};

pub use puzzle_file::{PuzzleFileError, load_puzzle};
pub use report::{as_options, describe_each};
pub use suggestions::Suggestion;

/// Where maps came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Builtin(&'static str),
    /// The example of the puzzle in this file.
    Example(PathBuf),
    Piped,
    Pasted,
    /// Made in the editor, and not saved yet.
    New,
    Lesson,
}

impl Origin {
    /// What `MAP` on the command line stands for. A text file wins over a built-in name.
    pub fn of_argument(argument: &Path) -> Self {
        match argument.to_str().and_then(BuiltIn::named) {
            Some((name, _)) if !files::is_text(argument) => Self::Builtin(name),
            _ if argument == Path::new("-") => Self::Piped,
            _ => Self::of_file(argument),
        }
    }

    /// A file of maps, or that of a puzzle.
    pub fn of_file(path: &Path) -> Self {
        if is_puzzle_file(path) { Self::Example(path.into()) } else { Self::File(path.into()) }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// Whether it can be loaded once more.
    pub fn can_reload(&self) -> bool {
        matches!(self, Self::File(_) | Self::Builtin(_) | Self::Example(_))
    }

    /// What to call it in a message.
    pub fn name(&self, lang: Lang) -> String {
        match self {
            Self::File(path) | Self::Example(path) => safe_path(path),
            Self::Builtin(name) => (*name).to_owned(),
            Self::Piped => say!(lang, "standard input", "표준 입력"),
            Self::Pasted => say!(lang, "pasted map", "붙여 넣은 지도"),
            Self::New => say!(lang, "new map", "새 지도"),
            Self::Lesson => say!(lang, "lesson map", "수업 지도"),
        }
    }
}

/// The maps of one file, or of whatever stood in for a file.
#[derive(Clone, Debug)]
pub struct Source {
    pub origin: Origin,
    /// Never empty.
    pub cases: Vec<Case>,
    /// Whether the text held more than its maps.
    pub has_notes: bool,
    /// Whether it spelled them in a way that a save would not keep.
    pub has_own_spelling: bool,
    /// The [`fingerprint`] of the text, to tell later whether the file has changed.
    pub fingerprint: u64,
    /// What the options or a chosen suggestion said, which also applies when the file is read again.
    pub hints: Hints,
}

/// Why an [`Origin`] gave no maps. It is put into words when shown, in the language of that time.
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
        let fault = LoadErrorKind::Puzzle(Box::new(error));
        Self { origin: origin.clone(), fault, suggestions: Vec::new() }
    }

    pub fn is_not_found(&self) -> bool {
        matches!(&self.fault, LoadErrorKind::Io(error) if error.kind() == ErrorKind::NotFound)
    }

    /// The fault, and the options with which the text opens.
    pub fn describe(&self, lang: Lang) -> String {
        self.describe_fault(lang) + &report::list(&self.suggestions, lang)
    }

    pub fn describe_fault(&self, lang: Lang) -> String {
        let name = self.origin.name(lang);
        let has_a_reading = self.suggestions.iter().any(|one| one.source.hints.case.is_none());
        match &self.fault {
            LoadErrorKind::Io(error) => files::cannot_read(lang, &name, error),
            LoadErrorKind::Puzzle(error) => error.describe(lang),
            LoadErrorKind::Read(error) if has_a_reading => error.report(&name, lang),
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
                .map(|problem_id| puzzle_file::example(problem_id.puzzle))
                .unwrap_or_default()
                .into()),
            Origin::Piped => files::read_limited(io::stdin().lock()),
            Origin::Builtin(name) => {
                BuiltIn::named(name).map(|(_, text)| text.into()).ok_or(ErrorKind::NotFound.into())
            }
            Origin::Pasted | Origin::New | Origin::Lesson => Err(ErrorKind::NotFound.into()),
        };
        match bytes {
            Ok(bytes) => Self::parse(origin, &bytes, hints),
            Err(error) => Err(LoadError::new(origin, error)),
        }
    }

    /// The maps in `bytes`. A puzzle's file that they name is looked for from the folder of theirs.
    pub fn parse(origin: Origin, bytes: &[u8], mut hints: Hints) -> Result<Self, LoadError> {
        /// Each takes another pass over the text.
        const MOST_PUZZLE_FILES: usize = 16;
        let folder = origin.path().and_then(Path::parent).unwrap_or(Path::new(""));
        hints.puzzle_files.clear();
        let error = loop {
            let error = match Self::read(origin.clone(), bytes, hints.clone()) {
                Ok(source) => return Ok(source),
                Err(error) => error,
            };
            match error.fault() {
                ReadFault::PuzzleFile(name) if hints.puzzle_files.len() < MOST_PUZZLE_FILES => {
                    let problem_id = load_puzzle(&folder.join(name));
                    let problem_id =
                        problem_id.map_err(|error| LoadError::of_puzzle(&origin, error))?;
                    hints.puzzle_files.push((name.clone(), problem_id));
                }
                _ => break error,
            }
        };
        let suggestions = suggestions::find(&origin, bytes, &hints, &error);
        Err(LoadError { origin, fault: LoadErrorKind::Read(Box::new(error)), suggestions })
    }

    fn read(origin: Origin, bytes: &[u8], hints: Hints) -> Result<Self, ReadError> {
        let Document { cases, has_notes, has_own_spelling } = read(bytes, &hints)?;
        let fingerprint = fingerprint(bytes);
        Ok(Self { origin, cases, has_notes, has_own_spelling, fingerprint, hints })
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
            has_notes: false,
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

    /// Which of the cases opens first.
    pub fn wanted(&self) -> usize {
        self.hints.case.and_then(|number| self.position_of(number)).unwrap_or(0)
    }

    /// Where the file's map of this `number` is among the cases.
    pub fn position_of(&self, number: usize) -> Option<usize> {
        self.cases.iter().position(|case| case.number == number)
    }
}

/// A path as a person types it or a terminal drops it: perhaps quoted, escaped, a `file:` URL, or
/// under `~`.
pub fn typed_path(typed: &str) -> PathBuf {
    // PowerShell puts `& ` before a dropped path that it has to quote.
    let typed = typed.trim().trim_start_matches("& ");
    let quoted = |quote| typed.strip_prefix(quote)?.strip_suffix(quote);
    let path = if let Some(inside) = quoted('"').or(quoted('\'')) {
        inside.replace(r"'\''", "'")
    } else if let Some(url) = typed.strip_prefix("file://") {
        let url = if cfg!(windows) { url.trim_start_matches('/') } else { url };
        percent_decode_str(url).decode_utf8_lossy().into_owned()
    } else if cfg!(windows) {
        typed.to_owned()
    } else {
        typed.split(r"\\").map(|part| part.replace('\\', "")).collect::<Vec<_>>().join("\\")
    };
    match (Path::new(&path).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.into(),
    }
}

/// A hash of a file's contents. Drafts store it, so it must be the same in every run and release.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(bytes)
}

/// That `name`, which is safe to show, is neither a file nor a built-in map.
pub fn no_such_map(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "{name}: there is no such file, and no built-in map of that name (see `logjump list`)",
        "{name}: 그런 파일도, 그런 이름의 내장 지도도 없습니다 (`logjump list` 참고)",
    )
}
