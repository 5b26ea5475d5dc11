//! Handling the results of I/O.

use std::sync::Arc;

use super::browser::Browser;
use super::dialog::{Choices, Departure, Dialog, Page, Question};
use super::words;
use super::{App, Notice, Reply, Save, SaveResult, Workspace};
use crate::mapfile::load::{LoadError, Origin, Source};
use crate::tui::lesson::Bilingual;

impl App {
    pub fn receive(&mut self, reply: Reply) {
        match (reply, self.dialog.as_mut()) {
            (Reply::Opened(Ok(source)), _) => self.depart(Departure::Open(Box::new(source))),
            (Reply::Opened(Err(error)), _) if !error.suggestions.is_empty() => {
                self.dialog = Some(Dialog::List(Choices::Suggestions(error), 0))
            }
            (Reply::Opened(Err(error)), Some(Dialog::Browser(browser))) => {
                browser.failure = Some(error)
            }
            (Reply::Opened(Err(error)), _) => {
                self.dialog = Some(Dialog::Page(Page::CannotOpen(error), 0))
            }
            (Reply::Listed(folder, entries), _) => {
                let mut browser = Browser::new(folder, entries);
                self.effects.push(browser.retyped());
                self.dialog = Some(Dialog::Browser(Box::new(browser)));
            }
            (Reply::Previewed(path, preview), Some(Dialog::Browser(browser)))
                if browser.target() == path =>
            {
                browser.preview = Some(preview);
            }
            (Reply::Previewed(..), _) => {}
            (Reply::Reloaded(origin, result), _) => self.reloaded(&origin, result),
            (Reply::LessonReloaded(result), _) => self.lesson_reloaded(result),
            (Reply::Saved(save, result), _) => self.saved(save, result),
            (Reply::Edited(map), _) => {
                let editor = self.workspace.as_mut().and_then(Workspace::editing_mut);
                editor.map(|editor| editor.apply(Ok(map)));
            }
            (Reply::DraftsOfMap(drafts), _) => self.offer(drafts.into_iter().map(Arc::new)),
            (Reply::DraftsWithoutFile(drafts), _) => {
                if let Some(home) = &mut self.home {
                    home.list_drafts(drafts);
                }
            }
            (Reply::DraftNotKept(folder, error), _) => {
                let text =
                    Bilingual::of(|lang| words::draft_not_kept(lang, folder.as_deref(), &error));
                self.notice = Some(Notice::NoDraft(text));
            }
            (Reply::Done, _) => {}
        }
    }

    fn reloaded(&mut self, origin: &Origin, result: Result<Source, LoadError>) {
        let is_open = |workspace: &&mut Workspace| workspace.source.origin == *origin;
        let Some(workspace) = self.workspace.as_mut().filter(is_open) else { return };
        self.dialog.take_if(|dialog| matches!(dialog, Dialog::Page(Page::CannotReload(_), _)));
        match result {
            Ok(source) if source.is_same_as(&workspace.source) => {}
            Ok(source) => {
                // A list of the old file's maps or searches would choose from the wrong things.
                self.dialog.take_if(|dialog| {
                    matches!(dialog, Dialog::List(Choices::Cases(_) | Choices::Variants(_), _))
                });
                self.notice = Some(workspace.reload(source));
            }
            Err(error) if self.dialog.is_none() => {
                self.dialog = Some(Dialog::Page(Page::CannotReload(error), 0))
            }
            Err(_) => self.notice = Some(Notice::ChangedOnDisk),
        }
    }

    fn saved(&mut self, save: Save, result: SaveResult) {
        let Some(workspace) = &mut self.workspace else { return };
        match result {
            SaveResult::Done(source) => {
                workspace.saved(*source, save.map);
                self.notice = Some(Notice::Saved(save.path));
            }
            SaveResult::WouldOverwrite => {
                self.dialog = Some(Dialog::Question(Question::Replace(save), false))
            }
            SaveResult::Failed(error) => {
                self.dialog = Some(Dialog::Page(Page::CannotSave(save.path, error), 0))
            }
        }
    }
}
