//! The plain figure: a title, one search or two, and a legend.

use super::canvas::{Canvas, Paint, font, point};
use super::legend::{self, Symbol};
use super::palette::Colours;
use super::section::{Section, WRAP};
use super::words;
use super::{Figure, Svg};
use crate::solver::search::Trace;

const MARGIN: f64 = 36.0;
const GAP: f64 = 48.0;
/// Room for the legend on one line.
const NARROWEST: f64 = 680.0;

pub fn draw(figure: &Figure) -> Svg {
    let (map, lang) = (figure.correct.map(), figure.lang);
    let colours = Colours::of(figure.theme);
    let mut canvas = Canvas::new(colours);
    let sections: Vec<Section> = searches(figure).map(Section::new).collect();
    let widest = sections.iter().map(Section::width).fold(0.0, f64::max);
    let abreast = sections.len() == 2 && 2.0 * widest + GAP <= WRAP;
    let width = if abreast { 2.0 * widest + GAP } else { widest.max(NARROWEST) };

    let heading = font(26.0, colours.ink).bold();
    canvas.text(point(MARGIN, MARGIN + 10.0), heading, &heading.clip(figure.title, width));
    canvas.text(
        point(MARGIN, MARGIN + 40.0),
        font(15.0, colours.faint_ink),
        &words::figure_subtitle(lang, map),
    );

    let top = MARGIN + 68.0;
    let mut bottom = top;
    for (nth, section) in sections.iter().enumerate() {
        let (at, room) = match (abreast, nth) {
            (true, _) => (point(MARGIN + nth as f64 * (widest + GAP), top), widest),
            (false, 0) => (point(MARGIN, top), width),
            (false, _) => (point(MARGIN, rule(&mut canvas, bottom, width)), width),
        };
        bottom = bottom.max(at.y + section.draw(&mut canvas, figure, at, room));
    }

    let at = point(MARGIN, rule(&mut canvas, bottom, width));
    let keys = keys(figure, sections.iter().any(Section::has_numbers));
    bottom = at.y + legend::draw(&mut canvas, &keys, at, width, map, lang);
    canvas.finish(figure.title, point(width + 2.0 * MARGIN, bottom + 22.0), false)
}

fn searches<'a>(figure: &Figure<'a>) -> impl Iterator<Item = &'a Trace> {
    std::iter::once(figure.correct).chain(figure.other)
}

/// Draws a line across the figure below `y`, and returns where the next part starts.
fn rule(canvas: &mut Canvas, y: f64, width: f64) -> f64 {
    let left = point(MARGIN, y + 14.0);
    canvas.line(left, left.plus(width, 0.0), Paint::Line(canvas.colours.grid, 1.0));
    y + 28.0
}

/// Only what the figure shows.
fn keys(figure: &Figure, has_numbers: bool) -> Vec<Symbol> {
    let paths: Vec<_> = searches(figure).filter(|_| figure.path).filter_map(Trace::path).collect();
    let mut steps = paths.iter().flat_map(|path| path.states().windows(2));
    let crosses = steps.any(|pair| pair[0].plane != pair[1].plane);
    let shown = [
        (Symbol::Distances, figure.distances),
        (Symbol::Path, !paths.is_empty()),
        (Symbol::Crossing, crosses && has_numbers),
    ];
    Symbol::MAP
        .into_iter()
        .chain(shown.into_iter().filter_map(|(key, is)| is.then_some(key)))
        .collect()
}
