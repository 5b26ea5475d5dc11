//! The search as a tree: a column a layer, with the moves on its edges.

mod outline;

use std::collections::BTreeSet;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::Span;

use self::outline::{Node, outline};
use super::scenes::SideView;
use super::strips::state_chip;
use crate::puzzles::parts::phrases::move_chip;
use crate::solver::search::{Entry, Trace};
use crate::support::i18n::{Lang, count, grouped, say};
use crate::tui::player::{Mode, Player};
use crate::tui::view::Ink;
use crate::tui::view::board::{Searched, Tone};
use crate::tui::view::legend::Meaning;
use crate::tui::view::player::Action;
use crate::tui::view::ui::{Cut, Ui, cells, width};
use crate::tui::view::wrap::pad;

/// Where the columns and rows of a tree go.
struct TreeLayout {
    area: Rect,
    /// The distances that are in view.
    columns: Range<usize>,
    /// The columns of a node, and from one node to the next.
    chip: u16,
    pitch: u16,
    /// The rows from one node to the next.
    spacing: u16,
}

impl TreeLayout {
    /// As many layers as fit in `area`, up to the one after `distance`.
    fn new(area: Rect, trace: &Trace, distance: usize, lang: Lang) -> Self {
        let map = trace.map();
        let text =
            width(&state_chip(map, map.grid().last_cell().in_plane(trace.planes() - 1), lang));
        let names = map
            .moves()
            .iter()
            .filter(|mv| map.has_moves(mv.kind()))
            .map(|mv| width(&move_chip(*mv, lang)));
        // A node has a marker at each side, and an edge a fork before its name and a head after it.
        let (chip, edge) = (text + 2, names.max().unwrap_or(1) + 2);
        let layers = trace
            .entries()
            .next_back()
            .map_or(0, Entry::distance)
            .max(trace.layers().len() - 1)
            .max(distance)
            + 1;
        let count = layers.min(usize::from((area.width + edge) / (chip + edge))).max(1);
        let spread = area.width.saturating_sub(chip) / cells(count - 1).max(1);
        let first = (distance + 2).saturating_sub(count).min(layers - count).min(distance);
        Self {
            area,
            columns: first..first + count,
            chip,
            pitch: spread.clamp(chip + edge, chip + edge + 6),
            spacing: 1,
        }
    }

    fn x(&self, distance: usize) -> u16 {
        self.area.x + cells(distance - self.columns.start) * self.pitch
    }

    fn y(&self, row: usize) -> u16 {
        self.area.y + cells(row) * self.spacing
    }

    fn spot(&self, x: u16, y: u16, width: u16) -> Rect {
        Rect::new(x, y, width, 1).intersection(self.area)
    }
}

pub fn draw(ui: &mut Ui, mut area: Rect, player: &Player, view: &SideView) {
    let tab = player.search_tab();
    let search @ Searched { trace, moment, .. } = view.search;
    let focus =
        moment.reached(view.piece).filter(|_| !tab.is_watching()).unwrap_or(tab.focus(view.side));
    // It keeps clear of the screen's edges, unless that would cost it its root.
    let first = |area| TreeLayout::new(area, trace, focus.distance(), ui.lang).columns.start;
    if first(area) > 0 || first(area.padded()) == 0 {
        area = area.padded();
    }
    let mut head = area.cut_top(if area.height >= 12 { 2 } else { 1 });
    if area.is_empty() {
        return;
    }
    let mut layout = TreeLayout::new(area, trace, focus.distance(), ui.lang);
    let mut nodes =
        outline(trace, moment.visited().len(), focus, &layout.columns, area.height.into());
    let rows = nodes.last().map_or(1, |node| node.row + 1);
    let widest = view.plan.tree_spacing;
    let span = |spacing: u16| cells(rows - 1).saturating_mul(spacing) + 1;
    layout.spacing = (1..=widest).rev().find(|&spacing| span(spacing) <= area.height).unwrap_or(1);
    if view.plan.is_centred {
        let spare = area.height.saturating_sub(span(layout.spacing));
        let right = layout.x(layout.columns.end - 1) + layout.chip + 2;
        head.y += spare.saturating_sub(1) / 2;
        layout.area.cut_top(spare.saturating_sub(1) / 2 + spare.min(1));
        layout.area.cut_left(area.right().saturating_sub(right) / 2);
    }
    nodes.retain(|node| {
        node.entry.index() < moment.visited().len()
            && layout.columns.contains(&node.entry.distance())
    });

    let text_width = |node: &Node| width(&state_chip(trace.map(), node.entry.state(), ui.lang));
    layout.chip = nodes.iter().map(text_width).max().map_or(layout.chip, |text| text + 2);

    // By layer no one state is in hand, so no way is lit until the goal is found.
    let has_way = !tab.is_between_layers() || !tab.is_watching();
    let has_way =
        if moment.is_last() && tab.is_watching() { trace.goal().is_some() } else { has_way };
    let ancestors = std::iter::successors(Some(focus), |entry| Some(entry.parent()?.0));
    let lit: BTreeSet<usize> = ancestors
        .take(if has_way { layout.columns.len() + 1 } else { 0 })
        .map(Entry::index)
        .collect();

    headings(ui, head, &layout, search, &nodes);
    for node in nodes.iter().rev() {
        edge(ui, &layout, search, node, &nodes, &lit);
    }
    for node in &nodes {
        let tone = match node.entry.index() {
            _ if player.faulty_state() == Some(node.entry.state()) => Tone::Fault,
            index if index == focus.index() && has_way && !moment.is_last() => Tone::Current,
            index if lit.contains(&index) => Tone::Path,
            _ => search.tone(node.entry),
        };
        chip(ui, &layout, search, node, tone, &nodes);
        if node.entry.index() == focus.index() && matches!(tab.mode(), Mode::Inspect) {
            ui.restyle(
                layout.spot(layout.x(focus.distance()), layout.y(node.row), layout.chip),
                ui.theme.patch(Ink::Cursor),
            );
        }
    }
}

/// Each layer's number, and how many of its states there are and are shown.
fn headings(ui: &mut Ui, head: Rect, layout: &TreeLayout, search: Searched, nodes: &[Node]) {
    let (trace, lang, visited) = (search.trace, ui.lang, search.moment.visited().len());
    for distance in layout.columns.clone() {
        let shown = nodes.iter().filter(|node| node.entry.distance() == distance).count();
        let mut place =
            Rect { x: layout.x(distance), width: layout.pitch - 1, ..head }.intersection(head);
        let named = |distance: usize| say!(lang, "layer {distance}", "{distance}층");
        let has_room = width(&named(layout.columns.end - 1))
            < layout.pitch.min(head.right() + 1 - layout.x(layout.columns.end - 1));
        let title = if has_room { named(distance) } else { format!("d={distance}") };
        ui.write(
            place.cut_top(1),
            if shown > 0 { ui.bold(title, Ink::Text) } else { ui.span(title, Ink::Faint) },
        );
        if shown == 0 || !trace.is_first_in_first_out() {
            continue;
        }
        // The layer after the goal's is all that follows that one.
        let of_layer = |distance| trace.layer(distance).map(|layer| layer.indices());
        let after_last = of_layer(trace.layers().len() - 1).map_or(0, |last| last.end);
        let indices = of_layer(distance).unwrap_or(after_last..visited);
        let size = indices.end.min(visited) - indices.start;
        let (states, number) = (count(size, "state"), grouped(size));
        let forms = match shown < size {
            true => [
                say!(lang, "{shown} of {number}", "{number}개 중 {shown}"),
                format!("{shown}/{size}"),
            ],
            false => [say!(lang, "{states}", "{number}개"), number.clone()],
        };
        if let Some(text) = forms.into_iter().find(|text| width(text) <= place.width) {
            ui.write(place, ui.span(text, Ink::Dim));
        }
    }
}

/// The line from a node's parent. Later siblings are drawn first, and earlier ones fork off them.
fn edge(
    ui: &mut Ui,
    layout: &TreeLayout,
    search: Searched,
    node: &Node,
    nodes: &[Node],
    lit: &BTreeSet<usize>,
) {
    let distance = node.entry.distance();
    let (Some(parent_row), Some((parent, mv)), true) =
        (node.parent_row, node.entry.parent(), distance > layout.columns.start)
    else {
        return;
    };
    let later = || {
        nodes.iter().filter(|other| {
            other.row > node.row && parent.children().indices().contains(&other.entry.index())
        })
    };
    let (is_lit, leads_to_lit) = (
        lit.contains(&node.entry.index()),
        later().any(|other| lit.contains(&other.entry.index())),
    );
    let style = |is_lit| {
        if is_lit {
            ui.theme.bold(Ink::Trail)
        } else {
            ui.theme.text(Ink::Edge).remove_modifier(Modifier::BOLD)
        }
    };
    let (branch, trunk) = (style(is_lit), style(is_lit || leads_to_lit));
    let (fork_x, y) = (layout.x(distance - 1) + layout.chip, layout.y(node.row));
    for y in layout.y(parent_row) + 1..y {
        ui.write(
            layout.spot(fork_x, y, 1),
            Span::styled(if is_lit || leads_to_lit { "┃" } else { "│" }, trunk),
        );
    }
    let fork = match (node.row == parent_row, later().next().is_some(), is_lit || leads_to_lit) {
        (true, false, false) => "─",
        (true, false, true) => "━",
        (true, true, false) => "┬",
        (true, true, true) => "┳",
        (false, true, false) => "├",
        (false, true, true) => "┣",
        (false, false, false) => "└",
        (false, false, true) => "┗",
    };
    let length = usize::from(layout.pitch - layout.chip - 2);
    let (name, dash) = (move_chip(mv, ui.lang), if is_lit { "━" } else { "─" });
    let spare = length.saturating_sub(width(&name).into());
    let line = format!("{}{name}{}►", dash.repeat(spare / 2), dash.repeat(spare - spare / 2));
    // A new edge grows out of its parent.
    let growth = search.growth(node.entry).unwrap_or(1.0);
    let line: String = line.chars().take(((length + 1) as f64 * growth).ceil() as usize).collect();
    ui.write(
        layout.spot(fork_x, y, layout.pitch - layout.chip),
        vec![Span::styled(fork, trunk), Span::styled(line, branch)],
    );
}

fn chip(
    ui: &mut Ui,
    layout: &TreeLayout,
    search: Searched,
    node: &Node,
    tone: Tone,
    nodes: &[Node],
) {
    let entry = node.entry;
    if search.growing.is_some_and(|(first, _)| entry.index() >= first) {
        return;
    }
    let (before, after) = tone.markers(ui.theme);
    let (state, room) = (state_chip(search.trace.map(), entry.state(), ui.lang), layout.chip - 2);
    let text = format!("{}{}{}", before.unwrap_or(' '), pad(&state, room), after.unwrap_or(' '));
    let (x, y, style) =
        (layout.x(entry.distance()), layout.y(node.row), ui.theme.patch(tone.ground()));
    ui.write(layout.spot(x, y, layout.chip), Span::styled(text.clone(), style));
    let meaning = match tone {
        Tone::Waiting => Some(search.waiting_meaning()),
        Tone::Done(_) => Some(Meaning::Shade),
        _ => tone.meaning(),
    };
    if let Some(meaning) = meaning {
        ui.legend.add(meaning, text, style);
    }
    if search.trace.mistake().is_none() {
        ui.button(layout.spot(x, y, layout.chip), Action::InspectState(entry.state()));
    }

    let has_children_shown =
        nodes.iter().any(|other| entry.children().indices().contains(&other.entry.index()));
    let children =
        entry.children().filter(|child| child.index() < search.moment.visited().len()).count();
    let after = layout.spot(x + layout.chip, y, layout.pitch - layout.chip);
    let letter = search.trace.map().puzzle().format().drawn.goal;
    let (meaning, note) = match children {
        _ if has_children_shown => return,
        0 if search.trace.state_space().is_goal(entry.state()) => {
            (Meaning::Goal, ui.patch(letter, Ink::Goal))
        }
        0 => return,
        _ => (Meaning::Folded, ui.span(format!("+{children}"), Ink::Dim)),
    };
    if cells(note.width()) <= after.width {
        ui.legend.add(meaning, note.content.to_string(), note.style);
        ui.write(after, note);
    }
}
