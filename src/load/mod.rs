//! From a name on the command line, a path or a paste, to maps.

mod faults;
mod words;

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::files;
use crate::i18n::{Lang, safe_path};
use crate::map::{Map, MapError};
use crate::mapfile::{Case, Form, Hints, ReadError, read};
use crate::puzzles::parts::BuiltIn;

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
        match argument.to_str().and_then(BuiltIn::named) {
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
    /// What the options said, which also applies when the file is read again.
    pub hints: Hints,
}

/// Why an [`Origin`] gave no maps. It is put into words when shown, in the language of that time.
#[derive(Debug)]
pub struct LoadError {
    origin: Origin,
    fault: LoadFault,
}

#[derive(Debug)]
enum LoadFault {
    Io(io::Error),
    Read(Box<ReadError>),
    K(MapError),
}

impl LoadError {
    pub fn new(origin: Origin, error: io::Error) -> Self {
        Self { origin, fault: LoadFault::Io(error) }
    }

    pub fn is_not_found(&self) -> bool {
        matches!(&self.fault, LoadFault::Io(error) if error.kind() == ErrorKind::NotFound)
    }

    pub fn describe(&self, lang: Lang) -> String {
        let name = self.origin.name(lang);
        match &self.fault {
            LoadFault::Io(error) => lang.cannot_read(&name, error),
            LoadFault::Read(error) => lang.read_error(&name, error),
            LoadFault::K(error) => format!("-k: {}", lang.map_error(*error)),
        }
    }
}

impl Source {
    /// Reads a file, a built-in map or standard input.
    pub fn load(origin: Origin, hints: Hints) -> Result<Self, LoadError> {
        let bytes = match &origin {
            Origin::File(path) => files::read(path),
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

    pub fn parse(origin: Origin, bytes: &[u8], hints: Hints) -> Result<Self, LoadError> {
        let failed = |fault| LoadError { origin: origin.clone(), fault };
        let document =
            read(bytes, hints).map_err(|error| failed(LoadFault::Read(Box::new(error))))?;
        let (mut cases, has_notes) = (document.cases, document.has_notes);
        // The option outranks whatever K the file gives.
        for case in cases.iter_mut().filter(|case| case.map.rules().has_k()) {
            if let Some(k) = hints.k.filter(|&k| k != case.map.k()) {
                case.map =
                    case.map.clone().with_k(k).map_err(|error| failed(LoadFault::K(error)))?;
                case.answer = None;
            }
        }
        Ok(Self { origin, cases, has_notes, fingerprint: fingerprint(bytes), hints })
    }

    /// A map that was not read from text, with the form in which it would be saved.
    pub fn of_map(origin: Origin, map: Map) -> Self {
        let form = if map.fits_judge() { Form::Judge } else { Form::Drawn };
        let cases = vec![Case { map, form, line: 1, answer: None, trimmed: false, rival: None }];
        Self {
            origin,
            cases,
            has_notes: false,
            fingerprint: fingerprint(b""),
            hints: Hints::default(),
        }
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
