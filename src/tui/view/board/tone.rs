//! What a tile can say about its cell, and how that looks.

use crate::support::theme::{Ink, Theme};
use crate::tui::view::legend::Meaning;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The piece cannot be here.
    Void,
    Floor,
    Goal,
    /// It has left the queue. The shade tells its distance.
    Done(u8),
    Waiting,
    /// The state whose moves are being tried.
    Current,
    /// The cell of that state, on the board of another plane where its moves land.
    Origin,
    /// One of those moves has queued it, or has found it visited.
    New,
    Visited,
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
    pub fn ground(self) -> Ink {
        match self {
            Self::Void => Ink::Void,
            Self::Floor => Ink::Floor,
            Self::Goal => Ink::Goal,
            Self::Done(shade) => Ink::Done(shade),
            Self::Waiting => Ink::Waiting,
            Self::New | Self::Hit | Self::Hint(_) => Ink::New,
            Self::Visited => Ink::Visited,
            Self::Current | Self::Origin | Self::Miss => Ink::Current,
            Self::Path | Self::Marked => Ink::Path,
            Self::Legal(_) => Ink::Sweep,
            Self::False | Self::Fault => Ink::Blocked,
        }
    }

    /// What is written before and after the number. The tones of a search differ in lightness as
    /// well as in hue, so they need signs only in `mono`.
    pub fn markers(self, theme: Theme) -> (Option<char>, Option<char>) {
        match self {
            Self::Legal(key) => (Some(key), None),
            Self::Hint(key) => (Some(key), Some('!')),
            Self::Marked => (Some('?'), None),
            Self::Hit => (Some('O'), None),
            Self::Miss => (Some('!'), None),
            Self::False | Self::Fault => (Some('X'), None),
            _ if theme != Theme::Mono => (None, None),
            Self::Waiting => (Some('['), Some(']')),
            Self::New => (Some('('), Some(')')),
            Self::Visited => (Some('<'), Some('>')),
            Self::Path => (Some('*'), None),
            Self::Origin => (Some('@'), None),
            Self::Void | Self::Floor | Self::Goal | Self::Done(_) | Self::Current => (None, None),
        }
    }

    /// `text` between its markers, or between spaces if it has none.
    pub fn chip(self, text: &str, theme: Theme) -> String {
        let (before, after) = self.markers(theme);
        format!("{}{text}{}", before.unwrap_or(' '), after.unwrap_or(' '))
    }

    pub fn meaning(self) -> Option<Meaning> {
        Some(match self {
            Self::Void | Self::Floor | Self::Goal | Self::Current => return None,
            Self::Done(_) => Meaning::Distance,
            Self::Waiting => Meaning::Waiting,
            Self::Origin => Meaning::Origin,
            Self::New => Meaning::New,
            Self::Visited => Meaning::Visited,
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
    pub fn label(self, number: Option<usize>, room: usize, theme: Theme) -> String {
        let (before, after) = self.markers(theme);
        let digits = number.map(|number| number.to_string()).unwrap_or_default();
        let whole: String = before.into_iter().chain(digits.chars()).chain(after).collect();
        let is_judged = matches!(self, Self::Hit | Self::Miss | Self::False | Self::Fault);
        if whole.chars().count() <= room {
            whole
        } else if number.is_some() && digits.len() <= room && !is_judged {
            digits
        } else {
            before.into_iter().collect()
        }
    }
}
