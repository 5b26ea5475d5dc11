//! Drawing: from the app's state to a buffer of terminal cells. Nothing here changes the state.

pub mod ascii;
pub mod board;
mod browser;
mod chrome;
mod dialogs;
mod editor;
mod help;
mod home;
pub mod labels;
mod layout;
mod legend;
mod player;
mod preview;
mod rules;
mod slide;
pub mod syntax;
mod ui;
mod wrap;

use ratatui::buffer::Buffer;

use self::ui::{Cut, Ui};
use crate::support::theme::{Appearance, Ink};
use crate::tui::app::words;
use crate::tui::app::{App, Search, Status, Workspace};
use crate::tui::controls::Regions;
use crate::tui::player::Player;

pub use legend::Meaning;
pub use player::{
    Node, Plan, Row, SideView, code_line, code_rows, facts, outline, route, sentence,
    show_legal_moves, solution_scene,
};

/// The columns and rows below which there is only a note that asks for more.
const LEAST: (u16, u16) = (40, 12);

/// Draws the whole app, and returns what it put where.
pub fn draw(app: &App, buffer: &mut Buffer) -> Regions {
    finish(Ui::new(buffer, app.appearance), |ui| {
        let mut area = ui.buffer.area;
        if area.width < LEAST.0 || area.height < LEAST.1 {
            let note = format!("{} ({}×{})", ui.say(labels::TOO_SMALL), LEAST.0, LEAST.1);
            return ui.paragraph(&mut area, &note, ui.theme.bold(Ink::Text));
        }
        let key_bar = area.cut_bottom(1);
        let notice = app.notice.as_ref().map(|notice| {
            words::notice_text(ui.lang, notice, app.workspace.as_ref().map(Workspace::map))
        });
        match (&app.workspace, &app.home) {
            (Some(workspace), _) => match workspace.editing() {
                Some(editor) => editor::draw(ui, area, workspace, editor, notice),
                None => match &workspace.search {
                    Search::Pending(_, Status::NotNeeded) => {
                        slide::page(ui, area, workspace, notice)
                    }
                    Search::Pending(pending, _) => {
                        player::draw_pending(ui, area, workspace, pending, notice)
                    }
                    Search::Ready(_) if !workspace.has_board() => {
                        slide::page(ui, area, workspace, notice)
                    }
                    Search::Ready(ready) => player::draw(ui, area, workspace, ready, notice),
                },
            },
            (None, Some(home)) => home::draw(ui, area, home),
            (None, None) => {}
        }
        if let Some(dialog) = &app.dialog {
            dialogs::draw(ui, area, app, dialog);
        }
        if app.is_busy {
            ui.clear(key_bar, Ink::Band);
            return ui.write(key_bar.padded(), ui.bold(words::busy(ui.lang), Ink::Accent));
        }
        let is_presenting = app.workspace.as_ref().is_some_and(Workspace::is_presenting);
        chrome::key_bar(ui, key_bar, &app.contexts(), is_presenting && app.dialog.is_none());
    })
}

/// Draws a player without what only a keyboard needs, as a frame of an animation.
pub fn draw_frame(
    player: &Player,
    title: Option<&str>,
    is_boards_alone: bool,
    appearance: Appearance,
    buffer: &mut Buffer,
) {
    finish(Ui::new(buffer, appearance), |ui| {
        player::draw_frame(ui, ui.buffer.area, player, title, is_boards_alone)
    });
}

fn finish(mut ui: Ui, draw: impl FnOnce(&mut Ui)) -> Regions {
    draw(&mut ui);
    if ui.ascii {
        ascii::flatten(ui.buffer, ui.lang);
    }
    ui.regions
}
