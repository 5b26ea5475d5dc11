//! Lines that tell the reader about the map below them, such as `wall: X`. K is in [`k_line`].
//!
//! [`k_line`]: super::k_line

use super::prose::is_syllable;
use super::symbols::{LONGEST_LABEL, integer};
use crate::mapfile::{Hints, Place};
use crate::puzzles::Choice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Puzzle,
    Wall,
    Free,
    Start,
    Goal,
}

impl Key {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "puzzle" | "퍼즐" => Self::Puzzle,
            "wall" | "벽" => Self::Wall,
            "free" | "빈칸" => Self::Free,
            "start" | "시작" => Self::Start,
            "goal" | "목표" | "end" | "target" | "exit" => Self::Goal,
            _ => return None,
        })
    }

    /// The hint that this key gives with `value`, if that is one of its values.
    pub fn with(self, value: &str) -> Option<Hints> {
        let mut hints = Hints::default();
        match self {
            Self::Puzzle => hints.choice = Some(Choice::named(value)?),
            Self::Wall => hints.wall = Hints::parse_symbols(value)?,
            Self::Free => hints.free = Hints::parse_symbols(value)?,
            Self::Start => hints.start = Some(Place::parse(value)?),
            Self::Goal => hints.goal = Some(Place::parse(value)?),
        }
        Some(hints)
    }
}

/// What a line tells. With a value that is none of its key's, as in `Puzzle: week 3`, it is a note.
pub fn parse(line: &str) -> Option<Hints> {
    if line.len() > LONGEST_LABEL {
        return None;
    }
    let (name, value) = line.split_once([':', '='])?;
    let key = Key::named(name.trim_matches(['#', ' ', '\t', '"', ',', ';']))?;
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

/// Words or a count where symbols were expected: `Wall: brick`, `벽: 못 지나감`, `free: 10`.
fn is_description(value: &str) -> bool {
    let is_of_a_word = |c: char| c.is_lowercase() || is_syllable(c);
    let has_word = value
        .split(|c| !is_of_a_word(c))
        .any(|letters| letters.len() > 2 && letters.chars().count() > 1);
    has_word || value.len() > 1 && integer(value).is_some()
}
