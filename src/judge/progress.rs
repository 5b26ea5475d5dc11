//! Showing how far a check has got.

use indicatif::ProgressBar;

use super::words;
use crate::support::console;
use crate::support::i18n::Lang;

/// What the progress bar is showing.
#[derive(Clone, Copy)]
pub enum Stage {
    Compiling,
    Running,
    Trying,
    Diagnosing,
    Shrinking,
    Sanitizing,
    Marking,
}

#[derive(Clone, Copy)]
pub enum Progress {
    Shown(Lang),
    /// For one program of a class, which has a single bar for them all.
    Hidden,
}

impl Progress {
    pub fn bar(self, stage: Stage, steps: usize) -> ProgressBar {
        match self {
            Self::Shown(lang) => console::progress(words::stage(stage, lang), steps),
            Self::Hidden => ProgressBar::hidden(),
        }
    }
}
