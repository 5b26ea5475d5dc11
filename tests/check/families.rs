//! Programs that start others.

use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::*;

/// Shorter than the programs hang, so that one that is not ended fails the test.
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let mut pauses = (0..3_000).map(|_| sleep(Duration::from_millis(10)));
    assert!(pauses.any(|()| holds()), "{what}");
}

fn is_running(id: &str) -> bool {
    fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
}

/// Checks a program that starts a child, and that neither outlives the check or leaves a file.
fn check_family(vice: &str, signal: Option<Signal>) -> Output {
    let (folder, temp) = (tempdir().unwrap(), tempdir().unwrap());
    let ids = folder.path().join("ids");
    let mut command = unruly("--json", vice);
    command.arg(&ids).env("TMPDIR", temp.path()).stdout(Stdio::piped());
    let check = command.spawn().unwrap();
    eventually("the family starts", || ids.exists());
    kill(Pid::from_raw(check.id().cast_signed()), signal).unwrap();
    let output = check.wait_with_output().unwrap();
    let ids = fs::read_to_string(ids).unwrap();
    eventually("the family ends", || !ids.split(' ').any(is_running));
    assert_eq!(fs::read_dir(&temp).unwrap().count(), 0);
    output
}

#[test]
fn a_child_that_is_left_behind_is_ended() {
    assert_eq!(report(&check_family("leave-child", None))["verdict"], "passed");
}

#[test]
fn a_signal_ends_the_whole_family_and_then_the_check() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        let output = check_family("hang-with-child", Some(signal));
        assert_eq!((output.status.signal(), stdout(&output)), (Some(signal as i32), ""));
    }
}
