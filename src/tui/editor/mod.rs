//! The editor: a history of maps, a cursor, and the path of the map that is showing.

pub mod reshape;
pub mod words;

use crate::puzzles::generate::scatter_walls;
use crate::solver::map::{Carry, Cell, End, Grid, Item, KEYS, Map, MapError};
use crate::solver::search::{Path, Stopped, Trace};
use crate::support::memory;
use crate::tui::controls::keys::Context;
use crate::tui::controls::{Action, Camera, Pointer, Regions};
use crate::tui::task::{Task, Work};

pub use words::EditorNotice;

/// The history keeps maps up to this many cells in all, and then forgets the oldest.
const HISTORY_CELLS: usize = 200_000_000;
/// When memory is short, it keeps only so many maps.
const SHORTEST_HISTORY: usize = 4;
const SCATTERED_WALLS: f64 = 0.2;

pub struct Editor {
    history: Vec<Map>,
    /// The index in `history` of the map that is showing.
    now: usize,
    /// The map as it was opened or last saved.
    pub saved: Map,
    pub answer: Answer,
    /// The search for the answer, from when the editor is next showing until it ends.
    solving: Option<Task<Option<Path>>>,
    pub cursor: Cell,
    /// While the pen is down, moving the cursor paints walls (`true`) or erases them.
    pub pen: Option<bool>,
    stroke: Option<Stroke>,
    pub camera: Camera,
    pub board_only: bool,
    seed: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Pending,
    Stopped(Stopped),
    NoWay,
    Path(Path),
}

/// One drag of the mouse, which is one step of the history.
#[derive(Clone, Copy)]
struct Stroke {
    tool: Tool,
    has_edited: bool,
}

#[derive(Clone, Copy)]
enum Tool {
    Walls(bool),
    /// An end, and the cell that it was picked up from.
    Drag(End, Cell),
}

impl Editor {
    /// `seed` decides the walls that a random fill gives.
    pub fn new(map: Map, seed: u64) -> Self {
        Self {
            history: vec![map.clone()],
            now: 0,
            solving: None,
            answer: Answer::Pending,
            cursor: Cell::new(map.grid().rows() / 2, map.grid().cols() / 2),
            pen: None,
            stroke: None,
            camera: Camera::default(),
            board_only: false,
            saved: map,
            seed,
        }
    }

    pub fn map(&self) -> &Map {
        &self.history[self.now]
    }

    /// The sets of keys that work on its map.
    pub fn contexts(&self) -> Vec<Context> {
        let locks = (self.map().rules().carry == Carry::Keys).then_some(Context::Locks);
        [Context::Editor].into_iter().chain(locks).collect()
    }

    /// Why its puzzle has no use for `action`, if it has none.
    pub fn why_useless(&self, action: Action) -> Option<EditorNotice> {
        let (map, rules) = (self.map(), self.map().rules());
        match action {
            Action::PlaceGoal if map.goals().is_empty() => Some(EditorNotice::NoGoal),
            Action::Turn if !rules.ends_have_poses() => Some(EditorNotice::CannotTurn),
            Action::ChangeK(_) if !rules.has_k() => Some(EditorNotice::NoK),
            _ => None,
        }
    }

    pub fn is_unsaved(&self) -> bool {
        *self.map() != self.saved
    }

    /// Polls for the answer, and returns the work that finds it if that is yet to start.
    pub fn solve(&mut self) -> Option<Work> {
        if let Some(result) = self.solving.as_ref().and_then(Task::result) {
            self.solving = None;
            self.answer = result
                .map_or_else(Answer::Stopped, |path| path.map_or(Answer::NoWay, Answer::Path));
        }
        if self.answer == Answer::Pending && self.solving.is_none() {
            let map = self.map().clone();
            let search = move |effort: &_| Trace::fastest(&map, effort)?.try_path(effort);
            self.solving = Some(Task::new(self.map().states(), search));
        }
        self.solving.as_mut()?.start()
    }

    pub fn stop_solving(&mut self) {
        self.solving = None;
    }

    pub fn progress(&self) -> Option<f64> {
        self.solving.as_ref().map(Task::progress)
    }

    /// Work that gives this map with random walls. It takes searches to be sure of a way.
    pub fn scattering(&self) -> impl FnOnce() -> Map + use<> {
        let (map, seed) = (self.map().clone(), self.seed);
        move || scatter_walls(&map, SCATTERED_WALLS, seed)
    }

    pub fn act(&mut self, action: Action, regions: &Regions) -> Option<EditorNotice> {
        if self.camera.act(action, regions) {
            return None;
        }
        if let Action::Point(pointer) = action {
            return self.point(pointer);
        }
        self.end_stroke();
        self.camera.follows = true;
        if let Some(notice) = self.why_useless(action) {
            return Some(notice);
        }
        let (map, cursor) = (self.map(), self.cursor);
        let grid = map.grid();
        let edited = match action {
            Action::Arrow(arrow) => {
                self.cursor = grid.neighbour(cursor, arrow.offset())?;
                self.painted([self.cursor], self.pen?)
            }
            Action::Mark | Action::PlaceKey | Action::PlaceDoor
                if End::at(map, cursor).is_some() =>
            {
                return Some(EditorNotice::NoWallOnEnds);
            }
            Action::Mark => {
                self.painted([cursor], !grid.is_wall(cursor) && grid.item(cursor).is_none())
            }
            Action::PlaceKey => Ok(self.with_next_item(Item::Key)),
            Action::PlaceDoor => Ok(self.with_next_item(Item::Door)),
            Action::Pen => {
                self.pen = self.pen.is_none().then_some(!grid.is_wall(cursor));
                self.painted([cursor], self.pen?)
            }
            Action::PlaceStart => self.carried(End::Start),
            Action::PlaceGoal => self.carried(End::Goal),
            Action::Turn => self.turned(End::at(map, cursor).unwrap_or(End::Start)),
            Action::ChangeK(direction) => {
                map.clone().with_k(direction.step_within(map.k(), usize::MAX))
            }
            Action::Stretch(arrow) => {
                let (down, right) = arrow.offset();
                let rows = grid.rows().saturating_add_signed(down);
                reshape::resized(map, rows, grid.cols().saturating_add_signed(right))
            }
            Action::Clear => Grid::open(grid.rows(), grid.cols()).map(|grid| map.with_grid(grid)),
            Action::SwitchPuzzle => reshape::switched(map),
            Action::Undo => return self.revisit(self.now.checked_sub(1)?),
            Action::Redo => return self.revisit(self.now + 1),
            Action::BoardOnly => {
                self.board_only ^= true;
                return None;
            }
            _ => return None,
        };
        self.apply(edited)
    }

    /// Makes `edited` the newest map of the history, or says why it is no map.
    pub fn apply(&mut self, edited: Result<Map, MapError>) -> Option<EditorNotice> {
        self.end_stroke();
        self.record(edited)
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// As [`apply`](Self::apply), but a stroke replaces its own earlier result.
    fn record(&mut self, edited: Result<Map, MapError>) -> Option<EditorNotice> {
        let map = match edited {
            Ok(map) if map == *self.map() => return None,
            Ok(map) => map,
            Err(error) => return Some(EditorNotice::BadEdit(error)),
        };
        let continues =
            self.stroke.as_mut().is_some_and(|s| std::mem::replace(&mut s.has_edited, true));
        self.history.truncate(self.now + usize::from(!continues));
        let keep = if memory::can_spare(map.grid().area()) {
            HISTORY_CELLS / map.grid().area()
        } else {
            SHORTEST_HISTORY
        };
        self.history.drain(..self.history.len().saturating_sub(keep));
        self.history.push(map);
        self.revisit(self.history.len() - 1)
    }

    /// Shows the map at `index` of the history, if there is one.
    fn revisit(&mut self, index: usize) -> Option<EditorNotice> {
        let last = self.history.get(index)?.grid().last_cell();
        self.now = index;
        self.cursor = Cell::new(self.cursor.row.min(last.row), self.cursor.col.min(last.col));
        (self.answer, self.solving) = (Answer::Pending, None);
        self.seed = self.seed.wrapping_add(1);
        None
    }

    /// The left button flips walls or carries an end. The right button erases walls or turns an end.
    fn point(&mut self, Pointer { cell, dragged, secondary, .. }: Pointer) -> Option<EditorNotice> {
        self.map().grid().contains(cell).then_some(())?;
        let from = std::mem::replace(&mut self.cursor, cell);
        self.camera.follows = false;
        if !dragged {
            let tool = match End::at(self.map(), cell) {
                Some(end) if secondary && self.map().rules().ends_have_poses() => {
                    return self.apply(self.turned(end));
                }
                Some(end) => Tool::Drag(end, cell),
                None => Tool::Walls(!secondary && !self.map().grid().is_wall(cell)),
            };
            self.stroke = Some(Stroke { tool, has_edited: false });
        }
        let edited = match self.stroke?.tool {
            Tool::Walls(wall) => self.painted(line(if dragged { from } else { cell }, cell), wall),
            Tool::Drag(..) if !dragged => return None,
            Tool::Drag(end, picked_at) => {
                // Carried from where it was picked up, so that it knocks down no walls on its way.
                let before =
                    &self.history[self.now.saturating_sub(usize::from(self.stroke?.has_edited))];
                let picked = before.end_on(end, picked_at)?;
                reshape::with_end(before, end, Some(picked), Some(cell.in_plane(picked.plane)))
            }
        };
        self.record(edited)
    }

    fn painted(&self, cells: impl IntoIterator<Item = Cell>, wall: bool) -> Result<Map, MapError> {
        let mut grid = self.map().grid().clone();
        grid.set_walls(cells, wall);
        Ok(self.map().with_grid(grid))
    }

    /// The map with `end` at the cursor. Where there may be several, one is added or taken away.
    fn carried(&self, end: End) -> Result<Map, MapError> {
        let (map, old) = (self.map(), end.of(self.map()));
        let here = self.cursor.in_plane(old.plane);
        // Only a search that must reach every cell can do without its last start.
        let may_remove = end.all_of(map).len() > 1 || map.goals().is_empty();
        match map.end_on(end, self.cursor) {
            _ if !end.may_repeat(map.rules()) => reshape::with_end(map, end, Some(old), Some(here)),
            Some(old) if may_remove => reshape::with_end(map, end, Some(old), None),
            _ => reshape::with_end(map, end, None, Some(here)),
        }
    }

    fn turned(&self, end: End) -> Result<Map, MapError> {
        let (map, state) = (self.map(), end.of(self.map()));
        let turned = state.cell.in_plane(map.rules().pose_of(state.plane + 1));
        reshape::with_end(map, end, Some(state), Some(turned))
    }

    /// The map with the next key, or the next door, at the cursor. After the last comes bare floor.
    fn with_next_item(&self, kind: fn(u8) -> Item) -> Map {
        let (mut grid, numbers) = (self.map().grid().clone(), 0..KEYS as u8);
        let present = numbers.clone().find(|&number| grid.item(self.cursor) == Some(kind(number)));
        grid.set_walls([self.cursor], false);
        let next = present.map_or(0, |number| number + 1);
        if numbers.contains(&next) {
            grid.put(self.cursor, kind(next));
        }
        self.map().with_grid(grid)
    }
}

/// The cells from `from` to `to`: a quick mouse reports only some of those it passes.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
    (0..=steps).map(move |step| {
        let between = |a: usize, b: usize| (a * (steps - step) + b * step + steps / 2) / steps;
        Cell::new(between(from.row, to.row), between(from.col, to.col))
    })
}
