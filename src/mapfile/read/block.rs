//! Maps with no size line: a block of rows, which ends where the rows do.

use super::error::{LocatedFault, Reading};
use super::header::Header;
use super::layout::Layout;
use super::line::{Line, Lines};
use super::sheet::{Found, check_side};
use super::{Fault, cells, label};
use crate::mapfile::Hints;

/// Consecutive lines that are made of cells.
pub struct Block<'a> {
    /// The first and the last have a symbol in them.
    rows: Vec<Line<'a>>,
    /// Whether rows of empty cells were dropped from its end.
    trimmed: bool,
    /// The lines after it.
    pub lines: Lines<'a>,
}

impl<'a> Block<'a> {
    /// The block that starts with the row `first`. `lines` are those after it.
    pub fn gather(first: Line<'a>, lines: Lines<'a>) -> Reading<'a, Self> {
        let mut block = Self { rows: vec![first], trimmed: false, lines };
        let width = cells::width(first.text);
        let is_heading = first.text == "#" || label::is_numbering(first.text);
        let mut has_digits = first.text.contains(['0', '1']);
        let mut ahead = lines;
        let (mut empty_row, mut empty_rows) = (first, 0);
        while let Some(line) = ahead.take() {
            if line.text.is_empty() && is_empty_row(line, first) {
                (empty_row, empty_rows) = (line, empty_rows + 1);
                block.trimmed = true;
                continue;
            }
            if !cells::is_row(line.text) {
                break;
            }
            let fits = cells::width(line.text) == width;
            if is_heading && !fits || ends_block(line, ahead, first, fits, has_digits) {
                break;
            }
            check_side(block.rows.len() + empty_rows + 1, line.text)?;
            block.rows.extend(std::iter::repeat_n(empty_row, empty_rows).chain([line]));
            (block.lines, block.trimmed, empty_rows) = (ahead, false, 0);
            has_digits = has_digits || line.text.contains(['0', '1']);
        }
        Ok(block)
    }

    /// Whether this is punctuation or a word, such as a rule of `#`, `...`, `2.` or `Egg`.
    pub fn is_decoration(&self) -> bool {
        let only =
            |symbol| self.rows.iter().all(|row| cells::symbols(row.text).all(|s| s == symbol));
        let [row] = self.rows[..] else { return only(b'#') };
        only(b'#') || only(b'.') || is_word(row.text) || label::is_numbering(row.text)
    }

    /// The map. `padded` says that a row of empty cells stood above the block.
    pub fn read(&self, hints: Hints, padded: bool) -> Reading<'a, Found<'a>> {
        let first = self.rows[0].text;
        let all = |test: fn(&str) -> bool| self.rows.iter().all(|row| test(row.text));
        if all(|row| row.starts_with("# ") || row == "#") && !all(|row| row.ends_with('#')) {
            return Err(Fault::WallOrComment.at(first));
        }
        if self.rows.len() == 1 && first == "0 1 1 0" {
            return Err(Fault::RowOrMap.at(first));
        }
        let layout = Layout::of(&self.rows)?;
        let (sheet, narrowed) = layout.cut(&self.rows)?;
        let trimmed = narrowed || layout.has_empty_cells() && (padded || self.trimmed);
        sheet.into_found(layout.form(), hints, trimmed)
    }
}

/// Whether a line with no text is a row of empty cells, in a block that starts with `first`.
fn is_empty_row(line: Line<'_>, first: Line<'_>) -> bool {
    // Among spaced or drawn rows, a line of tabs is a blank line that kept its indentation.
    let tabbed = matches!(first.text.as_bytes(), [_] | [_, b'\t' | b'"', ..]);
    line.body.contains([',', ';'])
        || tabbed && line.body.contains('\t') && first.body.contains('\t')
}

/// Whether a line of cells is rather the answer to the block, or the start of a judge's map.
fn ends_block(line: Line, after: Lines, first: Line, fits: bool, has_digits: bool) -> bool {
    let number = line.text.trim_start_matches(['#', ' ']);
    if label::integer(number).is_none() {
        // A lone `#` is the empty line of a comment, except in a table.
        return !fits && line.text == "#" && !first.body.contains(['\t', ',', ';']);
    }
    if Header::parse(line, after).is_some_and(|header| header.is_borne_out()) {
        return true;
    }
    // Among digits, `10` may be a row that was cut short, and is refused as one.
    let spaced = first.text.len() > cells::width(first.text);
    let is_a_row = number.len() == line.text.len() && !(spaced && number.len() > 1);
    let is_a_cell = line.body.contains([',', ';', '\t']) && line.text.len() == 1;
    let is_remark = line.text.starts_with("# ") && !spaced;
    let stands_out = if has_digits { !is_a_row && (!fits || spaced) } else { !fits };
    !is_a_cell && (is_remark || stands_out)
}

/// Refuses a `note` next to a map `width` wide if it is probably one of the map's rows.
pub fn check_neighbour(note: &str, width: usize) -> Result<(), LocatedFault<'_>> {
    if label::is_numbering(note) && note.len() < 3 || width < 2 {
        return Ok(());
    }
    let behind_label = label::labelled(note).map(|(_, value)| value);
    let is_row = |text| cells::is_row(text) && cells::width(text) == width;
    match (cells::foreign(note), behind_label) {
        (Some(_), Some(value)) if is_row(value) && label::integer(value).is_none() => {
            Err(Fault::StrayRow.at(value))
        }
        (Some(flaw), None) if cells::resembles_a_row_of(width, note) && !is_heading(note) => {
            Err(flaw)
        }
        _ => Ok(()),
    }
}

/// `# 3` and `## A`, which are half symbols whatever they say.
fn is_heading(note: &str) -> bool {
    note.trim_start_matches('#').strip_prefix(' ').is_some_and(|title| !title.contains([' ', '#']))
}

/// Whether a line of marks alone is a word, such as `Egg`. A map of marks alone, such
/// as `SG`, has both ends and keeps to one case.
fn is_word(text: &str) -> bool {
    let is_letters = cells::symbols(text).all(|symbol| symbol.is_ascii_alphabetic());
    let mixes_cases = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
    let has_both_ends = text.contains(['S', 'B', 's', 'b']) && text.contains(['G', 'E', 'g', 'e']);
    text == "e.g." || is_letters && (mixes_cases || !has_both_ends)
}
