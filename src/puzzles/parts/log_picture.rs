//! The picture called `log`, which is computed so that it can be shown in mid-turn.

use std::f64::consts::FRAC_PI_2;

use super::Placement;
use crate::support::pixels::Pixels;
use crate::support::theme::{Ink, Paint};

const BARK: Ink = Paint::solid(130, 94, '=');
const LIT_BARK: Ink = Paint::solid(173, 137, '=');
const WOOD: Ink = Paint::solid(223, 216, '@');

/// In cells.
const HALF_LENGTH: f64 = 1.44;
const HALF_GIRTH: f64 = 0.36;

/// Tests each pixel against a rotated rectangle, so that the log can lie at any angle.
pub fn draw(pixels: &mut Pixels, at: Placement) {
    let (width, height) = (at.tile.0.max(1.0), at.tile.1.max(1.0));
    let is_upright = at.rules.shape(at.poses[0])[0].1 == 0;
    let turned = if at.poses[0] == at.poses[1] { 0.0 } else { at.share };
    let (sin, cos) = ((f64::from(is_upright) + turned) * FRAC_PI_2).sin_cos();
    // A tile of one row has no room beside its distance.
    let is_thin = at.is_thin && height >= 4.0;
    let (shift_right, shift_down) = match is_thin {
        true => (sin.abs() * (width / 2.0 - 1.0), cos.abs() * (1.0 - height / 2.0)),
        // On a tile of two rows it lies a little low, so that the row of its distance is all wood.
        false => (0.0, if height == 4.0 { 0.5 } else { 0.0 }),
    };
    let centre = (at.corner.0 + width / 2.0 + shift_right, at.corner.1 + height / 2.0 + shift_down);
    let around =
        |centre: f64, size: f64| (centre - 2.0 * size) as i32..=(centre + 2.0 * size) as i32;
    for y in around(centre.1, height) {
        for x in around(centre.0, width) {
            let right = (f64::from(x) + 0.5 - centre.0) / width;
            let down = (f64::from(y) + 0.5 - centre.1) / height;
            // The picture is the same end for end, as the log is.
            let along = (right * cos + down * sin).abs();
            let across = down * cos - right * sin;
            let ink = match is_thin {
                true => thin_ink_at(along, across * (height * cos.abs() + width * sin.abs())),
                false => ink_at(along, across.abs(), width.min(height)),
            };
            if let Some(ink) = ink {
                pixels.dot(x, y, at.ink(ink));
            }
        }
    }
}

/// The ink of a log that is two pixels thick, at so many cells along it and pixels across.
fn thin_ink_at(along: f64, across: f64) -> Option<Ink> {
    const HALF_LENGTH: f64 = 1.3;
    let ink = match along {
        _ if along > HALF_LENGTH - 0.22 => WOOD,
        _ if across < 0.0 => LIT_BARK,
        _ => BARK,
    };
    (along <= HALF_LENGTH && across.abs() <= 1.0).then_some(ink)
}

/// The ink at so many cells from the centre, on tiles whose shorter side is `tile` pixels.
fn ink_at(along: f64, across: f64, tile: f64) -> Option<Ink> {
    if tile < 4.0 {
        return (along <= 1.5 && across <= 0.5).then_some(if tile < 2.0 {
            Ink::Piece
        } else {
            LIT_BARK
        });
    }
    if along > HALF_LENGTH || across > HALF_GIRTH {
        return None;
    }
    let is_cut_end = along > HALF_LENGTH - 0.24;
    let is_lit = across < 0.21;
    let is_groove = tile >= 8.0 && (along * 1.7 + (across * 6.0).floor() * 0.4).fract() < 0.2;
    Some(if is_cut_end {
        WOOD
    } else if is_lit != is_groove {
        LIT_BARK
    } else {
        BARK
    })
}
