//! Where the piece is drawn, at rest and in each kind of move.

use std::f64::consts::PI;

use super::scene::{Piece, Scene, offset};
use super::viewport::Viewport;
use crate::puzzles::parts::Placement;
use crate::solver::map::Cell;
use crate::support::pixels::Pixels;
use crate::support::theme::Ink;

/// How high a jump goes, in cells.
const HOP: f64 = 0.6;

pub fn draw(pixels: &mut Pixels, viewport: &Viewport, scene: &Scene, piece: Piece, detailed: bool) {
    let (mut row, mut col) = (piece.from.cell.row as f64, piece.from.cell.col as f64);
    let (rules, mut turned) = (scene.map.rules(), 0.0);
    let mut poses = [rules.pose_of(piece.from.plane); 2];
    if let Some((mv, progress)) = piece.motion {
        let (from, to, share) =
            (piece.from.cell, mv.shift(piece.from.cell), Piece::eased(progress));
        (row, col) = straight(from, to, share);
        (poses[1], turned) = (rules.pose_of(scene.map.aimed_at(piece.from, mv).plane), share);
        if mv.is_jump() && progress < 1.0 {
            shadow(pixels, viewport, row, col);
            (row, col) = flight(viewport, from, to, share);
        }
    }
    let (corner, tile, is_ghost) =
        (viewport.point(row, col), viewport.scale.pixels(), piece.is_ghost);
    let is_thin = scene.has_thin_pieces();
    let placement =
        Placement { rules, corner, tile, poses, share: turned, detailed, is_ghost, is_thin };
    scene.map.puzzle().art().draw_piece(pixels, placement);
}

/// The row and the column that are a `share` of the way from one cell to another.
pub fn straight(from: Cell, to: Cell, share: f64) -> (f64, f64) {
    let (down, right) = offset(from, to);
    (from.row as f64 + down as f64 * share, from.col as f64 + right as f64 * share)
}

/// The same for a jump, which rises above that line as far as the top of the view allows.
pub fn flight(viewport: &Viewport, from: Cell, to: Cell, share: f64) -> (f64, f64) {
    let (row, col) = straight(from, to, share);
    let ceiling = (viewport.origin.row as f64 - 0.3).min(row);
    ((row - HOP * (PI * share).sin()).max(ceiling), col)
}

/// A flat oval on the ground, under a piece that is in the air.
fn shadow(pixels: &mut Pixels, viewport: &Viewport, row: f64, col: f64) {
    let ((x, y), (width, height)) = (viewport.point(row + 1.0, col), viewport.tile());
    let (x, bottom, thickness) = (x.round() as i32, y.round() as i32, (height / 3).max(1));
    for nth in 1..=thickness {
        let inset = i32::from(thickness > 1 && (nth == thickness || nth == 1 && thickness > 2));
        pixels.fill((x + inset, bottom - nth), (width - 2 * inset, 1), Ink::Shadow);
    }
}
