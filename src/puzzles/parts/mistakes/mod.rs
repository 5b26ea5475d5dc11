//! The catalogue of mistakes. Which of them a puzzle has follows from its rules.

mod of_rules;
mod of_search;

use super::{BuiltIn, CodeLine, Wording, phrases};
use crate::puzzles::{ProblemId, Puzzle};
use crate::solver::map::{Cell, Map, Move, State};
use crate::solver::mistake::Mistake;
use crate::solver::search::Trace;
use crate::support::i18n::{Lang, Words};

pub(super) use of_rules::is_turn_in_a_square;

static GUIDES: [MistakeGuide; 12] = [
    of_search::FLAT_VISITED,
    of_search::LATE_MARK,
    of_search::STACK,
    of_rules::BOTH_ENDS,
    of_rules::NO_CORNERS,
    of_rules::CENTRE_ONLY,
    of_rules::ANY_ORIENTATION,
    of_rules::JUMPS_FIRST,
    of_search::WRONG_PLANE,
    of_search::SWAPPED_SIZE,
    of_search::START_NOT_TESTED,
    of_rules::FIRST_START,
];

/// One mistake, and all that is said of it.
pub struct MistakeGuide {
    pub mistake: Mistake,
    /// Whether it can be made in a puzzle.
    suits: fn(Puzzle) -> bool,
    /// What a program with it does, in a line.
    pub summary: Words,
    /// The line of the pseudocode that it changes, and what it makes of it.
    pub code: (CodeLine, Words),
    /// How it looks in code and how to mend it, in lines of at most 76 columns.
    pub advice: fn(Wording, Lang) -> String,
    pub explanation: Explanation,
}

/// Makes a sentence or two on why a mistaken search first differs from the correct one.
pub enum Explanation {
    /// The searches differ at their start or their end. The map is the one that the mistaken search
    /// read.
    OfMap(fn(&Map, Lang) -> String),
    /// The searches differ at a move.
    OfMove(fn(Divergence, Lang) -> String),
}

/// A move that one search queues and the other does not.
#[derive(Clone, Copy)]
pub struct Divergence<'a> {
    pub wrong: &'a Trace,
    pub from: State,
    pub mv: Move,
    pub to: State,
    /// Whether it is the mistaken search that goes without `to`.
    pub is_dropped: bool,
    /// The wall at which the correct search stops the move, if one does.
    pub wall: Option<Cell>,
}

impl Divergence<'_> {
    /// The state that the move leads to, as a noun.
    fn target(self, lang: Lang) -> String {
        phrases::state_phrase(lang, self.wrong.map(), self.to)
    }

    fn words(self) -> Wording {
        self.wrong.map().puzzle().words()
    }
}

impl Puzzle {
    pub(crate) fn mistakes(self) -> impl Iterator<Item = Mistake> {
        GUIDES.iter().filter(move |guide| (guide.suits)(self)).map(|guide| guide.mistake)
    }
}

impl ProblemId {
    /// Whether some input of its problem can show `mistake`, which is one of its puzzle's.
    pub fn can_show(self, mistake: Mistake) -> bool {
        let lacks_planes = mistake.needs_planes && Some(self) == Self::plain_maze();
        let lacks_start_on_goal = mistake == Mistake::START_NOT_TESTED
            && !of_search::start_can_be_goal(self.puzzle, self.problem());
        !lacks_planes && !lacks_start_on_goal
    }
}

impl Mistake {
    pub fn all() -> impl Iterator<Item = Self> {
        GUIDES.iter().map(|guide| guide.mistake)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|mistake| mistake.name == name)
    }

    /// The built-in puzzles that it can be made in.
    pub fn puzzles(self) -> Vec<Puzzle> {
        Puzzle::built_in().filter(|&puzzle| self.belongs_to(puzzle)).collect()
    }

    pub fn belongs_to(self, puzzle: Puzzle) -> bool {
        (self.guide().suits)(puzzle)
    }

    /// Whether it can be made on `map`.
    pub fn fits(self, map: &Map) -> bool {
        let is_an_input = || map.puzzle().problems()[0].can_express(map);
        self.belongs_to(map.puzzle()) && (self != Self::SWAPPED_SIZE || is_an_input())
    }

    /// Searches `map` as a program with this mistake would, if it can be made there.
    pub fn search(self, map: &Map) -> Option<Trace> {
        self.fits(map).then(|| Trace::with_mistake(map, self))
    }

    pub fn guide(self) -> &'static MistakeGuide {
        GUIDES
            .iter()
            .find(|guide| guide.mistake == self)
            .expect("every mistake is in the catalogue")
    }

    /// The text of the built-in map that shows it.
    pub fn map_text(self) -> Option<&'static str> {
        Some(BuiltIn::named(self.name)?.1)
    }
}
