//! Lines that hold a number: an answer, or the monkey's K.

use super::Fault;
use super::error::Reading;

/// A longer line is prose or a row, and not worth searching for a label.
const LONGEST: usize = 200;

const JUMP_WORDS: [&str; 6] = ["jumps", "jump", "k", "점프", "점프 횟수", "점프 수"];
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
    let (label, value) = text.rsplit_once([':', '=', '>', '→', '⇒', '：'])?;
    Some((label.trim_end(), value.trim_start_matches([' ', '\t', ',', ';', '"'])))
}

/// The one integer on a line: bare, labelled, or after `#` or an arrow.
pub fn answer(text: &str) -> Option<i64> {
    let text = text.trim_start_matches(['#', ' ']);
    integer(text).or_else(|| integer(labelled(text)?.1)).or_else(|| {
        // Without a sign between them the label must say so: `Output 2` is a heading.
        let (label, value) = text.rsplit_once([' ', '\t', ',', ';'])?;
        integer(value).filter(|_| ANSWER_WORDS.iter().any(|word| ends_with_word(label, word)))
    })
}

/// Whether a line is the number of a section or a problem, such as `2`, `#2`, `2.` or `[2]`.
pub fn is_numbering(text: &str) -> bool {
    let number = text.trim_start_matches(['#', '[', ' ']);
    let number = number.strip_suffix(['.', ']']).unwrap_or(number);
    let could_be_cells = number.len() > 2 && number.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    !could_be_cells && integer(number).is_some()
}

/// What a line says about K.
#[derive(Clone, Copy, Debug)]
pub struct Jumps<'a> {
    pub count: usize,
    pub place: &'a str,
    pub wording: Wording,
}

/// How surely a line means to set K.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wording {
    /// `K=2` within a sentence.
    Mention,
    /// `K = 2` alone, which may also be a heading or a line of code.
    Assignment,
    /// `jumps: 2`.
    Setting,
}

pub fn jumps(text: &str) -> Reading<'_, Option<Jumps<'_>>> {
    if text.len() > LONGEST {
        return Ok(None);
    }
    let padding = [' ', '\t', ',', ';', '"'];
    let sign = text.match_indices([':', '=']).find(|&(at, _)| names_jumps(&text[..at]));
    let (label, value) = match sign {
        Some((at, _)) => (&text[..at], &text[at + 1..]),
        None => match text.rsplit_once(padding) {
            Some((label, value)) if integer(value).is_some() && names_jumps(label) => {
                (label, value)
            }
            _ => return Ok(None),
        },
    };
    let label = label.trim_start_matches(['#', ' ']).trim_end_matches(padding);
    let value = value.trim_start_matches(padding);
    let uncommented = value.split(['#', '(']).next().unwrap_or(value).trim_end();
    let name = label.strip_prefix("int ").unwrap_or(label);
    let wording = match JUMP_WORDS.iter().find(|word| word.eq_ignore_ascii_case(name)) {
        Some(&"k") if integer(uncommented).is_some() => Wording::Assignment,
        Some(&"k") | None => Wording::Mention,
        Some(_) => Wording::Setting,
    };
    let count = if wording == Wording::Mention {
        let digits = value.bytes().take_while(u8::is_ascii_digit).count();
        integer(&value[..digits]).and_then(natural)
    } else {
        let count = integer(uncommented).ok_or(Fault::BadJumps.at(value))?;
        Some(natural(count).ok_or(Fault::NegativeJumps.at(value))?)
    };
    Ok(count.map(|count| Jumps { count, place: text, wording }))
}

fn names_jumps(label: &str) -> bool {
    JUMP_WORDS.iter().any(|word| ends_with_word(label, word))
}

/// Whether a label asks for K, or for the input that starts with it: `Enter K`, `입력`.
pub fn prompts_for_jumps(label: &str) -> bool {
    let label = label.to_ascii_lowercase();
    label.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word == "k")
        || ["jump", "점프", "input", "입력"].iter().any(|word| label.contains(word))
}

fn ends_with_word(text: &str, word: &str) -> bool {
    let text = text.trim_end_matches([' ', '\t', ',', ';', '"']);
    let halves = text.len().checked_sub(word.len()).and_then(|at| text.split_at_checked(at));
    halves.is_some_and(|(before, last)| {
        last.eq_ignore_ascii_case(word) && !before.ends_with(|c: char| c.is_ascii_alphanumeric())
    })
}
