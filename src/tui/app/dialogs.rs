//! Acting on what is typed and chosen in dialogs.

use std::path::PathBuf;

use tui_input::InputRequest;

use super::dialog::{Choices, Departure, Dialog, Prompt, Question};
use super::offer::DraftChoice;
use super::{App, BlockingJob, MayReplace, Notice, Save, Workspace, list};
use crate::mapfile::load::typed_path;
use crate::tui::controls::Action;
use crate::tui::editor::{EditorNotice, reshape};

impl App {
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
        match (dialog, action) {
            (_, Action::Back | Action::No) => return self.dialog = None,
            (_, Action::Save) => {
                self.dialog = None;
                return self.act(action);
            }
            (Dialog::Browser(browser), _) => self.effects.extend(browser.act(action)),
            (Dialog::Page(_, scroll), _) => {
                _ = list::select(scroll, self.regions.max_scroll + 1, action)
            }
            (Dialog::List(choices, row), _) => _ = list::select(row, choices.rows(), action),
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
        match dialog {
            Dialog::List(choices, row) => self.conclude_list(choices, row),
            Dialog::Question(Question::DropEdits(departure), true) => self.go(departure),
            Dialog::Question(Question::Rewrite(save), true) => self.begin(BlockingJob::Save(save)),
            Dialog::Question(Question::Replace(save), true) => {
                self.begin(BlockingJob::Save(Save { may_replace: MayReplace::Anything, ..save }));
            }
            Dialog::Prompt(_, typed) if typed.value().trim().is_empty() => {}
            Dialog::Prompt(Prompt::FileName, typed) => self.save_to(typed_path(typed.value())),
            Dialog::Prompt(Prompt::Size, typed) => {
                let editor = self.workspace.as_mut().and_then(Workspace::editing_mut);
                let refusal = match parse_size(typed.value()).zip(editor) {
                    Some(((rows, cols), editor)) => {
                        editor.apply(reshape::resized(editor.map(), rows, cols))
                    }
                    None => Some(EditorNotice::BadSize),
                };
                self.notice = refusal.map(Notice::Editor);
            }
            _ => {}
        }
    }

    fn conclude_list(&mut self, choices: Choices, row: usize) {
        match (choices, &mut self.workspace) {
            (Choices::Variants(variants), Some(workspace)) => workspace.compare(variants[row]),
            (Choices::Cases(_), Some(workspace)) if row != workspace.case => {
                self.depart(Departure::Case(row))
            }
            (Choices::Slides(mut slides), _) => self.show_slide(slides.swap_remove(row)),
            (Choices::Suggestions(mut error), _) => {
                self.depart(Departure::Open(Box::new(error.suggestions.swap_remove(row).source)))
            }
            (Choices::Offer(offer), _) => self.conclude_offer(offer, DraftChoice::ALL[row]),
            (Choices::Variants(_) | Choices::Cases(_), _) => {}
        }
    }

    /// Saves the map, asking first if its own file holds more than the map, or spells it otherwise.
    pub(super) fn save_to(&mut self, path: PathBuf) {
        let Some(workspace) = &self.workspace else { return };
        let (source, map) = (&workspace.source, workspace.map().clone());
        let is_open_file = source.origin.path() == Some(&path);
        let may_replace = if is_open_file { workspace.may_replace() } else { MayReplace::Nothing };
        let save = Save { path, map, problem_id: source.hints.problem_id, may_replace };
        if is_open_file
            && (source.has_own_spelling || source.has_other_text || source.cases.len() > 1)
        {
            self.dialog = Some(Dialog::Question(Question::Rewrite(save), false));
        } else {
            self.begin(BlockingJob::Save(save));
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
