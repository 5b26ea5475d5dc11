//! The player's boards, with the strips, the panels and the legend that there is room for.

use ratatui::layout::{Position, Rect};

use super::panels::choose;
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

/// The legend may also use `spare` rows below `area`.
pub fn draw(ui: &mut Ui, mut area: Rect, player: &Player, spare: u16) {
    let sides = Sides::new(player, ui.lang);
    let mut below = area.cut_bottom(rows_below(area, player, &sides));
    let rows = share(below.height, player);
    let is_quiet = player.staging.is_quiet;
    let (panels, arrangement) = choose(area, player, &sides);
    let boards = arrangement.as_ref().map_or(area, |arrangement| arrangement.boards);
    sides.draw(ui, boards);
    for (panel, area) in panels.into_iter().zip(arrangement.into_iter().flat_map(|a| a.panels)) {
        match panel {
            Panel::Code => code::draw(ui, area, player),
            Panel::Graph => graph::draw(ui, area, player, &sides.showings[0]),
            _ => chart::draw(ui, area, player),
        }
        ui.regions.panels.push(panel);
    }
    let (mut legend_rows, mut strip, moves) =
        (below.cut_bottom(rows.legend), below.cut_bottom(rows.strip), below.cut_bottom(rows.moves));
    // On a slide they line up with the boards, as far as that leaves them room.
    let first = ui.regions.boards.first().filter(|_| is_quiet && sides.showings.len() == 1);
    let indent = first.map_or(0, |board| board.area.x.saturating_sub(area.x + 1));
    strip.cut_left(indent.min(strip.width.saturating_sub(ROOM_FOR_QUEUE)));
    // Each side's strips go under its boards, unless that is not where the boards are.
    let is_side_by_side = boards.width == area.width && !player.shows_tree();
    let divide = if is_side_by_side { sides.divide(boards) } else { area.width / 2 };
    draw_strips(ui, strip, moves, divide, player, &sides);
    if is_quiet {
        ui.legend.keep_what_changes();
        let wanted = legend::columns(ui, player.map().puzzle());
        legend_rows.cut_left(indent.min(legend_rows.width.saturating_sub(wanted)));
    }
    legend::draw(
        ui,
        Rect { height: legend_rows.height + spare, ..legend_rows },
        player.map().puzzle(),
    );
}

/// A slide's solution is told by its path alone.
fn wants_legend(player: &Player) -> bool {
    !(player.staging.is_quiet && player.tab == Tab::Solution)
}

fn wants_strip(player: &Player) -> bool {
    let wants_queue =
        player.panels.chosen.as_ref().is_none_or(|chosen| chosen.contains(&Panel::Queue));
    let is_idle = player.staging.is_quiet && player.tab == Tab::Play;
    !player.panels.hidden && !is_idle && (wants_queue || !player.watches_search())
}

/// Until somebody marks something, a slide's prediction has the queue in place of the marks.
fn shows_queue(player: &Player) -> bool {
    player.watches_search() || player.staging.is_quiet && player.prediction().is_some()
}

fn shows_moves(player: &Player) -> bool {
    match player.mode {
        _ if player.tab != Tab::Search => false,
        Mode::Watch => player.step_size != StepSize::Layer && !player.staging.is_quiet,
        Mode::Inspect => true,
        Mode::Predict(_) => false,
    }
}

/// How many rows the boards give up. It does not depend on the step, so that they stay put.
fn rows_below(area: Rect, player: &Player, sides: &Sides) -> u16 {
    const MOST: u16 = 5;
    let least = match area.height {
        ..7 => 0,
        _ if !wants_strip(player) || !wants_legend(player) => 1,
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
    let most = match best.scale.has_tiles() {
        // Room for a legend and a bracketed queue, whether or not this slide has them.
        _ if player.staging.is_quiet => 3,
        true => MOST,
        false => (area.height / 5).clamp(least, MOST - 1),
    };
    (least..=most).take_while(is_free).last().unwrap_or(least)
}

fn share(mut total: u16, player: &Player) -> Rows {
    let mut take = |wanted: bool| {
        let rows = u16::from(wanted).min(total);
        total -= rows;
        rows
    };
    let has_strip = wants_strip(player);
    let mut rows = Rows {
        legend: take(wants_legend(player)),
        strip: take(has_strip),
        moves: take(has_strip && shows_moves(player)),
    };
    rows.strip += take(has_strip && shows_queue(player));
    rows.legend += take(!player.staging.is_quiet);
    rows
}

fn draw_strips(ui: &mut Ui, strip: Rect, moves: Rect, divide: u16, player: &Player, sides: &Sides) {
    if strip.is_empty() {
        return;
    }
    let shows_both = matches!(player.mode, Mode::Watch) || player.followed().is_some();
    let count = if shows_both { sides.showings.len() as u16 } else { 1 };
    for (nth, showing) in (0..count).zip(&sides.showings) {
        let own = |mut row: Rect| {
            let first = row.cut_left(if count == 1 { row.width } else { divide });
            if nth == 0 { first.padded() } else { row.padded() }
        };
        let (mut strip, mut moves) = (own(strip), own(moves));
        // With no row of their own, a few moves share the strip's.
        let wanted = strips::moves_width(player.map());
        if moves.is_empty() && shows_moves(player) && wanted * 5 <= strip.width * 2 {
            moves = strip.cut_left(wanted);
            strip.cut_left(2);
        }
        if !moves.is_empty() {
            strips::moves(ui, moves, &showing.side.trace, &showing.attempts);
        }
        match (player.tab, &player.mode, &showing.side.path) {
            (Tab::Search, Mode::Predict(prediction), _) if !shows_queue(player) => {
                strips::prediction(ui, strip, player, prediction)
            }
            (Tab::Search, Mode::Watch | Mode::Predict(_), _) => {
                let front = queue::draw(ui, strip, showing, count == 1 && !player.staging.is_quiet);
                ui.regions.panels.extend((nth == 0).then_some(Panel::Queue));
                if nth == 0 {
                    fly(ui, player, showing.piece, front);
                }
            }
            (Tab::Search, Mode::Inspect, _) => strips::planes(ui, strip, player, showing.side),
            (Tab::Solution, _, Some(path)) => {
                let made = (player.walked.ceil() as usize).min(path.moves().len());
                strips::way(ui, strip, path.states(), path.moves(), made);
            }
            (Tab::Solution, _, None) => {}
            (Tab::Play, ..) => strips::way(
                ui,
                strip,
                &player.game.states,
                &player.game.moves,
                player.game.moves.len(),
            ),
        }
    }
}

/// A state that has just left the queue, on its way from `front` to its cell.
fn fly(ui: &mut Ui, player: &Player, state: State, front: Position) {
    let Some(transition) = player.transition else { return };
    let flown = match (player.step_size, player.moment(&player.searches.right).event()) {
        (StepSize::State, _) => transition.progress / FLIGHT,
        (StepSize::Move, Event::Took(_) | Event::Found(_)) => transition.progress,
        _ => return,
    };
    let boards = ui
        .regions
        .boards
        .iter()
        .filter(|board| board.plane.is_none_or(|plane| plane == state.plane));
    let Some(target) =
        { boards }.find_map(|board| board.position_of(state.cell)).filter(|_| flown < 1.0)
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
