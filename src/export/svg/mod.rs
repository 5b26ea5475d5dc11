//! A vector figure of a search, a worksheet on which to do that search by hand, and its key.

mod board;
mod canvas;
mod key;
mod legend;
mod palette;
mod path;
mod poster;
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
    pub right: &'a Trace,
    /// A mistaken or pruned search of the same map, to show with the right one.
    pub wrong: Option<&'a Trace>,
    pub distances: bool,
    pub path: bool,
    pub theme: Theme,
    pub lang: Lang,
}

impl Figure<'_> {
    pub fn draw(&self) -> Svg {
        poster::draw(self)
    }
}

/// A finished picture.
pub struct Svg {
    /// As it stands in a web page.
    pub element: String,
}

impl Svg {
    /// As a file of its own.
    pub fn document(&self) -> String {
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}", self.element)
    }
}
