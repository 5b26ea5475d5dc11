//! The stage: the player's boards, with as many strips, panels and rows of legend as fit.

use ratatui::layout::{Position, Rect};

use super::panels::choose;
use super::plan::Plan;
use super::scenes::FLIGHT;
use super::sides::Sides;
use super::{Tab, chart, code, graph, queue, strips};
use crate::solver::map::State;
use crate::solver::search::Event;
use crate::tui::controls::Panel;
use crate::tui::player::{Mode, Player, StepSize};
use crate::tui::view::ui::{Cut, Ui, width};
use crate::tui::view::{Ink, legend};

const ROOM_FOR_QUEUE: u16 = 58;

/// The rows below the boards, in the order they are given room.
struct Rows {
    /// The queue, or whatever the tab has in its place.
    strip: u16,
    legend: u16,
    /// The moves of one state.
    moves: u16,
}

pub fn draw(ui: &mut Ui, mut area: Rect, player: &Player, plan: Plan) {
    let sides = Sides::new(player, plan, ui.lang);
    let mut below = area.cut_bottom(rows_below(area, player, plan, &sides));
    let rows = share(below.height, plan);
    let (panels, arrangement) = choose(area, player, plan, &sides);
    let boards = arrangement.as_ref().map_or(area, |arrangement| arrangement.boards);
    sides.draw(ui, boards);
    for (panel, area) in panels.into_iter().zip(arrangement.into_iter().flat_map(|a| a.panels)) {
        match panel {
            Panel::Code => code::draw(ui, area, player, plan),
            Panel::Graph => graph::draw(ui, area, player, &sides.views[0]),
            _ => chart::draw(ui, area, player),
        }
        ui.regions.panels.push(panel);
    }
    let (mut legend_rows, mut strip, moves) =
        (below.cut_bottom(rows.legend), below.cut_bottom(rows.strip), below.cut_bottom(rows.moves));
    // Centred strips line up with the boards, as far as that leaves them room.
    let first = ui.regions.boards.first().filter(|_| plan.is_centred && sides.views.len() == 1);
    let indent = first.map_or(0, |board| board.area.x.saturating_sub(area.x + 1));
    strip.cut_left(indent.min(strip.width.saturating_sub(ROOM_FOR_QUEUE)));
    // Each side's strips go under its boards, unless that is not where the boards are.
    let is_side_by_side = boards.width == area.width && !player.shows_tree();
    let divide = if is_side_by_side { sides.divide(boards) } else { area.width / 2 };
    draw_strips(ui, strip, moves, divide, player, plan, &sides);
    if plan.has_short_legend {
        ui.legend.keep_what_changes();
    }
    if plan.is_centred {
        let wanted = legend::columns(ui, player.map().puzzle());
        legend_rows.cut_left(indent.min(legend_rows.width.saturating_sub(wanted)));
    }
    legend::draw(ui, legend_rows, player.map().puzzle());
}

/// How many rows the boards give up. It does not depend on the step, so that they stay put.
fn rows_below(area: Rect, player: &Player, plan: Plan, sides: &Sides) -> u16 {
    const MOST: u16 = 4;
    let least = match area.height {
        ..7 => 0,
        _ if !plan.has_strip || !plan.has_legend => 1,
        _ => 2,
    };
    // A tree or a close-up can use every row, and gives up more only in a tall window.
    if player.shows_tree() {
        return (area.height / 6).clamp(least, 3);
    }
    let fit = |rows: u16| sides.fit(Rect { height: area.height.saturating_sub(rows), ..area });
    let best = fit(least);
    let is_free = |&rows: &u16| {
        let fit = fit(rows);
        fit.scale == best.scale && fit.shown == best.shown
    };
    let usual =
        if best.scale.has_tiles() { MOST } else { (area.height / 5).clamp(least, MOST - 1) };
    let most = plan.most_rows_below.unwrap_or(usual);
    (least..=most).take_while(is_free).last().unwrap_or(least)
}

/// Shares out `total` rows one at a time, so that the most useful come first.
fn share(mut total: u16, plan: Plan) -> Rows {
    let mut take = |wanted: bool| {
        let rows = u16::from(wanted).min(total);
        total -= rows;
        rows
    };

    let mut rows = Rows {
        legend: take(plan.has_legend),
        strip: take(plan.has_strip),
        moves: take(plan.has_strip && plan.has_moves),
    };
    rows.strip += take(plan.has_strip && plan.strip_is_queue);
    rows
}

fn draw_strips(
    ui: &mut Ui,
    strip: Rect,
    moves: Rect,
    divide: u16,
    player: &Player,
    plan: Plan,
    sides: &Sides,
) {
    if strip.is_empty() {
        return;
    }
    let shows_both = player.search_tab().is_watching() || player.followed().is_some();
    let count = if shows_both { sides.views.len() as u16 } else { 1 };
    for (nth, view) in (0..count).zip(&sides.views) {
        let part_of = |mut row: Rect| {
            let first = row.cut_left(if count == 1 { row.width } else { divide });
            if nth == 0 { first.padded() } else { row.padded() }
        };
        let (mut strip, mut moves) = (part_of(strip), part_of(moves));
        // With no row of their own, a few moves share the strip's.
        let wanted = strips::moves_width(player.map(), ui.lang);
        if moves.is_empty() && plan.has_moves && wanted * 5 <= strip.width * 2 {
            moves = strip.cut_left(wanted);
            strip.cut_left(2);
        }
        if !moves.is_empty() {
            strips::moves(ui, moves, &view.side.trace, &view.attempts);
        }
        match (player.tab(), player.search_tab().mode(), &view.side.path) {
            (Tab::Search, Mode::Predict(prediction), _) if !plan.strip_is_queue => {
                strips::prediction(ui, strip, player, prediction)
            }
            (Tab::Search, Mode::Watch | Mode::Predict(_), _) => {
                let front = queue::draw(ui, strip, view);
                ui.regions.panels.extend((nth == 0).then_some(Panel::Queue));
                if nth == 0 {
                    draw_flying_state(ui, player, view.piece, front);
                }
            }
            (Tab::Search, Mode::Inspect, _) => strips::planes(ui, strip, player, view.side),
            (Tab::Solution, _, Some(path)) => {
                let made = player.solution_tab().moves_begun().min(path.moves().len());
                strips::way(ui, strip, path.states(), path.moves(), made);
            }
            (Tab::Solution, _, None) => {}
            (Tab::Play, ..) => strips::way(
                ui,
                strip,
                player.game().states(),
                player.game().moves(),
                player.game().moves().len(),
            ),
        }
    }
}

/// A state that has just left the queue, on its way from `front` to its cell.
fn draw_flying_state(ui: &mut Ui, player: &Player, state: State, front: Position) {
    let tab = player.search_tab();
    let Some(transition) = tab.transition() else { return };
    let flown = match (tab.step_size(), tab.moment(&player.searches().right).event()) {
        (StepSize::State, _) => transition.progress / FLIGHT,
        (StepSize::Move, Event::Took(_) | Event::Found(_)) => transition.progress,
        _ => return,
    };
    let mut boards = ui
        .regions
        .boards
        .iter()
        .filter(|board| board.plane.is_none_or(|plane| plane == state.plane));
    let Some(target) =
        boards.find_map(|board| board.position_of(state.cell)).filter(|_| flown < 1.0)
    else {
        return;
    };
    let between = |from: u16, to: u16| {
        (f64::from(from) + (f64::from(to) - f64::from(from)) * flown).round() as u16
    };
    let text = format!(" {} ", strips::state_chip(player.map(), state, ui.lang));
    let place = Rect::new(between(front.x, target.x), between(front.y, target.y), width(&text), 1);
    ui.write(place, ui.patch(text, Ink::Current));
}
