//! `logjump code`: every solution that it prints must pass `logjump check`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::{CommandExt, aimed_maps, compiled_cpp, is_installed, json_output, logjump};

const PROBLEMS: [&str; 9] =
    ["log", "monkey", "breaker", "2206", "2178", "keys", "tomato", "robot", "night"];

/// Runs `logjump check` in `folder`, and asserts that `command` passes.
fn assert_passes(folder: &Path, arguments: &str, command: &[&str]) {
    let mut check = logjump(&format!("check --json --seed 1 {arguments} --"));
    check.args(command);
    let report = json_output(&check.current_dir(folder).output().unwrap());
    assert_eq!(report["verdict"], "passed", "{arguments}: {report}");
}

/// They are compiled here, since `check` would build each a second time with sanitizers.
#[test]
fn the_cpp_solutions_pass() {
    if !is_installed("g++") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let sources = PROBLEMS.map(|problem| logjump(&format!("code {problem} cpp")).printed());
    compiled_cpp(folder.path(), &sources);
    for (nth, problem) in PROBLEMS.into_iter().enumerate() {
        assert_passes(folder.path(), problem, &["./main.exe", &nth.to_string()]);
    }
}

/// Python is slow, so only the plain maze is tried at its limits.
#[test]
fn the_python_solutions_pass() {
    if !is_installed("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    // It starts several times sooner without a wrapper, and without its packages (`-S`).
    let python =
        Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).printed();
    for problem in PROBLEMS {
        let source = logjump(&format!("code {problem} python")).printed();
        fs::write(folder.path().join("main.py"), source).unwrap();
        let cases = if problem == "2178" { 40 } else { aimed_maps(problem) };
        assert_passes(
            folder.path(),
            &format!("{problem} --cases {cases}"),
            &[python.trim(), "-S", "main.py"],
        );
    }
}
