//! What only the program needs: the user's language, fixed words in both languages, and the grammar
//! for putting a puzzle's nouns into a sentence.

use super::Lang;

/// Fixed words, in English and in Korean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub &'static str, pub &'static str);

impl Words {
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

/// A Korean particle, whose form depends on the last sound of the noun before it.
#[derive(Clone, Copy)]
pub enum Particle {
    Subject,
    Object,
    Topic,
    Towards,
}

impl Particle {
    /// `noun` with this particle. In Latin letters, only a last l, m or n is read as a consonant,
    /// or the letter R.
    pub fn after(self, noun: &str) -> String {
        /// The syllables are ordered by their last consonant, of which 0 is none.
        const ENDINGS: u32 = 28;
        const RIEUL: u32 = 8;
        let ending = match noun.chars().last() {
            Some(last @ '가'..='힣') => (last as u32 - '가' as u32) % ENDINGS,
            Some('l' | 'L' | 'R') => RIEUL,
            last => u32::from(matches!(last, Some('m' | 'n' | 'M' | 'N'))),
        };
        let [after_vowel, after_consonant] = match self {
            Self::Subject => ["가", "이"],
            Self::Object => ["를", "을"],
            Self::Topic => ["는", "은"],
            Self::Towards => ["로", if ending == RIEUL { "로" } else { "으로" }],
        };
        noun.to_owned() + if ending == 0 { after_vowel } else { after_consonant }
    }
}

/// `a tree`, `an empty place`.
pub fn with_article(noun: &str) -> String {
    format!("{} {noun}", if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" })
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

#[cfg(test)]
mod tests {
    use super::Particle::*;

    #[test]
    fn a_particle_suits_the_last_sound_of_its_noun() {
        assert_eq!(["나무", "벽"].map(|noun| Subject.after(noun)), ["나무가", "벽이"]);
        assert_eq!(
            ["위", "왼쪽", "돌"].map(|noun| Towards.after(noun)),
            ["위로", "왼쪽으로", "돌로"]
        );
    }
}
