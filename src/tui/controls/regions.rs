//! What the last frame put where. Drawing returns it, and the mouse is read against it.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::{Action, Arrow, Direction, Panel, Pointer};
use crate::solver::map::Cell;

#[derive(Clone, Debug, Default)]
pub struct Regions {
    pub buttons: Vec<(Rect, Action)>,
    pub boards: Vec<BoardRegion>,
    pub timeline: Option<Rect>,
    pub panels: Vec<Panel>,
    /// How many lines a page of text can be scrolled by.
    pub max_scroll: usize,
    /// A list or a page is on top, and the wheel belongs to it.
    pub scrolls: bool,
}

/// The `rows` × `cols` cells from `origin` that were drawn over `area`.
#[derive(Clone, Copy, Debug)]
pub struct BoardRegion {
    pub area: Rect,
    pub origin: Cell,
    pub rows: usize,
    pub cols: usize,
    pub plane: Option<usize>,
    pub zooms: Zooms,
}

/// The scales that a board could be drawn at instead, by their indices in the view's list.
#[derive(Clone, Copy, Debug)]
pub struct Zooms {
    pub now: usize,
    pub closer: usize,
    pub farther: usize,
    /// The closest at which all of the board is in view.
    pub whole: usize,
}

impl BoardRegion {
    pub fn centre(&self) -> Cell {
        Cell::new(self.origin.row + self.rows / 2, self.origin.col + self.cols / 2)
    }

    /// Where `cell` starts on the screen, if it is in view.
    #[cfg(test)]
    pub fn position_of(&self, cell: Cell) -> Option<Position> {
        let along = |index: usize, cells: usize, length: u16| {
            (index < cells).then(|| (index * usize::from(length) / cells) as u16)
        };
        let x = along(cell.col.checked_sub(self.origin.col)?, self.cols, self.area.width)?;
        let y = along(cell.row.checked_sub(self.origin.row)?, self.rows, self.area.height)?;
        Some(Position::new(self.area.x + x, self.area.y + y))
    }

    fn cell_at(&self, at: Position) -> Option<Cell> {
        let along = |offset: u16, cells: usize, length: u16| {
            usize::from(offset) * cells / usize::from(length)
        };
        self.area.contains(at).then(|| {
            Cell::new(
                self.origin.row + along(at.y - self.area.y, self.rows, self.area.height),
                self.origin.col + along(at.x - self.area.x, self.cols, self.area.width),
            )
        })
    }
}

impl Regions {
    pub fn is_on_timeline(&self, mouse: MouseEvent) -> bool {
        self.timeline.is_some_and(|line| line.contains(Position::new(mouse.column, mouse.row)))
    }

    /// What the mouse asks for. While `scrubbing`, a drag moves the timeline wherever it strays.
    pub fn action(&self, mouse: MouseEvent, scrubbing: bool) -> Option<Action> {
        let at = Position::new(mouse.column, mouse.row);
        let on_board = self.boards.iter().find_map(|board| Some((board.cell_at(at)?, board.plane)));
        let wheel = |direction, arrow| match on_board {
            _ if self.scrolls => Some(Action::Arrow(arrow)),
            Some((cell, _)) => Some(Action::ZoomAt(direction, cell)),
            None => None,
        };
        let (button, dragged) = match mouse.kind {
            MouseEventKind::ScrollUp => return wheel(Direction::Forward, Arrow::Up),
            MouseEventKind::ScrollDown => return wheel(Direction::Back, Arrow::Down),
            MouseEventKind::Down(button) => (button, false),
            MouseEventKind::Drag(button) => (button, true),
            _ => return None,
        };
        if let Some(line) = self.timeline.filter(|_| scrubbing) {
            let along = f64::from(at.x.saturating_sub(line.x)) / f64::from(line.width.max(2) - 1);
            return Some(Action::Seek(along.min(1.0)));
        }
        let secondary = button == MouseButton::Right;
        let pressed = self.buttons.iter().find(|(area, _)| !dragged && area.contains(at));
        let pointed = on_board.map(|(cell, plane)| Pointer { cell, plane, dragged, secondary });
        pressed.map(|&(_, action)| action).or(pointed.map(Action::Point))
    }
}
