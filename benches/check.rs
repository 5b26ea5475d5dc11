//! How long a student waits for `logjump check` and a teacher for a class, compiling included, and
//! what `follow` needs for the largest map. Needs a C++ compiler and Python.
//!
//! An argument of `one`, `class` or `follow` runs only that part.

use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;

const CPP: &str = include_str!("../tests/programs/monkey.cpp");
const PYTHON: &str = include_str!("../assets/solutions/monkey.py");
const BREAKER: &str = include_str!("../assets/solutions/breaker.cpp");
const MONKEY: &str = include_str!("../assets/solutions/monkey.cpp");
const LOGJUMP: &str = env!("CARGO_BIN_EXE_logjump");
const SEEDS: usize = 3;

struct Case {
    what: &'static str,
    file: &'static str,
    source: String,
    /// A key of the report, and the value that it must have.
    expected: [&'static str; 2],
}

fn main() -> Result<()> {
    let part = env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let is_wanted = |name| part.as_ref().is_none_or(|part| part == name);
    if is_wanted("one") {
        one_program()?;
    }
    if is_wanted("class") {
        class()?;
    }
    if is_wanted("follow") {
        follow_on_the_largest_map()?;
    }
    Ok(())
}

/// Sixty submissions: ten each of a right one and of five with a bug. Half include every header, as
/// most students do. The single checks are timed on one of each of these twelve sorts.
fn class() -> Result<()> {
    const BUGS: [(&str, &str); 6] = [
        ("", ""),
        ("visited[r][c][j]", "visited[r][c][0]"),
        ("j > k", "j >= k"),
        ("{1, -2, 1}, ", ""),
        ("return -1", "return 0"),
        ("k >> cols >> rows", "k >> rows >> cols"),
    ];
    const SORTS: usize = 2 * BUGS.len();
    const PROGRAMS: usize = 60;
    let folder = tempfile::tempdir()?;
    for nth in 0..PROGRAMS {
        let (piece, bug) = BUGS[nth / 2 % BUGS.len()];
        let header = if nth % 2 == 0 { "#include <bits/stdc++.h>\n" } else { "" };
        let source = format!("{header}{}", MONKEY.replace(piece, bug));
        fs::write(folder.path().join(format!("{nth}.cpp")), source)?;
    }
    let time = |program: &str| -> Result<(f64, String)> {
        let mut check = Command::new(LOGJUMP);
        check.args(["check", "monkey", program, "--seed", "1", "--lang", "en", "--trust"]);
        let started = Instant::now();
        let output = check.current_dir(&folder).output()?;
        Ok((started.elapsed().as_secs_f64(), String::from_utf8(output.stdout)?))
    };
    let (together, marks) = time(".")?;
    ensure!(marks.contains("10 of 60") && marks.contains("10 programs: flat-visited"), "{marks}");
    let singles = (0..SORTS).map(|nth| Ok(time(&format!("{nth}.cpp"))?.0));
    let apart = singles.sum::<Result<f64>>()? * (PROGRAMS / SORTS) as f64;
    println!(
        "a class of {PROGRAMS}: {together:.0} s, one by one {apart:.0} s, ratio {:.2}",
        together / apart
    );
    Ok(())
}

/// The breaker's solution on 1000×1000 with scattered walls, where nearly every state is searched.
fn follow_on_the_largest_map() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let cell = |row: usize, col: usize| if row % 2 == 1 && col % 4 == 1 { '1' } else { '0' };
    let row = |row| (0..1000).map(move |col| cell(row, col)).chain(['\n']);
    let rows: String = (0..1000).flat_map(row).collect();
    fs::write(folder.path().join("map.txt"), format!("1000 1000 10\n{rows}"))?;
    let line = r#"q.pop(); fprintf(stderr, "@ %d %d %d\n", row, col, broken);"#;
    fs::write(folder.path().join("main.cpp"), BREAKER.replace("q.pop();", line))?;
    let mut follow = Command::new(LOGJUMP);
    follow.args(["follow", "map.txt", "main.cpp", "--json"]).stdin(Stdio::null());
    let started = Instant::now();
    let exit = follow.current_dir(&folder).spawn()?.wait4()?;
    ensure!(exit.status.success(), "follow found a fault in a right program");
    let (seconds, megabytes) = (started.elapsed().as_secs_f64(), exit.rusage.maxrss >> 20);
    println!("follow on 1000×1000: {seconds:.0} s, {megabytes} MB");
    Ok(())
}

fn one_program() -> Result<()> {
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
        let mut times = (0..SEEDS).map(|seed| seconds(&case, seed)).collect::<Result<Vec<_>>>()?;
        times.sort_by(f64::total_cmp);
        println!("{:24}{:6.2} s", case.what, times[SEEDS / 2]);
    }
    Ok(())
}

fn seconds(case: &Case, seed: usize) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(case.file), &case.source)?;
    let mut check = Command::new(LOGJUMP);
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
