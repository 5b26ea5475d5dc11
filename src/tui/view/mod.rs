//! Drawing: from the app's state to a buffer of terminal cells. Nothing here changes the state.

mod ascii;
mod board;
mod browser;
mod chrome;
mod dialogs;
mod editor;
mod help;
mod home;
mod labels;
mod layout;
mod legend;
mod player;
mod preview;
mod rules;
mod slide;
mod syntax;
mod ui;
mod wrap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::ui::{Cut, Ui};
use crate::support::theme::{Appearance, Ink};
use crate::tui::app::words;
use crate::tui::app::{App, Search, Status, Workspace};
use crate::tui::controls::Regions;
use crate::tui::lesson::Block;
use crate::tui::player::Player;

pub use labels::tab as tab_name;
pub use player::sentence;

/// The columns and rows below which there is only a note that asks for more.
const LEAST: (u16, u16) = (40, 12);
/// The most columns and rows that a web page gives to a block of code.
const LARGEST_BLOCK: u16 = 200;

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

/// Draws the picture of a web page's step: the player's boards and panels, and a slide's block of
/// code. The page has the words, as text.
pub fn draw_picture(
    player: Option<&Player>,
    block: Option<&Block>,
    appearance: Appearance,
    mut area: Rect,
) -> Buffer {
    if let Some(block) = block {
        // A page scales its picture to fit, so the frame can grow until the block is whole beside
        // the board.
        let (columns, rows) = slide::block::size(block, appearance.lang);
        area.width = area.width.max(columns.min(LARGEST_BLOCK) + slide::block::FOR_BOARD);
        area.height = area.height.max(rows.min(LARGEST_BLOCK));
    }
    let mut buffer = Buffer::empty(area);
    finish(Ui::new(&mut buffer, appearance), |ui| {
        if let Some(block) = block {
            slide::block::beside(ui, &mut area, block);
        }
        if let Some(player) = player {
            player::draw_stage(ui, area, player);
        }
    });
    buffer
}

fn finish(mut ui: Ui, draw: impl FnOnce(&mut Ui)) -> Regions {
    draw(&mut ui);
    if ui.ascii {
        ascii::flatten(ui.buffer, ui.lang);
    }
    ui.regions
}
