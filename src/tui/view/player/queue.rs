//! The queue, as a strip from its front to its back.

use ratatui::layout::Rect;

use super::scenes::SideView;
use super::strips;
use crate::solver::map::State;
use crate::solver::search::{Entries, Entry};
use crate::support::i18n::{grouped, say};
use crate::support::theme::Ink;
use crate::tui::controls::Action;
use crate::tui::player::words;
use crate::tui::view::board::Searched;
use crate::tui::view::labels;
use crate::tui::view::legend::Meaning;
use crate::tui::view::ui::{Cut, Ui, cells, width};

/// Waiting entries that share a caption: those at one distance, or all of a stack.
struct Group<'a> {
    entries: Entries<'a>,
    len: usize,
    distance: Option<usize>,
}

/// The groups of a queue whose next entry to leave is `front`.
fn groups<'a>(Searched { trace, moment, .. }: Searched<'a>, front: Entry) -> Vec<Group<'a>> {
    let mut entries = moment.waiting_stretch();
    if !trace.is_first_in_first_out() {
        return vec![Group { entries, len: moment.queue_length(), distance: None }];
    }
    // The goal's layer is the last that has its end recorded, and the queue's back is the next.
    let distance = front.distance();
    let end = trace.layer(distance).map_or(usize::MAX, |layer| layer.indices().end);
    let len = entries.len().min(end - front.index());
    let mut back = entries.clone();
    back.nth(len - 1);
    if let Some(rest) = back.len().checked_sub(1) {
        entries.nth_back(rest);
    }
    let groups = [(entries, distance), (back, distance + 1)];
    let groups = groups.map(|(entries, distance)| Group {
        len: entries.len(),
        entries,
        distance: Some(distance),
    });
    groups.into_iter().filter(|group| group.len > 0).collect()
}

pub fn draw(ui: &mut Ui, mut row: Rect, view: &SideView) {
    let (search, lang) = (view.search, ui.lang);
    let (trace, is_queue) = (search.trace, search.trace.is_first_in_first_out());
    strips::name(ui, &mut row, ui.say(if search.is_stack { labels::STACK } else { labels::QUEUE }));
    let Some(next) = search.moment.next_out() else {
        return ui.write(row, ui.span(ui.say(labels::EMPTY), Ink::Dim));
    };
    if trace.planes() > 1 {
        ui.legend.add(Meaning::State, label(ui, view, next.state()), ui.theme.text(Ink::Text));
    }
    // States leave at the arrow that points out of the strip, and join at the one that points in.
    if is_queue {
        ui.write_left(&mut row, ui.span("◄ ", Ink::Dim));
    }
    row.cut_right(2);

    let pitch = width(&words::widest_chip(lang, trace)) + 3;
    let groups = groups(search, next);
    let caption = |group: &Group| match group.distance {
        Some(distance) => say!(lang, "distance {distance}: ", "거리 {distance}: "),
        None => String::new(),
    };
    let wanted = |group: &Group| {
        cells(group.len).saturating_mul(pitch).saturating_add(width(&caption(group)))
    };
    for (nth, group) in groups.iter().enumerate() {
        // The second group gets what it wants, up to half.
        let kept = groups.get(nth + 1).map_or(0, |next| wanted(next).min(row.width / 2));
        let mut room = Rect { width: row.width - kept, ..row };
        // In a narrow strip the states matter more than their caption.
        if width(&caption(group)) + cells(group.len.min(2)) * pitch <= room.width {
            ui.write_left(&mut room, ui.bold(caption(group), Ink::Text));
        }
        row.cut_left(draw_group(ui, room, view, group, pitch) - row.x);
    }
    ui.write(Rect { width: 2, ..row }, ui.span(if is_queue { "◄" } else { "◄►" }, Ink::Dim));
}

/// The chips at both ends of `group`, with a count of any between. Returns the column after them.
fn draw_group(ui: &mut Ui, mut room: Rect, view: &SideView, group: &Group, pitch: u16) -> u16 {
    /// What waits in a stack may lie far apart, and only so many entries are looked at from each end.
    const LOOKED_AT: usize = 2_000_000;
    /// More chips than this say no more, and only draw the eye from the boards.
    const MOST_CHIPS: usize = 9;
    let waits = |&entry: &Entry| view.search.moment.is_waiting(entry);
    let gap_width = width(&grouped(group.len)) + 3;
    // The last chip needs no space after it.
    let places = match usize::from((room.width + 1) / pitch) {
        places if group.len <= places => group.len,
        _ => usize::from(room.width.saturating_sub(gap_width) / pitch),
    };
    let places = places.min(MOST_CHIPS);
    // A stack pops from its back, so more of that end is shown.
    let back = if group.distance.is_some() { places / 3 } else { places - places / 3 };
    let mut last: Vec<Entry> =
        group.entries.clone().rev().take(LOOKED_AT).filter(waits).take(back).collect();
    last.reverse();
    let first: Vec<Entry> =
        group.entries.clone().take(LOOKED_AT).filter(waits).take(places - last.len()).collect();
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

fn label(ui: &Ui, view: &SideView, state: State) -> String {
    words::state_chip(ui.lang, view.search.trace.map(), state)
}

fn chip(ui: &mut Ui, room: &mut Rect, view: &SideView, entry: Entry) {
    let search = view.search;
    let text = format!(" {} ", label(ui, view, entry.state()));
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
