//! `logjump code`: what it prints is a program that `logjump check` passes.

mod tools;

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;
use tools::is_installed;

fn assert_passes(puzzle: &str, language: &str, file: &str, options: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join(file);
    let printed = cargo_bin_cmd!("logjump").args(["code", puzzle, language]).assert().success();
    fs::write(&source, &printed.get_output().stdout).unwrap();
    let mut check = cargo_bin_cmd!("logjump");
    check.args(["check", puzzle, "--json", "--seed", "1"]).args(options).arg(source);
    let report: Value = serde_json::from_slice(&check.output().unwrap().stdout).unwrap();
    assert_eq!(report["verdict"], "passed", "{puzzle} in {language}: {report}");
}

#[test]
fn the_cpp_solutions_pass() {
    for puzzle in ["log", "monkey", "breaker", "2206"].into_iter().filter(|_| is_installed("g++")) {
        assert_passes(puzzle, "cpp", "main.cpp", &[]);
    }
}

/// Python takes a tenth of a second to start, so it gets fewer maps.
#[test]
fn the_python_solutions_pass() {
    let puzzles = ["log", "monkey", "breaker", "2206"];
    for puzzle in puzzles.into_iter().filter(|_| is_installed("python3")) {
        assert_passes(puzzle, "python", "main.py", &["--cases", "40", "--timeout", "120"]);
    }
}
