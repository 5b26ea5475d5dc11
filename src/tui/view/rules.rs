//! The rules of the open map, with a diagram of its moves.

use ratatui::layout::Rect;

use super::board::{self, Scene};
use super::labels;
use super::player::show_legal_moves;
use super::ui::{Cut, Ui, cells};
use super::wrap::wrap;
use crate::puzzles::parts::phrases::move_chip;
use crate::puzzles::walls::with_ends_on_board;
use crate::solver::map::{Cell, Grid, Map, MapError, State};
use crate::support::i18n::{Lang, say};
use crate::support::theme::Ink;

/// The columns and rows of the diagram.
const DIAGRAM: (u16, u16) = (29, 12);

pub fn draw(ui: &mut Ui, over: Rect, map: &Map, scroll: usize) {
    let total = over.width.saturating_sub(4).min(84);
    let beside = if total >= 60 { DIAGRAM.0 } else { 0 };
    let paragraphs = paragraphs(map, ui.lang).map(|text| wrap(&text, total - beside));
    let lines = paragraphs.join(&String::new());
    let mut area = ui.popup(over, ui.say(labels::RULES), total, cells(lines.len()).max(DIAGRAM.1));
    let first = super::dialogs::scrolled(ui, area, lines.len(), scroll);
    if let Ok(open) = open_map(map) {
        let mut scene = Scene::at_start(&open, String::new());
        show_legal_moves(&mut scene, open.start(), None);
        board::draw_picture(ui, area.cut_left(beside), scene);
    }
    ui.lines(area, &lines[first..], Ink::Text);
}

/// A small map of the same puzzle, with the piece in the middle and room for its every move.
fn open_map(map: &Map) -> Result<Map, MapError> {
    let rules = map.rules();
    let extent =
        rules.poses.iter().flat_map(|pose| &pose.cells).map(|cell| cell.0.abs().max(cell.1.abs()));
    let middle = (rules.reach() + extent.max().unwrap_or(0).unsigned_abs()).max(2);
    let grid = Grid::open(2 * middle + 1, 2 * middle + 1)?;
    let ends = [Cell::new(middle, middle), grid.last_cell()].map(|cell| vec![cell.in_plane(0)]);
    with_ends_on_board(rules, grid, ends, map.k())
}

/// The paragraphs beside the diagram.
fn paragraphs(map: &Map, lang: Lang) -> [String; 4] {
    let order = map
        .possible_moves(State::default())
        .map(|mv| move_chip(mv, lang))
        .collect::<Vec<_>>()
        .join(" ");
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
