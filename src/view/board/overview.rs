//! A board with a pixel or less for each cell.

use super::pieces;
use super::scene::Scene;
use super::viewport::Viewport;
use crate::map::Cell;
use crate::pixels::Pixels;
use crate::theme::{Ink, Theme};

/// A pixel looks at up to this many of its cells each way, so that a frame costs the same on
/// any map.
const SAMPLES: usize = 3;
/// Distances are shaded in bands this many pixels wide, which shows how the search spread.
const BAND: f64 = 4.0;

pub fn paint(pixels: &mut Pixels, viewport: &Viewport, scene: &Scene, theme: Theme) {
    let (width, height) = pixels.size();
    let cols: Vec<Vec<usize>> = (0..width)
        .map(|x| samples(x, viewport.scale.width, viewport.origin.col, viewport.cols))
        .collect();
    let band = (BAND / viewport.scale.width) as usize;
    for y in 0..height {
        let rows = samples(y, viewport.scale.height, viewport.origin.row, viewport.rows);
        for (x, cols) in (0..).zip(&cols).filter(|(_, cols)| !cols.is_empty() && !rows.is_empty()) {
            let cells =
                || rows.iter().flat_map(|&row| cols.iter().map(move |&col| Cell::new(row, col)));
            let walls = cells().filter(|&cell| scene.map.grid().is_wall(cell)).count();
            let ink = match cells().find_map(|cell| scene.searched(cell).number) {
                _ if walls * 2 >= rows.len() * cols.len() => Ink::Wall,
                Some(distance) if (distance / band).is_multiple_of(2) => Ink::Reached,
                Some(_) => Ink::Reached2,
                None => Ink::Floor,
            };
            pixels.dot(x, y, ink);
        }
    }

    let mut dot = |cell, ink| {
        let (x, y) = viewport.corner(cell);
        pixels.dot(x, y, ink);
    };
    for entry in scene.waiting() {
        dot(entry.state().cell, Ink::Wave);
    }
    for &(cell, tile) in &scene.tiles {
        dot(cell, tile.kind.speck());
    }
    pieces::trail(pixels, viewport, scene.trail);
    if !scene.goal_cells().is_empty() {
        pixels.write(
            viewport.corner(scene.map.goal().cell),
            &scene.map.puzzle().format().drawn.goal.to_string(),
            theme.patch(Ink::Path),
        );
    }
    for &piece in &scene.pieces {
        pieces::piece(pixels, viewport, scene.map.puzzle(), piece, false);
    }
    if let Some(cell) = scene.cursor {
        pixels.write(viewport.corner(cell), "+", theme.patch(Ink::Cursor));
    }
}

/// Rows or columns spread over those that `pixel` stands for.
fn samples(pixel: i32, scale: f64, first: usize, cells: usize) -> Vec<usize> {
    let edge = |pixel: i32| ((f64::from(pixel) / scale - 1e-6).ceil() as usize).min(cells);
    let covered = first + edge(pixel)..first + edge(pixel + 1);
    let stride = covered.len().div_ceil(SAMPLES).max(1);
    covered.step_by(stride).collect()
}
