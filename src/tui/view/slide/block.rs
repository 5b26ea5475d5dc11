//! A slide's own block of code.

use ratatui::layout::Rect;
use ratatui::widgets::{Block as Frame, BorderType, Widget};

use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::lesson::Block;
use crate::tui::view::labels;
use crate::tui::view::syntax;
use crate::tui::view::ui::{Cut, Ui, cells, width, window};

/// The columns that a board needs beside a block.
const FOR_BOARD: u16 = 22;

/// Its columns and rows, with the frame.
pub fn size(block: &Block, lang: Lang) -> (u16, u16) {
    let lines = || block.text.get(lang).lines();
    let widest = lines().map(width).max().unwrap_or(0);
    (widest.saturating_add(4), cells(lines().count() + 2))
}

/// Takes its room from the right of `area`, or from below if that would leave a board too little.
pub fn beside(ui: &mut Ui, area: &mut Rect, block: &Block) {
    let (columns, rows) = size(block, ui.lang);
    let place = match columns.saturating_add(FOR_BOARD) <= area.width {
        true => area.cut_right(columns + 1),
        false => area.cut_bottom(rows.min(area.height / 2)),
    };
    draw(ui, place.middle(columns, rows), block);
}

pub fn draw(ui: &mut Ui, area: Rect, block: &Block) {
    let frame = Frame::bordered().border_type(BorderType::Rounded);
    let mut inside = frame.inner(area);
    frame.border_style(ui.theme.text(Ink::Faint)).render(area, ui.buffer);
    let lines: Vec<&str> = block.text.get(ui.lang).lines().collect();
    let (is_code, is_lit) = (block.is_code(ui.lang), |number| block.is_lit(number));
    let focus = block.lit.first().map_or(0, |range| range.start() - 1);
    let shown = window(lines.len(), focus, inside.height.into());
    for nth in shown.clone() {
        let whole = inside.cut_top(1);
        let mut row = whole;
        let pointer = if is_lit(nth + 1) && !is_lit(nth) { "►" } else { " " };
        ui.write_left(&mut row, ui.span(pointer, Ink::Text));
        let plain = vec![ui.span(lines[nth], Ink::Text)];
        ui.write(row, if is_code { syntax::coloured(ui, lines[nth]) } else { plain });
        if is_lit(nth + 1) {
            ui.restyle(whole, ui.theme.patch(Ink::Accent));
        }
    }
    if shown.len() < lines.len() {
        let note = format!(" {} ", labels::more(ui.lang, lines.len() - shown.len()));
        let mut frame = area;
        ui.write_right(&mut frame.cut_bottom(1).padded(), ui.span(note, Ink::Accent));
    }
}
