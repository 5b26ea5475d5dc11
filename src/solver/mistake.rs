//! Ways in which students' searches go wrong or waste work.
//!
//! Here are the mistakes of the search itself. A mistake about a puzzle's rules is a function that
//! gives other rules, which the same search then follows.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::map::Map;

/// One mistake. It displays as its name, and is known by that.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// The name on the command line and in lessons.
    pub name: &'static str,
    pub harm: Harm,
    /// Whether it is about planes, and so changes nothing in a plain maze.
    pub needs_planes: bool,
    /// A map as a program with this mistake understands it.
    pub misread: fn(&Map) -> Map,
}

/// What a mistake costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Harm {
    WrongAnswer,
    WastedWork,
}

impl Mistake {
    /// Keeps one visited mark a cell, whatever the plane.
    pub const FLAT_VISITED: Self = Self::new("flat-visited", Harm::WrongAnswer).about_planes();
    /// Marks a state when it leaves the queue, and expands every copy.
    pub const LATE_MARK: Self = Self::new("late-mark", Harm::WastedWork);
    /// Takes the newest state from the queue instead of the oldest.
    pub const STACK: Self = Self::new("stack", Harm::WrongAnswer);
    /// Looks for a mark only in the planes up to the one that a move starts in.
    pub const WRONG_PLANE: Self = Self::new("wrong-plane", Harm::WastedWork).about_planes();
    /// Reads the same numbers with the width and the height swapped.
    pub const SWAPPED_SIZE: Self = Self::new("swapped-size", Harm::WrongAnswer);
    /// Never tests the start against the goal.
    pub const START_NOT_TESTED: Self = Self::new("start-not-tested", Harm::WrongAnswer);

    pub const fn new(name: &'static str, harm: Harm) -> Self {
        Self { name, harm, needs_planes: false, misread: Map::clone }
    }

    pub const fn about_planes(self) -> Self {
        Self { needs_planes: true, ..self }
    }

    /// Whether it keeps the answer right and only wastes work.
    pub fn is_wasteful(self) -> bool {
        self.harm == Harm::WastedWork
    }
}

impl PartialEq for Mistake {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Mistake {}

impl Hash for Mistake {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
