//! The small programs in `tests/programs`, none of which uses the library.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use tempfile::TempDir;

static MONKEY: LazyLock<PathBuf> = LazyLock::new(|| compiled("monkey"));
static LOG: LazyLock<PathBuf> = LazyLock::new(|| compiled("log"));
static BREAKER: LazyLock<PathBuf> = LazyLock::new(|| compiled("breaker"));

pub fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

pub fn compiled(name: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("student-{name}.exe"));
    // Some runners give each test its own process, so the program is built aside and moved in.
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let draft = folder.path().join("draft.exe");
    let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-Copt-level=1", "-o"]).arg(&draft);
    assert!(rustc.arg(source(&format!("{name}.rs"))).status().unwrap().success());
    assert!(fs::rename(&draft, &program).is_ok() || program.exists());
    program
}

/// The test program of a puzzle or a problem.
pub fn student_of(puzzle: &str) -> &'static Path {
    match puzzle {
        "log" => &LOG,
        "monkey" => &MONKEY,
        _ => &BREAKER,
    }
}

pub fn stdout(output: &Output) -> &str {
    str::from_utf8(&output.stdout).unwrap()
}

pub fn assert_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), stdout(&output)), (Some(2), ""), "{message}");
    assert!(message.contains(cause), "{message}");
}
