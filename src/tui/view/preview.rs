//! A small picture of a map that is not open.

use ratatui::layout::Rect;

use super::Ui;
use super::board::{self, Piece, Scene};
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::tui::controls::Camera;

/// A map as it starts.
pub fn map_preview(ui: &mut Ui, area: Rect, map: &Map) {
    let title = format!("{} {}", phrases::map_label(ui.lang, map), phrases::dimensions(map));
    let scene = Scene { pieces: vec![Piece::at(map.start())], ..Scene::new(map, title) };
    board::draw_alone(ui, area, scene, Camera::default(), map.start().cell);
    ui.regions.boards.clear();
}
