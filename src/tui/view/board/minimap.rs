//! A small map of the whole board, beside a close-up of a part of it.

use ratatui::layout::Rect;

use super::fit::Boards;
use super::overview;
use super::scale::Scale;
use super::scene::Scene;
use super::viewport::Viewport;
use crate::solver::map::Cell;
use crate::support::i18n::Words;
use crate::support::pixels::Pixels;
use crate::support::theme::Ink;
use crate::tui::view::ui::{Cut, Ui};

const TITLE: Words = Words("Whole map", "전체 지도");

/// Takes the small map's room from the right of `area`, if the boards can spare it.
pub fn cut(area: &mut Rect, boards: Boards) -> Rect {
    const A_BOARD: u16 = 28;
    let in_a_row: usize = boards.counts.iter().map(|&count| count.min(2)).sum();
    let spare = area.width.saturating_sub(A_BOARD * in_a_row as u16);
    let most = Rect {
        width: spare.min(area.width / 4).min(32),
        height: area.height.saturating_sub(1),
        ..*area
    };
    let width = scale_for(boards.rows, boards.cols, most).cover(boards.rows, boards.cols).0.max(10);
    if most.width < 10 { Rect::ZERO } else { area.cut_right(width + 2).padded() }
}

fn scale_for(rows: usize, cols: usize, area: Rect) -> Scale {
    let fits = |scale: &Scale| {
        let (width, height) = scale.cover(rows, cols);
        !scale.has_tiles() && width <= area.width && height <= area.height
    };
    Scale::all().find(fits).unwrap_or(Scale::FARTHEST)
}

/// Draws all that `scenes` show on one board, with a frame around what `close` has in view.
pub fn draw(ui: &mut Ui, area: Rect, close: &Viewport, scenes: &[Scene]) {
    let Some(first) = scenes.first().filter(|_| !area.is_empty()) else { return };
    let grid = first.map.grid();
    let scale = scale_for(grid.rows(), grid.cols(), Rect { height: area.height - 1, ..area });
    let viewport =
        Viewport { origin: Cell::default(), rows: grid.rows(), cols: grid.cols(), scale };
    let (width, height) = scale.cover(grid.rows(), grid.cols());
    let mut area = area.middle(area.width, height + 1);
    ui.write(area.cut_top(1), ui.span(ui.say(TITLE), Ink::Dim));
    let area = area.cut_left(width);

    let scene =
        Scene { search: first.search, path: first.path, ..Scene::new(first.map, String::new()) };
    let mut pixels = Pixels::new(area);
    // The legend is for the close-up.
    let legend = std::mem::take(&mut ui.legend);
    overview::paint(&mut pixels, ui, &viewport, &scene);
    ui.legend = legend;

    let (left, top) = viewport.corner(close.origin);
    let (right, bottom) = viewport
        .corner(Cell::new(close.origin.row + close.rows - 1, close.origin.col + close.cols - 1));
    let (across, down) = ((right - left + 1, 1), (1, bottom - top + 1));
    for (corner, size) in
        [((left, top), across), ((left, bottom), across), ((left, top), down), ((right, top), down)]
    {
        pixels.fill(corner, size, Ink::Dim);
    }
    pixels.show(ui.buffer, area, ui.theme, ui.ascii);
}
