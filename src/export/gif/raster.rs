//! Terminal cells as pixels, in GNU Unifont and the terminal's own 256 colours.

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;
use unifont_bitmap::Unifont;

use crate::support::theme::rgb;

pub const CELL_WIDTH: usize = 8;
pub const CELL_HEIGHT: usize = 16;
/// The themes use none of the first sixteen colours, so one of those can mean "unchanged".
pub const TRANSPARENT: u8 = 0;
const BLACK: u8 = 16;
const WHITE: u8 = 231;

pub fn palette() -> Vec<u8> {
    (0..=u8::MAX).flat_map(rgb).collect()
}

/// Draws `cell` at the start of `pixels`, whose rows are `stride` long. A wide letter takes two cells.
pub fn draw(font: &mut Unifont, cell: &Cell, pixels: &mut [u8], stride: usize) {
    let index = |colour, default| if let Color::Indexed(index) = colour { index } else { default };
    let (mut ink, mut paper) = (index(cell.fg, BLACK), index(cell.bg, WHITE));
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
