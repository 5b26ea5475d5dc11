//! Lessons: slides of a few sentences, each with a board set up beside it.
//!
//! Reading a lesson searches nothing. A map is searched when a step on it is shown or checked.

mod apply;
mod built_in;
mod cache;
mod error;
mod facts;
pub mod fields;
mod maps;
mod parse;
mod prepare;
mod setup;
pub mod words;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use self::setup::{Activity, Setup};
use crate::mapfile::ReadNote;
use crate::solver::map::Map;
use crate::support::i18n::{Lang, safe_path};

#[cfg(test)]
pub use built_in::BUILT_IN_TEXTS;
pub use built_in::{TOUR, built_in, lecture, named, tour};
pub use cache::SearchCache;
pub use error::{LessonError, LessonErrorKind, Unused};
pub use prepare::{PreparedStep, StepText};

#[derive(Debug, Default)]
pub struct Lesson {
    pub title: Bilingual,
    pub about: Bilingual,
    /// Never empty. Each press of PgDn goes to the next.
    pub steps: Vec<Step>,
    /// The file that it was read from, and the map files that it names.
    pub file: Option<PathBuf>,
    pub map_files: Vec<PathBuf>,
}

/// Text from a lesson file, which may be in one language only.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bilingual {
    en: String,
    ko: String,
}

impl Bilingual {
    pub fn of(mut text: impl FnMut(Lang) -> String) -> Self {
        Self { en: text(Lang::En), ko: text(Lang::Ko) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        let (asked, other) = lang.pick((&self.en, &self.ko), (&self.ko, &self.en));
        if asked.is_empty() { other } else { asked }
    }
}

/// A title or a text whose facts are still in braces.
#[derive(Clone, Debug, Default)]
pub struct Template {
    /// Shared, since each further step of a slide keeps them.
    words: Arc<Bilingual>,
    /// Cached, or each of those steps would scan the words again.
    has_facts: bool,
    /// The lines of the English and of the Korean.
    lines: [usize; 2],
    /// The step that it was written for. Its facts are of that one, even when a later one keeps it.
    step: usize,
}

impl Template {
    /// As it reads without a search: each fact is what the file claims, or a question mark.
    pub fn draft(&self, lang: Lang) -> String {
        facts::draft(self.words.get(lang))
    }

    fn has_facts(&self) -> bool {
        self.has_facts
    }
}

/// A block of code on a slide. Its parts are shared, since each further step keeps them.
#[derive(Clone, Debug, Default)]
pub struct Block {
    pub text: Arc<Bilingual>,
    /// How many lines the text has in English.
    length: usize,
    /// The lines that are lit, from 1.
    pub lit: Arc<[RangeInclusive<usize>]>,
}

impl Block {
    /// A block may also be a table, whose `or` is no keyword.
    pub fn is_code(&self, lang: Lang) -> bool {
        self.text.get(lang).contains(['=', ';'])
    }

    pub fn is_lit(&self, line: usize) -> bool {
        self.lit.iter().any(|range| range.contains(&line))
    }
}

/// A slide, or a further step of one.
#[derive(Clone, Debug)]
pub struct Step {
    /// The number of its slide, from 1.
    pub slide: usize,
    pub title: Template,
    pub text: Template,
    /// What takes the place of the text once the step's prediction is revealed.
    pub answer: Option<Template>,
    /// Which keys to press in the terminal. A web page has its own controls, and leaves this out.
    pub keys: Bilingual,
    pub block: Option<Block>,
    pub map: Arc<Map>,
    /// What was skipped or guessed in reading the map, on the step that names it.
    pub read_note: Option<ReadNote>,
    /// Its lines that have no effect, and why.
    pub unused: Vec<(usize, Unused)>,
    setup: Setup,
    /// The key and the line of each of its fields.
    lines: Vec<(String, usize)>,
}

impl Lesson {
    /// What to call the lesson in a message about its text.
    pub fn file_name(&self) -> String {
        self.file.as_deref().map(safe_path).unwrap_or_default()
    }

    pub fn slides(&self) -> usize {
        self.steps.last().map_or(0, |step| step.slide)
    }

    /// The indices in `steps` of the steps of `slide`.
    pub fn steps_of(&self, slide: usize) -> std::ops::Range<usize> {
        let first_of = |slide| self.steps.partition_point(|step| step.slide < slide);
        first_of(slide)..first_of(slide + 1)
    }

    /// The texts and answers of `slide` as they read without a search. A text that several steps
    /// keep comes once.
    pub fn drafts_of(&self, slide: usize, lang: Lang) -> impl Iterator<Item = String> {
        self.steps_of(slide).flat_map(move |nth| {
            let step = &self.steps[nth];
            let texts = step.answer.iter().chain([&step.text]);
            texts.filter(move |text| text.step == nth).map(move |text| text.draft(lang))
        })
    }
}

impl Step {
    pub fn asks_for_prediction(&self) -> bool {
        self.setup.show == Activity::Predict
    }

    /// How many searches it shows.
    pub fn searches(&self) -> usize {
        1 + usize::from(self.setup.variant.is_some())
    }

    pub fn has_board(&self) -> bool {
        self.setup.show != Activity::Text
    }

    /// Its title, its text and any answer.
    fn templates(&self) -> impl Iterator<Item = &Template> {
        [&self.title, &self.text].into_iter().chain(&self.answer)
    }

    /// An error on the line of `key`, or on the step's first line if it inherited that key.
    fn error_at(&self, key: &str, kind: LessonErrorKind) -> LessonError {
        let field = self.lines.iter().rfind(|(name, _)| name == key).or(self.lines.first());
        LessonError { line: field.map_or(1, |&(_, line)| line), kind }
    }
}
