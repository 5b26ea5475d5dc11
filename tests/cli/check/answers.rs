//! Verdicts, failing maps, and the names of mistakes.

use super::*;

#[test]
fn right_programs_pass() {
    for puzzle in ["log", "monkey", "breaker", "2206"] {
        let mut found = report_on(puzzle, &format!("reversed {puzzle}"));
        assert!(found["seconds"].take().is_number() && found["megabytes"].take().is_u64());
        assert_eq!(
            found,
            json!({"verdict": "passed", "cases": 200, "input": null, "expected": null, "got": null,
                   "mistake": null, "seconds": null, "megabytes": null, "over_limit": [],
                   "missing_moves": [], "more": [], "warnings": []})
        );
    }
    let passed = check_solution("log --cases 7", "");
    for part in ["7 maps", "no proof", "peak memory", "limits: 2 s, 128 MB"] {
        assert!(stdout(&passed).contains(part), "{}", stdout(&passed));
    }
}

#[test]
fn a_right_program_over_the_judges_limit_passes_with_a_warning_in_the_first_line() {
    for (puzzle, limit) in [("log", 128), ("monkey", 256), ("breaker", 512), ("2206", 192)] {
        let switches = format!("uses-mb={} {puzzle}", limit + 8);
        let found = report_on(&format!("{puzzle} --cases 1"), &switches);
        assert_eq!(found["verdict"], "passed");
        assert!(found["over_limit"].as_array().unwrap().contains(&json!("memory")), "{found}");
        assert!((limit + 8..limit + 28).contains(&found["megabytes"].as_u64().unwrap()), "{found}");
        let output = check_solution(&format!("{puzzle} --cases 1"), &switches);
        let first = stdout(&output).lines().next().unwrap();
        assert!(
            first.starts_with("Passed, but over") && first.contains(&format!("of {limit} MB")),
            "{first}"
        );
    }
}

#[test]
fn a_stack_is_named_under_two_orders_of_moves() {
    for (puzzle, order) in
        PUZZLES.into_iter().flat_map(|name| [(name, "forward"), (name, "reversed")])
    {
        let found = report_on(&few_maps(puzzle), &format!("stack {order}"));
        assert_eq!(found["mistake"], "stack", "{puzzle} {order}");
        assert_ne!(found["expected"], answer_with_mistake(&failing_map(&found, puzzle), "stack"));
    }
}

#[test]
fn one_failure_does_not_hide_the_others() {
    for puzzle in ["monkey", "breaker"] {
        let found = report_on(&few_maps(puzzle), "start-not-tested flat-visited");
        assert_eq!(
            [&found["mistake"], &found["more"][0]["mistake"]],
            ["start-not-tested", "flat-visited"]
        );
        assert_eq!(found["more"].as_array().unwrap().len(), 1);
        failing_map(&found["more"][0], puzzle);
    }
    let found = report_on("monkey", "crash-on-1x1 one-too-high zero-for-no-way small-array");
    assert_eq!(
        (&found["verdict"], found["more"].as_array().unwrap().len()),
        (&json!("crashed"), 2)
    );
    let found = report_on(&few_maps("log"), "minus-one no-corners");
    let mut names = [&found["mistake"], &found["more"][0]["mistake"]].map(Value::as_str);
    names.sort();
    assert_eq!(names, [None, Some("no-corners")]);
}

#[test]
fn an_array_one_plane_short_gives_a_wrong_answer() {
    // One of the breaker's edge cases needs every plane.
    for (puzzle, arguments, bug, k) in
        [("monkey", "monkey", "30-planes", 30), ("breaker", &few_maps("breaker"), "10-planes", 10)]
    {
        let found = report_on(arguments, bug);
        assert_eq!(
            (&found["verdict"], failing_map(&found, puzzle).k()),
            (&json!("wrong-answer"), k)
        );
    }
}

/// Asserts that each of `mistakes` is named, with a small map on which it gives that very answer,
/// whatever the order of the solution's moves.
fn assert_each_mistake_is_named(puzzle: &str, mistakes: &[&str]) {
    for name in mistakes {
        // With any other mistake the answers, and so the whole check, are the same in both orders.
        let orders = ["reversed", "forward"];
        for order in &orders[..if *name == "flat-visited" { 2 } else { 1 }] {
            let found = report_on(&few_maps(puzzle), &format!("{name} {order}"));
            assert_eq!([&found["verdict"], &found["mistake"]], ["wrong-answer", name]);
            let map = failing_map(&found, puzzle);
            assert!(map.grid().cells().count() <= 16, "{found}");
            assert_eq!(found["got"], answer_with_mistake(&map, name).to_string());

            if *name == "flat-visited" {
                // A log with one mark per cell can never turn, so that move is reported missing.
                let missing = if puzzle == "log" { json!(["T"]) } else { json!([]) };
                assert_eq!(found["missing_moves"], missing, "{puzzle} {order}");
            }
        }
    }
}

#[test]
fn the_monkeys_mistakes_are_named_whatever_the_order_of_moves() {
    let mistakes = ["flat-visited", "jumps-first", "swapped-size", "start-not-tested"];
    assert_each_mistake_is_named("monkey", &mistakes);
}

#[test]
fn the_logs_mistakes_are_named_whatever_the_order_of_moves() {
    let mistakes = ["flat-visited", "no-corners", "centre-only", "any-orientation"];
    assert_each_mistake_is_named("log", &mistakes);
}

#[test]
fn the_breakers_mistakes_are_named_whatever_the_order_of_moves() {
    assert_each_mistake_is_named("breaker", &["flat-visited", "start-not-tested"]);
}

/// Asserts that `bugs` give a wrong answer on a small map, and are not taken for a named mistake.
fn assert_found_but_not_named(puzzle: &str, bugs: &str) -> Value {
    let found = report_on(&few_maps(puzzle), bugs);
    assert_eq!(found["verdict"], "wrong-answer", "{bugs}");
    assert_eq!(found["mistake"], Value::Null, "{bugs}");
    assert!(failing_map(&found, puzzle).grid().cells().count() <= 36, "{bugs}: {found}");
    found
}

#[test]
fn missing_moves_are_listed_only_when_they_account_for_every_answer() {
    for (puzzle, bug, missing) in [
        ("monkey", "missing-jump", json!(["UUL"])),
        ("monkey", "mistyped-jump", json!(["DDL"])),
        ("monkey", "walks-first", json!([])),
        ("breaker", "never-up", json!(["U"])),
        ("log", "turns-one-way", json!([])),
    ] {
        assert_eq!(assert_found_but_not_named(puzzle, bug)["missing_moves"], missing, "{bug}");
    }
}

/// `advice::the_broken_rule_is_named` asserts the same of the bugs that break a single rule.
#[test]
fn bugs_that_resemble_or_combine_named_mistakes_are_found_but_not_named() {
    for (puzzle, bugs) in [
        ("monkey", "one-on-1x1"),
        ("monkey", "two-planes"),
        ("monkey", "flat-walks"),
        ("monkey", "flat-visited missing-jump"),
        ("breaker", "9-breaks"),
        ("log", "minus-one"),
        ("log", "no-corners any-orientation"),
        ("log", "centre-only no-corners"),
    ] {
        assert_found_but_not_named(puzzle, bugs);
    }
}

#[test]
fn a_crash_on_wide_maps_shrinks_to_the_narrowest() {
    let found = report_on("monkey", "small-array");
    assert_eq!(found["verdict"], "crashed");
    assert_eq!(found["input"], format!("0\n21 1\n{}0\n", "0 ".repeat(20)));
}

#[test]
fn running_out_of_memory_is_not_put_down_to_a_mistake() {
    let output = check_solution("monkey", "late-mark");
    let text = stdout(&output);
    assert!(text.starts_with("Out of memory") && text.contains("follow"), "{text}");
    assert!(!text.contains("behaves like") && !text.contains("What to look for"), "{text}");
}

#[test]
fn map_tries_the_learners_own_maps_and_no_others() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("two.txt"), format!("{SMALL_MAP}\n0\n2 1\n0 0\n")).unwrap();
    let own = |options: &str| {
        let mut command = check(&format!("monkey --json {options} --"));
        command.arg(solution("monkey")).args(["start-not-tested", "flat-visited"]);
        command.current_dir(&folder);
        command
    };
    let found = report(&own("--map two.txt").output().unwrap());
    assert_eq!([&found["verdict"], &found["cases"]], [&json!("passed"), &json!(2)]);
    let found = report(&own("--map two.txt --map flat-visited").output().unwrap());
    assert_eq!([&found["mistake"], &found["more"]], [&json!("flat-visited"), &json!([])]);

    fs::write(folder.path().join("k.txt"), "31\n2 1\n0 0\n").unwrap();
    own("--map k.txt").assert_refused("K may be at most 30");
    own("--map two.txt --out two.txt").assert_refused("is the input");
}

#[test]
fn the_same_seed_gives_the_same_report() {
    for puzzle in PUZZLES {
        let [one, other] = [(); 2].map(|()| {
            let mut found = report_on(&few_maps(puzzle), "stack one-too-high");
            // Only the time and the memory may differ.
            let _ = (found["seconds"].take(), found["megabytes"].take());
            found
        });
        assert_eq!(one, other);
    }
}

#[test]
fn the_report_shows_the_saved_map_and_the_command_in_both_languages() {
    let folder = tempdir().unwrap();
    for (lang, diagnosis) in [("en", "behaves like no-corners"), ("ko", "no-corners 실수처럼")]
    {
        let mut command = check(&format!("log --lang {lang} --out 반례.txt --"));
        let output =
            command.arg(solution("log")).arg("no-corners").current_dir(&folder).output().unwrap();
        let saved = fs::read_to_string(folder.path().join("반례.txt")).unwrap();
        for part in [diagnosis, &saved, " 반례.txt --mistake no-corners\n"] {
            assert!(stdout(&output).contains(part), "{}", stdout(&output));
        }
    }
}

#[cfg(unix)]
#[test]
fn a_cause_is_not_named_unless_the_maps_that_would_confirm_it_were_run() {
    // It has one mark a cell, and never ends once it has answered all the maps of the plan.
    let script =
        r#"echo >> runs; [ $(wc -l < runs) -gt 200 ] && exec sleep 60; exec "$0" flat-visited"#;
    let (folder, mut command) = (tempdir().unwrap(), check("log --json --timeout 0.5 -- sh -c"));
    let output = command.arg(script).arg(solution("log")).current_dir(&folder).output().unwrap();
    let found = report(&output);
    assert_eq!([&found["verdict"], &found["mistake"]], [&json!("wrong-answer"), &Value::Null]);
    assert_eq!(found["missing_moves"], json!([]));
}

#[cfg(unix)]
#[test]
fn one_cell_gets_no_cause_of_its_own_while_other_answers_are_unexplained() {
    // Its "infinity" is too small: it is wrong on 1×1 as `start-not-tested` is, and on 1×2 too.
    let script = r#"map=$(cat); set -- $map; answer=$(echo "$map" | "$0")
                    [ "$answer" -ge $(($1 * $2)) ] && echo -1 || echo "$answer""#;
    let mut command = check(&format!("{} --json -- sh -c", few_maps("breaker")));
    let found = report(&command.arg(script).arg(solution("breaker")).output().unwrap());
    assert_eq!([&found["mistake"], &found["more"]], [&Value::Null, &json!([])]);
}
