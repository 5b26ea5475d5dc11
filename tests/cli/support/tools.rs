//! The compilers and interpreters that some tests need.

use std::io::{self, Write};
use std::process::Command;

/// Whether `tool` can be run. When `CI` is set, a missing tool fails the test instead.
///
/// The notice of a skip is written straight to standard error, because the test harness hides what
/// a passing test prints with `eprintln!`.
pub fn is_installed(tool: &str) -> bool {
    let found = Command::new(tool).arg("--version").output().is_ok_and(|o| o.status.success());
    if !found {
        assert!(std::env::var_os("CI").is_none(), "{tool} is not installed");
        let _ = writeln!(io::stderr(), "skipping a test: {tool} is not installed");
    }
    found
}
