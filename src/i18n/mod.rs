//! English and Korean.
//!
//! Each feature keeps its own sentences, as methods of [`Lang`] written with [`say!`] or
//! [`Lang::pick`], or as [`Words`]. All take the two languages together, so a missing translation
//! does not compile.

mod grammar;
mod safe;

pub use grammar::{count, grouped};
pub use safe::{safe, safe_path};

/// Formats the English or the Korean sentence, as `$lang` says.
macro_rules! say {
    ($lang:expr, $en:literal, $ko:literal $(,)?) => {
        match $lang {
            $crate::i18n::Lang::En => format!($en),
            $crate::i18n::Lang::Ko => format!($ko),
        }
    };
}

pub(crate) use say;

/// The language of everything shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

/// Fixed words, in English and in Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub &'static str, pub &'static str);

impl Words {
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

impl Lang {
    /// Korean if the locale is, and English otherwise.
    pub fn from_locale() -> Self {
        // The variables come first, in POSIX order, on every platform; then the system's setting.
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()))
            .or_else(sys_locale::get_locale)
            .unwrap_or_default();
        if locale.split(['_', '-', '.']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    /// The language that this is not.
    pub fn other(self) -> Self {
        self.pick(Self::Ko, Self::En)
    }

    /// `en` in English and `ko` in Korean.
    pub fn pick<T>(self, en: T, ko: T) -> T {
        match self {
            Self::En => en,
            Self::Ko => ko,
        }
    }
}
