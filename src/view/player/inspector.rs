//! The inspector: one cell's distance and parent in each plane.

use ratatui::layout::Rect;

use super::queue::cell_width;
use crate::player::Player;
use crate::theme::Ink;
use crate::view::labels;
use crate::view::layout::Needs;
use crate::view::ui::{Cut, Ui, cells};
use crate::view::wrap::pad;

pub fn needs(player: &Player) -> Needs {
    let (cell, rows) = (cell_width(player), cells(player.map().planes().min(31)) + 3);
    Needs { least: (cell + 12, rows.min(6)), most: (cell + 24, rows) }
}

pub fn draw(ui: &mut Ui, area: Rect, player: &Player) {
    let (map, trace) = (player.map(), &player.searches.right.trace);
    let mut area = ui.panel(area, &format!("{} {}", ui.say(labels::CELL), player.cursor));
    let roomy = area.width >= cell_width(player) + 18;
    if roomy {
        area = area.padded();
    }
    let column = if roomy { 6 } else { 5 };
    let columns = |plane: &str, distance: &str, parent: &str| {
        pad(plane, column) + &pad(distance, column) + parent
    };
    let heading =
        columns(ui.lang.plane_column(map), ui.say(labels::DISTANCE), ui.say(labels::PARENT));
    ui.write(area.cut_top(1), ui.span(heading, Ink::Dim));
    let moment = player.moment(&player.searches.right);
    let chosen = player.inspected().map_or(player.plane, |entry| entry.state().plane);
    ui.list(area, map.planes(), (chosen, true), |ui, plane, row| {
        let state = player.cursor.in_plane(plane);
        let entry = trace.reached(state);
        let distance = entry.map_or("-".to_owned(), |entry| entry.distance().to_string());
        let parent =
            entry.and_then(|entry| entry.parent()).map_or(String::new(), |(parent, mv)| {
                if roomy {
                    format!("{} {mv}", parent.state().cell)
                } else {
                    parent.state().cell.to_string()
                }
            });
        // What the search has yet to reach is fainter.
        let ink = if moment.reached(state).is_some() { Ink::Text } else { Ink::Dim };
        ui.write(row, ui.span(columns(&ui.lang.plane_short(map, plane), &distance, &parent), ink));
    });
}
