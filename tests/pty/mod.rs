//! A shell script in a pseudo-terminal, with a keyboard and a screen.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// How long to wait for more output. Only a program that has hung takes this long.
const TIMEOUT: Duration = Duration::from_secs(60);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    /// Stands in for the user's state folder.
    state: TempDir,
}

impl Terminal {
    /// Runs `script` in `folder`, with `program` as `$0`.
    pub fn run(program: impl AsRef<OsStr>, script: &str, folder: &Path) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script]);
        command.arg(program);
        command.cwd(folder);
        command.env("LC_ALL", "C");
        command.env("TERM", "xterm-256color");
        let state = tempfile::tempdir().unwrap();
        command.env("XDG_STATE_HOME", state.path());
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            output,
            parser: vt100::Parser::new(24, 80, 0),
            child,
            state,
        }
    }

    /// The map file of each draft of unsaved edits in the state folder.
    pub fn drafts(&self) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.state.path().join("logjump/drafts"));
        entries.into_iter().flatten().map(|entry| entry.unwrap().path().join("map.txt")).collect()
    }

    /// Reads output until `holds` is true of the screen.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(TIMEOUT) else {
                panic!("the screen stayed at:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    /// Waits until the screen shows `text`.
    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(self.pid(), signal).unwrap();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32)
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, cols);
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// Waits until the program has undone every terminal mode that it set.
    #[track_caller]
    pub fn expect_restored(&mut self) -> &mut Self {
        self.until(|screen| {
            let mouse_off = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
            mouse_off
                && !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
        })
    }

    /// Waits for the script to end, and returns its exit status.
    pub fn status(&mut self) -> u32 {
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal(Signal::SIGKILL);
        }
    }
}
