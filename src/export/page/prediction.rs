//! A slide on which the reader marks the next layer. The page has the verdict on every state, and
//! its script shows those that the marks call for.

use super::stage::target;
use super::words;
use crate::export::svg::board::Board;
use crate::export::svg::canvas::{Canvas, point};
use crate::export::svg::{escape, layout, marks};
use crate::puzzles::parts::phrases;
use crate::solver::map::{Map, State};
use crate::support::i18n::Lang;
use crate::tui::player::words::judgement_sentence;
use crate::tui::player::{Judgement, Player, Prediction, Score};
use crate::tui::view::board::Tone;

/// The id of a state in the page's script.
fn id(map: &Map, State { cell, plane }: State) -> usize {
    (plane * map.grid().rows() + cell.row) * map.grid().cols() + cell.col
}

/// Gives each state of `board` the marks that it can come to have, of which the style sheet shows
/// one. Until the layer `is_revealed`, a state is a checkbox.
pub fn draw_targets(canvas: &mut Canvas, board: &Board, is_revealed: bool, lang: Lang) {
    let (map, plane) = (board.scene.map, board.scene.plane.unwrap_or(0));
    let tones = [
        ("marked", Tone::Marked),
        ("hit", Tone::Hit),
        ("miss", Tone::Miss),
        ("false", Tone::False),
    ];
    for state in map.grid().cells().map(|cell| cell.in_plane(plane)) {
        let mut attributes = format!(r#"data-state="{}""#, id(map, state));
        if !is_revealed {
            let name = escape(&phrases::state_phrase(lang, map, state));
            attributes += &format!(r#" role="checkbox" tabindex="0" aria-label="{name}""#);
        }
        target(canvas, board, state.cell, &attributes, |canvas| {
            for &(class, tone) in if is_revealed { &tones[1..] } else { &tones[..1] } {
                canvas.group(&format!(r#"class="{class}""#), |canvas| {
                    marks::tone(canvas, tone, point(0.0, 0.0), board.cell);
                });
            }
        });
    }
}

/// The score, and for each state of `player`'s map what to say if the reader gets it wrong.
pub fn verdicts(player: &Player, layer: usize, lang: Lang) -> String {
    let (map, mut prediction) = (player.map(), Prediction::new(layer, Score::default()));
    let states = |plane| map.grid().cells().map(move |cell| cell.in_plane(plane));
    prediction.marks.extend(layout::possible_planes(map).into_iter().flat_map(states));
    prediction.reveal(&player.searches().correct.trace);
    let item = |(state, judgement)| {
        let (error, judgement) = match judgement {
            Judgement::Hit(from, mv) => ("miss", Judgement::Miss(from, mv)),
            _ => ("false", judgement),
        };
        let (id, sentence) =
            (id(map, state), escape(&judgement_sentence(lang, map, state, judgement)));
        format!(r#"<li data-state="{id}" data-error="{error}">{sentence}</li>"#)
    };
    let items: String = prediction.results.into_iter().flatten().map(item).collect();
    format!(
        r#"<div class="verdicts" hidden><p>{}</p><ul>{items}</ul></div>"#,
        words::SCORE.get(lang)
    )
}
