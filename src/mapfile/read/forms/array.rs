//! Maps as source code has them: `[[0,1],[0,0]]`, `{{0,1},{0,0}}` or `["S.", "#G"]`.

use super::Parsed;
use crate::mapfile::read::cells::{Cells, check_side};
use crate::mapfile::read::error::ReadResult;
use crate::mapfile::read::legend::Legend;
use crate::mapfile::read::line::{Line, Lines};
use crate::mapfile::read::symbols::{self, EMPTY, is_symbol};
use crate::mapfile::read::{ErrorKind, Form, prose};

/// How far a line is searched for an array, and an array for its first cells.
const REACH: usize = 100;

/// The next line from the bracket on, if a list of lists or of rows in quotes opens there.
pub fn opening<'a>(mut lines: Lines<'a>, legend: &Legend) -> Option<&'a str> {
    let line = lines.take()?.body;
    let opens_rows = |array: &&str| {
        let mut inside = array[1..].trim_start();
        if inside.is_empty() {
            inside = lines.peek().map_or("", |next| next.body.trim_start());
        }
        match inside.trim_start_matches("vec!").chars().next() {
            Some('[' | '{') => true,
            // `['S', '.']` is one row, and `{"grid": ...` a key.
            Some(quote @ ('"' | '\'')) => {
                inside[1..].split_once(quote).is_some_and(|(row, rest)| {
                    row.chars().nth(1).is_some()
                        && !rest.starts_with(':')
                        && !prose::has_word(row, legend)
                })
            }
            _ => false,
        }
    };
    let brackets = line.bytes().take(REACH).enumerate().filter(|(_, byte)| b"[{".contains(byte));
    brackets.map(|(at, _)| &line[at..]).find(opens_rows)
}

/// How many brackets are open after `text`, or 0 as soon as all have been closed.
pub fn depth_after(mut depth: usize, text: &str) -> usize {
    for byte in text.bytes() {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' if depth <= 1 => return 0,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    depth
}

/// The text of an array's `lines`, from the bracket that opens it.
fn texts<'a>(lines: &[Line<'a>], opening: &'a str) -> impl Iterator<Item = &'a str> {
    [opening].into_iter().chain(lines[1..].iter().map(|line| line.body))
}

/// Whether the first row of an array has only known symbols. If not, it may be any list of a program's.
pub fn starts_with_known_cells(lines: &[Line], opening: &str, legend: &Legend) -> bool {
    let chars = texts(lines, opening).flat_map(str::chars);
    let top_row: String = chars.take_while(|c| !"]}".contains(*c)).take(REACH).collect();
    let is_value = |word| symbols::cell_of(word).is_some_and(|cell| legend.knows(cell));
    let is_known = |word| word == "vec!" || legend.is_row(word) || is_value(word);
    let mut words = symbols::words(&top_row).peekable();
    words.peek().is_some() && words.all(is_known)
}

/// Whether an array is a program's own table, such as `[[0,1],[-1,0]]` or `[[0] * w for ...]`, or a
/// queue with its first state in it. `before` is the code that leads up to it.
pub fn is_code(before: &str, lines: &[Line], opening: &str) -> bool {
    let texts = || texts(lines, opening);
    // In quotes, `-` and `*` are cells.
    let mut outside_quotes = texts().flat_map(|text| text.split(['"', '\'']).step_by(2));
    let is_computed = outside_quotes.any(|code| {
        let code = code.split_once("# ").map_or(code, |(code, _remark)| code);
        code.contains('*') || code.contains("-1") || code.contains(" for ")
    });
    let name = before.trim_end_matches(['=', ' ']);
    let is_queue = name.ends_with('(') && !name.ends_with("array(")
        || ["q", "dq", "queue", "stack"].iter().any(|word| prose::ends_with_word(name, word));
    let has_one_row = || texts().map(|text| text.matches(['[', '{']).count()).sum::<usize>() == 2;
    is_computed || is_queue && has_one_row()
}

/// Whether an array and the text around it are exactly LeetCode's `grid = [[0,1],[0,0]], k = 1`,
/// perhaps after the `Input:` of its examples.
pub fn is_leetcode_input(before: &str, array: &Parsed, after: &str) -> bool {
    let [before, after] = [before, after].map(|text| text.replace(' ', ""));
    let k = after.trim_start_matches(',').strip_prefix("k=");
    before.trim_start_matches("Input:") == "grid="
        && k.and_then(symbols::integer).is_some()
        && array.cells.symbols().iter().all(|symbol| matches!(symbol, '0' | '1'))
}

/// Reads from `opening` to the bracket that closes it. Also returns the rest of that line.
pub fn parse<'a>(
    lines: &[Line<'a>],
    opening: &'a str,
    legend: &Legend,
) -> ReadResult<'a, (Parsed<'a>, &'a str)> {
    let mut further = lines[1..].iter();
    let mut cells = Cells::default();
    // The values of the inner list that is open, and where that starts.
    let (mut values, mut source) = (Vec::new(), opening);
    let (mut depth, mut rest, mut previous) = (0_usize, opening, ' ');
    loop {
        let Some(next) = rest.chars().next() else {
            rest = further.next().ok_or(ErrorKind::Unclosed.at(opening))?.body;
            continue;
        };
        let mut length = next.len_utf8();
        match next {
            '[' | '{' if !values.is_empty() => return Err(ErrorKind::StrayRow.at(rest)),
            '[' | '{' => (depth, source) = (depth + 1, rest),
            ']' | '}' if matches!(previous, '[' | '{') => return Err(ErrorKind::StrayRow.at(rest)),
            ']' | '}' => {
                if !values.is_empty() {
                    cells.push_values(source, values.drain(..))?;
                }
                depth -= 1;
            }
            ',' if depth > 1 && matches!(previous, ',' | '[' | '{') => values.push(""),
            '"' | '\'' => {
                let (string, _) = rest[1..].split_once(next).ok_or(ErrorKind::Unclosed.at(rest))?;
                length += string.len() + 1;
                // A string is a row in the outer brackets, and a cell in the inner ones.
                if depth > 1 {
                    values.push(string.trim());
                } else if !string.is_empty() {
                    cells.push(string, cells_of_string(string, legend))?;
                }
            }
            'v' if rest.starts_with("vec!") => length = "vec!".len(),
            '#' if rest.starts_with("# ") => length = rest.len(),
            _ if is_symbol(next) => {
                length = rest.find(|c| !is_symbol(c)).unwrap_or(rest.len());
                values.push(&rest[..length]);
            }
            _ => {}
        }
        check_side(values.len().max(1), rest)?;
        if !next.is_ascii_whitespace() {
            previous = next;
        }
        rest = &rest[length..];
        if depth == 0 {
            break;
        }
    }
    check_side(cells.rows(), opening)?;
    // The next block starts on the next line, so another list on this one would be lost.
    let is_list = |at: usize| self::opening(Lines::new(&rest[at..]), legend).is_some();
    let has_more_cells = rest.find(['[', '{']).is_some_and(is_list)
        || rest.contains(['[', '{']) && legend.is_row(rest);
    if has_more_cells {
        return Err(ErrorKind::StrayRow.at(symbols::from_symbol(rest, 0)));
    }
    Ok((Parsed::new(Form::Table, cells), rest))
}

/// The cells of a row that is one string. As in a maze its spaces are free, unless they separate every
/// cell, as in `"0 1 0"`.
pub fn cells_of_string(string: &str, legend: &Legend) -> impl Iterator<Item = char> {
    let is_separated = string.len() > 1 && !string.chars().skip(1).step_by(2).any(is_symbol);
    let has_floor = string.contains(|c| legend.is_floor(c));
    let is_spaced = is_separated && has_floor && !legend.spaces_are_cells();
    let chars = string.chars().filter(|&c| c != '\u{fe0f}').step_by(if is_spaced { 2 } else { 1 });
    chars.map(|c| if is_symbol(c) { c } else { EMPTY })
}
