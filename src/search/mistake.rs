//! The catalogue of mistakes. Each takes effect where the thing it gets wrong is decided: in the
//! rules of a puzzle, in the marks, or in the search loop.

use std::fmt;

use crate::{Map, Puzzle};

/// A way in which students' searches go wrong or waste work. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// Marks the cell as visited, whatever the plane.
    FlatVisited,
    /// Marks a state when it leaves the queue, and expands every copy.
    LateMark,
    /// Tells the log's two ends apart. Planes 2 and 3 are planes 0 and 1 end for end.
    BothEnds,
    /// A turn tests only the four cells beside the centre.
    NoCorners,
    /// A slide tests only the centre for a tree.
    CentreOnly,
    /// The goal test looks at the centre alone.
    AnyOrientation,
    /// Walks only once all the jumps are used.
    JumpsFirst,
    /// Looks for a mark in the planes up to the one a move starts in.
    WrongPlane,
    /// Reads the same numbers as W rows of H.
    SwappedSize,
    /// Never tests the start against the goal.
    StartNotTested,
}

impl Mistake {
    /// The whole catalogue.
    pub const ALL: [Self; 10] = [
        Self::FlatVisited,
        Self::LateMark,
        Self::BothEnds,
        Self::NoCorners,
        Self::CentreOnly,
        Self::AnyOrientation,
        Self::JumpsFirst,
        Self::WrongPlane,
        Self::SwappedSize,
        Self::StartNotTested,
    ];

    /// The name on the command line and in lessons.
    pub fn name(self) -> &'static str {
        match self {
            Self::FlatVisited => "flat-visited",
            Self::LateMark => "late-mark",
            Self::BothEnds => "both-ends",
            Self::NoCorners => "no-corners",
            Self::CentreOnly => "centre-only",
            Self::AnyOrientation => "any-orientation",
            Self::JumpsFirst => "jumps-first",
            Self::WrongPlane => "wrong-plane",
            Self::SwappedSize => "swapped-size",
            Self::StartNotTested => "start-not-tested",
        }
    }

    /// The mistake called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mistake| mistake.name() == name)
    }

    /// The one puzzle it can be made in, or `None` if it can be made in any.
    pub fn puzzle(self) -> Option<Puzzle> {
        match self {
            Self::FlatVisited | Self::LateMark => None,
            Self::BothEnds | Self::NoCorners | Self::CentreOnly | Self::AnyOrientation => {
                Some(Puzzle::Log)
            }
            Self::JumpsFirst | Self::WrongPlane | Self::SwappedSize | Self::StartNotTested => {
                Some(Puzzle::Monkey)
            }
        }
    }

    /// Whether it can be made in `puzzle`.
    pub fn belongs_to(self, puzzle: Puzzle) -> bool {
        self.puzzle().is_none_or(|own| own == puzzle)
    }

    /// Whether it can be made on `map`.
    pub fn fits(self, map: &Map) -> bool {
        self.belongs_to(map.puzzle()) && (self != Self::SwappedSize || map.is_corner_to_corner())
    }

    /// Whether it keeps the answer right and only wastes work.
    pub fn is_wasteful(self) -> bool {
        matches!(self, Self::LateMark | Self::BothEnds | Self::WrongPlane)
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
