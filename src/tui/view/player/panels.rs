//! Which panels are shown beside the boards, and where.

use ratatui::layout::Rect;

use super::plan::Plan;
use super::sides::Sides;
use super::{chart, code, graph};
use crate::tui::controls::Panel;
use crate::tui::player::Player;
use crate::tui::view::layout::{Arrangement, Cost, Needs, arrange};

/// The sets of panels worth showing, best first, and whether the user insists on them.
fn candidates(player: &Player, plan: Plan, area: Rect, sides: &Sides) -> (Vec<Vec<Panel>>, bool) {
    /// In a narrower window, a close-up or a tree wants all the room.
    const WIDE: u16 = 170;
    let (code, chart) = (Panel::Code, Panel::Chart);
    if player.panels().hidden || !player.watches_search() {
        return (Vec::new(), false);
    }
    if let Some(chosen) = &player.panels().chosen {
        let is_drawn = |&panel: &Panel| match panel {
            Panel::Graph => player.searches().planes() == 1,
            _ => panel != Panel::Queue,
        };
        let chosen: Vec<Panel> = chosen.iter().copied().filter(is_drawn).collect();
        let latest = |count| {
            [Panel::Graph, code, chart]
                .into_iter()
                .filter(|panel| chosen[..count].contains(panel))
                .collect()
        };
        return ((1..=chosen.len()).rev().map(latest).collect(), true);
    }
    let needs_all_room = player.shows_tree() || area.width < WIDE && sides.is_cropped(area);
    (Vec::from_iter((plan.offers_chart && !needs_all_room).then(|| vec![chart])), false)
}

pub fn choose(
    area: Rect,
    player: &Player,
    plan: Plan,
    sides: &Sides,
) -> (Vec<Panel>, Option<Arrangement>) {
    let (sets, insists) = candidates(player, plan, area, sides);
    let attempt = |panels: &Vec<Panel>, code_rows: u16, most: Cost| {
        let needs = |&panel: &Panel| match panel {
            Panel::Code => code::needs(player, code_rows),
            Panel::Graph => graph::needs(player),
            _ => chart::NEEDS,
        };
        let needs: Vec<Needs> = panels.iter().map(needs).collect();
        let arrangement = arrange(area, &needs, sides.least_width(), |area| sides.fit(area))?;
        (arrangement.cost <= most).then(|| (panels.clone(), Some(arrangement)))
    };
    // A panel that nobody asked for takes only spare room. The code, if asked for, may be cut down
    // to a few lines. A real program or a slide's panel is the subject, and gives way later.

    let is_beside = |(_, arrangement): &(_, Option<Arrangement>)| {
        arrangement.as_ref().is_some_and(|arrangement| arrangement.boards.height == area.height)
    };
    let as_subject = |panels| {
        let beside = attempt(panels, area.height, Cost::Much).filter(is_beside);
        beside
            .or_else(|| attempt(panels, area.height / 2, Cost::Much))
            .filter(|_| plan.panels_are_subject)
    };
    let best = |panels| match insists {
        true => (attempt(panels, area.height, Cost::Little))
            .or_else(|| as_subject(panels))
            .or_else(|| attempt(panels, 4, Cost::Much)),
        false => attempt(panels, u16::MAX, Cost::Nothing),
    };
    sets.iter().find_map(best).unwrap_or_default()
}
