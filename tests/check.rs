//! `logjump check`, on the small programs in `tests/programs`, none of which uses the library.

mod support;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use logjump::{Map, Trace};
use serde_json::{Value, json};
use support::{fits_judge, mistaken_answer};
use tempfile::{TempDir, tempdir};

static MONKEY: LazyLock<PathBuf> = LazyLock::new(|| compiled("monkey"));
static LOG: LazyLock<PathBuf> = LazyLock::new(|| compiled("log"));
static BREAKER: LazyLock<PathBuf> = LazyLock::new(|| compiled("breaker"));
static UNRULY: LazyLock<PathBuf> = LazyLock::new(|| compiled("unruly"));

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

fn compiled(name: &str) -> PathBuf {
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

fn logjump(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_logjump"));
    command.env("LC_ALL", "C").args(["check", "--seed", "1"]).args(arguments.split_whitespace());
    command
}

/// Checks the test program of the puzzle that `arguments` start with.
fn student(arguments: &str, switches: &str) -> Output {
    let program = match arguments.split(' ').next() {
        Some("log") => &LOG,
        Some("monkey") => &MONKEY,
        _ => &BREAKER,
    };
    logjump(arguments).arg("--").arg(&**program).args(switches.split(' ')).output().unwrap()
}

/// The first monkey map is 1x1, and its answer is 0.
fn unruly(options: &str, vice: &str) -> Command {
    let mut command = logjump(&format!("monkey --cases 1 {options}"));
    command.arg("--").arg(&*UNRULY).arg(vice);
    command
}

fn stdout(output: &Output) -> &str {
    str::from_utf8(&output.stdout).unwrap()
}

fn report(output: &Output) -> Value {
    let report: Value = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)));
    assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "passed")));
    report
}

/// The failing map, which must be legal and have the answer that the report expects.
fn failing_map(report: &Value, puzzle: &str) -> Map {
    let input = report["input"].as_str().unwrap();
    let map: Map = format!("puzzle: {puzzle}\n{input}").parse().unwrap();
    assert!(fits_judge(&map));
    assert_eq!(report["expected"], Trace::new(&map).answer());
    map
}

fn assert_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), stdout(&output)), (Some(2), ""), "{message}");
    assert!(message.contains(cause), "{message}");
}

mod answers {
    use super::*;

    #[test]
    fn right_programs_pass() {
        for puzzle in ["log", "monkey", "breaker", "2206"] {
            assert_eq!(
                report(&student(&format!("{puzzle} --json"), &format!("reversed {puzzle}"))),
                json!({"verdict": "passed", "cases": 200, "input": null, "expected": null,
                       "got": null, "mistake": null})
            );
        }
        let passed = student("log --cases 7", "");
        assert!(stdout(&passed).contains("7 maps") && stdout(&passed).contains("no proof"));
    }

    fn assert_each_mistake_is_named(puzzle: &str, mistakes: &[&str]) {
        for name in mistakes {
            for order in ["forward", "reversed"] {
                let found = student(&format!("{puzzle} --json"), &format!("{name} {order}"));
                let found = report(&found);
                assert_eq!([&found["verdict"], &found["mistake"]], ["wrong-answer", name]);
                let map = failing_map(&found, puzzle);
                assert!(map.grid().cells().count() <= 16, "{found}");

                assert_eq!(found["got"], mistaken_answer(&map, name).to_string());
            }
        }
    }

    #[test]
    fn the_monkeys_mistakes_are_named_under_two_orders_of_moves() {
        let mistakes = ["flat-visited", "jumps-first", "swapped-size", "start-not-tested"];
        assert_each_mistake_is_named("monkey", &mistakes);
    }

    #[test]
    fn the_logs_mistakes_are_named_under_two_orders_of_moves() {
        let mistakes = ["flat-visited", "no-corners", "centre-only", "any-orientation"];
        assert_each_mistake_is_named("log", &mistakes);
    }

    #[test]
    fn the_breakers_mistakes_are_named_under_two_orders_of_moves() {
        assert_each_mistake_is_named("breaker", &["flat-visited", "start-not-tested"]);
    }

    #[test]
    fn an_input_that_does_not_show_its_puzzle_is_opened_by_name() {
        let output = student("2206", "2206 start-not-tested");
        let command = r"printf '1 1\n0\n' | logjump - --mistake start-not-tested --puzzle 2206";
        assert!(cfg!(windows) || stdout(&output).contains(command), "{}", stdout(&output));
    }

    #[test]
    fn other_bugs_lookalikes_and_pairs_are_found_and_left_unnamed() {
        for (puzzle, bugs) in [
            ("monkey", "extra-jump"),
            ("monkey", "zero-for-no-way"),
            ("monkey", "missing-jump"),
            ("monkey", "one-on-1x1"),
            ("monkey", "two-planes"),
            ("monkey", "flat-walks"),
            ("monkey", "walks-first"),
            ("monkey", "flat-visited start-not-tested"),
            ("monkey", "flat-visited missing-jump"),
            ("monkey", "start-not-tested 29-jumps"),
            ("monkey", "jumps-first small-array"),
            ("breaker", "counts-moves"),
            ("breaker", "never-up"),
            ("breaker", "9-breaks"),
            ("log", "minus-one"),
            ("log", "free-turn"),
            ("log", "three-corners"),
            ("log", "one-end"),
            ("log", "turns-one-way"),
            ("log", "no-corners any-orientation"),
            ("log", "centre-only no-corners"),
        ] {
            let found = report(&student(&format!("{puzzle} --json"), bugs));
            assert_eq!(found["verdict"], "wrong-answer", "{bugs}");
            assert_eq!(found["mistake"], Value::Null, "{bugs}");
            assert!(failing_map(&found, puzzle).grid().cells().count() <= 36, "{bugs}: {found}");
        }
    }

    #[test]
    fn a_crash_on_wide_maps_shrinks_to_the_narrowest() {
        let found = report(&student("monkey --json", "small-array"));
        assert_eq!(found["verdict"], "crashed");
        assert_eq!(found["input"], format!("0\n21 1\n{}0\n", "0 ".repeat(20)));
    }

    #[test]
    fn a_runaway_queue_on_large_maps_alone_hints_at_wasted_work() {
        let output = student("monkey", "late-mark");
        let text = stdout(&output);
        assert!(text.starts_with("Out of memory") && text.contains("late-mark"), "{text}");
        assert!(!text.contains("behaves like"), "{text}");
    }

    #[test]
    fn a_seed_repeats_a_run() {
        assert_eq!(student("log", "free-turn"), student("log", "free-turn"));
    }

    #[test]
    fn the_report_shows_the_saved_map_and_the_command_in_both_languages() {
        let folder = tempdir().unwrap();
        for (lang, diagnosis) in [("en", "behaves like no-corners"), ("ko", "no-corners 실수처럼")]
        {
            let mut check = logjump(&format!("log --lang {lang} --out 반례.txt --"));
            let output = check.arg(&*LOG).arg("no-corners").current_dir(&folder).output().unwrap();
            let saved = fs::read_to_string(folder.path().join("반례.txt")).unwrap();
            for part in [diagnosis, &saved, "  logjump 반례.txt --mistake no-corners\n"] {
                assert!(stdout(&output).contains(part), "{}", stdout(&output));
            }
        }
    }
}

mod sources {
    use super::*;

    /// Under CI a missing tool is a failure. Elsewhere the test is skipped, and says so past the
    /// harness, which hides what passing tests print.
    fn is_installed(tool: &str) -> bool {
        let found = Command::new(tool).arg("--version").output().is_ok_and(|o| o.status.success());
        if !found {
            assert!(std::env::var_os("CI").is_none(), "{tool} is not installed");
            let _ = writeln!(io::stderr(), "skipping a test: {tool} is not installed");
        }
        found
    }

    /// Checks `bytes` as a file with an awkward name, and that no file is left behind.
    fn check(arguments: &str, extension: &str, bytes: &[u8]) -> Output {
        let folder = tempdir().unwrap();
        let name = format!("내 풀이 (1).{extension}");
        fs::write(folder.path().join(&name), bytes).unwrap();
        let mut command = logjump(arguments);
        command.arg(name).current_dir(&folder).env("TMPDIR", folder.path());
        let output = command.output().unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        output
    }

    #[test]
    fn the_textbook_solutions_pass() {
        for puzzle in ["monkey", "breaker"].into_iter().filter(|_| is_installed("g++")) {
            let solution = format!("{}/assets/solutions/{puzzle}.cpp", env!("CARGO_MANIFEST_DIR"));
            let output = logjump(&format!("{puzzle} --json")).arg(solution).output().unwrap();
            assert_eq!(report(&output)["verdict"], "passed", "{puzzle}");
        }
    }

    #[test]
    fn each_language_is_compiled_from_cp949_and_with_a_bom() {
        for (tool, puzzle, name) in [
            ("gcc", "log", "log.c"),
            ("g++", "monkey", "monkey.cpp"),
            ("python3", "monkey", "monkey.py"),
            ("javac", "monkey", "Monkey.java"),
        ] {
            if !is_installed(tool) {
                continue;
            }
            let text = fs::read_to_string(source(name)).unwrap();
            let extension = name.rsplit('.').next().unwrap();
            let with_bom = format!("\u{feff}{text}");
            for bytes in [&encoding_rs::EUC_KR.encode(&text).0, with_bom.as_bytes()] {
                let output = check(&format!("{puzzle} --json --cases 8"), extension, bytes);
                assert_eq!(report(&output)["verdict"], "passed", "{name}");
            }
            let broken = check(puzzle, extension, b"int main( {");
            assert_eq!(broken.status.code(), Some(2));
            let message = String::from_utf8_lossy(&broken.stderr);
            assert!(message.split_once("does not compile").unwrap().1.contains("내 풀이 (1)"));
        }
    }

    #[test]
    fn what_cannot_be_run_is_refused_with_its_cause() {
        let empty = tempdir().unwrap();
        assert_refused(
            logjump("monkey").arg(source("monkey.cpp")).env("PATH", empty.path()),
            "g++",
        );
        assert_refused(logjump("monkey").arg(source("monkey.rs")), "after `--`");
        assert_refused(&mut logjump("monkey missing.cpp"), "no such file");
        assert_refused(&mut logjump("monkey -- ./missing"), "not found");
        assert_refused(&mut logjump("monkey"), "SOURCE_FILE");
        assert_refused(&mut logjump("monkey --timeout 0 -- x"), "above 0");
        assert_refused(&mut logjump("monkey --out missing/map.txt -- x"), "cannot write");
    }

    #[test]
    fn the_program_is_never_replaced_by_the_map() {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("a.py"), "print(9)").unwrap();
        for program in ["a.py", "-- python3 a.py"] {
            let mut check = logjump(&format!("log --out ./a.py {program}"));
            assert_refused(check.current_dir(&folder), "would replace");
        }
    }
}

mod containment {
    use super::*;

    #[test]
    fn each_misbehaviour_gets_its_verdict() {
        for (options, vice, verdict) in [
            ("--timeout 0.2", "hang", "timed-out"),
            ("", "flood", "wrong-answer"),
            ("", "silent", "wrong-answer"),
            ("", "exit", "crashed"),
            ("", "abort", "crashed"),
            ("", "chatter", "passed"),
            ("", "eat-together", "out-of-memory"),
        ] {
            let output = unruly(&format!("--json {options}"), vice).output().unwrap();
            assert_eq!(report(&output)["verdict"], verdict, "{vice}");
            assert!(output.stdout.len() < 2_000);
        }
    }

    #[test]
    fn debug_output_is_named_and_cannot_drive_the_terminal() {
        let output = unruly("", "debug").output().unwrap();
        assert!(stdout(&output).contains("stray debug output"));
        assert!(stdout(&output).contains(r"\u{1b}[2Jqueue: 1"));
    }
}

#[cfg(target_os = "linux")]
mod families {
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;
    use std::thread::sleep;
    use std::time::Duration;

    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    use super::*;

    /// Shorter than the programs hang, so that one that is not ended fails the test.
    fn eventually(what: &str, holds: impl Fn() -> bool) {
        let mut pauses = (0..3_000).map(|_| sleep(Duration::from_millis(10)));
        assert!(pauses.any(|()| holds()), "{what}");
    }

    fn is_running(id: &str) -> bool {
        fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    }

    /// Checks a program that starts a child, and that neither outlives the check or leaves a file.
    fn check_family(vice: &str, signal: Option<Signal>) -> Output {
        let (folder, temp) = (tempdir().unwrap(), tempdir().unwrap());
        let ids = folder.path().join("ids");
        let mut command = unruly("--json", vice);
        command.arg(&ids).env("TMPDIR", temp.path()).stdout(Stdio::piped());
        let check = command.spawn().unwrap();
        eventually("the family starts", || ids.exists());
        kill(Pid::from_raw(check.id().cast_signed()), signal).unwrap();
        let output = check.wait_with_output().unwrap();
        let ids = fs::read_to_string(ids).unwrap();
        eventually("the family ends", || !ids.split(' ').any(is_running));
        assert_eq!(fs::read_dir(&temp).unwrap().count(), 0);
        output
    }

    #[test]
    fn a_child_that_is_left_behind_is_ended() {
        assert_eq!(report(&check_family("leave-child", None))["verdict"], "passed");
    }

    #[test]
    fn a_signal_ends_the_whole_family_and_then_the_check() {
        for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
            let output = check_family("hang-with-child", Some(signal));
            assert_eq!((output.status.signal(), stdout(&output)), (Some(signal as i32), ""));
        }
    }
}
