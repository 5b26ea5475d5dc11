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
