//! The lines on top of the boards: the path, and an arrow for each move that changes boards or
//! passes over cells.

use super::board::{Board, sampling};
use super::canvas::{Canvas, Paint, Point, font, point};
use super::legend::Symbol;
use super::marks::number_size;
use crate::solver::map::{Cell, State};
use crate::tui::view::board::{PathPart, is_jump};

/// On a page, a path across a large map is drawn in chunks of this many states, so that the frames
/// of a solution share all but the last. A longer path than `MOST_ON_PAGE` is sampled.
const CHUNK: usize = 32;
const MOST_ON_PAGE: usize = 8_192;

pub fn draw(canvas: &mut Canvas, boards: &[Board]) {
    let Some(first) = boards.first() else { return };
    let (scene, cell, colours) = (first.scene, first.cell, canvas.colours);
    let PathPart { states, from: first_distance } = scene.path;
    if states.len() > 1 {
        canvas.explain(Symbol::Path);
    }
    if !first.has_tiles() {
        return polyline(canvas, first, states);
    }
    let board_of = |state: State| boards.iter().find(|board| board.scene.shows(state));
    let place = |state: State| Some(board_of(state)?.centre(state.cell));
    let is_trail = canvas.is_page && scene.has_trail();
    let radius = if is_trail { 0.12 * cell } else { (0.25 * cell + 3.5).min(0.47 * cell) };
    let links = boards.iter().flat_map(|board| {
        let leaving = board.scene.links.iter().filter(|link| board.scene.shows(link.from));
        leaving.map(|link| (link.from, link.to))
    });
    for (from, to) in states.windows(2).map(|pair| (pair[0], pair[1])).chain(links) {
        let changes_board = board_of(from).is_some_and(|board| !board.scene.shows(to));
        let is_link = changes_board || is_jump(scene.map, from, to.cell);
        match place(from).zip(place(to)) {
            Some((from, to)) if is_link => crossing(canvas, from, to, radius),
            // A straight line would strike out the numbers that a long slide passes.
            Some((from, to)) if scene.search.is_some() && from.distance(to) > 1.5 * cell => {
                arrow(canvas, from, to, radius, Paint::Line(colours.path, 2.5));
            }
            Some((from, to)) => canvas.line(from, to, Paint::Line(colours.path, 0.1 * cell)),
            None => {}
        }
    }
    for (distance, &state) in (first_distance..).zip(states) {
        let (Some(centre), number) = (place(state), distance.to_string()) else { continue };
        canvas.circle(centre, radius, Paint::Fill(colours.path));
        let size = number_size(cell, &number).min(2.9 * radius / number.len() as f64);
        // A page has no small print, so there a number that would need it is left out.
        if !is_trail && (!canvas.is_page || size >= 9.0) {
            canvas.text(centre, font(size, colours.paper).bold().centred(), &number);
        }
    }
}

/// The arrow of a move that changes boards or jumps.
pub fn crossing(canvas: &mut Canvas, from: Point, to: Point, radius: f64) {
    arrow(canvas, from, to, radius, Paint::Dashed(canvas.colours.path, 2.0));
    canvas.explain(Symbol::Crossing);
}

/// An arrow between the rims of two stops. It bends to its left, so that a way back keeps clear
/// of the way there, and neither runs along a row of numbers.
fn arrow(canvas: &mut Canvas, from: Point, to: Point, radius: f64, paint: Paint) {
    let (colour, length) = (canvas.colours.path, from.distance(to));
    let (along, aside) =
        ((length / 3.0).min(3.0 * radius + 12.0), (length / 6.0).min(2.6 * radius + 4.0));
    let handle = |base: Point| base.toward(base.plus(to.y - from.y, from.x - to.x), aside);
    let (out, back) = (handle(from.toward(to, along)), handle(to.toward(from, along)));
    let (tail, tip) = (from.toward(out, radius), to.toward(back, radius + 1.0));
    let outline = format!("M{tail}C{out} {back} {}", tip.toward(back, 8.0));
    canvas.path(&outline, paint);
    canvas.arrowhead(back, tip, 9.0, colour);
}

/// The path across cells too small for stops: one line, with a rim that sets it off.
fn polyline(canvas: &mut Canvas, board: &Board, states: &[State]) {
    let step = sampling(board.scene.map.grid());
    let square = |Cell { row, col }| Cell::new(row - row % step, col - col % step);
    let (chunk, stride) = match canvas.is_page {
        true => (CHUNK, states.len().div_ceil(MOST_ON_PAGE).next_power_of_two()),
        false => (states.len().max(1), 1),
    };
    let sampled = states.iter().step_by(stride).chain(states.last());
    let points: Vec<Point> = sampled.map(|state| board.centre(square(state.cell))).collect();
    let outline = |from| by_corners(points[from..].iter().copied().take(chunk + 1));
    let outlines: Vec<String> = (0..points.len()).step_by(chunk).map(outline).collect();
    for paint in [Paint::Line(canvas.colours.paper, 4.5), Paint::Line(canvas.colours.path, 2.5)] {
        outlines.iter().for_each(|outline| canvas.path(outline, paint));
    }
}

/// The outline of a line through `points`, without those at which it goes straight on.
fn by_corners(points: impl Iterator<Item = Point>) -> String {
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
    format!("M{}", corners.join(" "))
}

fn goes_straight(a: Point, b: Point, c: Point) -> bool {
    let (first, second) = (point(b.x - a.x, b.y - a.y), point(c.x - b.x, c.y - b.y));
    let (cross, dot) =
        (first.x * second.y - first.y * second.x, first.x * second.x + first.y * second.y);
    cross.abs() < 1e-6 && dot > 0.0
}
