//! What a line that is no row can be: a title, a rule, a caption or an answer.

use super::legend::Legend;
use super::symbols::{self, LONGEST_LABEL, PADDING, distinct, integer, symbols};
use crate::solver::map::MAX_SIDE;

/// The most digits of an answer or of a heading's number. More zeros and ones are a row.
const LONGEST_NUMBER: usize = 7;

const ANSWER_WORDS: [&str; 8] =
    ["answer", "answer is", "ans", "expected", "result", "답", "답은", "결과"];

/// Whether `text` has three different letters side by side, or two Korean syllables: `Maze1`,
/// `예제`. `SFFF` and `길벽길` have no word, and nor has `SOXG`, since grids are made of those.
pub fn has_word(text: &str, legend: &Legend) -> bool {
    if !symbols::any_byte(text, |byte| byte.is_ascii_alphabetic() || !byte.is_ascii()) {
        return false;
    }
    let text = text.split_at_checked(4 * MAX_SIDE).map_or(text, |(start, _)| start);
    let is_word = |letters: &str| {
        let least = if letters.starts_with(is_syllable) { 2 } else { 3 };
        distinct(letters.chars(), least).len() == least
            && letters.contains(|c| !legend.knows(c) && !"oxliOXLI".contains(c))
            && symbols::boolean(letters).is_none()
    };
    let is_pattern = || distinct(symbols(text), 3).len() < 3 && symbols::width(text) > 2;
    text.split(|c: char| !c.is_alphabetic()).any(is_word) && !is_pattern()
}

pub fn is_syllable(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// Whether a line underlines or separates things: `-----`, `=-=-=`, `* * *`.
pub fn is_rule(text: &str) -> bool {
    symbols(text).all(|c| "-=_~^*+─━═—–".contains(c)) && !text.contains("  ")
}

/// `label: value`, `label = value` or `label -> value`, as its two halves.
pub fn labelled(text: &str) -> Option<(&str, &str)> {
    let (label, value) = short(text)?.rsplit_once([':', '=', '>', '→', '⇒'])?;
    Some((label.trim_end(), value.trim_start_matches(PADDING)))
}

fn short(text: &str) -> Option<&str> {
    (text.len() <= LONGEST_LABEL).then_some(text)
}

/// The number that is all of a line, if it is short enough to be an answer or a heading.
pub fn lone_number(text: &str) -> Option<i64> {
    integer(text).filter(|_| text.len() <= LONGEST_NUMBER)
}

/// The answer on a line that says that it is one: `answer: 3`, `답 3`, `# 3` or `-> 3`.
pub fn labelled_answer(text: &str) -> Option<i64> {
    let text = short(text)?;
    let behind_hash = text.strip_prefix("# ").and_then(|rest| lone_number(rest.trim_start()));
    behind_hash.or_else(|| integer(labelled(text)?.1)).or_else(|| {
        // Without a sign between them the label must say so: `Output 2` is a heading.
        let (label, value) = text.rsplit_once([' ', '\t', ',', ';'])?;
        integer(value).filter(|_| names_an_answer(label))
    })
}

pub fn names_an_answer(label: &str) -> bool {
    ANSWER_WORDS.iter().any(|word| ends_with_word(label, word))
}

pub fn ends_with_word(text: &str, word: &str) -> bool {
    let text = text.trim_end_matches(PADDING);
    let halves = text.len().checked_sub(word.len()).and_then(|at| text.split_at_checked(at));
    halves.is_some_and(|(before, last)| {
        last.eq_ignore_ascii_case(word) && !before.ends_with(|c: char| c.is_ascii_alphanumeric())
    })
}

/// The two numbers of a line such as `3 5`. `1 1` and `0 1` are rather rows.
pub fn size(text: &str) -> Option<[usize; 2]> {
    let [one, other] = symbols::integers(short(text)?)?[..] else { return None };
    let sides = [symbols::natural(one)?, symbols::natural(other)?];
    (one.min(other) > 0 && one.max(other) > 1).then_some(sides)
}

/// Whether a line is a size in the form `4x3`.
pub fn is_product(text: &str) -> bool {
    let sides = short(text).and_then(|text| text.split_once(['x', 'X', '×', '*']));
    sides.is_some_and(|(one, other)| integer(one.trim()).and(integer(other.trim())).is_some())
}

/// Whether a line is a title or a remark that has no word: a number, a size, a numbering such as
/// `#2` or `Q1`, a date, a timing, or labels such as `A B C`. Any of them could also be a row.
pub fn is_caption(text: &str, legend: &Legend) -> bool {
    let Some(text) = short(text) else { return false };
    match lone_number(text) {
        Some(number) => number < 100 || !legend.is_row(text),
        None => {
            size(text).is_some()
                || is_product(text)
                || labelled_answer(text).is_some()
                || is_numbering(text)
                || is_date(text)
                || is_timing(text)
                || is_ruler(text) && !legend.is_row(text)
        }
    }
}

/// Whether a line only counts the columns below it.
pub fn is_ruler(text: &str) -> bool {
    let labels: Vec<&str> = symbols::words(text).take(MAX_SIDE).collect();
    labels.len() > 2 && counts_up(&labels)
}

/// `#2`, `2.`, `(2)`, `Q2`, `2번` or `K는 2`.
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

/// Whether there are several labels, which count from the start: `0 1 2`, `A B C`, `c1 c2`, `1열 2열`.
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
