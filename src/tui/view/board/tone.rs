//! What a tile can say about its cell, and how that looks.

use crate::puzzles::parts::phrases::move_arrows;
use crate::solver::map::Move;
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
    /// One of those moves has queued it, or has found it visited.
    New,
    Visited,
    Path,
    /// A move that the learner may make, with the digit that makes it if an arrow key does not.
    Legal(Move, Option<char>),
    Hint(Move, Option<char>),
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
            Self::New | Self::Hit | Self::Hint(..) => Ink::New,
            Self::Visited => Ink::Visited,
            Self::Current | Self::Miss => Ink::Current,
            Self::Path | Self::Marked => Ink::Path,
            Self::Legal(..) => Ink::Sweep,
            Self::False | Self::Fault => Ink::Blocked,
        }
    }

    /// A sign that is kept apart from the number, in the corner of the tile.
    pub fn badge(self) -> Option<String> {
        let sign = match self {
            Self::Legal(_, key) | Self::Hint(_, key) => return key.map(|key| format!("[{key}]")),
            Self::Marked => "?",
            Self::Hit => "✓",
            Self::Miss => "!",
            Self::False | Self::Fault => "X",
            _ => return None,
        };
        Some(sign.to_owned())
    }

    /// What is written before and after the label. The tones of a search differ in lightness as
    /// well as in hue, so they need signs only in `mono`.
    pub fn markers(self, theme: Theme) -> Option<(&'static str, &'static str)> {
        match self {
            Self::Hint(..) => Some(("", "!")),
            _ if theme != Theme::Mono => None,
            Self::Waiting => Some(("[", "]")),
            Self::New => Some(("(", ")")),
            Self::Visited => Some(("<", ">")),
            Self::Path => Some(("*", "")),
            _ => None,
        }
    }

    /// `text` between its markers, or after its badge, with a space in place of each that it lacks.
    pub fn chip(self, text: &str, theme: Theme) -> String {
        let (before, after) = self.markers(theme).unwrap_or_default();
        format!("{:1}{text}{after:1}", self.badge().as_deref().unwrap_or(before))
    }

    pub fn meaning(self) -> Option<Meaning> {
        Some(match self {
            Self::Void | Self::Floor | Self::Goal | Self::Current => return None,
            Self::Done(_) => Meaning::Distance,
            Self::Waiting => Meaning::Waiting,
            Self::New => Meaning::New,
            Self::Visited => Meaning::Visited,
            Self::Path => Meaning::Path,
            Self::Legal(_, None) => Meaning::Legal,
            Self::Legal(_, Some(_)) => Meaning::Key,
            Self::Hint(..) => Meaning::Hint,
            Self::Marked => Meaning::Marked,
            Self::Hit => Meaning::Hit,
            Self::Miss => Meaning::Miss,
            Self::False => Meaning::False,
            Self::Fault => Meaning::Fault,
        })
    }

    /// `number`, or the arrows of a move, between its markers if `room` columns hold those too.
    pub fn label(self, number: Option<usize>, room: usize, theme: Theme) -> String {
        let (before, after) = self.markers(theme).unwrap_or_default();
        let text = match self {
            Self::Legal(mv, _) | Self::Hint(mv, _) => move_arrows(mv),
            _ => number.map(|number| number.to_string()).unwrap_or_default(),
        };
        let forms = [format!("{before}{text}{after}"), text, before.to_owned()];
        forms
            .into_iter()
            .find(|form| !form.is_empty() && form.chars().count() <= room)
            .unwrap_or_default()
    }
}
