//! Pixel pictures, each drawn at several sizes.

use super::Pixels;
use crate::support::theme::Ink;

/// Pictures of one thing, each about square.
#[derive(Clone)]
pub struct Sprite {
    /// The ink of each letter, the main one first. Any other letter is nothing.
    pub inks: Vec<(char, Ink)>,
    /// Whether it fills a tile of any shape, as a wall of bricks does, or keeps its own.
    pub stretches: bool,
    /// From small to large, each as rows of ASCII letters.
    pub pictures: Vec<Vec<String>>,
}

impl Sprite {
    pub fn main_ink(&self) -> Ink {
        self.inks[0].1
    }

    /// The same pictures, a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        let turned = |rows: &Vec<String>| {
            let column = |col| rows.iter().rev().map(|row| &row[col..=col]).collect();
            (0..rows[0].len()).map(column).collect()
        };
        Self { pictures: self.pictures.iter().map(turned).collect(), ..self.clone() }
    }

    /// Draws the picture that best suits a tile of `width` × `height` pixels, with each of its inks
    /// passed through `recolour`.
    pub fn draw(
        &self,
        pixels: &mut Pixels,
        (x, y): (i32, i32),
        (width, height): (i32, i32),
        recolour: impl Fn(Ink) -> Ink,
    ) {
        // A picture may stick out of a narrow tile by a column.
        let side = height.min(width + 1);
        // A small picture is not blown up to gain a pixel or two on a finer one.
        let fine = self.pictures.iter().filter(|picture| picture.len() as i32 >= side.min(8) - 1);
        let Some(picture) = fine.max_by_key(|picture| side - side % picture.len() as i32) else {
            return;
        };
        let (cols, rows) = (picture[0].len() as i32, picture.len() as i32);
        let zoom = side / rows;
        let (across, down) =
            if self.stretches { (width, height) } else { (cols * zoom, rows * zoom) };
        let (left, top) = (x + (width - across) / 2, y + (height - down) / 2);
        for row in 0..down {
            let letters = picture[(row * rows / down) as usize].as_bytes();
            for col in 0..across {
                let letter = char::from(letters[(col * cols / across) as usize]);
                if let Some(&(_, ink)) = self.inks.iter().find(|&&(key, _)| key == letter) {
                    pixels.dot(left + col, top + row, recolour(ink));
                }
            }
        }
    }
}
