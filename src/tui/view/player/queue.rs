//! The queue, as a strip from its front to its back.

use ratatui::layout::{Position, Rect};

use super::Action;
use super::scenes::SideView;
use super::strips::{self, state_chip};
use crate::solver::search::{Entries, Entry};
use crate::support::i18n::{Words, grouped, say};
use crate::tui::view::Ink;
use crate::tui::view::board::Searched;
use crate::tui::view::legend::Meaning;
use crate::tui::view::ui::{Cut, Ui, cells, width};

const QUEUE: Words = Words("queue", "큐");
const STACK: Words = Words("stack", "스택");
const EMPTY: Words = Words("empty", "비었음");

/// Waiting entries that are bracketed together: those at one distance, or all of a stack.
struct Group<'a> {
    stretch: Entries<'a>,
    len: usize,
    distance: Option<usize>,
}

fn groups<'a>(Searched { trace, moment, .. }: Searched<'a>) -> Vec<Group<'a>> {
    let mut stretch = moment.waiting_stretch();
    let Some(front) = moment.next_out() else { return Vec::new() };
    if !trace.is_first_in_first_out() {
        return vec![Group { stretch, len: moment.queue_length(), distance: None }];
    }
    // The goal's layer is the last that has its end recorded, and the queue's back is the next.
    let distance = front.distance();
    let end = trace.layer(distance).map_or(usize::MAX, |layer| layer.indices().end);
    let len = stretch.len().min(end - front.index());
    let mut back = stretch.clone();
    back.nth(len - 1);
    if let Some(rest) = back.len().checked_sub(1) {
        stretch.nth_back(rest);
    }
    let groups = [(stretch, distance), (back, distance + 1)];
    let groups = groups.map(|(stretch, distance)| Group {
        len: stretch.len(),
        stretch,
        distance: Some(distance),
    });
    groups.into_iter().filter(|group| group.len > 0).collect()
}

/// Draws the queue on the first row of `area`, and its distances on the second if there is one.
/// Returns where the next state to leave stands.
pub fn draw(ui: &mut Ui, mut area: Rect, view: &SideView) -> Position {
    let (search, lang) = (view.search, ui.lang);
    let names_states = view.plan.names_states;
    let (is_queue, has_brackets) =
        (search.trace.is_first_in_first_out(), names_states && area.height > 1);
    let mut row = area.cut_top(1);
    strips::name(ui, &mut row, ui.say(if search.is_stack { STACK } else { QUEUE }));
    let groups = groups(search);
    if groups.is_empty() {
        ui.write(row, ui.span(ui.say(EMPTY), Ink::Dim));
        return row.as_position();
    }
    if let Some(next) =
        search.moment.next_out().filter(|_| names_states && search.trace.planes() > 1)
    {
        let example = state_chip(search.trace.map(), next.state(), lang);
        ui.legend.add(Meaning::State, example, ui.theme.text(Ink::Text));
    }
    // States leave at the arrow that points out of the strip, and join at the one that points in.
    if is_queue {
        ui.write_left(&mut row, ui.span("◄ ", Ink::Dim));
    }
    let start = row.as_position();
    row.cut_right(2);

    let map = search.trace.map();
    let widest = match search.moment.waiting_stretch().next_back().filter(|_| !names_states) {
        Some(last) => last.distance().to_string(),
        None => state_chip(map, map.grid().last_cell().in_plane(search.trace.planes() - 1), lang),
    };
    let pitch = width(&widest) + 3;
    let caption = |group: &Group| match group.distance {
        _ if !names_states => String::new(),
        Some(distance) if has_brackets => say!(lang, "distance {distance}", "거리 {distance}"),
        Some(distance) => say!(lang, "distance {distance}: ", "거리 {distance}: "),
        // A learner's program does not tell in which order it pushed.
        None if has_brackets && view.side.run().is_none() => {
            say!(lang, "oldest … newest", "먼저 넣음 … 나중에 넣음")
        }
        None => String::new(),
    };
    let wanted = |group: &Group| {
        cells(group.len).saturating_mul(pitch).saturating_add(if has_brackets {
            0
        } else {
            width(&caption(group))
        })
    };
    for (nth, group) in groups.iter().enumerate() {
        // The second group gets what it wants, up to half.
        let kept = groups.get(nth + 1).map_or(0, |next| wanted(next).min(row.width / 2));
        let mut room = Rect { width: row.width - kept, ..row };
        if !has_brackets && width(&caption(group)) <= room.width {
            ui.write_left(&mut room, ui.bold(caption(group), Ink::Text));
        }
        let end = draw_group(ui, room, view, group, pitch);
        if has_brackets {
            bracket(
                ui,
                Rect { y: area.y, height: 1, width: (end - room.x).saturating_sub(1), ..room },
                &caption(group),
                group.distance,
            );
        }
        row.cut_left(end - row.x);
    }
    let end = Rect { width: 2, ..row };
    ui.write(end, ui.span(if is_queue { "◄" } else { "◄►" }, Ink::Dim));
    if is_queue { start } else { end.as_position() }
}

/// The chips at both ends of `group`, with a count of any between. Returns the column after them.
fn draw_group(ui: &mut Ui, mut room: Rect, view: &SideView, group: &Group, pitch: u16) -> u16 {
    /// What waits in a stack may lie far apart, and only so many entries are looked at from each end.
    const LOOKED_AT: usize = 2_000_000;
    let waits = |&entry: &Entry| view.search.moment.is_waiting(entry);
    let gap_width = width(&grouped(group.len)) + 3;
    let places = match usize::from(room.width / pitch) {
        places if group.len <= places => group.len,
        _ => usize::from(room.width.saturating_sub(gap_width) / pitch),
    };
    // A stack is taken from at its back, so more of that end is shown.
    let back = if group.distance.is_some() { places / 3 } else { places - places / 3 };
    let mut last: Vec<Entry> =
        group.stretch.clone().rev().take(LOOKED_AT).filter(waits).take(back).collect();
    last.reverse();
    let first: Vec<Entry> =
        group.stretch.clone().take(LOOKED_AT).filter(waits).take(places - last.len()).collect();
    let hidden = group.len - first.len() - last.len();
    for entry in first {
        chip(ui, &mut room, view, entry);
    }
    if hidden > 0 && gap_width <= room.width {
        ui.write_left(&mut room, ui.span(format!("+{} ", grouped(hidden)), Ink::Dim));
    }
    for entry in last {
        chip(ui, &mut room, view, entry);
    }
    room.x
}

fn chip(ui: &mut Ui, room: &mut Rect, view: &SideView, entry: Entry) {
    let search = view.search;
    let text = match view.plan.names_states {
        true => format!(" {} ", state_chip(search.trace.map(), entry.state(), ui.lang)),
        false => format!(" {} ", entry.distance()),
    };
    let has_joined = search.growth(entry).is_none_or(|growth| growth > 0.5);
    let span = if has_joined {
        ui.patch(text, search.tone(entry).ground())
    } else {
        ui.span(text, Ink::Faint)
    };
    let place = ui.write_left(room, span);
    if search.trace.mistake().is_none() {
        ui.button(place, Action::InspectState(entry.state()));
    }
    room.cut_left(1);
}

/// `└── caption ──┘` across `area`, or only the `distance` if that is all there is room for.
fn bracket(ui: &mut Ui, area: Rect, caption: &str, distance: Option<usize>) {
    let short = distance.map(|distance| distance.to_string()).unwrap_or_default();
    let Some(text) =
        [format!(" {caption} "), short].into_iter().find(|text| width(text) + 2 <= area.width)
    else {
        return;
    };
    let rule = usize::from(area.width - width(&text) - 2);
    let (left, right) =
        (format!("└{}", "─".repeat(rule / 2)), format!("{}┘", "─".repeat(rule - rule / 2)));
    ui.write(
        area,
        vec![ui.span(left, Ink::Dim), ui.bold(text, Ink::Text), ui.span(right, Ink::Dim)],
    );
}
