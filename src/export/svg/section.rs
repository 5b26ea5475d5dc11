//! One search in a figure: its boards, its path and its answer.

use super::board::{self, BoardGrid, LEGIBLE, MOST_PLANES};
use super::canvas::{Canvas, Point, font};
use super::words;
use super::{Figure, Worksheet, path};
use crate::puzzles::parts::phrases;
use crate::solver::search::{Path, Trace};

/// The width at which boards wrap.
pub const WRAP: f64 = 1400.0;
/// The most cells in all of a search's boards. Beyond it the planes are merged.
const MOST_CELLS: usize = 5_000;
/// The most cells along a side of a board that has numbers in its cells.
const LONGEST_LEGIBLE: usize = 60;
/// The pixels along the longer side of a board that is too large for numbers.
const OVERVIEW: f64 = 640.0;
/// The pixels that a board with numbers aims at, and the most for one of its cells.
const BOARD: f64 = 400.0;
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
            ..=LONGEST_LEGIBLE => (BOARD / side as f64).floor().clamp(LEGIBLE + 2.0, LARGEST_CELL),
            _ => OVERVIEW / side as f64,
        };
        // A figure may be the answer key to a blank worksheet, and then shows the same planes as that.
        let planes = if trace.planes() <= 4 || Worksheet::fits(trace.map()) {
            trace.planes()
        } else {
            trace.entries().map(|entry| entry.state().plane + 1).max().unwrap_or(1)
        };
        let crowded = planes > MOST_PLANES || planes * grid.area() > MOST_CELLS;
        let merged = planes > 1 && (crowded || cell < LEGIBLE);
        let boards = if merged { 1 } else { planes };

        let with = |per_row| BoardGrid { cell, boards, per_row };
        let most = (2..=boards).rev().find(|&n| with(n).size(grid).x <= WRAP).unwrap_or(2);
        // Rows of equal length: four boards go two and two, not three and one.
        Self { trace, arrangement: with(boards.div_ceil(boards.div_ceil(most))), merged }
    }

    pub fn width(&self) -> f64 {
        self.arrangement.size(self.trace.map().grid()).x.max(LEAST_WIDTH)
    }

    /// Whether its cells have numbers in them.
    pub fn is_legible(&self) -> bool {
        self.arrangement.cell >= LEGIBLE
    }

    /// Draws it from `at` down, with text up to `room` wide, and returns its height.
    pub fn draw(&self, canvas: &mut Canvas, figure: &Figure, at: Point, room: f64) -> f64 {
        let (trace, lang, colours) = (self.trace, figure.lang, canvas.colours);
        let (map, remark) = (trace.map(), font(13.0, colours.faint_ink));
        let mut y = 0.0;
        if figure.wrong.is_some() {
            y += canvas.paragraph(
                at,
                room,
                font(18.0, colours.ink).bold(),
                &words::figure_search(lang, trace),
            );
            let summary = trace.mistake().map_or(words::figure_right_summary(lang), |mistake| {
                phrases::mistake_summary(lang, mistake)
            });
            y += canvas.paragraph(at.plus(0.0, y), room, remark, summary) + 8.0;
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
            remark,
            &words::figure_work(lang, trace),
        );
        y += 15.0;
        if let Some(path) = path.filter(|path| !path.moves().is_empty()) {
            let moves = font(14.0, colours.path).bold();
            y += canvas.paragraph(at.plus(0.0, y), room, moves, &listed(&path, figure));
        }
        for note in self.notes(figure) {
            y += canvas.paragraph(at.plus(0.0, y), room, remark, &note);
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
            (figure.distances && !self.is_legible()).then(|| words::figure_shades(lang, farthest)),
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
