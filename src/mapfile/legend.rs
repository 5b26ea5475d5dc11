//! What each symbol means: the default meanings, overridden by [`Hints`].

use super::hints::{Hints, Place};
use super::symbols::{self, EMPTY, PLAIN, is_all_plain, symbols};
use crate::puzzles::{MINUS_ONE, ProblemId};
use crate::solver::map::{Carry, End, Item};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Free,
    Wall,
    End(End),
    Item(Item),
}

pub fn usual_marks(end: End) -> &'static str {
    if end == End::Start { "SBsb" } else { "GEge" }
}

/// The hints for a map, and the role of each symbol under them.
#[derive(Clone)]
pub struct Legend {
    pub hints: Hints,
    ascii: [Option<Role>; 128],
    others: Vec<(char, Role)>,
}

impl Legend {
    pub fn new(hints: Hints) -> Self {
        let mut legend = Self { hints: Hints::default(), ascii: [None; 128], others: Vec::new() };
        let swapped = hints.swaps_digits();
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
        if let Some(problem_id) = hints.problem_id.filter(|id| id.puzzle.must_be_named()) {
            legend.define_problem_symbols(problem_id);
        }
        legend.define(hints.wall.chars(), Role::Wall);
        legend.define(hints.free.chars().chain([EMPTY]), Role::Free);
        for end in ends {
            legend.define(mark(end), Role::End(end));
        }
        Self { hints, ..legend }
    }

    /// Gives the symbols of a problem their meaning. An end with no mark has the symbol of a
    /// free cell, so that is defined last.
    fn define_problem_symbols(&mut self, problem_id: ProblemId) {
        let symbols = problem_id.problem().symbols;
        self.define([symbols.start], Role::End(End::Start));
        self.define([symbols.goal], Role::End(End::Goal));
        self.define([symbols.wall], Role::Wall);
        self.define([symbols.free], Role::Free);
        for item in Item::all().filter(|_| problem_id.rules().carry == Carry::Keys) {
            self.define([item.letter()], Role::Item(item));
        }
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
            None => self.others.iter().rfind(|(known, _)| *known == symbol).map(|&(_, role)| role),
        }
    }

    /// Whether `symbol` has a default or a given meaning. That is evidence that its line is a row.
    #[inline]
    pub fn knows(&self, symbol: char) -> bool {
        self.role(symbol).is_some() || "SBsbGEge".contains(symbol)
    }

    /// Whether `symbol` is a free cell that was written, and not the [`EMPTY`] of an omitted one.
    pub fn is_floor(&self, symbol: char) -> bool {
        symbol != EMPTY && self.role(symbol) == Some(Role::Free)
    }

    /// The symbols of `text` that are not known.
    pub fn unknown(&self, text: &str) -> impl Iterator<Item = char> {
        text.chars().filter(|&c| !self.knows(c) && symbols::is_symbol(c))
    }

    /// Whether `text` has symbols, and all are known.
    pub fn is_row(&self, text: &str) -> bool {
        (is_all_plain(text) || self.unknown(text).next().is_none())
            && symbols(text).next().is_some()
    }

    pub fn is_mostly_known(&self, text: &str) -> bool {
        self.is_row(text) || 2 * self.unknown(text).count() < symbols::width(text)
    }

    /// Whether `text` is a whole row of `cols` cells with other text after it: `0 1 0 (start)`.
    /// It is false for `### Week 3` and `be careful`.
    pub fn starts_with_row(&self, text: &str, cols: usize) -> bool {
        let rest = symbols::from_symbol(text, cols);
        let row = &text[..text.len() - rest.len()];
        let is_heading_or_word =
            symbols(row).all(|c| c == '#') || symbols(row).all(char::is_alphabetic);
        cols > 1
            && row.ends_with(|c| !symbols::is_symbol(c))
            && self.is_row(row)
            && self.unknown(rest).next().is_some()
            && !is_heading_or_word
    }

    /// How many marks of the start, and how many of the goal, `rows` have.
    pub fn count_marks<'a>(&self, rows: impl IntoIterator<Item = &'a str>) -> [usize; 2] {
        let mut counts = [0; 2];
        let has_plain_marks = PLAIN.chars().any(|c| matches!(self.role(c), Some(Role::End(_))));
        let rows = rows.into_iter().filter(|row| has_plain_marks || !is_all_plain(row));
        for role in rows.flat_map(str::chars).filter_map(|c| self.role(c)) {
            if let Role::End(end) = role {
                counts[end as usize] += 1;
            }
        }
        counts
    }

    /// Whether `rows` mark the start, and whether they mark the goal.
    pub fn marked_ends<'a>(&self, rows: impl IntoIterator<Item = &'a str>) -> [bool; 2] {
        self.count_marks(rows).map(|count| count > 0)
    }

    /// Whether the start and the goal were given as coordinates, so that a map needs no marks.
    pub fn has_coordinates_for_both_ends(&self) -> bool {
        matches!((self.hints.start, self.hints.goal), (Some(Place::Cell(_)), Some(Place::Cell(_))))
    }

    /// Whether the problem that is named spells a cell `-1`.
    pub fn has_minus_one(&self) -> bool {
        let symbols = self.hints.problem_id.map(|problem_id| problem_id.problem().symbols);
        symbols.is_some_and(|own| [own.free, own.wall, own.start, own.goal].contains(&MINUS_ONE))
    }

    pub fn spaces_are_cells(&self) -> bool {
        self.hints.free.contains(' ')
    }

    /// Whether a symbol in the hints can also start a comment, and so could be stripped from a row.
    pub fn has_comment_symbols(&self) -> bool {
        self.hints.symbols().any(|symbol| "%*/<>`-".contains(symbol))
    }
}
