//! The player's boards, and the panels that there is room for beside them.

use logjump::internal::Mistake;
use ratatui::layout::Rect;

use super::{chart, code, inspector, moves, queue, results, scenes};
use crate::app::player::{Mode, Panel, Player, Side, Tab};
use crate::app::{Action, Way};
use crate::text::labels;
use crate::view::board::{self, Boards, Fit, Scene, Shot};
use crate::view::layout::{Arrangement, Needs, arrange};
use crate::view::theme::Ink;
use crate::view::ui::{Cut, Ui, window};

/// The rows above each side of a comparison.
const SIDE_HEAD: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Slot {
    Search(Panel),
    Inspector,
    Results,
    Moves,
}

pub fn draw(ui: &mut Ui, area: Rect, player: &Player) {
    let (slots, arrangement) = choose(area, player);
    boards(ui, arrangement.as_ref().map_or(area, |arrangement| arrangement.boards), player);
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
            ui.seen.panels.push(panel);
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
            Some(true) => return (vec![vec![code, chart], vec![chart]], true),
            Some(false) => return (vec![vec![queue, code], vec![code]], false),
        },
    };
    (sets, false)
}

fn choose(area: Rect, player: &Player) -> (Vec<Slot>, Option<Arrangement>) {
    let (sets, insists) = wishes(player);
    // The code may be cut down to the lines that matter, if it was asked for or shows a mistake.
    let may_squeeze = insists || player.searches.wrong.is_some();
    let attempt = |slots: &Vec<Slot>, squeezed: bool| {
        let needs: Vec<Needs> = slots.iter().map(|&slot| needs(slot, player, squeezed)).collect();
        Some((slots.clone(), arrange(area, &needs, extent(player), |area| fit(area, player))?))
    };
    let kind =
        |slots, squeezed| attempt(slots, squeezed).filter(|(_, arrangement)| arrangement.is_kind);
    let chosen = sets.iter().find_map(|slots| {
        let squeezed = || if insists { attempt(slots, true) } else { kind(slots, true) };
        kind(slots, false).or_else(|| squeezed().filter(|_| may_squeeze))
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

fn sides(player: &Player) -> Vec<&Side> {
    player.searches.sides().take(if player.tab == Tab::Play { 1 } else { 2 }).collect()
}

/// The boards that one side wants room for.
fn extent(player: &Player) -> Boards {
    let grids = || sides(player).into_iter().map(|side| side.trace.map().grid());
    Boards {
        rows: grids().map(|grid| grid.rows()).max().unwrap_or(1),
        cols: grids().map(|grid| grid.cols()).max().unwrap_or(1),
        count: if player.tab == Tab::Search && !player.merged { player.planes() } else { 1 },
    }
}

/// The room for each side, and the line between them if there are two.
fn split(mut area: Rect, player: &Player) -> (Vec<Rect>, Rect) {
    if sides(player).len() == 1 {
        return (vec![area], Rect::ZERO);
    }
    let half = area.width.saturating_sub(1) / 2;
    (vec![area.cut_left(half), area.cut_right(half)], area.middle(1, area.height))
}

fn fit(area: Rect, player: &Player) -> Fit {
    let (halves, _) = split(area, player);
    let mut room = halves[0];
    room.cut_top(if halves.len() > 1 { SIDE_HEAD } else { 0 });
    extent(player).fit(room)
}

/// Draws the boards of the player's tab: one set, or the two sides of a comparison.
pub fn boards(ui: &mut Ui, area: Rect, player: &Player) {
    let (boards, fit) = (extent(player), fit(area, player).zoomed(player.camera.zoom));
    let focus = match (player.tab, &player.mode, &player.searches.right.path) {
        (Tab::Search, Mode::Watch, _) => player.focus().cell,
        (Tab::Search, ..) => player.cursor,
        (Tab::Solution, _, Some(path)) => {
            path.states()[(player.walked.round() as usize).min(path.moves().len())].cell
        }
        _ => player.game.state().cell,
    };
    let (halves, rule) = split(area, player);
    for row in rule.rows() {
        ui.write(row, ui.span("│", Ink::Faint));
    }
    for (side, mut area) in sides(player).into_iter().zip(halves) {
        if !rule.is_empty() {
            side_head(ui, area.cut_top(SIDE_HEAD).padded(), player, side);
        }
        let scenes = match player.tab {
            Tab::Search if player.merged => vec![scenes::search_scene(player, side, None, ui.lang)],
            Tab::Search => planes(ui, player, side, fit.shown(boards)),
            Tab::Solution => vec![scenes::solution_scene(player, side, ui.lang)],
            Tab::Play => vec![scenes::game_scene(player.map(), &player.game, ui.lang)],
        };
        let first = ui.seen.boards.len();
        board::draw(ui, area, Shot { boards, fit, camera: player.camera, focus }, &scenes);
        // The titles at the two ends page through the planes that are out of view.
        if scenes.len() < boards.count.min(side.trace.planes()) {
            for (index, way) in
                [(first, Way::Back), (ui.seen.boards.len().wrapping_sub(1), Way::Forward)]
            {
                if let Some(area) = ui.seen.boards.get(index).map(|board| board.area) {
                    let half = area.width / 2;
                    let x = if way == Way::Back { area.x } else { area.x + half };
                    ui.button(Rect::new(x, area.y.saturating_sub(2), half, 1), Action::Plane(way));
                }
            }
        }
    }
}

/// As many planes as there is `room` for, around the chosen one.
fn planes<'a>(ui: &Ui, player: &Player, side: &'a Side, room: usize) -> Vec<Scene<'a>> {
    let count = side.trace.planes();
    // A move leads to the next plane, so of two neighbours that is the one to keep in view.
    let shown = window(count, player.plane + usize::from(room.is_multiple_of(2)), room);
    let scene = |plane| {
        let mut scene = scenes::search_scene(player, side, Some(plane), ui.lang);
        if plane == shown.start && plane > 0 {
            scene.title.insert_str(0, "◄ ");
        }
        if plane + 1 == shown.end && shown.end < count {
            scene.title += " ►";
        }
        scene
    };
    shown.clone().map(scene).collect()
}

fn side_head(ui: &mut Ui, mut area: Rect, player: &Player, side: &Side) {
    let name = match side.trace.mistake() {
        Some(mistake) => ui.patch(format!(" {mistake} "), Ink::Blocked),
        None => ui.patch(format!(" {} ", ui.say(labels::RIGHT)), Ink::Queued),
    };
    let differs =
        side.trace.gave_up() || side.trace.answer() != player.searches.right.trace.answer();
    let answer = ui.bold(
        format!(" {}", ui.lang.answer_label(&side.trace)),
        if differs { Ink::Alarm } else { Ink::Text },
    );
    ui.write(area.cut_top(1), vec![name, answer]);
    let moment =
        if player.tab == Tab::Search { player.moment(side) } else { side.trace.moment(u64::MAX) };
    ui.write(
        area,
        ui.span(ui.lang.work_done(moment.visited().len(), moment.longest_queue()), Ink::Dim),
    );
}
