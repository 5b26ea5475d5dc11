//! The help: every key. Those of the screen that is showing come first, and the rest are dim.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::labels;
use super::ui::{Cut, Ui, cells, width};
use super::wrap::pad;
use crate::support::theme::Ink;
use crate::tui::controls::keys::words;
use crate::tui::controls::keys::{self, BINDINGS, Binding, Context};

const KEYS_WIDTH: u16 = 24;
/// The columns between two lists.
const GAP: u16 = 3;

pub fn draw(ui: &mut Ui, over: Rect, live: &[Context], scroll: usize) {
    let lines = lines(ui, live);
    let pitch = cells(lines.iter().map(Line::width).max().unwrap_or(0)) + GAP;
    let columns = ((over.width.saturating_sub(4) + GAP) / pitch).clamp(1, 3);
    let rows = lines.len().div_ceil(columns.into());
    let mut area = ui.popup(over, ui.say(labels::HELP), pitch * columns - GAP, cells(rows));
    let first = super::dialogs::scrolled(ui, area, rows, scroll);
    for column in lines.chunks(rows) {
        let place = area.cut_left(pitch);
        for (line, row) in column.iter().skip(first).zip(place.rows()) {
            ui.write(row, line.clone());
        }
    }
}

fn lines(ui: &Ui, live: &[Context]) -> Vec<Line<'static>> {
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
