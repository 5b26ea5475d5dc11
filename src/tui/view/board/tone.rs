//! What a tile can say about its cell, and how that looks.

use crate::support::theme::Ink;
use crate::tui::view::legend::Meaning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The piece cannot be here.
    Void,
    Floor,
    Goal,
    /// It has left the queue. The shade tells its distance.
    Done(u8),
    /// It waits, in the layer that is leaving the queue or in the one that is joining it.
    Front,
    Next,
    Current,
    Path,
    /// A move that the learner may make, with its key.
    Legal(char),
    Hint(char),
    // A prediction, before and after its reveal.
    Marked,
    Hit,
    Miss,
    False,
    /// The state that a learner's search should not have taken, or should have.
    Fault,
}

impl Tone {
    /// The colour, on a dark or a light square of the chessboard.
    pub fn ground(self, is_odd: bool) -> Ink {
        match self {
            Self::Void => Ink::Void,
            Self::Floor if is_odd => Ink::Floor2,
            Self::Floor => Ink::Floor,
            Self::Goal => Ink::Goal,
            Self::Done(shade) => Ink::Done(shade),
            Self::Front => Ink::Front,
            Self::Next | Self::Hit | Self::Hint(_) => Ink::Next,
            Self::Current | Self::Miss => Ink::Current,
            Self::Path | Self::Marked => Ink::Path,
            Self::Legal(_) => Ink::Sweep,
            Self::False | Self::Fault => Ink::Blocked,
        }
    }

    /// What stands before and after the number, so that nothing is said by colour alone.
    pub fn markers(self) -> (Option<char>, Option<char>) {
        match self {
            Self::Void | Self::Floor | Self::Goal | Self::Done(_) | Self::Current | Self::Path => {
                (None, None)
            }
            Self::Front => (Some('['), Some(']')),
            Self::Next => (Some('('), Some(')')),
            Self::Legal(key) => (Some(key), None),
            Self::Hint(key) => (Some(key), Some('!')),
            Self::Marked => (Some('?'), None),
            Self::Hit => (Some('O'), None),
            Self::Miss => (Some('!'), None),
            Self::False | Self::Fault => (Some('X'), None),
        }
    }

    pub fn meaning(self) -> Option<Meaning> {
        Some(match self {
            Self::Void | Self::Floor | Self::Goal | Self::Current => return None,
            Self::Done(_) => Meaning::Done,
            Self::Front => Meaning::Front,
            Self::Next => Meaning::Next,
            Self::Path => Meaning::Path,
            Self::Legal(_) => Meaning::Legal,
            Self::Hint(_) => Meaning::Hint,
            Self::Marked => Meaning::Marked,
            Self::Hit => Meaning::Hit,
            Self::Miss => Meaning::Miss,
            Self::False => Meaning::False,
            Self::Fault => Meaning::Fault,
        })
    }

    /// `number` between its markers, or as much of that as `room` columns hold.
    pub fn label(self, number: Option<usize>, room: usize) -> String {
        let (before, after) = self.markers();
        let digits = number.map(|number| number.to_string()).unwrap_or_default();
        let whole: String = before.into_iter().chain(digits.chars()).chain(after).collect();
        match (whole.chars().count() <= room, number) {
            (true, _) => whole,
            (false, None) => before.into_iter().collect(),
            (false, Some(_)) if digits.len() <= room => digits,
            (false, Some(_)) => String::new(),
        }
    }
}
