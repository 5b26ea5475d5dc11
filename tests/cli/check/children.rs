//! Programs that start child processes, none of which may outlive the check.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::*;

/// Waits up to 30 seconds for `holds` to be true. The programs hang for 60, so one that is not
/// killed fails the test.
pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let mut pauses = (0..3_000).map(|_| sleep(Duration::from_millis(10)));
    assert!(pauses.any(|()| holds()), "{what}");
}

fn is_running(id: &str) -> bool {
    fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
}

/// Checks a program that starts a child, and sends `signal` to the check once both have started.
/// Asserts that both processes end and leave no temporary file.
fn check_with_child(behaviour: &str, signal: Option<Signal>) -> Output {
    let (folder, temp) = (tempdir().unwrap(), tempdir().unwrap());
    let ids = folder.path().join("ids");
    let mut command = check_misbehaving("--json", behaviour);
    command.arg(&ids).env("TMPDIR", temp.path()).stdout(Stdio::piped());
    let check = command.spawn().unwrap();
    eventually("both processes start", || ids.exists());
    kill(Pid::from_raw(check.id().cast_signed()), signal).unwrap();
    let output = check.wait_with_output().unwrap();
    let ids = fs::read_to_string(ids).unwrap();
    eventually("both processes end", || !ids.split(' ').any(is_running));
    assert_eq!(fs::read_dir(&temp).unwrap().count(), 0);
    output
}

#[test]
fn a_child_that_is_left_behind_is_ended() {
    assert_eq!(report(&check_with_child("leave-child", None))["verdict"], "passed");
}

#[test]
fn a_signal_ends_the_program_its_child_and_then_the_check() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let output = check_with_child("hang-with-child", Some(signal));
        assert_eq!((output.status.signal(), stdout(&output)), (Some(signal as i32), ""));
    }
}
