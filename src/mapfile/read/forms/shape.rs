//! What the rows of one map are like, which tells a row that reads as text from a title.

use crate::mapfile::legend::Legend;
use crate::mapfile::read::aside::{self, is_text};
use crate::mapfile::read::line::Line;
use crate::mapfile::read::{prose, setting};
use crate::mapfile::symbols::{self, PLAIN, distinct, is_all_plain, width};
use crate::mapfile::values;

/// The most kinds of symbols that are looked for in a map: enough for walls drawn with box lines.
const MOST_KINDS: usize = 32;

pub struct RowShape<'a, 'l> {
    legend: &'l Legend,
    /// One of the rows.
    row: Line<'a>,
    /// The symbols that they use.
    symbols: Vec<char>,
    /// What separates the fields, if they are a sheet.
    pub separator: Option<char>,
}

impl<'a, 'l> RowShape<'a, 'l> {
    /// The first of `lines` is a row.
    pub fn new(lines: &[Line<'a>], legend: &'l Legend) -> Self {
        let others = lines[1..].iter().filter(|line| !is_text(line, legend));
        let rows: Vec<&Line> = lines[..1].iter().chain(others).collect();
        let texts = || rows.iter().map(|line| line.text);
        let plain = PLAIN.chars().filter(|&symbol| texts().any(|text| text.contains(symbol)));
        let others = texts().filter(|text| !is_all_plain(text)).flat_map(symbols::symbols);
        let symbols = distinct(plain.chain(others), MOST_KINDS);
        Self { legend, row: lines[0], symbols, separator: sheet_separator(&rows) }
    }

    /// Whether `line` is one of these rows, whether valid or faulty.
    pub fn fits(&self, line: &Line) -> bool {
        match self.separator {
            _ if !is_text(line, self.legend) => true,
            _ if is_setting(line) || line.text.starts_with("//") => false,
            Some(separator) => self.fits_sheet(line, separator),
            None => self.fits_drawing(line),
        }
    }

    /// Like [`Self::fits`], for a line above the rows, where two numbers are rather their size.
    pub fn fits_above(&self, line: &Line) -> bool {
        let is_size = prose::size(line.text).is_some()
            && !self.legend.is_row(line.text)
            && !prose::is_ruler(line.text)
            && line.body.trim_start_matches(' ').starts_with(line.text)
            && symbols::words(line.text).map(str::len).sum::<usize>() + 1 == line.text.len();
        self.fits(line) && !is_size
    }

    /// In a sheet, a title is a row whose one filled cell holds a word.
    fn fits_sheet(&self, line: &Line, separator: char) -> bool {
        let is_quoted = line.body.contains('"') && !line.text.contains('"');
        let has_one_filled_cell = is_quoted || !line.text.contains(separator);
        let is_title = has_one_filled_cell && values::cell_of(line.text).is_none();
        line.body.contains(separator) && !is_title
    }

    fn fits_drawing(&self, line: &Line) -> bool {
        let (text, legend) = (line.text, self.legend);
        let own = || symbols::symbols(text);
        let is_used = |c: char| self.symbols.contains(&c);
        let length = |text: &str| text.chars().count();
        // Where spaces are the floor, a row may have any number of symbols.
        let has_floor = self.symbols.iter().any(|&c| legend.is_floor(c));
        let is_as_wide = length(text) == length(self.row.text)
            && width(text) == width(self.row.text)
            || !has_floor && length(line.body) == length(self.row.body);
        let is_familiar = |&c: &char| is_used(c) || legend.knows(c) || "oxOX".contains(c);
        let is_mostly_familiar = 2 * own().filter(is_familiar).count() > width(text);
        if text.is_empty() {
            is_as_wide && !line.body.is_empty()
        } else if own().all(is_used) && (is_as_wide || !has_floor) {
            true
        } else if prose::lone_number(text).is_some() {
            is_as_wide && !is_used('.')
        } else if is_used('|') && text.contains('|') {
            // A rule, or a heading, of a Markdown table.
            true
        } else if prose::is_rule(text) {
            // `+--+` is a wall above `|S |`.
            let is_unknown = |c: char| !legend.knows(c);
            let row = self.row.text;
            is_as_wide
                && (row.starts_with(is_unknown) && row.ends_with(is_unknown) || own().any(is_used))
        } else if prose::is_ruler(text) {
            self.row.text.contains(' ')
        } else {
            is_as_wide && (is_mostly_familiar || distinct(own(), 3).len() < 3)
        }
    }

    /// The text on a line that starts or ends with a whole row: `0 1 0 (start)`, `map: 0 1 0`.
    pub fn text_beside_row(&self, line: &Line<'a>) -> Option<&'a str> {
        let (text, cols) = (line.text, width(self.row.text));
        if cols < 2 || self.separator.is_some() || is_setting(line) || text.starts_with("//") {
            return None;
        }
        if self.legend.starts_with_row(text, cols) {
            return Some(symbols::from_symbol(text, cols));
        }
        let last = symbols::from_symbol(text, width(text).checked_sub(cols).filter(|&n| n > 0)?);
        let is_separated = text[..text.len() - last.len()].ends_with([' ', '\t', ':', '=', '[']);
        let is_row = last.len() == self.row.text.len()
            && symbols::symbols(last).all(|c| self.symbols.contains(&c))
            && !last.chars().all(char::is_alphabetic);
        (is_separated && is_row).then_some(text)
    }
}

/// Whether a line is a setting, K, or an answer with a label.
fn is_setting(line: &Line) -> bool {
    setting::parse(line.body).is_some()
        || setting::parse_k(line.text).is_some()
        || line.text.contains(char::is_alphabetic) && aside::answer(line.text).is_some()
}

/// What separates the fields of `rows`, unless it only indents them or ends lines of code.
fn sheet_separator(rows: &[&Line]) -> Option<char> {
    let has = |separator| rows.iter().any(|row| row.body.contains(separator));
    let separator = [',', ';', '\t'].into_iter().find(|&separator| has(separator))?;
    if rows.iter().any(|row| row.text.ends_with([']', '}'])) {
        return None;
    }
    let is_between_cells = rows.iter().any(|row| symbols::separator(row.text).is_some());
    let has_single_cells = rows.iter().all(|row| width(row.text) <= 1);
    (is_between_cells || has_single_cells).then_some(separator)
}
