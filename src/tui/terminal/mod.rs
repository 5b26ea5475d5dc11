//! Running the app on a real terminal: events in, and frames out.

mod burst;
mod inbox;
mod input;
mod screen;
#[cfg(unix)]
mod signals;

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::Result;
use crossterm::event::Event;

use self::inbox::{Inbox, Message};
use self::screen::Screen;
use crate::support::console::note;
use crate::tui::app::{App, Effect};
use crate::tui::host::{self, Host};
use crate::tui::view;

const FRAME: Duration = Duration::from_millis(25);
/// While keys are waiting, frames are skipped for no longer than this.
const LONGEST_SKIP: Duration = Duration::from_millis(50);
/// How often the open file's size and date are looked at.
const WATCH: Duration = Duration::from_millis(400);
/// The exit status of a process that ends on SIGINT.
const INTERRUPTED: u8 = 130;

/// Runs `app` until it quits, and returns the exit status.
pub fn run(app: &mut App) -> Result<u8> {
    let (sender, messages) = mpsc::channel();
    #[cfg(unix)]
    let signals = signals::Signals::forward(sender.clone())?;
    #[cfg(unix)]
    let stop = &|| signals.stop();
    #[cfg(not(unix))]
    let stop = &|| Ok(None);
    let mut screen = Screen::enter()?;
    input::forward_events(sender.clone());
    let mut host = Host::new(host::drafts_folder(), move || _ = sender.send(Message::Reply));
    let outcome = catch_unwind(AssertUnwindSafe(|| {
        Loop { app, screen: &mut screen, host: &mut host, inbox: Inbox::new(messages), stop }.run()
    }));
    drop(screen);
    host.close(app).into_iter().for_each(|message| note(&message));
    outcome.unwrap_or_else(|panic| resume_unwind(panic))
}

struct Loop<'a> {
    app: &'a mut App,
    screen: &'a mut Screen,
    host: &'a mut Host,
    inbox: Inbox,
    /// Suspends the process, where there is such a thing.
    stop: &'a dyn Fn() -> std::io::Result<Option<u8>>,
}

impl Loop<'_> {
    /// Returns the exit status.
    fn run(&mut self) -> Result<u8> {
        let (mut is_stale, mut is_animating, mut clock) = (true, false, Instant::now());
        let (mut message, mut last_event) = (None, None);
        loop {
            // Time counts only while something moves, and before the key that may change what does.
            let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
            if is_animating {
                self.app.tick(elapsed.min(Duration::from_secs(1)).as_secs_f64());
                is_stale = true;
            }
            match message {
                Some(Message::Input(event)) => {
                    last_event = Some(event.clone());
                    is_stale |= self.app.handle(event);
                }
                Some(Message::End(status)) => return Ok(status),
                #[cfg(unix)]
                Some(Message::Suspend) => self.app.act(crate::tui::controls::Action::Suspend),
                Some(Message::Reply) | None => {}
            }
            let served = self.host.serve(self.app, !self.inbox.has_urgent());
            is_stale |= served.has_changed;
            for effect in served.others {
                let status = match effect {
                    Effect::Quit => Some(0),
                    Effect::QuitKeepingDraft => Some(INTERRUPTED),
                    Effect::Repaint => {
                        self.screen.forget();
                        None
                    }
                    _ => self.screen.lend(self.stop)?,
                };
                if let Some(status) = status {
                    return Ok(status);
                }
                (is_stale, clock) = (true, Instant::now());
            }
            is_animating = self.app.tick(0.0);

            // Keys that were held come before those that came after them.
            self.inbox.peek();
            let held = if self.inbox.has_urgent() { None } else { self.app.release() };
            let next = held.clone().or_else(|| self.inbox.next_event());
            if is_stale {
                is_stale = self.draw(last_event.as_ref().zip(next.as_ref()))?;
            }
            let next_frame =
                (is_animating || is_stale).then(|| FRAME.saturating_sub(clock.elapsed()));
            let timeout = next_frame.unwrap_or(self.idle_time());
            message = held.map(Message::Input).or_else(|| self.inbox.take(timeout));
        }
    }

    /// Draws a frame, unless it can be skipped `between` two events, and says whether it was.
    ///
    /// An event may be read against the last frame. That is then worked out, but not sent.
    fn draw(&mut self, between: Option<(&Event, &Event)>) -> Result<bool> {
        let is_rushed =
            self.inbox.has_urgent() || between.is_some() && self.screen.age() < LONGEST_SKIP;
        if is_rushed && between.is_none_or(|(last, next)| self.app.can_go_unseen(last, next)) {
            return Ok(true);
        }
        let mut frame = Screen::blank()?;
        self.app.set_regions(view::draw(self.app, &mut frame));
        if !is_rushed {
            self.screen.show(frame)?;
        }
        Ok(is_rushed)
    }

    /// How long to sleep when nothing moves.
    fn idle_time(&self) -> Duration {
        if self.host.is_watching(self.app) { WATCH } else { Duration::MAX }
    }
}
