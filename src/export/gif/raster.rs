//! Terminal cells as pixels, in GNU Unifont and the terminal's own 256 colours.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;
use unifont_bitmap::Unifont;

use crate::support::theme::{Ink, SHADES, Theme, rgb, shade_of};

pub const CELL_WIDTH: usize = 8;
pub const CELL_HEIGHT: usize = 16;
/// The themes use none of the first sixteen colours. So one of those can mean "unchanged", and the
/// others are the ramp of distances.
pub const TRANSPARENT: u8 = 0;
const RAMP: u8 = 15;
const BLACK: u8 = 16;
const WHITE: u8 = 231;

pub fn palette(theme: Theme) -> Vec<u8> {
    let colour = |index: u8| {
        let place = u16::from(index.clamp(1, RAMP) - 1);
        let shade = place * u16::from(SHADES - 1) / u16::from(RAMP - 1);
        match theme.colour(Ink::Done(shade as u8)) {
            Color::Rgb(red, green, blue) if index <= RAMP => [red, green, blue],
            _ => rgb(index),
        }
    };
    (0..=u8::MAX).flat_map(colour).collect()
}

/// The index of `colour` in the palette, unless it is the terminal's default.
fn index(colour: Color) -> Option<u8> {
    if let Color::Indexed(index) = colour {
        return Some(index);
    }
    let (_, shade) = shade_of(colour)?;
    Some(1 + (u16::from(shade) * u16::from(RAMP) / u16::from(SHADES)) as u8)
}

/// Draws `cell` at the start of `pixels`, whose rows are `stride` long. A wide letter takes two cells.
pub fn draw(font: &mut Unifont, cell: &Cell, pixels: &mut [u8], stride: usize) {
    let (mut ink, mut paper) = (index(cell.fg).unwrap_or(BLACK), index(cell.bg).unwrap_or(WHITE));
    if cell.modifier.contains(Modifier::REVERSED) {
        (ink, paper) = (paper, ink);
    }
    let letter = cell.symbol().chars().next().unwrap_or(' ');
    let (glyph, width) =
        (font.load_bitmap(letter.into()), CELL_WIDTH * cell.symbol().width().clamp(1, 2));
    let bytes = glyph.get_bytes();
    for (y, row) in pixels.chunks_mut(stride).take(CELL_HEIGHT).enumerate() {
        let mut bits = match (glyph.is_wide(), width > CELL_WIDTH) {
            (false, _) => u16::from(bytes[y]) << 8,
            (true, true) => u16::from_be_bytes([bytes[2 * y], bytes[2 * y + 1]]),
            (true, false) => squeezed(u16::from_be_bytes([bytes[2 * y], bytes[2 * y + 1]])),
        };
        // Thicker strokes would clog Hangul, and the narrow gaps of `m` and `w`.
        if cell.modifier.contains(Modifier::BOLD) && letter.is_ascii() {
            bits |= (bits >> 1) & !(bits << 1);
        }
        for (x, pixel) in row.iter_mut().take(width).enumerate() {
            *pixel = if bits << x & 0x8000 == 0 { paper } else { ink };
        }
    }
}

/// A row of a glyph that the font draws wide and a terminal narrow.
fn squeezed(bits: u16) -> u16 {
    (0..8).filter(|x| bits << (2 * x) & 0xc000 != 0).map(|x| 0x8000 >> x).sum()
}
