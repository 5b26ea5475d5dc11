//! What can be wrong with a text, and where.

use super::hints::Hints;
use super::symbols::offset_in;
use crate::puzzles::ProblemId;
use crate::solver::map::{Cell, End, MapError};

/// The most maps in one file. A map in memory is far larger than the smallest one on disk.
pub const MAX_CASES: usize = 100_000;
/// The most lines of a file that are no part of a map, beside ten for each map. Such lines are
/// slow, since each is searched for settings.
pub const MAX_TEXT_LINES: usize = 100_000;

/// How many characters of the faulty line are kept on each side of the fault.
const CONTEXT: usize = 80;

/// Why a text is not a map, and where. It displays as `line 5, column 3: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    pub(crate) fn fault(&self) -> &ErrorKind {
        &self.fault
    }

    /// A fault of the whole file.
    pub(super) fn in_file(fault: ErrorKind) -> Self {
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

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    // The file as a whole.
    FileTooLarge,
    NotText,
    NoMap,
    SeveralMaps,
    TooManyMaps,
    TooMuchText,
    NoSuchCase {
        maps: usize,
    },

    // The cells and the rows.
    BadCell(char),
    Unknown(Box<UnknownSymbols>),
    NumberGrid,
    BadValue(String),
    MixedSpacing,
    RowWidth {
        found: usize,
        expected: usize,
    },
    TextOnRow,
    TextAmongRows,
    Unclosed,
    NotRowOrCell,
    BadJson,

    // The size and K.
    WrongSize {
        rows: usize,
        cols: usize,
    },
    WrongDeclaredSize {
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
    /// The rows would fit if the two sides in the header changed places.
    SwappedSides {
        width: usize,
        height: usize,
        width_goes_first: bool,
    },
    WrongHeader(ProblemId),
    UnnamedProblem(ProblemId),
    /// A `puzzle:` line names this file, which the reader has not been given.
    PuzzleFile(String),
    MissingK,
    NeedsK(ProblemId),
    BadK,
    ConflictingK(usize),
    UnusedK,
    KBetweenMaps,

    // Lines that are no part of a map, and are not harmless.
    StrayRow,
    StrayNumbers,
    /// Brackets hold numbers or quoted rows, and are no map.
    Code,
    RowAfterMap,
    KInText(usize),
    SettingInText(&'static str),
    SettingBelow,
    SettingForOneOrAll,

    // Text that could mean two things.
    LoneNumber {
        number: i64,
        is_a_side: bool,
    },
    WallOrComment,
    RowOrMap,
    UnclearBlanks,
    EmptyRow,

    // The start and the goal.
    Unmarked(End),
    MarkNotFound(End, char),
    EndOffMap {
        end: End,
        cell: Cell,
        last: Cell,
    },
    CornerIsWall(End),
    MarkCount {
        end: End,
        found: usize,
        expected: usize,
    },
    WrongShape(End),
    BadEndLine {
        has_poses: bool,
    },
    BadPoses(ProblemId),
    Map(MapError),
}

/// The symbols of a map that have no meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownSymbols {
    /// Each with the number of its cells, in the order in which they appear.
    pub counts: Vec<(char, usize)>,
    /// What they mean, if the map shows that.
    pub likely: Option<Hints>,
}

/// A fault at the start of a slice of the text. The reader tries readings and drops them, so the
/// line and column are only counted for the one that is reported.
#[derive(Clone, Debug)]
pub struct RawError<'a> {
    pub kind: ErrorKind,
    /// None for a fault of the whole file.
    pub place: Option<&'a str>,
}

pub type ReadResult<'a, T> = Result<T, RawError<'a>>;

impl ErrorKind {
    pub(super) fn at(self, place: &str) -> RawError<'_> {
        RawError { kind: self, place: Some(place) }
    }

    pub(super) fn in_file(self) -> RawError<'static> {
        RawError { kind: self, place: None }
    }
}

impl RawError<'_> {
    pub fn locate(self, text: &str) -> ReadError {
        let Some(place) = self.place else { return ReadError::in_file(self.kind) };
        let (before, after) = text.split_at(offset_in(text, place));
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or_default();
        let kept = before.char_indices().nth_back(CONTEXT - 1).map_or(0, |(at, _)| at);
        let excerpt = Excerpt {
            before: before[kept..].to_owned(),
            after: after.chars().take_while(|&c| c != '\n').take(CONTEXT).collect(),
        };
        let column = before.chars().count() + 1;
        ReadError { line, column, fault: self.kind, excerpt: Box::new(excerpt) }
    }
}
