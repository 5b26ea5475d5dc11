//! The player in a real pseudo-terminal, with signals and resource limits.
//!
//! These tests mostly wait. They come first by name, so that busier ones can run beside them.

use std::fs;
use std::path::Path;

use nix::sys::signal::Signal;

use crate::pty::Terminal;
use crate::support::LOGJUMP;

/// Runs a shell script in `folder`, with `logjump` as `$0`.
fn run(script: &str, folder: &Path) -> Terminal {
    Terminal::run(LOGJUMP, script, folder)
}

#[test]
fn playing_a_map_from_the_home_screen_and_quitting_restores_the_terminal() {
    let mut terminal =
        run(r#"before=$(stty -g); "$0" && [ "$(stty -g)" = "$before" ]"#, Path::new("."));
    terminal
        .expect("monkey-200")
        .press("\x1b[B\r")
        .expect("distance 0/15")
        .press("\x1b[C")
        .expect("distance 1/15");
    terminal.press("++++++ ").expect("move 15/15");
    terminal.resize(160, 45);
    terminal.until(|screen| screen.rows(0, 160).last().is_some_and(|row| row.contains("q quit")));
    assert_eq!(terminal.press("q").expect_restored().status(), 0);
}

#[test]
fn a_piped_map_works_with_the_keyboard() {
    let mut terminal = run(r#"printf 'S..G' | "$0""#, Path::new("."));
    terminal.expect("distance 0/3").press("\x1b[C").expect("distance 1/3");
    assert_eq!(terminal.press("\x03").expect_restored().status(), 0);
}

#[test]
fn the_offers_for_a_refused_file_are_a_list_to_choose_from() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("map.txt"), "2 3\n010\n010\n").unwrap();
    let mut terminal = run(r#""$0" map.txt"#, folder.path());
    terminal.expect("--puzzle 2206").press("\r").expect("distance 0/3");
    assert_eq!(terminal.press("q").expect_restored().status(), 0);
}

#[test]
fn a_saved_map_or_puzzle_is_reloaded_with_no_key_pressed() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let puzzle = |by| format!("name = 'hop'\nexample = 'S...G'\n[[moves]]\nby = {by}\n");
    for (arguments, name, changed) in [
        ("hop.toml", "hop.toml", puzzle("[[0, 2]]")),
        ("map.txt --puzzle hop.toml", "hop.toml", puzzle("[[0, 2]]")),
        ("map.txt", "map.txt", "S.G".to_owned()),
    ] {
        save("hop.toml", &puzzle("'sides'"));
        save("map.txt", "S...G");
        let mut terminal = run(&format!(r#""$0" {arguments}"#), folder.path());
        terminal.expect("distance 0/4");
        save(name, &changed);
        assert_eq!(terminal.expect("distance 0/2").press("q").status(), 0);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_unsaved_work() {
    for (signal, status) in [(Signal::SIGTERM, 143), (Signal::SIGHUP, 129)] {
        let folder = tempfile::tempdir().unwrap();
        let mut terminal = run(r#"exec "$0" edit new.txt"#, folder.path());
        terminal.expect("Editor").press(" ").expect("unsaved").signal(signal);
        assert_eq!(terminal.expect_restored().expect("edits are kept").status(), status);
        let rescued = fs::read_to_string(&terminal.drafts()[0]).unwrap();
        assert!(rescued.parse::<logjump::Map>().unwrap().grid().is_wall(logjump::Cell::new(3, 4)));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}

#[test]
fn ctrl_z_restores_the_terminal_and_the_screen_comes_back() {
    let mut terminal = run(r#"exec "$0" log"#, Path::new("."));
    terminal.expect("distance 0/15").press("\x1b[C\x1a").expect_restored();
    // The program stops itself just after restoring the terminal. SIGCONT must come after that.
    nix::sys::wait::waitpid(terminal.pid(), Some(nix::sys::wait::WaitPidFlag::WUNTRACED)).unwrap();
    terminal.signal(Signal::SIGCONT).until(vt100::Screen::alternate_screen).expect("distance 1/15");
    assert_eq!(terminal.press("q").expect_restored().status(), 0);
}

#[test]
fn a_suspended_job_that_is_killed_keeps_unsaved_work() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"set -m; "$0" edit new.txt; echo "at the prompt"; kill %1; bg; wait %1"#;
    let mut terminal = run(script, folder.path());
    terminal.expect("Editor").press(" ").expect("unsaved").press("\x1a");
    terminal.expect("at the prompt").expect("edits are kept").expect_restored();
    assert_eq!(terminal.status(), 143);
    assert!(terminal.drafts()[0].is_file());
}

#[test]
fn a_dumb_terminal_is_not_drawn_on() {
    let mut terminal = run(r#"TERM=dumb "$0" log"#, Path::new("."));
    assert_eq!(terminal.expect("logjump trace").status(), 2);
}

#[test]
fn an_edit_survives_sigkill_and_is_offered_the_next_time() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"exec 3<&0; "$0" edit new.txt <&3 &
        until [ -e "$XDG_STATE_HOME"/logjump/drafts/*/map.txt ]; do sleep 0.1; done
        kill -9 $!; wait; mkdir inner; cd inner; "$0" edit ../new.txt; cd ..; rmdir inner"#;
    let mut terminal = run(script, folder.path());
    terminal.expect("Editor").press(" ").expect("never saved").press("\r").expect("edits are back");
    assert_eq!(terminal.press("wq").status(), 0);
    assert!(folder.path().join("new.txt").exists() && fs::read_dir(&folder).unwrap().count() == 1);
    assert!(terminal.drafts().is_empty());
}

#[test]
fn edits_that_cannot_be_saved_are_reported_and_printed_on_exit() {
    let folder = tempfile::tempdir().unwrap();
    let mut terminal = run(r#"ulimit -f 0; exec "$0" edit new.txt"#, folder.path());
    terminal.expect("Editor").press(" ").expect("no copy on disk").press("w").expect("Not saved");
    assert_eq!(
        terminal.press("\x03\x03").expect_restored().expect("0 0 0 0 1 0 0 0 0").status(),
        130
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    assert!(terminal.drafts().is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_search_that_runs_out_of_memory_shows_a_message_and_the_app_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let row = ".".repeat(1998);
    let rows = format!("S{row}.\n{}.{row}G\n", format!(".{row}.\n").repeat(1998));
    fs::write(folder.path().join("big.txt"), format!("jumps: 11\n{rows}")).unwrap();
    let mut terminal = run(r#"ulimit -v 524288; exec "$0" big.txt"#, folder.path());
    terminal.expect("not enough memory").press(&format!("e{}", " ".repeat(61)));
    terminal
        .expect("unsaved")
        .expect("Not solved")
        .press("n9\r")
        .expect("9×9")
        .press("e")
        .expect("distance 0/6");
    assert_eq!(terminal.press("qy").expect_restored().status(), 0);
}

#[test]
fn ctrl_l_repaints_a_screen_that_another_program_has_written_on() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"(until [ -e go ]; do sleep 0.05; done; printf '\033[Hstray') & exec "$0" log"#;
    let mut terminal = run(script, folder.path());
    terminal.expect("distance 0/15");
    fs::write(folder.path().join("go"), "").unwrap();
    terminal
        .expect("stray")
        .press("\x0c")
        .until(|screen| screen.contents().starts_with(" logjump"));
    assert_eq!(terminal.press("q").expect_restored().status(), 0);
}
