//! A lesson's slide: its text beside the board on a wide screen, and above it on a narrow one.

mod block;
mod list;
mod prose;

use ratatui::layout::{Margin, Rect};

use self::prose::Prose;
use super::chrome;
use super::ui::{Cut, Ui, width};
use crate::support::i18n::Words;
use crate::support::theme::Ink;
use crate::tui::app::{LessonCursor, Workspace};
use crate::tui::controls::{Action, Direction};

pub use list::draw as list;

const EDITED: Words = Words("edited map", "고친 지도");
const NEXT: Action = Action::Slide(Direction::Forward);

/// The slide's title and its place in the lesson. `tabs` replace the lesson's title.
pub fn header(ui: &mut Ui, mut area: Rect, workspace: &Workspace, tabs: &[(&str, bool, Action)]) {
    let Some(cursor) = &workspace.lesson_cursor else { return };
    let (lesson, step) = (&cursor.lesson, cursor.current());
    ui.clear(area, Ink::Band);
    let steps = lesson.steps_of(step.slide);
    let dot = |nth| if nth <= cursor.step { '●' } else { '○' };
    let dots: String = steps.clone().filter(|_| (2..=8).contains(&steps.len())).map(dot).collect();
    let progress = format!(" {} ", format!("{dots} {}/{}", step.slide, lesson.slides()).trim());
    let place = ui.write_right(&mut area, ui.span(progress, Ink::Dim));
    ui.button(place, Action::Slides);
    if *workspace.searched_map() != *step.map {
        ui.write_right(&mut area, ui.patch(format!(" {} ", ui.say(EDITED)), Ink::Blocked));
    }
    let title = workspace.step_text.title.get(ui.lang);
    if !title.is_empty() {
        ui.write_left(&mut area, ui.patch(format!(" {title} "), Ink::Accent));
    }
    let name = format!("  {} ", cursor.title(ui.lang));
    if tabs.is_empty() && width(&name) <= area.width {
        ui.write_right(&mut area, ui.span(name, Ink::Dim));
    } else if tabs.iter().map(|(label, ..)| width(label) + 2).sum::<u16>() <= area.width {
        chrome::tabs(ui, &mut area, tabs);
    }
}

/// Draws the text and any block of code, and returns what is left of `area` for the board.
pub fn draw(ui: &mut Ui, mut area: Rect, workspace: &Workspace) -> Rect {
    let Some(cursor) = &workspace.lesson_cursor else { return area };
    let text = workspace.slide_text(ui.lang);
    let (band, place) = if area.width >= 116 {
        let column = area.cut_left((area.width / 4).clamp(34, 48));
        (column, column.inner(Margin::new(2, u16::from(column.height > 12))))
    } else {
        let rows = rows_for_text(ui, cursor, text, area);
        let band = area.cut_top(rows.min(area.height.saturating_sub(4)));
        (band, band.padded())
    };
    ui.clear(band, Ink::Band);
    ui.button(band, NEXT);
    Prose::new(text, place.width)
        .with_keys(cursor.current().keys.get(ui.lang), place.width)
        .draw(ui, place);
    if let Some(block) = &cursor.current().block {
        block::beside(ui, &mut area, block);
    }
    area
}

/// Room for the slide's longest step and for the usual three lines, so that the board stays put.
fn rows_for_text(ui: &Ui, cursor: &LessonCursor, text: &str, area: Rect) -> u16 {
    let rows = |text: &str| Prose::new(text, area.padded().width).height();
    let others = cursor.lesson.drafts_of(cursor.current().slide, ui.lang).map(|text| rows(&text));
    let usual = if area.height >= 17 { 3 } else { 0 };
    let steps = &cursor.lesson.steps[cursor.lesson.steps_of(cursor.current().slide)];
    let keys = steps.iter().map(|step| rows(step.keys.get(ui.lang))).max().unwrap_or(0);
    others.chain([rows(text)]).max().unwrap_or(0).saturating_add(keys).max(usual)
}

/// A slide with no board: its text and any block of code, in the middle of the screen.
pub fn page(ui: &mut Ui, mut area: Rect, workspace: &Workspace, notice: Option<String>) {
    /// Longer lines are hard to follow from the back of a room.
    const MEASURE: u16 = 76;
    let Some(cursor) = &workspace.lesson_cursor else { return };
    header(ui, area.cut_top(1), workspace, &[]);
    ui.button(area, NEXT);
    if let Some(notice) = notice {
        chrome::sentence(ui, area.cut_bottom(2), &notice, Ink::Accent);
    }
    let (text, block) = (workspace.slide_text(ui.lang), cursor.current().block.as_ref());
    let (block_width, block_height) = block.map_or((0, 0), |block| block::size(block, ui.lang));
    let columns = area.padded().width.min(MEASURE.max(block_width));
    // Each step of the slide starts on the same row.
    let drafts = cursor.lesson.drafts_of(cursor.current().slide, ui.lang);
    let texts: Vec<String> = drafts.chain([text.to_owned()]).collect();
    let prose = |text: &str| {
        Prose::new(text, columns).with_keys(cursor.current().keys.get(ui.lang), columns)
    };
    let proses = || texts.iter().map(|text| prose(text));
    let tight = proses().map(|prose| prose.height()).max().unwrap_or(0);
    let airy = proses().map(|prose| prose.aired().height()).max().unwrap_or(0);
    let below = block_height.saturating_add(u16::from(block.is_some()));
    let (prose, rows) = match prose(text) {
        prose if airy.saturating_add(below) <= area.height => (prose.aired(), airy),
        prose => (prose, tight),
    };
    let mut place = area.middle(columns, rows.saturating_add(below));
    prose.draw(ui, place.cut_top(rows));
    if let Some(block) = block {
        block::draw(ui, place.cut_bottom(block_height), block);
    }
}
