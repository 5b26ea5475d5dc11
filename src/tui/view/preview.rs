//! A small picture of a map that is not open.

use ratatui::layout::Rect;

use super::board::{self, Scene};
use super::ui::Ui;
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;

/// A map as it starts.
pub fn map_preview(ui: &mut Ui, area: Rect, map: &Map) {
    let title = format!("{} {}", phrases::map_label(ui.lang, map), phrases::dimensions(map));
    board::draw_picture(ui, area, Scene::at_start(map, title));
}
