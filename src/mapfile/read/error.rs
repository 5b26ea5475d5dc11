//! What can be wrong with a text, and where.

use std::fmt;

use super::line::offset_in;
use crate::puzzles::Choice;
use crate::solver::map::{Cell, End, MapError};

/// How many characters of the faulty line are kept on each side of the fault.
const CONTEXT: usize = 80;

/// Why a text is not a map, and where. It displays as `line 5, column 3: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct ReadError {
    line: usize,
    column: usize,
    fault: Fault,
    excerpt: Box<Excerpt>,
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

    /// The cause.
    pub(crate) fn fault(&self) -> &Fault {
        &self.fault
    }

    /// The line around the fault. It is empty for a fault of the whole file.
    pub(crate) fn excerpt(&self) -> &Excerpt {
        &self.excerpt
    }
}

impl ReadError {
    /// A fault of the whole file.
    pub(super) fn everywhere(fault: Fault) -> Self {
        Self::on_line(1, fault)
    }

    /// A fault of a whole map.
    pub(super) fn on_line(line: usize, fault: Fault) -> Self {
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

impl Excerpt {
    pub fn contains(&self, symbols: [char; 2]) -> bool {
        self.before.contains(symbols) || self.after.contains(symbols)
    }
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the file is over the limit of 32 MiB")]
    FileTooLarge,
    #[error("the file is not plain text")]
    NotText,
    #[error("the file holds no map")]
    NoMap,
    #[error("these lines form a grid, but not one of walls and free cells")]
    OtherGrid,
    #[error("a second map starts here, and only one was expected")]
    SeveralMaps,
    #[error("the file is over the limit of 100,000 maps or 33 million cells in all")]
    TooManyMaps,
    #[error("the file is over the limit of 100,000 lines that are no part of a map")]
    TooManyNotes,
    #[error("the file holds only {maps} map{}", if *maps == 1 { "" } else { "s" })]
    NoSuchCase { maps: usize },
    #[error("{} is not a map symbol", Quoted(*.0))]
    BadCell(char),
    #[error("{0}")]
    Unknown(Box<UnknownSymbols>),
    #[error("this cell has more than one symbol")]
    LongField,
    #[error("this row has text after its last cell")]
    RemarkOnRow,
    #[error("the map below has {rows} row{} of {cols}, which is not this size", if *rows == 1 { "" } else { "s" })]
    WrongSize { rows: usize, cols: usize },
    #[error("some cells of this row are separated and some are not")]
    MixedSpacing,
    #[error("this row has {found} cell{}, not {expected}", if *found == 1 { "" } else { "s" })]
    RowWidth { found: usize, expected: usize },
    #[error("{promised} row{} promised and {found} found", if *promised == 1 { " was" } else { "s were" })]
    MissingRows { promised: usize, found: usize },
    #[error("this is one row too many: the size line promised {promised}")]
    ExtraRow { promised: usize },
    #[error("this line looks like a row, but belongs to no map")]
    StrayRow,
    #[error("the width comes first, and this map is {width} wide and {height} high")]
    HeightFirst { width: usize, height: usize },
    #[error("the height comes first, and this map is {height} high and {width} wide")]
    WidthFirst { width: usize, height: usize },
    #[error(
        "this size has no K beside it: either K is missing, or the map is for a problem that gives none"
    )]
    MissingK,
    #[error("this is not the size line of {0}")]
    OtherHeader(Choice),
    #[error("K is negative")]
    NegativeK,
    #[error("K is not a whole number")]
    BadK,
    #[error("this K belongs to no map that takes one")]
    UnusedK,
    #[error("this note may or may not give the map below {0} as its K")]
    KInNote(usize),
    #[error("this number could be a size or K: the map below has no size line")]
    LoneNumber(usize),
    #[error("the `#` that starts every row could be a wall or a comment marker")]
    WallOrComment,
    #[error("this line could be one row of four cells or a whole 1x1 map")]
    RowOrMap,
    #[error("this bracket or quote is never closed")]
    Unclosed,
    #[error("there is no {0}")]
    Unmarked(End),
    #[error("the {0} was said to be `{symbol}`, which is not on the map", symbol = .1.escape_debug())]
    MarkNotFound(End, char),
    #[error("the {end} {cell} is off the map, whose last cell is {last}")]
    Outside { end: End, cell: Cell, last: Cell },
    /// `openings` are two free cells that may be the ends.
    #[error("no {end} is marked, so it is the {} corner, but that is a wall", if *end == End::Start { "top left" } else { "bottom right" })]
    CornerIsWall { end: End, openings: Option<[Cell; 2]> },
    #[error("the {end} is marked on {found} cell{}, not {expected}", if *found == 1 { "" } else { "s" })]
    MarkCount { end: End, found: usize, expected: usize },
    #[error("the three cells of the {0} are not side by side in a line")]
    Bent(End),
    #[error(transparent)]
    Map(MapError),
}

/// The symbols of a map that have no meaning, and what the map has without them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownSymbols {
    /// In the order in which they appear.
    pub all: String,
    /// Those that appear once, as a start or a goal does.
    pub lone: String,
    pub has_wall: bool,
    pub has_floor: bool,
    pub has_start: bool,
    pub has_goal: bool,
}

impl fmt::Display for UnknownSymbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols: Vec<String> =
            self.all.chars().map(|c| format!("`{}`", c.escape_debug())).collect();
        match &symbols[..] {
            [others @ .., last] if !others.is_empty() => {
                write!(f, "the symbols {} and {last} have no known meaning", others.join(", "))
            }
            _ => write!(f, "the symbol {} has no known meaning", symbols.concat()),
        }
    }
}

/// A character in a message, named so that it can be told from the symbol it resembles.
struct Quoted(char);

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            c if c.is_ascii_alphabetic() => write!(f, "the letter `{c}`"),
            c => write!(f, "`{}`", c.escape_debug()),
        }
    }
}

/// A fault at the start of a slice of the text. The reader tries readings and drops them, so the
/// line and column are only counted for the flaw that is reported.
#[derive(Clone, Debug)]
pub(super) struct LocatedFault<'a> {
    pub fault: Fault,
    place: Option<&'a str>,
}

pub(super) type Reading<'a, T> = Result<T, LocatedFault<'a>>;

impl Fault {
    /// Whether text that may be anything must have been a grid, to get as far as this fault.
    pub(super) fn shows_a_grid(&self) -> bool {
        !matches!(self, Self::MixedSpacing | Self::LongField | Self::BadCell(_))
    }

    pub(super) fn at(self, place: &str) -> LocatedFault<'_> {
        LocatedFault { fault: self, place: Some(place) }
    }

    pub(super) fn everywhere(self) -> LocatedFault<'static> {
        LocatedFault { fault: self, place: None }
    }
}

impl LocatedFault<'_> {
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
        ReadError {
            line,
            column: before.chars().count() + 1,
            fault: self.fault,
            excerpt: Box::new(excerpt),
        }
    }
}
