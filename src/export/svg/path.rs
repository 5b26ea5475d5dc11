//! The path on top of the boards: a line within a plane, and an arrow from one to another.

use super::board::{Board, SMALLEST_NUMBERED_CELL, number_size};
use super::canvas::{Canvas, Paint, Point, font, point};
use crate::solver::map::{Cell, State};
use crate::solver::search::Path;

/// Draws `path` over `boards`: one for each plane that it enters, or one for all.
/// One of each `sampling` cells is enough where the boards themselves are sampled.
pub fn draw(canvas: &mut Canvas, boards: &[Board], path: &Path, sampling: usize) {
    let Some(last) = boards.last() else { return };
    let place = |state: State| boards.get(state.plane).unwrap_or(last).centre(state.cell);
    if last.cell < SMALLEST_NUMBERED_CELL {
        let square = |Cell { row, col }| Cell::new(row - row % sampling, col - col % sampling);
        return thread(canvas, path.states().iter().map(|state| last.centre(square(state.cell))));
    }
    let radius = (0.25 * last.cell + 3.5).min(0.47 * last.cell);
    for pair in path.states().windows(2) {
        let (from, to) = (place(pair[0]), place(pair[1]));
        if pair[0].plane == pair[1].plane {
            canvas.line(from, to, Paint::Line(canvas.colours.path, 0.1 * last.cell));
        } else if from != to {
            crossing(canvas, from, to, radius);
        }
    }
    for (distance, &state) in path.states().iter().enumerate() {
        stop(canvas, place(state), radius, last.cell, distance);
    }
}

/// A state on the path, with its distance.
pub fn stop(canvas: &mut Canvas, centre: Point, radius: f64, cell: f64, distance: usize) {
    let (colours, number) = (canvas.colours, distance.to_string());
    let size = number_size(cell, &number).min(2.9 * radius / number.len() as f64);
    canvas.circle(centre, radius, Paint::Fill(colours.path));
    canvas.text(centre, font(size, colours.paper).bold().centred(), &number);
}

/// An arrow between the rims of two stops. It bends to its left, so that a way back keeps clear
/// of the way there, and neither runs along a row of numbers.
pub fn crossing(canvas: &mut Canvas, from: Point, to: Point, radius: f64) {
    let (colour, length) = (canvas.colours.path, from.distance(to));
    let (along, aside) =
        ((length / 3.0).min(3.0 * radius + 12.0), (length / 6.0).min(2.6 * radius + 4.0));
    let handle = |base: Point| base.toward(base.plus(to.y - from.y, from.x - to.x), aside);
    let (out, back) = (handle(from.toward(to, along)), handle(to.toward(from, along)));
    let (tail, tip) = (from.toward(out, radius), to.toward(back, radius + 1.0));
    let outline = format!("M{tail}C{out} {back} {}", tip.toward(back, 8.0));
    canvas.path(&outline, Paint::Dashed(colour, 2.0));
    canvas.arrowhead(back, tip, 9.0, colour);
}

/// The path across cells too small for stops: one line, by its corners alone.
fn thread(canvas: &mut Canvas, points: impl Iterator<Item = Point>) {
    let mut corners: Vec<Point> = Vec::new();
    for next in points {
        match corners[..] {
            [.., last] if last == next => continue,
            [.., a, b] if goes_straight(a, b, next) => drop(corners.pop()),
            _ => {}
        }
        corners.push(next);
    }
    let corners: Vec<String> = corners.iter().map(Point::to_string).collect();
    let outline = format!("M{}", corners.join(" "));
    canvas.path(&outline, Paint::Line(canvas.colours.paper, 4.5));
    canvas.path(&outline, Paint::Line(canvas.colours.path, 2.5));
}

fn goes_straight(a: Point, b: Point, c: Point) -> bool {
    let (first, second) = (point(b.x - a.x, b.y - a.y), point(c.x - b.x, c.y - b.y));
    let (cross, dot) =
        (first.x * second.y - first.y * second.x, first.x * second.x + first.y * second.y);
    cross.abs() < 1e-6 && dot > 0.0
}
