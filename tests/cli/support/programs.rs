//! The programs in `tests/programs`, which stand in for a student's code. None uses the library.
//!
//! Each Rust program is compiled once, on first use. Its arguments choose its bugs at run time.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;

use super::CommandExt;

static MONKEY: LazyLock<PathBuf> = LazyLock::new(|| compiled("monkey"));
static LOG: LazyLock<PathBuf> = LazyLock::new(|| compiled("log"));
static BREAKER: LazyLock<PathBuf> = LazyLock::new(|| compiled("breaker"));

/// A program that hangs, crashes or floods its output, as its first argument says.
pub static MISBEHAVING: LazyLock<PathBuf> = LazyLock::new(|| compiled("misbehaving"));

/// The path of a file in `tests/programs`.
pub fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

fn compiled(name: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.exe"));
    // Some test runners start a process for each test. Building in a temporary folder and then
    // renaming keeps them from running a half-written file.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let unfinished = folder.path().join("unfinished.exe");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "-o"]).arg(&unfinished);
    if cfg!(target_os = "linux") {
        // A program that is linked statically starts in half the time.
        rustc.arg("-Ctarget-feature=+crt-static");
    }
    assert!(rustc.arg(source(&format!("{name}.rs"))).status().unwrap().success());
    assert!(fs::rename(&unfinished, &program).is_ok() || program.exists());
    program
}

/// The compiled solution of a puzzle. The breaker's also solves problem 2206.
pub fn solution(puzzle: &str) -> &'static Path {
    match puzzle {
        "log" => &LOG,
        "monkey" => &MONKEY,
        _ => &BREAKER,
    }
}

/// The C++ solution `source`, which now prints its states with this `plane` for `follow`, if the
/// program that [`compiled_cpp`] makes of it is given a second argument.
pub fn printing_states(source: &str, plane: &str) -> String {
    let line =
        format!(r#"q.pop(); if (talks) fprintf(stderr, "@ %d %d %d\n", row, col, {plane});"#);
    source.replace("q.pop();", &line)
}

/// Compiles the C++ `sources` in `folder` into one program, whose first argument is the index of
/// the one to run.
pub fn compiled_cpp(folder: &Path, sources: &[String]) -> PathBuf {
    fs::write(folder.join("main.cpp"), joined_cpp(sources)).unwrap();
    let mut compiler = Command::new("g++");
    compiler.args(["-std=gnu++17", "-O1", "-o", "main.exe", "main.cpp"]);
    // A program that is linked statically starts several times sooner.
    compiler.args(cfg!(target_os = "linux").then_some("-static"));
    compiler.current_dir(folder).assert_status(0);
    folder.join("main.exe")
}

/// One C++ source that holds all of `sources`, so that their headers are compiled once.
fn joined_cpp(sources: &[String]) -> String {
    let lines = sources.iter().flat_map(|source| source.lines());
    let includes = Vec::from_iter(lines.filter(|line| line.starts_with("#include")));
    let mut text = includes.join("\n") + "\n#include <cstdio>\nbool talks;\n";
    let mut calls = String::new();
    for (nth, source) in sources.iter().enumerate() {
        text += &format!("namespace p{nth} {{\n{}}}\n", source.replace("int main()", "void run()"));
        calls += &format!("if (std::stoi(argv[1]) == {nth}) p{nth}::run();\n");
    }
    text + &format!("int main(int argc, char** argv) {{\ntalks = argc > 2;\n{calls}}}\n")
}
