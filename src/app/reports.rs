//! Taking in the results of I/O.

use super::browser::Browser;
use super::dialog::{Departure, Dialog, Page, Question};
use super::{App, MayReplace, Notice, Report, Save, SaveResult};
use crate::load::{LoadError, Source};

impl App {
    pub fn hear(&mut self, report: Report) {
        let browser = match &mut self.dialog {
            Some(Dialog::Browser(browser)) => Some(browser),
            _ => None,
        };
        match (report, browser) {
            (Report::Opened(Ok(source)), _) => self.depart(Departure::Open(Box::new(source))),
            (Report::Opened(Err(error)), Some(browser)) => browser.failure = Some(error),
            (Report::Opened(Err(error)), None) => {
                self.dialog = Some(Dialog::Page(Page::CannotOpen(error), 0))
            }
            (Report::Listed(folder, entries), _) => {
                let mut browser = Browser::new(folder, entries);
                self.effects.push(browser.retyped());
                self.dialog = Some(Dialog::Browser(Box::new(browser)));
            }
            (Report::Previewed(path, preview), Some(browser)) if browser.target() == path => {
                browser.preview = Some(preview);
            }
            (Report::Previewed(..), _) => {}
            (Report::Reloaded(result), _) => self.reloaded(result),
            (Report::Saved(save, result), _) => self.saved(save, result),
            (Report::Solved { map, answer }, _) => {
                let editor = self.desk.as_mut().and_then(|desk| desk.editor.as_mut());
                if let Some(editor) = editor.filter(|editor| *editor.map() == map) {
                    editor.answer = answer;
                }
            }
        }
    }

    fn reloaded(&mut self, result: Result<Source, LoadError>) {
        let Some(desk) = &mut self.desk else { return };
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Page(Page::CannotReload(_), _)));
        match result.and_then(|source| source.with_jumps(desk.source.jumps)) {
            Ok(source) if source.fingerprint == desk.source.fingerprint => {}
            Ok(source) => {
                // A list of the old file's maps or mistakes would choose from the wrong things.
                self.dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Cases(_) | Dialog::Mistakes(..)));
                self.notice = Some(desk.reload(source));
            }
            Err(error) if self.dialog.is_none() => {
                self.dialog = Some(Dialog::Page(Page::CannotReload(error), 0))
            }
            Err(_) => self.notice = Some(Notice::ChangedOnDisk),
        }
    }

    fn saved(&mut self, save: Save, result: SaveResult) {
        let Some(desk) = &mut self.desk else { return };
        match result {
            SaveResult::Done(source) => {
                desk.saved(source, save.map);
                self.notice = Some(Notice::Saved(save.path));
            }
            SaveResult::InTheWay => {
                let other = save.may_replace == MayReplace::Nothing;
                let question =
                    if other { Question::ReplaceOther } else { Question::ReplaceChanged };
                self.dialog = Some(Dialog::Question(question(save), false));
            }
            SaveResult::Failed(error) => {
                self.dialog = Some(Dialog::Page(Page::CannotSave(save.path, error), 0))
            }
        }
    }
}
