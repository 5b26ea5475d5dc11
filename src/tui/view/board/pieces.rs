//! Where the piece is drawn, at rest and in each kind of move.

use std::f64::consts::PI;

use super::scene::Piece;
use super::viewport::Viewport;
use crate::puzzles::parts::Placement;
use crate::solver::map::{Map, MoveKind};
use crate::support::pixels::Pixels;
use crate::support::theme::Ink;

/// How high a jump goes, in cells.
const HOP: f64 = 0.8;

pub fn draw(pixels: &mut Pixels, viewport: &Viewport, map: &Map, piece: Piece, detailed: bool) {
    let (mut row, mut col) = (piece.from.cell.row as f64, piece.from.cell.col as f64);
    let mut pose = piece.from.plane as f64;
    if let Some((mv, progress)) = piece.motion {
        let eased = progress * progress * (3.0 - 2.0 * progress);
        // Up or down first and then across, which for a jump is the L that its name spells.
        let (down, right) = (mv.offset().0 as f64, mv.offset().1 as f64);
        let gone = eased * (down.abs() + right.abs());
        row += gone.min(down.abs()).copysign(down);
        col += (gone - down.abs()).max(0.0).copysign(right);
        match mv.kind() {
            MoveKind::Turn => pose += eased,
            MoveKind::Jump if progress < 1.0 => {
                shadow(pixels, viewport, row, col);
                let ceiling = viewport.origin.row as f64 - 0.4;
                row = (row - HOP * (PI * progress).sin()).max(ceiling);
            }
            _ => {}
        }
    }
    let (corner, tile, is_ghost) =
        (viewport.point(row, col), viewport.scale.pixels(), piece.is_ghost);
    (map.puzzle().art().draw_piece)(pixels, Placement { corner, tile, pose, detailed, is_ghost });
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
