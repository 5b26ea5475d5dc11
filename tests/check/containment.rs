//! Programs that hang, flood or eat.

use super::*;

#[test]
fn each_misbehaviour_gets_its_verdict() {
    for (options, vice, verdict) in [
        ("--timeout 0.2", "hang", "timed-out"),
        ("", "flood", "wrong-answer"),
        ("", "silent", "wrong-answer"),
        ("", "exit", "crashed"),
        ("", "abort", "crashed"),
        ("", "chatter", "passed"),
        ("", "eat-together", "out-of-memory"),
    ] {
        let output = unruly(&format!("--json {options}"), vice).output().unwrap();
        assert_eq!(report(&output)["verdict"], verdict, "{vice}");
        assert!(output.stdout.len() < 2_000);
    }
}

#[test]
fn debug_output_is_named_and_cannot_drive_the_terminal() {
    let output = unruly("", "debug").output().unwrap();
    assert!(stdout(&output).contains("stray debug output"));
    assert!(stdout(&output).contains(r"\u{1b}[2Jqueue: 1"));
}

#[cfg(unix)]
#[test]
fn a_command_whose_runs_get_in_each_others_way_is_run_alone() {
    let (folder, program) = (tempdir().unwrap(), student_of("log"));
    let script = r#"cat > shared.txt; sleep 0.02; "$0" < shared.txt"#;
    let mut check = logjump("log --json --cases 12 -- sh -c");
    let output = check.arg(script).arg(program).current_dir(&folder).output().unwrap();
    assert_eq!(report(&output)["verdict"], "passed");
}
