//! Programs that hang, crash, flood their output or use too much memory.

use super::*;

#[test]
fn each_misbehaviour_gets_its_verdict() {
    for (options, behaviour, verdict) in [
        ("--timeout 0.2", "hang", "timed-out"),
        ("", "flood", "wrong-answer"),
        ("", "silent", "wrong-answer"),
        ("", "exit", "crashed"),
        ("", "abort", "crashed"),
        ("", "flood-stderr", "passed"),
        ("", "children-allocate", "out-of-memory"),
    ] {
        let output = check_misbehaving(&format!("--json {options}"), behaviour).output().unwrap();
        assert_eq!(report(&output)["verdict"], verdict, "{behaviour}");
        assert!(output.stdout.len() < 2_000);
    }
}

#[test]
fn debug_output_is_named_and_its_control_characters_are_escaped() {
    let output = check_misbehaving("", "debug").output().unwrap();
    assert!(stdout(&output).contains("stray debug output"));
    assert!(stdout(&output).contains(r"\u{1b}[2Jqueue: 1"));
}

#[cfg(unix)]
#[test]
fn a_command_whose_parallel_runs_share_a_file_is_retried_one_run_at_a_time() {
    let (folder, program) = (tempdir().unwrap(), solution("log"));
    let script = r#"cat > shared.txt; sleep 0.02; "$0" < shared.txt"#;
    let mut command = check("log --json --cases 12 -- sh -c");
    let output = command.arg(script).arg(program).current_dir(&folder).output().unwrap();
    assert_eq!(report(&output)["verdict"], "passed");
}
