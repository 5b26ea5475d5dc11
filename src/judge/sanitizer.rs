//! Running a C or C++ program under its compiler's sanitizers, to find the line that is at fault.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::time::Duration;

use super::causes::{Cause, is_at_the_limits};
use super::process::{Ending, Run};
use super::trial::work;
use super::{CheckError, Failure, Program, SourceFile, Trials};
use crate::solver::map::Map;
use crate::support::i18n::safe;

/// How many of the first maps are tried.
const SMALL_MAPS: usize = 30;
/// Sanitizers make a program several times slower, so no map with more states to search is tried.
const MOST_WORK: usize = 100_000;
const MOST_WARNINGS: usize = 3;
/// No further map is tried once the runs have had this much of the processor.
const TIME: Duration = Duration::from_secs(3);
/// Leaks do a solution no harm. An abort is how the standard library refuses an index.
const ASAN_OPTIONS: &str = "detect_leaks=0:handle_abort=1:color=never";
/// What follows the place of each undefined behaviour that is reported.
const UNDEFINED: &str = "runtime error: ";

/// What a sanitizer found at one line of the source.
pub struct Warning {
    /// As `main.cpp:12: index 30 out of bounds`.
    pub problem: String,
    pub code: String,
}

/// Runs the sanitized build, whose command is `argv`, where the program failed, on those of the
/// `planned` maps that are at the limits, and on the first small maps.
pub fn warnings(
    argv: Option<Vec<OsString>>,
    failures: &[Failure],
    planned: &[Map],
    trials: &Trials,
) -> Result<Vec<Warning>, CheckError> {
    let program = trials.program;
    // A program that reads no input has not run its search, so warnings would mislead.
    let has_input = failures.iter().all(|failure| failure.cause != Cause::NoInput);
    let (Some(argv), Some(source), true) = (argv, program.source(), has_input) else {
        return Ok(Vec::new());
    };
    let failed = failures.iter().map(|failure| &failure.trial).filter(|trial| !trial.hit_a_limit());
    let at_the_limits = planned.iter().filter(|map| is_at_the_limits(map, program.problem));
    let passed = at_the_limits
        .filter_map(|map| trials.get(map))
        .chain(trials.so_far().iter().take(SMALL_MAPS))
        .filter(|trial| trial.failure.is_none() && work(&trial.map) <= MOST_WORK);

    let (mut by_line, mut spent) = (BTreeMap::new(), Duration::ZERO);
    for trial in failed.chain(passed) {
        let run = run_sanitized(program, &argv, &trial.map, &source.name())?;
        for (line, warning) in findings(&run.stderr, source) {
            by_line.entry(line).or_insert(warning);
        }
        // A report with its stack takes long to write, and the next map would give the same one.
        let has_died = !run.succeeded() && !by_line.is_empty();
        spent += run.usage.time;
        if has_died
            || spent > TIME
            || by_line.len() >= MOST_WARNINGS
            || !matches!(run.ending, Ending::Exited(_))
        {
            break;
        }
    }
    Ok(by_line.into_values().take(MOST_WARNINGS).collect())
}

/// Runs the build `argv` on `map`. Writing a stack takes far longer than a small search, so one is
/// asked for only if a report's own place is outside the source file, whose name is `source`.
fn run_sanitized(
    program: &Program,
    argv: &[OsString],
    map: &Map,
    source: &str,
) -> Result<Run, CheckError> {
    let run = |with_stacks: bool| {
        let mut command = program.command(argv);
        command.env("ASAN_OPTIONS", ASAN_OPTIONS);
        command.env("UBSAN_OPTIONS", format!("print_stacktrace={with_stacks}:color=never"));
        program.run_as(command, map, program.options())
    };
    let first = run(false)?;
    let is_elsewhere = |line: &str| line.contains(UNDEFINED) && !line.contains(source);
    if first.stderr.lines().any(is_elsewhere) { run(true) } else { Ok(first) }
}

/// Each problem in a sanitizer's `report`, with the first line of `source` that its stack names.
fn findings(report: &str, source: &SourceFile) -> Vec<(usize, Warning)> {
    let (name, text) = (source.name(), source.text());
    let (mut findings, mut problem) = (Vec::new(), None);
    for line in report.lines() {
        if let Some((_, rest)) = line.split_once(UNDEFINED) {
            problem = Some(rest.split(" 0x").next().unwrap_or(rest).to_owned());
        } else if let Some((_, rest)) = line.split_once(": Assertion ") {
            problem = Some(format!("assertion {}", rest.trim_end_matches('.')));
        } else if let Some((_, rest)) = line.split_once("ERROR: AddressSanitizer: ") {
            problem = problem.or(rest.split(' ').next().map(str::to_owned));
        }
        let after_name = line.split_once(&format!("{name}:")).map(|(_, rest)| rest);
        let digits = after_name.and_then(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
        if let Some(number @ 1..) = digits.and_then(|digits| digits.parse::<usize>().ok())
            && let Some(problem) = problem.take()
        {
            let code = safe(text.lines().nth(number - 1).unwrap_or_default().trim());
            let problem = format!("{name}:{number}: {}", safe(&problem));
            findings.push((number, Warning { problem, code }));
        }
    }
    findings
}
