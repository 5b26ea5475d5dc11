//! A board with a pixel or less for each cell.

use super::pieces;
use super::scene::Scene;
use super::viewport::Viewport;
use crate::puzzles::parts::Art;
use crate::solver::map::Cell;
use crate::support::pixels::Pixels;
use crate::support::theme::{Ink, Theme};
use crate::tui::view::legend::Meaning;
use crate::tui::view::ui::Ui;

/// A pixel looks at up to this many of its cells each way, so that a frame costs the same on
/// any map.
const SAMPLES: usize = 3;
/// For the same reason, only so many starts, goals, keys and doors are drawn.
const MOST_ENDS: usize = 5_000;

pub fn paint(pixels: &mut Pixels, ui: &mut Ui, viewport: &Viewport, scene: &Scene) {
    let (theme, ascii, legend) = (ui.theme, ui.ascii, &mut ui.legend);
    let mut dot = |(x, y), ink, meaning: Option<Meaning>| {
        pixels.dot(x, y, ink);
        if let Some(meaning) = meaning {
            legend.add_ink(meaning, ink, theme, ascii);
        }
    };
    // With all planes on one board, a state may still wait on a cell that was reached long ago.
    let is_merged = scene.plane.is_none() && scene.map.planes() > 1;
    let waiting = scene.search.map(|search| search.waiting_meaning());
    let front = if is_merged { Some(Meaning::NewCell) } else { waiting };
    // Where there is colour, a wall has that of its picture.
    let wall = if ascii || theme == Theme::Mono {
        Ink::Wall
    } else {
        scene.map.puzzle().art().wall.main_ink()
    };
    let (across, down) = viewport.scale.pixels();
    let (width, rows) = viewport.scale.cover(viewport.rows, viewport.cols);
    let cols: Vec<Vec<usize>> =
        (0..width.into()).map(|x| samples(x, across, viewport.origin.col, viewport.cols)).collect();
    for y in 0..2 * i32::from(rows) {
        let rows = samples(y, down, viewport.origin.row, viewport.rows);
        for (x, cols) in (0..).zip(&cols).filter(|(_, cols)| !cols.is_empty() && !rows.is_empty()) {
            let cells =
                rows.iter().flat_map(|&row| cols.iter().map(move |&col| Cell::new(row, col)));
            let (ink, meaning) = ground(scene, cells, wall, threshold(x, y));
            dot((x, y), ink, meaning);
        }
    }
    for entry in scene.waiting() {
        dot(viewport.corner(entry.state().cell), Ink::Waiting, front);
    }
    // Where a pixel stands for several cells, so many steps stay within it or its neighbour.
    let path = scene.path.states.iter().step_by((0.5 / across.max(down)).max(1.0) as usize);
    let mut last = None;
    for state in path.filter(|&&state| scene.shows(state) && viewport.index(state.cell).is_some()) {
        let place = viewport.corner(state.cell);
        if last.replace(place) != Some(place) {
            dot(place, Ink::Trail, Some(Meaning::Path));
        }
    }
    for &(cell, tone) in &scene.marks {
        dot(viewport.corner(cell), tone.ground(), tone.meaning());
    }
    let starts = scene.map.starts().iter().filter(|_| scene.map.rules().has_many_starts);
    for start in starts.step_by(1 + scene.map.starts().len() / MOST_ENDS) {
        dot(viewport.corner(start.cell), Ink::Piece, Some(Meaning::Piece));
    }
    for (cell, item) in scene.map.grid().items().take(MOST_ENDS) {
        if !scene.holds_key(item) {
            dot(viewport.corner(cell), Art::item(item).main_ink(), None);
        }
    }
    for goal in scene.map.goals().iter().take(MOST_ENDS).filter_map(|goal| scene.goal_on(goal.cell))
    {
        let (letter, style) =
            (scene.map.puzzle().drawn_symbols().goal.to_string(), theme.patch(Ink::Goal));
        pixels.write(viewport.corner(goal.cell), &letter, style);
        legend.add(Meaning::Goal, format!(" {letter} "), style);
    }
    for &piece in scene.pieces.iter().filter(|piece| !piece.is_ghost) {
        pieces::draw(pixels, viewport, scene, piece, false);
        if theme == Theme::Mono {
            // A solid piece would be lost in the solid front.
            pixels.write(viewport.corner(piece.from.cell), "@", theme.patch(Ink::Piece));
            legend.add(Meaning::Piece, "@", theme.patch(Ink::Piece));
        }
        legend.add_ink(Meaning::Piece, Ink::Piece, theme, ascii);
    }
    if let Some(cell) = scene.cursor {
        pixels.write(viewport.corner(cell), "+", theme.patch(Ink::Cursor));
    }
}

/// The share of its cells that must be walls for the pixel at `(x, y)` to be one. It differs among
/// neighbours, so that scattered walls keep their share of the picture.
fn threshold(x: i32, y: i32) -> f64 {
    [[0.125, 0.625], [0.875, 0.375]][y as usize % 2][x as usize % 2]
}

/// The ink of the pixel that stands for `cells`. It is a wall if more than `threshold` of them are.
fn ground(
    scene: &Scene,
    cells: impl Iterator<Item = Cell> + Clone,
    wall: Ink,
    threshold: f64,
) -> (Ink, Option<Meaning>) {
    let walls = cells.clone().filter(|&cell| scene.map.grid().is_wall(cell)).count();
    let is_wall = walls as f64 > threshold * cells.clone().count() as f64;
    let entry = cells.clone().find_map(|cell| scene.entry(cell));
    match entry.zip(scene.search) {
        _ if is_wall => (wall, Some(Meaning::Wall)),
        None => (Ink::Floor, None),
        Some((entry, search)) => match scene.copies(entry) {
            0 | 1 => (Ink::Done(search.shade(entry)), Some(Meaning::Shade)),
            copies => (Ink::copied(copies), Some(Meaning::Copies)),
        },
    }
}

/// Rows or columns spread over those that `pixel` stands for.
fn samples(pixel: i32, scale: f64, first: usize, cells: usize) -> Vec<usize> {
    let edge = |pixel: i32| ((f64::from(pixel) / scale - 1e-6).ceil() as usize).min(cells);
    let covered = first + edge(pixel)..first + edge(pixel + 1);
    let stride = covered.len().div_ceil(SAMPLES).max(1);
    covered.step_by(stride).collect()
}
