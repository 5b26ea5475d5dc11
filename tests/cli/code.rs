//! `logjump code`: every solution that it prints must pass `logjump check`.

use std::fs;

use crate::support::{CommandExt, is_installed, json_output, logjump};

/// Prints the solution of each problem in `language`, saves it as `file`, and checks it.
fn assert_solutions_pass(language: &str, file: &str, options: &str) {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(file);
    for problem in ["log", "monkey", "breaker", "2206", "2178"] {
        fs::write(&source, logjump(&format!("code {problem} {language}")).printed()).unwrap();
        let mut check = logjump(&format!("check {problem} --json --seed 1 {options}"));
        let report = json_output(&check.arg(&source).output().unwrap());
        assert_eq!(report["verdict"], "passed", "{problem} in {language}: {report}");
    }
}

#[test]
fn the_cpp_solutions_pass() {
    if is_installed("g++") {
        assert_solutions_pass("cpp", "main.cpp", "");
    }
}

/// Python takes a tenth of a second to start, so it gets fewer maps.
#[test]
fn the_python_solutions_pass() {
    if is_installed("python3") {
        assert_solutions_pass("python", "main.py", "--cases 40 --timeout 120");
    }
}
