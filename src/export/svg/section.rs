//! One search in a figure: its boards, its path and its answer.

use super::canvas::{Canvas, Point, font};
use super::layout::{self, BoardGrid, LARGEST_CELL, SMALLEST_NUMBERED_CELL};
use super::{Figure, Worksheet, board, scenes, words};
use crate::solver::search::{Path, Trace};

/// The width at which boards wrap.
pub const WRAP: f64 = 1400.0;
/// The most cells along a side of a board that has numbers in its cells.
const LONGEST_NUMBERED_SIDE: usize = 60;
/// The pixels along the longer side of a board that is too large for numbers.
const OVERVIEW: f64 = 640.0;
/// The pixels along the longer side of a board with numbers, if its cells allow that.
const BOARD: f64 = 400.0;
/// The pixels that the text below the boards needs.
const LEAST_WIDTH: f64 = 340.0;
const MOST_MOVES_LISTED: usize = 60;

pub struct Section<'a> {
    trace: &'a Trace,
    arrangement: BoardGrid,
    /// The plane of each board. A merged board has none.
    planes: Vec<Option<usize>>,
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
        // The figure of a map that fits a worksheet has all its boards, to serve as the answer key.
        let planes = match Worksheet::fits(trace.map()) {
            // A mistake may add planes of its own.
            true if trace.planes() == trace.map().planes() => layout::possible_planes(trace.map()),
            _ => layout::planes_to_show(trace),
        };
        let planes = layout::apart_or_merged(grid, planes, cell);
        Self { trace, arrangement: BoardGrid::wrapped(grid, cell, planes.len(), WRAP), planes }
    }

    pub fn width(&self) -> f64 {
        self.arrangement.size(self.trace.map().grid()).x.max(LEAST_WIDTH)
    }

    /// Draws it from `at` down, with text up to `room` wide, and returns its height.
    pub fn draw(&self, canvas: &mut Canvas, figure: &Figure, at: Point, room: f64) -> f64 {
        let (trace, lang, colours) = (self.trace, figure.lang, canvas.colours);
        let (map, note_font) = (trace.map(), font(13.0, colours.faint_ink));
        let mut y = 0.0;
        if let Some(other) = figure.other {
            let heading = words::figure_search(lang, trace, other);
            y += canvas.paragraph(at, room, font(18.0, colours.ink).bold(), &heading);
            let summary =
                trace.variant().map_or(words::CORRECT_SUMMARY.get(lang), |v| v.summary(lang));
            y += canvas.paragraph(at.plus(0.0, y), room, note_font, summary) + 8.0;
        }

        let path = trace.path().filter(|_| figure.path);
        let search = figure.distances.then_some(trace);
        let scenes = scenes(map, self.planes.iter().copied(), search, path.as_ref(), lang);
        board::paint(canvas, &scenes, self.arrangement, at.plus(0.0, y));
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
        let is_merged = self.planes == [None];
        let has_numbers = self.arrangement.cell >= SMALLEST_NUMBERED_CELL;
        let notes = [
            is_merged.then(|| words::figure_merged(lang, planes)),
            (!is_merged && boards < planes).then(|| words::figure_unreached(lang, planes - boards)),
            (figure.distances && !has_numbers).then(|| words::figure_shades(lang, farthest)),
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
