//! The boards of the Solution and Play tabs: a piece, and the path behind it.

use super::scenes::{show_move, show_room_to_turn};
use crate::solver::map::{Map, Move, MoveKind, State};
use crate::solver::search::{Attempt, Verdict};
use crate::support::i18n::Lang;
use crate::support::theme::Ink;
use crate::tui::player::{Game, Player, Remark, Side};
use crate::tui::view::board::{Piece, Scene, Searched, Tone};
use crate::tui::view::labels;

/// A piece that has made `walked` of `moves` along `states`, and the way behind it.
pub fn route<'a>(
    map: &'a Map,
    states: &'a [State],
    moves: &[Move],
    walked: f64,
    lang: Lang,
) -> Scene<'a> {
    let made = (walked as usize).min(moves.len());
    let motion = moves.get(made).map(|&mv| (mv, walked.fract())).filter(|&(_, part)| part > 0.0);
    let used = states[made + usize::from(motion.is_some())].plane;
    let status = map.puzzle().words().status(map, used, lang);
    let title = match map.k() {
        0 => String::new(),
        k @ ..=10 => format!("{status} {}{}", "●".repeat(k - used), "○".repeat(used)),
        _ => status,
    };
    // A wall breaks as the piece gets half way into it.
    let is_entering = motion.is_some_and(|(mv, part)| mv.kind() == MoveKind::Step && part > 0.5);
    let way = states[..=made + usize::from(is_entering)].into();
    let mut scene = Scene { way, ..Scene::new(map, title) };
    // A turn shows its room until the next move begins.
    let shown = motion.map(|_| made).or(made.checked_sub(1));
    if let Some(index) = shown.filter(|&index| moves[index].is_turn()) {
        show_room_to_turn(&mut scene, states[index], moves[index]);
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
            search: Some(Searched::new(trace, trace.moment(trace.duration()))),
            ..Scene::at_start(trace.map(), labels::NO_WAY.get(lang).to_owned())
        },
    }
}

pub fn game_scene<'a>(map: &'a Map, game: &'a Game, lang: Lang) -> Scene<'a> {
    let walked = game.position();
    let (mut scene, here) = (route(map, game.states(), game.moves(), walked, lang), game.state());
    if game.is_moving() {
        return scene;
    }
    scene.sweep.clear();
    if let Some(Remark::Refused(mv, refusal)) = game.remark() {
        let attempt = Attempt { from: here, mv, verdict: Verdict::Refused(refusal) };
        show_move(&mut scene, map.state_space(), attempt, 1.0);
        // The room that a turn needs would be lost under the marks of the legal moves.
        if mv.is_turn() {
            return scene;
        }
    }
    if !game.is_won(map) {
        let best = if let Some(Remark::Hint(mv, _)) = game.remark() { Some(mv) } else { None };
        show_legal_moves(&mut scene, here, best);
    }
    scene
}

/// Marks each move from `here` with its key, and the `best` one as a hint.
pub fn show_legal_moves(scene: &mut Scene, here: State, best: Option<Move>) {
    let map = scene.map;
    // The first four moves have the arrow keys.
    let keys = [None; 4].into_iter().chain(('1'..='8').map(Some));
    for (&mv, key) in map.moves().iter().zip(keys) {
        let Ok(to) = map.apply(here, mv) else { continue };
        if mv.is_turn() {
            show_room_to_turn(scene, here, mv);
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
