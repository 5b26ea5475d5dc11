//! How long a student waits for `logjump check`, compiling included. Needs a C++ compiler and Python.
//!
//! With `BASELINE` set to the path of another build, the two take turns.

use std::ffi::OsStr;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const CPP: &str = include_str!("../tests/programs/monkey.cpp");
const PYTHON: &str = include_str!("../assets/solutions/monkey.py");
const SEEDS: usize = 3;

struct Case {
    what: &'static str,
    file: &'static str,
    source: String,
    /// A key of the report, and the value that it must have.
    expected: [&'static str; 2],
}

fn main() -> Result<()> {
    let case = |what, file, source, expected| Case { what, file, source, expected };
    let (passed, timed_out) = (["verdict", "passed"], ["verdict", "timed-out"]);
    let flat = format!("#define FLAT_VISITED\n{CPP}");
    let slow = "import os, time\nwhile os.fstat(0).st_size > 50_000: time.process_time()\n";
    for case in [
        case("right C++", "main.cpp", CPP.to_owned(), passed),
        case("C++ with flat-visited", "main.cpp", flat, ["mistake", "flat-visited"]),
        case("right Python", "main.py", PYTHON.to_owned(), passed),
        case("Python that times out", "main.py", format!("{slow}{PYTHON}"), timed_out),
    ] {
        let (mut current, mut baseline_times) = (Vec::new(), Vec::new());
        for seed in 0..SEEDS {
            current.push(seconds(env!("CARGO_BIN_EXE_logjump").as_ref(), &case, seed)?);
            if let Some(baseline) = env::var_os("BASELINE") {
                baseline_times.push(seconds(&baseline, &case, seed)?);
            }
        }
        let current = median(current).unwrap_or_default();
        print!("{:24}{current:6.2} s", case.what);
        if let Some(baseline) = median(baseline_times) {
            print!(", baseline {baseline:6.2} s, ratio {:.2}", current / baseline);
        }
        println!();
    }
    Ok(())
}

fn seconds(logjump: &OsStr, case: &Case, seed: usize) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(case.file), &case.source)?;
    let mut check = Command::new(logjump);
    check.args(["check", "monkey", case.file, "--json", "--seed", &seed.to_string()]);
    let started = Instant::now();
    let output = check.current_dir(&folder).output()?;
    let seconds = started.elapsed().as_secs_f64();
    let report: Value = serde_json::from_slice(&output.stdout)
        .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    let [key, value] = case.expected;
    ensure!(report[key] == value, "{}: expected {value}, but got {report}", case.what);
    Ok(seconds)
}

fn median(mut times: Vec<f64>) -> Option<f64> {
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied()
}
