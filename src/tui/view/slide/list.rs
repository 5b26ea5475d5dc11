//! The list of slides to jump to.

use ratatui::layout::Rect;

use crate::support::i18n::Words;
use crate::support::theme::Ink;
use crate::tui::app::LessonCursor;
use crate::tui::view::ui::{Cut, Ui, cells, width, window};

const TITLE: Words = Words("Slides", "목차");

pub fn draw(ui: &mut Ui, over: Rect, slides: &[LessonCursor], selected: usize) {
    let area = ui.popup(over, ui.say(TITLE), 72, cells(slides.len()));
    let firsts = slides.iter().filter(|slide| slide.step == 0);
    let lessons = firsts.map(|slide| width(&slide.title(ui.lang))).max().unwrap_or(0);
    let top = window(slides.len(), selected, area.height.into()).start;
    ui.list(area, slides.len(), selected, |ui, index, mut row| {
        let (cursor, step) = (&slides[index], slides[index].current());
        let place = row.cut_left(lessons.saturating_add(2).min(row.width * 2 / 5));
        if cursor.step == 0 || index == top {
            ui.write(place, ui.bold(cursor.title(ui.lang), Ink::Text));
        }
        ui.write_left(&mut row, ui.span(format!("{:>3} ", step.slide), Ink::Dim));
        ui.write(row, ui.span(step.title.draft(ui.lang), Ink::Text));
    });
}
