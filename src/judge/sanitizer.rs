//! Running a C or C++ program under its compiler's sanitizers, to find the line that is at fault.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::time::Duration;

use super::process::{self, Ending};
use super::{CheckError, Program, SourceFile};
use crate::support::i18n::safe;

const MOST_WARNINGS: usize = 3;
/// No further map is tried once the runs have had this much of the processor.
const TIME: Duration = Duration::from_secs(3);
/// Leaks do a solution no harm. An abort is how the standard library refuses an index.
const OPTIONS: [(&str, &str); 2] = [
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:color=never"),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

/// What a sanitizer found at one line of the source.
#[derive(Debug, PartialEq, Eq)]
pub struct Warning {
    /// As `main.cpp:12`.
    pub place: String,
    pub problem: String,
    pub code: String,
}

/// Runs the sanitized build, whose command is `argv`, on each of `inputs`.
pub fn warnings(
    program: &Program,
    argv: &[OsString],
    inputs: &[String],
) -> Result<Vec<Warning>, CheckError> {
    let Some(source) = program.source() else { return Ok(Vec::new()) };
    let (mut by_line, mut spent) = (BTreeMap::new(), Duration::ZERO);
    for input in inputs {
        let mut command = program.command(argv);
        command.envs(OPTIONS);
        let run =
            program.run_as(command, process::input(input)?, program.options(program.limits))?;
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

/// Each problem in a sanitizer's `report`, with the first line of `source` that its stack names.
fn findings(report: &str, source: &SourceFile) -> Vec<(usize, Warning)> {
    let (name, text) = (source.name(), source.text());
    let (mut findings, mut problem) = (Vec::new(), None);
    for line in report.lines() {
        if let Some((_, rest)) = line.split_once("runtime error: ") {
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
            findings.push((
                number,
                Warning { place: format!("{name}:{number}"), problem: safe(&problem), code },
            ));
        }
    }
    findings
}
