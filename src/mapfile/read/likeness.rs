//! Guesses at whether a line with unknown symbols is a row or a note.

use super::label;
use super::legend::Legend;
use super::line::{Line, Lines};
use super::{cells, table};
use crate::solver::map::MAX_SIDE;

/// The most kinds of unknown symbols in one map: enough for walls drawn with box lines.
pub const MOST_UNKNOWN: usize = 16;

/// The unknown symbols of the rows of one map so far.
#[derive(Default)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    /// Whether `text` has no unknown symbols but these.
    pub fn covers(&self, text: &str, legend: &Legend) -> bool {
        legend.unknown(text).all(|symbol| self.0.contains(&symbol))
    }

    /// Takes in the symbols of `text`, or as many as there is room for.
    pub fn learn(&mut self, text: &str, legend: &Legend) {
        for symbol in legend.unknown(text) {
            if self.0.len() < MOST_UNKNOWN && !self.0.contains(&symbol) {
                self.0.push(symbol);
            }
        }
    }

    fn of(text: &str, legend: &Legend) -> Self {
        let mut alphabet = Self::default();
        alphabet.learn(text, legend);
        alphabet
    }
}

/// Whether `first`, which has unknown symbols, is the top row of a grid. `lines` are those after it.
pub fn opens_a_grid(first: Line, lines: Lines, legend: &Legend) -> bool {
    if is_whole_map(first.text, legend) {
        return true;
    }
    let Some(next) = lines.peek().filter(|next| !next.text.is_empty()) else { return false };
    let next = next.as_row_beside(first);
    let is_shared = || shares_a_symbol(first.text, next.text, legend);
    if !has_same_shape(first, next) {
        // The top row may be the one that is too short, as `XXX` is above `X..X`.
        let are_rows = || [first, next].iter().all(|line| is_patterned(line.text, legend));
        return cells::width(first.text) > 2 && are_rows() && is_shared();
    }
    let next_is_row = legend.is_row(next.text) || is_patterned(next.text, legend);
    if is_patterned(first.text, legend) {
        next_is_row || is_shared() || is_frame(next, first, legend)
    } else {
        let is_covered = || Alphabet::of(next.text, legend).covers(first.text, legend);
        next_is_row
            && (is_covered()
                || !has_word(first.text) && is_shared()
                || is_frame(first, next, legend))
    }
}

/// A map of one row: `S..X.G`.
fn is_whole_map(text: &str, legend: &Legend) -> bool {
    resembles_a_row(text) && legend.ends_in(text) == [true; 2] && is_patterned(text, legend)
}

fn shares_a_symbol(one: &str, other: &str, legend: &Legend) -> bool {
    Alphabet::of(one, legend).0.iter().any(|&symbol| other.contains(symbol))
}

/// Whether `line`, which has unknown symbols that are new, goes on with the grid that `above` is in.
pub fn continues_a_grid(line: Line, above: Line, legend: &Legend) -> bool {
    // `FHG` is no word below `SFF`.
    let is_akin = || {
        !line.text.contains(char::is_lowercase)
            && !is_caption(line.text)
            && shares_a_symbol(line.text, above.text, legend)
    };
    has_same_shape(line, above)
        && (is_patterned(line.text, legend) || is_frame(line, above, legend) || is_akin())
}

/// Whether two lines could be rows of one map: `X,,X` and `,,,`, `X.X` and `...`, `XXXX` and `X  X`.
pub fn has_same_shape(one: Line, other: Line) -> bool {
    if let Some(separator) = table::separator(other.body).filter(|&s| one.body.contains(s)) {
        let fields = |line: Line| line.body.matches(separator).count();
        let is_single = |field: &str| cells::width(field) <= 1;
        if fields(one) == fields(other) && one.body.split(separator).all(is_single) {
            return true;
        }
    }
    let is_as_long = |one: &str, other: &str| one.chars().count() == other.chars().count();
    let could_be_a_maze = || {
        let either_has =
            |symbols: &[char]| one.text.contains(symbols) || other.text.contains(symbols);
        either_has(&[' ']) && !either_has(&['0', '1', ',', ';', '\t'])
    };
    if is_as_long(one.text, other.text) {
        cells::width(one.text) == cells::width(other.text) || could_be_a_maze()
    } else {
        // A gap in a maze's side is a space at the end of its row.
        let has_same_wall =
            || cells::symbols(other.text).next().is_some_and(|wall| one.text.contains(wall));
        is_as_long(one.body, other.body) && could_be_a_maze() && has_same_wall()
    }
}

/// Whether `text` is by itself more like a row than a note, whatever its symbols: `XX.X`, `█ █`.
pub fn is_patterned(text: &str, legend: &Legend) -> bool {
    if has_word(text) || is_rule(text) || is_caption(text) {
        return false;
    }
    let (width, unknown) = (cells::width(text), legend.unknown(text).count());
    let kinds = Alphabet::of(text, legend).0.len();
    let is_mostly_unknown = 2 * unknown > width;
    // `(2)`, `A B C`; `2206`, `22`; `big`.
    let is_varied = is_mostly_unknown && kinds > 1 && kinds == unknown;
    let is_number = is_mostly_unknown && cells::symbols(text).all(|c| c.is_ascii_digit());
    let is_short_word = kinds == unknown
        && text.contains(char::is_lowercase)
        && cells::symbols(text).all(char::is_alphabetic);
    width > 1 && kinds < MOST_UNKNOWN && !is_varied && !is_number && !is_short_word
}

/// Three different letters side by side, or two Korean syllables: `Maze1`, `예제`. `SFFF` and `길벽길`
/// have none, and nor has `SOXG`, since those letters are what grids are made of.
fn has_word(text: &str) -> bool {
    if is_of_two_symbols(text) {
        return false;
    }
    let (mut run, mut length, mut is_telling) = (['\0'; 3], 0, false);
    for c in text.chars().take(4 * MAX_SIDE) {
        if !c.is_alphabetic() {
            (length, is_telling) = (0, false);
            continue;
        }
        is_telling |= !is_like_a_cell(c);
        if length < run.len() && !run[..length].contains(&c) {
            run[length] = c;
            length += 1;
        }
        if is_telling && length >= if is_syllable(c) { 2 } else { 3 } {
            return true;
        }
    }
    false
}

fn is_of_two_symbols(text: &str) -> bool {
    let first = cells::symbols(text).next();
    let second = cells::symbols(text).find(|&c| Some(c) != first);
    cells::symbols(text).all(|c| [first, second].contains(&Some(c))) && cells::width(text) > 2
}

/// A mark, or a letter that is often typed for a cell.
fn is_like_a_cell(letter: char) -> bool {
    "sbgeoxliSBGEOXLI".contains(letter)
}

fn is_syllable(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// A line that underlines or parts things: `-----`, `=-=-=`, `* * *`.
pub fn is_rule(text: &str) -> bool {
    cells::symbols(text).all(|c| "-=_~^*+─━═—–".contains(c)) && !text.contains("  ")
}

/// Whether `rule` is a wall and not an underline: `+--+` beside `|S |`.
fn is_frame(rule: Line, row: Line, legend: &Legend) -> bool {
    let is_unknown = |c: char| !legend.knows(c);
    is_rule(rule.text) && row.text.starts_with(is_unknown) && row.text.ends_with(is_unknown)
}

/// A number or a name that is half symbols whatever it says: `k=10`, `-1`, `#2`, `## A`, `S -> G`.
fn is_caption(text: &str) -> bool {
    let is_labelled =
        label::labelled(text).is_some_and(|(_, value)| label::integer(value).is_some());
    let is_short_number =
        text.len() < 3 && (label::is_numbering(text) || label::integer(text).is_some());
    is_labelled || is_short_number || is_heading(text) || text.contains("->")
}

/// `# 3` and `## A`.
pub fn is_heading(text: &str) -> bool {
    let title =
        text.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '));
    title.is_some_and(|title| !title.contains([' ', '#']))
}

/// Whether `text` is so like a row that it cannot be a title, wherever it stands: `0010O10`.
pub fn resembles_a_row(text: &str) -> bool {
    let heading = text.trim_start_matches('#');
    let text = if heading.starts_with(' ') && !heading.ends_with('#') { heading } else { text };
    let census = Census::of(text);
    // A row keeps to one family of symbols, while a date or a version mixes them.
    let (usual, unusual) = (census.digits.max(census.drawn), census.digits.min(census.drawn));
    !census.has_letters && usual >= 2 && usual + census.marks >= 3 * (census.others + unusual)
}

/// Whether `text` could be a mistyped row of a map that is `width` wide: `0O`, `0, NaN, 1`.
pub fn resembles_a_row_of(width: usize, text: &str) -> bool {
    let census = Census::of(text);
    let cells = census.digits + census.drawn + census.marks;
    let fits = cells + census.others == width || text.chars().count() == width;
    let could_be_a_word = cells == census.marks && text.contains(char::is_lowercase);
    fits && !could_be_a_word && cells >= census.others && !census.has_letters
        || is_mostly_fields(width, text)
}

/// Whether `text` is a row of a table but for a few fields.
fn is_mostly_fields(width: usize, text: &str) -> bool {
    let fields = text.split(|c| !cells::is_cell(c)).filter(|field| !field.is_empty());
    let good = fields.clone().filter(|field| field.len() == 1 && cells::is_row(field));
    fields.count() == width && 2 * good.count() > width
}

/// A whole row with words after it: `0 1 0 0 (start)`. Not so `### Week 3` or `100 points`.
pub fn is_row_with_remark(width: usize, text: &str) -> bool {
    let row = text.get(..text.len() - cells::from_symbol(text, width).len()).unwrap_or_default();
    let is_parted = row.ends_with([' ', '\t', ',', ';']);
    let row = row.trim_end();
    let is_punctuation = row.trim_matches('#').is_empty() || row == "...";
    let is_words = row.chars().all(|c| c.is_alphabetic() || c == ' ');
    width > 2
        && is_parted
        && cells::is_row(row)
        && !is_punctuation
        && !is_words
        && label::integer(row).is_none()
}

/// A row in which a word processor has joined three dots into one character: `S…`.
pub fn is_row_with_ellipsis(width: usize, text: &str) -> bool {
    let is_row = |text: String| cells::is_row(&text) && cells::width(&text) == width;
    text.contains('…') && text != "…" && is_row(text.replace('…', "..."))
}

/// The first of three lines that are laid out as a grid of anything: `12 5 7`, or `abcd`.
pub fn first_grid(text: &str) -> Option<&str> {
    let shape = |line: &str| {
        let fields: Vec<&str> = match table::separator(line) {
            Some(separator) => line.split(separator).take(MAX_SIDE).collect(),
            None => line.split_whitespace().take(MAX_SIDE).collect(),
        };
        let is_value =
            |field: &&&str| cells::width(field) <= 1 || field.trim().parse::<f64>().is_ok();
        match fields.len() {
            _ if cells::width(line) < 3 || is_rule(line) => None,
            1 => Some((1, cells::width(line))),
            count => {
                (4 * fields.iter().filter(is_value).count() >= 3 * count).then_some((count, 0))
            }
        }
    };
    let lines: Vec<_> = text.lines().take(MAX_SIDE).map(|line| (line, shape(line))).collect();
    let mut runs = lines.chunk_by(|(_, one), (_, next)| one.is_some() && one == next);
    runs.find(|run| run.len() >= 3).map(|run| run[0].0)
}

/// What a line is made of, leaving out the fillers.
#[derive(Default)]
struct Census {
    digits: usize,
    drawn: usize,
    marks: usize,
    others: usize,
    /// Whether it has letters side by side that are no slip of the finger.
    has_letters: bool,
}

impl Census {
    fn of(text: &str) -> Self {
        let mut census = Self::default();
        let (mut letters, mut is_telling) = (0, false);
        for c in text.chars().take(4 * MAX_SIDE) {
            match u8::try_from(c) {
                Ok(b'0' | b'1') => census.digits += 1,
                Ok(b'.' | b'#') => census.drawn += 1,
                Ok(byte) if cells::is_usual(byte) => census.marks += 1,
                Ok(byte) if cells::is_filler(byte) => {}
                _ => census.others += 1,
            }
            if c.is_ascii_alphabetic() || is_syllable(c) {
                letters += if c.is_ascii() { 1 } else { 2 };
                is_telling |= !is_like_a_cell(c);
            } else {
                (letters, is_telling) = (0, false);
            }
            if is_telling && letters >= 3 {
                return Self { has_letters: true, ..census };
            }
        }
        census
    }
}
