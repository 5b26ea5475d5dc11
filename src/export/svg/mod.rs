//! Boards as SVG: a figure of a search, a worksheet on which to do that search by hand, the answer
//! key to that, and the pictures of a web page. [`board::paint`] draws the boards of them all.

mod answer_key;
pub mod board;
pub mod canvas;
mod figure;
pub mod layout;
pub mod legend;
pub mod marks;
pub mod nodes;
pub mod palette;
mod path;
mod pieces;
mod section;
#[cfg(test)]
mod tests;
mod words;
mod worksheet;

use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::solver::search::{Path, Trace};
use crate::support::i18n::Lang;
use crate::support::theme::Theme;
use crate::tui::view::board::{Scene, Searched};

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

/// A scene for each of `planes`, with the distances of a finished `search` and its `path`, if given.
fn scenes<'a>(
    map: &'a Map,
    planes: impl Iterator<Item = Option<usize>>,
    search: Option<&'a Trace>,
    path: Option<&'a Path>,
    lang: Lang,
) -> Vec<Scene<'a>> {
    let search = search.map(Searched::finished);
    let path = path.map(|path| path.states().into()).unwrap_or_default();
    let bare = |plane| Scene::new(map, phrases::board_title(lang, map, plane));
    planes.map(|plane| Scene { plane, search, path, ..bare(plane) }).collect()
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
