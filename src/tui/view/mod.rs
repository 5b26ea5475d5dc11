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

use self::ui::{Cut, Ui};
use crate::support::theme::{Appearance, Ink};
use crate::tui::app::{App, Workspace};
use crate::tui::controls::Regions;
use crate::tui::player::Player;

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
        let notice = app
            .notice
            .as_ref()
            .map(|notice| ui.lang.notice(notice, app.workspace.as_ref().map(Workspace::map)));
        match (&app.workspace, &app.home) {
            (Some(workspace), _) => match workspace.editing() {
                Some(editor) => editor::draw(ui, area, workspace, editor, notice),
                None if workspace.is_searching() || workspace.stopped().is_some() => {
                    player::draw_unsearched(ui, area, workspace, notice)
                }
                None if !workspace.has_board() => slide::page(ui, area, workspace, notice),
                None => player::draw(ui, area, workspace, notice),
            },
            (None, Some(home)) => home::draw(ui, area, home),
            (None, None) => {}
        }
        if let Some(dialog) = &app.dialog {
            dialogs::draw(ui, area, app, dialog);
        }
        if app.is_busy {
            ui.clear(key_bar, Ink::Band);
            return ui.write(key_bar.padded(), ui.bold(ui.lang.busy(), Ink::Accent));
        }
        let slide = app.workspace.as_ref().filter(|workspace| workspace.editing().is_none());
        let is_quiet = slide.is_some_and(|workspace| workspace.player.staging.is_quiet);
        chrome::key_bar(ui, key_bar, &app.contexts(), is_quiet && app.dialog.is_none());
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
