//! A vector figure of a search, a worksheet on which to do that search by hand, and the answer
//! key to that.

mod answer_key;
mod board;
mod canvas;
mod figure;
mod legend;
mod palette;
mod path;
mod section;
#[cfg(test)]
mod tests;
mod words;
mod worksheet;

use crate::solver::search::Trace;
use crate::support::i18n::Lang;
use crate::support::theme::Theme;

pub use canvas::escape;
pub use worksheet::Worksheet;

/// What to draw.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    /// Any text at all; it is escaped.
    pub title: &'a str,
    pub correct: &'a Trace,
    /// A mistaken or pruned search of the same map, to show with the correct one.
    pub other: Option<&'a Trace>,
    pub distances: bool,
    pub path: bool,
    pub theme: Theme,
    pub lang: Lang,
}

impl Figure<'_> {
    pub fn draw(&self) -> Svg {
        figure::draw(self)
    }
}

/// A finished picture.
pub struct Svg {
    /// The `<svg>` element, without an XML declaration.
    pub element: String,
}

impl Svg {
    /// As a file of its own.
    pub fn document(&self) -> String {
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", self.element)
    }
}
