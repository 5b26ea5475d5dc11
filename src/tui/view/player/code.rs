//! The code, with the running line lit, its values beside it, and a mistake's line below the
//! correct one.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::plan::Plan;
use super::strips::chip_width;
use crate::puzzles::parts::CodeLine;
use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::controls::{Action, Notation};
use crate::tui::player::code::{Line, Running, listing};
use crate::tui::player::{Player, words};
use crate::tui::view::layout::Needs;
use crate::tui::view::syntax;
use crate::tui::view::ui::{Cut, Ui, cells, width, window};

/// A row of the panel.
pub struct Row {
    pub line: Line,
    pub value: Option<String>,
    pub is_lit: bool,
    /// For the line that a mistake changes: `O` as it should be, and `X` as the mistake has it.
    /// The pruned search's own line has `+`.
    pub mark: Option<char>,
}

/// It may be cut down to `least_rows`. Its size depends on neither the moment nor the language, so
/// that the boards stay put.
pub fn needs(player: &Player, least_rows: u16) -> Needs {
    let (searches, notation) = (player.searches(), player.panels().notation);
    let state = chip_width(&searches.correct.trace);
    let room_for_value = |line: &Line| match (line.does.first(), notation) {
        (Some(CodeLine::Take), Notation::Pseudocode) | (Some(CodeLine::Parent), _) => state,
        (Some(CodeLine::Take), _) => {
            // The cell, the plane and the distance, with commas between.
            let cell = words::cell_chip(player.map().grid().last_cell());
            width(&format!("{cell},{},{}", player.map().planes() - 1, searches.last_layer()))
        }
        (Some(CodeLine::EachMove), Notation::Pseudocode) => state + 5,
        (Some(CodeLine::EachMove), _) => 7,
        (Some(CodeLine::While), _) => 10,
        (Some(CodeLine::Goal | CodeLine::Spent | CodeLine::Blocked | CodeLine::Visited), _) => 5,
        (Some(CodeLine::NextCell), _) => state,
        (Some(CodeLine::NextPlane | CodeLine::Distance), _) => 3,
        _ => 0,
    };
    let [rows, korean] = [Lang::En, Lang::Ko].map(|lang| rows(player, lang));
    let widths =
        rows.iter().chain(&korean).map(|row| width(&row.line.text) + 1 + room_for_value(&row.line));
    let (wide, high) = (widths.max().unwrap_or(0) + margin(player) + 2, cells(rows.len()) + 2);
    Needs { least: (wide, high.min(least_rows.max(4))), most: (wide + 4, high) }
}

/// The columns before the code: one for the pointer, and in a comparison one for a mark.
fn margin(player: &Player) -> u16 {
    1 + u16::from(player.searches().variant().is_some())
}

pub fn rows(player: &Player, lang: Lang) -> Vec<Row> {
    let (map, searches, notation) = (player.map(), player.searches(), player.panels().notation);
    let (lines, running) = (listing(map, notation, lang), Running::new(player, &searches.correct));
    let values = running.values(&lines, notation, lang);
    let mut rows: Vec<Row> = (lines.into_iter().zip(values))
        .map(|(line, value)| Row { is_lit: running.lights(&line), line, value, mark: None })
        .collect();
    if let (Some(other), Some(variant)) = (&searches.other, searches.variant())
        && let (changed, words) = variant.code(map)
        && let Some(first) = rows.iter().position(|row| row.line.does.contains(&changed))
    {
        let correct = &rows[first].line.text;
        let indent = &correct[..correct.len() - correct.trim_start().len()];
        let text = format!("{indent}{}", words.get(lang));
        let is_lit = Running::new(player, other).lights(&rows[first].line);
        let (right_mark, other_mark) =
            if other.is_correct() { (None, '+') } else { (Some('O'), 'X') };
        let mut after = first;
        while let Some(row) = rows.get_mut(after).filter(|row| row.line.does.contains(&changed)) {
            row.mark = right_mark;
            after += 1;
        }
        let line = Line { text, does: Vec::new() };
        rows.insert(after, Row { line, value: None, is_lit, mark: Some(other_mark) });
    }
    rows
}

pub fn draw(ui: &mut Ui, mut area: Rect, player: &Player, plan: Plan) {
    let mut rows = rows(player, ui.lang);
    if plan.is_centred {
        area = area.middle(area.width, cells(rows.len()) + 2);
    }
    let (mut inside, notation) = (ui.panel(area, ""), player.panels().notation);
    tabs(ui, Rect { height: 1, ..area }.padded(), notation);
    let focus = (rows.iter().position(|row| matches!(row.mark, Some('X' | '+'))))
        .or(rows.iter().position(|row| row.is_lit))
        .unwrap_or(0);
    // However wide the panel, the values stay beside the code.
    let widest = needs(player, 0).most.0 - 2;
    let mut was_lit = false;
    for row in rows.drain(window(rows.len(), focus, inside.height.into())) {
        let whole = inside.cut_top(1);
        let mut place = Rect { width: whole.width.min(widest), ..whole };
        let is_pointed = row.is_lit && (!was_lit || row.mark == Some('X'));
        was_lit = row.is_lit && row.mark != Some('X');
        let signs = format!("{}{}", row.mark.unwrap_or(' '), if is_pointed { '►' } else { ' ' });
        let signs: String = signs.chars().skip(2 - usize::from(margin(player))).collect();
        ui.write_left(&mut place, ui.span(signs, Ink::Text));
        ui.write_left(&mut place, text(ui, &row, notation));
        if let Some(value) = row.value.filter(|value| width(value) < place.width) {
            ui.write_right(&mut place, ui.bold(value, Ink::Accent));
        }
        match (row.mark, row.is_lit) {
            (Some('X'), _) => ui.restyle(whole, ui.theme.patch(Ink::Blocked)),
            (_, true) => ui.restyle(whole, ui.theme.patch(Ink::Accent)),
            (Some(_), _) => ui.restyle(whole, ui.theme.patch(Ink::Band)),
            (None, false) => {}
        }
    }
}

fn text(ui: &Ui, row: &Row, notation: Notation) -> Vec<Span<'static>> {
    match notation {
        Notation::Pseudocode => vec![ui.span(&*row.line.text, Ink::Text)],
        _ => syntax::coloured(ui, &row.line.text),
    }
}

/// The notations, on the panel's frame.
fn tabs(ui: &mut Ui, mut area: Rect, shown: Notation) {
    for notation in Notation::ALL {
        let name = format!(" {} ", words::notation_name(ui.lang, notation));
        let span =
            if notation == shown { ui.patch(name, Ink::Text) } else { ui.span(name, Ink::Dim) };
        ui.clear(Rect { width: area.width.min(cells(span.width())), ..area }, Ink::Paper);
        let place = ui.write_left(&mut area, span);
        ui.button(place, Action::ShowCode(notation));
    }
}
