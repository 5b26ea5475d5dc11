//! What only the program needs: the user's language, and fixed words in both languages.

use super::Lang;

/// Fixed words, in English and in Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub &'static str, pub &'static str);

impl Words {
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

impl Lang {
    /// The first of the two that `LANGUAGE` lists. Otherwise Korean if the locale is, and English
    /// if it is not.
    pub fn from_locale() -> Self {
        let variable = |name| std::env::var(name).ok().filter(|value: &String| !value.is_empty());
        let named = |locale: &str| match locale.split(['_', '-', '.', '@']).next() {
            Some("en") => Some(Self::En),
            Some("ko") => Some(Self::Ko),
            _ => None,
        };
        // The variables come first, in POSIX order, on every platform; then the system's setting.
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
        // As in gettext, a script that asks for the C locale gets no translation.
        let wishes =
            variable("LANGUAGE").filter(|_| !matches!(locale.as_deref(), Some("C" | "POSIX")));
        let wish = wishes.and_then(|wishes| wishes.split(':').find_map(named));
        wish.or_else(|| named(&locale.or_else(sys_locale::get_locale)?)).unwrap_or(Self::En)
    }

    /// The language that this is not.
    pub fn other(self) -> Self {
        self.pick(Self::Ko, Self::En)
    }
}
