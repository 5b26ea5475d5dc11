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

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_waits_for_the_processor_is_not_asleep() {
    use std::process::Stdio;

    // At the lowest priority and on one core with a busy loop, it gets next to no processor time.
    const SCRIPT: &str = "i=0; while [ $i -lt 4000 ]; do i=$((i + 1)); done; echo 0";
    if !is_installed("taskset") {
        return;
    }
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let cores = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    let core = cores.trim().split([',', '-']).next().unwrap();
    // The loop ends by itself once this test has gone.
    let mut busy = Command::new("taskset");
    busy.args(["-c", core, "sh", "-c", "while kill -0 $PPID; do :; done"]).stderr(Stdio::null());
    let mut busy = busy.spawn().unwrap();
    let mut command = check(&format!("monkey --json --cases 1 --timeout 0.2 -- taskset -c {core}"));
    let output = command.args(["nice", "-n", "19", "sh", "-c", SCRIPT]).output().unwrap();
    busy.kill().unwrap();
    busy.wait().unwrap();
    assert_eq!(report(&output)["verdict"], "passed");
}

#[test]
fn a_map_that_times_out_is_shrunk_to_the_end() {
    let found = report_on("monkey --timeout 2", "hangs-when-wide");
    assert_eq!([&found["verdict"], &found["input"]], ["timed-out", "0\n8 1\n0 0 0 0 0 0 0 0\n"]);
}
