//! Which panels there is room for beside the player's boards.

use ratatui::layout::Rect;

use super::sides::Sides;
use super::{chart, code, inspector, moves, queue, results};
use crate::controls::{Panel, Tab};
use crate::mistake::Mistake;
use crate::player::{Mode, Player};
use crate::view::layout::{Arrangement, Needs, arrange};
use crate::view::ui::Ui;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Search(Panel),
    Inspector,
    Results,
    Moves,
}

pub fn draw(ui: &mut Ui, area: Rect, player: &Player) {
    let sides = Sides::new(player, ui.lang);
    let (slots, arrangement) = choose(area, player, &sides);
    sides.draw(ui, arrangement.as_ref().map_or(area, |arrangement| arrangement.boards));
    for (slot, area) in slots.into_iter().zip(arrangement.into_iter().flat_map(|a| a.panels)) {
        match slot {
            Slot::Search(Panel::Queue) => queue::draw(ui, area, player),
            Slot::Search(Panel::Code) => code::draw(ui, area, player),
            Slot::Search(Panel::Chart) => chart::draw(ui, area, player),
            Slot::Inspector => inspector::draw(ui, area, player),
            Slot::Results => results::draw(ui, area, player),
            Slot::Moves => moves::draw(ui, area, player),
        }
        if let Slot::Search(panel) = slot {
            ui.regions.panels.push(panel);
        }
    }
}

/// The sets of panels worth showing, best first, and whether the user insists on them.
fn wishes(player: &Player) -> (Vec<Vec<Slot>>, bool) {
    let [queue, code, chart] = Panel::ALL.map(Slot::Search);
    let sets = match (player.tab, &player.mode, &player.panels.chosen) {
        _ if player.panels.hidden => Vec::new(),
        (Tab::Solution, ..)
            if player.searches.wrong.is_some() || player.searches.right.path.is_none() =>
        {
            Vec::new()
        }
        (Tab::Solution | Tab::Play, ..) => vec![vec![Slot::Moves]],
        (_, Mode::Inspect, _) => vec![vec![Slot::Inspector]],
        (_, Mode::Predict(_), _) => vec![vec![Slot::Results]],
        (.., Some(chosen)) => {
            let first = |count| {
                Panel::ALL
                    .into_iter()
                    .filter(|panel| chosen[..count].contains(panel))
                    .map(Slot::Search)
                    .collect()
            };
            return ((1..=chosen.len()).rev().map(first).collect(), true);
        }
        _ => match player.searches.mistake().map(Mistake::is_wasteful) {
            None => {
                vec![vec![queue, code, chart], vec![queue, code], vec![queue, chart], vec![queue]]
            }
            Some(true) => vec![vec![code, chart], vec![chart]],
            Some(false) => vec![vec![queue, code], vec![code]],
        },
    };
    (sets, false)
}

fn choose(area: Rect, player: &Player, sides: &Sides) -> (Vec<Slot>, Option<Arrangement>) {
    let (sets, insists) = wishes(player);
    // The code may be cut down to the lines that matter, if it was asked for or shows a mistake.
    let may_squeeze = insists || player.searches.wrong.is_some();
    let attempt = |slots: &Vec<Slot>, squeezed: bool| {
        let needs: Vec<Needs> = slots.iter().map(|&slot| needs(slot, player, squeezed)).collect();
        Some((slots.clone(), arrange(area, &needs, sides.least_width(), |area| sides.fit(area))?))
    };
    let kind =
        |slots, squeezed| attempt(slots, squeezed).filter(|(_, arrangement)| arrangement.is_kind);
    let chosen = sets.iter().find_map(|slots| {
        let squeezed = || if insists { attempt(slots, true) } else { kind(slots, true) };
        kind(slots, false).or_else(|| squeezed().filter(|_| may_squeeze))
    });
    // What a wasteful mistake costs shows only in the chart, so that stays whatever the boards lose.
    let is_wasteful = player.searches.mistake().is_some_and(Mistake::is_wasteful);
    let chosen = chosen.or_else(|| {
        let attempts =
            sets.iter().rev().filter(|_| is_wasteful).filter_map(|slots| attempt(slots, true));
        attempts.max_by_key(|(_, arrangement)| arrangement.merit)
    });
    chosen.map_or((Vec::new(), None), |(slots, arrangement)| (slots, Some(arrangement)))
}

fn needs(slot: Slot, player: &Player, squeezed: bool) -> Needs {
    match slot {
        Slot::Search(Panel::Queue) => queue::needs(player),
        Slot::Search(Panel::Code) => code::needs(player, squeezed),
        Slot::Search(Panel::Chart) => chart::NEEDS,
        Slot::Inspector => inspector::needs(player),
        Slot::Results => results::NEEDS,
        Slot::Moves => moves::NEEDS,
    }
}
