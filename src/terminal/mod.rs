//! Running the app on a real terminal: events in, frames out, and the I/O that it asks for.

mod burst;
pub mod host;
mod input;
mod screen;
#[cfg(unix)]
mod signals;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::Result;

use self::host::Host;
use self::screen::Screen;
use crate::app::{App, Effect, Reply};
use crate::console::note;
use crate::view;

const FRAME: Duration = Duration::from_millis(25);
/// How often the open file's size and date are looked at.
const WATCH: Duration = Duration::from_millis(400);

/// Whatever wakes the loop.
enum Message {
    Input(crossterm::event::Event),
    Reply(Box<Reply>),
    /// The process was told to end, or its terminal is gone. This is the exit status.
    End(u8),
    #[cfg(unix)]
    Suspend,
}

/// Runs `app` until it quits, and returns the exit status. Unsaved edits survive every way out
/// but a quit that the user has confirmed.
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
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        Loop { app, screen: &mut screen, host: host_for(sender), messages, stop }.run()
    }));
    drop(screen);
    if !matches!(outcome, Ok(Ok(None))) {
        host::rescue(app).into_iter().for_each(|message| note(&message));
    }
    match outcome {
        Ok(status) => Ok(status?.unwrap_or(0)),
        Err(panic) => std::panic::resume_unwind(panic),
    }
}

fn host_for(sender: Sender<Message>) -> Host {
    Host::new(move |reply| _ = sender.send(Message::Reply(Box::new(reply))))
}

struct Loop<'a> {
    app: &'a mut App,
    screen: &'a mut Screen,
    host: Host,
    messages: Receiver<Message>,
    /// Suspends the process, where there is such a thing.
    stop: &'a dyn Fn() -> std::io::Result<Option<u8>>,
}

impl Loop<'_> {
    /// Returns `None` on a quit that the user chose, and otherwise the exit status.
    fn run(&mut self) -> Result<Option<u8>> {
        let (mut stale, mut animating, mut clock) = (true, false, Instant::now());
        let mut waiting = None;
        loop {
            // Time counts only while something moves, and before the key that may change what does.
            let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
            if animating {
                self.app.tick(elapsed.min(Duration::from_secs(1)).as_secs_f64());
                stale = true;
            }
            match waiting.take() {
                Some(Message::Input(event)) => stale |= self.app.handle(event),
                Some(Message::Reply(reply)) => {
                    self.app.receive(*reply);
                    stale = true;
                }
                Some(Message::End(status)) => return Ok(Some(status)),
                #[cfg(unix)]
                Some(Message::Suspend) => self.app.act(crate::controls::Action::Suspend),
                None => {}
            }
            for effect in self.host.serve(self.app) {
                match effect {
                    Effect::Quit => return Ok(None),
                    Effect::Abandon => return Ok(Some(130)),
                    _ => {
                        if let Some(status) = self.screen.lend(self.stop)? {
                            return Ok(Some(status));
                        }
                    }
                }
                (stale, clock) = (true, Instant::now());
            }
            stale |= self.host.watch(self.app);
            animating = self.app.tick(0.0);

            // A key may be read against the last frame, so one is drawn for each. A mouse on the
            // move sends more than can be drawn, and those that wait are taken first.
            waiting = self.messages.try_recv().ok();
            let in_a_rush =
                matches!(waiting, Some(Message::Input(crossterm::event::Event::Mouse(_))));
            if stale && !in_a_rush {
                let app = &mut *self.app;
                self.screen.draw(|buffer| app.remember(view::draw(app, buffer)))?;
                stale = false;
            }
            if waiting.is_none() {
                waiting = self.wait(animating.then(|| FRAME.saturating_sub(clock.elapsed())));
            }
        }
    }

    /// The next message, or `None` when it is time for a frame or a look at the open file.
    fn wait(&self, next_frame: Option<Duration>) -> Option<Message> {
        let lesson = self.app.course().and_then(|course| course.lesson.file.as_deref());
        let watch = self.app.open_file().or(lesson).map(|_| WATCH);
        let timeout = next_frame.or(watch).unwrap_or(Duration::MAX);
        match self.messages.recv_timeout(timeout) {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Message::End(0)),
        }
    }
}
