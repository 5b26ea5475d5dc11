//! The compilers and interpreters that some tests need.

use std::io::{self, Write};
use std::process::Command;

/// Under CI a missing tool is a failure. Elsewhere the test is skipped, and says so past the
/// harness, which hides what passing tests print.
pub fn is_installed(tool: &str) -> bool {
    let found = Command::new(tool).arg("--version").output().is_ok_and(|o| o.status.success());
    if !found {
        assert!(std::env::var_os("CI").is_none(), "{tool} is not installed");
        let _ = writeln!(io::stderr(), "skipping a test: {tool} is not installed");
    }
    found
}
