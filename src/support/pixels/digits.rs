//! Digits that can be read across a room.

use super::Pixels;
use crate::support::theme::Ink;

/// The ten digits, three pixels by five, side by side.
const DIGITS: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
];

/// A size of pixel digits.
#[derive(Clone, Copy)]
pub struct LargeDigits {
    /// The pixels to each dot of a digit, each way.
    zoom: i32,
}

impl LargeDigits {
    /// The largest at which a number of so many `digits` fits in `room` pixels.
    pub fn fitting(digits: usize, (width, height): (i32, i32)) -> Option<Self> {
        let zoom = (width / (digits as i32 * 4 - 1)).min(height / 5);
        (zoom > 0).then_some(Self { zoom })
    }

    /// The pixels that `number` takes.
    pub fn size(self, number: &str) -> (i32, i32) {
        ((number.len() as i32 * 4 - 1) * self.zoom, 5 * self.zoom)
    }

    pub fn draw(self, pixels: &mut Pixels, (left, top): (i32, i32), number: &str, ink: Ink) {
        for (place, digit) in (0..).zip(number.bytes()) {
            for (row, dots) in (0..).zip(DIGITS) {
                let glyph_row = dots.bytes().skip(usize::from(digit - b'0') * 4).take(3);
                for (col, _) in (0..).zip(glyph_row).filter(|&(_, dot)| dot == b'#') {
                    let corner = (left + (place * 4 + col) * self.zoom, top + row * self.zoom);
                    pixels.fill(corner, (self.zoom, self.zoom), ink);
                }
            }
        }
    }
}
