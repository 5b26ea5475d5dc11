//! The file browser.

use std::path::MAIN_SEPARATOR;

use ratatui::layout::Rect;

use super::dialogs::{field, report_lines};
use super::labels;
use super::preview::map_preview;
use super::ui::{Cut, Ui, cells};
use super::wrap::shorten_front;
use crate::support::i18n::{count, safe_path};
use crate::support::theme::Ink;
use crate::tui::app::browser::Browser;

pub fn draw(ui: &mut Ui, over: Rect, browser: &Browser) {
    let mut area = ui.popup(over, ui.say(labels::OPEN), over.width.min(120), over.height.min(36));
    let mut path = area.cut_top(1);
    let prefix = shorten_front(&browser.prefix(), path.width / 2);
    ui.write_left(&mut path, ui.span(prefix, Ink::Dim));
    field(ui, path, &browser.typed);
    area.cut_top(1);

    if let Some(failure) = &browser.failure {
        let lines = report_lines(&failure.describe(ui.lang), area.width);
        ui.lines(area.cut_bottom(cells(lines.len())), &lines, Ink::Alarm);
        area.cut_bottom(1);
    }
    let (shown, list) = (browser.shown(), area.cut_left((area.width / 3).max(24)));
    ui.list(list, shown.len(), browser.selected, |ui, index, row| {
        let name = safe_path(&shown[index].name);
        let (name, ink) = if shown[index].is_folder {
            (format!("{name}{MAIN_SEPARATOR}"), Ink::Cool)
        } else {
            (name, Ink::Text)
        };
        ui.write(row.padded(), ui.span(name, ink));
    });
    area.cut_left(2);
    match &browser.preview {
        _ if browser.failure.is_some() => {}
        Some(Ok(source)) => {
            let (case, maps) = (&source.cases[0], source.cases.len());
            let maps = ui.lang.pick(count(maps, "map"), format!("지도 {maps}개"));
            let facts = format!("{maps} · {}", labels::form(ui.lang, case.form));
            ui.write(area.cut_bottom(1), ui.span(facts, Ink::Dim));
            map_preview(ui, area, &case.map);
        }
        Some(Err(error)) => {
            ui.lines(area, &report_lines(&error.describe(ui.lang), area.width), Ink::Dim)
        }
        None => ui.paragraph(&mut area, ui.say(labels::BROWSER_HINT), ui.theme.text(Ink::Dim)),
    }
}
