//! What frames every screen: the header, the sentence and the key bar.

use ratatui::layout::Rect;
use ratatui::style::Modifier;

use super::ui::{Cut, Ui, width};
use super::wrap::{shorten, shorten_front};
use crate::support::theme::Ink;
use crate::tui::controls::Action;
use crate::tui::controls::keys::{self, Binding, Context, Purpose};

/// A name for the screen, and further facts about it in falling order of importance.
pub fn header(
    ui: &mut Ui,
    mut area: Rect,
    name: &str,
    facts: &[String],
    tabs: &[(&str, bool, Action)],
) {
    self::tabs(ui, &mut area, tabs);
    if area.width >= 40 {
        ui.write_left(&mut area, ui.patch(" logjump ", Ink::Accent));
    }
    let mut area = area.padded();
    let facts: Vec<String> = facts.iter().map(|fact| format!(" · {fact}")).collect();
    let room = area.width.saturating_sub(width(&facts.concat())).max(area.width / 3);
    let is_path = name.contains(std::path::is_separator);
    let name = if is_path { shorten_front(name, room) } else { shorten(name, room).into_owned() };
    ui.write_left(&mut area, ui.bold(name, Ink::Text));
    for fact in facts {
        if width(&fact) <= area.width {
            ui.write_left(&mut area, ui.span(fact, Ink::Dim));
        }
    }
}

/// Writes tabs at the right of `area`, and takes that room from it.
pub fn tabs(ui: &mut Ui, area: &mut Rect, tabs: &[(&str, bool, Action)]) {
    for &(label, active, action) in tabs.iter().rev() {
        let label = format!(" {label} ");
        let span = if active { ui.patch(label, Ink::Text) } else { ui.span(label, Ink::Dim) };
        let place = ui.write_right(area, span);
        ui.button(place, action);
    }
}

pub fn sentence(ui: &mut Ui, area: Rect, text: &str, ink: Ink) {
    ui.paragraph(&mut area.padded(), text, ui.theme.bold(ink));
}

/// A line that is lit for this `fraction` of its length.
pub fn progress(ui: &mut Ui, mut area: Rect, fraction: f64) {
    ui.write_right(&mut area, ui.span(format!(" {:3.0}%", fraction * 100.0), Ink::Text));
    let done = (fraction * f64::from(area.width)) as usize;
    let rest = usize::from(area.width).saturating_sub(done);
    let line = vec![ui.span("━".repeat(done), Ink::Cool), ui.span("─".repeat(rest), Ink::Faint)];
    ui.write(area, line);
}

/// The bindings of `contexts` that are not hidden behind an earlier use of their keys.
pub fn live_bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    let is_first = |binding: &&Binding| {
        let owner = keys::bindings(contexts)
            .find(|other| other.all_keys().any(|key| key.0 == binding.keys[0].0));
        owner.is_some_and(|owner| std::ptr::eq(owner, *binding))
    };
    keys::bindings(contexts).filter(is_first)
}

/// The keys of `binding`. In ASCII, a lone arrow down would be taken for the letter `v`.
pub fn key_label(ui: &Ui, binding: &Binding) -> String {
    let label = binding.short_label();
    if ui.ascii && label == "↓" { "Down".to_owned() } else { label }
}

/// Writes the keys of `binding`, each of which can be clicked.
pub fn key_caps(ui: &mut Ui, area: &mut Rect, binding: &Binding) {
    let label = key_label(ui, binding);
    let mut place = ui.write_left(area, ui.bold(&*label, Ink::Accent));
    if label.split(' ').count() == binding.keys.len() {
        for (cap, &(_, action)) in label.split(' ').zip(binding.keys) {
            ui.button(place.cut_left(width(cap) + 1), action);
        }
    }
}

/// Lists the highest-ranked keys that fit, in the order of the table. Under a slide the bar
/// `is_brief`: it is faint, and has only the few keys that a teacher needs.
pub fn key_bar(ui: &mut Ui, mut area: Rect, contexts: &[Context], is_brief: bool) {
    let (whole, least_rank) = (area, if is_brief { 8 } else { 4 });
    ui.clear(area, Ink::Band);
    area.cut_left(1);
    let mut live: Vec<&Binding> = live_bindings(contexts).collect();
    let leaves_slide = |binding: &Binding| {
        let explores = matches!(binding.purpose, Purpose::Inspect | Purpose::Compare);
        is_brief && (explores || matches!(binding.context, Context::Before(_)))
    };
    live.retain(|binding| binding.rank >= least_rank && !leaves_slide(binding));
    let mut by_rank: Vec<usize> = (0..live.len()).collect();
    by_rank.sort_by_key(|&i| std::cmp::Reverse(live[i].rank));
    let mut room = area.width + 2;
    by_rank.retain(|&i| {
        let needed = width(&key_label(ui, live[i])) + width(ui.say(live[i].purpose.short())) + 3;
        room.checked_sub(needed).inspect(|&left| room = left).is_some()
    });
    by_rank.sort_unstable();
    for binding in by_rank.into_iter().map(|i| live[i]) {
        key_caps(ui, &mut area, binding);
        let purpose = format!(" {}", ui.say(binding.purpose.short()));
        let place = ui.write_left(&mut area, ui.span(purpose, Ink::Text));
        if let [(_, action)] | [_, (_, action)] = *binding.keys {
            ui.button(place, action);
        }
        area.cut_left(2);
    }
    if is_brief {
        ui.restyle(whole, ui.theme.text(Ink::Dim).remove_modifier(Modifier::BOLD));
    }
}
