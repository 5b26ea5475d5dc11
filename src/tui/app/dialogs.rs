//! Opening dialogs, and acting on what is chosen in them.

use std::path::PathBuf;

use tui_input::{Input, InputRequest};

use super::dialog::{Departure, Dialog, Page, Prompt, Question};
use super::offer::DraftChoice;
use super::{App, BlockingJob, Course, MayReplace, Notice, Save, list};
use crate::mapfile::load::typed_path;
use crate::solver::variant::Variant;
use crate::tui::controls::Action;
use crate::tui::editor::{EditorNotice, reshape};

impl App {
    pub(super) fn open_dialog(&mut self, action: Action) {
        let Some(workspace) = &self.workspace else { return };
        let map = workspace.map();
        self.dialog = Some(match action {
            Action::Compare => {
                let rows: Vec<_> = Variant::worth_comparing(map).map(Some).chain([None]).collect();
                let running = workspace.player().and_then(|player| player.searches().variant());
                let selected = rows.iter().position(|&row| row.is_some() && row == running);
                Dialog::Variants(rows, selected.unwrap_or(0))
            }
            Action::Cases => Dialog::Cases(workspace.case),
            Action::Slides => {
                let Some((slides, current)) = workspace.course.as_ref().map(Course::slides) else {
                    return;
                };
                Dialog::Slides(slides, current)
            }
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
        let cases = self.workspace.as_ref().map_or(0, |workspace| workspace.source.cases.len());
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
            (Dialog::Variants(rows, selected), _) => _ = list::select(selected, rows.len(), action),
            (Dialog::Cases(selected), _) => _ = list::select(selected, cases, action),
            (Dialog::Slides(slides, selected), _) => {
                _ = list::select(selected, slides.len(), action)
            }
            (Dialog::Suggestions(error, selected), _) => {
                _ = list::select(selected, error.suggestions.len(), action)
            }
            (Dialog::Offer(offer), _) => {
                _ = list::select(&mut offer.selected, DraftChoice::ALL.len(), action)
            }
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
        if let Dialog::Suggestions(mut error, selected) = dialog {
            return self
                .depart(Departure::Open(Box::new(error.suggestions.swap_remove(selected).source)));
        }
        if let Dialog::Offer(offer) = dialog {
            return self.conclude_offer(offer);
        }
        let Some(workspace) = &mut self.workspace else { return };
        match dialog {
            Dialog::Variants(rows, selected) => workspace.compare(rows[selected]),
            Dialog::Slides(mut slides, selected) => self.show_slide(slides.swap_remove(selected)),
            Dialog::Cases(case) if case != workspace.case => self.depart(Departure::Case(case)),
            Dialog::Question(Question::DropEdits(departure), true) => self.go(departure),
            Dialog::Question(
                Question::ReplaceNotes(save) | Question::ReplaceSpelling(save),
                true,
            ) => self.begin(BlockingJob::Save(save)),
            Dialog::Question(
                Question::ReplaceOther(save) | Question::ReplaceChanged(save),
                true,
            ) => {
                self.begin(BlockingJob::Save(Save { may_replace: MayReplace::Anything, ..save }));
            }
            Dialog::Prompt(_, typed) if typed.value().trim().is_empty() => {}
            Dialog::Prompt(Prompt::FileName, typed) => self.save_to(typed_path(typed.value())),
            Dialog::Prompt(Prompt::Size, typed) => {
                let refusal = match (parse_size(typed.value()), workspace.editing_mut()) {
                    (Some((rows, cols)), Some(editor)) => {
                        editor.apply(reshape::resized(editor.map(), rows, cols))
                    }
                    _ => Some(EditorNotice::BadSize),
                };
                self.notice = refusal.map(Notice::Editor);
            }
            _ => {}
        }
    }

    /// Saves the map, asking first if its own file holds more than the map, or spells it otherwise.
    pub(super) fn save_to(&mut self, path: PathBuf) {
        let Some(workspace) = &self.workspace else { return };
        let is_open_file = workspace.source.origin.path() == Some(&path);
        let may_replace = if is_open_file {
            MayReplace::Unchanged(workspace.source.fingerprint)
        } else {
            MayReplace::Nothing
        };
        let (map, choice) = (workspace.map().clone(), workspace.source.hints.choice);
        let save = Save { path, map, choice, may_replace };
        if is_open_file && workspace.source.has_own_spelling {
            self.dialog = Some(Dialog::Question(Question::ReplaceSpelling(save), false));
        } else if is_open_file && (workspace.source.has_notes || workspace.source.cases.len() > 1) {
            self.dialog = Some(Dialog::Question(Question::ReplaceNotes(save), false));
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
