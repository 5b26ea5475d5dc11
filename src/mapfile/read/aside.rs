//! What a line that is no row says, and whether it is harmless.

use super::line::Line;
use super::mention::{self, KMention};
use super::{prose, setting};
use crate::mapfile::error::{ErrorKind, RawError};
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::Legend;
use crate::mapfile::values::{self, integer};

const ANSWER_WORDS: [&str; 8] =
    ["answer", "answer is", "ans", "expected", "result", "답", "답은", "결과"];

#[derive(Clone)]
pub enum Aside<'a> {
    /// A title, a rule or a sentence.
    Harmless,
    Setting(Hints),
    K(usize),
    /// A number with a label: `answer: 3`.
    Answer(i64),
    /// A number alone.
    Number(i64),
    Mention(KMention),
    Fault(RawError<'a>),
}

/// Whether a line reads as something other than a row. Beside rows that are like it, it may still
/// be one.
pub fn is_text(line: &Line, legend: &Legend) -> bool {
    let text = line.text;
    let is_label = |(label, _): (&str, &str)| label.contains(char::is_alphabetic);
    let is_unlike_a_row = || {
        prose::has_word(text)
            || prose::is_rule(text)
            || prose::is_ruler(text)
            || prose::size(text).is_some()
            || prose::labelled(text).is_some_and(is_label)
            || answer(text).is_some()
            || text.starts_with("//")
            || mention::find_k(text).is_some_and(|mention| mention.is_explicit)
            // A prompt such as `$`, or `^Z`.
            || text.len() <= 2 && !text.contains(|c| legend.knows(c))
    };
    prose::lone_number(text).is_some()
        || prose::is_caption(text)
        || !legend.is_row(text) && is_unlike_a_row()
}

impl<'a> Aside<'a> {
    pub fn classify(line: &Line<'a>, legend: &Legend) -> Self {
        let text = line.text;
        if let Some(hints) = setting::parse(line.body) {
            Self::Setting(hints)
        } else if let Some(k) = setting::parse_k(text) {
            k.map_or_else(Self::Fault, Self::K)
        } else if let Some(number) = integer(text) {
            Self::Number(number)
        } else if let Some(code) = bracketed_data(text) {
            Self::Fault(ErrorKind::Code.at(code))
        } else if let Some(mention) = Self::mentioned_in(text, legend) {
            mention
        } else if let Some(answer) = answer(text) {
            Self::Answer(answer)
        } else if has_stray_cells(text, legend) {
            Self::Fault(ErrorKind::StrayNumbers.at(text))
        } else {
            Self::Harmless
        }
    }

    /// The K or other setting that the sentence `text` gives a value to.
    pub fn mentioned_in(text: &'a str, legend: &Legend) -> Option<Self> {
        let other = || mention::find_setting(text, legend).map(ErrorKind::SettingInText);
        mention::find_k(text).map(Self::Mention).or_else(|| Some(Self::Fault(other()?.at(text))))
    }

    /// Classifies `number` by the `label` on the line above it, as in LeetCode's `k =` above `1`.
    pub fn below_label(label: &str, number: i64) -> Option<Self> {
        let name = label.trim_end_matches([' ', ':', '=']);
        let is_output = name.to_lowercase().contains("output") || name.contains("출력");
        if setting::names_k(name) {
            values::natural(number).map(Self::K)
        } else {
            (is_output || names_an_answer(name)).then_some(Self::Answer(number))
        }
    }
}

/// The answer on a line that says that it is one: `answer: 3`, `답 3`, `# 3` or `-> 3`.
pub fn answer(text: &str) -> Option<i64> {
    let in_comment = text.strip_prefix("# ").or(text.strip_prefix("//"));
    let in_comment = in_comment.and_then(|rest| prose::lone_number(rest.trim_start()));
    in_comment.or_else(|| integer(prose::labelled(text)?.1)).or_else(|| {
        // Without a sign between them the label must say so: `Output 2` is a heading.
        let (label, value) = prose::short(text)?.rsplit_once([' ', '\t', ',', ';'])?;
        integer(value).filter(|_| names_an_answer(label))
    })
}

pub fn names_an_answer(label: &str) -> bool {
    ANSWER_WORDS.iter().any(|word| prose::ends_with_word(label, word))
}

/// The first bracket of `text` in which one of the values is numbers, or a row in quotes.
fn bracketed_data(text: &str) -> Option<&str> {
    const OPENING: [char; 3] = ['(', '[', '{'];
    let is_data = |value: &str| {
        let value = value.trim();
        let is_numbers = value.contains(|c: char| c.is_ascii_digit())
            && value.chars().all(|c| c.is_ascii_digit() || " -.;".contains(c));
        let is_row = value.starts_with(['"', '\'']) && value.len() > 3 && !prose::has_word(value);
        is_numbers || is_row
    };
    let (mut opened, mut rest) = (Vec::new(), text);
    for piece in text.split_inclusive(['(', '[', '{', ')', ']', '}']) {
        let values = piece.trim_end_matches(['(', '[', '{', ')', ']', '}']);
        if !opened.is_empty() && values.split(',').any(is_data) {
            return opened.first().copied();
        }
        if piece.ends_with(OPENING) {
            opened.push(&rest[values.len()..]);
        } else {
            opened.pop();
        }
        rest = &rest[piece.len()..];
    }
    None
}

/// Whether `text` is numbers alone, a row that was made a comment, or has spaced cells in it.
fn has_stray_cells(text: &str, legend: &Legend) -> bool {
    let comment = text.strip_prefix("//").map(str::trim_start);
    let is_a_row = |row: &str| legend.is_row(row) && row.contains(['0', '1', '.']);
    values::integers(comment.unwrap_or(text)).is_some_and(|numbers| numbers.len() > 1)
        || comment.is_some_and(is_a_row)
        || text.replace('1', "0").contains(" 0 0 0")
}
