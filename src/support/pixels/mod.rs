//! A picture made of half blocks, two square pixels to a terminal cell, with text on top.

mod digits;
mod sprite;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::support::theme::{Ink, Theme};

pub use digits::LargeDigits;
pub use sprite::Sprite;

/// A canvas whose pixels are half a terminal cell high. A cell shows a letter if it has one, and
/// otherwise its two pixels.
pub struct Pixels {
    width: i32,
    height: i32,
    pixels: Vec<Ink>,
    letters: Vec<Option<(char, Style)>>,
}

impl Pixels {
    /// Pixels that cover `area`.
    pub fn new(area: Rect) -> Self {
        let cells = area.area() as usize;
        Self {
            width: area.width.into(),
            height: i32::from(area.height) * 2,
            pixels: vec![Ink::Paper; cells * 2],
            letters: vec![None; cells],
        }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    pub fn ink(&self, (x, y): (i32, i32)) -> Ink {
        self.index(x, y).map_or(Ink::Paper, |index| self.pixels[index])
    }

    /// The ink that a letter at `(x, y)` would stand on.
    pub fn ground(&self, (x, y): (i32, i32)) -> Ink {
        self.ink((x, y & !1))
    }

    pub fn letter(&self, (x, y): (i32, i32)) -> Option<char> {
        self.index(x, y)?;
        self.letters[(y / 2 * self.width + x) as usize].map(|(letter, _)| letter)
    }

    /// Paints one pixel, over any letter that was there.
    pub fn dot(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = ink;
            self.letters[(y / 2 * self.width + x) as usize] = None;
        }
    }

    pub fn fill(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), ink: Ink) {
        for y in y.max(0)..self.height.min(y + height) {
            for x in x.max(0)..self.width.min(x + width) {
                self.dot(x, y, ink);
            }
        }
    }

    /// Writes narrow letters, from the terminal cell that holds the pixel `(x, y)`.
    pub fn write(&mut self, (x, y): (i32, i32), text: &str, style: Style) {
        for (x, letter) in (x..).zip(text.chars()) {
            if self.index(x, y).is_some() {
                self.letters[(y / 2 * self.width + x) as usize] = Some((letter, style));
            }
        }
    }

    /// Copies the picture into `area` of `buffer`.
    pub fn show(&self, buffer: &mut Buffer, area: Rect, theme: Theme, ascii: bool) {
        let width = self.width as usize;
        for (index, position) in area.positions().enumerate() {
            let top = index / width * 2 * width + index % width;
            let (top, bottom) = (self.pixels[top], self.pixels[top + width]);
            let (symbol, style) = match self.letters[index] {
                Some((letter, style)) => (letter, Style::new().bg(theme.colour(top)).patch(style)),
                None => pixel_pair(top, bottom, theme, ascii),
            };
            if let Some(cell) = buffer.cell_mut(position) {
                cell.set_char(symbol).set_style(style);
            }
        }
    }
}

/// The terminal cell that shows two pixels, one above the other.
pub fn pixel_pair(top: Ink, bottom: Ink, theme: Theme, ascii: bool) -> (char, Style) {
    let on = |ground| Style::new().bg(theme.colour(ground));
    // Where only one of the two can be shown, a solid ink wins, and then one with a texture.
    let weight = |ink: Ink| (ink.is_solid(), ink.texture().is_some());
    let ink = if weight(bottom) > weight(top) { bottom } else { top };
    let texture = ink.texture().unwrap_or(' ');
    match (theme, top.is_solid(), bottom.is_solid()) {
        _ if ascii => (texture, on(ink).fg(theme.colour(ink.lettering()))),
        (Theme::Mono, true, true) => ('█', Style::new()),
        (Theme::Mono, true, false) => ('▀', Style::new()),
        (Theme::Mono, false, true) => ('▄', Style::new()),
        (Theme::Mono, ..) => (if ink.is_shaded() { texture } else { ' ' }, Style::new()),
        _ if top == bottom => (' ', on(top)),
        _ => ('▀', on(bottom).fg(theme.colour(top))),
    }
}
