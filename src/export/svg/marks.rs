//! What can be drawn on one cell. The boards and the legend both draw with these.

use super::canvas::{Canvas, Paint, Point, font, point};
use super::legend::Symbol;
use super::palette::Colour;
use crate::solver::map::{End, Item, Map};
use crate::tui::view::board::Tone;

/// The size of the font in which `number` fits a cell.
pub fn number_size(cell: f64, number: &str) -> f64 {
    (0.3 * cell + 4.0).min(1.4 * cell / number.chars().count() as f64)
}

/// Draws `tone` on a cell, and returns the colour for a number on it. Each tone has its own shape
/// or sign, so that none is told by colour alone.
pub fn tone(canvas: &mut Canvas, tone: Tone, centre: Point, cell: f64) -> Colour {
    let colours = canvas.colours;
    let mut square = |share: f64, paint| canvas.square(centre, share * cell, 0.16 * cell, paint);
    let mut ring = |paint: fn(Colour, f64) -> Paint, colour| {
        square(0.9, paint(colour, 2.5));
        Some(colour)
    };
    let badge_colour = match tone {
        Tone::Marked => ring(Paint::Line, colours.pointer),
        Tone::Hit => ring(Paint::Line, colours.goal),
        Tone::Miss => ring(Paint::Dashed, colours.path),
        Tone::False | Tone::Fault => ring(Paint::Line, colours.alarm),
        _ => None,
    };
    match tone {
        Tone::Waiting => square(0.78, Paint::Fill(colours.waiting)),
        Tone::New => {
            square(0.68, Paint::Fill(colours.ink));
            square(0.86, Paint::Line(colours.ink, 1.4));
        }
        Tone::Current | Tone::Path => square(0.92, Paint::Fill(colours.current)),
        Tone::Visited => square(0.76, Paint::Dashed(colours.ink, 1.6)),
        Tone::Legal(..) | Tone::Hint(..) => {
            square(0.86, Paint::Fill(colours.current));
            canvas.circle(centre, 0.13 * cell, Paint::Fill(colours.path));
        }
        _ => {}
    }
    if let Some((colour, sign)) = badge_colour.zip(tone.badge()) {
        let reach = if tone == Tone::Marked { 0.0 } else { 0.36 * cell };
        badge(canvas, centre.plus(reach, -reach), colour, &sign);
    }
    if matches!(tone, Tone::Waiting | Tone::New) { colours.paper } else { colours.ink }
}

/// The ground of a state that was queued more than once.
pub fn copies(canvas: &mut Canvas, centre: Point, cell: f64) {
    canvas.square(centre, cell - 1.0, 0.0, Paint::Fill(canvas.colours.current));
    canvas.explain(Symbol::Copies);
}

/// The mark on whatever stops a move.
pub fn cross(canvas: &mut Canvas, centre: Point, cell: f64) {
    let (colours, arm) = (canvas.colours, 0.24 * cell);
    let stroke = |down: f64| format!("M{}L{}", centre.plus(-arm, -down), centre.plus(arm, down));
    let outline = stroke(arm) + &stroke(-arm);
    canvas.path(&outline, Paint::Line(colours.paper, 0.24 * cell));
    canvas.path(&outline, Paint::Line(colours.alarm, 0.13 * cell));
    canvas.explain(Symbol::Blocked);
}

/// The outline of the picture of a wall that fills a cell.
pub fn wall(map: &Map, centre: Point, cell: f64) -> String {
    let polygon = |corners: &Vec<(f64, f64)>| {
        let corners: Vec<_> =
            corners.iter().map(|(x, y)| centre.plus(x * cell, y * cell).to_string()).collect();
        format!("M{}z", corners.join(" "))
    };
    map.puzzle().art().wall_on_paper.iter().map(polygon).collect()
}

/// The frame around the cells at `centres`, with its letter on a corner.
pub fn end_frame(canvas: &mut Canvas, map: &Map, end: End, centres: &[Point], cell: f64) {
    let corner = |pick: fn(f64, f64) -> f64| {
        centres.iter().copied().reduce(|a, b| point(pick(a.x, b.x), pick(a.y, b.y)))
    };
    let Some((first, last)) = corner(f64::min).zip(corner(f64::max)) else { return };
    // Opposite corners, so that both letters show where the start is the goal.
    let (colour, letter, corner, shift) = match end {
        End::Start => (canvas.colours.start, 'S', first, -1.0),
        End::Goal => (canvas.colours.goal, map.puzzle().drawn_symbols().goal, last, 1.0),
    };
    let half = 0.5 * cell - 1.5;
    let size = point(last.x - first.x, last.y - first.y).plus(2.0 * half, 2.0 * half);
    canvas.rect(first.plus(-half, -half), size, 0.14 * cell, Paint::Line(colour, 2.5));
    let reach = shift * half.max(10.0);
    badge(canvas, corner.plus(reach, reach), colour, &letter.to_string());
}

/// The letter of a key in a circle, or of its door in a square. It is faint once it has no effect.
pub fn item(canvas: &mut Canvas, item: Item, centre: Point, is_active: bool) {
    let colours = canvas.colours;
    let (fill, ink) = if is_active {
        (colours.pointer, colours.paper)
    } else {
        (colours.band, colours.faint_ink)
    };
    let radius = if matches!(item, Item::Key(_)) { 7.0 } else { 0.0 };
    canvas.square(centre, 14.0, radius, Paint::Fill(fill));
    canvas.text(centre, font(11.0, ink).bold().centred(), &item.letter().to_string());
    canvas.explain(Symbol::Item);
}

pub fn badge(canvas: &mut Canvas, centre: Point, colour: Colour, sign: &str) {
    let paper = canvas.colours.paper;
    canvas.circle(centre, 8.5, Paint::Fill(paper));
    canvas.circle(centre, 7.5, Paint::Fill(colour));
    canvas.text(centre, font(11.0, paper).bold().centred(), sign);
}
