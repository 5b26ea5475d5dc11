//! Lines that tell the reader about a map, such as `wall: X` and `jumps: 2`.

use super::prose::{self, is_syllable};
use crate::mapfile::error::{ErrorKind, ReadResult};
use crate::mapfile::hints::{Hints, Place};
use crate::mapfile::symbols::PADDING;
use crate::mapfile::values::{integer, natural, number};
use crate::puzzles::{ProblemId, is_puzzle_file};

const NAMES_OF_K: [&str; 6] = ["jumps", "jump", "k", "점프", "점프 횟수", "점프 수"];
/// What may come before the name in a declaration.
const KEYWORDS: [&str; 10] =
    ["int", "long", "let", "mut", "const", "constexpr", "static", "final", "var", "val"];

/// The name of a setting other than K.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Puzzle,
    Wall,
    Free,
    Start,
    Goal,
    Poses,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "puzzle" | "퍼즐" => Self::Puzzle,
            "wall" | "벽" => Self::Wall,
            "free" | "빈칸" => Self::Free,
            "start" | "시작" => Self::Start,
            "goal" | "목표" | "end" | "target" | "exit" => Self::Goal,
            "poses" | "자세" => Self::Poses,
            _ => return None,
        })
    }

    /// The hint that this key gives with `value`, if that is one of its values.
    pub fn with(self, value: &str) -> Option<Hints> {
        let mut hints = Hints::default();
        match self {
            Self::Puzzle => hints.problem_id = Some(ProblemId::named(value)?),
            Self::Wall => hints.wall = Hints::parse_symbols(value)?,
            Self::Free => hints.free = Hints::parse_symbols(value)?,
            Self::Start => hints.start = Some(Place::parse(value)?),
            Self::Goal => hints.goal = Some(Place::parse(value)?),
            Self::Poses => {
                let names = value.split([',', ' ']).filter(|name| !name.is_empty());
                let names = Vec::from_iter(names.map(str::to_owned));
                hints.poses = Some(matches!(names.len(), 1 | 2).then_some(names)?);
            }
        }
        Some(hints)
    }
}

/// Parses `name: value`. None if the value is not valid for the key, as in `Puzzle: week 3`.
pub fn parse(line: &str) -> Option<Hints> {
    let (name, value) = prose::short(line)?.split_once([':', '='])?;
    let key = Key::named(name.trim_matches(['#', '/', ' ', '\t', '"', ',', ';']))?;
    // In a spreadsheet the line has separators around its value.
    let value = value.trim_matches([' ', '\t', ',', ';']);
    let in_quotes = |quote| value.strip_prefix(quote)?.strip_suffix(quote);
    let quoted = in_quotes('"').or(in_quotes('\''));
    match (key, quoted) {
        (_, Some(value)) => key.with(value),
        (Key::Wall | Key::Free, None) if is_description(value) => None,
        (Key::Wall | Key::Free, None) => key.with(&value.replace(' ', "")),
        _ => key.with(value.trim_end_matches('"')),
    }
}

/// The path in a line such as `puzzle: mine.toml`.
pub fn puzzle_file(line: &str) -> Option<&str> {
    let path = line.trim_end_matches([' ', '\t', '"']);
    let (name, path) = Some(path).filter(|path| is_puzzle_file(path))?.split_once([':', '='])?;
    (Key::named(name.trim_matches(['#', '/', ' ', '\t']))? == Key::Puzzle)
        .then(|| path.trim_start_matches([' ', '\t', '"']))
}

/// Words or a count where symbols were expected: `Wall: brick`, `벽: 못 지나감`, `free: 10`.
fn is_description(value: &str) -> bool {
    let is_of_a_word = |c: char| c.is_lowercase() || is_syllable(c);
    let has_word = value
        .split(|c| !is_of_a_word(c))
        .any(|letters| letters.len() > 2 && letters.chars().count() > 1);
    has_word || value.len() > 1 && integer(value).is_some()
}

pub fn names_k(name: &str) -> bool {
    NAMES_OF_K.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The K of a line such as `jumps: 2`, `jumps 2` or `let k: usize = 2;`.
pub fn parse_k(line: &str) -> Option<ReadResult<'_, usize>> {
    let line = prose::short(line)?.trim_start_matches(['#', '/', '{', '"', '\'', ' ']);
    let without_sign = || line.split_once(PADDING).filter(|(name, _)| *name == "jumps");
    let (name, value) = line.split_once([':', '=']).or_else(without_sign)?;
    let mut name = name.trim_end_matches(PADDING);
    while let Some((_, rest)) = name.split_once(' ').filter(|(word, _)| KEYWORDS.contains(word)) {
        name = rest;
    }
    if !names_k(name) {
        return None;
    }
    let is_type = |word: &str| word.trim().chars().all(char::is_alphanumeric);
    let value = value.split_once('=').filter(|(word, _)| is_type(word)).map_or(value, |(_, v)| v);
    // A comment may follow the number, or the end of a call or of an object.
    let value = value.split(['#', '(', ')', '}']).next()?.trim_matches(PADDING);
    let is_one_word = name == "jumps" && line.contains(':') && !value.contains(' ');
    (number(value).is_some() || is_one_word).then(|| parse_k_value(value, value))
}

/// Parses `text` as K. An error points at `place`.
pub fn parse_k_value<'a>(text: &str, place: &'a str) -> ReadResult<'a, usize> {
    number(text).and_then(natural).ok_or(ErrorKind::BadK.at(place))
}
