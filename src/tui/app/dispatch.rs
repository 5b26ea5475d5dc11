//! Handing each action to whatever is showing, and going from one screen to another.

use std::path::{Path, PathBuf};

use super::dialog::{Departure, Dialog, Page, Question};
use super::home::Item;
use super::{App, BlockingJob, Effect, LessonCursor, Notice, Workspace};
use crate::mapfile::Hints;
use crate::mapfile::load::{Origin, Source};
use crate::puzzles::Puzzle;
use crate::solver::variant::Variant;
use crate::support::files;
use crate::support::theme::Theme;
use crate::tui::controls::{Action, Category, Direction};
use crate::tui::editor::EditorNotice;
use crate::tui::task::Work;

impl App {
    pub fn act(&mut self, action: Action) {
        let is_warned = matches!(self.notice, Some(Notice::LeaveLesson | Notice::LessonOver));
        if !matches!(action, Action::Theme | Action::Language | Action::Repaint) {
            self.notice = None;
        }
        match action {
            // A second Ctrl-C quits without an answer. The edits stay in their draft.
            Action::Interrupt
                if matches!(self.dialog, Some(Dialog::Question(Question::DropEdits(_), _))) =>
            {
                self.effects.push(Effect::QuitKeepingDraft);
            }
            Action::Quit | Action::Interrupt => self.depart(Departure::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Repaint => self.effects.push(Effect::Repaint),
            Action::Theme => {
                self.appearance.theme =
                    Direction::Forward.cycled(&Theme::ALL, self.appearance.theme)
            }
            Action::Language => self.appearance.lang = self.appearance.lang.other(),
            Action::Help => {
                self.dialog = match self.dialog {
                    Some(Dialog::Page(Page::AllKeys, _)) => None,
                    Some(Dialog::Page(Page::Help, _)) => Some(Dialog::Page(Page::AllKeys, 0)),
                    _ => Some(Dialog::Page(Page::Help, 0)),
                }
            }
            _ if self.dialog.is_some() => self.act_in_dialog(action),
            Action::Open => {
                let folder = self.open_file().map_or(Path::new("."), files::folder_of);
                self.begin(BlockingJob::Open(folder.to_owned()));
            }
            Action::Present => self.present(),
            // A clicker's start button sends F5 and Esc in turn, so one Esc does not end a lesson.
            Action::Back if !is_warned && self.would_leave_lecture() => {
                self.notice = Some(Notice::LeaveLesson)
            }
            _ if self.workspace.is_some() => self.act_in_workspace(action),
            Action::NewMap => self.choose(Item::New),
            _ => {
                if let Some(item) = self.home.as_mut().and_then(|home| home.act(action)) {
                    self.choose(item);
                }
            }
        }
    }

    fn choose(&mut self, item: Item) {
        let (name, mistake) = match item {
            Item::Map(map) => (map.name, None),
            Item::Mistake(mistake) => (mistake.name, Some(mistake)),
            Item::Draft(draft) => return self.offer([draft]),
            Item::Lesson(cursor) => return self.show_slide(cursor),
            Item::Tour => return self.show_slide(LessonCursor::tour()),
            Item::Open => return self.act(Action::Open),
            Item::New => {
                let error = self.new_map(Origin::New, Puzzle::PLAIN, 1).err();
                return self.notice = error.map(EditorNotice::BadEdit).map(Notice::Editor);
            }
        };
        match Source::load(Origin::Builtin(name), Hints::default()) {
            Ok(source) => self.show(Workspace::new(source, 0, mistake.map(Variant::Mistaken))),
            Err(error) => self.dialog = Some(Dialog::Page(Page::CannotOpen(error), 0)),
        }
    }

    fn act_in_workspace(&mut self, action: Action) {
        if action == Action::Edit {
            self.take_up_edits();
        }
        let Some(workspace) = &mut self.workspace else { return };
        match action {
            Action::Edit => self.notice = workspace.toggle_editor(self.seed),
            Action::Back if workspace.editing().is_some() => {
                self.notice = workspace.toggle_editor(self.seed)
            }
            Action::Back if workspace.stop_search() => {}
            Action::PlayPause if workspace.stopped().is_some() => workspace.search_again(),
            Action::Scatter => {
                let edit = workspace.editing().map(|editor| Box::new(editor.scattering()));
                self.effects.extend(edit.map(|edit| Effect::Blocking(BlockingJob::Edit(edit))));
            }
            Action::Back if workspace.back() => {}
            Action::Back => self.depart(Departure::Home),
            Action::Confirm if workspace.has_answered_slide() => {
                self.turn_slide(Direction::Forward)
            }
            Action::Slide(direction) if workspace.reveal_first(direction) => {}
            Action::Slide(direction) => self.turn_slide(direction),
            Action::Case(direction) => {
                let case = direction.step_within(workspace.case, workspace.source.cases.len());
                if case != workspace.case {
                    self.depart(Departure::Case(case));
                }
            }
            Action::Save => match workspace.source.origin.path().map(PathBuf::from) {
                Some(path) => self.save_to(path),
                None => self.act(Action::SaveAs),
            },
            _ => match Dialog::opened_by(action, workspace) {
                Some(dialog) => self.dialog = Some(dialog),
                None => self.notice = workspace.act(action, &self.regions),
            },
        }
    }

    /// Leaves the open map, asking first if that would drop edits.
    pub(super) fn depart(&mut self, departure: Departure) {
        if self.unsaved().is_some() {
            self.dialog = Some(Dialog::Question(Question::DropEdits(departure), false));
        } else {
            self.go(departure);
        }
    }

    pub(super) fn go(&mut self, departure: Departure) {
        self.keep_place();
        self.effects.push(Effect::Search(Work::freeing(std::mem::take(&mut self.cache))));
        match departure {
            Departure::Quit => {
                self.workspace.iter_mut().for_each(Workspace::drop_edits);
                self.effects.push(Effect::Quit);
            }
            Departure::Home => self.show_home(Category::Maps),
            Departure::Open(source) => self.show(Workspace::new(*source, 0, None)),
            Departure::Case(case) => {
                self.workspace.iter_mut().for_each(|workspace| workspace.show_case(case));
                self.give_account();
            }
        }
    }
}
