//! A cursor into a lesson, and how it moves.

use std::sync::Arc;

use crate::support::i18n::Lang;
use crate::tui::controls::Direction;
use crate::tui::lesson::{self, Lesson, Step};

/// A lesson, and the step of it that the class has reached.
#[derive(Clone)]
pub struct LessonCursor {
    pub lesson: Arc<Lesson>,
    pub step: usize,
}

impl LessonCursor {
    pub fn new(lesson: Arc<Lesson>) -> Self {
        Self { lesson, step: 0 }
    }

    /// The start of each built-in lesson.
    pub fn built_in() -> impl Iterator<Item = Self> {
        lesson::built_in().iter().map(|(_, lesson)| Self::new(lesson.clone()))
    }

    /// The start of the tour, which is for a new user and no part of the lecture.
    pub fn tour() -> Self {
        Self::new(lesson::tour().clone())
    }

    pub fn is_tour(&self) -> bool {
        Arc::ptr_eq(&self.lesson, lesson::tour())
    }

    pub fn current(&self) -> &Step {
        &self.lesson.steps[self.step]
    }

    /// Whether the two are in one lesson, which may have been reloaded in between.
    pub fn shares_lesson(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.lesson, &other.lesson)
            || self.lesson.file.is_some() && self.lesson.file == other.lesson.file
    }

    /// What to call the lesson in a message about its text.
    pub fn file_name(&self) -> String {
        self.lesson.file_name()
    }

    /// The lesson's title, or failing that its file's name.
    pub fn title(&self, lang: Lang) -> String {
        let title = self.lesson.title.get(lang);
        if title.is_empty() { self.file_name() } else { title.to_owned() }
    }

    /// The start of each lesson that is taught with this one.
    fn lecture(&self) -> Vec<Self> {
        let lecture = || lesson::lecture().iter().map(|(_, lesson)| Self::new(lesson.clone()));
        match lecture().any(|other| other.shares_lesson(self)) {
            true => lecture().collect(),
            false => vec![Self::new(self.lesson.clone())],
        }
    }

    /// The step before or after this one. It crosses into the next lesson, so that a clicker alone goes through the whole lecture.
    pub fn adjacent(&self, direction: Direction) -> Option<Self> {
        let step = direction.step_within(self.step, self.lesson.steps.len());
        if step != self.step {
            return Some(Self { step, ..self.clone() });
        }
        let mut lecture = self.lecture().into_iter();
        match direction {
            Direction::Forward => lecture.skip_while(|other| !other.shares_lesson(self)).nth(1),
            Direction::Back => {
                let before = lecture.by_ref().take_while(|other| !other.shares_lesson(self)).last();
                let end = |other: Self| Self { step: other.lesson.steps.len() - 1, ..other };
                Some(before.map_or_else(|| self.clone(), end))
            }
        }
    }

    /// The first step of every slide of the lecture, and which of them is this one's.
    pub fn slides(&self) -> (Vec<Self>, usize) {
        let mut slides = Vec::new();
        for Self { lesson, .. } in self.lecture() {
            let firsts = (1..=lesson.slides()).map(|slide| lesson.steps_of(slide).start);
            slides.extend(firsts.map(|step| Self { lesson: lesson.clone(), step }));
        }
        let current =
            slides.iter().rposition(|slide| slide.shares_lesson(self) && slide.step <= self.step);
        (slides, current.unwrap_or(0))
    }

    /// The same position in the reloaded lesson: the nearest slide with this one's title, or
    /// if that was changed, the slide with its number.
    pub fn moved_to(&self, lesson: Arc<Lesson>) -> Self {
        let title = |lesson: &Lesson, slide| {
            lesson.steps[lesson.steps_of(slide).start].title.draft(Lang::En)
        };
        let (number, old_title) = (self.current().slide, title(&self.lesson, self.current().slide));
        let namesakes = (1..=lesson.slides()).filter(|&slide| title(&lesson, slide) == old_title);
        let slide = namesakes.min_by_key(|slide| slide.abs_diff(number));
        let steps = lesson.steps_of(slide.unwrap_or(number.min(lesson.slides())));
        let within = self.step - self.lesson.steps_of(number).start;
        Self { step: (steps.start + within).min(steps.end - 1), lesson }
    }
}
