//! The things that move: the log, the monkey, and the trail they leave.

use std::f64::consts::{FRAC_PI_2, PI};

use logjump::internal::SQUARE;
use logjump::{Cell, Move, Puzzle, State};

use super::lens::Lens;
use super::scene::Piece;
use super::sprites::MONKEY;
use crate::view::canvas::Canvas;
use crate::view::theme::Ink;

/// How high a jump goes, in cells.
const HOP: f64 = 0.9;

pub fn piece(canvas: &mut Canvas, lens: &Lens, puzzle: Puzzle, piece: Piece, pictures: bool) {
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
    let tint = piece.ghost.then_some(Ink::Ghost);
    let (x, y) = lens.point(row, col);
    let corner = (x.round() as i32, y.round() as i32);
    match puzzle {
        Puzzle::Log if lens.scale.width >= 1.0 => {
            log(canvas, lens, lens.point(row + 0.5, col + 0.5), quarter_turns * FRAC_PI_2, tint);
        }
        _ if pictures => MONKEY.draw(canvas, corner, lens.tile().0, tint),
        _ => {
            // Too small a speck would be lost on an overview.
            let (width, height) = lens.tile();
            let grow = i32::from(!lens.scale.has_tiles());
            canvas.fill(
                (corner.0 - grow, corner.1 - grow),
                (width + grow, height + grow),
                tint.unwrap_or(Ink::Wood),
            );
        }
    }
}

/// Tests each pixel against a rotated rectangle, so that the log can lie at any angle.
fn log(canvas: &mut Canvas, lens: &Lens, centre: (f64, f64), angle: f64, tint: Option<Ink>) {
    let (tile, (sin, cos)) = (lens.scale, angle.sin_cos());
    let fine = tile.width >= 4.0;
    let (half_length, half_girth) = if fine { (1.44, 0.33) } else { (1.5, 0.5) };
    let around =
        |centre: f64, size: f64| (centre - 2.0 * size) as i32..=(centre + 2.0 * size) as i32;
    for y in around(centre.1, tile.height) {
        for x in around(centre.0, tile.width) {
            let right = (f64::from(x) + 0.5 - centre.0) / tile.width;
            let down = (f64::from(y) + 0.5 - centre.1) / tile.height;
            let (along, across) = (right * cos + down * sin, down * cos - right * sin);
            if along.abs() > half_length || across.abs() > half_girth {
                continue;
            }
            // The picture is the same end for end, as the log is.
            let (along, across) = (along.abs(), across.abs());
            let groove =
                tile.width >= 8.0 && (along * 1.7 + (across * 6.0).floor() * 0.4).fract() < 0.2;
            let ink = if fine && along > half_length - 0.24 {
                Ink::Wood
            } else if !fine || (across < 0.17) != groove {
                Ink::BarkLight
            } else {
                Ink::Bark
            };
            canvas.dot(x, y, tint.unwrap_or(ink));
        }
    }
}

/// A line through the centres of `states`. A jump leaves it dotted.
pub fn trail(canvas: &mut Canvas, lens: &Lens, states: &[State]) {
    let centre =
        |state: &State| lens.point(state.cell.row as f64 + 0.5, state.cell.col as f64 + 0.5);
    let thickness = if lens.scale.width >= 10.0 { 2 } else { 1 };
    let mut spot = |(x, y): (f64, f64), size: i32| {
        let corner = |at: f64| (at - f64::from(size) / 2.0 + 0.25).floor() as i32;
        canvas.fill((corner(x), corner(y)), (size, size), Ink::Trail);
    };
    let in_view = |state: &State| lens.index(state.cell).is_some();
    for pair in states.windows(2).filter(|pair| pair.iter().any(in_view)) {
        if lens.scale.width < 1.0 {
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
        if lens.scale.width >= 8.0 {
            spot(from, thickness + 2);
        }
    }
}

/// The cells that make a move's rule visible: a turn's 3×3, or the L that a jump skips.
pub fn swept(from: Cell, mv: Move) -> Vec<Cell> {
    let (down, right) = mv.offset();
    let offsets = match (down.abs(), right.abs()) {
        (0, 0) => SQUARE.into(),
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
