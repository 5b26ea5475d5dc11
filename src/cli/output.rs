//! The file that `-o`, `--out` or `--csv` names: which old file it may replace, and writing it.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};

use crate::judge::{Language, class};
use crate::mapfile::load::Source;
use crate::support::encoding::decode;
use crate::support::files;
use crate::support::i18n::{Lang, safe_path, say};

/// What an output option writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Map,
    Marks,
    /// A GIF, an SVG figure or a web page.
    Export,
}

/// An output file that has passed the checks of [`Output::new`].
pub struct Output<'a> {
    pub path: &'a Path,
}

impl<'a> Output<'a> {
    /// Refuses a file that cannot be written, that `is_an_input` of the command, or that exists and
    /// is not of this `kind`. Call it before the work, so that none is wasted.
    pub fn new(path: &'a Path, kind: Kind, is_an_input: bool, lang: Lang) -> Result<Self> {
        let name = safe_path(path);
        let cannot_write = |why: ErrorKind| files::cannot_write(lang, &name, &why.into());
        ensure!(files::folder_of(path).is_dir(), cannot_write(ErrorKind::NotFound));
        ensure!(!path.is_dir(), cannot_write(ErrorKind::IsADirectory));
        let is_the_input = say!(
            lang,
            "{name} is the input, and will not be replaced",
            "{name} 파일은 입력 파일이므로 덮어쓰지 않습니다"
        );
        ensure!(!is_an_input, is_the_input);
        let replaces_a_file = path.is_file() && !files::is_standard_stream(path);
        ensure!(!replaces_a_file || kind.may_replace(path), kind.refusal(&name, lang));
        Ok(Self { path })
    }

    /// Writes `bytes` to the file. The error names the file and the cause.
    pub fn save(&self, bytes: &[u8], lang: Lang) -> Result<()> {
        let written = files::write_output(self.path, bytes);
        written.map_err(|error| anyhow!(files::cannot_write(lang, &safe_path(self.path), &error)))
    }
}

impl Kind {
    /// Whether the file at `path` is of this kind, going by its contents and else by its name.
    fn may_replace(self, path: &Path) -> bool {
        // A write follows links, so the name that counts is that of the file at their end.
        let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        if Language::of(path).is_some() || extension == "toml" {
            return false;
        }
        let Ok(start) = files::read_start(path) else { return false };
        let text = decode(&start);
        if text.starts_with("#!") || is_lesson(&text) {
            return false;
        }
        let kind = match extension.as_str() {
            _ if text.is_empty() => return true,
            _ if class::is_csv_of_marks(&text) => Self::Marks,
            _ if !text.contains('\0') && Source::holds_only_maps(path) => Self::Map,
            "csv" => Self::Marks,
            "gif" | "svg" | "html" | "htm" => Self::Export,
            // `main.py.txt` is a program, and a compiled one often has no extension.
            "txt" | "" if Language::of(&path.with_extension("")).is_some() => return false,
            "txt" | "" if files::is_text(path) => Self::Map,
            _ => return false,
        };
        kind == self
    }

    fn refusal(self, name: &str, lang: Lang) -> String {
        let what = match self {
            Self::Map => lang.pick("a map", "지도가"),
            Self::Marks => lang.pick("a CSV of marks", "채점 결과 CSV가"),
            Self::Export => lang.pick("a picture or a web page", "그림이나 웹 페이지가"),
        };
        say!(
            lang,
            "saving to {name} would replace a file that is not {what}; name another file to save to",
            "{name} 파일은 {what} 아니어서 덮어쓰지 않습니다. 저장할 파일 이름을 따로 지정해 주세요"
        )
    }
}

/// This does not parse the text, since a lesson with an error in it is still a lesson.
fn is_lesson(text: &str) -> bool {
    let mut keys = text.lines().filter_map(|line| line.split([':', '.']).next());
    keys.any(|key| ["lesson", "slide"].contains(&key.trim_end()))
}
