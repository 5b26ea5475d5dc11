//! Tables that have more than cells: Markdown's bars, or labels on their rows and columns.

use super::Fault;
use super::cells::{self, EMPTY};
use super::error::Reading;
use super::legend::Legend;
use super::line::{Line, Lines};
use super::sheet::Sheet;
use crate::mapfile::Doubt;
use crate::solver::map::MAX_SIDE;

/// What parts the fields of a spreadsheet's line.
pub fn separator(line: &str) -> Option<char> {
    [',', ';', '\t'].into_iter().find(|&separator| line.contains(separator))
}

/// A table's rows, without their labels.
pub struct Table<'a> {
    rows: Vec<Row<'a>>,
    has_labels: bool,
    /// The lines after it.
    pub lines: Lines<'a>,
}

/// The text from a row's first field on, and the fields.
struct Row<'a> {
    source: &'a str,
    fields: Vec<&'a str>,
}

impl<'a> Table<'a> {
    /// The table that `head` is the first line of, if it is that. `lines` are those after it.
    pub fn gather(head: Line<'a>, lines: Lines<'a>) -> Option<Self> {
        if head.text.contains('|') {
            Self::markdown(head, lines)
        } else {
            Self::labelled(head, lines)
        }
    }

    fn markdown(head: Line<'a>, mut lines: Lines<'a>) -> Option<Self> {
        lines.take().filter(|line| is_markdown_rule(line.text))?;
        let head = Row::of(head, '|');
        let mut table = Self::below_rule(lines)?;
        let has_corner =
            head.fields.first().is_some_and(|corner| corner.is_empty() || !is_one_cell(corner));
        let is_ruler = counts_up(&head.fields[1..]) && has_corner
            || head.fields.len() > 2 && counts_up(&head.fields);
        let head_is_row = !is_ruler
            && head.fields.iter().all(|field| is_one_cell(field))
            && head.fields.iter().any(|field| !field.is_empty());
        // Markdown must have a heading, so the map's top row is often put there.
        if head_is_row {
            table.rows.insert(0, head);
        } else {
            table.has_labels = head.fields.iter().any(|field| !field.is_empty());
            if has_corner && table.has_row_labels() && (table.has_labels || table.rows.len() > 2) {
                table.drop_row_labels();
            }
        }
        // With words all over, it is a table of something else.
        let fields = || table.rows.iter().flat_map(|row| &row.fields);
        let words = fields().filter(|field| !is_one_cell(field)).count();
        (4 * words < fields().count()).then_some(table)
    }

    /// A sheet with `,0,1,2` or `,A,B,C` on top, and a number before each row.
    fn labelled(head: Line<'a>, mut lines: Lines<'a>) -> Option<Self> {
        let separator = separator(head.text).or(head.text.contains(' ').then_some(' '))?;
        // The first few labels tell most lines from a heading, however long they are.
        let glimpse: Vec<&str> = split(head.body, separator).take(3).collect();
        let has_ruler = counts_up(glimpse.get(1..)?) || separator == ' ' && counts_up(&glimpse);
        if !has_ruler {
            return None;
        }
        let mut labels = Row::of(head, separator).fields;
        labels.truncate(labels.iter().rposition(|label| !label.is_empty())? + 1);
        let corner = if counts_up(&labels) { "" } else { labels.remove(0) };
        let could_be_a_cell =
            cells::is_row(corner) || corner.len() == 1 && corner.contains(char::is_alphanumeric);
        if could_be_a_cell || !counts_up(&labels) {
            return None;
        }
        let mut rows: Vec<Row> = Vec::new();
        let mut ahead = lines;
        // The labels go on counting past a blank line.
        while let Some(line) = ahead.take_filled().filter(|_| rows.len() <= MAX_SIDE) {
            let row = Row::of(line, separator);
            if !row.is_labelled_after(rows.last())
                || row.fields.len() <= labels.len() && separator != '\t'
            {
                break;
            }
            rows.push(row);
            lines = ahead;
        }
        // Below `,0,1`, rows that start `0`, `1`, `0` are a sheet whose first cell is empty.
        let goes_on = lines
            .peek()
            .is_some_and(|next| cells::is_row(next.text) && next.body.contains(separator));
        let is_labelled = rows.iter().any(|row| row.fields.len() > labels.len());
        if goes_on || !is_labelled || rows.len() < 2 && labels.len() < 3 {
            return None;
        }
        let mut table = Self { rows, has_labels: true, lines };
        table.drop_row_labels();
        // Editors strip the tabs at the end of a line, and exports add separators there.
        for row in &mut table.rows {
            let filled =
                row.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |at| at + 1);
            row.fields.resize(labels.len().max(filled), "");
        }
        Some(table)
    }

    /// The rows of a Markdown table, unless the first has words in it.
    fn below_rule(mut lines: Lines<'a>) -> Option<Self> {
        let mut rows = Vec::new();
        let is_row = |line: &Line| line.text.contains('|') && !is_markdown_rule(line.text);
        while let Some(line) = lines.peek().filter(is_row).filter(|_| rows.len() <= MAX_SIDE) {
            let row = Row::of(line, '|');
            if rows.is_empty() && !row.fields.iter().skip(1).all(|field| is_one_cell(field)) {
                return None;
            }
            rows.push(row);
            lines.take();
        }
        (!rows.is_empty()).then_some(Self { rows, has_labels: false, lines })
    }

    fn has_row_labels(&self) -> bool {
        let labels: Vec<&str> = self.rows.iter().map(|row| row.fields[0]).collect();
        labels.len() == 1 || counts_up(&labels)
    }

    fn drop_row_labels(&mut self) {
        self.has_labels = true;
        for row in &mut self.rows {
            let label = row.fields.remove(0);
            row.source = row.source.split_once(label).map_or(row.source, |(_, rest)| rest);
        }
    }

    /// Whether a row is of known symbols alone. Without one, it may be any table among the notes.
    pub fn has_known_row(&self, legend: &Legend) -> bool {
        let is_known =
            |field: &&str| field.is_empty() || is_one_cell(field) && legend.is_row(field);
        self.rows.iter().any(|row| {
            row.fields.iter().all(is_known) && row.fields.iter().any(|field| !field.is_empty())
        })
    }

    pub fn cut(&self) -> Reading<'a, Sheet<'a>> {
        let mut sheet = Sheet::default();
        for row in &self.rows {
            if let Some(word) = row.fields.iter().find(|field| !is_one_cell(field)) {
                return Err(Fault::LongField.at(word));
            }
            let symbols = row.fields.iter().map(|field| field.chars().next().unwrap_or(EMPTY));
            sheet.push(row.source, symbols)?;
        }
        sheet.doubts.extend(self.has_labels.then_some(Doubt::Labels));
        Ok(sheet)
    }
}

impl<'a> Row<'a> {
    /// It has at least one field, and no more than it takes to be too wide.
    fn of(line: Line<'a>, separator: char) -> Self {
        let source = match separator {
            '|' => line.text.strip_prefix('|').unwrap_or(line.text),
            _ => line.body,
        };
        let inside = source.strip_suffix('|').unwrap_or(source);
        let mut fields: Vec<&str> = split(inside, separator).take(MAX_SIDE + 2).collect();
        if fields.is_empty() {
            fields.push(inside);
        }
        Self { source, fields }
    }

    /// Whether its first field is the label that comes after that of the row `above`.
    fn is_labelled_after(&self, above: Option<&Self>) -> bool {
        let Some((prefix, own)) = rank(self.fields[0]) else { return false };
        match above {
            Some(above) => own > 0 && rank(above.fields[0]) == Some((prefix, own - 1)),
            None => own <= 1,
        }
    }
}

/// The fields of a line, without quotes or Markdown's emphasis.
fn split(line: &str, separator: char) -> impl Iterator<Item = &str> {
    let fields = line.split(separator).map(|field| field.trim_matches([' ', '"', '`']));
    let fields = fields.filter(move |field| separator != ' ' || !field.is_empty());
    fields.map(|field| {
        field.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(field)
    })
}

fn is_one_cell(field: &str) -> bool {
    field.chars().nth(1).is_none()
}

/// `|---|:-:|`
fn is_markdown_rule(text: &str) -> bool {
    let is_dashes =
        |field: &str| field.contains('-') && field.trim_matches(['-', ':', ' ']).is_empty();
    text.contains('|') && text.trim_matches('|').split('|').all(is_dashes)
}

/// Whether a line only numbers the columns below it: `0,1,2,3` or `A B C D`.
pub fn is_ruler(line: Line) -> bool {
    let Some(separator) = separator(line.text).or(line.text.contains(' ').then_some(' ')) else {
        return false;
    };
    let glimpse: Vec<&str> = split(line.text, separator).take(4).collect();
    glimpse.len() > 2
        && counts_up(&glimpse)
        && counts_up(&Row::of(Line::new(line.text), separator).fields)
}

/// Whether there are several labels, which count from the start: `0 1 2`, `A B C`, `c1 c2`, `1열 2열`.
fn counts_up(labels: &[&str]) -> bool {
    let Some((prefix, first)) = labels.first().and_then(|label| rank(label)) else { return false };
    labels.len() > 1
        && first <= 1
        && (first..).zip(labels).all(|(nth, label)| rank(label) == Some((prefix, nth)))
}

/// The word before a label's number, and that number. Spreadsheets' `A`, `B`, `AA` are 1, 2, 27.
fn rank(label: &str) -> Option<(&str, usize)> {
    let label = label.trim_end_matches(['행', '열']);
    let prefix = label.trim_end_matches(|c: char| c.is_ascii_digit());
    if let Ok(number) = label[prefix.len()..].parse() {
        return Some((prefix, number));
    }
    let is_column =
        (1..=3).contains(&label.len()) && label.bytes().all(|b| b.is_ascii_alphabetic());
    let digit = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    is_column.then(|| ("A", label.bytes().fold(0, |number, letter| 26 * number + digit(letter))))
}
