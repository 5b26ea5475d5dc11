//! What the player's boards show.

use crate::i18n::Lang;
use crate::map::{Map, Move, Refusal, State};
use crate::player::{Game, Judgement, Mode, Player, Remark, Side, StepSize};
use crate::search::{Attempt, Event, Verdict};
use crate::view::board::{Kind, Piece, Scene, swept};
use crate::view::labels;

/// One plane of a search, or all of them.
pub fn search_scene<'a>(
    player: &Player,
    side: &'a Side,
    plane: Option<usize>,
    lang: Lang,
) -> Scene<'a> {
    let (map, moment) = (side.trace.map(), player.moment(side));
    let title = lang.board_title(map, plane);
    let mut scene = Scene { plane, search: Some((&side.trace, moment)), ..Scene::new(map, title) };
    let has_cursor = !matches!(player.mode, Mode::Watch) && scene.shows(player.pointed());
    scene.cursor = has_cursor.then_some(player.cursor);

    match (&player.mode, moment.current()) {
        (Mode::Predict(prediction), _) => {
            for &state in &prediction.marks {
                scene.mark(state, Kind::Marked, None);
            }
            for &(state, judgement) in prediction.results.iter().flatten() {
                scene.mark(state, judgement_kind(judgement), None);
            }
        }
        (Mode::Inspect, _) => {
            let entry = player.inspected().filter(|_| side.trace.mistake().is_none());
            mark_path(
                &mut scene,
                entry.map(|entry| entry.path()).as_ref().map_or(&[], |path| path.states()),
                0,
            );
        }
        _ if moment.time() == 0 => place(&mut scene, Piece::at(map.start())),
        _ if moment.is_last() => {
            let states = side.path.as_ref().map_or(&[][..], |path| path.states());
            mark_path(&mut scene, states, states.len().saturating_sub(player.traced() + 1));
        }
        (_, Some(entry)) if !player.is_between_layers() => {
            let next = Some(entry.distance() + 1);
            match moment.event() {
                Event::Tried(attempt) if player.step_size == StepSize::Move => {
                    show_attempt(&mut scene, attempt, next)
                }
                _ => {
                    let added =
                        entry.children().filter(|child| child.index() < moment.visited().len());
                    added.for_each(|child| scene.mark(child.state(), Kind::Fresh, next));
                }
            }
            // On the merged board a turn's target is this very tile, and has more to say.
            if scene.shows(entry.state())
                && !scene
                    .tiles
                    .iter()
                    .any(|&(cell, tile)| cell == entry.state().cell && tile.kind != Kind::Sweep)
            {
                scene.mark(entry.state(), Kind::Current, Some(entry.distance()));
            }
            place(&mut scene, Piece::at(entry.state()));
        }
        _ => {}
    }
    scene
}

pub fn judgement_kind(judgement: Judgement) -> Kind {
    match judgement {
        Judgement::Hit(..) => Kind::Hit,
        Judgement::Miss(..) => Kind::Miss,
        Judgement::False(_) => Kind::False,
    }
}

fn place(scene: &mut Scene, piece: Piece) {
    if scene.shows(piece.from) {
        scene.pieces.push(piece);
    }
}

fn mark_path(scene: &mut Scene, states: &[State], from: usize) {
    for (distance, &state) in states.iter().enumerate().skip(from) {
        scene.mark(state, Kind::Path, Some(distance));
    }
}

fn show_attempt(
    scene: &mut Scene,
    Attempt { from, mv, verdict, .. }: Attempt,
    distance: Option<usize>,
) {
    match verdict {
        Verdict::Refused(refusal) => show_refusal(scene, from, mv, refusal),
        Verdict::Queued(to) => {
            show_sweep(scene, from, mv);
            scene.mark(to, Kind::Fresh, distance);
        }
        Verdict::Visited(to) => {
            show_sweep(scene, from, mv);
            scene.mark(to, Kind::Visited, None);
        }
    }
}

fn show_sweep(scene: &mut Scene, from: State, mv: Move) {
    for cell in swept(scene.map, from.cell, mv) {
        scene.mark(cell.in_plane(from.plane), Kind::Sweep, None);
    }
}

/// The ghost of the piece, and the very cell that stops it.
fn show_refusal(scene: &mut Scene, from: State, mv: Move, refusal: Refusal) {
    if !scene.shows(from) || !matches!(refusal, Refusal::Wall(_) | Refusal::OffBoard) {
        return;
    }
    show_sweep(scene, from, mv);
    scene.pieces.push(Piece { from, motion: Some((mv, 1.0)), ghost: true });
    match refusal {
        Refusal::Wall(cell) => scene.mark(cell.in_plane(from.plane), Kind::Blocked, None),
        _ => scene.off_board = Some((from.cell, mv)),
    }
}

/// A piece that has made `walked` of `moves` along `states`, and the trail behind it.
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
        0 => labels::BOARD.get(lang).to_owned(),
        jumps @ ..=10 => format!("{} {}{}", status, "●".repeat(jumps - used), "○".repeat(used)),
        _ => status,
    };
    let mut scene = Scene { trail: &states[..=made], ..Scene::new(map, title) };
    // The move just made keeps its rule on show until the next begins.
    let shown = if motion.is_some() { Some(made) } else { made.checked_sub(1) };
    if let Some(index) = shown {
        show_sweep(&mut scene, states[index], moves[index]);
    }
    scene.pieces.push(Piece { from: states[made], motion, ghost: false });
    scene
}

pub fn solution_scene<'a>(player: &Player, side: &'a Side, lang: Lang) -> Scene<'a> {
    let trace = &side.trace;
    match &side.path {
        Some(path) => route(trace.map(), path.states(), path.moves(), player.walked, lang),
        None => Scene {
            search: Some((trace, trace.moment(trace.duration()))),
            pieces: vec![Piece::at(trace.map().start())],
            ..Scene::new(trace.map(), labels::NO_WAY.get(lang).to_owned())
        },
    }
}

pub fn game_scene<'a>(map: &'a Map, game: &'a Game, lang: Lang) -> Scene<'a> {
    let walked = game.moves.len() as f64 - (1.0 - game.progress);
    let (mut scene, here) = (route(map, &game.states, &game.moves, walked, lang), game.state());
    if game.is_moving() {
        return scene;
    }
    scene.tiles.clear();
    if let Some(Remark::Refused(mv, refusal)) = game.remark {
        show_refusal(&mut scene, here, mv, refusal);
        return scene;
    }
    for (&mv, key) in map.moves().iter().zip(move_keys(map)).filter(|_| !game.is_won(map)) {
        let Ok(to) = map.apply(here, mv) else { continue };
        // A log that slides along its length is marked at the cell that it would newly cover.
        let fresh = map.cells_under(to).find(|&cell| map.cells_under(here).all(|old| old != cell));
        let covered = !mv.is_turn() && map.cells_under(here).any(|cell| cell == to.cell);
        let cell = fresh.filter(|_| covered).unwrap_or(to.cell);
        let kind = if matches!(game.remark, Some(Remark::Hint(best, _)) if best == mv) {
            Kind::Hint
        } else {
            Kind::Legal
        };
        scene.mark(cell.in_plane(to.plane), kind(key), None);
    }
    scene
}

/// What stands for each move on the board, in the order of the moves.
pub fn move_keys(map: &Map) -> impl Iterator<Item = char> {
    let rest = if map.moves().iter().any(|mv| mv.is_turn()) { "T" } else { "12345678" };
    "↑↓←→".chars().chain(rest.chars())
}
