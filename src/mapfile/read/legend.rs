//! What each symbol means: the usual meanings, and over them what the reader was told.

use super::cells::{self, EMPTY};
use crate::mapfile::{Hints, Place};
use crate::solver::map::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Free,
    Wall,
    End(End),
}

pub fn usual_marks(end: End) -> &'static str {
    if end == End::Start { "SBsb" } else { "GEge" }
}

/// All that is known of a map before its rows are read.
#[derive(Clone)]
pub struct Legend {
    pub hints: Hints,
    ascii: [Option<Role>; 128],
    others: Vec<(char, Role)>,
}

impl Legend {
    pub fn new(hints: Hints) -> Self {
        let mut legend = Self { hints: Hints::default(), ascii: [None; 128], others: Vec::new() };
        // If one digit is given the other's meaning, they change places.
        let swapped = hints.free.contains('1') || hints.wall.contains('0');
        legend.define(if swapped { ".1".chars() } else { ".0".chars() }, Role::Free);
        legend.define(if swapped { "#0".chars() } else { "#1".chars() }, Role::Wall);
        let ends = [End::Start, End::Goal];
        let mark = |end| hints.end(end).and_then(Place::symbol);
        for end in ends {
            let usual = usual_marks(end);
            // With `--start A`, a `B` is no second start.
            if mark(end).is_none_or(|symbol| usual.contains(symbol)) {
                legend.define(usual.chars(), Role::End(end));
            }
        }
        legend.define(hints.wall.chars(), Role::Wall);
        legend.define(hints.free.chars().chain([EMPTY]), Role::Free);
        for end in ends {
            legend.define(mark(end), Role::End(end));
        }
        Self { hints, ..legend }
    }

    fn define(&mut self, symbols: impl IntoIterator<Item = char>, role: Role) {
        for symbol in symbols {
            match self.ascii.get_mut(symbol as usize) {
                Some(slot) => *slot = Some(role),
                None => self.others.push((symbol, role)),
            }
        }
    }

    #[inline]
    pub fn role(&self, symbol: char) -> Option<Role> {
        match self.ascii.get(symbol as usize) {
            Some(&role) => role,
            None => self.others.iter().rfind(|(own, _)| *own == symbol).map(|&(_, role)| role),
        }
    }

    /// Whether `symbol` is a usual one or was given a meaning, and so shows a line to be a row.
    pub fn knows(&self, symbol: char) -> bool {
        u8::try_from(symbol).is_ok_and(cells::is_usual) || self.role(symbol).is_some()
    }

    /// The cells of `text` that are not known.
    pub fn unknown(&self, text: &str) -> impl Iterator<Item = char> {
        let rest = cells::from_unusual(text).unwrap_or_default();
        cells::symbols(rest).filter(|&symbol| !self.knows(symbol))
    }

    /// `text` from its first cell that is not known.
    pub fn at_unknown<'a>(&self, text: &'a str) -> Option<&'a str> {
        Some(&text[text.find(self.unknown(text).next()?)?..])
    }

    pub fn is_row(&self, text: &str) -> bool {
        self.unknown(text).next().is_none() && cells::symbols(text).next().is_some()
    }

    /// Whether `text` has a mark of the start, and whether it has one of the goal.
    pub fn ends_in(&self, text: &str) -> [bool; 2] {
        [End::Start, End::Goal]
            .map(|end| text.chars().any(|c| self.role(c) == Some(Role::End(end))))
    }

    /// Whether the start and the goal were told by their cells, so that a map needs no marks.
    pub fn places_both_ends(&self) -> bool {
        matches!((self.hints.start, self.hints.goal), (Some(Place::Cell(_)), Some(Place::Cell(_))))
    }

    pub fn spaces_are_cells(&self) -> bool {
        self.hints.free.contains(' ')
    }

    /// Whether a told symbol would be taken off a row as the marker of a comment.
    pub fn has_marker_symbols(&self) -> bool {
        self.hints.symbols().any(|symbol| "%*/<>`-".contains(symbol))
    }
}
