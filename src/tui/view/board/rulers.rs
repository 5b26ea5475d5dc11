//! What is drawn around a board: its numbers, and the mark of a move that would leave it.

use ratatui::layout::Rect;

use super::scene::Scene;
use super::viewport::Viewport;
use crate::solver::map::Cell;
use crate::support::theme::Ink;
use crate::tui::view::legend::Meaning;
use crate::tui::view::ui::{Cut, Ui, width};

/// Numbers the columns and the rows, at round intervals where they would not all fit.
pub fn draw(ui: &mut Ui, viewport: &Viewport, top: Rect, left: Rect, cursor: Option<Cell>) {
    let every = |room: f64, needed: usize| {
        let mut steps = [1, 2, 5, 10, 20, 50, 100, 200, 500].into_iter();
        steps.find(|&step| step as f64 * room >= needed as f64).unwrap_or(1000)
    };
    let ink = |lit: bool| if lit { Ink::Accent } else { Ink::Dim };
    let tile_width = viewport.tile().0;
    let cols = viewport.origin.col..viewport.origin.col + viewport.cols;
    let gap = if viewport.scale.has_tiles() { 1 } else { 3 };
    let step = every(viewport.scale.pixels().0, (cols.end - 1).to_string().len() + gap);
    for col in cols.filter(|col| col % step == 0) {
        let (label, mut place) = (col.to_string(), top);
        let lead = (label.len() as i32 / 2).min(tile_width / 2);
        place.cut_left((viewport.anchor(Cell::new(0, col)).0 - lead) as u16);
        if width(&label) <= place.width {
            ui.write(place, ui.span(label, ink(cursor.is_some_and(|cell| cell.col == col))));
        }
    }
    let step = every(viewport.scale.pixels().1, if viewport.scale.has_tiles() { 2 } else { 4 });
    let rows = viewport.origin.row..viewport.origin.row + viewport.rows;
    for row in rows.filter(|row| row % step == 0) {
        let mut place = left;
        place.cut_top((viewport.anchor(Cell::new(row, 0)).1 / 2) as u16);
        let label = format!("{row:>0$}", usize::from(left.width).saturating_sub(1));
        ui.write(place, ui.span(label, ink(cursor.is_some_and(|cell| cell.row == row))));
    }
}

/// A move off the board has no cell to show, so the place where it would leave gets the mark.
pub fn mark_edge(ui: &mut Ui, viewport: &Viewport, area: Rect, scene: &Scene) {
    let Some((from, mv)) = scene.off_board else { return };
    let (grid, (down, right)) = (scene.map.grid(), mv.offset());
    // A long piece sticks out by one cell more, and a turn in every direction.
    let reach = isize::from(!scene.map.rules().is_one_cell());
    let beyond = |at: usize, by: isize, len: usize| {
        let (to, reach) = (at as isize + by, if by != 0 || mv.is_turn() { reach } else { 0 });
        if to - reach < 0 {
            -1
        } else if to + reach >= len as isize {
            len as isize
        } else {
            to
        }
    };
    let (row, col) = (beyond(from.row, down, grid.rows()), beyond(from.col, right, grid.cols()));
    let (x, y) = viewport.point(row as f64 + 0.5, col as f64 + 0.5);
    let x = (x - 0.5).clamp(-1.0, area.width.into()) as i32 + i32::from(area.x);
    let y = ((y - 0.5) / 2.0).floor().clamp(-1.0, area.height.into()) as i32 + i32::from(area.y);
    if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
        ui.write(Rect::new(x, y, 1, 1), ui.patch("x", Ink::Blocked));
        ui.legend.add(Meaning::Blocked, " x ", ui.theme.patch(Ink::Blocked));
    }
}
