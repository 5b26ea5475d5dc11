//! K for a map that has no size line, from whatever the lines above it say.

use super::ErrorKind;
use super::error::ReadResult;
use super::prose::ends_with_word;
use super::symbols::{LONGEST_LABEL, PADDING, integer, natural, number};

const NAMES: [&str; 6] = ["jumps", "jump", "k", "점프", "점프 횟수", "점프 수"];

/// What a line says about K.
#[derive(Clone, Copy, Debug)]
pub struct KLine<'a> {
    pub count: usize,
    pub place: &'a str,
    pub certainty: Certainty,
}

/// How surely a line means to set K.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// A number alone above a map, which may also be its size.
    LoneNumber,
    /// `K=2` within a sentence.
    Mention,
    /// `K = 2` alone, which may also be a heading or a line of code.
    Assignment,
    /// `jumps: 2`.
    Setting,
}

impl<'a> KLine<'a> {
    pub fn parse(text: &'a str) -> ReadResult<'a, Option<Self>> {
        let Some((label, sign, value)) = halves(text) else { return Ok(None) };
        let name = label.trim_start_matches(['#', '{', '"', '\'', ' ']).trim_end_matches(PADDING);
        let name = without_keywords(name);
        let (sign, value) =
            behind_type(value).filter(|_| sign == ":").map_or((sign, value), |value| ("=", value));
        let certainty = match (NAMES.iter().find(|known| known.eq_ignore_ascii_case(name)), sign) {
            (Some(&"jumps"), _) => Certainty::Setting,
            (None, _) | (_, "") => Certainty::Mention,
            (Some(&"k"), _) | (_, "=") => Certainty::Assignment,
            _ => Certainty::Setting,
        };
        let said = |count, certainty| Self { count, place: text, certainty };

        // A remark may follow the number, or the next key of a JSON object.
        let value = value.trim_start_matches(PADDING);
        let alone = value.split(['#', '(', ')', '"', '\'', '}']).next().unwrap_or(value);
        let number = number(alone.trim_end_matches(PADDING));
        let is_prose = value.contains([' ', '(', '[']) && !value.starts_with(char::is_numeric);
        match (number.map(natural), certainty) {
            (Some(Some(count)), _) => Ok(Some(said(count, certainty))),
            (Some(None), Certainty::Setting | Certainty::Assignment) => {
                Err(ErrorKind::BadK.at(value))
            }
            (None, Certainty::Setting) if !is_prose => Err(ErrorKind::BadK.at(value)),
            _ => {
                let digits = value.bytes().take_while(u8::is_ascii_digit).count();
                let count = integer(&value[..digits]).and_then(natural);
                Ok(count.map(|count| said(count, Certainty::Mention)))
            }
        }
    }

    /// K as the value of a key. `text` is what was written at `place`, without its quotes.
    pub fn of_value(text: &str, place: &'a str) -> ReadResult<'a, Self> {
        let count = number(text).and_then(natural).ok_or(ErrorKind::BadK.at(place))?;
        Ok(Self { count, place, certainty: Certainty::Assignment })
    }

    /// The K, unless it is only mentioned.
    pub fn given(self) -> Option<usize> {
        (self.certainty > Certainty::Mention).then_some(self.count)
    }

    /// Which counts, this or what an `earlier` line said of the same map.
    pub fn or_earlier(self, earlier: Option<Self>) -> ReadResult<'a, Self> {
        match earlier {
            Some(said) if said.certainty > self.certainty => Ok(said),
            Some(said) if said.certainty == Certainty::Setting && said.count != self.count => {
                Err(ErrorKind::UnusedK.at(said.place))
            }
            _ => Ok(self),
        }
    }
}

/// Whether a line sets K, and does not only mention it.
pub fn gives_k(text: &str) -> bool {
    KLine::parse(text).is_ok_and(|k| k.and_then(KLine::given).is_some())
}

pub fn is_name(name: &str) -> bool {
    NAMES.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The name that `const int K` or `let mut k` declares.
fn without_keywords(mut name: &str) -> &str {
    const KEYWORDS: [&str; 10] =
        ["int", "long", "let", "mut", "const", "constexpr", "static", "final", "var", "val"];
    while let Some((_, rest)) = name.split_once(' ').filter(|(word, _)| KEYWORDS.contains(word)) {
        name = rest;
    }
    name
}

/// The value in what follows the colon of `k: usize = 1`.
fn behind_type(text: &str) -> Option<&str> {
    let (name, value) = text.split_once('=')?;
    let name = name.trim();
    (name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.bytes().all(|b| b.is_ascii_alphanumeric()))
    .then_some(value)
}

/// A label that ends in a name for K, the sign after it if there is one, and the rest.
fn halves(text: &str) -> Option<(&str, &str, &str)> {
    if text.len() > LONGEST_LABEL {
        return None;
    }
    let names_k = |label| NAMES.iter().any(|name| ends_with_word(label, name));
    match text.match_indices([':', '=']).find(|&(at, _)| names_k(&text[..at])) {
        Some((at, sign)) => Some((&text[..at], sign, &text[at + 1..])),
        None => {
            let (label, value) = text.rsplit_once(PADDING)?;
            (integer(value).is_some() && names_k(label)).then_some((label, "", value))
        }
    }
}
