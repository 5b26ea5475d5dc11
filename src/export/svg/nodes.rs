//! A search as nodes and edges: its tree, and the graph of a map that has one board.

use std::collections::BTreeSet;

use super::canvas::{Canvas, Paint, Point, font, point};
use super::legend::Symbol;
use crate::puzzles::parts::phrases;
use crate::solver::map::{Cell, State};
use crate::solver::search::Entry;
use crate::support::i18n::Lang;
use crate::tui::player::words::{cell_chip, state_chip, widest_chip};
use crate::tui::view::board::{Scene, Searched, Tone};
use crate::tui::view::{Node, labels, outline};

const HEIGHT: f64 = 22.0;
/// The most layers and rows of a tree. A larger one shows the relatives of the current state.
const COLUMNS: usize = 9;
const ROWS: usize = 24;

/// The tree of `scene` around `focus`, with a column for each layer. It spreads out to `width`, and
/// names the moves if they then have room. Returns its size.
pub fn tree(canvas: &mut Canvas, scene: &Scene, focus: Entry, width: f64, lang: Lang) -> Point {
    let Some(search @ Searched { trace, moment, .. }) = scene.search else {
        return point(0.0, 0.0);
    };
    let (colours, map, visited) = (canvas.colours, scene.map, moment.visited().len());
    let farthest = trace.entries().next_back().map_or(0, Entry::distance).max(focus.distance());
    let first = (focus.distance() + 2).min(farthest + 1).saturating_sub(COLUMNS);
    let columns = first..(first + COLUMNS).min(farthest + 1);
    let nodes = outline(trace, visited, focus, &columns, ROWS);

    let chip = node_width(&widest_chip(lang, trace)).max(40.0);
    let pitch = ((width - chip) / (columns.len().max(2) - 1) as f64).clamp(chip + 8.0, chip + 56.0);
    let at = |distance: usize, row: usize| {
        point(chip / 2.0 + (distance - first) as f64 * pitch, 40.0 + row as f64 * (HEIGHT + 12.0))
    };
    let small = font(11.0, colours.faint_ink).centred();
    for distance in columns.clone() {
        let heading = labels::layer(lang, distance);
        canvas.text(point(at(distance, 0).x, 10.0), small, &heading);
    }
    let path: BTreeSet<State> = scene.path.states.iter().rev().take(COLUMNS).copied().collect();
    let shown = || {
        nodes.iter().filter(|n| n.entry.index() < visited && columns.contains(&n.entry.distance()))
    };
    for node in shown().filter(|node| node.entry.distance() > first) {
        let Some(((_, mv), row)) = node.entry.parent().zip(node.parent_row) else { continue };
        let from = at(node.entry.distance() - 1, row).plus(chip / 2.0, 0.0);
        let to = at(node.entry.distance(), node.row).plus(-chip / 2.0, 0.0);
        let paint = edge_paint(canvas, path.contains(&node.entry.state()));
        canvas.path(&format!("M{from}h4V{}L{to}", to.y), paint);
        if pitch >= chip + 38.0 {
            let above_edge = point((from.x + to.x) / 2.0 + 2.0, to.y - 9.0);
            canvas.text(above_edge, small, &phrases::move_chip(mv, lang));
        }
    }
    for &Node { entry, row, .. } in shown() {
        let tone = if path.contains(&entry.state()) { Tone::Path } else { search.tone(entry) };
        let name = state_chip(lang, map, entry.state());
        node(canvas, scene, at(entry.distance(), row), chip, &name, tone);
    }
    let last_row = nodes.last().map_or(0, |node| node.row);
    at(columns.end - 1, last_row).plus(chip / 2.0, HEIGHT)
}

/// A node for each free cell of `scene`, and an edge for each move. Returns the size, and the
/// numbers of nodes and of edges.
pub fn graph(canvas: &mut Canvas, scene: &Scene) -> (Point, [usize; 2]) {
    let (map, grid) = (scene.map, scene.map.grid());
    let chip = node_width(&cell_chip(grid.last_cell()));
    let at = |cell: Cell| {
        point(
            3.0 + chip / 2.0 + cell.col as f64 * (chip + 22.0),
            14.0 + cell.row as f64 * 2.0 * HEIGHT,
        )
    };
    let nodes: Vec<Cell> = grid.cells().filter(|&cell| !grid.is_wall(cell)).collect();
    let onward = |&cell: &Cell| {
        map.successors(cell.in_plane(0)).map(move |(_, to)| [cell.min(to.cell), cell.max(to.cell)])
    };
    let edges: BTreeSet<[Cell; 2]> = nodes.iter().flat_map(onward).collect();
    let is_on_path = |cell: &Cell| scene.path.states.contains(&cell.in_plane(0));
    let pointer = Paint::Line(canvas.colours.pointer, 3.5);
    for ends in &edges {
        let is_pointed_at = ends.iter().all(|end| scene.highlights.contains(end));
        let paint = edge_paint(canvas, ends.iter().all(is_on_path));
        canvas.line(at(ends[0]), at(ends[1]), if is_pointed_at { pointer } else { paint });
    }
    for &cell in &nodes {
        let found = scene.search.zip(scene.entry(cell)).map(|(search, entry)| search.tone(entry));
        let tone = if is_on_path(&cell) { Tone::Path } else { found.unwrap_or(Tone::Floor) };
        node(canvas, scene, at(cell), chip, &cell_chip(cell), tone);
        if scene.highlights.contains(&cell) {
            let corner = at(cell).plus(-chip / 2.0, -HEIGHT / 2.0);
            canvas.rect(corner, point(chip, HEIGHT), 11.0, pointer);
        }
    }
    (at(grid.last_cell()).plus(3.0 + chip / 2.0, 14.0), [nodes.len(), edges.len()])
}

fn node_width(name: &str) -> f64 {
    font(12.0, "").width(name) + 10.0
}

fn edge_paint(canvas: &Canvas, is_on_path: bool) -> Paint {
    let colours = canvas.colours;
    if is_on_path { Paint::Line(colours.path, 3.0) } else { Paint::Line(colours.faint_ink, 1.2) }
}

fn node(canvas: &mut Canvas, scene: &Scene, centre: Point, width: f64, name: &str, tone: Tone) {
    let colours = canvas.colours;
    // What waits has square corners, as it has on a board.
    let (fill, ink, radius) = match tone {
        Tone::Path => (colours.path, colours.paper, 11.0),
        Tone::Waiting | Tone::New => (colours.waiting, colours.paper, 4.0),
        Tone::Done(_) => (colours.distances[2], colours.ink, 11.0),
        _ => (colours.floor, colours.ink, 11.0),
    };
    match (tone, scene.search) {
        (Tone::Path, _) => canvas.explain(Symbol::Path),
        (Tone::Waiting, Some(search)) => {
            canvas.explain(Symbol::Tone(tone, search.waiting_meaning()))
        }
        _ => {}
    }
    let (corner, size) = (centre.plus(-width / 2.0, -HEIGHT / 2.0), point(width, HEIGHT));
    canvas.rect(corner, size, radius, Paint::Fill(fill));
    canvas.rect(corner, size, radius, Paint::Line(colours.faint_ink, 0.8));
    canvas.text(centre, font(12.0, ink).centred(), name);
}
