//! Tables: values with commas, semicolons, tabs, spaces or Markdown's bars between them, and
//! perhaps labels on their rows and columns.

use csv::StringRecord;

use super::Parsed;
use crate::mapfile::error::{ErrorKind, ReadResult};
use crate::mapfile::legend::Legend;
use crate::mapfile::read::cells::{Cells, Form, check_side};
use crate::mapfile::read::line::Line;
use crate::mapfile::read::prose::counts_up;
use crate::mapfile::read_note::Assumption;
use crate::mapfile::symbols::{self, EMPTY, distinct, words};
use crate::mapfile::values::{self, cell_of};
use crate::solver::map::MAX_SIDE;

/// One line of a table, and its values.
struct Row<'a> {
    source: &'a str,
    values: StringRecord,
}

impl Row<'_> {
    /// How many values it has, up to the last that is not empty.
    fn filled(&self) -> usize {
        (0..self.values.len()).rfind(|&at| !self.values[at].is_empty()).map_or(0, |at| at + 1)
    }
}

/// A sheet as a spreadsheet saves it, in which an empty value is a free cell.
pub fn parse_separated<'a>(
    lines: &[Line<'a>],
    separator: char,
    legend: &Legend,
) -> ReadResult<'a, Parsed<'a>> {
    let sources: Vec<&str> = lines.iter().map(|line| line.body.trim_start_matches(' ')).collect();
    let mut rows = split(&sources, separator)?;
    let has_labels = drop_labels(&mut rows, legend);
    let is_floor = |value| cell_of(value).is_some_and(|symbol| legend.is_floor(symbol));
    let spells_floor = rows.iter().any(|row| row.values.iter().any(is_floor));

    let top = rows.iter().position(|row| row.filled() > 0).unwrap_or(0);
    let inner = &rows[top..rows.iter().rposition(|row| row.filled() > 0).unwrap_or(0)];
    if let Some(empty) = inner.iter().find(|row| spells_floor && !has_labels && row.filled() == 0) {
        return Err(ErrorKind::EmptyRow.at(empty.source));
    }

    // Exports add separators at the end of a line, and editors strip the tabs there. That cannot be
    // what shortened a row if free cells are spelled out.
    let needed = rows.iter().map(Row::filled).max().unwrap_or(0).max(1);
    let written = rows.iter().filter(|row| !row.values.is_empty()).map(|row| row.values.len());
    let cols = written.min().unwrap_or(0).max(needed);
    let may_be_short = separator == '\t' && !spells_floor;
    check_side(cols, sources[0])?;
    let mut cells = Cells::new(cols);
    for Row { source, values } in &rows {
        let count = if may_be_short || values.is_empty() { cols } else { values.len().min(cols) };
        cells.push_values(source, values.iter().chain(std::iter::repeat("")).take(count))?;
    }
    let parsed = table(cells, has_labels);
    // Labels say how large the map is.
    Ok(if has_labels && !spells_floor { parsed } else { parsed.settle_empty_edges(legend) })
}

/// Whether the second line is a rule such as `|---|:-:|`.
pub fn is_markdown(lines: &[Line]) -> bool {
    let is_dashes =
        |part: &str| part.contains('-') && part.trim_matches(['-', ':', ' ']).is_empty();
    let is_rule =
        |text: &str| text.contains('|') && text.trim_matches('|').split('|').all(is_dashes);
    matches!(lines, [head, rule, ..] if head.text.contains('|') && is_rule(rule.text))
}

pub fn parse_markdown<'a>(lines: &[Line<'a>], legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
    let between_bars = |line: &Line<'a>| {
        let text = line.text.strip_prefix('|').unwrap_or(line.text);
        text.strip_suffix('|').unwrap_or(text)
    };
    let sources: Vec<&str> = lines[..1].iter().chain(&lines[2..]).map(between_bars).collect();
    let mut rows = split(&sources, '|')?;
    for row in &mut rows {
        row.values = row.values.iter().map(without_emphasis).collect();
    }
    let mut has_labels = drop_labels(&mut rows, legend);
    // Markdown must have a heading. It is empty, or has words, or is the map's top row.
    let has_words = rows[0].values.iter().any(|value| cell_of(value).is_none());
    if !has_labels && rows.len() > 1 && (has_words || rows[0].filled() == 0) {
        has_labels = has_words;
        rows.remove(0);
    }
    let mut cells = Cells::default();
    rows.iter().try_for_each(|row| cells.push_values(row.source, row.values.iter()))?;
    Ok(table(cells, has_labels))
}

fn without_emphasis(value: &str) -> &str {
    let inside = |mark| value.strip_prefix(mark)?.strip_suffix(mark);
    inside("**").or(inside("`")).unwrap_or(value)
}

/// Whether the blanks in `lines` separate values, as in `0 1 0`, and are not cells, as in `#S  #`.
pub fn is_spaced(lines: &[Line], legend: &Legend) -> bool {
    let texts = || lines.iter().map(|line| line.text.trim_matches(|c| !symbols::is_symbol(c)));
    if legend.spaces_are_cells() || !texts().any(|text| symbols::any_byte(text, symbols::is_filler))
    {
        return false;
    }
    let is_floor = |c| legend.is_floor(c);
    let is_single = |word: &str| word.chars().nth(1).is_none();
    let has_commas = texts().any(|text| text.contains([',', ';']));
    let has_values = texts().flat_map(words).any(|word| values::boolean(word).is_some());
    if has_commas || has_values || texts().any(|text| text.contains('0')) {
        return true;
    }
    if texts().any(|text| text.contains(is_floor)) {
        // Between the walls of a maze, dots and spaces are both free.
        let is_open = |text: &str| text.starts_with(is_floor) || text.ends_with(is_floor);
        return texts().any(is_open) || texts().flat_map(words).all(is_single);
    }
    // With no known floor, a second unknown symbol may be that.
    let is_value = |word: &str| is_single(word) || values::number(word).is_some();
    distinct(texts().flat_map(|text| legend.unknown(text)), 2).len() == 2
        && texts().all(|text| words(text).count() == words(lines[0].text).count())
        && texts().flat_map(words).all(is_value)
}

pub fn parse_spaced<'a>(lines: &[Line<'a>], legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
    let mut sources: Vec<&str> = lines.iter().map(|line| line.text).collect();
    let labels: Vec<&str> = words(sources[0]).take(MAX_SIDE + 1).collect();
    let mut has_labels = false;
    if counts_up(&labels) || labels.get(1..).is_some_and(counts_up) {
        let split = |&source: &&'a str| Row { source, values: words(source).collect() };
        let mut rows: Vec<Row> = sources.iter().map(split).collect();
        // The corner above the labels of the rows is left blank.
        if rows.get(1).is_some_and(|row| row.values.len() == labels.len() + 1) {
            rows[0].values = [""].into_iter().chain(labels).collect();
        }
        has_labels = drop_labels(&mut rows, legend);
        sources = rows.iter().map(|row| row.source).collect();
    }
    let mut cells = Cells::default();
    sources.iter().try_for_each(|row| cells.push_spelled(row, legend))?;
    Ok(table(cells, has_labels))
}

fn table(cells: Cells, has_labels: bool) -> Parsed {
    let mut parsed = Parsed::new(Form::Table, cells);
    parsed.assumptions.extend(has_labels.then_some(Assumption::Labels));
    parsed
}

/// The values of each of `sources`. A blank one has none.
fn split<'a>(sources: &[&'a str], separator: char) -> ReadResult<'a, Vec<Row<'a>>> {
    let text = sources.join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All)
        .delimiter(separator as u8)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    for &source in sources {
        let mut values = StringRecord::new();
        check_side(source.matches(separator).count().saturating_sub(1).max(1), source)?;
        // A quote that stays open runs on into the next line.
        let is_read = source.is_empty() || reader.read_record(&mut values).unwrap_or(false);
        if !is_read || values.as_slice().contains('\n') {
            return Err(ErrorKind::Unclosed.at(source));
        }
        if values.as_slice().contains(['"', '\'']) {
            values = values.iter().map(|value| value.trim_matches(['"', '\''])).collect();
        }
        rows.push(Row { source, values });
    }
    Ok(rows)
}

/// Drops a top row that counts the columns, with a first column that counts the rows if there is
/// one, and tells whether it did.
fn drop_labels(rows: &mut Vec<Row>, legend: &Legend) -> bool {
    let Some((top, below)) = rows.split_first().filter(|(_, below)| !below.is_empty()) else {
        return false;
    };
    let labels: Vec<&str> = top.values.iter().take(top.filled()).collect();
    let Some((corner, columns)) = labels.split_first() else { return false };

    let is_filled = |row: &&Row| row.filled() > 0;
    let firsts: Vec<&str> = below.iter().filter(is_filled).map(|row| &row.values[0]).collect();
    let is_corner = cell_of(corner).is_none_or(|symbol| {
        symbol == EMPTY || !legend.knows(symbol) && !symbol.is_ascii_alphanumeric()
    });
    let counts_rows = counts_up(&firsts) || firsts.len() == 1 && columns.len() > 2;
    if is_corner && counts_up(columns) && counts_rows {
        let count = columns.len();
        rows.remove(0);
        rows.retain(|row| is_filled(&row));
        for row in rows {
            row.source = row.source.split_once(&row.values[0]).map_or(row.source, |(_, rest)| rest);
            let padded = row.values.iter().skip(1).chain(std::iter::repeat(""));
            row.values = padded.take(count.max(row.filled() - 1)).collect();
        }
        return true;
    }
    let is_ruler = labels.len() > 2 && counts_up(&labels) && !legend.is_row(top.source);
    if is_ruler {
        rows.remove(0);
    }
    is_ruler
}
