//! Rows of chips below the boards: a state's moves, a cell's states, a path, a prediction.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::scenes::{SideView, prediction_marks};
use crate::puzzles::parts::phrases::move_chip;
use crate::solver::map::{Map, Move, Refusal};
use crate::solver::search::{Entry, Trace, Verdict};
use crate::support::i18n::{Lang, Words, grouped, say};
use crate::support::theme::Ink;
use crate::tui::controls::Action;
use crate::tui::player::{Player, Prediction, Side, words};
use crate::tui::view::board::Tone;
use crate::tui::view::labels;
use crate::tui::view::legend::Meaning;
use crate::tui::view::ui::{Cut, Ui, cells, width, window};

const NAME_WIDTH: u16 = 6;
const MOVES: Words = Words("moves", "이동");
const STATES: Words = Words("states", "상태");
const MARKS: Words = Words("marks", "표시");

/// Writes a strip's name, and takes its room from `area`.
pub fn name(ui: &mut Ui, area: &mut Rect, name: &str) {
    ui.write(area.cut_left(NAME_WIDTH.max(width(name) + 1)), ui.bold(name, Ink::Text));
}

/// As many of `len` chips as fit around number `focus`, and a count of those left out at each end.
/// Each is clicked to pick it. Returns the numbers of those that were drawn.
fn chips(
    ui: &mut Ui,
    mut area: Rect,
    len: usize,
    focus: usize,
    chip: impl Fn(&Ui, usize) -> Span<'static>,
) -> Range<usize> {
    let counter = |hidden: usize| if hidden == 0 { 0 } else { width(&grouped(hidden)) + 3 };
    let fits = |shown: &Range<usize>| {
        let chips: usize = shown.clone().map(|nth| chip(ui, nth).width() + 1).sum();
        cells(chips).saturating_add(counter(shown.start) + counter(len - shown.end))
            <= area.width + 1
    };
    let mut windows =
        (1..=len.min(usize::from(area.width / 2))).rev().map(|room| window(len, focus, room));
    let Some(shown) = windows.find(fits) else { return 0..0 };
    if shown.start > 0 {
        ui.write_left(&mut area, ui.span(format!("◄ {} ", grouped(shown.start)), Ink::Dim));
    }
    for nth in shown.clone() {
        let place = ui.write_left(&mut area, chip(ui, nth));
        ui.button(place, Action::Pick(nth));
        area.cut_left(1);
    }
    if shown.end < len {
        ui.write(area, ui.span(format!("{} ►", grouped(len - shown.end)), Ink::Dim));
    }
    shown
}

/// The least columns in which [`moves`] shows them all.
pub fn moves_width(map: &Map, lang: Lang) -> u16 {
    let of_pose = |pose| {
        let moves = map.possible_moves(map.start().cell.in_plane(pose));
        moves.map(|mv| width(&move_chip(mv, lang)) + 3).sum::<u16>()
    };
    NAME_WIDTH + (0..map.rules().poses.len()).map(of_pose).max().unwrap_or(0)
}

/// Every move of the piece in the order they are tried, with what came of those on show.
pub fn moves(ui: &mut Ui, mut area: Rect, view: &SideView) {
    let (trace, attempts) = (&view.side.trace, &view.attempts);
    name(ui, &mut area, ui.say(MOVES));
    let moves: Vec<Move> =
        trace.moves_from(view.piece).filter(|&mv| trace.map().can_make(view.piece, mv)).collect();
    let buttons = ui.regions.buttons.len();
    let shown = chips(ui, area, moves.len(), attempts.len().saturating_sub(1), |ui, nth| {
        let text = move_chip(moves[nth], ui.lang);
        match attempts.get(nth) {
            Some(attempt) => outcome_chip(ui, &text, attempt.verdict).1,
            None => ui.span(format!(" {text} "), Ink::Dim),
        }
    });
    ui.regions.buttons.truncate(buttons);
    for attempt in shown.filter_map(|nth| attempts.get(nth)) {
        let (meaning, chip) = outcome_chip(ui, " ", attempt.verdict);
        ui.legend.add(meaning, chip.content.into_owned(), chip.style);
    }
}

/// `text` in the look of what came of a move, and what that look means.
fn outcome_chip(ui: &Ui, text: &str, verdict: Verdict) -> (Meaning, Span<'static>) {
    let as_tile = |tone: Tone| ui.patch(tone.chip(text, ui.theme), tone.ground());
    match verdict {
        Verdict::Queued(_) => (Meaning::New, as_tile(Tone::New)),
        Verdict::Visited(_) => (Meaning::Visited, as_tile(Tone::Visited)),
        Verdict::Refused(Refusal::LeftOut) => {
            (Meaning::LeftOut, ui.patch(format!("!{text} "), Ink::Blocked))
        }
        Verdict::Refused(_) => (Meaning::Blocked, ui.span(format!("x{text} "), Ink::Alarm)),
    }
}

/// The states of the inspected cell, one for each board. Each has its distance once it is found.
pub fn states(ui: &mut Ui, mut area: Rect, player: &Player, side: &Side) {
    let (tab, map) = (player.search_tab(), player.map());
    name(ui, &mut area, ui.say(STATES));
    let chosen = tab.inspected().map_or(tab.cursor().plane, |entry| entry.state().plane);
    let boards = tab.boards(side);
    chips(ui, area, boards.count().min(map.planes()), boards.index_of(chosen), |ui, index| {
        let plane = boards.plane(index);
        let state = tab.cursor().cell.in_plane(plane);
        let name = words::state_chip(ui.lang, map, state);
        let distance = tab.moment(side).reached(state).map(Entry::distance);
        let text = match distance {
            Some(distance) => {
                say!(ui.lang, " {name} at distance {distance} ", " {name} 거리 {distance} ")
            }
            None => say!(ui.lang, " {name} unvisited ", " {name} 미방문 "),
        };
        match distance {
            _ if plane == chosen => ui.patch(text, Ink::Accent),
            Some(_) => ui.patch(text, Ink::Band),
            None => ui.span(text, Ink::Dim),
        }
    });
}

/// The moves of a path, of which `made` are made.
pub fn path(ui: &mut Ui, mut area: Rect, moves: &[Move], made: usize) {
    if moves.is_empty() {
        return;
    }
    name(ui, &mut area, ui.say(labels::PATH));
    chips(ui, area, moves.len() + 1, made, |ui, nth| {
        let text = nth
            .checked_sub(1)
            .map_or(say!(ui.lang, "start", "시작"), |before| move_chip(moves[before], ui.lang));
        // Each move has a ground of its own, or an arrow would read as a separator.
        ui.patch(format!(" {text} "), if nth == made { Ink::Accent } else { Ink::Band })
    });
}

/// A prediction's marks, or once it is revealed, what came of each.
pub fn prediction(ui: &mut Ui, mut area: Rect, player: &Player, prediction: &Prediction) {
    let marks = prediction_marks(prediction);
    name(ui, &mut area, ui.say(MARKS));
    if prediction.results.is_none() {
        let count = marks.len();
        let count = say!(ui.lang, " {count} marked", " 표시한 상태 {count}개");
        ui.write_right(&mut area, ui.span(count, Ink::Dim));
    }
    let pointed = marks.iter().position(|&(state, _)| state == player.search_tab().cursor());
    chips(ui, area, marks.len(), pointed.unwrap_or(0), |ui, nth| {
        let (state, tone) = marks[nth];
        let sign = tone.badge().map(|badge| badge + " ").unwrap_or_default();
        let state = words::state_chip(ui.lang, player.map(), state);
        ui.patch(format!(" {sign}{state} "), tone.ground())
    });
}

/// The columns of the longest name that a state of `trace` can have on a chip.
pub fn chip_width(trace: &Trace) -> u16 {
    width(&words::widest_chip(Lang::En, trace))
}
