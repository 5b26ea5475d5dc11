//! A slide on which the reader moves the piece. Each move that can be made has a frame, and each
//! cell to tap names the frame that it leads to.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::frames::Frames;
use super::stage::{Stage, boards_box, caption, target};
use super::{panels, words};
use crate::export::svg::canvas::Canvas;
use crate::export::svg::escape;
use crate::puzzles::parts::phrases;
use crate::solver::map::{Cell, Map, Move, State};
use crate::tui::player::{PlayKey, Player, keyed_moves};
use crate::tui::view::board::{Scene, Tone};
use crate::tui::view::{self, route};

/// Where the piece is, and the state and the move that it came by.
type Position = (State, Option<(State, Move)>);

/// The frame of the start, and if the reader `can_move`, those of all other positions.
pub fn record(player: &Player, stage: &Stage, can_move: bool, frames: &mut Frames) -> Vec<usize> {
    let (map, lang) = (player.game().map(), stage.lang);
    let positions = if can_move { positions(map) } else { [(player.game().state(), None)].into() };
    let winning = winning_states(map, &positions);
    let frame = |&(here, arrival): &Position| {
        let states: Vec<State> = arrival.map(|(from, _)| from).into_iter().chain([here]).collect();
        let made: Vec<Move> = arrival.map(|(_, mv)| mv).into_iter().collect();
        let mut scene = route(map, &states, &made, made.len() as f64, lang);
        scene.sweep.clear();
        scene.highlights = player.overlay().highlights_in(None);
        if !map.is_goal(here) {
            view::show_legal_moves(&mut scene, here, None);
        }
        // What each move does when it is tapped: it leads to a frame, or says why it cannot be made.
        let action = |mv: Move| match map.apply(here, mv) {
            Ok(to) => {
                Some(format!(r#"data-to="{}""#, positions.get_index_of(&(to, Some((here, mv))))?))
            }
            Err(why) => Some(format!(
                r#"data-refusal="{}""#,
                escape(&words::refused(lang, map, here, mv, why))
            )),
        };
        let moves = map.possible_moves(here).filter(|_| can_move && !map.is_goal(here));
        let actions: Vec<(Move, String)> = moves.filter_map(|mv| Some((mv, action(mv)?))).collect();

        let mut canvas = Canvas::for_page(stage.colours);
        let boards = stage.boards(&mut canvas, 0, &[scene], &|canvas, board| {
            for (cell, action) in tapped_cells(board.scene, here, &actions) {
                target(canvas, board, cell, action, |_| {});
            }
        });
        let legend = panels::legend(stage, canvas.symbols, map);
        let side = format!("<div class=\"side\">\n{boards}</div>");
        if !can_move {
            return frames.add(&boards_box("", &side, &legend));
        }
        let sentence = match (player.searches().correct.path_length(), arrival) {
            (Some(shortest), _) if map.is_goal(here) => words::arrived(lang, shortest),
            (Some(_), _) if !winning.contains(&here) => caption(words::OUT_OF_REACH.get(lang)),
            (_, Some((from, mv))) => {
                caption(&map.puzzle().words().move_made(map, from, mv, here, lang))
            }
            _ => caption(""),
        };
        let button = |(mv, action): &(Move, String)| {
            let (key, name) = (arrow_key(map, here, *mv), escape(&phrases::move_chip(*mv, lang)));
            format!("<button data-key=\"{key}\" {action}>{name}</button>\n")
        };
        let buttons: String = actions.iter().map(button).collect();
        let below = format!("{legend}<div class=\"moves\">\n{buttons}</div>\n{sentence}");
        frames.add(&boards_box("", &side, &below))
    };
    positions.iter().map(frame).collect()
}

/// Every position that a game can come to, from the start on. A game ends at a goal.
fn positions(map: &Map) -> IndexSet<Position> {
    let mut positions = IndexSet::from([(map.start(), None)]);
    let mut next = 0;
    while let Some(&(here, _)) = positions.get_index(next) {
        let moves = map.successors(here).filter(|_| !map.is_goal(here));
        positions.extend(moves.map(|(mv, to)| (to, Some((here, mv)))));
        next += 1;
    }
    positions
}

/// The states from which a goal can still be reached.
fn winning_states(map: &Map, positions: &IndexSet<Position>) -> BTreeSet<State> {
    let mut pending: Vec<State> = positions.iter().map(|&(state, _)| state).collect();
    pending.retain(|&state| map.is_goal(state));
    let mut winning = BTreeSet::new();
    while let Some(state) = pending.pop() {
        if winning.insert(state) {
            let arrivals = positions.iter().filter(|&&(to, _)| to == state);
            pending.extend(arrivals.filter_map(|&(_, arrival)| Some(arrival?.0)));
        }
    }
    winning
}

/// The cell to tap for each move: the one that the scene marks, or else the one that it aims at.
/// Where two moves have one cell, the later in the list lies on top.
fn tapped_cells<'a>(
    scene: &Scene,
    here: State,
    actions: &'a [(Move, String)],
) -> Vec<(Cell, &'a str)> {
    let marked =
        |mv| scene.marks.iter().find(|(_, tone)| matches!(tone, Tone::Legal(own, _) if *own == mv));
    let mut actions: Vec<_> = actions.iter().collect();
    actions.sort_by_key(|(mv, _)| scene.map.apply(here, *mv).is_ok());
    let cells = actions.into_iter().map(|(mv, action)| {
        (marked(*mv).map_or(mv.shift(here.cell), |&(cell, _)| cell), action.as_str())
    });
    cells.filter(|&(cell, _)| scene.map.grid().contains(cell)).collect()
}

/// The browser's name for the key that makes `mv`, if one does.
fn arrow_key(map: &Map, here: State, mv: Move) -> &'static str {
    let key = keyed_moves(map, here).into_iter().find(|&(own, _)| own == mv);
    let Some((_, Some(PlayKey::Arrow(offset)))) = key else { return "" };
    match offset {
        (-1, 0) => "ArrowUp",
        (1, 0) => "ArrowDown",
        (0, -1) => "ArrowLeft",
        _ => "ArrowRight",
    }
}
