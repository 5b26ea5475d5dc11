//! What is waiting for the loop, and which of it comes first.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crossterm::event::Event;

use crate::tui::controls::keys::Key;

/// Keys that came before Ctrl-C or a signal get this long, and are then dropped. An edit that was
/// typed just before is still made, and a key that was held down is not waited for.
const GRACE_PERIOD: Duration = Duration::from_millis(30);

/// Whatever wakes the loop.
#[derive(Debug, PartialEq)]
pub enum Message {
    Input(Event),
    /// A background job has a result. It is only a wake-up call, so dropping it loses nothing.
    Reply,
    /// The process was told to end, or its terminal is gone. This is the exit status.
    End(u8),
    #[cfg(unix)]
    Suspend,
}

impl Message {
    fn is_urgent(&self) -> bool {
        match self {
            Self::Input(event) => event.as_key_event().map(Key::of) == Some(Key::Ctrl('c')),
            other => *other != Self::Reply,
        }
    }
}

pub struct Inbox {
    channel: Receiver<Message>,
    waiting: VecDeque<Message>,
    /// When each urgent message in `waiting` was noticed.
    urgent: VecDeque<Instant>,
}

impl Inbox {
    pub fn new(channel: Receiver<Message>) -> Self {
        Self { channel, waiting: VecDeque::new(), urgent: VecDeque::new() }
    }

    /// The next message, if one has come. Those ahead of an urgent one are dropped once that has
    /// waited for the grace period.
    pub fn peek(&mut self) -> Option<&Message> {
        while let Ok(message) = self.channel.try_recv() {
            self.add(message);
        }
        if self.urgent.front().is_some_and(|noticed| noticed.elapsed() > GRACE_PERIOD) {
            self.waiting.drain(..self.waiting.iter().position(Message::is_urgent).unwrap_or(0));
        }
        self.waiting.front()
    }

    /// The next key or move of the mouse among the messages that have been seen.
    pub fn next_event(&self) -> Option<Event> {
        self.waiting.iter().find_map(|message| {
            if let Message::Input(event) = message { Some(event.clone()) } else { None }
        })
    }

    pub fn has_urgent(&self) -> bool {
        !self.urgent.is_empty()
    }

    /// The next message, unless none comes within `timeout`.
    pub fn take(&mut self, timeout: Duration) -> Option<Message> {
        if self.peek().is_none() {
            match self.channel.recv_timeout(timeout) {
                Ok(message) => self.add(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => self.add(Message::End(0)),
            }
        }
        let message = self.waiting.pop_front()?;
        if message.is_urgent() {
            self.urgent.pop_front();
        }
        Some(message)
    }

    fn add(&mut self, message: Message) {
        self.urgent.extend(message.is_urgent().then(Instant::now));
        self.waiting.push_back(message);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::tests::key;

    #[test]
    fn ctrl_c_and_signals_go_ahead_of_keys_that_keep_them_waiting() {
        let press = |name| Message::Input(Event::Key(key(name)));
        for urgent in [|| Message::End(143), || Message::Input(Event::Key(key("Ctrl-c")))] {
            let (sender, channel) = std::sync::mpsc::channel();
            for message in [press("h"), press("h"), press("h"), urgent(), press("y")] {
                sender.send(message).unwrap();
            }
            let mut inbox = Inbox::new(channel);
            assert!(inbox.peek().is_some() && inbox.has_urgent());
            inbox.urgent[0] -= 2 * GRACE_PERIOD;
            assert_eq!(
                [(); 3].map(|()| inbox.take(Duration::ZERO)),
                [Some(urgent()), Some(press("y")), None]
            );
        }
    }
}
