//! The monkey's K for a map that has no size line, from whatever the lines above it say.

use super::error::Reading;
use super::label::{LONGEST, PADDING, ends_with_word, integer, natural};
use super::{Fault, Form};
use crate::{Map, Puzzle};

const NAMES: [&str; 6] = ["jumps", "jump", "k", "점프", "점프 횟수", "점프 수"];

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

impl<'a> Jumps<'a> {
    pub fn parse(text: &'a str) -> Reading<'a, Option<Self>> {
        let Some((label, sign, value)) = halves(text) else { return Ok(None) };
        let name = label.trim_start_matches(['#', '{', '"', ' ']).trim_end_matches(PADDING);
        let name = name.strip_prefix("int ").unwrap_or(name);
        let wording = match (NAMES.iter().find(|known| known.eq_ignore_ascii_case(name)), sign) {
            (Some(&"jumps"), _) => Wording::Setting,
            (None, _) | (_, "") => Wording::Mention,
            (Some(&"k"), _) | (_, "=") => Wording::Assignment,
            _ => Wording::Setting,
        };
        let said = |count, wording| Self { count, place: text, wording };

        // A remark may follow the number, or the next key of a JSON object.
        let value = value.trim_start_matches(PADDING);
        let alone = value.split(['#', '(', '"', '}']).next().unwrap_or(value);
        let number = integer(alone.trim_end_matches(PADDING));
        let is_prose = value.contains([' ', '(', '[']) && !value.starts_with(char::is_numeric);
        match (number.map(natural), wording) {
            (Some(Some(count)), _) => Ok(Some(said(count, wording))),
            (Some(None), Wording::Setting | Wording::Assignment) => {
                Err(Fault::NegativeJumps.at(value))
            }
            (None, Wording::Setting) if !is_prose => Err(Fault::BadJumps.at(value)),
            _ => {
                let digits = value.bytes().take_while(u8::is_ascii_digit).count();
                let count = integer(&value[..digits]).and_then(natural);
                Ok(count.map(|count| said(count, Wording::Mention)))
            }
        }
    }

    /// A bare number above something like `4x3`, which would be K above a proper size line.
    pub fn above_a_size(text: &'a str, below: &str) -> Option<Self> {
        let count = natural(integer(text)?)?;
        let (width, height) = below.split_once(['x', 'X', '×', '*'])?;
        let is_size = [width, height].iter().all(|side| integer(side.trim()).is_some());
        is_size.then_some(Self { count, place: text, wording: Wording::Mention })
    }

    /// Which counts, this or what an `earlier` line said of the same map.
    pub fn or_earlier(self, earlier: Option<Self>) -> Reading<'a, Self> {
        match earlier {
            Some(said) if said.wording > self.wording => Ok(said),
            Some(said) if said.wording == Wording::Setting && said.count != self.count => {
                Err(Fault::UnusedJumps.at(said.place))
            }
            _ => Ok(self),
        }
    }

    /// Whether it gave its K to the `map` below it. It is a fault if it may have been meant to
    /// and did not.
    pub fn settle_above(self, map: &Map, form: Form) -> Reading<'a, bool> {
        let takes_jumps = form != Form::Judge && map.puzzle() == Puzzle::Monkey;
        match self.wording {
            Wording::Mention if takes_jumps && self.count > 0 => {
                Err(Fault::JumpsInNote(self.count).at(self.place))
            }
            Wording::Setting if self.count != map.jumps() => Err(Fault::UnusedJumps.at(self.place)),
            wording => Ok(takes_jumps && wording > Wording::Mention),
        }
    }

    /// Refuses a K that comes too late for the `map` above it, and would be lost.
    pub fn settle_below(self, map: &Map, form: Form) -> Reading<'a, ()> {
        let least = if form == Form::Judge { Wording::Setting } else { Wording::Assignment };
        let is_lost = self.wording >= least && self.count != map.jumps();
        if is_lost { Err(Fault::UnusedJumps.at(self.place)) } else { Ok(()) }
    }
}

/// A label that ends in a name for K, the sign after it if there is one, and the rest.
fn halves(text: &str) -> Option<(&str, &str, &str)> {
    if text.len() > LONGEST {
        return None;
    }
    let names_jumps = |label| NAMES.iter().any(|name| ends_with_word(label, name));
    match text.match_indices([':', '=']).find(|&(at, _)| names_jumps(&text[..at])) {
        Some((at, sign)) => Some((&text[..at], sign, &text[at + 1..])),
        None => {
            let (label, value) = text.rsplit_once(PADDING)?;
            (integer(value).is_some() && names_jumps(label)).then_some((label, "", value))
        }
    }
}
