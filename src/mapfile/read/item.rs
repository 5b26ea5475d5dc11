//! What a file holds, block by block: candidates for a map, and other text.

use super::error::{RawError, ReadResult};
use super::k_line::KLine;
use super::line::Line;
use super::{ErrorKind, Form};
use crate::mapfile::Assumption;
use crate::puzzles::Choice;
use crate::solver::map::Map;

pub enum Item<'a> {
    /// A line, or a part of one, that is no row.
    Text(Line<'a>),
    /// A line that told the reader about the next map.
    Setting(Line<'a>),
    Candidate(Box<Candidate<'a>>),
}

/// Lines that may be a map.
pub struct Candidate<'a> {
    pub reading: ReadResult<'a, Found<'a>>,
    pub evidence: Evidence,
    /// Its first line, and the number of its last.
    pub first: Line<'a>,
    pub last: usize,
    /// If it has no size line or brackets, its lines.
    pub lines: Vec<Line<'a>>,
}

/// What shows that some lines were meant as a map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// A size line, brackets, or a start and a goal.
    Map,
    /// Rows of the usual symbols. A diagram in a problem's statement has those too.
    Rows,
    /// One such row, which may have been cut off from a map.
    OneRow,
    /// Nothing: it may be a picture, code or a list. It counts only in a file with no other map.
    None,
}

/// A map as its own lines give it. The lines around it may still give it a K.
pub struct Found<'a> {
    pub map: Map,
    pub form: Form,
    pub k: KSource<'a>,
    /// The puzzle or problem that an option or a line named.
    pub choice: Option<Choice>,
    pub answer: Option<i64>,
    pub is_marked: bool,
    pub assumptions: Vec<Assumption>,
    /// Other maps that the same text could be. If one has another answer, the text is refused.
    pub alternatives: Vec<(Map, ErrorKind)>,
    /// If a row of it could look like a blank line, its symbols.
    pub symbols_among_spaces: Option<Vec<char>>,
    /// The numbers of its lines that have a comment marker or a remark.
    pub remarks: Vec<usize>,
    pub skipped_keys: Vec<String>,
    /// Whether a line gave its symbols, and whether a save would spell it otherwise.
    pub has_symbol_line: bool,
    pub has_own_spelling: bool,
}

/// Where the K of a map comes from.
#[derive(Clone, Copy)]
pub enum KSource<'a> {
    /// Its size line gave it.
    SizeLine,
    /// A key or an argument beside its grid gives it.
    Beside(KLine<'a>),
    /// A line may give it, and otherwise it is this.
    LineOr(usize),
    /// A line or an option must give it: its size line, which is here, has only the sides.
    Needed(&'a str),
}

impl<'a> Item<'a> {
    /// The fault of a grid that was surely meant as a map.
    pub fn fault(&self) -> Option<&RawError<'a>> {
        match self {
            Self::Candidate(candidate) if candidate.evidence != Evidence::None => {
                candidate.reading.as_ref().err()
            }
            _ => None,
        }
    }
}

impl Found<'_> {
    pub fn assume(&mut self, assumption: Assumption) {
        if !self.assumptions.contains(&assumption) {
            self.assumptions.push(assumption);
        }
    }

    pub fn has_notes(&self) -> bool {
        let has_unread = self.assumptions.iter().any(|a| matches!(a, Assumption::UnreadNumbers(_)));
        has_unread || !self.remarks.is_empty() || !self.skipped_keys.is_empty()
    }
}
