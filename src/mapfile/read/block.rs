//! Maps with no judge's header: a block of rows, which ends where the rows do.

use super::error::{LocatedFault, Reading};
use super::header::Header;
use super::layout::Layout;
use super::legend::Legend;
use super::likeness::{self, Alphabet};
use super::line::{Line, Lines};
use super::meaning::{self, Found};
use super::sheet::check_side;
use super::{Fault, cells, judge, label, table};
use crate::mapfile::Doubt;

/// Consecutive lines that are made of cells.
pub struct Block<'a> {
    /// The first and the last have a symbol in them.
    rows: Vec<Line<'a>>,
    /// If it is a sheet: whether it has a mark of the start, and whether it has one of the goal.
    ends: [bool; 2],
    /// Whether rows of empty cells were dropped from its end.
    trimmed: bool,
    /// The lines after it.
    pub lines: Lines<'a>,
}

/// `line` as the top row of a block, if it is one. `lines` are those after it.
pub fn top_row<'a>(line: Line<'a>, lines: Lines<'a>, legend: &Legend) -> Option<Line<'a>> {
    let is_top_row =
        |row: &Line| legend.is_row(row.text) || likeness::opens_a_grid(*row, lines, legend);
    let is_row =
        |next: &Line| legend.is_row(next.text) || likeness::is_patterned(next.text, legend);
    let below = line.has_marker().then(|| lines.peek()).flatten().filter(is_row);
    below
        .map(|below| line.as_row_beside(below))
        .filter(is_top_row)
        .or(Some(line).filter(is_top_row))
}

impl<'a> Block<'a> {
    /// The block that starts with the row `first`. `lines` are those after it.
    pub fn gather(first: Line<'a>, lines: Lines<'a>, legend: &Legend) -> Reading<'a, Self> {
        let mut block = Self { rows: Vec::new(), ends: [false; 2], trimmed: false, lines };
        block.push(first, legend);
        let width = cells::width(first.text);
        let is_heading = first.text == "#" || label::is_numbering(first.text);
        let mut has_digits = first.text.contains(['0', '1']);
        let mut alphabet = Alphabet::default();
        alphabet.learn(first.text, legend);
        let (mut ahead, mut above) = (lines, first);
        let (mut empty_row, mut empty_rows) = (first, 0);
        while let Some(line) = ahead.take() {
            if line.text.is_empty() {
                let is_row = is_empty_row(line, first);
                block.trimmed |= is_row;
                let goes_on = is_row || empty_rows == 0 && block.goes_on_below(ahead, legend);
                if !goes_on {
                    break;
                }
                (empty_row, empty_rows) = (line, empty_rows + 1);
                continue;
            }
            let line = line.as_row_beside(above);
            let is_known = alphabet.covers(line.text, legend);
            let is_like = |row| likeness::continues_a_grid(line, row, legend);
            let is_row =
                is_known && cells::width(line.text) > 0 || is_like(above) || is_like(first);
            let fits = cells::width(line.text) == width;
            if !is_row || is_heading && !fits || block.is_picture_above(line, legend) {
                break;
            }
            let is_comment = !fits && is_empty_comment(line, first, ahead);
            if is_comment
                || is_answer(line, first, fits, has_digits)
                || starts_a_judges_map(line, ahead, legend)
            {
                break;
            }
            check_side(block.rows.len() + empty_rows + 1, line.text)?;
            block.rows.extend(std::iter::repeat_n(empty_row, empty_rows));
            block.push(line, legend);
            (block.lines, block.trimmed, empty_rows, above) = (ahead, false, 0, line);
            has_digits = has_digits || line.text.contains(['0', '1']);
            if !is_known {
                alphabet.learn(line.text, legend);
            }
        }
        Ok(block)
    }

    /// Whether a blank line is inside a spreadsheet and not the end of one: the rows `below` it
    /// have as many fields, and one of the two parts is no map by itself, like `S,,#` over `,,G`.
    fn goes_on_below(&self, mut below: Lines<'a>, legend: &Legend) -> bool {
        let first = self.rows[0];
        let Some(separator) = table::separator(first.body.trim_start_matches('\t')) else {
            return false;
        };
        let is_like_first = |line: Line| {
            let fields = |line: Line| line.body.matches(separator).count();
            fields(line) == fields(first) && legend.is_row(line.text)
        };
        let Some(next) = below.take().filter(|&next| is_like_first(next)) else { return false };
        let next_is_alone =
            || legend.ends_in(next.text) != [true; 2] && !below.peek().is_some_and(is_like_first);
        match self.ends {
            [true, true] => next_is_alone(),
            [false, false] => self.rows.len() == 1 || next_is_alone(),
            _ => true,
        }
    }

    fn push(&mut self, row: Line<'a>, legend: &Legend) {
        self.rows.push(row);
        if table::separator(self.rows[0].body).is_some() {
            let [start, goal] = legend.ends_in(row.text);
            self.ends = [self.ends[0] || start, self.ends[1] || goal];
        }
    }

    /// How many symbols its top row has.
    pub fn width(&self) -> usize {
        cells::width(self.rows[0].text)
    }

    /// Whether this is punctuation or a word, such as a rule of `#`, `...`, `2.` or `Egg`.
    pub fn is_decoration(&self) -> bool {
        let [row] = self.rows[..] else { return self.has_only('#') && !self.is_unmarked_maze() };
        self.has_only('#')
            || self.has_only('.')
            || is_word(row.text)
            || label::is_numbering(row.text)
    }

    fn has_only(&self, symbol: char) -> bool {
        self.rows.iter().all(|row| cells::symbols(row.text).all(|own| own == symbol))
    }

    /// Walls and spaces alone: a maze with gaps for its ends, or the empty box of a banner.
    fn is_unmarked_maze(&self) -> bool {
        self.rows.len() > 2
            && self.has_only('#')
            && self.rows.iter().any(|row| row.text.contains([' ', ',', ';', '\t']))
    }

    /// Whether `line` is the top of a map, and these rows only scribbles above it: `xxx` over `S..#`.
    fn is_picture_above(&self, line: Line, legend: &Legend) -> bool {
        let is_unlike = |row: &Line| {
            !legend.is_row(row.text)
                && !likeness::resembles_a_row(row.text)
                && !likeness::has_same_shape(line, *row)
        };
        legend.is_row(line.text) && self.rows.iter().all(is_unlike)
    }

    /// Whether it has nothing but `0` and `1`, as the judges' maps have.
    pub fn is_bare(&self) -> bool {
        self.rows.iter().all(|row| cells::symbols(row.text).all(|c| matches!(c, '0' | '1')))
    }

    /// Whether it may be a picture among the notes: no row is mostly of known symbols, or all are walls.
    pub fn may_be_a_picture(&self, legend: &Legend) -> bool {
        let is_known = |row: &Line| legend.is_row(row.text) || likeness::resembles_a_row(row.text);
        !self.rows.iter().any(is_known) || self.is_unmarked_maze()
    }

    /// The map. `padded` says that a row of empty cells stood above the block.
    pub fn read(&self, legend: &Legend, padded: bool) -> Reading<'a, Found<'a>> {
        let first = self.rows[0].text;
        let all = |test: fn(&str) -> bool| self.rows.iter().all(|row| test(row.text));
        let may_be_a_comment =
            all(|row| row.starts_with("# ") || row == "#") && !all(|row| row.ends_with('#'));
        if may_be_a_comment && !legend.hints.wall.contains('#') {
            return Err(Fault::WallOrComment.at(first));
        }
        if self.rows.len() == 1 && first == "0 1 1 0" {
            return Err(Fault::RowOrMap.at(first));
        }
        let layout = Layout::of(&self.rows, legend)?;
        let mut sheet = layout.cut(&self.rows, legend)?;
        let lost_rows = matches!(layout, Layout::Delimited(_)) && (padded || self.trimmed);
        if lost_rows && !sheet.doubts.contains(&Doubt::EmptyEdges) {
            sheet.doubts.push(Doubt::EmptyEdges);
        }
        meaning::of_drawing(sheet, layout.form(), legend)
    }
}

/// Whether a line with no text is a row of empty cells, in a block that starts with `first`.
fn is_empty_row(line: Line<'_>, first: Line<'_>) -> bool {
    // Among spaced or drawn rows, a line of tabs is a blank line that kept its indentation.
    let tabbed = matches!(first.text.chars().nth(1), None | Some('\t' | '"'));
    line.body.contains([',', ';'])
        || tabbed && line.body.contains('\t') && first.body.contains('\t')
}

/// Whether a line is a lone `#` in a comment. In a table it is a cell, and so it is between two rows
/// of a maze with a gap in its side.
fn is_empty_comment(line: Line, first: Line, after: Lines) -> bool {
    let is_wall_row = |next: Line| next.text.len() == first.text.len() && next.text.ends_with('#');
    let is_in_a_maze = || {
        first.text.len() > 2 && first.text.ends_with('#') && after.peek().is_some_and(is_wall_row)
    };
    line.text == "#" && table::separator(first.body).is_none() && !is_in_a_maze()
}

/// Whether a line of cells, such as `10` or `# 1`, is rather the answer to the block.
fn is_answer(line: Line, first: Line, fits: bool, has_digits: bool) -> bool {
    let number = line.text.trim_start_matches(['#', ' ']);
    if label::integer(number).is_none() {
        return false;
    }
    // Among digits, `10` may be a row that was cut short, and is refused as one.
    let spaced = first.text.chars().count() > cells::width(first.text);
    let is_a_row = number.len() == line.text.len() && !(spaced && number.len() > 1);
    let is_a_cell = line.body.contains([',', ';', '\t']) && line.text.len() == 1;
    let is_remark = line.text.starts_with("# ") && !spaced;
    let stands_out = if has_digits { !is_a_row && (!fits || spaced) } else { !fits };
    !is_a_cell && (is_remark || stands_out)
}

/// Whether a line that could be a row, such as `10` or `1 2 1`, is the header of the rows `after` it.
fn starts_a_judges_map(line: Line, after: Lines, legend: &Legend) -> bool {
    let header = || Header::parse(line, after, legend);
    if cells::is_row(line.text) {
        let is_number = label::integer(line.text.trim_start_matches(['#', ' '])).is_some();
        is_number && header().is_some_and(|header| header.is_borne_out())
    } else {
        header().is_some_and(|header| judge::read(header, legend, None).is_ok())
    }
}

/// Refuses a `note` next to a map `width` wide if it is probably one of the map's rows.
pub fn check_neighbour<'a>(
    note: &'a str,
    width: usize,
    legend: &Legend,
) -> Result<(), LocatedFault<'a>> {
    let Some(unknown) = legend.at_unknown(note) else { return Ok(()) };
    if label::is_numbering(note) && note.len() < 3 || width < 2 {
        return Ok(());
    }
    if likeness::is_row_with_remark(width, note) {
        return Err(Fault::RemarkOnRow.at(cells::from_symbol(note, width)));
    }
    if let Some((_, value)) = label::labelled(note) {
        let is_row =
            cells::is_row(value) && cells::width(value) == width && label::integer(value).is_none();
        return if is_row { Err(Fault::StrayRow.at(value)) } else { Ok(()) };
    }
    let is_mistyped = likeness::resembles_a_row_of(width, note) && !likeness::is_heading(note);
    if is_mistyped || likeness::is_row_with_ellipsis(width, note) {
        Err(cells::bad_cell(unknown))
    } else {
        Ok(())
    }
}

/// Whether a line of marks alone is a word, such as `Egg`. A map of marks alone, such
/// as `SG`, has both ends and keeps to one case.
fn is_word(text: &str) -> bool {
    let is_letters = cells::symbols(text).all(|symbol| symbol.is_ascii_alphabetic());
    let mixes_cases = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
    let has_both_ends = text.contains(['S', 'B', 's', 'b']) && text.contains(['G', 'E', 'g', 'e']);
    text == "e.g." || is_letters && (mixes_cases || !has_both_ends)
}
