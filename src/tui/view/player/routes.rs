//! The boards of the Solution and Play tabs: a piece, and the path behind it.

use super::scenes::show_move;
use crate::solver::map::{Map, Move, MoveKind, State};
use crate::solver::search::{Attempt, Verdict};
use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::player::{Game, PlayKey, Player, Remark, Side, keyed_moves};
use crate::tui::view::board::{Piece, Scene, Searched, Tone};
use crate::tui::view::labels;

/// A piece that has made `walked` of `moves` along `states`, and the path behind it.
pub fn route<'a>(
    map: &'a Map,
    states: &'a [State],
    moves: &[Move],
    walked: f64,
    lang: Lang,
) -> Scene<'a> {
    let made = (walked as usize).min(moves.len());
    let motion = moves.get(made).map(|&mv| (mv, walked.fract())).filter(|&(_, part)| part > 0.0);
    let plane = states[made + usize::from(motion.is_some())].plane;
    let (status, used) =
        (map.puzzle().words().status(map, plane, lang), map.rules().carried(plane));
    let title = match map.k() {
        // The piece itself shows how it lies.
        0 if map.planes() == 1 || !map.rules().is_one_cell() => String::new(),
        k @ 1..=10 => format!("{status} {}{}", "●".repeat(k - used), "○".repeat(used)),
        _ => status,
    };
    // A wall breaks as the piece gets half way into it.
    let is_entering = motion.is_some_and(|(mv, part)| mv.kind() == MoveKind::Step && part > 0.5);
    let path = states[..=made + usize::from(is_entering)].into();
    let mut scene = Scene { path, ..Scene::new(map, title) };
    // A turn shows its room until the next move begins.
    let shown = motion.map(|_| made).or(made.checked_sub(1));
    if let Some(index) = shown.filter(|&index| moves[index].is_turn()) {
        scene.show_room_to_turn(states[index], moves[index]);
    }
    if let Some((_, part)) = motion {
        scene.link(states[made], states[made + 1], Ink::Trail, Piece::eased(part));
    }
    scene.pieces.push(Piece { from: states[made], motion, is_ghost: false });
    scene
}

pub fn solution_scene<'a>(player: &Player, side: &'a Side, lang: Lang) -> Scene<'a> {
    let trace = &side.trace;
    match &side.path {
        Some(path) => {
            route(trace.map(), path.states(), path.moves(), player.solution_tab().position(), lang)
        }
        None => Scene {
            search: Some(Searched::finished(trace)),
            ..Scene::at_start(trace.map(), labels::NO_WAY.get(lang).to_owned())
        },
    }
}

pub fn game_scene(game: &Game, lang: Lang) -> Scene<'_> {
    let (map, walked) = (game.map(), game.position());
    let (mut scene, here) = (route(map, game.states(), game.moves(), walked, lang), game.state());
    if game.is_moving() {
        return scene;
    }
    scene.sweep.clear();
    if let Some(Remark::Refused(mv, refusal)) = game.remark() {
        let attempt = Attempt { from: here, mv, verdict: Verdict::Refused(refusal) };
        show_move(&mut scene, map, attempt, 1.0);
        // The room that a turn needs would be lost under the marks of the legal moves.
        if mv.is_turn() {
            return scene;
        }
    }
    if !game.is_won() {
        let best = if let Some(Remark::Hint(mv, _)) = game.remark() { Some(mv) } else { None };
        show_legal_moves(&mut scene, here, best);
    }
    scene
}

/// Marks each move from `here` with its key, and the `best` one as a hint.
pub fn show_legal_moves(scene: &mut Scene, here: State, best: Option<Move>) {
    let map = scene.map;
    for (mv, key) in keyed_moves(map, here) {
        let key = if let Some(PlayKey::Digit(nth)) = key {
            char::from_digit(nth as u32 + 1, 10)
        } else {
            None
        };
        let Ok(to) = map.apply(here, mv) else { continue };
        if mv.offset() == (0, 0) {
            scene.sweep.extend(map.room_for(here, mv));
            continue;
        }
        // A piece that slides along its length is marked at the cell that it would newly cover.
        let fresh = map.cells_under(to).find(|&cell| map.cells_under(here).all(|old| old != cell));
        let covered = map.cells_under(here).any(|cell| cell == to.cell);
        let cell = fresh.filter(|_| covered).unwrap_or(to.cell);
        let tone = if best == Some(mv) { Tone::Hint(mv, key) } else { Tone::Legal(mv, key) };
        scene.marks.push((cell, tone));
    }
}
