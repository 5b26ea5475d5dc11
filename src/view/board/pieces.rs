//! The things that move: the piece, and the trail that it leaves.

use std::f64::consts::PI;

use super::scene::Piece;
use super::viewport::Viewport;
use crate::map::{Cell, Map, Move, State};
use crate::pixels::Pixels;
use crate::puzzles::Puzzle;
use crate::puzzles::parts::Placement;
use crate::theme::Ink;

/// How high a jump goes, in cells.
const HOP: f64 = 0.9;

pub fn piece(
    pixels: &mut Pixels,
    viewport: &Viewport,
    puzzle: Puzzle,
    piece: Piece,
    pictures: bool,
) {
    let (mut row, mut col) = (piece.from.cell.row as f64, piece.from.cell.col as f64);
    let mut quarter_turns = piece.from.plane as f64;
    if let Some((mv, progress)) = piece.motion {
        let eased = progress * progress * (3.0 - 2.0 * progress);
        let (down, right) = mv.offset();
        row += down as f64 * eased;
        col += right as f64 * eased;
        if mv.is_turn() {
            quarter_turns += eased;
        } else if mv.is_jump() && progress < 1.0 {
            row = (row - HOP * (PI * progress).sin()).max(-0.25);
        }
    }
    let placement = Placement {
        corner: viewport.point(row, col),
        tile: (viewport.scale.width, viewport.scale.height),
        pose: quarter_turns,
        detailed: pictures,
        tint: piece.ghost.then_some(Ink::Ghost),
    };
    puzzle.art().draw_piece(pixels, placement);
}

/// A line through the centres of `states`. A jump leaves it dotted.
pub fn trail(pixels: &mut Pixels, viewport: &Viewport, states: &[State]) {
    let centre =
        |state: &State| viewport.point(state.cell.row as f64 + 0.5, state.cell.col as f64 + 0.5);
    let thickness = if viewport.scale.width >= 10.0 { 2 } else { 1 };
    let mut spot = |(x, y): (f64, f64), size: i32| {
        let corner = |at: f64| (at - f64::from(size) / 2.0 + 0.25).floor() as i32;
        pixels.fill((corner(x), corner(y)), (size, size), Ink::Trail);
    };
    let in_view = |state: &State| viewport.index(state.cell).is_some();
    for pair in states.windows(2).filter(|pair| pair.iter().any(in_view)) {
        if viewport.scale.width < 1.0 {
            spot(centre(&pair[0]), 1);
            continue;
        }
        let (from, to) = (centre(&pair[0]), centre(&pair[1]));
        let (a, b) = (pair[0].cell, pair[1].cell);
        let stride =
            if a.row != b.row && a.col != b.col { f64::from(thickness) * 2.5 } else { 1.0 };
        let steps = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) / stride).ceil().max(1.0);
        for step in 0..=steps as i32 {
            let part = f64::from(step) / steps;
            spot((from.0 + (to.0 - from.0) * part, from.1 + (to.1 - from.1) * part), thickness);
        }
        if viewport.scale.width >= 8.0 {
            spot(from, thickness + 2);
        }
    }
}

/// The cells that make a move's rule visible: a turn's 3×3, or the L that a jump skips.
pub fn swept(map: &Map, from: Cell, mv: Move) -> Vec<Cell> {
    let (down, right) = mv.offset();
    let offsets = match (down.abs(), right.abs()) {
        (0, 0) => map.rules().clearance(0, mv).into(),
        // The way that the name spells: `DDR` is down, down, right.
        (2, 1) => vec![(down / 2, 0), (down, 0)],
        (1, 2) => vec![(down, 0), (down, right / 2)],
        _ => Vec::new(),
    };
    let shifted = |(down, right)| {
        Some(Cell::new(from.row.checked_add_signed(down)?, from.col.checked_add_signed(right)?))
    };
    offsets.into_iter().filter_map(shifted).collect()
}
