//! A thread that turns the keyboard and the mouse into messages.

use std::sync::mpsc::Sender;
use std::time::Instant;
use std::{io, thread};

use crossterm::event::{self, Event};

use super::Message;
use super::burst::Burst;

/// The exit status of a process that ends on SIGHUP.
const HUNG_UP: u8 = 129;

pub fn forward_events(sender: Sender<Message>) {
    thread::spawn(move || {
        let mut burst = Burst::default();
        while let Ok(events) = next_events(&mut burst) {
            if events.into_iter().any(|event| sender.send(Message::Input(event)).is_err()) {
                return;
            }
        }
        let _ = sender.send(Message::End(HUNG_UP));
    });
}

fn next_events(burst: &mut Burst) -> io::Result<Vec<Event>> {
    // Only Windows sends a paste as so many keys.
    if !cfg!(windows) {
        return Ok(vec![event::read()?]);
    }
    loop {
        burst.push(event::read()?, Instant::now());
        if !burst.patience(Instant::now()).map_or(Ok(false), event::poll)? {
            return Ok(burst.take());
        }
    }
}
