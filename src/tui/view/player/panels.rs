//! Which panels are shown beside the boards, and where.

use ratatui::layout::Rect;

use super::plan::Plan;
use super::sides::Sides;
use super::{chart, code, graph};
use crate::tui::controls::Panel;
use crate::tui::player::Player;
use crate::tui::view::layout::{Cost, Needs, arrange};

/// In a narrower window, a close-up wants all the room.
const WIDE: u16 = 170;
/// The running line of the code, one line on each side of it, and the frame.
const LEAST_CODE_ROWS: u16 = 5;

/// Shares out `area`. Returns the room of the boards, and each panel with its room.
pub fn choose(
    area: Rect,
    player: &Player,
    plan: Plan,
    sides: &Sides,
) -> (Rect, Vec<(Panel, Rect)>) {
    // The code is cut down to `code_rows` if need be, and the boards lose no more than `most`.
    let attempt = |panels: &[Panel], code_rows: u16, most: Cost| {
        let needs = |&panel: &Panel| match panel {
            Panel::Code => code::needs(player, code_rows),
            Panel::Graph => graph::needs(player),
            _ => chart::NEEDS,
        };
        let needs: Vec<Needs> = panels.iter().map(needs).collect();
        let found = arrange(area, &needs, sides.least_width(), |area| sides.fit(area))?;
        let placed = panels.iter().copied().zip(found.panels).collect();
        (found.cost <= most).then_some((found.boards, placed))
    };
    // A real program or a slide's panel is the subject, so the boards give way before it is cut.
    let as_subject = |panels: &[Panel]| {
        let whole = attempt(panels, area.height, Cost::Much);
        let beside = whole.filter(|(boards, _)| boards.height == area.height);
        beside.or_else(|| attempt(panels, area.height / 2, Cost::Much))
    };
    let best = match &player.panels().chosen {
        _ if player.panels().hidden || !player.watches_search() => None,
        // If not all that were asked for fit, the earliest choices are dropped.
        Some(chosen) => (1..=chosen.len()).rev().find_map(|count| {
            let mut panels = vec![Panel::Graph, Panel::Code, Panel::Chart];
            panels.retain(|panel| chosen[..count].contains(panel));
            panels.retain(|&panel| panel != Panel::Graph || player.searches().planes() == 1);
            (attempt(&panels, area.height, Cost::Little))
                .or_else(|| as_subject(&panels).filter(|_| plan.panels_are_subject))
                .or_else(|| attempt(&panels, LEAST_CODE_ROWS, Cost::Much))
        }),
        None if !plan.offers_chart || player.shows_tree() => None,
        None if area.width < WIDE && sides.is_cropped(area) => None,
        // A panel that nobody asked for takes only spare room.
        None => attempt(&[Panel::Chart], 0, Cost::Nothing),
    };
    best.unwrap_or((area, Vec::new()))
}
