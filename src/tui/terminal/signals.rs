//! Unix signals and job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::Sender;
use std::time::Duration;

use nix::sys::signal::{Signal, killpg, raise};
use nix::unistd::{getpgrp, tcgetpgrp};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

use super::Message;

const ENDINGS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

pub struct Signals {
    /// The last of the `ENDINGS` to arrive, or 0.
    ending: Arc<AtomicUsize>,
}

impl Signals {
    pub fn forward(sender: Sender<Message>) -> io::Result<Self> {
        let ending = Arc::default();
        for signal in ENDINGS {
            signal_hook::flag::register_usize(signal, Arc::clone(&ending), signal as usize)?;
        }
        let mut signals = signal_hook::iterator::Signals::new(ENDINGS.iter().chain(&[SIGTSTP]))?;
        std::thread::spawn(move || {
            for signal in &mut signals {
                let message = if signal == SIGTSTP {
                    Message::Suspend
                } else {
                    Message::End(status(signal as usize))
                };
                let _ = sender.send(message);
            }
        });
        Ok(Self { ending })
    }

    /// Stops until the shell brings the job back to the foreground. Returns an exit status if the
    /// job is told to end instead, when taking the terminal would only stop it again.
    pub fn stop(&self) -> io::Result<Option<u8>> {
        let in_front = || tcgetpgrp(io::stdout()).map(|group| group == getpgrp());
        // The whole job stops, as on a plain Ctrl-Z, or a script that ran us would hold the prompt.
        let is_job = in_front() == Ok(true);
        loop {
            if is_job {
                killpg(getpgrp(), Signal::SIGSTOP)?
            } else {
                raise(Signal::SIGSTOP)?
            }
            // A signal that was waiting may be handled on any thread, so it is given a moment.
            std::thread::sleep(Duration::from_millis(20));
            match self.ending.load(Ordering::SeqCst) {
                0 if in_front() == Ok(false) => {}
                0 => return Ok(None),
                signal => return Ok(Some(status(signal))),
            }
        }
    }
}

/// What a shell reports of a process that `signal` ended.
fn status(signal: usize) -> u8 {
    128 + signal as u8
}
