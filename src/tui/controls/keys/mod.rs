//! Keys, and what they do where. One table feeds the dispatch, the key bar, the help and the docs.

mod table;
pub mod words;

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Action, Tab};

pub use table::BINDINGS;
pub use words::Purpose;

/// A group of keys that is live on some screens. A screen stacks several, and the first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Home,
    /// At home, with a lesson chosen.
    LessonList,
    Tour,
    Lesson,
    /// On a slide with no board.
    Reading,
    /// The searches are under way, or were stopped, or either.
    Searching,
    Stopped,
    Unsearched,
    Watch,
    Search,
    /// Watching a search of ours, and not a learner's own.
    Studying,
    Comparing,
    Views,
    Planes,
    Inspect,
    Predict,
    Play,
    Turning,
    Waiting,
    Jumping,
    Striding,
    /// The tab that Tab leads to.
    Before(Tab),
    Player,
    Cases,
    /// Outside the editor, with edits that are not saved.
    Unsaved,
    Editor,
    /// The editor, on a map that can have keys and doors.
    Locks,
    Board,
    List,
    Page,
    Question,
    Field,
    Browser,
    Screen,
    /// On a screen that leads back to another.
    Away,
    Anywhere,
    Always,
}

/// One line of the help: a few keys, and what they are for.
pub struct Binding {
    pub context: Context,
    pub purpose: Purpose,
    pub keys: &'static [(Key, Action)],
    /// Keys that do the same, which the key bar leaves out.
    pub aliases: &'static [(Key, Action)],
    /// How much it deserves a place in the key bar. At 0 it never gets one.
    pub rank: u8,
}

impl Binding {
    pub fn all_keys(&self) -> impl Iterator<Item = &(Key, Action)> {
        self.keys.iter().chain(self.aliases)
    }

    /// The main keys, as the key bar shows them.
    pub fn short_label(&self) -> String {
        label(self.keys)
    }

    /// Every key, as the help shows them.
    pub fn label(&self) -> String {
        match self.aliases {
            [] => self.short_label(),
            aliases => format!("{}, {}", self.short_label(), label(aliases)),
        }
    }
}

fn label(keys: &[(Key, Action)]) -> String {
    match keys {
        [(first @ Key::Plain(KeyCode::Char(_)), _), _, _, _, _, .., (last, _)] => {
            format!("{first}-{last}")
        }
        [(Key::Shift(_), _), _, _, _] => "Shift-←↑↓→".to_owned(),
        [(Key::Plain(KeyCode::Left), _), _, _, _] => "←↑↓→".to_owned(),
        _ => keys.iter().map(|(key, _)| key.to_string()).collect::<Vec<_>>().join(" "),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(char),
}

impl Key {
    /// The hotkey that was meant, whatever Caps Lock or a Korean input method made of it.
    pub fn of(event: KeyEvent) -> Self {
        let held = |modifier| event.modifiers.contains(modifier);
        match event.code {
            // AltGr, which types characters on many layouts, arrives as Ctrl and Alt on Windows.
            KeyCode::Char(c) if held(KeyModifiers::CONTROL) && !held(KeyModifiers::ALT) => {
                Self::Ctrl(latin(c))
            }
            KeyCode::Char(c) => Self::Plain(KeyCode::Char(latin(c))),
            KeyCode::Up | KeyCode::Down | KeyCode::Left | KeyCode::Right
                if held(KeyModifiers::SHIFT) =>
            {
                Self::Shift(event.code)
            }
            code => Self::Plain(code),
        }
    }
}

/// The lower-case QWERTY letter on the key that types `c` in the two-set Korean layout.
fn latin(c: char) -> char {
    const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
    const KEYS: &str = "qwertyuiopasdfghjklzxcvbnmqwertop";
    JAMO.chars()
        .zip(KEYS.chars())
        .find(|&(jamo, _)| jamo == c)
        .map_or(c.to_ascii_lowercase(), |(_, key)| key)
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = match *self {
            Self::Ctrl(c) => return write!(f, "Ctrl-{}", c.to_ascii_uppercase()),
            Self::Shift(code) => return write!(f, "Shift-{}", Self::Plain(code)),
            Self::Plain(code) => code,
        };
        f.write_str(match code {
            KeyCode::Up => "↑",
            KeyCode::Down => "↓",
            KeyCode::Left => "←",
            KeyCode::Right => "→",
            KeyCode::PageUp => "PgUp",
            KeyCode::PageDown => "PgDn",
            KeyCode::BackTab => "Shift-Tab",
            // These two have other names in crossterm on macOS.
            KeyCode::Enter => "Enter",
            KeyCode::Backspace => "Backspace",
            code => return code.fmt(f),
        })
    }
}

/// The bindings of `contexts`, in that order.
pub fn bindings(contexts: &[Context]) -> impl Iterator<Item = &'static Binding> {
    contexts.iter().flat_map(|&context| BINDINGS.iter().filter(move |b| b.context == context))
}

/// What `key` does under `contexts`.
pub fn action(contexts: &[Context], key: Key) -> Option<Action> {
    let mut bound = bindings(contexts).flat_map(Binding::all_keys);
    bound.find(|&&(other, _)| other == key).map(|&(_, action)| action)
}
