//! Finding the end of a faulty map, so that the maps below it can still be read and counted.

use super::collection::Remains;
use super::header::Header;
use super::legend::Legend;
use super::line::{Line, Lines};
use super::{Fault, MAX_NOTES, array, cells, likeness};

/// What the faulty text that starts with `first` was, and the lines after it. `after` are the lines
/// after `first`, and `reached` those that its reader had not come to.
pub fn skip<'a>(
    first: Line<'a>,
    after: Lines<'a>,
    reached: Lines<'a>,
    legend: &Legend,
    touches_a_map: bool,
    fault: &Fault,
) -> (Remains, Lines<'a>) {
    let is_extra = matches!(fault, Fault::ExtraRow { .. });
    let header = Header::parse(first, after, legend).filter(|_| !is_extra);
    if header.is_none() && array::opening(first, after, legend).is_some() {
        return (Remains::Map, past_array(first, after));
    }
    let mut lines = header.map_or(reached, |header| header.lines);
    let mut above = first;
    if let Some(row) = header.and_then(|_| lines.take_filled()) {
        above = row;
    }
    // Pasted from a web page, a judge's map may have a blank line after every row.
    let is_double_spaced = header.is_some() && lines.is_before_a_gap();
    for _ in 0..=MAX_NOTES {
        let mut ahead = lines;
        let next = if is_double_spaced { ahead.take_filled() } else { ahead.take() };
        let Some(next) = next.filter(|&next| is_row_below(above, next, ahead, legend)) else {
            break;
        };
        (lines, above) = (ahead, next);
    }
    let rest = lines.since(after);
    let ends = [first.text, rest].map(|text| legend.ends_in(text));
    let has_both_ends = (0..2).all(|end| ends[0][end] || ends[1][end]);
    let remains = match header {
        Some(_) => Remains::Map,
        None if is_extra || touches_a_map => Remains::Tail,
        None if has_both_ends => Remains::Map,
        None if rest.is_empty() && ends[0] == [false; 2] => Remains::Stray,
        None => Remains::Rows,
    };
    (remains, lines)
}

/// Whether `line` is one more row, mistyped or not, and not the header of the next map.
fn is_row_below(above: Line, line: Line, after: Lines, legend: &Legend) -> bool {
    let is_row = legend.is_row(line.text)
        || likeness::resembles_a_row(line.text)
        || likeness::resembles_a_row_of(cells::width(above.text), line.text)
        || likeness::is_row_with_remark(cells::width(above.text), line.text)
        || likeness::continues_a_grid(line, above, legend);
    // A last row such as `11010` is also a number, and would pass for a K above the next size line.
    let is_plainly_a_row = line.text.len() > 2
        && line.text.len() == cells::width(above.text)
        && cells::is_row(line.text);
    let is_header =
        || Header::parse(line, after, legend).is_some_and(|header| header.is_borne_out());
    !line.text.is_empty() && is_row && (is_plainly_a_row || !is_header())
}

/// The lines after the bracket that closes an array, or if none does, after the next blank line.
fn past_array<'a>(first: Line<'a>, mut lines: Lines<'a>) -> Lines<'a> {
    let (mut line, mut opened, mut closed) = (first, 0, 0);
    loop {
        opened += line.text.matches(['[', '{']).count();
        closed += line.text.matches([']', '}']).count();
        match lines.peek().filter(|next| opened > closed && !next.text.is_empty()) {
            Some(next) => line = next,
            None => return lines,
        }
        lines.take();
    }
}
