//! Going through a lesson: from slide to slide, out of it and back, and on to a new reading of it.

use std::sync::Arc;

use super::dialog::{Dialog, Page};
use super::home::Home;
use super::{App, Course, Notice, Workspace};
use crate::controls::{Category, Direction};
use crate::lesson::{Bilingual, Lesson, LessonError, Shown};
use crate::player::Mode;

impl App {
    pub fn teach(&mut self, lesson: impl Into<Arc<Lesson>>) {
        self.show_slide(Course::new(lesson.into()));
    }

    /// The lesson under way.
    pub fn course(&self) -> Option<&Course> {
        self.workspace.as_ref()?.course.as_ref()
    }

    /// Edits to the last slide's map are put aside without a question, and `e` finds them again.
    pub(super) fn show_slide(&mut self, course: Course) {
        let mut score = None;
        if let Some(left) = self.workspace.take() {
            score = left.player.prediction().map(|before| (before.layer, before.score));
            self.drafts.extend(left.editor.filter(|editor| editor.is_unsaved()));
            self.shelf.keep(left.player);
        }
        let step = course.current();
        let Shown { mut player, script, fault } =
            course.lesson.show(course.step, &step.map, &mut self.shelf);
        // Predictions that follow one another add up to one score.
        if let (Mode::Predict(now), Some((layer, score))) = (&mut player.mode, score)
            && layer < now.layer
        {
            now.score = score;
        }
        let name = course.file_name();
        let remark = match (fault, step.unused.first()) {
            (Some(fault), _) => Some(Bilingual::of(|lang| lang.lesson_error(&name, &fault))),
            (_, Some(&unused)) => Some(Bilingual::of(|lang| lang.unused_line(&name, unused))),
            _ => None,
        };
        self.show(Workspace::teaching(course, player, script));
        self.notice = remark.map(Notice::Lesson).or(self.notice.take());
    }

    pub(super) fn turn_slide(&mut self, direction: Direction) {
        match self.course().and_then(|course| course.turned(direction)) {
            Some(course) => self.show_slide(course),
            None => self.notice = Some(Notice::LessonOver),
        }
    }

    /// Gives the editor the edits that were put aside for this slide's map.
    pub(super) fn take_up_draft(&mut self) {
        let Some(workspace) = &mut self.workspace else { return };
        if workspace.course.is_some()
            && workspace.editor.is_none()
            && let Some(nth) = self.drafts.iter().position(|draft| draft.saved == *workspace.map())
        {
            workspace.editor = Some(self.drafts.remove(nth));
        }
    }

    /// Has home open the lesson under way where it stands.
    pub(super) fn keep_place(&mut self) {
        if let Some(course) = self.course().cloned() {
            self.home.get_or_insert_with(|| Home::new(Category::Lessons)).keep_place(course);
        }
    }

    pub(super) fn lesson_reloaded(&mut self, result: Result<Lesson, LessonError>) {
        let Some(course) = self.course().cloned() else { return };
        match result.and_then(|new| new.check(Lesson::QUICK, &mut self.shelf).map(|()| new)) {
            Ok(lesson) => self.show_slide(course.moved_to(lesson.into())),
            Err(error) => {
                let page = Page::CannotReloadLesson(course.file_name(), error);
                self.dialog = Some(Dialog::Page(page, 0));
            }
        }
    }
}
