//! How long a student waits for `logjump check`, compiling included. Needs a C++ compiler.

use std::fs;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const PROGRAM: &str = include_str!("../tests/programs/monkey.cpp");
const SEEDS: usize = 7;

fn main() -> Result<()> {
    measure("a right program passes", PROGRAM, ("verdict", "passed"), 5.0)?;
    let mistaken = format!("#define FLAT_VISITED\n{PROGRAM}");
    measure("flat-visited is named", &mistaken, ("mistake", "flat-visited"), 2.0)
}

fn measure(what: &str, source: &str, (key, value): (&str, &str), target: f64) -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("main.cpp"), source)?;
    let mut seconds = Vec::new();
    for seed in 0..SEEDS {
        let mut check = Command::new(env!("CARGO_BIN_EXE_logjump"));
        check.args(["check", "monkey", "main.cpp", "--json", "--seed", &seed.to_string()]);
        let started = Instant::now();
        let output = check.current_dir(&folder).output()?;
        seconds.push(started.elapsed().as_secs_f64());
        let report: Value = serde_json::from_slice(&output.stdout)
            .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
        ensure!(report[key] == value, "expected that {what}, but got {report}");
    }
    seconds.sort_by(f64::total_cmp);
    let (median, slowest) = (seconds[SEEDS / 2], seconds[SEEDS - 1]);
    println!("{what:24} median {median:.2} s, slowest {slowest:.2} s, target {target} s");
    Ok(())
}
