//! The maps of a lesson. One that is named several times is read once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::fields::Field;
use super::{LessonError, LessonErrorKind};
use crate::mapfile::load::{Origin, Source};
use crate::mapfile::{Case, Hints, ReadError, ReadNote, read_one};
use crate::puzzles::parts::BuiltIn;
use crate::puzzles::{ProblemId, is_puzzle_file};
use crate::solver::map::Map;
use crate::support::files;

pub struct Maps<'a> {
    /// Where map files are looked for.
    folder: Option<&'a Path>,
    named: HashMap<String, Read>,
    pub files: Vec<PathBuf>,
}

#[derive(Clone)]
pub struct Read {
    pub map: Arc<Map>,
    pub read_note: Option<ReadNote>,
    /// How many maps its file holds, of which it is the first.
    pub cases: usize,
}

impl Read {
    fn new(case: Case, cases: usize) -> Self {
        Self { map: case.map.into(), read_note: case.read_note, cases }
    }
}

impl<'a> Maps<'a> {
    pub fn new(folder: Option<&'a Path>) -> Self {
        Self { folder, named: HashMap::new(), files: Vec::new() }
    }

    /// The map of a `map:` field. Above rows, a name is that of their puzzle.
    pub fn read(&mut self, field: &Field) -> Result<Read, LessonError> {
        let lines: Vec<&str> = field.lines.iter().map(|line| line.unwrap_or("")).collect();
        let (name, rows) = (lines[0].trim(), lines[1..].join("\n"));
        let heading = match ProblemId::named(name) {
            _ if name.is_empty() => String::new(),
            _ if rows.trim().is_empty() => return self.load(name).map_err(|f| field.error(f)),
            Some(problem_id) => format!("puzzle: {problem_id}"),
            None if is_puzzle_file(name) => return self.read_by_file(field, name, &rows),
            None => return Err(field.error(LessonErrorKind::NameAndRows(name.to_owned()))),
        };
        let case = read_at(field.line, &format!("{heading}\n{rows}"));
        Ok(Read::new(case.map_err(|error| field.error(LessonErrorKind::InlineMap(error)))?, 1))
    }

    /// The map of `rows`, by the puzzle in the file `name`.
    fn read_by_file(&mut self, field: &Field, name: &str, rows: &str) -> Result<Read, LessonError> {
        let problem_id =
            Some(self.load(name).map_err(|kind| field.error(kind))?.map.puzzle().into());
        let text = "\n".repeat(field.line) + rows;
        let source = Source::parse(
            Origin::Lesson,
            text.as_bytes(),
            Hints { problem_id, ..Hints::default() },
        );
        let mut cases = source.map_err(|error| field.error(LessonErrorKind::MapFile(error)))?.cases;
        let count = cases.len();
        Ok(Read::new(cases.swap_remove(0), count))
    }

    fn load(&mut self, name: &str) -> Result<Read, LessonErrorKind> {
        if let Some(read) = self.named.get(name) {
            return Ok(read.clone());
        }
        let file = self.folder.map(|folder| folder.join(name)).filter(|file| files::is_text(file));
        let origin = match (file, BuiltIn::named(name)) {
            (Some(file), _) => Origin::of_file(&file),
            (None, Some((name, _))) => Origin::Builtin(name),
            (None, None) => return Err(LessonErrorKind::NoSuchMap(name.to_owned())),
        };
        self.files.extend(origin.path().map(Path::to_owned));
        let mut cases =
            Source::load(origin, Hints::default()).map_err(LessonErrorKind::MapFile)?.cases;
        let count = cases.len();
        let read = Read::new(cases.swap_remove(0), count);
        self.files.extend(read.map.puzzle().path().map(Path::to_owned));
        self.named.insert(name.to_owned(), read.clone());
        Ok(read)
    }
}

/// Reads `text`, which starts on `line` of its file. Blank lines before it make the reader count as
/// the file does, but take time, so they are there only when it has a line to name.
fn read_at(line: usize, text: &str) -> Result<Case, ReadError> {
    match read_one(text) {
        Ok(case) if case.read_note.is_none() => Ok(case),
        _ => read_one(&("\n".repeat(line - 1) + text)),
    }
}

/// `map` with the K of a `jumps:` field.
pub fn with_k(map: Arc<Map>, value: &str) -> Result<Arc<Map>, LessonErrorKind> {
    if !map.rules().has_k() {
        return Err(LessonErrorKind::NoK(map.puzzle()));
    }
    match value.parse().map_err(|_| LessonErrorKind::Expected("0, 1, 2, ..."))? {
        k if k == map.k() => Ok(map),
        k => Ok(Map::clone(&map).with_k(k).map_err(LessonErrorKind::Jumps)?.into()),
    }
}
