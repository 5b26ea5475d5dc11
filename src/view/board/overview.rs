//! A board with a pixel or less for each cell.

use logjump::Cell;

use super::lens::Lens;
use super::pieces;
use super::scene::Scene;
use crate::look::Theme;
use crate::text::goal_letter;
use crate::view::canvas::Canvas;
use crate::view::theme::Ink;

/// A pixel looks at up to this many of its cells each way, so that a frame costs the same on
/// any map.
const SAMPLES: usize = 3;
/// Distances are shaded in bands this many pixels wide, which shows how the search spread.
const BAND: f64 = 4.0;

pub fn paint(canvas: &mut Canvas, lens: &Lens, scene: &Scene, theme: Theme) {
    let (width, height) = canvas.size();
    let cols: Vec<Vec<usize>> =
        (0..width).map(|x| samples(x, lens.scale.width, lens.origin.col, lens.cols)).collect();
    let band = (BAND / lens.scale.width) as usize;
    for y in 0..height {
        let rows = samples(y, lens.scale.height, lens.origin.row, lens.rows);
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
            canvas.dot(x, y, ink);
        }
    }

    let mut dot = |cell, ink| {
        let (x, y) = lens.corner(cell);
        canvas.dot(x, y, ink);
    };
    for entry in scene.waiting() {
        dot(entry.state().cell, Ink::Wave);
    }
    for &(cell, tile) in &scene.tiles {
        dot(cell, tile.kind.speck());
    }
    pieces::trail(canvas, lens, scene.trail);
    if !scene.goal_cells().is_empty() {
        canvas.write(
            lens.corner(scene.map.goal().cell),
            goal_letter(scene.map.puzzle()),
            theme.patch(Ink::Path),
        );
    }
    for &piece in &scene.pieces {
        pieces::piece(canvas, lens, scene.map.puzzle(), piece, false);
    }
    if let Some(cell) = scene.cursor {
        canvas.write(lens.corner(cell), "+", theme.patch(Ink::Cursor));
    }
}

/// Rows or columns spread over those that `pixel` stands for.
fn samples(pixel: i32, scale: f64, first: usize, cells: usize) -> Vec<usize> {
    let edge = |pixel: i32| ((f64::from(pixel) / scale - 1e-6).ceil() as usize).min(cells);
    let covered = first + edge(pixel)..first + edge(pixel + 1);
    let stride = covered.len().div_ceil(SAMPLES).max(1);
    covered.step_by(stride).collect()
}
