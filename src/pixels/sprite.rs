//! Pixel pictures, each drawn at several sizes.

use super::Pixels;
use crate::theme::Ink;

/// Square pictures of one thing.
pub struct Sprite {
    /// The ink of each letter. Any other letter is nothing.
    pub inks: &'static [(char, Ink)],
    /// From small to large.
    pub pictures: &'static [&'static [&'static str]],
}

impl Sprite {
    /// Draws the largest picture that fits a square of `side` pixels. A `tint` makes it a shadow.
    pub fn draw(&self, pixels: &mut Pixels, (x, y): (i32, i32), side: i32, tint: Option<Ink>) {
        // A small picture is not blown up to gain a pixel or two on a finer one.
        let fine = self.pictures.iter().filter(|picture| picture.len() as i32 >= side.min(8) - 1);
        let Some(picture) = fine.max_by_key(|picture| side - side % picture.len() as i32) else {
            return;
        };
        let size = picture.len() as i32;
        let (zoom, margin) = (side / size, side % size / 2);
        for (row, letters) in (0..).zip(*picture) {
            for (col, letter) in (0..).zip(letters.chars()) {
                if let Some(&(_, ink)) = self.inks.iter().find(|&&(own, _)| own == letter) {
                    let corner = (x + margin + col * zoom, y + margin + row * zoom);
                    pixels.fill(corner, (zoom, zoom), tint.unwrap_or(ink));
                }
            }
        }
    }
}
