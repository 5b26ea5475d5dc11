//! Lessons: slides of a few sentences, each with a board set up beside it.

mod built_in;
mod error;
mod facts;
pub mod fields;
mod parse;
mod setup;
mod words;

use std::sync::Arc;

use self::setup::{Activity, Setup};
use crate::i18n::Lang;
use crate::map::Map;
use crate::mapfile::Account;
use crate::player::Player;

pub use built_in::{BUILT_IN_TEXTS, built_in};
pub use error::{LessonError, LessonFault};

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub title: Bilingual,
    pub about: Bilingual,
    /// Never empty. Each press of PgDn goes to the next.
    pub steps: Vec<Step>,
}

/// Text from a lesson file, which may be in one language only.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bilingual {
    en: String,
    ko: String,
}

impl Bilingual {
    pub fn get(&self, lang: Lang) -> &str {
        let (asked, other) = lang.pick((&self.en, &self.ko), (&self.ko, &self.en));
        if asked.is_empty() { other } else { asked }
    }
}

/// A slide, or a further step of one.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The number of its slide, from 1.
    pub slide: usize,
    pub title: Bilingual,
    pub text: Bilingual,
    pub map: Arc<Map>,
    /// What was skipped or guessed in reading the map, on the step that names it.
    pub account: Option<Account>,
    setup: Setup,
}

impl Lesson {
    pub fn slides(&self) -> usize {
        self.steps.last().map_or(0, |step| step.slide)
    }
}

impl Step {
    pub fn asks_for_prediction(&self) -> bool {
        self.setup.show == Activity::Predict
    }

    /// A player that shows what the step describes.
    pub fn player(&self) -> Player {
        self.setup.player(&self.map)
    }
}
