//! The stage: the player's boards, with as many strips, panels and rows of legend as fit.

use ratatui::layout::Rect;

use super::plan::Plan;
use super::scenes::SideView;
use super::sides::Sides;
use super::{chart, code, graph, panels, queue, strips};
use crate::tui::controls::{Panel, Tab};
use crate::tui::player::{Mode, Player};
use crate::tui::view::legend;
use crate::tui::view::ui::{Cut, Ui};

/// The columns that a strip keeps when it is indented.
const ROOM_FOR_QUEUE: u16 = 66;

pub fn draw(ui: &mut Ui, mut area: Rect, player: &Player, plan: Plan) {
    let sides = Sides::new(player, plan, ui.lang);
    let mut below = area.cut_bottom(rows_below(area, player, plan, &sides));
    let (boards, panels) = panels::choose(area, player, plan, &sides);
    sides.draw(ui, boards);
    for (panel, area) in panels {
        match panel {
            Panel::Code => code::draw(ui, area, player, plan),
            Panel::Graph => graph::draw(ui, area, &sides.views[0]),
            _ => chart::draw(ui, area, player),
        }
        ui.regions.panels.push(panel);
    }
    // Where there are too few rows, the legend has the first claim, and the moves the last.
    let mut legend_row = below.cut_bottom(plan.has_legend.into());
    let mut strip = below.cut_bottom(plan.has_strip.into());
    let moves = below.cut_bottom((plan.has_strip && plan.has_moves).into());
    // Centred strips line up with the boards, as far as that leaves them room.
    let first = ui.regions.boards.first().filter(|_| plan.is_centred && sides.views.len() == 1);
    let indent = first.map_or(0, |board| board.area.x.saturating_sub(area.x + 1));
    strip.cut_left(indent.min(strip.width.saturating_sub(ROOM_FOR_QUEUE)));
    match &sides.views[..] {
        [correct, other] if player.search_tab().is_watching() || player.followed().is_some() => {
            // Each side's strips go under its boards, unless that is not where the boards are.
            let is_side_by_side = boards.width == area.width && !player.shows_tree();
            let divide = if is_side_by_side { sides.divide(boards) } else { area.width / 2 };
            let mut rows = [strip, moves];
            draw_strips(ui, rows.each_mut().map(|row| row.cut_left(divide)), correct);
            draw_strips(ui, rows, other);
        }
        views => draw_strips(ui, [strip, moves], &views[0]),
    }
    if plan.has_short_legend {
        ui.legend.keep_what_changes();
    }
    let wanted = legend::columns(ui, player.map().puzzle());
    legend_row.cut_left(indent.min(legend_row.width.saturating_sub(wanted)));
    legend::draw(ui, legend_row, player.map().puzzle());
}

/// How many rows the boards give up. It does not depend on the step, so that they stay put.
fn rows_below(area: Rect, player: &Player, plan: Plan, sides: &Sides) -> u16 {
    /// The moves, the strip and the legend.
    const MOST: u16 = 3;
    let least = match area.height {
        ..7 => 0,
        _ if !plan.has_strip || !plan.has_legend => 1,
        _ => 2,
    };
    // A tree or a close-up can use every row, and gives up more only in a tall window.
    if player.shows_tree() {
        return (area.height / 6).clamp(least, MOST);
    }
    let fit = |rows: u16| sides.fit(Rect { height: area.height.saturating_sub(rows), ..area });
    let best = fit(least);
    let is_free = |&rows: &u16| {
        let fit = fit(rows);
        fit.scale == best.scale && fit.shown == best.shown
    };
    let most = if best.scale.has_tiles() { MOST } else { (area.height / 5).clamp(least, MOST) };
    (least..=most).take_while(is_free).last().unwrap_or(least)
}

/// Draws one side's strip, which is the queue or what the tab has in its place, and its moves.
fn draw_strips(ui: &mut Ui, rows: [Rect; 2], view: &SideView) {
    let ([mut strip, mut moves], player) = (rows.map(Rect::padded), view.player);
    if strip.is_empty() {
        return;
    }
    // With no row of their own, a few moves share the strip's.
    let wanted = strips::moves_width(player.map(), ui.lang);
    if moves.is_empty() && view.plan.has_moves && wanted * 5 <= strip.width * 2 {
        moves = strip.cut_left(wanted);
        strip.cut_left(2);
    }
    if !moves.is_empty() {
        strips::moves(ui, moves, view);
    }
    match (player.tab(), player.search_tab().mode(), &view.side.path) {
        _ if view.plan.strip_is_queue => {
            queue::draw(ui, strip, view);
            if !ui.regions.panels.contains(&Panel::Queue) {
                ui.regions.panels.push(Panel::Queue);
            }
        }
        (Tab::Search, Mode::Predict(prediction), _) => {
            strips::prediction(ui, strip, player, prediction)
        }
        (Tab::Search, ..) => strips::states(ui, strip, player, view.side),
        (Tab::Solution, _, Some(path)) => {
            let made = player.solution_tab().moves_begun().min(path.moves().len());
            strips::path(ui, strip, path.moves(), made);
        }
        (Tab::Solution, _, None) => {}
        (Tab::Play, ..) => {
            strips::path(ui, strip, player.game().moves(), player.game().moves().len())
        }
    }
}
