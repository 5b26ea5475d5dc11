//! Where maps come from, and how the user names that.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::puzzles::is_puzzle_file;
use crate::puzzles::parts::BuiltIn;
use crate::support::files;
use crate::support::i18n::{Lang, safe_path, say};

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

/// The message for a `name` that is neither a file nor a built-in map. It must be escaped already.
pub fn no_such_map(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "{name}: there is no such file, and no built-in map of that name (see `logjump list`)",
        "{name}: 그런 파일도, 그런 이름의 내장 지도도 없습니다 (`logjump list` 참고)",
    )
}
