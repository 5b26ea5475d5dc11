//! English and Korean.
//!
//! Each feature keeps its own sentences, as functions that take a [`Lang`] and use [`say!`] or
//! [`Lang::pick`], or as [`Words`]. All take the two languages together, so a missing translation
//! does not compile.

mod grammar;

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod safe;

pub use grammar::{count, grouped};

#[cfg(feature = "app")]
pub(crate) use {
    app::{Particle, Words, with_article},
    safe::{path_text, safe, safe_file_name, safe_path},
};

/// Formats the English or the Korean sentence, as `$lang` says.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::support::i18n::Lang::En => format!($en),
            $crate::support::i18n::Lang::Ko => format!($ko),
        }
    };
}

pub(crate) use say;

/// The language of everything shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "app", derive(clap::ValueEnum))]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    /// `en` in English and `ko` in Korean.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}
