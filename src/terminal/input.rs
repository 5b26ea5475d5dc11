//! A thread that turns the keyboard and the mouse into messages.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self, Event, KeyCode, KeyEventKind};

use super::Message;

/// The exit status of a process that ends on SIGHUP.
const HUNG_UP: u8 = 129;
/// Keys closer together than this were not typed.
const BURST_GAP: Duration = Duration::from_millis(5);
/// No map or path is shorter.
const SHORTEST_PASTE: usize = 6;

pub fn forward_events(sender: Sender<Message>) {
    thread::spawn(move || {
        while let Ok(events) = next_events() {
            if events.into_iter().any(|event| sender.send(Message::Input(event)).is_err()) {
                return;
            }
        }
        let _ = sender.send(Message::End(HUNG_UP));
    });
}

fn next_events() -> io::Result<Vec<Event>> {
    let mut events = vec![event::read()?];
    // Windows sends a release for each press, and a paste as so many keys.
    while cfg!(windows) && matches!(events.last(), Some(Event::Key(_))) && event::poll(BURST_GAP)? {
        events.push(event::read()?);
    }
    events.retain(|event| !matches!(event, Event::Key(key) if key.kind == KeyEventKind::Release));
    Ok(as_paste(&events).map_or(events, |text| vec![Event::Paste(text)]))
}

/// The text of a burst of keys, if it looks pasted rather than typed or held down.
fn as_paste(events: &[Event]) -> Option<String> {
    let letter = |event: &Event| match event.as_key_event()?.code {
        KeyCode::Char(c) => Some(c),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    };
    let text: String = events.iter().map(letter).collect::<Option<_>>()?;
    let varies = text.chars().any(|c| !text.starts_with(c));
    (events.len() >= SHORTEST_PASTE && varies).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let code = |c| if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) };
        text.chars().map(|c| Event::Key(code(c).into())).collect()
    }

    #[test]
    fn only_a_long_and_varied_burst_is_a_paste() {
        assert_eq!(as_paste(&keys("S..\n..G")).as_deref(), Some("S..\n..G"));
        assert_eq!(as_paste(&keys("++++++++")), None);
        assert_eq!(as_paste(&keys("eq")), None);
    }
}
