//! The plain figure: a title, one search or two, and a legend.

use super::canvas::{Canvas, Paint, font, point};
use super::legend;
use super::palette::Colours;
use super::section::{Section, WRAP};
use super::words;
use super::{Figure, Svg};

const MARGIN: f64 = 36.0;
const GAP: f64 = 48.0;
/// Room for the legend on one line.
const NARROWEST: f64 = 760.0;

pub fn draw(figure: &Figure) -> Svg {
    let (map, lang) = (figure.correct.map(), figure.lang);
    let colours = Colours::of(figure.theme);
    let mut canvas = Canvas::new(colours);
    let sections: Vec<Section> =
        std::iter::once(figure.correct).chain(figure.other).map(Section::new).collect();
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
    bottom = at.y + legend::draw(&mut canvas, at, width, map, lang);
    canvas.finish(figure.title, point(width + 2.0 * MARGIN, bottom + 22.0), false)
}

/// Draws a line across the figure below `y`, and returns where the next part starts.
fn rule(canvas: &mut Canvas, y: f64, width: f64) -> f64 {
    let left = point(MARGIN, y + 14.0);
    canvas.line(left, left.plus(width, 0.0), Paint::Line(canvas.colours.grid, 1.0));
    y + 28.0
}
