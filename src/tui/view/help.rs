//! The help: the keys that work on this screen, and one key further, all of them.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::chrome::{key_label, live_bindings};
use super::labels;
use super::ui::{Cut, Ui, cells, width};
use super::wrap::pad;
use crate::support::theme::Ink;
use crate::tui::controls::keys::{self, BINDINGS, Binding, Context, words};

const KEYS_WIDTH: u16 = 24;
/// The columns between two lists.
const GAP: u16 = 2;

/// The keys that work under the `live` contexts, in as many columns as the window's height needs.
pub fn draw_live(ui: &mut Ui, over: Rect, live: &[Context], scroll: usize) {
    let bindings: Vec<&Binding> = live_bindings(live).collect();
    let keys_width =
        bindings.iter().map(|binding| width(&binding.short_label())).max().unwrap_or(0) + 1;
    let line = |binding: &&Binding| {
        let keys = ui.bold(pad(&key_label(ui, binding), keys_width), Ink::Accent);
        Line::from(vec![keys, ui.span(ui.say(binding.purpose.long()), Ink::Text)])
    };
    let mut lines: Vec<Line> = bindings.iter().map(line).collect();
    lines.extend([Line::default(), ui.span(ui.say(labels::MORE_KEYS), Ink::Dim).into()]);
    let wanted = lines.len().div_ceil(usize::from(over.height.saturating_sub(2).max(1)));
    draw_columns(ui, over, ui.say(labels::HELP), &lines, cells(wanted), scroll);
}

/// Every key. Those that do not work under the `live` contexts are dim.
pub fn draw_all(ui: &mut Ui, over: Rect, live: &[Context], scroll: usize) {
    draw_columns(ui, over, ui.say(labels::ALL_KEYS), &all_lines(ui, live), 3, scroll);
}

/// A popup with `lines` in up to `most` columns.
fn draw_columns(
    ui: &mut Ui,
    over: Rect,
    title: &str,
    lines: &[Line<'static>],
    most: u16,
    scroll: usize,
) {
    let pitch = cells(lines.iter().map(Line::width).max().unwrap_or(0)) + GAP;
    let columns = ((over.width.saturating_sub(4) + GAP) / pitch).clamp(1, most.max(1));
    let rows = lines.len().div_ceil(columns.into());
    let mut area = ui.popup(over, title, pitch * columns - GAP, cells(rows));
    let first = super::dialogs::scrolled(ui, area, rows, scroll);
    for column in lines.chunks(rows) {
        let place = area.cut_left(pitch);
        for (line, row) in column.iter().skip(first).zip(place.rows()) {
            ui.write(row, line.clone());
        }
    }
}

fn all_lines(ui: &Ui, live: &[Context]) -> Vec<Line<'static>> {
    let heading = |binding: &Binding| words::key_heading(ui.lang, binding.context);
    let mut headings: Vec<&str> = Vec::new();
    for title in keys::bindings(live).chain(BINDINGS).filter_map(heading) {
        if !headings.contains(&title) {
            headings.push(title);
        }
    }
    let mut lines = Vec::new();
    for title in headings {
        lines.extend((!lines.is_empty()).then(Line::default));
        lines.push(ui.bold(title, Ink::Cool).into());
        for binding in BINDINGS.iter().filter(|&binding| heading(binding) == Some(title)) {
            let keys = Some(binding.label())
                .filter(|all| width(all) < KEYS_WIDTH)
                .unwrap_or_else(|| binding.short_label());
            let (keys, purpose) = (pad(&keys, KEYS_WIDTH), ui.say(binding.purpose.long()));
            lines.push(Line::from(match live.contains(&binding.context) {
                true => vec![ui.bold(keys, Ink::Accent), ui.span(purpose, Ink::Text)],
                false => vec![ui.span(keys, Ink::Dim), ui.span(purpose, Ink::Dim)],
            }));
        }
    }
    lines
}
