//! One search in a figure: its boards, its path and its answer.

use super::board::{self, BoardGrid, MOST_PLANES, SMALLEST_NUMBERED_CELL};
use super::canvas::{Canvas, Point, font};
use super::words;
use super::{Figure, Worksheet, path};
use crate::solver::search::{Path, Trace};

/// The width at which boards wrap.
pub const WRAP: f64 = 1400.0;
/// The most cells in all of a search's boards. Beyond it the planes are merged.
const MOST_CELLS: usize = 5_000;
/// The most cells along a side of a board that has numbers in its cells.
const LONGEST_NUMBERED_SIDE: usize = 60;
/// The pixels along the longer side of a board that is too large for numbers.
const OVERVIEW: f64 = 640.0;
/// The pixels along the longer side of a board with numbers, if its cells allow that.
const BOARD: f64 = 400.0;
/// The most pixels along the side of a cell.
const LARGEST_CELL: f64 = 44.0;
/// The pixels that the text below the boards needs.
const LEAST_WIDTH: f64 = 340.0;
const MOST_MOVES_LISTED: usize = 60;

pub struct Section<'a> {
    trace: &'a Trace,
    arrangement: BoardGrid,
    merged: bool,
}

impl<'a> Section<'a> {
    pub fn new(trace: &'a Trace) -> Self {
        let grid = trace.map().grid();
        let side = grid.rows().max(grid.cols());
        let cell = match side {
            ..=LONGEST_NUMBERED_SIDE => {
                (BOARD / side as f64).floor().clamp(SMALLEST_NUMBERED_CELL + 2.0, LARGEST_CELL)
            }
            _ => OVERVIEW / side as f64,
        };
        // Planes past the last one reached are left out. But a few planes are all shown, and so are
        // those of a map that fits a worksheet, since the figure may serve as its answer key.
        let planes = if trace.planes() <= 4 || Worksheet::fits(trace.map()) {
            trace.planes()
        } else {
            trace.entries().map(|entry| entry.state().plane + 1).max().unwrap_or(1)
        };
        let crowded = planes > MOST_PLANES || planes * grid.area() > MOST_CELLS;
        let merged = planes > 1 && (crowded || cell < SMALLEST_NUMBERED_CELL);
        let boards = if merged { 1 } else { planes };

        let layout = |per_row| BoardGrid { cell, boards, per_row };
        let most_per_row =
            (2..=boards).rev().find(|&n| layout(n).size(grid).x <= WRAP).unwrap_or(2);
        // Rows of equal length: four boards go two and two, not three and one.
        Self { trace, arrangement: layout(boards.div_ceil(boards.div_ceil(most_per_row))), merged }
    }

    pub fn width(&self) -> f64 {
        self.arrangement.size(self.trace.map().grid()).x.max(LEAST_WIDTH)
    }

    /// Whether its cells have numbers in them.
    pub fn has_numbers(&self) -> bool {
        self.arrangement.cell >= SMALLEST_NUMBERED_CELL
    }

    /// Draws it from `at` down, with text up to `room` wide, and returns its height.
    pub fn draw(&self, canvas: &mut Canvas, figure: &Figure, at: Point, room: f64) -> f64 {
        let (trace, lang, colours) = (self.trace, figure.lang, canvas.colours);
        let (map, note_font) = (trace.map(), font(13.0, colours.faint_ink));
        let mut y = 0.0;
        if let Some(other) = figure.other {
            y += canvas.paragraph(
                at,
                room,
                font(18.0, colours.ink).bold(),
                &words::figure_search(lang, trace, other),
            );
            let summary = trace
                .variant()
                .map_or(words::figure_correct_summary(lang), |variant| variant.summary(lang));
            y += canvas.paragraph(at.plus(0.0, y), room, note_font, summary) + 8.0;
        }

        let boards = self.arrangement.place(map, at.plus(0.0, y), self.merged);
        let path = trace.path().filter(|_| figure.path);
        boards.iter().for_each(|board| board.draw(canvas, figure.distances.then_some(trace), lang));
        if let Some(path) = &path {
            path::draw(canvas, &boards, path, board::sampling(map.grid()));
        }
        boards.iter().for_each(|board| board.draw_ends(canvas));
        y += self.arrangement.size(map.grid()).y + 30.0;

        let (answer, large) = (words::figure_answer(lang, trace), font(18.0, colours.ink).bold());
        canvas.text(at.plus(0.0, y), large, &answer);
        canvas.text(
            at.plus(large.width(&answer) + 18.0, y + 1.5),
            note_font,
            &words::figure_states_queued(lang, trace),
        );
        y += 15.0;
        if let Some(path) = path.filter(|path| !path.moves().is_empty()) {
            let moves = font(14.0, colours.path).bold();
            y += canvas.paragraph(at.plus(0.0, y), room, moves, &listed(&path, figure));
        }
        for note in self.notes(figure) {
            y += canvas.paragraph(at.plus(0.0, y), room, note_font, &note);
        }
        y
    }

    /// What the boards leave out.
    fn notes(&self, figure: &Figure) -> impl Iterator<Item = String> {
        let (lang, planes, boards) = (figure.lang, self.trace.planes(), self.arrangement.boards);
        let step = board::sampling(self.trace.map().grid());
        let farthest = self.trace.layers().len() - 1;
        let notes = [
            self.merged.then(|| words::figure_merged(lang, planes)),
            (!self.merged && boards < planes).then(|| words::figure_unreached(lang, boards)),
            (figure.distances && !self.has_numbers()).then(|| words::figure_shades(lang, farthest)),
            (step > 1).then(|| words::figure_sampled(lang, step)),
        ];
        notes.into_iter().flatten()
    }
}

fn listed(path: &Path, figure: &Figure) -> String {
    let names: Vec<_> = path.moves().iter().take(MOST_MOVES_LISTED).map(|mv| mv.name()).collect();
    match path.moves().len() - names.len() {
        0 => names.join(", "),
        more => format!("{} … {}", names.join(", "), words::figure_more_moves(figure.lang, more)),
    }
}
