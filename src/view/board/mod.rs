//! Boards: a [`Scene`] drawn at whatever scale there is room for.

mod fit;
mod overview;
mod pieces;
mod scene;
mod tiles;
mod viewport;

use ratatui::layout::Rect;

use self::fit::{GAP, HEAD};
use self::viewport::Viewport;
use super::ui::{Cut, Ui, cells, width};
use crate::controls::{BoardRegion, Camera};
use crate::map::{Cell, Map};
use crate::pixels::Pixels;
use crate::theme::{Ink, Theme};

pub use fit::{Boards, Fit, READABLE};
pub use pieces::swept;
pub use scene::{Kind, Piece, Scene, Tile};

/// How a set of boards is looked at.
#[derive(Clone, Copy)]
pub struct Shot {
    pub boards: Boards,
    pub fit: Fit,
    pub camera: Camera,
    /// The cell that the camera follows.
    pub focus: Cell,
}

/// Draws one board, as large as `area` allows.
pub fn draw_alone(ui: &mut Ui, area: Rect, scene: Scene, camera: Camera, focus: Cell) {
    let boards = Boards::of(scene.map, 1);
    draw(
        ui,
        area,
        Shot { boards, fit: boards.fit(area).zoomed(camera.zoom), camera, focus },
        &[scene],
    );
}

impl Boards {
    pub fn of(map: &Map, count: usize) -> Self {
        Self { rows: map.grid().rows(), cols: map.grid().cols(), count }
    }
}

/// Draws `scenes` in rows, in the middle of `area`.
pub fn draw(ui: &mut Ui, area: Rect, shot: Shot, scenes: &[Scene]) {
    let across = shot.fit.across.min(scenes.len()).max(1);
    let (across_cells, down) = (cells(across), cells(scenes.len().div_ceil(across)).max(1));
    let (full_width, full_height) = shot.boards.size(shot.fit.scale);
    let width = full_width.min(((area.width + GAP) / across_cells).saturating_sub(GAP));
    let height = full_height.min(area.height / down);
    let spacing = u16::from((height + 1) * down <= area.height + 1);
    let mut rows = area.middle(
        ((width + GAP) * across_cells) - GAP,
        ((height + spacing) * down).saturating_sub(spacing),
    );
    for scenes in scenes.chunks(across) {
        let mut row = rows.cut_top(height);
        rows.cut_top(spacing);
        for scene in scenes {
            board(ui, row.cut_left(width), shot, scene);
            row.cut_left(GAP);
        }
    }
}

fn board(ui: &mut Ui, mut area: Rect, shot: Shot, scene: &Scene) {
    let mut head = area.cut_top(HEAD);
    let (mut title, gutter) = (head.cut_top(1), area.cut_left(shot.boards.gutter()));
    let viewport = Viewport::new(scene.map.grid(), shot.fit.scale, area, shot.camera, shot.focus);
    let (cols, rows) = viewport.scale.cover(viewport.rows, viewport.cols);
    let area = area.cut_left(cols).cut_top(rows);
    if area.is_empty() {
        return;
    }

    title.cut_left(gutter.width.min(title.width.saturating_sub(width(&scene.title))));
    let lit = scene.cursor.is_some() && scene.plane.is_some();
    ui.write(title, ui.bold(&*scene.title, if lit { Ink::Accent } else { Ink::Text }));
    rulers(
        ui,
        &viewport,
        Rect { y: head.y, height: 1, ..area },
        Rect { height: area.height, ..gutter },
        scene.cursor,
    );

    let mut pixels = Pixels::new(area);
    if viewport.scale.has_tiles() {
        tiles::Painter {
            pixels: &mut pixels,
            viewport: &viewport,
            scene,
            theme: ui.theme,
            ascii: ui.ascii,
        }
        .paint();
    } else {
        overview::paint(&mut pixels, &viewport, scene, ui.theme);
    }
    pixels.show(ui.buffer, area, ui.theme, ui.ascii);
    mark_edge(ui, &viewport, area, scene);
    let Viewport { origin, rows, cols, .. } = viewport;
    ui.regions.boards.push(BoardRegion {
        area,
        origin,
        rows,
        cols,
        plane: scene.plane,
        max_zoom: shot.fit.max_zoom,
    });
}

/// Numbers the columns and the rows, at round intervals where they would not all fit.
fn rulers(ui: &mut Ui, viewport: &Viewport, top: Rect, left: Rect, cursor: Option<Cell>) {
    let every = |room: f64, needed: usize| {
        [1, 2, 5, 10, 20, 50, 100, 200, 500]
            .into_iter()
            .find(|&n| n as f64 * room >= needed as f64)
            .unwrap_or(1000)
    };
    let ink = |lit: bool| if lit { Ink::Accent } else { Ink::Dim };
    let (tile_width, tile_height) = viewport.tile();
    let cols = viewport.origin.col..viewport.origin.col + viewport.cols;
    let step = every(
        viewport.scale.width,
        (cols.end - 1).to_string().len() + if viewport.scale.has_tiles() { 1 } else { 3 },
    );
    for col in cols.filter(|col| col % step == 0) {
        let (label, mut place) = (col.to_string(), top);
        let spare = (tile_width - label.len() as i32).max(0);
        place.cut_left(
            (viewport.corner(Cell::new(0, col)).0 + if tile_width == 2 { spare } else { spare / 2 })
                as u16,
        );
        if width(&label) <= place.width {
            ui.write(place, ui.span(label, ink(cursor.is_some_and(|cell| cell.col == col))));
        }
    }
    if ui.theme == Theme::Mono {
        // Nothing else would set a row's number apart from the distances in that row.
        for row in { left }.cut_right(1).rows() {
            ui.write(row, ui.span("│", Ink::Faint));
        }
    }
    let step = every(viewport.scale.height, if viewport.scale.has_tiles() { 2 } else { 4 });
    for row in
        (viewport.origin.row..viewport.origin.row + viewport.rows).filter(|row| row % step == 0)
    {
        let mut place = left;
        place.cut_top(((viewport.corner(Cell::new(row, 0)).1 + (tile_height - 1) / 2) / 2) as u16);
        let label = format!("{row:>0$}", usize::from(left.width).saturating_sub(1));
        ui.write(place, ui.span(label, ink(cursor.is_some_and(|cell| cell.row == row))));
    }
}

/// A move off the board has no cell to show, so the place where it would leave gets the mark.
fn mark_edge(ui: &mut Ui, viewport: &Viewport, area: Rect, scene: &Scene) {
    let Some((from, mv)) = scene.off_board else { return };
    let (grid, (down, right)) = (scene.map.grid(), mv.offset());
    // A log sticks out by one cell more, and a turn in every direction.
    let reach = if scene.map.cells_under(scene.map.start()).count() > 1 { 1 } else { 0 };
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
        ui.write(Rect::new(x, y, 1, 1), ui.patch("X", Ink::Blocked));
    }
}
