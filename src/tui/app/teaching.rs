//! Going through a lesson: from slide to slide, out of it and back, and across a reload.

use std::sync::Arc;

use super::dialog::{Departure, Dialog, Page};
use super::home::Home;
use super::{App, LessonCursor, Notice, Workspace};
use crate::tui::controls::{Category, Direction};
use crate::tui::lesson::words;
use crate::tui::lesson::{Bilingual, Lesson, LessonError};

impl App {
    pub fn teach(&mut self, lesson: impl Into<Arc<Lesson>>) {
        self.show_slide(LessonCursor::new(lesson.into()));
    }

    /// The lesson under way.
    pub fn lesson_cursor(&self) -> Option<&LessonCursor> {
        self.workspace.as_ref()?.lesson_cursor.as_ref()
    }

    /// Edits to the last slide's map are put aside without a question, and `e` finds them again.
    pub(super) fn show_slide(&mut self, cursor: LessonCursor) {
        let mut score = None;
        if let Some(left) = self.workspace.take() {
            self.put_aside.extend(left.editor.filter(|editor| editor.is_unsaved()));
            if let Some(player) = left.search.into_player() {
                score = player.search_tab().prediction().map(|before| (before.layer, before.score));
                self.cache.keep(*player);
            }
        }
        let name = cursor.file_name();
        let unused = cursor.current().unused.first();
        let remark =
            unused.map(|&unused| Bilingual::of(|lang| words::unused_line(lang, &name, unused)));
        self.show(Workspace::teaching(cursor, self.cache.clone(), score));
        self.notice = remark.map(Notice::Lesson).or(self.notice.take());
    }

    pub(super) fn turn_slide(&mut self, direction: Direction) {
        match self.lesson_cursor().and_then(|cursor| cursor.adjacent(direction)) {
            Some(cursor) => self.show_slide(cursor),
            None if self.lesson_cursor().is_some_and(LessonCursor::is_tour) => {
                self.depart(Departure::Home)
            }
            None => self.notice = Some(Notice::LessonOver),
        }
    }

    /// Shows the slide that the lesson under way is at, or the one that is chosen at home.
    pub(super) fn present(&mut self) {
        let chosen =
            self.home.as_ref().filter(|_| self.workspace.is_none()).and_then(Home::chosen_lesson);
        if let Some(cursor) = self.lesson_cursor().or(chosen).cloned() {
            self.show_slide(cursor);
        }
    }

    /// Whether a slide is all that is showing, so that going back would leave its lesson.
    pub(super) fn would_leave_lecture(&self) -> bool {
        let is_on_slide = |workspace: &Workspace| {
            (workspace.is_presenting() || !workspace.has_board()) && !workspace.is_searching()
        };
        self.lesson_cursor().is_some_and(|cursor| !cursor.is_tour())
            && self.workspace.as_ref().is_some_and(is_on_slide)
    }

    /// Gives the editor the edits that were put aside for this slide's map.
    pub(super) fn take_up_edits(&mut self) {
        let Some(workspace) = &mut self.workspace else { return };
        if workspace.lesson_cursor.is_some()
            && workspace.editor.is_none()
            && let Some(nth) =
                self.put_aside.iter().position(|draft| draft.saved == *workspace.map())
        {
            workspace.editor = Some(self.put_aside.remove(nth));
        }
    }

    /// Tells the home screen which slide the lesson is at, so that it opens there next time.
    pub(super) fn keep_place(&mut self) {
        if let Some(cursor) = self.lesson_cursor().filter(|cursor| !cursor.is_tour()).cloned() {
            self.home.get_or_insert_with(|| Home::new(Category::Lessons)).keep_place(cursor);
        }
    }

    pub(super) fn lesson_reloaded(&mut self, result: Result<Lesson, LessonError>) {
        let Some(cursor) = self.lesson_cursor().cloned() else { return };
        match result {
            Ok(lesson) if lesson.file != cursor.lesson.file => {}
            Ok(lesson) => self.show_slide(cursor.moved_to(lesson.into())),
            Err(error) => {
                let page = Page::CannotReloadLesson(cursor.file_name(), error);
                self.dialog = Some(Dialog::Page(page, 0));
            }
        }
    }
}
