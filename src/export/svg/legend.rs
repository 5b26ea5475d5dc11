//! What the marks on a board mean.

use super::canvas::{Canvas, Paint, Point, font};
use super::{marks, path, words};
use crate::solver::map::{End, Item, Map};
use crate::support::i18n::Lang;
use crate::tui::view::Meaning;
use crate::tui::view::board::Tone;

const SWATCH: f64 = 24.0;
const ROW: f64 = 36.0;

#[derive(Clone, Copy)]
pub enum Symbol {
    End(End),
    Wall,
    Distances,
    Path,
    Crossing,
    Tone(Tone, Meaning),
    Copies,
    Blocked,
    Sweep,
    Item,
}

impl Symbol {
    /// Its sort key in a legend. Those with no [`Meaning`] come first.
    pub fn rank(self) -> (Option<Meaning>, u8) {
        match self {
            Self::End(end) => (None, u8::from(end == End::Goal)),
            Self::Wall => (None, 2),
            Self::Distances => (None, 3),
            Self::Path => (None, 4),
            Self::Crossing => (None, 5),
            Self::Tone(_, meaning) => (Some(meaning), 0),
            Self::Copies => (Some(Meaning::Copies), 0),
            Self::Blocked => (Some(Meaning::Blocked), 0),
            Self::Item => (Some(Meaning::Item), 0),
            Self::Sweep => (Some(Meaning::Sweep), 0),
        }
    }

    pub fn label(self, map: &Map, lang: Lang) -> String {
        match (self, self.rank()) {
            (_, (Some(meaning), _)) => meaning.words(map.puzzle()).get(lang).into(),
            (Self::End(End::Start), _) => words::START.get(lang).into(),
            (Self::End(End::Goal), _) => words::GOAL.get(lang).into(),
            (Self::Wall, _) => words::sheet_words(lang, map).wall,
            (Self::Distances, _) => words::sheet_words(lang, map).distance,
            (Self::Crossing, _) => words::sheet_words(lang, map).crossing,
            _ => words::PATH.get(lang).into(),
        }
    }

    pub fn width(self) -> f64 {
        match self {
            Self::Distances => 3.0 * SWATCH,
            Self::Path | Self::Crossing | Self::Item => 1.75 * SWATCH,
            _ => SWATCH,
        }
    }

    /// Draws its sample, with the middle of its left edge at `at`.
    pub fn draw(self, canvas: &mut Canvas, map: &Map, at: Point) {
        let (colours, half) = (canvas.colours, SWATCH / 2.0);
        let (centre, right) = (at.plus(half, 0.0), at.plus(self.width(), 0.0));
        match self {
            Self::End(end) => marks::end_frame(canvas, map, end, &[centre], SWATCH),
            Self::Wall => {
                canvas.square(centre, SWATCH, 0.0, Paint::Fill(colours.wall));
                canvas.path(&marks::wall(map, centre, SWATCH), Paint::Fill(colours.wall_picture));
            }
            Self::Tone(tone, _) => _ = marks::tone(canvas, tone, centre, SWATCH),
            Self::Copies => {
                marks::copies(canvas, centre, SWATCH);
                canvas.text(centre, font(12.0, colours.ink).centred(), "×2");
            }
            Self::Item => {
                marks::item(canvas, Item::Key(0), at.plus(8.0, 0.0), true);
                marks::item(canvas, Item::Door(0), right.plus(-10.0, 0.0), true);
            }
            Self::Blocked => marks::cross(canvas, centre, SWATCH),
            Self::Sweep => canvas.square(centre, SWATCH, 0.0, Paint::Fill(colours.sweep)),
            Self::Distances => {
                let shades = colours.distances.into_iter().step_by(3);
                for (nth, (shade, number)) in shades.zip(["0", "1", "…"]).enumerate() {
                    let centre = centre.plus(nth as f64 * SWATCH, 0.0);
                    canvas.square(centre, SWATCH, 0.0, Paint::Fill(shade));
                    canvas.text(centre, font(12.0, colours.ink).centred(), number);
                }
            }
            Self::Path => {
                let ends = [at.plus(6.0, 0.0), right.plus(-6.0, 0.0)];
                canvas.line(ends[0], ends[1], Paint::Line(colours.path, 3.5));
                ends.into_iter().for_each(|end| canvas.circle(end, 6.0, Paint::Fill(colours.path)));
            }
            Self::Crossing => path::crossing(canvas, at.plus(0.0, 2.0), right.plus(0.0, 2.0), 0.0),
        }
    }
}

/// Explains what has been drawn on `canvas`, in rows up to `room` wide. Returns their height.
pub fn draw(canvas: &mut Canvas, at: Point, room: f64, map: &Map, lang: Lang) -> f64 {
    let font = font(13.0, canvas.colours.ink);
    let (mut x, mut y) = (0.0, ROW / 2.0);
    for symbol in canvas.symbols.clone() {
        let label = symbol.label(map, lang);
        let width = symbol.width() + 11.0 + font.width(&label);
        if x > 0.0 && x + width > room {
            (x, y) = (0.0, y + ROW);
        }
        symbol.draw(canvas, map, at.plus(x, y));
        canvas.text(at.plus(x + symbol.width() + 11.0, y), font, &label);
        x += width + 24.0;
    }
    y + ROW / 2.0
}
