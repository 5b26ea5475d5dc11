//! `logjump check`, on programs that are correct, that have bugs, and that misbehave.
//!
//! A check of a wrong program runs it on at least 200 maps whatever `--cases` says, so each costs
//! half a second, and the maps at the judge's limits up to a second more. Use [`few_maps`] unless
//! the test is about those, and prefer a new assertion on an existing check to another check.

mod advice;
mod answers;
#[cfg(target_os = "linux")]
mod children;
mod class;
mod misbehaviour;
mod mutations;
mod sources;

use std::fs;
use std::process::{Command, Output};

use logjump::{Map, Trace};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::*;

/// A `logjump check` command with a fixed seed.
fn check(arguments: &str) -> Command {
    logjump(&format!("check --seed 1 {arguments}"))
}

/// The arguments that try `puzzle` on just its edge cases and the maps aimed at its mistakes.
fn few_maps(puzzle: &str) -> String {
    format!("{puzzle} --cases {}", aimed_maps(puzzle))
}

/// Checks a solution with `switches` on. The first of `arguments` names the puzzle.
fn check_solution(arguments: &str, switches: &str) -> Output {
    let program = solution(arguments.split(' ').next().unwrap());
    // A check may save a failing map in the current folder.
    let folder = tempdir().unwrap();
    let mut command = check(arguments);
    command.arg("--").arg(program).args(switches.split(' '));
    command.current_dir(&folder).output().unwrap()
}

/// The JSON report on a solution with `switches` on.
fn report_on(arguments: &str, switches: &str) -> Value {
    report(&check_solution(&format!("{arguments} --json"), switches))
}

/// A command that checks the misbehaving program on the first monkey map, whose answer is 0.
fn check_misbehaving(options: &str, behaviour: &str) -> Command {
    let mut command = check(&format!("monkey --cases 1 {options}"));
    command.arg("--").arg(&*MISBEHAVING).arg(behaviour);
    command
}

/// Parses a JSON report, and asserts that the exit status agrees with its verdict.
fn report(output: &Output) -> Value {
    let report = json_output(output);
    assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "passed")));
    report
}

/// Parses an input that a check gave to a program, and asserts that the judge would allow it.
fn legal_map(puzzle: &str, input: &str) -> Map {
    let map: Map = format!("puzzle: {puzzle}\n{input}").parse().unwrap();
    assert!(is_within_judge_limits(&map), "{input}");
    map
}

/// The failing map of a JSON report. It must be legal and have the answer that the report expects.
fn failing_map(report: &Value, puzzle: &str) -> Map {
    let map = legal_map(puzzle, report["input"].as_str().unwrap());
    assert_eq!(report["expected"], Trace::new(&map).answer());
    map
}
