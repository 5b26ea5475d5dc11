//! A map of one plane as a graph: a node for each free cell, and an edge for each step.

use ratatui::layout::Rect;

use super::scenes::SideView;
use crate::solver::map::{Cell, Map};
use crate::support::theme::Ink;
use crate::tui::player::Player;
use crate::tui::player::words::cell_chip;
use crate::tui::view::board::Tone;
use crate::tui::view::labels;
use crate::tui::view::layout::Needs;
use crate::tui::view::ui::{Cut, Ui, cells, width};

/// The columns of a node: its name between two markers.
fn node_width(map: &Map) -> u16 {
    width(&cell_chip(map.grid().last_cell())) + 2
}

/// The columns and rows of the graph with edges so long, across and down.
fn span(map: &Map, (across, down): (u16, u16)) -> (u16, u16) {
    let along = |nodes: usize, node: u16, edge: u16| {
        cells(nodes * usize::from(node + edge) - usize::from(edge))
    };
    (along(map.grid().cols(), node_width(map), across), along(map.grid().rows(), 1, down))
}

pub fn needs(player: &Player) -> Needs {
    let framed = |edges| {
        let (columns, rows) = span(player.map(), edges);
        (columns.min(1000) + 4, rows.min(1000) + 2)
    };
    Needs { least: framed((3, 1)), most: framed((5, 3)) }
}

/// The free neighbours of `cell` below it and to its right, so that each edge is met once.
fn onward(map: &Map, cell: Cell) -> impl Iterator<Item = Cell> {
    let next = map.successors(cell.in_plane(0)).map(|(_, to)| to);
    next.map(|state| state.cell).filter(move |&next| next > cell)
}

pub fn draw(ui: &mut Ui, area: Rect, view: &SideView) {
    let (map, moment, lang) = (view.player.map(), view.search.moment, ui.lang);
    let nodes = || map.grid().cells().filter(|&cell| !map.grid().is_wall(cell));
    let (free, edges) = (nodes().count(), nodes().flat_map(|cell| onward(map, cell)).count());
    let inside = ui.panel(area, &labels::graph(lang, [free, edges])).padded();
    let across = (1..=5).rev().find(|&edge| span(map, (edge, 1)).0 <= inside.width).unwrap_or(1);
    let down = (1..=4).rev().find(|&edge| span(map, (1, edge)).1 < inside.height).unwrap_or(1);
    let ((columns, rows), node) = (span(map, (across, down)), node_width(map));
    let room = inside.middle(columns, rows);
    let corner = |cell: Cell| {
        (room.x + cells(cell.col) * (node + across), room.y + cells(cell.row) * (1 + down))
    };
    let spot = |x, y, columns| Rect::new(x, y, columns, 1).intersection(room);
    let (path, highlights) = (view.path().states, view.player.overlay().highlights_in(None));
    let is_on_path = |cell: Cell| path.contains(&cell.in_plane(0));

    for cell in nodes() {
        let (x, y) = corner(cell);
        for next in onward(map, cell) {
            let (lines, ink) = match [cell, next] {
                ends if ends.iter().all(|end| highlights.contains(end)) => {
                    (["━", "┃"], Ink::Cursor)
                }
                ends if ends.into_iter().all(is_on_path) => (["━", "┃"], Ink::Trail),
                _ => (["─", "│"], Ink::Text),
            };
            if next.row == cell.row {
                ui.write(spot(x + node, y, across), ui.bold(lines[0].repeat(across.into()), ink));
            }
            for y in (y + 1..=y + down).filter(|_| next.row > cell.row) {
                ui.write(spot(x + node / 2, y, 1), ui.bold(lines[1], ink));
            }
        }
        let state = cell.in_plane(0);
        let tone = match moment.reached(state).filter(|_| view.plan.has_search_marks) {
            _ if is_on_path(cell) => Tone::Path,
            Some(entry) => view.search.tone(entry),
            None if map.is_goal(state) => Tone::Goal,
            None => Tone::Floor,
        };
        let text = tone.chip(&format!("{:^1$}", cell_chip(cell), usize::from(node - 2)), ui.theme);
        let ground = if highlights.contains(&cell) { Ink::Cursor } else { tone.ground() };
        ui.write(spot(x, y, node), ui.patch(text, ground));
    }
}
