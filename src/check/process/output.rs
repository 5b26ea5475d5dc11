//! Collecting a program's output in bounded memory, without ever waiting on it for long.

use std::io::{self, Read};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

/// The most bytes that a program may print to standard output.
pub const MAX_OUTPUT: usize = 1 << 20;
/// How much is kept of each end of standard error, which a judge ignores however long it is.
const KEPT_ERRORS: usize = 8 << 10;

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

pub struct Output {
    chunks: Receiver<Chunk>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Output {
    /// Takes over the pipes of `child`.
    pub fn of(child: &mut Child) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout.take(), Chunk::Stdout, sender.clone())?;
        forward(child.stderr.take(), Chunk::Stderr, sender)?;
        Ok(Self { chunks, stdout: Vec::new(), stderr: Vec::new() })
    }

    pub fn is_flooded(&self) -> bool {
        self.stdout.len() > MAX_OUTPUT
    }

    /// Waits up to `patience` for more. False once both pipes are closed and empty.
    pub fn receive(&mut self, patience: Duration) -> bool {
        match self.chunks.recv_timeout(patience) {
            Ok(Chunk::Stdout(bytes)) => self.stdout.extend(bytes),
            Ok(Chunk::Stderr(bytes)) => {
                self.stderr.extend(bytes);
                if self.stderr.len() > 2 * KEPT_ERRORS {
                    self.stderr.drain(KEPT_ERRORS..self.stderr.len() - KEPT_ERRORS);
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    /// Collects what is left after the program has ended.
    ///
    /// A child that slipped out of the family may hold the pipes open for ever. The wait for that
    /// is short once there is an answer, and long enough for a busy machine until then.
    pub fn drain(&mut self) {
        let since = Instant::now();
        while !self.is_flooded() {
            let patience = Duration::from_millis(if self.stdout.is_empty() { 2_000 } else { 200 });
            match patience.checked_sub(since.elapsed()) {
                Some(left) if self.receive(left) => {}
                _ => break,
            }
        }
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    label: fn(Vec<u8>) -> Chunk,
    sender: SyncSender<Chunk>,
) -> io::Result<()> {
    let Some(mut pipe) = pipe else { return Ok(()) };
    let reader = move || {
        let mut buffer = [0; 16 << 10];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(label(buffer[..length].to_vec())).is_ok()
        {}
    };
    thread::Builder::new().spawn(reader).map(drop)
}
