//! Maps as source code has them: `[[0,1],[0,0]]`, `{{0,1},{0,0}}` or `["S.", "#G"]`.

use super::tokens::{Token, Tokens};
use super::{Block, Evidence, OwnText, Parsed};
use crate::mapfile::error::{ErrorKind, ReadResult};
use crate::mapfile::legend::Legend;
use crate::mapfile::read::aside::Aside;
use crate::mapfile::read::cells::{Cells, Form, check_side};
use crate::mapfile::read::line::{Line, Lines};
use crate::mapfile::read::prose;
use crate::mapfile::symbols::{self, EMPTY, is_symbol, offset_in};
use crate::mapfile::values::{self, integer, natural};
use crate::puzzles::ProblemId;

/// What programs call a map.
pub const GRID_NAMES: [&str; 6] = ["grid", "map", "maze", "board", "지도", "미로"];

/// How far a line is searched for a literal, and a literal for its first cells.
const REACH: usize = 100;

/// Takes the literal that opens on the next line, if one does.
pub fn take<'a>(lines: &mut Lines<'a>, legend: &Legend) -> Option<Block<'a>> {
    let mut ahead = *lines;
    let first = ahead.next()?;
    let opening = opening(first, ahead)?;
    let before = first.with_body(&first.body[..offset_in(first.body, opening)]).text;
    let mut tokens = Tokens::new(opening, ahead);
    let is_meant_as_map = starts_with_known_cells(tokens.clone(), legend);
    let cells = rows(&mut tokens, opening, legend);
    tokens.close();
    *lines = tokens.lines;

    let parsed = cells.and_then(|cells| {
        let mut own = OwnText::default();
        let after = tokens.after();
        let is_one_line = lines.last.number == first.number;
        let leetcode_k = panel_k(after, lines).or(example_k(before, after).filter(|_| is_one_line));
        if let Some(k) = leetcode_k {
            (own.k, own.problem) = (Some(k), ProblemId::on_leetcode().next());
        } else if cells.rows() == 1 && !before.is_empty() && !is_named_map(before, &cells, legend) {
            // Rather a program's queue, such as `q = [[0, 0]]`, than a map.
            return Err(ErrorKind::Code.at(opening));
        } else {
            own.asides = asides(without_sides(before, &cells)?, legend);
            own.asides.extend(asides(after, legend));
            own.skipped_lines.extend((!before.is_empty()).then_some(first.number));
            own.skipped_lines.extend((!after.is_empty()).then_some(lines.last.number));
        }
        for &(line, comment) in &tokens.comments {
            own.skipped_lines.push(line);
            own.asides.extend(Aside::mentioned_in(comment, legend).map(|aside| (comment, aside)));
        }
        Ok(Parsed { own, ..Parsed::new(Form::Table, cells) })
    });
    let is_code = parsed.as_ref().is_err_and(|error| error.kind == ErrorKind::Code);
    let evidence = if is_meant_as_map && !is_code { Evidence::Map } else { Evidence::None };
    Some(Block { parsed, evidence })
}

/// `line` from the bracket on, if a list of lists or of rows in quotes opens there.
fn opening<'a>(line: Line<'a>, below: Lines<'a>) -> Option<&'a str> {
    if line.text.starts_with("//") || line.text.starts_with("# ") {
        return None;
    }
    let opens_rows = |rest: &&'a str| {
        // A parenthesis behind a name opens a call.
        let is_call = rest.starts_with('(')
            && line.body[..offset_in(line.body, rest)].ends_with(char::is_alphanumeric);
        let mut tokens = Tokens::new(rest, below).skip(1);
        !is_call
            && match tokens.next() {
                Some(Token::Open(_)) => true,
                // `['S', '.']` is one row, and `{"grid": ...` a key.
                Some(Token::String(row)) => {
                    row.chars().nth(1).is_some()
                        && !prose::has_word(row)
                        && !matches!(tokens.next(), Some(Token::Value(_)))
                }
                _ => false,
            }
    };
    let search = |text: &'a str| {
        let brackets = text.bytes().take(REACH).enumerate().filter(|(_, b)| b"[{(".contains(b));
        brackets.map(|(at, _)| &text[at..]).take(3).find(opens_rows)
    };
    // Before the `=`, brackets may be a type.
    let value = line.body.bytes().take(REACH).position(|byte| byte == b'=');
    value.and_then(|at| search(&line.body[at..])).or_else(|| search(line.body))
}

/// Whether the first row has only known symbols. If not, this may be any list of a program's.
fn starts_with_known_cells(tokens: Tokens, legend: &Legend) -> bool {
    let top_row = tokens.take(REACH).take_while(|token| !matches!(token, Token::Close(_)));
    let mut values = top_row.filter_map(Token::value).peekable();
    let is_known = |value| {
        legend.is_row(value) || values::cell_of(value).is_some_and(|cell| legend.knows(cell))
    };
    values.peek().is_some() && values.all(is_known)
}

/// Reads from `opening` to the bracket that closes it.
fn rows<'a>(
    tokens: &mut Tokens<'a>,
    opening: &'a str,
    legend: &Legend,
) -> ReadResult<'a, Cells<'a>> {
    let mut cells = Cells::default();
    // The values of the row that is open, and where that starts.
    let (mut values, mut source) = (Vec::new(), opening);
    let mut has_value = false;
    while let Some(token) = tokens.next() {
        match (token, tokens.depth) {
            (Token::Open(place), 1 | 2) => (source, has_value) = (place, false),
            (Token::Close(_), 0) => return check_side(cells.rows(), opening).map(|()| cells),
            (Token::Close(_), 1) if !values.is_empty() => {
                cells.push_values(source, values.drain(..))?;
            }
            (Token::Comma, 2) if !has_value => values.push(""),
            (Token::Comma, _) => has_value = false,
            (Token::String(""), 1) => {}
            (Token::String(row), 1) => cells.push(row, cells_of_string(row, legend))?,
            // A table that is computed, or one of directions.
            (Token::Value(value), depth) if is_computed(value, depth, legend) => {
                return Err(ErrorKind::Code.at(opening));
            }
            (Token::String(value) | Token::Value(value), 2) => {
                values.push(value.trim());
                has_value = true;
                check_side(values.len(), value)?;
            }
            (Token::Open(place) | Token::Close(place), _)
            | (Token::String(place) | Token::Value(place), _) => {
                return Err(ErrorKind::NotRowOrCell.at(place));
            }
        }
    }
    Err(ErrorKind::Unclosed.at(opening))
}

fn is_computed(value: &str, depth: usize, legend: &Legend) -> bool {
    let is_offset = || integer(value).is_some_and(|number| number < 0) && !legend.is_row(value);
    depth == 1 && (value.starts_with('*') || value == "for") || is_offset()
}

/// The cells of a row that is one string. As in a maze its spaces are free, unless they separate
/// every cell, as in `"0 1 0"`.
pub fn cells_of_string(string: &str, legend: &Legend) -> impl Iterator<Item = char> {
    let is_separated = string.len() > 1 && !string.chars().skip(1).step_by(2).any(is_symbol);
    let has_floor = string.contains(|c| legend.is_floor(c));
    let is_spaced = is_separated && has_floor && !legend.spaces_are_cells();
    let chars = string.chars().filter(|&c| c != '\u{fe0f}').step_by(if is_spaced { 2 } else { 1 });
    chars.map(|c| if is_symbol(c) { c } else { EMPTY })
}

/// The K of LeetCode's `grid = [[0,1],[0,0]], k = 1`, perhaps after the `Input:` of its examples.
fn example_k(before: &str, after: &str) -> Option<usize> {
    let [before, after] = [before, after].map(|text| text.replace(' ', ""));
    let k = after.strip_prefix("k=").filter(|_| before.trim_start_matches("Input:") == "grid=")?;
    natural(integer(k)?)
}

/// Takes the two lines on which LeetCode's panel gives K below the grid: `k =`, and a number.
fn panel_k(after: &str, lines: &mut Lines) -> Option<usize> {
    let mut ahead = *lines;
    ahead.next_in_scope().filter(|line| after.is_empty() && ["k =", "k="].contains(&line.text))?;
    let k = natural(integer(ahead.next_in_scope()?.text)?)?;
    *lines = ahead;
    Some(k)
}

/// Whether the one row of `cells` is a map: it is called one, or marks its ends.
fn is_named_map(name: &str, cells: &Cells, legend: &Legend) -> bool {
    let row = String::from_iter(cells.symbols());
    GRID_NAMES.iter().any(|known| name.to_lowercase().contains(known))
        || legend.marked_ends([&*row]) == [true; 2]
}

/// The declaration `before` a literal, without its dimensions, as in `int a[2][3]`. Fails if those
/// do not match `cells`.
fn without_sides<'a>(before: &'a str, cells: &Cells) -> ReadResult<'a, &'a str> {
    let (Some(from), Some(to)) = (before.find('['), before.rfind(']')) else { return Ok(before) };
    let sides = before.get(from..to).unwrap_or(before);
    let (rows, cols) = (cells.rows() as i64, cells.cols() as i64);
    // A row in quotes may have one more byte, which ends it. Rust gives the columns first.
    let right: [&[i64]; 7] =
        [&[], &[rows], &[cols], &[cols + 1], &[rows, cols], &[rows, cols + 1], &[cols, rows]];
    let numbers: Vec<i64> = symbols::words(sides).filter_map(integer).collect();
    if right.contains(&&*numbers) && (numbers.is_empty() || !sides.contains(',')) {
        return Ok(&before[..from]);
    }
    Err(ErrorKind::WrongDeclaredSize { rows: cells.rows(), cols: cells.cols() }.at(sides))
}

/// What the code beside a literal says, argument by argument.
fn asides<'a>(code: &'a str, legend: &Legend) -> Vec<(&'a str, Aside<'a>)> {
    let of = |text| Aside::classify(&Line::default().with_body(text), legend);
    let parts = code.split([',', ';', '(', ')']).map(str::trim).filter(|part| !part.is_empty());
    parts.take(REACH).map(|part| (part, of(part))).collect()
}
