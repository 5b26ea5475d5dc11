//! A vector figure of a search, and a worksheet on which to do that search by hand.

mod board;
mod canvas;
mod legend;
mod palette;
mod path;
mod poster;
mod section;
#[cfg(test)]
mod tests;
mod words;
mod worksheet;

use std::io::{self, ErrorKind, Write};

use crate::i18n::Lang;
use crate::map::Map;
use crate::search::Trace;
use crate::theme::Theme;

/// What to draw.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    /// Any text at all; it is escaped.
    pub title: &'a str,
    pub right: &'a Trace,
    /// A mistaken search of the same map, to show with the right one.
    pub wrong: Option<&'a Trace>,
    pub distances: bool,
    pub path: bool,
    /// An A4 page of empty planes instead. It shows nothing of either search, and is never dark.
    pub worksheet: bool,
    pub theme: Theme,
    pub lang: Lang,
}

/// Writes `figure` as an SVG document.
///
/// A worksheet of a map that fails [`fits_worksheet`] is [`ErrorKind::InvalidInput`].
pub fn write(out: &mut dyn Write, figure: &Figure) -> io::Result<()> {
    let document = if figure.worksheet {
        worksheet::draw(figure).ok_or(ErrorKind::InvalidInput)?
    } else {
        poster::draw(figure)
    };
    out.write_all(document.as_bytes())
}

/// Whether all the planes of `map` fit on one page, with cells large enough to write in.
pub fn fits_worksheet(map: &Map) -> bool {
    worksheet::arrange(map).is_some()
}
