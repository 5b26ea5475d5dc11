//! Collecting a program's output and its exit in bounded memory, without ever waiting for long.

use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use wait4::{ResUse, Wait4};

use super::Listener;

/// The most bytes that a program may print to standard output.
const MAX_OUTPUT: usize = 1 << 20;
/// How much is kept of each end of standard error.
const KEPT_ERRORS: usize = 8 << 10;

/// Standard error is written a line at a time. To wake up for each of millions would cost more than
/// the program's search, so lines are left to gather for this long.
const STDERR_PAUSE: Duration = Duration::from_micros(500);

/// The most bytes that are read from a pipe at a time.
const PIECE: usize = 16 << 10;

/// What the threads that watch a program send to [`Output`].
enum Message {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
    Exit(ResUse),
}

/// What a running program has printed so far, and its exit once it has ended.
pub struct Output<'a> {
    messages: Receiver<Message>,
    listener: Option<Listener<'a>>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// How much of standard error has come in full pieces, as it does when the pipe is full.
    pub backlog: usize,
    pub exit: Option<ResUse>,
}

impl<'a> Output<'a> {
    /// Takes over `child` and its pipes.
    pub fn of(mut child: Child, listener: Option<Listener<'a>>) -> io::Result<Self> {
        let (sender, messages) = mpsc::sync_channel(16);
        forward(child.stdout.take(), Message::Stdout, Duration::ZERO, sender.clone())?;
        forward(child.stderr.take(), Message::Stderr, STDERR_PAUSE, sender.clone())?;
        thread::Builder::new()
            .spawn(move || child.wait4().map(|exit| sender.send(Message::Exit(exit)).is_ok()))?;
        Ok(Self {
            messages,
            listener,
            stdout: Vec::new(),
            stderr: Vec::new(),
            backlog: 0,
            exit: None,
        })
    }

    pub fn is_flooded(&self) -> bool {
        self.stdout.len() > MAX_OUTPUT
    }

    /// Waits up to `patience` for more. False once the program has ended and its pipes are empty.
    pub fn receive(&mut self, patience: Duration) -> bool {
        match self.messages.recv_timeout(patience) {
            Ok(Message::Exit(exit)) => self.exit = Some(exit),
            Ok(_) if self.is_flooded() => {}
            Ok(Message::Stdout(bytes)) => self.stdout.extend(bytes),
            Ok(Message::Stderr(bytes)) => {
                self.backlog += if bytes.len() == PIECE { PIECE } else { 0 };
                if let Some(listener) = &mut self.listener {
                    listener(&bytes);
                }
                self.stderr.extend(bytes);
                drop_middle_lines(&mut self.stderr);
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    /// Collects what is left after the program has been ended.
    ///
    /// A child that left the process group may hold the pipes open for ever, so the wait is
    /// limited. It is short once there is an answer, and long enough for a busy machine until then.
    pub fn drain(&mut self) {
        let since = Instant::now();
        loop {
            let is_answered = self.exit.is_some() && !self.stdout.is_empty();
            let patience = Duration::from_millis(if is_answered { 200 } else { 2_000 });
            match patience.checked_sub(since.elapsed()) {
                Some(left) if self.receive(left) => {}
                _ => break,
            }
        }
    }
}

/// Keeps at most [`KEPT_ERRORS`] of each end of `text`. The cuts are at line breaks where there are
/// any, since two halves would make a line that the program never printed.
fn drop_middle_lines(text: &mut Vec<u8>) {
    if text.len() <= 2 * KEPT_ERRORS {
        return;
    }
    let is_break = |&byte: &u8| byte == b'\n';
    let tail = text.len() - KEPT_ERRORS;
    let from = text[..KEPT_ERRORS].iter().rposition(is_break).map_or(KEPT_ERRORS, |at| at + 1);
    let to = text[tail..].iter().position(is_break).map_or(tail, |at| tail + at + 1);
    text.drain(from..to);
}

/// Starts a thread that sends whatever comes out of `pipe`, wrapped in `label`. When it has found
/// little there, it waits for `pause` before it reads again.
fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Message,
    pause: Duration,
    sender: SyncSender<Message>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let reader = move || {
        let mut buffer = [0; PIECE];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(label(buffer[..length].to_vec())).is_ok()
        {
            if length < buffer.len() / 4 {
                thread::sleep(pause);
            }
        }
    };
    thread::Builder::new().spawn(reader).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_standard_error_keeps_its_ends_in_whole_lines() {
        let printed = format!("first\n{}last\n", "queue: 12345\n".repeat(20_000));
        let mut kept = Vec::new();
        for piece in printed.as_bytes().chunks(5_000) {
            kept.extend(piece);
            drop_middle_lines(&mut kept);
            assert!(kept.len() <= 2 * KEPT_ERRORS);
        }
        let kept = String::from_utf8(kept).unwrap();
        assert_eq!(kept.replace("queue: 12345\n", ""), "first\nlast\n");
    }
}
