//! The SVG painter of [`Scene`]s, for figures, worksheets and web pages.

use std::collections::{BTreeSet, HashMap};
use std::fmt::Write;

use super::canvas::{Canvas, LEAST_FONT_ON_PAGE, Paint, Point, font, point};
use super::layout::{BoardGrid, NAME_WIDTH, SMALLEST_NUMBERED_CELL};
use super::legend::Symbol;
use super::{marks, path, pieces};
use crate::puzzles::parts::Art;
use crate::puzzles::parts::phrases::pose_mark;
use crate::solver::map::{Cell, End, Grid, State};
use crate::solver::search::Entry;
use crate::support::theme::SHADES;
use crate::tui::view::board::{Scene, Tone, offset, passes_over_cells, times};

/// The most squares drawn along a side. A larger map is sampled.
const MOST_SQUARES: usize = 250;
/// More starts or goals than this would cover a board that is too fine for tiles, and are not framed.
const MOST_ENDS: usize = 20;

/// Paints each of `scenes` on a board of its own from `at` on, and the lines that join them.
pub fn paint<'a>(
    canvas: &mut Canvas,
    scenes: &'a [Scene<'a>],
    layout: BoardGrid,
    at: Point,
) -> Vec<Board<'a>> {
    let place = |(nth, scene): (usize, &'a Scene)| Board {
        scene,
        origin: layout.origin(scene.map.grid(), nth, at),
        cell: layout.cell,
    };
    let boards: Vec<Board> = scenes.iter().enumerate().map(place).collect();
    for board in &boards {
        board.draw_ground(canvas);
        board.draw_labels(canvas);
        if board.has_tiles() {
            board.draw_tiles(canvas);
        } else {
            board.draw_frontier(canvas);
        }
    }
    path::draw(canvas, &boards);
    for board in &boards {
        board.draw_highlights(canvas);
        if board.has_tiles() {
            board.draw_items(canvas);
        }
        board.draw_ends(canvas);
        pieces::draw(canvas, board);
        board.draw_blockers(canvas);
    }
    boards
}

/// How many cells along each side one drawn square stands for.
pub fn sampling(grid: &Grid) -> usize {
    grid.rows().max(grid.cols()).div_ceil(MOST_SQUARES)
}

/// A scene at its place in a picture.
pub struct Board<'a> {
    pub scene: &'a Scene<'a>,
    origin: Point,
    pub cell: f64,
}

impl Board<'_> {
    /// The centre of `cell`, or for a cell off the board, a point just past that edge.
    pub fn centre(&self, cell: Cell) -> Point {
        let along = |nth: usize, count: usize| {
            (nth.cast_signed() as f64 + 0.5).clamp(-0.2, count as f64 + 0.2) * self.cell
        };
        self.origin.plus(along(cell.col, self.grid().cols()), along(cell.row, self.grid().rows()))
    }

    /// Whether a cell has room for more than a colour.
    pub fn has_tiles(&self) -> bool {
        self.cell >= SMALLEST_NUMBERED_CELL
    }

    fn grid(&self) -> &Grid {
        self.scene.map.grid()
    }

    fn is_wall(&self, cell: Cell) -> bool {
        self.grid().is_wall(cell)
    }

    /// Whether the path has a stop on `cell`. A board without tiles has no stops.
    fn is_on_path(&self, cell: Cell) -> bool {
        let is_here = |state: &State| state.cell == cell && self.scene.shows(*state);
        self.has_tiles() && self.scene.path.states.iter().any(is_here)
    }

    /// The floor, the shades of the distances, the walls and the grid.
    fn draw_ground(&self, canvas: &mut Canvas) {
        let (colours, scene, grid) = (canvas.colours, self.scene, self.grid());
        let size = point(self.cell * grid.cols() as f64, self.cell * grid.rows() as f64);
        canvas.rect(self.origin, size, 0.0, Paint::Fill(colours.floor));

        // On a worksheet, a wall that the piece can stand in must leave room for a pencil.
        let is_written_on = !canvas.is_page
            && scene.search.is_none()
            && scene.map.can_enter_walls()
            && scene.plane > Some(0);
        // On a page, a fine board keeps all its walls, so that its frames share their outline.
        let shows_breaks = self.has_tiles() || !canvas.is_page;
        let is_entered =
            |cell| shows_breaks && (scene.entry(cell).is_some() || self.is_on_path(cell));
        let is_solid = |cell| self.is_wall(cell) && !is_written_on && !is_entered(cell);
        if let Some(search) = scene.search {
            // A shade runs on under the walls, which makes its outline much shorter.
            let mut last = None;
            self.fill_cells(canvas, &colours.distances, |cell| {
                let shade = scene.entry(cell).map(|entry| usize::from(search.shade(entry)));
                if shade.is_some() || !self.is_wall(cell) {
                    last = shade.map(|shade| shade * colours.distances.len() / usize::from(SHADES));
                }
                last
            });
            canvas.explain(Symbol::Distances);
        }
        let shows_room = canvas.is_page && scene.plane.is_some();
        self.fill_cells(canvas, &[colours.wall, colours.sweep, colours.void], |cell| {
            let is_void = shows_room && !scene.has_room(cell);
            [is_solid(cell), scene.sweep.contains(&cell), is_void].iter().position(|&is| is)
        });
        canvas.explain(Symbol::Wall);
        if !scene.sweep.is_empty() {
            canvas.explain(Symbol::Sweep);
        }

        if self.has_tiles() {
            let line = |from: Point, x, y| format!("M{from}l{}", point(x, y));
            let at = |nth: usize| nth as f64 * self.cell;
            let across = (1..grid.rows()).map(|n| line(self.origin.plus(0.0, at(n)), size.x, 0.0));
            let down = (1..grid.cols()).map(|n| line(self.origin.plus(at(n), 0.0), 0.0, size.y));
            canvas.path(&across.chain(down).collect::<String>(), Paint::Line(colours.grid, 0.8));
            let walls = grid.cells().filter(|&cell| self.is_wall(cell));
            let picture = |cell| marks::wall(scene.map, self.centre(cell), self.cell);
            canvas.path(&walls.map(picture).collect::<String>(), Paint::Fill(colours.wall_picture));
        }
        canvas.rect(self.origin, size, 0.0, Paint::Line(colours.faint_ink, 1.2));
    }

    /// Gives each cell the one of `colours` whose index `pick` returns, a run of cells at a time.
    fn fill_cells(
        &self,
        canvas: &mut Canvas,
        colours: &[&str],
        mut pick: impl FnMut(Cell) -> Option<usize>,
    ) {
        let grid = self.grid();
        let (step, mut outlines) = (sampling(grid), vec![String::new(); colours.len()]);
        for row in (0..grid.rows()).step_by(step) {
            let height = step.min(grid.rows() - row);
            let squares: Vec<_> =
                (0..grid.cols()).step_by(step).map(|col| pick(Cell::new(row, col))).collect();
            let mut col = 0;
            for run in squares.chunk_by(|a, b| a == b) {
                let width = (run.len() * step).min(grid.cols() - col);
                if let Some(fill) = run[0] {
                    let _ = write!(outlines[fill], "M{col} {row}h{width}v{height}h-{width}z");
                }
                col += width;
            }
        }
        for (outline, colour) in outlines.iter().zip(colours) {
            canvas.squares(self.origin, self.cell, outline, colour);
        }
    }

    /// The waiting entries, on a board that is too fine for tiles.
    fn draw_frontier(&self, canvas: &mut Canvas) {
        let Some(search) = self.scene.search.filter(|_| canvas.is_page) else { return };
        let step = sampling(self.grid());
        let corner = |Cell { row, col }| (row - row % step, col - col % step);
        let squares: BTreeSet<_> = self.scene.waiting().map(|e| corner(e.state().cell)).collect();
        let square = |(row, col): &(usize, usize)| format!("M{col} {row}h{step}v{step}h-{step}z");
        let outline: String = squares.iter().map(square).collect();
        canvas.squares(self.origin, self.cell, &outline, canvas.colours.waiting);
        canvas.explain(Symbol::Tone(Tone::Waiting, search.waiting_meaning()));
    }

    /// The distance and the tone of each cell. A figure shows a finished search, so it has no tones.
    fn draw_tiles(&self, canvas: &mut Canvas) {
        let (scene, is_page) = (self.scene, canvas.is_page);
        let waiting = scene.waiting().filter(|_| is_page).map(|entry| (entry.state().cell, entry));
        let waiting: HashMap<Cell, Entry> = waiting.collect();
        let farthest = scene.search.map_or(0, |search| search.trace.layers().len()).to_string();
        let has_numbers = !is_page || 1.4 * self.cell >= LEAST_FONT_ON_PAGE * farthest.len() as f64;
        let mut arrivals = Vec::new();
        for cell in self.grid().cells() {
            let entry = waiting.get(&cell).copied().or_else(|| scene.entry(cell));
            let found = scene.search.zip(entry).filter(|_| is_page);
            let mark = scene.marks.iter().rfind(|(at, _)| *at == cell).map(|&(_, tone)| tone);
            let tone = mark.or(found.map(|(search, entry)| search.tone(entry)));
            let is_new = found.is_some_and(|(search, entry)| search.growth(entry).is_some());
            let copies = found.map_or(1, |(_, entry)| scene.copies(entry));
            let (centre, tone) = (self.centre(cell), tone.unwrap_or(Tone::Floor));
            canvas.group(if is_new { r#"class="grows""# } else { "" }, |canvas| {
                let mut label = entry.filter(|_| has_numbers).map(|e| e.distance().to_string());
                if copies > 1 {
                    marks::copies(canvas, centre, self.cell);
                    label = Some(times(copies, (self.cell / 8.5) as usize));
                }
                let ink = marks::tone(canvas, tone, centre, self.cell);
                if let Some(label) = label {
                    // The number makes way for a piece in the top right corner.
                    let is_taken = |piece: State| piece.cell == cell;
                    let has_piece = scene.pieces.iter().filter_map(|p| p.rest()).any(is_taken);
                    let shift =
                        if has_piece && !self.is_on_path(cell) { 0.1 * self.cell } else { 0.0 };
                    let font = font(marks::number_size(self.cell, &label), ink).centred();
                    canvas.text(centre.plus(-shift, shift), font, &label);
                }
            });
            let meaning = match (tone, scene.search) {
                (Tone::Waiting, Some(search)) => Some(search.waiting_meaning()),
                (Tone::Done(_), _) => None,
                (Tone::Legal(mv, _), _) => Tone::Legal(mv, None).meaning(),
                _ => tone.meaning(),
            };
            meaning.into_iter().for_each(|meaning| canvas.explain(Symbol::Tone(tone, meaning)));
            let parent = found.and_then(|(_, entry)| entry.parent()).filter(|_| copies == 1);
            arrivals.extend(parent.map(|(parent, _)| (parent.state(), cell)));
        }
        // A small arrow leads into each state from its parent, if that is beside it.
        for (from, to) in arrivals {
            if scene.shows(from)
                && offset(from.cell, to) != (0, 0)
                && !passes_over_cells(from.cell, to)
            {
                let (from, to) = (self.centre(from.cell), self.centre(to));
                let tip = from.toward(to, from.distance(to) / 2.0 + 0.07 * self.cell);
                canvas.arrowhead(from, tip, 0.17 * self.cell, canvas.colours.faint_ink);
            }
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas) {
        let (colours, grid) = (canvas.colours, self.grid());
        // A long title is set smaller, so that it ends before the next board's begins.
        let (title, room) =
            (&self.scene.title, (self.cell * grid.cols() as f64).max(NAME_WIDTH) + 16.0);
        let usual = font(14.0, colours.ink).bold();
        let fitting = if usual.width(title) <= room { usual } else { font(11.5, colours.ink) };
        canvas.text(self.origin.plus(0.0, -33.0), fitting, title);

        let small = font(11.0, colours.faint_ink);
        let room = small.width(&grid.rows().max(grid.cols()).to_string()) + 6.0;
        let mut steps = [1, 2, 5, 10, 20, 50, 100, 200].into_iter();
        let step = steps.find(|&step| step as f64 * self.cell >= room).unwrap_or(500);
        for row in (0..grid.rows()).step_by(step) {
            let at = point(self.origin.x - 8.0, self.centre(Cell::new(row, 0)).y);
            canvas.text(at, small.flush_right(), &row.to_string());
        }
        for col in (0..grid.cols()).step_by(step) {
            let at = point(self.centre(Cell::new(0, col)).x, self.origin.y - 12.0);
            canvas.text(at, small.centred(), &col.to_string());
        }
    }

    /// The keys and the doors, and on a page, the pictures of what lies on cells not yet reached.
    fn draw_items(&self, canvas: &mut Canvas) {
        let (scene, art) = (self.scene, self.scene.map.puzzle().art());
        for cell in self.grid().cells().filter(|&cell| !self.is_wall(cell)) {
            let item = self.grid().item(cell);
            let is_active = item.is_some_and(|item| !scene.holds_key(item));
            let picture = match item {
                Some(item) => is_active.then(|| Art::item(item)),
                None if scene.goal_on(cell).is_some() => art.goal.as_ref(),
                None => art.floor.as_ref().filter(|_| scene.map.end_on(End::Start, cell).is_none()),
            };
            let is_bare = canvas.is_page && scene.entry(cell).is_none() && !self.is_on_path(cell);
            if let Some(picture) = picture.filter(|_| is_bare) {
                pieces::draw_scenery(canvas, picture, self.centre(cell), self.cell);
            }
            // In a small cell, the letter of a key that is taken gives way to the distance.
            if let Some(item) =
                item.filter(|_| is_active || self.cell >= 2.0 * SMALLEST_NUMBERED_CELL)
            {
                // A goal has its letter in the same corner, so neighbours do not cover each other.
                let reach = 0.5 * self.cell - 6.0;
                marks::item(canvas, item, self.centre(cell).plus(reach, reach), is_active);
            }
        }
    }

    /// Frames the starts and the goals that lie on this board.
    fn draw_ends(&self, canvas: &mut Canvas) {
        let (scene, map, size) = (self.scene, self.scene.map, self.cell.max(10.0));
        for end in [End::Goal, End::Start] {
            let all =
                Some(end.all_of(map)).filter(|all| self.has_tiles() || all.len() <= MOST_ENDS);
            let is_here = |state: &&State| match end {
                End::Start => scene.shows(**state),
                End::Goal => scene.goal_on(state.cell).is_some(),
            };
            for &state in all.unwrap_or_default().iter().filter(is_here) {
                let centres: Vec<Point> =
                    map.cells_under(state).map(|cell| self.centre(cell)).collect();
                marks::end_frame(canvas, map, end, &centres, size);
                canvas.explain(Symbol::End(end));
                // A merged board does not tell which way the piece must face there.
                let needs_arrow = end == End::Goal
                    && scene.plane.is_none()
                    && map.rules().goal_needs_pose
                    && centres.len() == 1;
                if let Some(arrow) = pose_mark(map, state.plane).filter(|_| needs_arrow) {
                    let reach = 0.5 * size.max(23.0) - 1.5;
                    let corner = centres[0].plus(reach, -reach);
                    marks::badge(canvas, corner, canvas.colours.goal, &arrow.to_string());
                }
            }
        }
    }

    /// Frames the cells that a slide or the inspector points at.
    fn draw_highlights(&self, canvas: &mut Canvas) {
        let (side, paint) = (self.cell.max(12.0) + 2.0, Paint::Line(canvas.colours.pointer, 3.5));
        for &cell in self.scene.highlights.iter().chain(&self.scene.cursor) {
            canvas.square(self.centre(cell), side, 3.0, paint);
        }
    }

    /// Crosses out what stops the move on show. That goes on top of the ghost that ran into it.
    fn draw_blockers(&self, canvas: &mut Canvas) {
        let (scene, size) = (self.scene, self.cell.max(12.0));
        let beyond_edge = scene.off_board.map(|(cell, mv)| (mv.shift(cell), 0.6 * size));
        for (cell, size) in scene.blockers.iter().map(|&cell| (cell, size)).chain(beyond_edge) {
            marks::cross(canvas, self.centre(cell), size);
        }
    }
}
