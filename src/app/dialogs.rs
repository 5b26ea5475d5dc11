//! Opening dialogs, and acting on what is chosen in them.

use std::path::PathBuf;

use logjump::internal::Mistake;
use tui_input::{Input, InputRequest};

use super::dialog::{Departure, Dialog, Page, Prompt, Question};
use super::editor::reshape;
use super::{Action, App, Effect, MayReplace, Notice, Save, list};
use crate::load::typed_path;

impl App {
    pub(super) fn open_dialog(&mut self, action: Action) {
        let Some(desk) = &self.desk else { return };
        let map = desk.map();
        self.dialog = Some(match action {
            Action::Compare => {
                let fitting = Mistake::ALL.into_iter().filter(|mistake| mistake.fits(map));
                let rows: Vec<_> = fitting.map(Some).chain([None]).collect();
                let running = desk.player.searches.mistake();
                let selected = rows.iter().position(|&row| row.is_some() && row == running);
                Dialog::Mistakes(rows, selected.unwrap_or(0))
            }
            Action::Cases => Dialog::Cases(desk.case),
            Action::Resize => Dialog::Prompt(Prompt::Size, Input::default()),
            Action::SaveAs => Dialog::Prompt(Prompt::FileName, Input::default()),
            _ => Dialog::Page(Page::Rules, 0),
        });
    }

    pub(super) fn type_in(&mut self, requests: impl IntoIterator<Item = InputRequest>) {
        let Some(field) = self.dialog.as_mut().and_then(Dialog::field) else { return };
        let changes = requests.into_iter().filter_map(|request| field.handle(request));
        let changed = changes.filter(|change| change.value).count() > 0;
        if let (true, Some(Dialog::Browser(browser))) = (changed, &mut self.dialog) {
            self.effects.push(browser.retyped());
        }
    }

    pub(super) fn act_in_dialog(&mut self, action: Action) {
        let Some(dialog) = &mut self.dialog else { return };
        let cases = self.desk.as_ref().map_or(0, |desk| desk.source.cases.len());
        match (dialog, action) {
            (_, Action::Back | Action::No) => return self.dialog = None,
            (Dialog::Browser(browser), _) => self.effects.extend(browser.act(action)),
            (Dialog::Page(_, scroll), _) => {
                _ = list::select(scroll, self.seen.max_scroll + 1, action)
            }
            (Dialog::Mistakes(rows, selected), _) => _ = list::select(selected, rows.len(), action),
            (Dialog::Cases(selected), _) => _ = list::select(selected, cases, action),
            (Dialog::Question(_, yes), Action::Arrow(_) | Action::Tab(_)) => *yes ^= true,
            (Dialog::Question(_, yes), Action::Yes) => *yes = true,
            _ => {}
        }
        let closes = |dialog: &mut Dialog| !matches!(dialog, Dialog::Browser(_));
        if matches!(action, Action::Confirm | Action::Pick(_) | Action::Yes)
            && let Some(dialog) = self.dialog.take_if(closes)
        {
            self.conclude(dialog);
        }
    }

    fn conclude(&mut self, dialog: Dialog) {
        let Some(desk) = &mut self.desk else { return };
        match dialog {
            Dialog::Mistakes(rows, selected) => desk.player.compare(rows[selected]),
            Dialog::Cases(case) if case != desk.case => self.depart(Departure::Case(case)),
            Dialog::Question(Question::DropEdits(departure), true) => self.go(departure),
            Dialog::Question(Question::ReplaceNotes(save), true) => {
                self.effects.push(Effect::Save(save))
            }
            Dialog::Question(
                Question::ReplaceOther(save) | Question::ReplaceChanged(save),
                true,
            ) => {
                self.effects.push(Effect::Save(Save { may_replace: MayReplace::Anything, ..save }));
            }
            Dialog::Prompt(_, typed) if typed.value().trim().is_empty() => {}
            Dialog::Prompt(Prompt::FileName, typed) => self.save_to(typed_path(typed.value())),
            Dialog::Prompt(Prompt::Size, typed) => {
                self.notice = match (parse_size(typed.value()), desk.editing_mut()) {
                    (Some((rows, cols)), Some(editor)) => {
                        editor.apply(reshape::resized(editor.map(), rows, cols))
                    }
                    _ => Some(Notice::BadSize),
                };
            }
            _ => {}
        }
    }

    /// Saves the map, asking first if its own file holds more than the map.
    pub(super) fn save_to(&mut self, path: PathBuf) {
        let Some(desk) = &self.desk else { return };
        let own = desk.source.origin.path() == Some(&path);
        let may_replace =
            if own { MayReplace::Unchanged(desk.source.fingerprint) } else { MayReplace::Nothing };
        let save = Save { path, map: desk.map().clone(), may_replace };
        if own && (desk.source.has_notes || desk.source.cases.len() > 1) {
            self.dialog = Some(Dialog::Question(Question::ReplaceNotes(save), false));
        } else {
            self.effects.push(Effect::Save(save));
        }
    }
}

/// Rows and columns with anything between them, or one number for a square.
fn parse_size(typed: &str) -> Option<(usize, usize)> {
    let numbers = typed.split(['x', 'X', '×', 'ㅌ', '*', ',', ' ']).filter(|part| !part.is_empty());
    match numbers.map(|number| number.parse().ok()).collect::<Option<Vec<usize>>>()?[..] {
        [side] => Some((side, side)),
        [rows, cols] => Some((rows, cols)),
        _ => None,
    }
}
