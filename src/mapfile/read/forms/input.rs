//! A problem's input, read from the problem's description: its header, then exactly as many rows
//! as that promises.
//!
//! `10`, `1 1` and `2 0 3` could be rows as well as headers, so the lines below have a say.

use super::{Block, Evidence, OwnText, Parsed};
use crate::mapfile::error::{ErrorKind, RawError, ReadResult};
use crate::mapfile::hints::{Hints, Place};
use crate::mapfile::legend::{Legend, Role};
use crate::mapfile::read::cells::{Cells, Form, check_side};
use crate::mapfile::read::line::{Line, Lines};
use crate::mapfile::read::prose;
use crate::mapfile::read_note::Assumption;
use crate::mapfile::symbols::{self, any_byte, from_symbol, integer, is_filler, natural, width};
use crate::puzzles::{Field, ProblemId, Puzzle, Symbols};
use crate::solver::map::{Cell, MAX_SIDE, MAX_STATES, MapError};

/// Some lines of numbers, taken for the header of one problem, and the rows below that fit it.
#[derive(Clone)]
struct Header<'a> {
    /// None for two sides alone, which do not tell the puzzle.
    problem: Option<ProblemId>,
    rows: usize,
    cols: usize,
    k: Option<i64>,
    /// Its first line and its last.
    first: &'a str,
    last: &'a str,
    /// Whether its lines break as the problem's do.
    is_laid_out: bool,
    /// The first row, whether or not it fits, or all the cells if they are on one line.
    top_row: Option<&'a str>,
    /// The rows from the top on that fit, and the lines after them.
    fitting: Vec<&'a str>,
    /// What the lines below the rows say of the ends, or the line that should, for a problem that
    /// has such lines.
    ends: Result<Hints, &'a str>,
    below: Lines<'a>,
}

/// Takes the input that starts at the next line, if one does.
pub fn take<'a>(lines: &mut Lines<'a>, legend: &Legend) -> Option<Block<'a>> {
    let (mut headers, others): (Vec<_>, Vec<_>) = headers(*lines, legend).partition(|header| {
        header.problem.zip(legend.hints.problem_id).is_none_or(|(own, named)| named.covers(own))
    });
    headers.sort_by_cached_key(|header| std::cmp::Reverse(header.rank(legend)));
    if !headers.first().is_some_and(Header::is_exact)
        && let Some((problem, unnamed)) = input_of_an_unnamed_problem(*lines, legend)
    {
        *lines = unnamed.below;
        let fault = ErrorKind::NeedsName(problem).at(unnamed.first);
        return Some(Block { parsed: Err(fault), evidence: Evidence::Map });
    }
    let Some(mut best) = headers.first().cloned() else {
        let other = others.iter().find(|one| one.is_filled() && one.first.contains(' '))?;
        *lines = other.below;
        let fault = ErrorKind::OtherSizeLine(legend.hints.problem_id?).at(other.first);
        return Some(Block { parsed: Err(fault), evidence: Evidence::Map });
    };
    let is_rival = |other: &&Header| {
        other.is_filled() && (other.is_exact() || other.rows == best.rows) && !best.is_exact()
    };
    let rival = headers[1..].iter().find(is_rival).and_then(|rival| rival.problem);
    let parsed = best.parse(legend).map(|mut parsed| {
        parsed.assumptions.extend(rival.map(|rival| Assumption::NotPuzzle(rival.puzzle)));
        parsed
    });
    *lines = best.below;
    // The next map can still be read after a faulty one.
    while parsed.is_err() && lines.peek().is_some_and(|line| continues(line, *lines, legend)) {
        lines.next();
    }
    Some(Block { parsed, evidence: Evidence::Map })
}

/// The next lines, if they are exactly the input of a problem that must be named and is not. They
/// could otherwise pass for a drawing. Zeros and ones alone cannot, since those lack a K.
fn input_of_an_unnamed_problem<'a>(
    lines: Lines<'a>,
    legend: &Legend,
) -> Option<(ProblemId, Header<'a>)> {
    let is_open = legend.hints.problem_id.is_none() && !legend.hints.describes_cells();
    lines.peek().filter(|&line| is_open && may_be_in_header(line, legend))?;
    ProblemId::numbers().filter(|problem| problem.puzzle.must_be_named()).find_map(|problem_id| {
        let (problem, header) = (problem_id.problem(), Header::of(problem_id, lines, legend)?);
        let legend = Legend::new(Hints { problem_id: Some(problem_id), ..Hints::default() });
        let header = header.with_rows(&legend);
        let rows = || header.fitting.iter().copied();
        let Symbols { free, wall, start, goal } = problem.symbols;
        let is_own = |c| {
            [free, wall, start, goal].contains(&c) || matches!(legend.role(c), Some(Role::Item(_)))
        };
        let has_its_marks = || {
            let [starts, goals] = legend.count_marks(rows());
            !problem.marks_ends()
                || (starts == 1 || problem_id.rules().has_many_starts)
                    && (goals > 0) == (goal != free)
        };
        let is_input = header.is_filled()
            && header.is_exact()
            && (problem.has_end_lines || !rows().all(is_digits))
            && rows().flat_map(symbols::symbols).all(is_own)
            && has_its_marks();
        is_input.then_some((problem_id, header))
    })
}

/// Whether a whole input starts at the next line.
pub fn starts(lines: Lines, legend: &Legend) -> bool {
    headers(lines, legend).any(|header| header.is_filled())
}

/// Whether `line`, the next of `lines`, goes on with the rows above it.
fn continues(line: Line, lines: Lines, legend: &Legend) -> bool {
    line.shares_paragraph(&lines.last)
        && legend.is_mostly_known(line.text)
        && !starts(lines, legend)
}

/// Each way in which the next lines could be a header.
fn headers<'a>(lines: Lines<'a>, legend: &Legend) -> impl Iterator<Item = Header<'a>> {
    let starts_with_number = lines.peek().is_some_and(|line| may_be_in_header(line, legend));
    let mut readings = Vec::new();
    let mut has_sides_alone = false;
    let named = legend
        .hints
        .problem_id
        .map(|problem_id| problem_id.puzzle)
        .filter(|puzzle| puzzle.must_be_named());
    let puzzles = named.into_iter().chain(Puzzle::MAIN).filter(|_| starts_with_number);
    for problem in puzzles.flat_map(ProblemId::problems_of) {
        let Some(header) = Header::of(problem, lines, legend) else { continue };
        // Two numbers are the sides in either order, unless their problem is named.
        if header.k.is_some()
            || problem.problem().is_square()
            || legend.hints.problem_id == Some(problem)
            || Some(problem.puzzle) == named
        {
            readings.push(header);
        } else if !has_sides_alone && header.fitting.is_empty() {
            has_sides_alone = true;
            readings.push(Header { problem: None, ..header.clone() });
            readings.push(Header { problem: None, ..header.swapped() });
        }
    }
    let mut problems = readings.iter().filter_map(|one| one.problem);
    let is_named =
        problems.any(|one| Some(one) == legend.hints.problem_id || Some(one.puzzle) == named);
    readings.retain(|header| header.problem.is_some() || !is_named);
    let filled = readings.into_iter().map(|header| header.with_rows(legend));
    filled.filter(|header| header.is_header(legend))
}

/// Whether `line` starts with a number, and is no row with empty cells such as `1,,1`.
fn may_be_in_header(Line { text, body, .. }: Line, legend: &Legend) -> bool {
    let is_row = || legend.is_row(text) && cells_in(text).is_some();
    symbols::words(text).next().and_then(integer).is_some()
        && !body.trim_start_matches(' ').starts_with([',', ';', '[', '{'])
        && !((text.contains([',', ';', '\t']) || text.contains("  ")) && is_row())
}

impl<'a> Header<'a> {
    /// The numbers of `problem`'s header, on lines of their own or all on one.
    fn of(problem: ProblemId, mut lines: Lines<'a>, legend: &Legend) -> Option<Self> {
        let first = lines.next()?.text;
        let (mut last, mut rest, mut is_laid_out) = (first, first, true);
        let (mut rows, mut cols, mut k) = (0, 0, None);
        for (nth, fields) in problem.problem().header.iter().enumerate() {
            if nth > 0 && is_over(rest) {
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
        // Only an input that lost all its line ends has cells beside its header.
        let fitting = Vec::from_iter(Some(rest).filter(|rest| !is_over(rest)));
        is_laid_out &= fitting.is_empty();
        let ends = if problem.problem().has_end_lines { Err(last) } else { Ok(Hints::default()) };
        let (problem, top_row, below) = (Some(problem), None, lines);
        let header = Self {
            problem,
            rows,
            cols,
            k,
            first,
            last,
            is_laid_out,
            top_row,
            fitting,
            ends,
            below,
        };
        (header.fitting.is_empty() || first == last).then_some(header)
    }

    fn swapped(self) -> Self {
        Self { rows: self.cols, cols: self.rows, ..self }
    }

    /// Takes as many of the promised rows as fit.
    fn with_rows(mut self, legend: &Legend) -> Self {
        let mut ahead = self.below;
        self.top_row = self.fitting.pop().or_else(|| Some(ahead.next_in_scope()?.text));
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
        let has_poses = self.problem.is_some_and(|problem| problem.rules().ends_have_poses());
        let mut end = || {
            let mut ahead = self.below;
            let line = ahead.next_in_scope().ok_or(self.below.last.text)?.text;
            let (row, col, pose) = match (&symbols::integers(line).ok_or(line)?[..], has_poses) {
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

    fn is_filled(&self) -> bool {
        match self.fitting[..] {
            [] => false,
            [row] if self.holds_all_cells(row) => true,
            _ => self.fitting.len() == self.rows,
        }
    }

    /// Whether the numbers and the rows are laid out exactly as the problem's are.
    fn is_exact(&self) -> bool {
        let is_spaced = self.top_row.is_some_and(|row| any_byte(row, is_filler));
        let is_alike = |problem: ProblemId| is_spaced != problem.problem().separator.is_empty();
        self.is_laid_out
            && self.ends.is_ok()
            && self.problem.is_some_and(|problem| self.cols == 1 || is_alike(problem))
    }

    /// The best header takes the most rows, and of two such it is the one whose form this is.
    fn rank(&self, legend: &Legend) -> impl Ord + use<> {
        let is_whole = self.is_filled() && self.extra_row(legend).is_none();
        let ends_paragraph = is_whole && self.below.clone().next_in_paragraph().is_none();
        let rows = if self.is_filled() { self.rows } else { 0 };
        (ends_paragraph && self.is_exact(), rows, !self.fitting.is_empty(), self.is_exact())
    }

    fn marks_ends(&self) -> bool {
        self.problem.is_some_and(|problem| problem.problem().marks_ends())
    }

    fn is_one_line(&self) -> bool {
        std::ptr::eq(self.first, self.last)
    }

    /// Whether its numbers are all cells too, as in `1 1` and `10`.
    fn could_be_cells(&self, legend: &Legend) -> bool {
        legend.is_row(self.last) && cells_in(self.last).is_some()
    }

    /// Whether these numbers are a header, and not the first row or the labels of a table.
    fn is_header(&self, legend: &Legend) -> bool {
        // The number of a problem is a title, unless the form shows it to be K.
        if ProblemId::named(self.first).is_some() && !(self.is_exact() && self.is_filled()) {
            return false;
        }
        match self.top_row {
            // Once such a problem is named, numbers above a map are its header.
            _ if self.problem.is_some_and(|problem| problem.puzzle.must_be_named()) => {
                self.is_filled() || self.is_laid_out && !self.could_be_cells(legend)
            }
            None => !self.is_one_line() && !self.could_be_cells(legend),
            Some(cells) if self.last.as_bytes().as_ptr_range().contains(&cells.as_ptr()) => {
                self.is_header_beside(cells, legend)
            }
            Some(top) => self.is_header_above(top, legend),
        }
    }

    /// The same, where all the `cells` follow on the header's own line.
    fn is_header_beside(&self, cells: &str, legend: &Legend) -> bool {
        if self.marks_ends() && legend.count_marks([cells]) == [0; 2] {
            return false;
        }
        let next = self.below.clone().next_in_paragraph();
        let is_table = next.is_some_and(|next| cells_in(next.text) == cells_in(self.last));
        let is_whole = self.is_filled() && !(is_table && legend.is_mostly_known(self.last));
        let is_cut_short =
            self.k.is_some() && self.cols > 1 && next.is_none() && !self.could_be_cells(legend);
        is_whole && legend.is_mostly_known(cells) || is_cut_short && legend.is_row(cells)
    }

    /// The same, where the line below them is `top`.
    fn is_header_above(&self, top: &str, legend: &Legend) -> bool {
        let rows = || {
            let mut below = self.below;
            let others = std::iter::from_fn(move || Some(below.next_in_paragraph()?.text));
            let others = others.take_while(|row| legend.is_mostly_known(row));
            self.fitting.iter().copied().chain(others).take(self.rows.min(MAX_SIDE))
        };
        // A lone number is a side only above the marks of a long piece.
        if self.marks_ends() {
            let is_as_wide = rows().take(2).any(|row| width(row) == self.cols) || self.is_filled();
            let is_piece = |(row, next)| legend.count_marks([row, next]).iter().any(|&n| n > 1);
            return self.rows > 1
                && is_as_wide
                && rows().zip(rows().skip(1).chain([""])).any(is_piece);
        }
        // Above a drawing and its size, a lone number is no K.
        let is_mark = |byte: u8| matches!(byte | 0x20, b's' | b'b' | b'g');
        let is_drawn = || {
            top.contains('.') && !top.contains(['0', '1'])
                || rows().any(|row| any_byte(row, is_mark))
        };
        let fits = !self.fitting.is_empty();
        let labels: Vec<&str> = symbols::words(self.last).collect();
        let is_like_top = symbols::words(top).count() == labels.len();
        match (self.could_be_cells(legend), self.is_one_line()) {
            (true, true) => fits && cells_in(top) != cells_in(self.last),
            (_, false) if is_drawn() => false,
            (true, false) => fits && cells_in(top) != cells_in(self.last),
            (false, false) => fits || legend.is_mostly_known(top),
            _ if self.rows.min(self.cols) == 0 => false,
            // Other rows may have spaces for cells. They are a drawing, which is held to its size.
            _ if self.problem.is_none() && !is_digits(top) => self.is_filled(),
            _ => fits || legend.is_row(top) && !is_like_top && !prose::counts_up(&labels),
        }
    }

    /// The line below the promised rows, if it is like them. A short number is rather the answer.
    fn extra_row(&self, legend: &Legend) -> Option<&'a str> {
        let (last, mut ahead) = (self.fitting.last()?, self.below);
        let line = ahead.next_in_scope()?;
        let is_like_last = line.text.len() == last.len() && width(line.text) == width(last);
        let is_a_number = line.text.len() <= 2 && integer(line.text).is_some();
        let stands_alone = ahead.next_in_paragraph().is_none();
        let is_near = line.shares_paragraph(&self.below.last)
            || stands_alone && legend.count_marks([line.text]) == [0; 2];
        (is_like_last && !is_a_number && is_near && legend.is_row(line.text)).then_some(line.text)
    }

    fn parse(&mut self, legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
        let k = self.k.map(|k| natural(k).ok_or(ErrorKind::BadK.at(self.first))).transpose()?;
        check_side(self.cols, self.last)?;
        check_side(self.rows, self.last)?;
        if k.unwrap_or(0) >= MAX_STATES / (self.rows * self.cols) {
            return Err(ErrorKind::Map(MapError::TooManyStates).at(self.first));
        }
        let cells = self.cells(legend)?;
        let has_poses = self.problem.is_some_and(|problem| problem.rules().ends_have_poses());
        let hints =
            self.ends.clone().map_err(|line| ErrorKind::BadEndLine { has_poses }.at(line))?;
        if let Some(row) = self.extra_row(legend).filter(|_| !starts(self.below, legend)) {
            return Err(ErrorKind::ExtraRow { promised: self.rows }.at(row));
        }
        if self.is_one_line() && self.could_be_cells(legend) && cells_in(self.last) == Some(4) {
            return Err(ErrorKind::RowOrMap.at(self.first));
        }
        let form = match self.problem {
            None if !self.fitting.iter().all(|row| is_digits(row)) => {
                if any_byte(self.fitting[0], is_filler) { Form::Table } else { Form::Drawn }
            }
            _ => Form::Judge,
        };
        let (problem, is_exact) = (self.problem, self.is_exact());
        let own = OwnText {
            size_line: Some(self.last),
            problem,
            is_exact,
            k,
            hints,
            ..OwnText::default()
        };
        Ok(Parsed { own, ..Parsed::new(form, cells) })
    }

    fn cells(&mut self, legend: &Legend) -> ReadResult<'a, Cells<'a>> {
        let mut cells = Cells::new(self.cols);
        cells.reserve(self.fitting.len());
        for mut rest in self.fitting.iter().copied() {
            while self.fitting.len() < self.rows && self.is_filled() && width(rest) > self.cols {
                let row;
                (row, rest) = rest.split_at(rest.len() - from_symbol(rest, self.cols).len());
                cells.push_spelled(row, legend)?;
            }
            cells.push_spelled(rest, legend)?;
        }
        if self.is_filled() {
            return Ok(cells);
        }
        Err(self.misfit(cells, legend))
    }

    /// Why the rows end after `cells`, which are too few.
    fn misfit(&mut self, mut cells: Cells<'a>, legend: &Legend) -> RawError<'a> {
        let (width, height) = (self.rows, self.cols);
        if self.fitting.is_empty() && self.clone().swapped().with_rows(legend).is_filled() {
            let mut fields = self.problem.into_iter().flat_map(|one| one.problem().fields());
            return match fields.find(|&field| field != Field::K) {
                Some(Field::Cols) => ErrorKind::HeightFirst { width, height }.at(self.last),
                _ => ErrorKind::WidthFirst { width, height }.at(self.last),
            };
        }
        let missing = ErrorKind::MissingRows { promised: self.rows, found: cells.rows() };
        let mut ahead = self.below;
        let is_near = |line: &Line| line.shares_paragraph(&self.below.last) || cells.rows() == 0;
        match ahead.next_in_scope().filter(is_near).map(|line| line.text) {
            Some(row) if legend.starts_with_row(row, self.cols) => {
                ErrorKind::TextOnRow.at(from_symbol(row, self.cols))
            }
            Some(row) if row.starts_with("//") => ErrorKind::TextAmongRows.at(row),
            Some(row) if legend.is_mostly_known(row) && !starts(self.below, legend) => {
                self.below = ahead;
                cells.push_spelled(row, legend).err().unwrap_or(ErrorKind::MixedSpacing.at(row))
            }
            _ => missing.at(self.last),
        }
    }
}

/// Whether nothing but a remark is left of a header's line.
fn is_over(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with('#') && rest.contains(|c| !"#.01 SGBE".contains(c))
}

fn is_digits(row: &str) -> bool {
    !any_byte(row, |byte| !matches!(byte, b'0' | b'1') && !is_filler(byte))
}

/// How many cells `row` has, unless some are separated and some are not.
fn cells_in(row: &str) -> Option<usize> {
    if let Some(cells) = symbols::with_minus_ones(row) {
        return Some(cells.count());
    }
    let count = width(row);
    // The judges' two forms, `010` and `0 1 0`, need no look at each word.
    if count == row.len() || symbols::is_spaced_digits(row) {
        return Some(count);
    }
    let is_cell = |word| word == "-1" || symbols::cell_of(word).is_some();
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
