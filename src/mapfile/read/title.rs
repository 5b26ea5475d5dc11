//! Stage 3: setting aside the titles, rules, settings and answers at the ends of a block.
//!
//! Every line between them is a row, or an error at that line.

use std::ops::Range;

use super::error::ReadResult;
use super::legend::Legend;
use super::line::Line;
use super::symbols::{self, distinct, separator, width};
use super::{ErrorKind, k_line, prose, setting};

/// The most kinds of symbols that are looked for in a map: enough for walls drawn with box lines.
const MOST_KINDS: usize = 32;

/// The rows of a block.
pub struct Rows<'a> {
    /// Where they are among its lines, with their size line.
    pub range: Range<usize>,
    /// Two numbers right above them.
    pub size_line: Option<Line<'a>>,
    /// Their comment markers are off only if every row has one.
    pub lines: Vec<Line<'a>>,
    /// What separates the fields, if the block is a sheet.
    pub separator: Option<char>,
    /// The first line among them that is no row.
    pub intruder: ReadResult<'a, ()>,
}

/// The rows of `block`, unless it is all prose.
pub fn find_rows<'a>(block: &[Line<'a>], legend: &Legend) -> Option<Rows<'a>> {
    // The lines that cannot be anything else show what a row of this block is like. A block that
    // has none may still be a map of lines such as `10X`.
    let is_plain = |line: &Line| LineKind::of(line, legend) == LineKind::Row;
    let is_caption = |line: &Line| LineKind::of(line, legend) == LineKind::Caption;
    let Range { mut start, mut end } = span(block, is_plain).or_else(|| span(block, is_caption))?;

    let is_comment = block[start..end].iter().all(Line::is_commented);
    let with_own_symbols = |&line: &Line<'a>| match line {
        _ if legend.has_comment_symbols() && !line.is_fence() => line.with_body(line.raw),
        _ if is_comment => line,
        _ => line.with_marker(),
    };
    let lines: Vec<Line<'a>> = block.iter().map(with_own_symbols).collect();
    let shape = RowShape::of(&lines[start..end], legend);
    let is_row = |at: usize| shape.is_row(&lines[at], LineKind::of(&block[at], legend));

    let among_rows = (start..end).find(|&at| {
        let is_empty_row = shape.separator.is_some() && lines[at].raw.trim_matches(' ').is_empty();
        !is_row(at) && !is_empty_row
    });
    while start > 0 && is_row(start - 1) {
        start -= 1;
    }
    while end < lines.len() && is_row(end) {
        end += 1;
    }
    // A title that holds a whole row would lose it.
    let neighbours = [start.checked_sub(1), Some(end).filter(|&at| at < lines.len())];
    let mut suspects = among_rows.into_iter().chain(neighbours.into_iter().flatten());
    let intruder = suspects.try_for_each(|at| match shape.text_beside_row(&lines[at]) {
        Some(place) => Err(ErrorKind::TextOnRow.at(place)),
        None if (start..end).contains(&at) => {
            let number = prose::lone_number(lines[at].text).and_then(symbols::natural);
            let fault = number.map(|number| ErrorKind::LoneNumber { number, is_a_side: false });
            Err(fault.unwrap_or(ErrorKind::TextAmongRows).at(lines[at].body))
        }
        None => Ok(()),
    });
    let size_line = block[..start].last().copied().filter(|line| prose::size(line.text).is_some());
    let (range, separator) = (start - usize::from(size_line.is_some())..end, shape.separator);
    Some(Rows { range, size_line, lines: lines[start..end].to_vec(), separator, intruder })
}

/// From the first of `lines` that `is_wanted` to the last.
fn span(lines: &[Line], is_wanted: impl Fn(&Line) -> bool) -> Option<Range<usize>> {
    Some(lines.iter().position(&is_wanted)?..lines.iter().rposition(&is_wanted)? + 1)
}

/// What a line looks like by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineKind {
    Setting,
    /// It has a word or a label.
    Title,
    Rule,
    /// See [`prose::is_caption`].
    Caption,
    Empty,
    Row,
}

impl LineKind {
    fn of(line: &Line, legend: &Legend) -> Self {
        let text = line.text;
        let is_labelled = |(label, _): (&str, &str)| label.contains(char::is_alphabetic);
        if legend.has_comment_symbols() && legend.is_row(line.raw) {
            Self::Row
        } else if width(text) == 0 {
            Self::Empty
        } else if prose::is_caption(text, legend) && prose::labelled(text).is_none() {
            Self::Caption
        } else if legend.is_row(text) {
            Self::Row
        } else if is_setting(line) {
            Self::Setting
        } else if prose::is_rule(text) {
            Self::Rule
        } else if prose::has_word(text, legend) || prose::labelled(text).is_some_and(is_labelled) {
            Self::Title
        } else if prose::is_caption(text, legend) {
            Self::Caption
        } else {
            Self::Row
        }
    }
}

/// Whether a line tells the reader something, or gives an answer behind a word.
fn is_setting(line: &Line) -> bool {
    let is_answer = || prose::labelled_answer(line.text).is_some();
    setting::parse(line.body).is_some()
        || k_line::gives_k(line.text)
        || line.text.contains(char::is_alphabetic) && is_answer()
}

/// What the rows of one block are like.
struct RowShape<'a, 'l> {
    legend: &'l Legend,
    /// One of them.
    row: Line<'a>,
    /// The symbols that they use.
    symbols: Vec<char>,
    separator: Option<char>,
}

impl<'a, 'l> RowShape<'a, 'l> {
    /// `lines` is not empty.
    fn of(lines: &[Line<'a>], legend: &'l Legend) -> Self {
        let rows = || lines.iter().filter(|line| !prose::has_word(line.text, legend));
        let row = *rows().find(|line| !line.text.is_empty()).unwrap_or(&lines[0]);
        let symbols = distinct(rows().flat_map(|line| symbols::symbols(line.text)), MOST_KINDS);
        Self { legend, row, symbols, separator: sheet_separator(&rows().collect::<Vec<_>>()) }
    }

    fn is_row(&self, line: &Line, kind: LineKind) -> bool {
        match (kind, self.separator) {
            (LineKind::Row, _) => true,
            (LineKind::Setting, _) => false,
            (_, Some(separator)) => self.is_sheet_row(line, kind, separator),
            (_, None) => self.is_drawn_row(line, kind),
        }
    }

    /// In a sheet, a title is a row whose one filled cell holds a word.
    fn is_sheet_row(&self, line: &Line, kind: LineKind, separator: char) -> bool {
        let is_size = prose::size(line.text).is_some()
            && !self.legend.is_row(line.text)
            && line.body.starts_with(line.text)
            && symbols::words(line.text).map(str::len).sum::<usize>() + 1 == line.text.len();
        let is_quoted = line.body.contains('"') && !line.text.contains('"');
        let has_one_filled_cell = is_quoted || !line.text.contains(separator);
        let is_title = has_one_filled_cell && symbols::cell_of(line.text).is_none();
        line.body.contains(separator) && !(is_title || is_size && kind == LineKind::Caption)
    }

    fn is_drawn_row(&self, line: &Line, kind: LineKind) -> bool {
        let own = || symbols::symbols(line.text);
        let is_used = |c: &char| self.symbols.contains(c);
        let length = |text: &str| text.chars().count();
        // Where spaces are the floor, a row may have any number of symbols.
        let has_floor = self.symbols.iter().any(|&c| self.legend.is_floor(c));
        let fits = length(line.text) == length(self.row.text)
            && width(line.text) == width(self.row.text)
            || !has_floor && length(line.body) == length(self.row.body);
        let is_familiar = |c: &char| is_used(c) || self.legend.knows(*c) || "oxOX".contains(*c);
        let is_mostly_familiar = 2 * own().filter(is_familiar).count() > width(line.text);
        // Beside rows of `0` and `1`, `10` is a row that is too short.
        let may_be_k = kind == LineKind::Caption && has_floor && line.text.len() != 2;
        match kind {
            _ if line.text.is_empty() => fits && !line.is_fence() && !line.body.is_empty(),
            _ if own().all(|c| is_used(&c)) && !may_be_k => true,
            LineKind::Caption if prose::is_ruler(line.text) => self.row.text.contains(' '),
            LineKind::Rule => {
                // `+--+` is a wall above `|S |`, and `|-|-|` is part of a Markdown table.
                let is_unknown = |c: char| !self.legend.knows(c);
                let is_framed =
                    self.row.text.starts_with(is_unknown) && self.row.text.ends_with(is_unknown);
                fits && (is_framed || own().any(|c| is_used(&c)))
            }
            _ if self.symbols.contains(&'|') && line.text.contains('|') => true,
            _ if prose::size(line.text).is_some() && !self.legend.is_row(line.text) => false,
            _ => fits && (is_mostly_familiar || distinct(own(), 3).len() < 3),
        }
    }

    /// The text on a line that starts or ends with a whole row: `0 1 0 (start)`, `map: 0 1 0`.
    fn text_beside_row(&self, line: &Line<'a>) -> Option<&'a str> {
        let (text, cols) = (line.text, width(self.row.text));
        if cols < 2 || self.separator.is_some() || is_setting(line) {
            return None;
        }
        if self.legend.starts_with_row(text, cols) {
            return Some(symbols::from_symbol(text, cols));
        }
        let last = symbols::from_symbol(text, width(text).checked_sub(cols).filter(|&n| n > 0)?);
        let is_separated = text[..text.len() - last.len()].ends_with([' ', '\t', ':', '=']);
        let is_row = last.len() == self.row.text.len()
            && symbols::symbols(last).all(|c| self.symbols.contains(&c))
            && !last.chars().all(char::is_alphabetic);
        (is_separated && is_row).then_some(text)
    }
}

/// What separates the fields of `rows`, unless it only indents them or ends lines of code.
fn sheet_separator(rows: &[&Line]) -> Option<char> {
    let has = |separator| rows.iter().any(|row| row.body.contains(separator));
    let separator = [',', ';', '\t'].into_iter().find(|&separator| has(separator))?;
    if rows.iter().any(|row| row.text.ends_with([']', '}'])) {
        return None;
    }
    let is_between_cells = rows.iter().any(|row| self::separator(row.text).is_some());
    let has_single_cells = rows.iter().all(|row| width(row.text) <= 1);
    (is_between_cells || has_single_cells).then_some(separator)
}
