//! What can be wrong with a text, and where.

use super::line::offset_in;
use crate::mapfile::messages::cause_and_fix;
use crate::puzzles::Choice;
use crate::solver::map::{Cell, End, MapError};
use crate::support::i18n::Lang;

/// How many characters of the faulty line are kept on each side of the fault.
const CONTEXT: usize = 80;

/// Why a text is not a map, and where. It displays as `line 5, column 3: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {}", cause_and_fix(.fault, Lang::En).0)]
pub struct ReadError {
    line: usize,
    column: usize,
    fault: ErrorKind,
    /// It is empty for a fault of a whole file or map.
    pub(crate) excerpt: Box<Excerpt>,
}

impl ReadError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column of the fault, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    #[cfg(feature = "app")]
    pub(crate) fn fault(&self) -> &ErrorKind {
        &self.fault
    }

    /// A fault of the whole file.
    pub(super) fn everywhere(fault: ErrorKind) -> Self {
        Self::on_line(1, fault)
    }

    /// A fault of a whole map.
    pub(super) fn on_line(line: usize, fault: ErrorKind) -> Self {
        Self { line, column: 1, fault, excerpt: Box::default() }
    }
}

/// A faulty line, cut at the fault. Either half is at most 80 characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    /// What leads up to the fault.
    pub before: String,
    /// The faulty character and what follows it.
    pub after: String,
}

/// The cause of a [`ReadError`]. [`cause_and_fix`] puts each into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    // The file as a whole.
    FileTooLarge,
    NotText,
    NoMap,
    OtherGrid,
    SeveralMaps,
    TooManyMaps,
    TooMuchText,
    NoSuchCase {
        maps: usize,
    },

    // The cells and the rows.
    BadCell(char),
    Unknown(Box<UnknownSymbols>),
    /// A value of a table, of which this is the start, stands for no single cell.
    NoCell(String),
    MixedSpacing,
    RowWidth {
        found: usize,
        expected: usize,
    },
    TextOnRow,
    TextAmongRows,
    StrayRow,
    Unclosed,
    BadJson,

    // The size and K.
    WrongSize {
        rows: usize,
        cols: usize,
    },
    MissingRows {
        promised: usize,
        found: usize,
    },
    ExtraRow {
        promised: usize,
    },
    HeightFirst {
        width: usize,
        height: usize,
    },
    WidthFirst {
        width: usize,
        height: usize,
    },
    OtherSizeLine(Choice),
    MissingK,
    BadK,
    UnusedK,

    // Text that could mean two things.
    KInText(usize),
    /// `is_a_side` says that the map below is so many cells wide or high.
    LoneNumber {
        number: usize,
        is_a_side: bool,
    },
    BareAnswer,
    WallOrComment,
    RowOrMap,
    UnclearBlanks,

    // The start and the goal.
    Unmarked(End),
    MarkNotFound(End, char),
    Outside {
        end: End,
        cell: Cell,
        last: Cell,
    },
    /// `openings` are two free cells that may be the ends.
    CornerIsWall {
        end: End,
        openings: Option<[Cell; 2]>,
    },
    MarkCount {
        end: End,
        found: usize,
        expected: usize,
    },
    Bent(End),
    Map(MapError),
}

/// The symbols of a map that have no meaning, and what the map has without them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownSymbols {
    /// In the order in which they appear.
    pub all: String,
    /// Those that appear once, as a start or a goal does.
    pub lone: String,
    /// How many different symbols of the map do have a meaning.
    pub known_kinds: usize,
    pub has_wall: bool,
    pub has_floor: bool,
    pub has_start: bool,
    pub has_goal: bool,
}

/// A fault at the start of a slice of the text. The reader tries readings and drops them, so the
/// line and column are only counted for the one that is reported.
#[derive(Clone, Debug)]
pub(super) struct RawError<'a> {
    pub fault: ErrorKind,
    place: Option<&'a str>,
}

pub(super) type ReadResult<'a, T> = Result<T, RawError<'a>>;

impl ErrorKind {
    pub(super) fn at(self, place: &str) -> RawError<'_> {
        RawError { fault: self, place: Some(place) }
    }

    pub(super) fn everywhere(self) -> RawError<'static> {
        RawError { fault: self, place: None }
    }
}

impl RawError<'_> {
    pub fn locate(self, text: &str) -> ReadError {
        let Some(place) = self.place else { return ReadError::everywhere(self.fault) };
        let (before, after) = text.split_at(offset_in(text, place));
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let kept = before.char_indices().nth_back(CONTEXT - 1).map_or(0, |(at, _)| at);
        let excerpt = Excerpt {
            before: before[kept..].to_owned(),
            after: after.chars().take_while(|&c| c != '\n').take(CONTEXT).collect(),
        };
        let column = before.chars().count() + 1;
        ReadError { line, column, fault: self.fault, excerpt: Box::new(excerpt) }
    }
}
