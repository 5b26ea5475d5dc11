//! Lines that hold a number: an answer, a heading, or console chatter.

use super::cells;

/// A longer line is prose or a row, and not worth searching for a label.
pub const LONGEST: usize = 200;

/// The most characters of an answer or a heading's number. More zeros and ones are a row.
pub const LONGEST_NUMBER: usize = 7;

/// What may stand between a label and its value, in prose or in a spreadsheet.
pub const PADDING: [char; 6] = [' ', '\t', ',', ';', '"', '\''];

const ANSWER_WORDS: [&str; 8] =
    ["answer", "answer is", "ans", "expected", "result", "답", "답은", "결과"];

/// A number as people write it. With a leading zero it is a row; one too large saturates.
pub fn integer(text: &str) -> Option<i64> {
    let (sign, digits) = text.strip_prefix('-').map_or((1, text), |digits| (-1, digits));
    let written = matches!(digits.as_bytes(), [b'0'] | [b'1'..=b'9', ..])
        && digits.len() <= LONGEST
        && digits.bytes().all(|byte| byte.is_ascii_digit());
    written.then(|| sign * digits.parse().unwrap_or(i64::MAX))
}

/// A count that was read as an [`integer`], unless it is negative.
pub fn natural(number: i64) -> Option<usize> {
    (number >= 0).then(|| usize::try_from(number).unwrap_or(usize::MAX))
}

/// `label: value`, `label = value` or `label -> value`, as its two halves.
pub fn labelled(text: &str) -> Option<(&str, &str)> {
    if text.len() > LONGEST {
        return None;
    }
    let (label, value) = text.rsplit_once([':', '=', '>', '→', '⇒'])?;
    Some((label.trim_end(), value.trim_start_matches(PADDING)))
}

/// The one integer on a line: bare, labelled, or after `#` or an arrow.
pub fn answer(text: &str) -> Option<i64> {
    let text = text.trim_start_matches(['#', ' ']);
    integer(text).or_else(|| integer(labelled(text)?.1)).or_else(|| {
        // Without a sign between them the label must say so: `Output 2` is a heading.
        let (label, value) = text.rsplit_once([' ', '\t', ',', ';'])?;
        integer(value).filter(|_| names_an_answer(label))
    })
}

pub fn names_an_answer(label: &str) -> bool {
    ANSWER_WORDS.iter().any(|word| ends_with_word(label, word))
}

/// Whether a line is the number of a section or a problem, such as `2`, `#2`, `2.` or `[2]`.
pub fn is_numbering(text: &str) -> bool {
    let number = text.trim_start_matches(['#', '[', ' ']);
    let number = number.strip_suffix(['.', ']']).unwrap_or(number);
    let could_be_cells = number.len() > 2 && number.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    !could_be_cells && integer(number).is_some()
}

/// Whether a line is what a console prints about a run, such as `0.01s` or `100%`.
pub fn is_measurement(text: &str) -> bool {
    let units = ["ms", "s", "%", "초"];
    let amount = units.iter().find_map(|unit| text.strip_suffix(unit)).map(str::trim_end);
    let is_decimal = |text: &str| {
        text.split_once('.').is_some_and(|(whole, fraction)| {
            whole.len() == 1 && integer(whole).is_some() && fraction.parse::<u16>().is_ok()
        })
    };
    // `100s` and `0.1` could be rows, and are left to be read as rows.
    let is_whole = |amount| integer(amount).is_some() && !cells::is_row(text);
    amount.is_some_and(|amount| is_decimal(amount) || is_whole(amount))
        || is_decimal(text) && text.len() > 4
}

/// Whether a label asks for K, or for the input that starts with it: `Enter K`, `입력`.
pub fn prompts_for_k(label: &str) -> bool {
    let label = label.to_ascii_lowercase();
    label.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "k")
        || ["jump", "점프", "input", "입력"].iter().any(|word| label.contains(word))
}

pub fn ends_with_word(text: &str, word: &str) -> bool {
    let text = text.trim_end_matches(PADDING);
    let halves = text.len().checked_sub(word.len()).and_then(|at| text.split_at_checked(at));
    halves.is_some_and(|(before, last)| {
        last.eq_ignore_ascii_case(word) && !before.ends_with(|c: char| c.is_ascii_alphanumeric())
    })
}
