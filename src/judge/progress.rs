//! The progress bars of a check.

use indicatif::ProgressBar;

use crate::support::console;
use crate::support::i18n::{Lang, Words};

/// Whether each stage of a check shows its progress.
#[derive(Clone, Copy)]
pub enum Progress {
    Shown(Lang),
    /// For one program of a class, which has a single bar for them all.
    Hidden,
}

impl Progress {
    pub fn bar(self, stage: Words, steps: usize) -> ProgressBar {
        match self {
            Self::Shown(lang) => console::progress(stage.get(lang), steps),
            Self::Hidden => ProgressBar::hidden(),
        }
    }
}
