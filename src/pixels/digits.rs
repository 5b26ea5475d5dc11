//! Digits that can be read across a room.

use super::Pixels;
use crate::theme::Ink;

/// The ten digits, three pixels by five, side by side.
const DIGITS: [&str; 5] = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
];

/// Draws `number` large in a square of `side` pixels, with a column to spare at each side.
/// Returns the width drawn, or `None` if it does not fit.
pub fn large_number(
    pixels: &mut Pixels,
    (x, y): (i32, i32),
    side: i32,
    number: usize,
    ink: Ink,
) -> Option<i32> {
    let digits = number.to_string();
    let width = digits.len() as i32 * 4 - 1;
    // Sized for two digits at least, so that neighbouring numbers are alike.
    let zoom = Some((side - 2) / width.max(7)).filter(|&zoom| zoom > 0)?;
    let (left, top) = (x + (side - width * zoom) / 2, y + (side - 5 * zoom) / 2);
    for (place, digit) in (0..).zip(digits.bytes()) {
        for (row, dots) in (0..).zip(DIGITS) {
            let own = dots.bytes().skip(usize::from(digit - b'0') * 4).take(3);
            for (col, _) in (0..).zip(own).filter(|&(_, pixel)| pixel == b'#') {
                pixels.fill((left + (place * 4 + col) * zoom, top + row * zoom), (zoom, zoom), ink);
            }
        }
    }
    Some(width * zoom)
}
