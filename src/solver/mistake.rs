//! Ways in which students' searches go wrong or waste work.
//!
//! Here are the mistakes of the search itself, which any puzzle can list. A mistake about one
//! puzzle's rules is defined in that puzzle's folder, with [`Flaw::Rules`].

use std::fmt;

/// One mistake. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    /// The name on the command line and in lessons.
    pub name: &'static str,
    pub flaw: Flaw,
    pub harm: Harm,
}

/// The part of a search that a mistake gets wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
    /// The puzzle's rules, which look for the mistake themselves.
    Rules,
    /// Keeps one mark a cell, whatever the plane.
    FlatMarks,
    /// Marks a state when it leaves the queue, and expands every copy.
    LateMarks,
    /// Takes the newest state from the queue instead of the oldest.
    TakesNewest,
    /// Looks for a mark in the planes up to the one that a move starts in.
    EarlierPlanes,
    /// Reads the same numbers with the width and the height swapped.
    SwappedSides,
    /// Never tests the start against the goal.
    UntestedStart,
}

/// What a mistake costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Harm {
    WrongAnswer,
    WastedWork,
}

impl Mistake {
    pub const FLAT_VISITED: Self = Self::new("flat-visited", Flaw::FlatMarks, Harm::WrongAnswer);
    pub const LATE_MARK: Self = Self::new("late-mark", Flaw::LateMarks, Harm::WastedWork);
    pub const STACK: Self = Self::new("stack", Flaw::TakesNewest, Harm::WrongAnswer);
    pub const WRONG_PLANE: Self = Self::new("wrong-plane", Flaw::EarlierPlanes, Harm::WastedWork);
    pub const SWAPPED_SIZE: Self = Self::new("swapped-size", Flaw::SwappedSides, Harm::WrongAnswer);
    pub const START_NOT_TESTED: Self =
        Self::new("start-not-tested", Flaw::UntestedStart, Harm::WrongAnswer);

    pub const fn new(name: &'static str, flaw: Flaw, harm: Harm) -> Self {
        Self { name, flaw, harm }
    }

    /// Whether it keeps the answer right and only wastes work.
    pub fn is_wasteful(self) -> bool {
        self.harm == Harm::WastedWork
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
