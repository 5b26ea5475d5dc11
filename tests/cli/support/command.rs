//! Running `logjump` and reading what it printed.

use std::io::{self, Write};
use std::process::{Command, Output};
use std::thread;

use serde_json::Value;

/// The path of the program under test.
pub const LOGJUMP: &str = env!("CARGO_BIN_EXE_logjump");

/// A `logjump` command with `arguments`, which are split at spaces. Its messages are in English,
/// whatever the developer's own settings are.
pub fn logjump(arguments: &str) -> Command {
    let mut command = Command::new(LOGJUMP);
    command.args(arguments.split_whitespace()).env("LC_ALL", "C").env_remove("NO_COLOR");
    // Some test programs panic on hundreds of maps, and printing a backtrace each time is slow.
    command.env_remove("RUST_BACKTRACE");
    command
}

pub trait CommandExt {
    /// Pipes `text` to the standard input of the next run.
    fn input(&mut self, text: &str) -> &mut Self;

    /// Runs the command, asserts that it exits with `status`, and returns its output.
    fn assert_status(&mut self, status: i32) -> Output;

    /// Runs the command, asserts that it succeeds, and returns its standard output.
    fn printed(&mut self) -> String;

    /// Runs the command, and asserts that it exits with status 2, prints nothing on standard
    /// output, and mentions `cause` on standard error.
    fn assert_refused(&mut self, cause: &str);
}

impl CommandExt for Command {
    fn input(&mut self, text: &str) -> &mut Self {
        let (reader, mut writer) = io::pipe().unwrap();
        let text = text.to_owned();
        // The write may block until the command reads, and fails harmlessly if it never does.
        thread::spawn(move || writer.write_all(text.as_bytes()));
        self.stdin(reader)
    }

    #[track_caller]
    fn assert_status(&mut self, status: i32) -> Output {
        let output = self.output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{self:?}\n{output:?}");
        output
    }

    #[track_caller]
    fn printed(&mut self) -> String {
        stdout(&self.assert_status(0)).to_owned()
    }

    #[track_caller]
    fn assert_refused(&mut self, cause: &str) {
        let output = self.assert_status(2);
        assert_eq!(stdout(&output), "", "{self:?}");
        assert!(stderr(&output).contains(cause), "{self:?}\n{}", stderr(&output));
    }
}

pub fn stdout(output: &Output) -> &str {
    str::from_utf8(&output.stdout).unwrap()
}

pub fn stderr(output: &Output) -> &str {
    str::from_utf8(&output.stderr).unwrap()
}

/// The standard output of a run with `--json`, parsed.
#[track_caller]
pub fn json_output(output: &Output) -> Value {
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("not JSON: {output:?}"))
}
