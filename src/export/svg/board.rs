//! One plane of a map, or all of them merged, and how several such boards share a page.

use std::fmt::Write;

use super::canvas::{Canvas, Paint, Point, font, point};
use crate::puzzles::Puzzle;
use crate::puzzles::parts::phrases;
use crate::solver::map::{Cell, End, Grid, Map, State};
use crate::solver::search::Trace;
use crate::support::i18n::Lang;

/// The smallest cell with room for a number or a picture.
pub const SMALLEST_NUMBERED_CELL: f64 = 16.0;
/// The most squares drawn along a side. A larger map is sampled.
const MOST_SQUARES: usize = 250;
/// The most planes that are drawn apart.
pub const MOST_PLANES: usize = 12;

/// Room for a board's row numbers, and for its name and column numbers.
const GUTTER: Point = Point { x: 24.0, y: 46.0 };
const GAP: Point = Point { x: 24.0, y: 16.0 };
/// Room for a name above even the narrowest board.
const NAME_WIDTH: f64 = 124.0;

/// Boards of one size, in rows.
#[derive(Clone, Copy)]
pub struct BoardGrid {
    pub cell: f64,
    pub boards: usize,
    pub per_row: usize,
}

impl BoardGrid {
    /// From one board to the next, across and down.
    fn pitch(self, grid: &Grid) -> Point {
        let width = (self.cell * grid.cols() as f64).max(NAME_WIDTH);
        point(width, self.cell * grid.rows() as f64).plus(GUTTER.x + GAP.x, GUTTER.y + GAP.y)
    }

    pub fn size(self, grid: &Grid) -> Point {
        let (pitch, rows) = (self.pitch(grid), self.boards.div_ceil(self.per_row));
        point(pitch.x * self.per_row as f64 - GAP.x, pitch.y * rows as f64 - GAP.y)
    }

    /// The board of each plane, from `at` on; or the one board that has them `merged`.
    pub fn place(self, map: &Map, at: Point, merged: bool) -> Vec<Board<'_>> {
        let pitch = self.pitch(map.grid());
        let board = |nth: usize| {
            let (across, down) = ((nth % self.per_row) as f64, (nth / self.per_row) as f64);
            let origin = at.plus(GUTTER.x + across * pitch.x, GUTTER.y + down * pitch.y);
            Board { map, origin, cell: self.cell, plane: (!merged).then_some(nth) }
        };
        (0..self.boards).map(board).collect()
    }
}

/// How many cells along each side one drawn square stands for.
pub fn sampling(grid: &Grid) -> usize {
    grid.rows().max(grid.cols()).div_ceil(MOST_SQUARES)
}

pub struct Board<'a> {
    map: &'a Map,
    origin: Point,
    pub cell: f64,
    plane: Option<usize>,
}

impl Board<'_> {
    pub fn centre(&self, cell: Cell) -> Point {
        self.origin.plus((cell.col as f64 + 0.5) * self.cell, (cell.row as f64 + 0.5) * self.cell)
    }

    fn size(&self) -> Point {
        let grid = self.map.grid();
        point(self.cell * grid.cols() as f64, self.cell * grid.rows() as f64)
    }

    /// Draws the board, with the distances of `search` if there is one.
    pub fn draw(&self, canvas: &mut Canvas, search: Option<&Trace>, lang: Lang) {
        let (colours, grid) = (canvas.colours, self.map.grid());
        let distance = |cell: Cell| {
            let entry = match self.plane {
                Some(plane) => search?.reached(cell.in_plane(plane)),
                None => search?.first_on(cell),
            };
            Some(entry?.distance())
        };
        let shades = colours.distances.len();
        let layers = search.map_or(0, |trace| trace.layers().len());
        let fills: Vec<_> = colours.distances.into_iter().chain([colours.wall]).collect();
        // On a worksheet, a wall that the piece can stand in must leave room for a pencil.
        let is_written_on =
            search.is_none() && self.map.rules().enters_walls() && self.plane > Some(0);
        let outlines = self.outlines(fills.len(), |cell| match distance(cell) {
            None if grid.is_wall(cell) && !is_written_on => Some(shades),
            distance => Some(distance? * (shades - 1) / layers.max(1)),
        });

        canvas.rect(self.origin, self.size(), 0.0, Paint::Fill(colours.floor));
        for (outline, colour) in outlines.iter().zip(fills) {
            canvas.squares(self.origin, self.cell, outline, colour);
        }
        if self.cell >= SMALLEST_NUMBERED_CELL {
            self.draw_grid(canvas);
            let walls = grid.cells().filter(|&cell| grid.is_wall(cell));
            let picture = |cell| wall(self.map.puzzle(), self.centre(cell), self.cell);
            canvas.path(&walls.map(picture).collect::<String>(), Paint::Fill(colours.wall_picture));
            for (cell, distance) in grid.cells().filter_map(|cell| Some((cell, distance(cell)?))) {
                let number = distance.to_string();
                let font = font(number_size(self.cell, &number), colours.ink).centred();
                canvas.text(self.centre(cell), font, &number);
            }
        }
        canvas.rect(self.origin, self.size(), 0.0, Paint::Line(colours.faint_ink, 1.2));
        self.draw_labels(canvas, lang);
    }

    /// For each of `fills`, the outline of the cells that have it, a run of cells at a time.
    fn outlines(&self, fills: usize, fill: impl Fn(Cell) -> Option<usize>) -> Vec<String> {
        let grid = self.map.grid();
        let (step, mut outlines) = (sampling(grid), vec![String::new(); fills]);
        for row in (0..grid.rows()).step_by(step) {
            let height = step.min(grid.rows() - row);
            let squares: Vec<_> =
                (0..grid.cols()).step_by(step).map(|col| fill(Cell::new(row, col))).collect();
            let mut col = 0;
            for run in squares.chunk_by(|a, b| a == b) {
                let width = (run.len() * step).min(grid.cols() - col);
                if let Some(fill) = run[0] {
                    let _ = write!(outlines[fill], "M{col} {row}h{width}v{height}h-{width}z");
                }
                col += width;
            }
        }
        outlines
    }

    fn draw_grid(&self, canvas: &mut Canvas) {
        let (grid, size) = (self.map.grid(), self.size());
        let line = |from: Point, x, y| format!("M{from}l{}", point(x, y));
        let offset = |nth: usize| nth as f64 * self.cell;
        let across =
            (1..grid.rows()).map(|row| line(self.origin.plus(0.0, offset(row)), size.x, 0.0));
        let down =
            (1..grid.cols()).map(|col| line(self.origin.plus(offset(col), 0.0), 0.0, size.y));
        canvas.path(&across.chain(down).collect::<String>(), Paint::Line(canvas.colours.grid, 0.8));
    }

    fn draw_labels(&self, canvas: &mut Canvas, lang: Lang) {
        let (colours, grid) = (canvas.colours, self.map.grid());
        let name = phrases::board_title(lang, self.map, self.plane);
        canvas.text(self.origin.plus(0.0, -33.0), font(14.0, colours.ink).bold(), &name);

        let small = font(10.5, colours.faint_ink);
        let room = small.width(&grid.rows().max(grid.cols()).to_string()) + 6.0;
        let mut steps = [1, 2, 5, 10, 20, 50].into_iter();
        let step = steps.find(|&step| step as f64 * self.cell >= room).unwrap_or(100);
        for row in (0..grid.rows()).step_by(step) {
            let at = point(self.origin.x - 8.0, self.centre(Cell::new(row, 0)).y);
            canvas.text(at, small.flush_right(), &row.to_string());
        }
        for col in (0..grid.cols()).step_by(step) {
            let at = point(self.centre(Cell::new(0, col)).x, self.origin.y - 12.0);
            canvas.text(at, small.centred(), &col.to_string());
        }
    }

    /// Outlines the start and the goal, if they lie in this plane.
    pub fn draw_ends(&self, canvas: &mut Canvas) {
        let (start, goal) = (self.map.start(), self.map.goal());
        if self.plane.is_none_or(|plane| self.map.is_goal(goal.cell.in_plane(plane))) {
            self.draw_end(canvas, End::Goal, goal);
        }
        if self.plane.is_none_or(|plane| plane == start.plane) {
            self.draw_end(canvas, End::Start, start);
        }
    }

    fn draw_end(&self, canvas: &mut Canvas, end: End, state: State) {
        let centres = || self.map.cells_under(state).map(|cell| self.centre(cell));
        if let (Some(first), Some(last)) = (centres().next(), centres().last()) {
            end_frame(canvas, self.map.puzzle(), end, [first, last], self.cell.max(10.0));
        }
    }
}

/// The size of the font in which `number` fits a cell.
pub fn number_size(cell: f64, number: &str) -> f64 {
    (0.3 * cell + 4.0).min(1.4 * cell / number.len() as f64)
}

/// The outline of the picture of a wall that fills a cell.
pub fn wall(puzzle: Puzzle, centre: Point, cell: f64) -> String {
    let polygon = |corners: &Vec<(f64, f64)>| {
        let corners: Vec<_> =
            corners.iter().map(|(x, y)| centre.plus(x * cell, y * cell).to_string()).collect();
        format!("M{}z", corners.join(" "))
    };
    puzzle.art().wall_on_paper.iter().map(polygon).collect()
}

/// The frame around the cells from `first` to `last`, with its letter on a corner.
pub fn end_frame(
    canvas: &mut Canvas,
    puzzle: Puzzle,
    end: End,
    [first, last]: [Point; 2],
    cell: f64,
) {
    let colours = canvas.colours;
    let (colour, letter, shift) = match end {
        End::Start => (colours.start, 'S', -1.0),
        End::Goal => (colours.goal, puzzle.drawn_symbols().goal, 1.0),
    };
    let half = 0.5 * cell - 1.5;
    let size = point(last.x - first.x, last.y - first.y).plus(2.0 * half, 2.0 * half);
    canvas.rect(first.plus(-half, -half), size, 0.14 * cell, Paint::Line(colour, 2.5));
    // Opposite corners, so that both letters show where the start is the goal.
    let corner = if end == End::Start { first } else { last };
    let reach = shift * half.max(10.0);
    let badge = corner.plus(reach, reach);
    canvas.circle(badge, 8.5, Paint::Fill(colours.paper));
    canvas.circle(badge, 7.5, Paint::Fill(colour));
    canvas.text(badge, font(10.5, colours.paper).bold().centred(), &letter.to_string());
}
