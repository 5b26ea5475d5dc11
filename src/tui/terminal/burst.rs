//! Telling a paste from typing, where the console sends both as presses and releases of keys.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Letters closer together than this were not typed, and are not one key held down.
const FIRST_GAP: Duration = Duration::from_millis(20);
/// A paste that has begun may pause for this long. VS Code's gaps are 10 to 15 ms.
const LATER_GAP: Duration = Duration::from_millis(60);
/// No map or path is shorter.
const SHORTEST_PASTE: usize = 6;

/// Events that came close together.
#[derive(Default)]
pub struct Burst {
    events: Vec<Event>,
    /// What they spell, up to the first that is no letter.
    text: String,
    varies: bool,
    last_letter: Option<Instant>,
    /// Letters outside ASCII whose keys are down.
    held: HashSet<char>,
}

impl Burst {
    pub fn push(&mut self, event: Event, now: Instant) {
        let Some(event) = self.pressed(event) else { return };
        let letter = event.as_key_event().and_then(letter);
        self.events.push(event);
        self.last_letter = letter.map(|_| now);
        self.text.extend(letter);
        self.varies |= letter.is_some_and(|letter| !self.text.starts_with(letter));
    }

    /// How much longer to wait for the next event, if it could be part of a paste.
    pub fn patience(&self, now: Instant) -> Option<Duration> {
        let gap = if self.varies { LATER_GAP } else { FIRST_GAP };
        Some(gap.saturating_sub(now - self.last_letter?))
    }

    /// The events so far, with any that were pasted as one.
    pub fn take(&mut self) -> Vec<Event> {
        let held = std::mem::take(&mut self.held);
        let Self { mut events, text, varies, .. } =
            std::mem::replace(self, Self { held, ..Self::default() });
        let letters = text.chars().count();
        if varies && letters >= SHORTEST_PASTE {
            events.splice(..letters, [Event::Paste(text)]);
        }
        events
    }

    /// Drops a release, unless it is all that is reported of a letter. A letter that is on no key,
    /// such as a no-break space, is pasted as an Alt code, and that is how those arrive.
    fn pressed(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return Some(event) };
        let foreign = key.code.as_char().filter(|letter| !letter.is_ascii());
        if key.kind != KeyEventKind::Release {
            self.held.extend(foreign.map(folded));
            return Some(event);
        }
        let unpressed = foreign.filter(|&letter| !self.held.remove(&folded(letter)))?;
        Some(Event::Key(KeyCode::Char(unpressed).into()))
    }
}

/// Shift may go up before the key does.
fn folded(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

fn letter(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char().filter(|_| key.modifiers != KeyModifiers::CONTROL),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of `text`, with so many milliseconds after each letter and after each line.
    fn sent(text: &str, letter_gap: u64, line_gap: u64) -> Vec<Event> {
        let (mut burst, mut now, mut events) = (Burst::default(), Instant::now(), Vec::new());
        for letter in text.chars() {
            let code = if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) };
            let kinds = [KeyEventKind::Press, KeyEventKind::Release];
            for &kind in &kinds[usize::from(letter == '\u{a0}')..] {
                burst.push(Event::Key(KeyEvent { kind, ..code.into() }), now);
            }
            let gap = Duration::from_millis(if letter == '\n' { line_gap } else { letter_gap });
            if burst.patience(now).is_none_or(|patience| patience < gap) {
                events.extend(burst.take());
            }
            now += gap;
        }
        [events, burst.take()].concat()
    }

    #[test]
    fn a_paste_arrives_whole_however_it_is_paced() {
        for text in ["00000\n01110\n00000\n", "4\u{a0}4\n지도\n", "2\n1 1\n0"] {
            for (letter_gap, line_gap) in [(0, 0), (0, 15), (0, 50), (15, 15)] {
                assert_eq!(sent(text, letter_gap, line_gap), [Event::Paste(text.into())]);
            }
        }
    }

    #[test]
    fn typing_and_a_held_key_stay_keys() {
        for (text, gap) in [("eq", 0), ("++++++++", 0), ("hhhhhhhh", 33), ("ㄷwasdwasd", 45)] {
            let keys = text.chars().map(|letter| Event::Key(KeyCode::Char(letter).into()));
            assert_eq!(sent(text, gap, gap), keys.collect::<Vec<_>>());
        }
    }
}
