//! The names and the sentences of a puzzle's file. None can hold what a terminal would obey.

use serde::Deserialize;
use toml::Spanned;

use super::error::{Checked, fault};

const LONGEST_WORD: usize = 24;
const LONGEST_TEXT: usize = 600;

/// One line of text, in English and in Korean.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Written")]
pub struct Text {
    pub en: String,
    pub ko: String,
}

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
#[serde(expecting = r#"expected "some text", or { en = "some text", ko = "..." }"#)]
enum Written {
    One(String),
    Both { en: String, ko: String },
}

impl Text {
    /// The same `text` in both languages.
    pub fn plain(text: &str) -> Self {
        Self { en: text.to_owned(), ko: text.to_owned() }
    }
}

impl TryFrom<Written> for Text {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        match written {
            Written::One(text) => Ok(Self::plain(&one_line(&text)?)),
            Written::Both { en, ko } => Ok(Self { en: one_line(&en)?, ko: one_line(&ko)? }),
        }
    }
}

fn one_line(text: &str) -> Result<String, String> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_code =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if line.contains(is_code) {
        Err("text may hold no control codes; take them out".to_owned())
    } else if !(1..=LONGEST_TEXT).contains(&line.chars().count()) {
        Err(format!("give text of 1 to {LONGEST_TEXT} characters"))
    } else {
        Ok(line)
    }
}

/// The name of the puzzle, of a pose or of a move.
pub(super) fn word(name: &Spanned<String>) -> Checked<String> {
    let word = name.get_ref();
    let is_word = word.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
    if is_word && (1..=LONGEST_WORD).contains(&word.chars().count()) {
        return Ok(word.clone());
    }
    Err(fault!(
        name.span(),
        "write a name as one word of up to {LONGEST_WORD} letters, digits, `-` and `_`",
        "이름은 글자, 숫자, `-`, `_`로 된 {LONGEST_WORD}자 이내의 한 낱말로 적어 주세요"
    ))
}
