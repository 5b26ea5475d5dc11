//! What a puzzle must have pictures for.

use crate::support::pixels::{Pixels, Sprite};
use crate::support::theme::Ink;

/// Polygons, with corners measured in cells from the centre of one.
pub type Outline = &'static [&'static [(f64, f64)]];

/// The pictures of one puzzle.
pub struct Art {
    pub wall: &'static Sprite,
    /// What is left of a wall that the piece has entered, if it can enter one.
    pub broken_wall: Option<&'static Sprite>,
    /// What lies on the goal cell, if anything does.
    pub goal: Option<&'static Sprite>,
    pub draw_piece: fn(&mut Pixels, Placement),
    /// A wall in a figure or on a worksheet.
    pub wall_on_paper: Outline,
}

/// Where and how a piece is drawn. Lengths are in pixels.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The top left corner of its cell, which in mid-move is between two cells.
    pub corner: (f64, f64),
    /// The width and the height of a cell. Either may be below 1.
    pub tile: (f64, f64),
    /// Its pose, which in mid-turn is between two.
    pub pose: f64,
    /// Whether a cell is large enough to show a sprite.
    pub detailed: bool,
    /// Whether this is a faint copy that shows where a move would take the piece.
    pub is_ghost: bool,
    /// Whether a piece of several cells must leave their distances in sight. It then keeps to the
    /// top of the cells, or to their right side if it is upright.
    pub is_thin: bool,
}

impl Placement {
    /// What to draw with in place of the piece's own `ink`.
    pub fn ink(self, ink: Ink) -> Ink {
        if self.is_ghost { ink.ghostly() } else { ink }
    }

    /// Draws a piece of one cell: as `sprite`, or as a block if that could not be made out.
    pub fn stamp(self, pixels: &mut Pixels, sprite: &Sprite) {
        let (x, y) = (self.corner.0.round() as i32, self.corner.1.round() as i32);
        let (width, height) = (self.tile.0.ceil() as i32, self.tile.1.ceil() as i32);
        if self.detailed {
            return sprite.draw(pixels, (x, y), (width, height), |ink| self.ink(ink));
        }
        // Too small a speck would be lost on an overview.
        let grow = i32::from(self.tile.0 < 2.0);
        pixels.fill((x - grow, y - grow), (width + grow, height + grow), self.ink(Ink::Piece));
    }
}
