//! `logjump lesson FILE` with no terminal, where it checks the file.

use std::fs;

use tempfile::tempdir;

use crate::support::{CommandExt, logjump};

#[test]
fn a_sound_lesson_passes_and_a_wrong_fact_does_not() {
    let folder = tempdir().unwrap();
    let checking = |fact: &str| {
        let text = format!("slide: One\nmap:\n  S.G\nsay: {{{fact}}}");
        fs::write(folder.path().join("week.txt"), text).unwrap();
        let mut command = logjump("lesson week.txt");
        command.current_dir(&folder);
        command
    };
    assert_eq!(checking("answer = 2").printed().trim(), "week.txt: no fault in 1 slide");
    checking("answer = 3").assert_refused("line 4");
}

/// Were the text or a list copied to each step, this would take gigabytes.
#[cfg(target_os = "linux")]
#[test]
fn steps_share_what_they_keep_of_the_step_before() {
    let folder = tempdir().unwrap();
    let cells = "(0, 1) ".repeat(20_000);
    let text = format!(
        "slide: Long\nmap:\n  S.G\nat: layer 1\nsay: {}\nhighlight: {cells}\npieces: {cells}\n\
         code: x\nlines: {}\n{}",
        "word ".repeat(24_000),
        "1 ".repeat(20_000),
        "step:\n".repeat(12_000),
    );
    fs::write(folder.path().join("long.txt"), text).unwrap();
    let mut command = std::process::Command::new("sh");
    command.args(["-c", r#"ulimit -v 300000 && "$0" lesson long.txt"#, crate::support::LOGJUMP]);
    command.current_dir(&folder).assert_status(0);
}
