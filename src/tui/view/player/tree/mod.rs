//! The search as a tree: a column a layer, with the moves on its edges.

pub mod outline;

use std::collections::BTreeSet;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Span;

use self::outline::{Node, ancestors, outline};
use super::scenes::SideView;
use super::strips::chip_width;
use crate::puzzles::parts::phrases::move_chip;
use crate::solver::search::{Entry, Trace};
use crate::support::i18n::{Lang, count, grouped, say};
use crate::support::theme::Ink;
use crate::tui::controls::Action;
use crate::tui::player::words::state_chip;
use crate::tui::view::board::{Searched, Tone};
use crate::tui::view::labels;
use crate::tui::view::legend::Meaning;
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
        let names = (0..trace.map().rules().poses.len())
            .flat_map(|pose| trace.map().possible_moves(trace.map().start().cell.in_plane(pose)))
            .map(|mv| width(&move_chip(mv, lang)));
        // A node has a marker at each side, and an edge a fork before its name and a head after it.
        let (chip, edge) = (chip_width(trace) + 2, names.max().unwrap_or(1) + 2);
        let farthest = trace.entries().next_back().map_or(0, Entry::distance);
        let layers = trace.layers().len().max(farthest.max(distance) + 1);
        let count = layers.min(usize::from((area.width + edge) / (chip + edge))).max(1);
        let spread = area.width.saturating_sub(chip) / cells(count - 1).max(1);
        let first = (distance + 2).saturating_sub(count).min(layers - count).min(distance);
        let pitch = spread.clamp(chip + edge, chip + edge + 6);
        Self { area, columns: first..first + count, chip, pitch, spacing: 1 }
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

/// The part of a search's tree that is in view.
struct Tree<'a> {
    layout: TreeLayout,
    search: Searched<'a>,
    nodes: Vec<Node<'a>>,
    /// The indices of the entries on the path that is lit.
    lit: BTreeSet<usize>,
}

pub fn draw(ui: &mut Ui, mut area: Rect, view: &SideView) {
    let tab = view.player.search_tab();
    let search @ Searched { trace, moment, .. } = view.search;
    let focus = view.tree_focus();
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

    let text_width = |node: &Node| width(&state_chip(ui.lang, trace.map(), node.entry.state()));
    layout.chip = nodes.iter().map(text_width).max().map_or(layout.chip, |text| text + 2);

    // In steps by layer there is no current state, so no path is lit until the goal is found.
    let has_path = match tab.is_watching() {
        true if moment.is_last() => trace.goal().is_some(),
        true => !tab.is_between_layers(),
        false => true,
    };
    let path = ancestors(focus).take(if has_path { layout.columns.len() + 1 } else { 0 });
    let tree = Tree { lit: path.map(Entry::index).collect(), layout, search, nodes };

    tree.draw_headings(ui, head);
    for node in tree.nodes.iter().rev() {
        tree.draw_edge(ui, node);
    }
    for node in tree.nodes.iter().filter(|node| search.growth(node.entry).is_none()) {
        let is_focus = node.entry.index() == focus.index();
        let tone = match node.entry {
            entry if view.player.faulty_state() == Some(entry.state()) => Tone::Fault,
            _ if is_focus && has_path && !moment.is_last() => Tone::Current,
            entry if tree.lit.contains(&entry.index()) => Tone::Path,
            entry => search.tone(entry),
        };
        let place = tree.draw_node(ui, node, tone);
        if is_focus && !tab.is_watching() {
            ui.restyle(place, ui.theme.patch(Ink::Cursor));
        }
    }
}

impl Tree<'_> {
    /// The nodes in view that are children of `parent`.
    fn children(&self, parent: Entry) -> impl Iterator<Item = &Node<'_>> {
        let indices = parent.children().indices();
        self.nodes.iter().filter(move |node| indices.contains(&node.entry.index()))
    }

    /// Each layer's number, and how many of its states there are and are shown.
    fn draw_headings(&self, ui: &mut Ui, head: Rect) {
        let Self { layout, search: Searched { trace, moment, .. }, .. } = self;
        let (lang, visited, last) = (ui.lang, moment.visited().len(), layout.columns.end - 1);
        let named = |distance: usize| labels::layer(lang, distance);
        let has_room = width(&named(last)) < layout.pitch.min(head.right() + 1 - layout.x(last));
        for distance in layout.columns.clone() {
            let shown = self.nodes.iter().filter(|node| node.entry.distance() == distance).count();
            let mut place =
                Rect { x: layout.x(distance), width: layout.pitch - 1, ..head }.intersection(head);
            let text = if has_room { named(distance) } else { format!("d={distance}") };
            let title =
                if shown > 0 { ui.bold(text, Ink::Text) } else { ui.span(text, Ink::Faint) };
            ui.write(place.cut_top(1), title);
            if shown == 0 || !trace.is_first_in_first_out() {
                continue;
            }
            // The layer after the goal's is all that follows that one.
            let of_layer = |distance| trace.layer(distance).map(|layer| layer.indices());
            let after_last = of_layer(trace.layers().len() - 1).map_or(0, |last| last.end);
            let indices = of_layer(distance).unwrap_or(after_last..visited);
            let size = indices.end.min(visited) - indices.start;
            let (states, all) = (count(size, "state"), grouped(size));
            let forms = match shown < size {
                true => [
                    say!(lang, "{shown} of {all}", "{all}개 중 {shown}"),
                    format!("{shown}/{size}"),
                ],
                false => [say!(lang, "{states}", "{all}개"), all],
            };
            if let Some(text) = forms.into_iter().find(|text| width(text) <= place.width) {
                ui.write(place, ui.span(text, Ink::Dim));
            }
        }
    }

    /// The line from a node's parent. Later siblings are drawn first, and earlier ones fork off them.
    fn draw_edge(&self, ui: &mut Ui, node: &Node) {
        let (layout, distance) = (&self.layout, node.entry.distance());
        let parent = node.entry.parent().filter(|_| distance > layout.columns.start);
        let Some(((parent, mv), parent_row)) = parent.zip(node.parent_row) else { return };
        let later = || self.children(parent).filter(|sibling| sibling.row > node.row);
        let is_lit = |node: &Node| self.lit.contains(&node.entry.index());
        // The trunk is shared with the later siblings, and the branch is this node's own.
        let is_trunk_lit = is_lit(node) || later().any(is_lit);
        let [trunk, branch] = [is_trunk_lit, is_lit(node)]
            .map(|lit| if lit { ui.theme.bold(Ink::Trail) } else { ui.theme.text(Ink::Edge) });
        let on_trunk = |[light, heavy]: [&'static str; 2]| {
            Span::styled(if is_trunk_lit { heavy } else { light }, trunk)
        };
        let (x, y) = (layout.x(distance - 1) + layout.chip, layout.y(node.row));
        for y in layout.y(parent_row) + 1..y {
            ui.write(layout.spot(x, y, 1), on_trunk(["│", "┃"]));
        }
        let fork = on_trunk(match (node.row == parent_row, later().next().is_some()) {
            (true, false) => ["─", "━"],
            (true, true) => ["┬", "┳"],
            (false, true) => ["├", "┣"],
            (false, false) => ["└", "┗"],
        });
        let length = usize::from(layout.pitch - layout.chip - 2);
        let (name, dash) = (move_chip(mv, ui.lang), if is_lit(node) { "━" } else { "─" });
        let spare = length.saturating_sub(width(&name).into());
        let line = format!("{}{name}{}►", dash.repeat(spare / 2), dash.repeat(spare - spare / 2));
        // A new edge grows out of its parent.
        let grown = (length + 1) as f64 * self.search.growth(node.entry).unwrap_or(1.0);
        let line =
            Span::styled(String::from_iter(line.chars().take(grown.ceil() as usize)), branch);
        ui.write(layout.spot(x, y, layout.pitch - layout.chip), vec![fork, line]);
    }

    /// Draws a node's chip and the note after it, and returns the chip's place.
    fn draw_node(&self, ui: &mut Ui, node: &Node, tone: Tone) -> Rect {
        let (Self { layout, search, .. }, entry) = (self, node.entry);
        let name = pad(&state_chip(ui.lang, search.trace.map(), entry.state()), layout.chip - 2);
        let chip = ui.patch(tone.chip(&name, ui.theme), tone.ground());
        let meaning = match tone {
            Tone::Waiting => Some(search.waiting_meaning()),
            Tone::Done(_) => Some(Meaning::Shade),
            _ => tone.meaning(),
        };
        if let Some(meaning) = meaning {
            ui.legend.add(meaning, &*chip.content, chip.style);
        }
        let mut room = layout.spot(layout.x(entry.distance()), layout.y(node.row), layout.pitch);
        let place = ui.write_left(&mut room, chip);
        if search.trace.mistake().is_none() {
            ui.button(place, Action::InspectState(entry.state()));
        }

        let visited = search.moment.visited().len();
        let (meaning, note) = match entry.children().filter(|child| child.index() < visited).count()
        {
            _ if self.children(entry).next().is_some() => return place,
            0 if search.trace.understood().is_goal(entry.state()) => (
                Meaning::Goal,
                ui.patch(search.trace.map().puzzle().drawn_symbols().goal, Ink::Goal),
            ),
            0 => return place,
            children => (Meaning::Folded, ui.span(format!("+{children}"), Ink::Dim)),
        };
        if cells(note.width()) <= room.width {
            ui.legend.add(meaning, &*note.content, note.style);
            ui.write(room, note);
        }
        place
    }
}
