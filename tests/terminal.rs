//! The player through a real pseudo-terminal.
#![cfg(unix)]

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a hung program takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
}

impl Terminal {
    /// Runs `script` in `folder`, with the program as `$0`.
    fn run(script: &str, folder: &Path) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, env!("CARGO_BIN_EXE_logjump")]);
        command.cwd(folder);
        command.env("LC_ALL", "C");
        command.env("TERM", "xterm-256color");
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
        Self { master: pair.master, keyboard, output, parser: vt100::Parser::new(24, 80, 0), child }
    }

    #[track_caller]
    fn until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !holds(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("the screen stayed at:\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
        self
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        self.until(|screen| screen.contents().contains(text))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.child.process_id().unwrap() as i32), signal).unwrap();
        self
    }

    #[track_caller]
    fn expect_restored(&mut self) -> &mut Self {
        self.until(|screen| {
            let mouse_off = screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None;
            mouse_off
                && !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
        })
    }

    fn status(&mut self) -> u32 {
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

#[test]
fn home_to_solution_and_out_leaves_the_terminal_as_it_was() {
    let mut terminal =
        Terminal::run(r#"before=$(stty -g); "$0" && [ "$(stty -g)" = "$before" ]"#, Path::new("."));
    terminal
        .expect("monkey-200")
        .press("\r")
        .expect("layer 0/15")
        .press("\x1b[C")
        .expect("layer 1/15");
    terminal.press("++++++ ").expect("move 15/15");
    terminal.parser.screen_mut().set_size(45, 160);
    terminal.master.resize(PtySize { rows: 45, cols: 160, ..PtySize::default() }).unwrap();
    terminal.until(|screen| screen.rows(0, 160).last().is_some_and(|row| row.contains("q quit")));
    assert_eq!(terminal.press("q").expect_restored().status(), 0);
}

#[test]
fn a_piped_map_works_with_the_keyboard() {
    let mut terminal = Terminal::run(r#"printf 'S..G' | "$0""#, Path::new("."));
    terminal.expect("layer 0/3").press("\x1b[C").expect("layer 1/3");
    assert_eq!(terminal.press("\x03").expect_restored().status(), 0);
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_unsaved_work() {
    for (signal, status) in [(Signal::SIGTERM, 143), (Signal::SIGHUP, 129)] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::run(r#"exec "$0" edit new.txt"#, folder.path());
        terminal.expect("Editor").press(" ").expect("unsaved").signal(signal);
        assert_eq!(terminal.expect_restored().expect("new.unsaved.txt").status(), status);
        let rescued = std::fs::read_to_string(folder.path().join("new.unsaved.txt")).unwrap();
        assert!(rescued.parse::<logjump::Map>().unwrap().grid().is_wall(logjump::Cell::new(3, 4)));
    }
}

#[test]
fn ctrl_z_restores_the_terminal_and_the_screen_comes_back() {
    let mut terminal = Terminal::run(r#"exec "$0" log"#, Path::new("."));
    terminal.expect("layer 0/15").press("\x1b[C\x1a").expect_restored();
    // The program stops a moment after it has restored the terminal, and only then can go on.
    let pid = Pid::from_raw(terminal.child.process_id().unwrap() as i32);
    nix::sys::wait::waitpid(pid, Some(nix::sys::wait::WaitPidFlag::WUNTRACED)).unwrap();
    terminal.signal(Signal::SIGCONT).until(vt100::Screen::alternate_screen).expect("layer 1/15");
    assert_eq!(terminal.press("q").expect_restored().status(), 0);
}

#[test]
fn a_suspended_job_that_is_killed_keeps_unsaved_work() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"set -m; "$0" edit new.txt; echo "at the prompt"; kill %1; bg; read line"#;
    let mut terminal = Terminal::run(script, folder.path());
    terminal.expect("Editor").press(" ").expect("unsaved").press("\x1a");
    terminal.expect("at the prompt").expect("new.unsaved.txt").expect_restored();
    assert!(folder.path().join("new.unsaved.txt").is_file());
}

#[test]
fn a_dumb_terminal_is_not_drawn_on() {
    let mut terminal = Terminal::run(r#"TERM=dumb "$0" log"#, Path::new("."));
    assert_eq!(terminal.expect("logjump trace").status(), 2);
}
