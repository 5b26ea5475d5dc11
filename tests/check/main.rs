//! `logjump check`, on programs that are right, wrong and unruly.

mod advice;
mod answers;
mod containment;
#[cfg(target_os = "linux")]
mod families;
mod sources;
#[path = "../students/mod.rs"]
mod students;
#[path = "../support/mod.rs"]
mod support;
#[path = "../tools/mod.rs"]
mod tools;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};
use std::sync::LazyLock;

use logjump::{Map, Trace};
use serde_json::{Value, json};
use students::{assert_refused, compiled, source, stdout, student_of};
use support::{fits_judge, mistaken_answer};
use tempfile::tempdir;

const PUZZLES: [&str; 3] = ["log", "monkey", "breaker"];

static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| compiled("unruly"));

fn logjump(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_logjump"));
    command.env("LC_ALL", "C").args(["check", "--seed", "1"]).args(arguments.split_whitespace());
    command
}

/// Checks the test program of the puzzle that `arguments` start with.
fn student(arguments: &str, switches: &str) -> Output {
    let (program, folder) = (student_of(arguments.split(' ').next().unwrap()), tempdir().unwrap());
    logjump(arguments)
        .arg("--")
        .arg(program)
        .args(switches.split(' '))
        .current_dir(&folder)
        .output()
        .unwrap()
}

/// The first monkey map is 1x1, and its answer is 0.
fn unruly(options: &str, vice: &str) -> Command {
    let mut command = logjump(&format!("monkey --cases 1 {options}"));
    command.arg("--").arg(&*UNRULY).arg(vice);
    command
}

fn report(output: &Output) -> Value {
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "passed")));
    report
}

/// The failing map, which must be legal and have the answer that the report expects.
fn failing_map(report: &Value, puzzle: &str) -> Map {
    let input = report["input"].as_str().unwrap();
    let map: Map = format!("puzzle: {puzzle}\n{input}").parse().unwrap();
    assert!(fits_judge(&map));
    assert_eq!(report["expected"], Trace::new(&map).answer());
    map
}
