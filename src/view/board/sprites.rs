//! Pixel pictures, each drawn at several sizes, and large digits.

use crate::view::canvas::Canvas;
use crate::view::theme::Ink;

/// Square pictures of one thing, from small to large. A letter is an ink, and `.` is nothing.
pub struct Sprite(&'static [&'static [&'static str]]);

#[rustfmt::skip]
pub const TREE: Sprite = Sprite(&[
    &[".lL.",
      "lLLL",
      "LLLL",
      ".tt."],
    &["..lL..",
      ".lLLL.",
      ".LLlL.",
      "LlLLLL",
      "LLLLlL",
      "..tt.."],
    &["...lL...",
      "..lLLL..",
      "..LLLL..",
      ".LlLLlL.",
      ".LLLLLL.",
      "LLLlLLLL",
      "...tt...",
      "...tt..."],
    &["....lL....",
      "...lLLL...",
      "..lLLLLL..",
      "...LLlL...",
      "..lLLLLL..",
      ".lLLLLlLL.",
      "..LLlLLL..",
      ".LLLLLLLL.",
      "....tt....",
      "....tt...."],
]);

#[rustfmt::skip]
pub const MONKEY: Sprite = Sprite(&[
    &["fff.",
      "fepe",
      "fppp",
      ".ff."],
    &[".ffff.",
      "feppef",
      "fppppf",
      ".pffp.",
      "ffffff",
      ".f..f."],
    &["..ffff..",
      ".ffffff.",
      "pfeppefp",
      ".fppppf.",
      "..pffp..",
      ".ffffff.",
      "f.fppf.f",
      ".ff..ff."],
    &["...ffff...",
      "..ffffff..",
      "ffppffppff",
      "pfpeppepfp",
      ".fppppppf.",
      "..ppffpp..",
      "...ffff..f",
      ".fffppff.f",
      "p.ffppfff.",
      "..pf..fp.."],
]);

#[rustfmt::skip]
pub const BANANA: Sprite = Sprite(&[
    &["....t.",
      "....b.",
      "....bb",
      "b..bbb",
      "bbbbb.",
      ".bbb.."],
    &["........",
      ".....t..",
      ".....bb.",
      ".....bb.",
      "....bbb.",
      ".bbbbb..",
      "..bbb...",
      "........"],
    &["..........",
      "......tt..",
      "......bb..",
      "......bbb.",
      "......bbb.",
      ".....bbbb.",
      ".tb.bbbb..",
      ".bbbbbbb..",
      "..bbbb....",
      ".........."],
]);

impl Sprite {
    /// Draws the largest picture that fits a square of `side` pixels. A `tint` makes it a shadow.
    pub fn draw(&self, canvas: &mut Canvas, corner: (i32, i32), side: i32, tint: Option<Ink>) {
        let drawn = |picture: &&&[&str]| side - side % picture.len() as i32;
        // A small picture is not blown up to gain a pixel or two on a finer one.
        let fine = self.0.iter().filter(|picture| picture.len() as i32 >= side.min(8) - 1);
        let Some(picture) = fine.max_by_key(drawn) else { return };
        stamp(canvas, corner, side, picture, |letter| {
            let ink = match letter {
                b'L' => Ink::Leaf,
                b'l' => Ink::LeafLight,
                b't' => Ink::Trunk,
                b'f' => Ink::Fur,
                b'p' => Ink::Face,
                b'e' => Ink::Eye,
                b'b' => Ink::Banana,
                _ => return None,
            };
            tint.or(Some(ink))
        });
    }
}

fn stamp(
    canvas: &mut Canvas,
    (x, y): (i32, i32),
    side: i32,
    rows: &[&str],
    ink: impl Fn(u8) -> Option<Ink>,
) {
    let size = rows.len() as i32;
    let (zoom, margin) = (side / size, side % size / 2);
    for (row, letters) in (0..).zip(rows) {
        for (col, letter) in (0..).zip(letters.bytes()) {
            if let Some(ink) = ink(letter) {
                canvas.fill((x + margin + col * zoom, y + margin + row * zoom), (zoom, zoom), ink);
            }
        }
    }
}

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
    canvas: &mut Canvas,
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
        for (row, pixels) in (0..).zip(DIGITS) {
            let own = pixels.bytes().skip(usize::from(digit - b'0') * 4).take(3);
            for (col, _) in (0..).zip(own).filter(|&(_, pixel)| pixel == b'#') {
                canvas.fill((left + (place * 4 + col) * zoom, top + row * zoom), (zoom, zoom), ink);
            }
        }
    }
    Some(width * zoom)
}
