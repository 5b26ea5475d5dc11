//! The lines that carry a way from one plane's board to another's.

use ratatui::style::Modifier;

use super::{Drawn, lines};
use crate::solver::map::{Cell, State};
use crate::support::theme::Theme;
use crate::tui::view::Ink;
use crate::tui::view::ui::Ui;

pub fn draw(ui: &mut Ui, boards: &[Drawn]) {
    let Some(first) = boards.first().filter(|board| board.scene.plane.is_some()) else { return };
    let find = |state: State| {
        boards
            .iter()
            .find(|board| board.scene.shows(state) && board.viewport.index(state.cell).is_some())
    };
    for pair in first.scene.way.states.windows(2).filter(|pair| pair[0].plane != pair[1].plane) {
        if let (Some(from), Some(to)) = (find(pair[0]), find(pair[1])) {
            for (place, letter) in lines::through(&route((from, pair[0].cell), (to, pair[1].cell)))
            {
                write_behind(ui, place, letter);
            }
        }
    }
}

/// The corners of a line that keeps to the rows of tiles where no distance is written, and goes up
/// or down only beside the boards.
fn route((from, start): (&Drawn, Cell), (to, end): (&Drawn, Cell)) -> Vec<(i32, i32)> {
    let (width, height) = from.viewport.tile();
    let worker = |board: &Drawn, cell| {
        let (x, y) = board.viewport.corner(cell);
        let below_distance = if height >= 6 { height - 2 } else { 0 };
        (i32::from(board.area.x) + x, i32::from(board.area.y) + (y + below_distance) / 2)
    };
    let ((left, row), (target, target_row)) = (worker(from, start), worker(to, end));
    let before = |board: &Drawn| i32::from(board.area.x) - 1;
    if from.area.y != to.area.y {
        let (after, above) = (i32::from(from.area.right()), i32::from(to.area.y) - 3);
        let above = if to.area.y > from.area.y {
            above.max(from.area.bottom().into())
        } else {
            i32::from(to.area.bottom())
        };
        return vec![
            (left + width, row),
            (after, row),
            (after, above),
            (before(to), above),
            (before(to), target_row),
            (target - 1, target_row),
        ];
    }
    if from.area.x < to.area.x {
        let between = (i32::from(from.area.right()) + before(to)) / 2;
        vec![(left + width, row), (between, row), (between, target_row), (target - 1, target_row)]
    } else {
        let between = (i32::from(to.area.right()) + before(from) + 1) / 2;
        vec![(left - 1, row), (between, row), (between, target_row), (target + width, target_row)]
    }
}

/// Writes a letter of the line, unless something that matters more is written there.
fn write_behind(ui: &mut Ui, (x, y): (i32, i32), letter: char) {
    let (theme, Ok(x), Ok(y)) = (ui.theme, u16::try_from(x), u16::try_from(y)) else { return };
    let Some(cell) = ui.buffer.cell_mut((x, y)) else { return };
    let digit_inks = [Ink::OnDone, Ink::OnWaiting, Ink::Black].map(|ink| theme.colour(ink));
    let is_foot_of_digit = cell.symbol() == "▀" && digit_inks.contains(&cell.fg);
    if !is_foot_of_digit && cell.symbol().chars().all(|old| " ▀.#│─↕↔".contains(old)) {
        let is_on_way = theme != Theme::Mono && cell.bg == theme.colour(Ink::Path);
        cell.set_char(letter).set_style(
            theme
                .bold(if is_on_way { Ink::Black } else { Ink::Trail })
                .remove_modifier(Modifier::DIM),
        );
    }
}
