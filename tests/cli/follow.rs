//! `logjump follow` without a terminal. Its screens are tested in `src/tui/tests/following.rs`.

use std::process::Output;

use serde_json::{Value, json};

use crate::support::{CommandExt, PUZZLES, json_output, logjump, solution, stdout};

/// Follows the solution of `puzzle` with `switches` on. The first of `arguments` names the map.
fn follow(puzzle: &str, arguments: &str, switches: &str) -> Output {
    let mut command = logjump(&format!("follow {arguments} --"));
    command.arg(solution(puzzle)).arg("follow").args(switches.split(' ')).output().unwrap()
}

/// Parses a JSON report, and asserts that the exit status agrees with it.
fn report(output: &Output) -> Value {
    let report = json_output(output);
    let is_right =
        report["fault"].is_null() && report["got"] == report["expected"].to_string().as_str();
    assert_eq!(output.status.code(), Some(i32::from(!is_right)));
    report
}

#[test]
fn right_programs_have_no_fault_however_they_prune_or_count() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map.txt");
    for (puzzle, options, variants) in [
        ("log", "", &["reversed", "from-1", "by-first-cell", "by-letter"][..]),
        ("monkey", "-k 1", &["counts-down", "from-1 prunes"]),
        (
            "monkey",
            "-k 3",
            &[
                "reversed",
                "prunes counts-down",
                "tests-on-push",
                "searches-all",
                "prunes searches-all",
            ],
        ),
        ("breaker", "-k 2", &["reversed", "prunes", "counts-down logs-to-stderr"]),
    ] {
        for seed in 0..12 {
            let generated =
                logjump(&format!("generate {puzzle} --seed {seed} {options}")).printed();
            std::fs::write(&map, generated).unwrap();
            for variant in variants {
                let mut command = logjump(&format!("follow --json --puzzle {puzzle}"));
                command
                    .arg(&map)
                    .arg("--")
                    .arg(solution(puzzle))
                    .arg("follow")
                    .args(variant.split(' '));
                let found = report(&command.output().unwrap());
                assert_eq!(found["got"], found["expected"].to_string());
                assert_eq!(
                    [&found["fault"], &found["state"]],
                    [&Value::Null; 2],
                    "{puzzle} {seed} {variant}"
                );
            }
        }
    }
}

#[test]
fn the_first_fault_is_found_and_explained() {
    for (puzzle, map, bug, fault, [row, col, plane], sentence) in [
        (
            "log",
            "no-corners",
            "no-corners from-1",
            "impossible",
            [1, 2, 1],
            "Your search makes a move (turn) from (1, 2), but",
        ),
        ("log", "log", "stack", "skipped", [1, 1, 1], "as a stack or a recursion does"),
        (
            "log",
            "any-orientation",
            "any-orientation",
            "skipped",
            [1, 4, 1],
            "which is not the goal",
        ),
        (
            "monkey",
            "flat-visited",
            "flat-visited counts-down",
            "skipped",
            [1, 3, 0],
            "is one move (down) from (0, 3), and your search never takes it",
        ),
        ("monkey", "monkey", "late-mark", "repeated", [1, 1, 0], "twice, in output lines 7 and 8"),
        ("monkey", "maze", "start-unmarked", "repeated", [0, 0, 0], "the start's mark"),
        ("monkey", "out-of-jumps", "extra-jump", "impossible", [3, 3, 2], "but no jumps are left"),
        (
            "monkey",
            "monkey",
            "free-jumps",
            "impossible",
            [1, 2, 0],
            "leads to (1, 2) with 1 jump used",
        ),
        (
            "monkey",
            "monkey",
            "lands-anywhere",
            "impossible",
            [1, 3, 1],
            "the tree at (1, 3) is in the way",
        ),
        ("breaker", "thick-wall", "extra-break", "impossible", [0, 4, 2], "no break is left"),
        ("breaker", "breaker", "flat-visited", "skipped", [2, 1, 0], "indexed by broken too?"),
    ] {
        let found = report(&follow(puzzle, &format!("{map} --json"), bug));
        assert_eq!(
            [&found["fault"], &found["state"]],
            [&json!(fault), &json!({"row": row, "col": col, "plane": plane})],
            "{bug}"
        );
        let output = follow(puzzle, map, bug);
        assert!(stdout(&output).contains(sentence), "{}", stdout(&output));
    }
}

#[test]
fn a_right_search_with_a_wrong_count_has_no_fault_and_fails() {
    for puzzle in PUZZLES {
        assert_eq!(
            report(&follow(puzzle, &format!("{puzzle} --json"), "one-too-high"))["fault"],
            Value::Null
        );
        assert!(
            stdout(&follow(puzzle, puzzle, "one-too-high"))
                .contains("reaches the goal when it should")
        );
    }
}

#[cfg(unix)]
#[test]
fn a_map_that_is_named_by_a_problems_number_comes_in_that_problems_format() {
    for (number, words) in [("2206", "2"), ("14442", "3")] {
        let mut command = logjump(&format!("follow {number} --json -- sh -c"));
        let output = command.arg("read size; set -- $size; echo @ 0 0 0 >&2; echo $#").output();
        assert_eq!(report(&output.unwrap())["got"], words);
    }
}

#[test]
fn json_names_the_kind_of_search() {
    for (switches, kind) in [("reversed", "breadth-first"), ("stack", "depth-first")] {
        assert_eq!(report(&follow("monkey", "monkey --json", switches))["search"], kind);
    }
}

#[test]
fn a_right_program_may_print_any_amount_beside_its_states() {
    let found = report(&follow("monkey", "monkey --json", "floods-stderr"));
    assert_eq!(
        [&found["fault"], &found["got"]],
        [&Value::Null, &json!(found["expected"].to_string())]
    );
}

#[test]
fn the_problem_that_a_file_names_decides_the_input_format() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map.txt"), "puzzle: 2206\n1 3\n010\n").unwrap();
    let mut command = logjump("follow map.txt --json --");
    let output =
        command.arg(solution("2206")).args(["follow", "2206"]).current_dir(&folder).output();
    assert_eq!(report(&output.unwrap())["got"], "3");
}

#[test]
fn a_map_outside_the_judges_limits_is_refused() {
    logjump("follow monkey -k 31 -- x").assert_refused("K may be at most 30");
    logjump("follow monkey --goal 0,1 -- x").assert_refused("to the bottom right");
    logjump("follow monkey a.py b.py").assert_refused("b.py");
    logjump("follow monkey").assert_refused("SOURCE_FILE");
}

#[cfg(unix)]
#[test]
fn a_program_that_cannot_be_followed_is_refused_with_the_reason() {
    let script = |script: &str| {
        let mut command = logjump("follow monkey -- sh -c");
        command.arg(script);
        command
    };
    script("echo 6").assert_refused("printed no `@ ROW COL PLANE` line");
    script("echo '@ 0 0 0'; echo 6").assert_refused("must go to standard error");
    script(r"printf '@ x \033[2J\n' >&2").assert_refused(r"`@ x \u{1b}[2J`");
    script("echo '@ 3 1 0' >&2").assert_refused("is not the start");
    script("echo lost >&2; exit 3").assert_refused("lost");
    script("exit 3").assert_refused("crashed before it printed");
    logjump("follow monkey --timeout 0.2 -- sleep 60").assert_refused("Timed out");

    let mut endless = logjump("follow monkey --timeout 0.2 -- sh -c");
    let endless =
        endless.arg("while :; do echo '@ 0 0 0'; echo '@ 0 1 0'; done >&2").output().unwrap();
    assert!(stdout(&endless).contains("was stopped"));
    let off_the_board =
        script("printf '@ 0 0 0\n@ -1 99999999999999999999 0\n' >&2; echo 6").output().unwrap();
    assert!(
        stdout(&off_the_board).contains("no move leads there")
            && off_the_board.status.code() == Some(1)
    );
}
