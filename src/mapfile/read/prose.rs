//! Telling words from symbols: whether a line reads as a title, a rule or a caption.

use crate::mapfile::symbols::{self, LONGEST_LABEL, PADDING, distinct, symbols};
use crate::mapfile::values::{self, integer};
use crate::solver::map::MAX_SIDE;

/// The most digits of an answer or of a count. More zeros and ones are a row.
const LONGEST_NUMBER: usize = 7;

/// Whether `text` has three different letters side by side, or two Korean syllables: `Maze1`,
/// `예제`. `SFFF` and `길벽길` have no word, and nor has `SOXG`, since grids are made of those.
pub fn has_word(text: &str) -> bool {
    if !symbols::any_byte(text, |byte| byte.is_ascii_alphabetic() || !byte.is_ascii()) {
        return false;
    }
    let text = text.split_at_checked(4 * MAX_SIDE).map_or(text, |(start, _)| start);
    let is_word = |letters: &str| {
        let least = if letters.starts_with(is_syllable) { 2 } else { 3 };
        distinct(letters.chars(), least).len() == least
            && letters.contains(|c: char| !"sbgeoxli".contains(c.to_ascii_lowercase()))
            && values::boolean(letters).is_none()
    };
    let is_pattern = || distinct(symbols(text), 3).len() < 3 && symbols::width(text) > 2;
    text.split(|c: char| !c.is_alphabetic()).any(is_word) && !is_pattern()
}

pub fn is_syllable(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

pub fn ends_with_word(text: &str, word: &str) -> bool {
    let text = text.trim_end_matches(PADDING);
    let halves = text.len().checked_sub(word.len()).and_then(|at| text.split_at_checked(at));
    halves.is_some_and(|(before, last)| {
        last.eq_ignore_ascii_case(word) && !before.ends_with(|c: char| c.is_ascii_alphanumeric())
    })
}

/// Whether a line underlines or separates things: `-----`, `=-=-=`, `* * *`.
pub fn is_rule(text: &str) -> bool {
    symbols(text).all(|c| "-=_~^*+|:─━═—–".contains(c)) && !text.contains("  ")
}

/// `label: value`, `label = value` or `label -> value`, as its two halves.
pub fn labelled(text: &str) -> Option<(&str, &str)> {
    let (label, value) = short(text)?.rsplit_once([':', '=', '>', '→', '⇒'])?;
    Some((label.trim_end(), value.trim_start_matches(PADDING)))
}

/// `text`, unless it is too long to be a label.
pub fn short(text: &str) -> Option<&str> {
    (text.len() <= LONGEST_LABEL).then_some(text)
}

/// The number that is all of a line, if it is short enough to be an answer or a count.
pub fn lone_number(text: &str) -> Option<i64> {
    integer(text).filter(|_| text.len() <= LONGEST_NUMBER)
}

/// The two numbers of a line such as `3 5`. `1 1` and `0 1` are rather rows.
pub fn size(text: &str) -> Option<[usize; 2]> {
    let [one, other] = values::integers(short(text)?)?[..] else { return None };
    let sides = [values::natural(one)?, values::natural(other)?];
    (one.min(other) > 0 && one.max(other) > 1).then_some(sides)
}

/// Whether a line is a title or a remark that has no word: `4x3`, `#2`, a date or a timing.
pub fn is_caption(text: &str) -> bool {
    let is_any = |text| is_product(text) || is_numbering(text) || is_date(text) || is_timing(text);
    short(text).is_some_and(is_any)
}

fn is_product(text: &str) -> bool {
    let sides = text.split_once(['x', 'X', '×', '*']);
    sides.is_some_and(|(one, other)| integer(one.trim()).and(integer(other.trim())).is_some())
}

/// `#2`, `2.`, `Q2` or `2번`.
fn is_numbering(text: &str) -> bool {
    let number = text.trim_matches(|c: char| !c.is_ascii_digit());
    let around = text.replacen(number, "", 1);
    let has_a_mark = around.contains(['S', 'B', 'G', 'E', 's', 'b', 'g', 'e']);
    number.len() < 3
        && integer(number).is_some()
        && (1..=2).contains(&symbols::width(&around))
        && !has_a_mark
}

/// `2011.11.11` or `2011-11-11`.
fn is_date(text: &str) -> bool {
    let parts = text.trim_end_matches('.').split(['.', '-', '/']);
    let numbers: Option<Vec<_>> = parts.map(|part| part.trim().parse::<u16>().ok()).collect();
    matches!(numbers.as_deref(), Some([1900..2200, 1..=12, 1..=31]))
}

/// What a console prints about a run: `0.01s`, `12 ms` or `100%`.
fn is_timing(text: &str) -> bool {
    let amount = ["ms", "s", "%", "초"].iter().find_map(|unit| text.strip_suffix(unit));
    let is_amount = |amount: &str| match amount.split_once('.') {
        Some((whole, fraction)) => integer(whole).is_some() && fraction.parse::<u32>().is_ok(),
        // `100s` is a row.
        None => integer(amount).is_some() && text.contains(|c| !"01s".contains(c)),
    };
    amount.is_some_and(|amount| is_amount(amount.trim_end()))
}

/// Whether a line is labels for the columns of a map.
pub fn is_ruler(text: &str) -> bool {
    counts_up(&Vec::from_iter(symbols::words(text).take(MAX_SIDE)))
}

/// Whether there are several labels, which count from the start: `0 1 2`, `A B C`, `c1 c2`, `1열
/// 2열`.
pub fn counts_up(labels: &[&str]) -> bool {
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
