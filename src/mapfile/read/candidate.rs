//! Lines that may be a map, and what shows that they were meant as one.

use super::error::ReadResult;
use super::k_line::KLine;
use super::legend::Legend;
use super::line::{Line, Lines};
use super::{Form, prose, symbols};
use crate::mapfile::Assumption;
use crate::puzzles::Choice;
use crate::solver::map::Map;

/// Lines that may be a map.
pub struct Candidate<'a> {
    pub reading: ReadResult<'a, Found<'a>>,
    pub evidence: Evidence,
    /// Its first line, and the number of its last.
    pub first: Line<'a>,
    pub last: usize,
    /// The rest of the file.
    pub below: Lines<'a>,
    /// Its lines, if only blank lines and titles tell where it ends.
    pub rows: Vec<Line<'a>>,
}

/// A map as its own lines give it. Its K is 0 until the lines around it have been read.
pub struct Found<'a> {
    pub map: Map,
    pub form: Form,
    pub k: KSource<'a>,
    /// The puzzle or problem that an option or a line named.
    pub choice: Option<Choice>,
    pub answer: Option<i64>,
    /// Whether its start or goal is marked, or both are given as coordinates.
    pub is_marked: bool,
    pub assumptions: Vec<Assumption>,
    /// Other maps that the same text could be. If one has another answer, the text is refused.
    pub alternatives: Vec<Map>,
    /// If a row of it could look like a blank line, its symbols.
    pub symbols_among_spaces: Option<Vec<char>>,
    /// The numbers of its lines that have a comment marker or a remark.
    pub remarks: Vec<usize>,
    pub skipped_keys: Vec<String>,
    /// Whether it has symbols or headers that a save would not keep.
    pub has_own_spelling: bool,
    /// Whether a line above it gave its symbols.
    pub has_symbol_line: bool,
}

/// Where the K of a map comes from.
#[derive(Clone, Copy)]
pub enum KSource<'a> {
    SizeLine(usize),
    /// A key or an argument beside its grid gives it.
    Beside(KLine<'a>),
    /// A line may give it, and otherwise it is this.
    LineOr(usize),
    /// A line or an option must give it: its size line, which is here, has only the sides.
    Needed(&'a str),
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

impl Candidate<'_> {
    /// Whether it is taken for a map, be that sound or faulty.
    pub fn counts(&self) -> bool {
        self.evidence != Evidence::None
    }
}

impl Found<'_> {
    pub fn assume(&mut self, assumption: Assumption) {
        if !self.assumptions.contains(&assumption) {
            self.assumptions.push(assumption);
        }
    }
}

impl Evidence {
    pub fn map_if(is_map: bool) -> Self {
        if is_map { Self::Map } else { Self::None }
    }

    /// The evidence in `rows` that have neither a size line nor brackets.
    pub fn of_rows(rows: &[Line], reading: &ReadResult<Found>, legend: &Legend) -> Self {
        let texts = || rows.iter().map(|line| line.text);
        // A few digits alone are rather an answer.
        let is_number =
            |row| prose::lone_number(row).is_some() && (rows.len() == 1 || row.len() < 3);
        let has_usual_row = || texts().any(|row| is_usual_row(row, legend) && !is_number(row));
        let is_prose = |row: &str| row.contains(char::is_lowercase) || prose::has_word(row, legend);
        let ends = || legend.marked_ends(texts().filter(|row| !is_prose(row)));
        let has_known_row = || texts().any(|row| legend.is_mostly_known(row));
        match reading {
            Ok(found) if found.is_marked => Self::Map,
            Ok(found) if found.map.grid().rows().min(found.map.grid().cols()) > 1 => Self::Rows,
            Err(_) if ends() == [true; 2] && has_known_row() => Self::Map,
            _ if !has_usual_row() => Self::None,
            _ if rows.len() == 1 && ends() == [false; 2] => Self::OneRow,
            _ => Self::Rows,
        }
    }
}

/// Whether `text` can hardly be anything but a row. `####`, `...` and `#1` can.
pub fn is_usual_row(text: &str, legend: &Legend) -> bool {
    let width = symbols::width(text);
    let is_decoration = matches!(symbols::distinct(symbols::symbols(text), 2)[..], ['#' | '.']);
    width > 1
        && 4 * legend.unknown(text).count() <= width
        && !is_decoration
        && !text.contains(char::is_lowercase)
        && !prose::is_caption(text, legend)
}
