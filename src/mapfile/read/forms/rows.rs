//! A map that only its paragraph delimits: a sheet or a drawing.
//!
//! Text at the paragraph's ends is left out. Every line between is a row, or an error.

use super::shape::RowShape;
use super::{Block, Evidence, Parsed, drawing, input, sheet};
use crate::mapfile::error::{ErrorKind, MAX_TEXT_LINES, ReadResult};
use crate::mapfile::legend::Legend;
use crate::mapfile::read::aside::is_text;
use crate::mapfile::read::cells::Cells;
use crate::mapfile::read::line::{Line, Lines};
use crate::mapfile::read::prose;
use crate::mapfile::read_note::Assumption;
use crate::mapfile::symbols::{self, distinct, width};
use crate::mapfile::values;

/// Takes the rows that the next line is one of, if it is one. Some of them may be at the end of
/// `above`, the lines that seemed to be text until now. It also returns the map's first line.
pub fn take<'a>(
    above: &mut Vec<Line<'a>>,
    lines: &mut Lines<'a>,
    legend: &Legend,
) -> Option<(Line<'a>, Block<'a>)> {
    let mut ahead = *lines;
    let first = ahead.next().filter(|line| is_row(line, ahead, legend))?;
    let near = above.iter().rev().take_while(|line| line.shares_paragraph(&first)).count();
    let mut paragraph = above[above.len() - near..].to_vec();
    paragraph.push(first);
    paragraph.extend(std::iter::from_fn(|| ahead.next_in_paragraph()).take(MAX_TEXT_LINES));

    // The lines that cannot be anything else show what the other rows are like.
    let last_sure = paragraph.iter().rposition(|line| !is_text(line, legend)).unwrap_or(0);
    let (mut start, mut end) = (near, last_sure.max(near) + 1);
    let shape = RowShape::new(&paragraph[start..end], legend);
    let non_row = (start + 1..end).find(|&at| !shape.fits(&paragraph[at]));
    start -= paragraph[..start].iter().rev().take_while(|line| shape.fits_above(line)).count();
    end += paragraph[end..].iter().take_while(|line| shape.fits(line)).count();

    let rows = &paragraph[start..end];
    let size_line = paragraph[..start].last().filter(|line| prose::size(line.text).is_some());
    let evidence = if size_line.is_some() { Evidence::Map } else { evidence(rows, legend) };
    if evidence == Evidence::None && rows.len() == 1 {
        return None;
    }
    // A line that holds both text and a whole row cannot be skipped as a title.
    let suspects = [non_row, start.checked_sub(1), Some(end)].into_iter().flatten();
    let text_on_row = suspects.filter_map(|at| shape.text_beside_row(paragraph.get(at)?)).next();
    let parsed = match (text_on_row, non_row) {
        (Some(place), _) => Err(ErrorKind::TextOnRow.at(place)),
        (_, Some(at)) => Err(ErrorKind::TextAmongRows.at(paragraph[at].body)),
        _ => parse(rows, shape.separator, legend),
    };
    let parsed = match size_line {
        Some(line) => parsed.and_then(|parsed| with_size(parsed, line.text)),
        None => parsed,
    };
    above.truncate(above.len() - (near - start) - usize::from(size_line.is_some()));
    if end == paragraph.len() {
        *lines = ahead;
    } else {
        lines.nth(end - near - 1);
    }
    Some((*size_line.unwrap_or(&rows[0]), Block { parsed, evidence }))
}

/// Whether `line` is a row by itself, or together with the next of the lines `below` it.
fn is_row(line: &Line, below: Lines, legend: &Legend) -> bool {
    let is_text = is_text(line, legend);
    if !is_text && legend.is_mostly_known(line.text) || is_sheet_row(line, legend) {
        return true;
    }
    let next = below.clone().next_in_paragraph();
    next.is_some_and(|next| are_rows_alike([line.text, next.text], is_text, legend))
        && !input::starts(below, legend)
}

/// Whether `line` has a separator, and its fields are known symbols or are mostly single cells.
fn is_sheet_row(line: &Line, legend: &Legend) -> bool {
    let Some(separator) = symbols::separator(line.body) else { return false };
    let fields = || line.body.split(separator);
    let is_cell = |field: &&str| values::cell_of(field.trim()).is_some();
    legend.is_row(line.text)
        || symbols::separator(line.text).is_some()
            && 4 * fields().filter(is_cell).count() > 3 * fields().count()
}

/// Whether two lines are alike enough to be rows. It takes more if the first also reads as text.
fn are_rows_alike(pair @ [first, next]: [&str; 2], is_text: bool, legend: &Legend) -> bool {
    let is_as_long = first.len() > 1 && first.chars().count() == next.chars().count();
    if is_text {
        let is_symbols = |row: &&str| legend.is_mostly_known(row) && !prose::has_word(row);
        let is_capitals = |row: &&str| row.chars().all(|c| c.is_ascii_uppercase());
        is_as_long && (pair.iter().all(is_symbols) || pair.iter().all(is_capitals))
    } else {
        let words = symbols::words(first).count();
        is_as_long || words > 1 && words == symbols::words(next).count()
    }
}

/// What shows that `rows` were meant as a map.
fn evidence(rows: &[Line], legend: &Legend) -> Evidence {
    let texts = || rows.iter().map(|line| line.text);
    // `####`, `...` and a few digits may be decoration or an answer.
    let is_usual_row = |text: &str| {
        let is_decoration = matches!(distinct(symbols::symbols(text), 2)[..], ['#' | '.']);
        width(text) > 1
            && 4 * legend.unknown(text).count() <= width(text)
            && !is_decoration
            && !text.contains(char::is_lowercase)
    };
    let known_rows = texts().filter(|row| legend.is_row(row) || !prose::has_word(row));
    if legend.marked_ends(known_rows) == [true; 2] || legend.has_coordinates_for_both_ends() {
        Evidence::Map
    } else if texts().any(is_usual_row) {
        Evidence::Rows
    } else {
        Evidence::None
    }
}

fn parse<'a>(
    rows: &[Line<'a>],
    separator: Option<char>,
    legend: &Legend,
) -> ReadResult<'a, Parsed<'a>> {
    let texts = || rows.iter().map(|line| line.text);
    let may_be_a_comment = texts().all(|row| row.starts_with("# "))
        && !texts().all(|row| row.ends_with('#'))
        && texts().any(|row| row.contains(|c| legend.is_floor(c)))
        && !legend.hints.wall.contains('#');
    match separator {
        _ if may_be_a_comment => Err(ErrorKind::WallOrComment.at(rows[0].text)),
        _ if sheet::is_markdown(rows) => sheet::parse_markdown(rows, legend),
        Some(separator) => sheet::parse_separated(rows, separator, legend),
        None if sheet::is_spaced(rows, legend) => sheet::parse_spaced(rows, legend),
        None => drawing::parse(rows, legend),
    }
}

/// Picks the alternative that has the two sides of `size_line`, in either order.
fn with_size<'a>(mut parsed: Parsed<'a>, size_line: &'a str) -> ReadResult<'a, Parsed<'a>> {
    let [one, other] = prose::size(size_line).unwrap_or_default();
    let sides = |cells: &Cells| (cells.rows(), cells.cols());
    let (rows, cols) = sides(&parsed.cells);
    let mut readings = [parsed.cells].into_iter().chain(std::mem::take(&mut parsed.alternatives));
    let fitting = readings.find(|cells| [(one, other), (other, one)].contains(&sides(cells)));
    parsed.cells = fitting.ok_or(ErrorKind::WrongSize { rows, cols }.at(size_line))?;
    let settled = [Assumption::EdgesKept, Assumption::SpacesAreFree, Assumption::ShortRows];
    parsed.assumptions.retain(|assumption| !settled.contains(assumption));
    parsed.own.size_line = Some(size_line);
    Ok(parsed)
}
