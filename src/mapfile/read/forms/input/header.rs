//! Matching lines against one problem's header, and finding the rows that fit it.

use crate::mapfile::hints::{Hints, Place};
use crate::mapfile::legend::Legend;
use crate::mapfile::read::line::{Line, Lines};
use crate::mapfile::read::prose;
use crate::mapfile::symbols::{self, any_byte, from_symbol, is_filler, width};
use crate::mapfile::values::{self, integer, natural};
use crate::puzzles::{Field, ProblemId};
use crate::solver::map::{Cell, MAX_SIDE};

/// One way to read some lines as a problem's input: a header, and the rows below that fit it.
#[derive(Clone)]
pub struct Header<'a> {
    /// None for two sides alone, which do not identify the puzzle.
    pub problem: Option<ProblemId>,
    pub rows: usize,
    pub cols: usize,
    pub k: Option<i64>,
    /// The header's first line and its last.
    pub first: &'a str,
    pub last: &'a str,
    /// Whether the header has the problem's own line breaks.
    pub is_laid_out: bool,
    /// The cells that follow the numbers, in an input that lost all its line breaks.
    pub inline_cells: Option<&'a str>,
    /// The inline cells, or else the line below the header, whether or not it fits.
    pub top_row: Option<&'a str>,
    /// The rows that fit, from the top down.
    pub fitting: Vec<&'a str>,
    /// The start and goal from the lines below the rows, or the line that fails to give one. For a
    /// problem with no such lines, the hints are empty.
    pub ends: Result<Hints, &'a str>,
    /// The cursor after the last line that was taken.
    pub below: Lines<'a>,
}

impl<'a> Header<'a> {
    /// The numbers of `problem`'s header, on lines of their own or all on one.
    pub fn parse(problem: ProblemId, mut lines: Lines<'a>, legend: &Legend) -> Option<Self> {
        let first = lines.next()?.text;
        let (mut last, mut rest, mut is_laid_out) = (first, first, true);
        let (mut rows, mut cols, mut k) = (0, 0, None);
        for (nth, fields) in problem.problem().header.iter().enumerate() {
            if nth > 0 && is_empty_or_comment(rest) {
                last = lines.next_in_scope().filter(|&line| may_be_in_header(line, legend))?.text;
                rest = last;
            } else if nth > 0 {
                is_laid_out = false;
            }
            for field in fields {
                let word = symbols::words(rest).next()?;
                let number = integer(word)?;
                rest = from_symbol(&rest[word.len()..], 0);
                match field {
                    Field::Rows => rows = natural(number)?,
                    Field::Cols => cols = natural(number)?,
                    Field::Side => (rows, cols) = (natural(number)?, natural(number)?),
                    Field::K => k = Some(number),
                }
            }
        }
        let inline_cells = Some(rest).filter(|rest| !is_empty_or_comment(rest));
        let header = Self {
            problem: Some(problem),
            rows,
            cols,
            k,
            first,
            last,
            is_laid_out: is_laid_out && inline_cells.is_none(),
            inline_cells,
            top_row: None,
            fitting: Vec::new(),
            ends: if problem.problem().has_end_lines { Err(last) } else { Ok(Hints::default()) },
            below: lines,
        };
        (inline_cells.is_none() || header.is_one_line()).then_some(header)
    }

    pub fn swapped(self) -> Self {
        Self { rows: self.cols, cols: self.rows, ..self }
    }

    /// Takes as many of the promised rows as fit.
    pub fn with_rows(mut self, legend: &Legend) -> Self {
        let mut ahead = self.below;
        self.top_row = self.inline_cells.or_else(|| Some(ahead.next_in_scope()?.text));
        let Some(top) = self.top_row else { return self };
        let (cols, is_spaced) = (self.cols, any_byte(top, is_filler));
        let fits = |row: &str| cells_in(row) == Some(cols) && !is_prose(row, legend);
        if self.holds_all_cells(top) || fits(top) {
            (self.fitting, self.below) = (vec![top], ahead);
        }
        while !self.is_filled()
            && (1..MAX_SIDE).contains(&self.fitting.len())
            && let Some(line) = ahead.next_in_scope()
            && fits(line.text)
            // `1 1 1` below `000` is the next input, unless only spaces were lost.
            && (is_spaced || !any_byte(line.text, is_filler))
        {
            self.fitting.push(line.text);
            self.below = ahead;
        }
        if self.ends.is_err() && self.is_filled() {
            self.ends = self.take_ends();
        }
        self
    }

    /// Takes the lines of the start and of the goal: a row, a column and perhaps a pose, from 1.
    fn take_ends(&mut self) -> Result<Hints, &'a str> {
        let has_poses = self.ends_have_poses();
        let mut end = || {
            let mut ahead = self.below;
            let line = ahead.next_in_scope().ok_or(self.below.last.text)?.text;
            let (row, col, pose) = match (&values::integers(line).ok_or(line)?[..], has_poses) {
                (&[row @ 1..=i64::MAX, col @ 1..=i64::MAX], false) => (row, col, 1),
                (&[row @ 1..=i64::MAX, col @ 1..=i64::MAX, pose], true) => (row, col, pose),
                _ => return Err(line),
            };
            let cell = Cell::new(row as usize - 1, col as usize - 1);
            self.below = ahead;
            let is_inside = cell.row < self.rows && cell.col < self.cols;
            is_inside.then(|| (Some(Place::Cell(cell)), pose.to_string())).ok_or(line)
        };
        let ((start, from), (goal, to)) = (end()?, end()?);
        Ok(Hints { start, goal, poses: has_poses.then_some(vec![from, to]), ..Hints::default() })
    }

    fn holds_all_cells(&self, row: &str) -> bool {
        let has_a_word_a_row = || symbols::words(row).all(|word| width(word) == self.cols);
        let cells = cells_in(row).or_else(|| has_a_word_a_row().then(|| width(row)));
        self.rows > 1 && cells.is_some() && self.rows.checked_mul(self.cols) == cells
    }

    pub fn is_filled(&self) -> bool {
        match self.fitting[..] {
            [] => false,
            [row] if self.holds_all_cells(row) => true,
            _ => self.fitting.len() == self.rows,
        }
    }

    /// Whether the numbers and the rows are laid out exactly as the problem's are.
    pub fn is_exact(&self) -> bool {
        let is_spaced = self.top_row.is_some_and(|row| any_byte(row, is_filler));
        let is_alike = |problem: ProblemId| is_spaced != problem.problem().separator.is_empty();
        self.is_laid_out
            && self.ends.is_ok()
            && self.problem.is_some_and(|problem| self.cols == 1 || is_alike(problem))
    }

    /// The sort key, by which the best header is the greatest. An exact input that ends its
    /// paragraph wins, and otherwise the header that takes the most rows.
    pub fn rank(&self, legend: &Legend) -> impl Ord + use<> {
        let is_whole = self.is_filled() && self.extra_row(legend).is_none();
        let ends_paragraph = is_whole && self.below.clone().next_in_paragraph().is_none();
        let rows = if self.is_filled() { self.rows } else { 0 };
        (ends_paragraph && self.is_exact(), rows, !self.fitting.is_empty(), self.is_exact())
    }

    pub fn marks_ends(&self) -> bool {
        self.problem.is_some_and(|problem| problem.problem().marks_ends())
    }

    pub fn ends_have_poses(&self) -> bool {
        self.problem.is_some_and(|problem| problem.rules().ends_have_poses())
    }

    pub fn is_one_line(&self) -> bool {
        std::ptr::eq(self.first, self.last)
    }

    /// Whether its numbers are all cells too, as in `1 1` and `10`.
    pub fn could_be_cells(&self, legend: &Legend) -> bool {
        legend.is_row(self.last) && cells_in(self.last).is_some()
    }

    /// The line below the promised rows, if it is like them. A short number is rather the answer.
    pub fn extra_row(&self, legend: &Legend) -> Option<&'a str> {
        let (last, mut ahead) = (self.fitting.last()?, self.below);
        let line = ahead.next_in_scope()?;
        let is_like_last = line.text.len() == last.len() && width(line.text) == width(last);
        let is_a_number = line.text.len() <= 2 && integer(line.text).is_some();
        let stands_alone = ahead.next_in_paragraph().is_none();
        let is_near = line.shares_paragraph(&self.below.last)
            || stands_alone && legend.count_marks([line.text]) == [0; 2];
        (is_like_last && !is_a_number && is_near && legend.is_row(line.text)).then_some(line.text)
    }
}

/// Whether `line` starts with a number, and is no row with empty cells such as `1,,1`.
pub fn may_be_in_header(Line { text, body, .. }: Line, legend: &Legend) -> bool {
    let is_row = || legend.is_row(text) && cells_in(text).is_some();
    symbols::words(text).next().and_then(integer).is_some()
        && !body.trim_start_matches(' ').starts_with([',', ';', '[', '{'])
        && !((text.contains([',', ';', '\t']) || text.contains("  ")) && is_row())
}

/// Whether nothing but a `#` comment is left of a header's line.
fn is_empty_or_comment(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with('#') && rest.contains(|c| !"#.01 SGBE".contains(c))
}

pub fn is_digits(row: &str) -> bool {
    !any_byte(row, |byte| !matches!(byte, b'0' | b'1') && !is_filler(byte))
}

/// How many cells `row` has, unless some are separated and some are not.
pub fn cells_in(row: &str) -> Option<usize> {
    if let Some(cells) = symbols::with_minus_ones(row) {
        return Some(cells.count());
    }
    let count = width(row);
    // The judges' two forms, `010` and `0 1 0`, need no look at each word.
    if count == row.len() || symbols::is_spaced_digits(row) {
        return Some(count);
    }
    let is_cell = |word| word == "-1" || values::cell_of(word).is_some();
    match symbols::words(row).count() {
        1 => Some(count),
        words => symbols::words(row).all(is_cell).then_some(words),
    }
}

/// Whether a line that is as wide as a row is nevertheless a title or an answer.
fn is_prose(text: &str, legend: &Legend) -> bool {
    let is_short_number = || text.len() < 3 && integer(text).is_some();
    text.starts_with("//")
        || !legend.is_mostly_known(text)
            && (prose::labelled(text).is_some() || prose::has_word(text) || is_short_number())
}
