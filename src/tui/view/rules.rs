//! The rules of the open map, with a diagram of its moves.

use ratatui::layout::Rect;

use super::labels;
use super::player::move_keys;
use super::ui::{Cut, Ui, cells};
use super::wrap::wrap;
use crate::puzzles::parts::phrases::{move_arrows, move_chip};
use crate::solver::map::{Map, MoveKind};
use crate::support::i18n::{Lang, say};
use crate::support::theme::Ink;
use crate::support::theme::SHADES;

/// The diagram has five cells a side, each this many columns by two rows.
const TILE: u16 = 5;
const STEP: Ink = Ink::Done(SHADES / 2);
const DIAGRAM: (u16, u16) = (5 * TILE, 10);

pub fn draw(ui: &mut Ui, over: Rect, map: &Map, scroll: usize) {
    let total = over.width.saturating_sub(4).min(84);
    let beside = if total >= 60 { DIAGRAM.0 + 2 } else { 0 };
    let paragraphs = paragraphs(map, ui.lang).map(|text| wrap(&text, total - beside));
    let lines = paragraphs.join(&String::new());
    let mut area = ui.popup(over, ui.say(labels::RULES), total, cells(lines.len()).max(DIAGRAM.1));
    let first = super::dialogs::scrolled(ui, area, lines.len(), scroll);
    let side = area.cut_left(beside);
    diagram(
        ui,
        Rect { width: side.width.min(DIAGRAM.0), ..side }.middle(DIAGRAM.0, DIAGRAM.1),
        map,
    );
    for (line, row) in lines.into_iter().skip(first).zip(area.rows()) {
        ui.write(row, ui.span(line, Ink::Text));
    }
}

/// The paragraphs beside the diagram.
fn paragraphs(map: &Map, lang: Lang) -> [String; 4] {
    let order = map.moves().iter().map(|&mv| move_chip(mv, lang)).collect::<Vec<_>>().join(" ");
    let none = map.puzzle().no_way_answer();
    let [problem, state] = map.puzzle().words().rules(map, lang);
    [
        problem,
        state,
        say!(
            lang,
            "Every move costs 1. They are tried in this order: {order}",
            "모든 이동의 비용은 1이고, 시도하는 순서는 다음과 같습니다: {order}"
        ),
        say!(
            lang,
            "When there is no way, the judge wants {none}.",
            "길이 없을 때 출력할 답은 {none}입니다."
        ),
    ]
}

fn diagram(ui: &mut Ui, mut area: Rect, map: &Map) {
    for down in -2..=2_isize {
        let mut row = area.cut_top(2);
        for right in -2..=2_isize {
            let (ground, top, bottom) = tile(map, down, right);
            let mut place = row.cut_left(TILE);
            for text in [top, bottom] {
                ui.write(place.cut_top(1), ui.patch(format!("{text:^5}"), ground));
            }
        }
    }
}

/// The look and the two rows of text of the cell that is `(down, right)` from the piece.
fn tile(map: &Map, down: isize, right: isize) -> (Ink, String, String) {
    let text = |ground, top: &str, bottom: &str| (ground, top.to_owned(), bottom.to_owned());
    if map.has_moves(MoveKind::Turn) {
        return match (down, right) {
            (0, 0) => text(Ink::Current, "=====", "====="),
            (0, -1 | 1) => text(Ink::Current, "=====", "====="),
            (-1..=1, -1..=1) => text(Ink::Sweep, "~", ""),
            (-2, 0) => text(STEP, "", "↑"),
            (2, 0) => text(STEP, "↓", ""),
            (0, -2) => text(STEP, "←", ""),
            (0, 2) => text(STEP, "→", ""),
            _ => text(Ink::Floor, "", "·"),
        };
    }
    let mut keyed = map.moves().iter().zip(move_keys());
    match keyed.find(|(mv, _)| mv.offset() == (down, right)) {
        Some((&mv, key)) if mv.is_jump() => (Ink::Waiting, move_arrows(mv), key.to_string()),
        Some((_, key)) => (STEP, String::new(), key.to_string()),
        None if (down, right) == (0, 0) => text(Ink::Current, "@", ""),
        None => text(Ink::Floor, "", "·"),
    }
}
