//! From a name on the command line, a path or a paste, to maps.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use logjump::internal::{Case, Form, read};
use logjump::{Map, MapError, Puzzle, ReadError};
use percent_encoding::percent_decode_str;

use crate::text::{Lang, safe_path};
use crate::{builtin, files};

/// Where maps came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    File(PathBuf),
    Builtin(&'static str),
    Piped,
    Pasted,
    /// Made in the editor, and not saved yet.
    New,
    Lesson,
}

impl Origin {
    /// What `MAP` on the command line stands for. A regular file wins over a built-in name.
    pub fn of_argument(argument: &Path) -> Self {
        match argument.to_str().and_then(builtin::map_named) {
            Some((name, _)) if !argument.is_file() => Self::Builtin(name),
            _ if argument == Path::new("-") => Self::Piped,
            _ => Self::File(argument.to_owned()),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// What to call it in a message.
    pub fn name(&self, lang: Lang) -> String {
        match self {
            Self::File(path) => safe_path(path),
            Self::Builtin(name) => (*name).to_owned(),
            Self::Piped => lang.standard_input().to_owned(),
            Self::Pasted => lang.pasted_map().to_owned(),
            Self::New => lang.new_map().to_owned(),
            Self::Lesson => lang.lesson_label().to_owned(),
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
    /// The [`fingerprint`] of the text, to tell later whether the file has changed.
    pub fingerprint: u64,
    /// The K from `--jumps`, which also applies when the file is read again.
    pub jumps: Option<usize>,
}

/// Why an [`Origin`] gave no maps. It is put into words when shown, in the language of that time.
#[derive(Debug)]
pub struct LoadError {
    origin: Origin,
    problem: Problem,
}

#[derive(Debug)]
enum Problem {
    Io(io::Error),
    Read(Box<ReadError>),
    Jumps(MapError),
}

impl LoadError {
    pub fn new(origin: Origin, error: io::Error) -> Self {
        Self { origin, problem: Problem::Io(error) }
    }

    pub fn is_not_found(&self) -> bool {
        matches!(&self.problem, Problem::Io(error) if error.kind() == ErrorKind::NotFound)
    }

    pub fn describe(&self, lang: Lang) -> String {
        let name = self.origin.name(lang);
        match &self.problem {
            Problem::Io(error) => lang.cannot_read(&name, error),
            Problem::Read(error) => lang.read_error(&name, error),
            Problem::Jumps(error) => format!("--jumps: {}", lang.map_error(*error)),
        }
    }
}

impl Source {
    /// Reads a file, a built-in map or standard input.
    pub fn load(origin: Origin) -> Result<Self, LoadError> {
        let bytes = match &origin {
            Origin::File(path) => files::read(path),
            Origin::Piped => files::read_limited(io::stdin().lock()),
            Origin::Builtin(name) => builtin::map_named(name)
                .map(|(_, text)| text.into())
                .ok_or(ErrorKind::NotFound.into()),
            Origin::Pasted | Origin::New | Origin::Lesson => Err(ErrorKind::NotFound.into()),
        };
        match bytes {
            Ok(bytes) => Self::parse(origin, &bytes),
            Err(error) => Err(LoadError::new(origin, error)),
        }
    }

    pub fn parse(origin: Origin, bytes: &[u8]) -> Result<Self, LoadError> {
        match read(bytes) {
            Ok(document) => Ok(Self {
                origin,
                cases: document.cases,
                has_notes: document.has_notes,
                fingerprint: fingerprint(bytes),
                jumps: None,
            }),
            Err(error) => Err(LoadError { origin, problem: Problem::Read(Box::new(error)) }),
        }
    }

    /// A map that was not read from text, with the form in which it would be saved.
    pub fn of_map(origin: Origin, map: Map) -> Self {
        let form = if map.fits_judge() { Form::Judge } else { Form::Drawn };
        let cases = vec![Case { map, form, line: 1, answer: None, trimmed: false }];
        Self { origin, cases, has_notes: false, fingerprint: fingerprint(b""), jumps: None }
    }

    /// Gives every monkey map this K, if one is given.
    pub fn with_jumps(mut self, jumps: Option<usize>) -> Result<Self, LoadError> {
        let Some(k) = jumps else { return Ok(self) };
        for case in self.cases.iter_mut().filter(|case| case.map.puzzle() == Puzzle::Monkey) {
            if case.map.jumps() != k {
                let failed = |error| LoadError {
                    origin: self.origin.clone(),
                    problem: Problem::Jumps(error),
                };
                case.map = case.map.clone().with_jumps(k).map_err(failed)?;
                case.answer = None;
            }
        }
        Ok(Self { jumps, ..self })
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

/// A hash of a file's contents, good for this run of the program only.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}
