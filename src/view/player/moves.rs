//! The list of moves: the solution's, or the learner's own.

use ratatui::layout::Rect;

use crate::controls::Tab;
use crate::map::MoveKind;
use crate::player::Player;
use crate::theme::Ink;
use crate::view::labels::legend;
use crate::view::layout::Needs;
use crate::view::ui::{Cut, Ui, width};
use crate::view::wrap::pad;

pub const NEEDS: Needs = Needs { least: (24, 8), most: (40, 12) };

pub fn draw(ui: &mut Ui, area: Rect, player: &Player) {
    let (map, lang) = (player.map(), ui.lang);
    let (states, moves, made) = match &player.searches.right.path {
        Some(path) if player.tab == Tab::Solution => {
            (path.states(), path.moves(), player.walked.ceil() as usize)
        }
        _ => (&player.game.states[..], &player.game.moves[..], player.game.moves.len()),
    };
    let area = ui.panel(area, &format!("{} · {}", lang.tab(player.tab), lang.moves(moves.len())));
    let digits = moves.len().to_string().len().max(2);
    ui.list(area, states.len(), (made, true), |ui, index, mut row| {
        let (state, mv) = (states[index], index.checked_sub(1).map(|before| moves[before]));
        let (name, word) =
            mv.map_or(("", ui.say(legend::START)), |mv| (mv.name(), lang.move_word(mv)));
        let special = index > 0 && states[index - 1].plane != state.plane;
        let tells_plane = !map.rules().has_k() || map.k() > 0 && (index == 0 || special);
        let plane = if tells_plane {
            map.puzzle().words().status(map, state.plane, lang)
        } else {
            String::new()
        };
        let name_width = if map.has_moves(MoveKind::Jump) { 3 } else { 1 };
        let ink = if index > made {
            Ink::Dim
        } else if special {
            Ink::Cool
        } else {
            Ink::Text
        };
        for column in [
            format!("{index:>digits$} {}", pad(name, name_width)),
            pad(word, 6),
            state.cell.to_string(),
            plane,
        ] {
            if width(&column) < row.width {
                row.cut_left(1);
                ui.write_left(&mut row, ui.span(column, ink));
            }
        }
    });
}
