//! A prediction's marks, and what came of each.

use ratatui::layout::Rect;

use super::scenes::judgement_kind;
use crate::map::State;
use crate::player::{Judgement, Player};
use crate::theme::Ink;
use crate::view::board::{Kind, Tile};
use crate::view::labels;
use crate::view::layout::Needs;
use crate::view::ui::{Cut, Ui, width};

pub const NEEDS: Needs = Needs { least: (18, 5), most: (36, 12) };

pub fn draw(ui: &mut Ui, area: Rect, player: &Player) {
    let Some(prediction) = player.prediction() else { return };
    let mut area = ui.panel(area, ui.say(labels::PREDICTION));
    let rows: Vec<(State, Option<Judgement>)> = match &prediction.results {
        Some(results) => {
            results.iter().map(|&(state, judgement)| (state, Some(judgement))).collect()
        }
        None => prediction.marks.iter().map(|&state| (state, None)).collect(),
    };
    if prediction.results.is_none() {
        ui.write(area.cut_top(1).padded(), ui.span(ui.lang.marked_count(rows.len()), Ink::Dim));
    }
    let pointed = rows.iter().position(|&(state, _)| state == player.pointed());
    ui.list(area, rows.len(), (pointed.unwrap_or(0), pointed.is_some()), |ui, index, mut row| {
        let (state, judgement) = rows[index];
        let kind = judgement.map_or(Kind::Marked, judgement_kind);
        let plane = if player.planes() > 1 {
            ui.lang.plane_short(player.map(), state.plane)
        } else {
            String::new()
        };
        ui.write_left(
            &mut row,
            ui.patch(format!(" {} ", Tile::of(kind).label(1)), kind.ground(false)),
        );
        ui.write_left(&mut row, ui.span(format!(" {} {plane} ", state.cell), Ink::Text));
        let reason = judgement.map(|judgement| ui.lang.judgement_label(player.map(), judgement));
        if let Some(reason) = reason.filter(|reason| width(reason) <= row.width) {
            ui.write(row, ui.span(reason, Ink::Dim));
        }
    });
}
