//! What the marks on a board mean.

use super::canvas::{Canvas, Paint, Point, font, point};
use super::words;
use super::{board, path};
use crate::puzzles::Puzzle;
use crate::solver::map::{End, Map};
use crate::support::i18n::Lang;

const SWATCH: f64 = 24.0;
const ROW: f64 = 36.0;

#[derive(Clone, Copy)]
pub enum Symbol {
    End(End),
    Wall,
    Distances,
    Path,
    Crossing,
}

impl Symbol {
    /// What every board has.
    pub const MAP: [Self; 3] = [Self::End(End::Start), Self::End(End::Goal), Self::Wall];

    fn label(self, map: &Map, lang: Lang) -> String {
        match self {
            Self::End(end) => words::figure_ends(lang)[usize::from(end == End::Goal)].to_owned(),
            Self::Wall => words::sheet_words(lang, map).wall,
            Self::Distances => words::sheet_words(lang, map).distance,
            Self::Path => words::figure_path(lang).to_owned(),
            Self::Crossing => words::sheet_words(lang, map).crossing,
        }
    }

    fn width(self) -> f64 {
        match self {
            Self::End(_) | Self::Wall => SWATCH,
            Self::Distances => 3.0 * SWATCH,
            Self::Path | Self::Crossing => 1.75 * SWATCH,
        }
    }

    /// Draws its sample, with the middle of its left edge at `at`.
    fn draw(self, canvas: &mut Canvas, puzzle: Puzzle, at: Point) {
        let (colours, half) = (canvas.colours, SWATCH / 2.0);
        let (corner, centre, right) =
            (at.plus(0.0, -half), at.plus(half, 0.0), at.plus(self.width(), 0.0));
        match self {
            Self::End(end) => board::end_frame(canvas, puzzle, end, [centre; 2], SWATCH),
            Self::Wall => {
                canvas.rect(corner, point(SWATCH, SWATCH), 0.0, Paint::Fill(colours.wall));
                canvas
                    .path(&board::wall(puzzle, centre, SWATCH), Paint::Fill(colours.wall_picture));
            }
            Self::Distances => {
                let shades = colours.distances.into_iter().step_by(3);
                for (nth, (shade, number)) in shades.zip(["0", "1", "…"]).enumerate() {
                    let x = nth as f64 * SWATCH;
                    canvas.rect(
                        corner.plus(x, 0.0),
                        point(SWATCH, SWATCH),
                        0.0,
                        Paint::Fill(shade),
                    );
                    canvas.text(centre.plus(x, 0.0), font(12.0, colours.ink).centred(), number);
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

/// Draws `keys` in rows up to `room` wide, and returns their height.
pub fn draw(
    canvas: &mut Canvas,
    keys: &[Symbol],
    at: Point,
    room: f64,
    map: &Map,
    lang: Lang,
) -> f64 {
    let font = font(13.0, canvas.colours.ink);
    let (mut x, mut y) = (0.0, ROW / 2.0);
    for key in keys {
        let label = key.label(map, lang);
        let width = key.width() + 11.0 + font.width(&label);
        if x > 0.0 && x + width > room {
            (x, y) = (0.0, y + ROW);
        }
        key.draw(canvas, map.puzzle(), at.plus(x, y));
        canvas.text(at.plus(x + key.width() + 11.0, y), font, &label);
        x += width + 24.0;
    }
    y + ROW / 2.0
}
