//! The advice that a report gives for each cause of failure, and the commands that it suggests.

use super::*;

/// Asserts that the report on a solution has every phrase in `present` and none in `absent`,
/// wherever its lines are wrapped.
fn assert_says(arguments: &str, switches: &str, present: &[&str], absent: &[&str]) -> Output {
    let output = check_solution(arguments, switches);
    let text = stdout(&output).split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(present.iter().all(|part| text.contains(part)), "{switches}: {}", stdout(&output));
    assert!(!absent.iter().any(|part| text.contains(part)), "{switches}: {}", stdout(&output));
    output
}

#[test]
fn the_broken_rule_is_named() {
    for (puzzle, bug, rule) in [
        ("monkey", "missing-jump", "It never jumps UUL (row -2, column -1)."),
        (
            "monkey",
            "mistyped-jump",
            "never jumps DDL (row +2, column -1). It goes by (row +2, column -2)",
        ),
        ("monkey", "lands-anywhere", "It jumps onto a tree."),
        ("monkey", "extra-jump", "one more than K"),
        ("monkey", "free-jumps", "never runs out of K"),
        ("monkey", "uses-all", "only the ways that use all of K"),
        ("monkey", "zero-for-no-way", "it prints 0, and this problem wants -1"),
        ("log", "three-corners", "It turns through the lower right corner"),
        ("log", "free-turn", "It turns in spite of a tree"),
        ("log", "one-end", "It moves down while horizontal in spite of a tree at its right cell"),
        ("log", "turns-one-way", "It never turns while vertical."),
        ("breaker", "never-up", "It never moves up (U)."),
        ("breaker", "extra-break", "one more than K"),
        ("breaker", "counts-moves", "always one too low"),
    ] {
        let absent = ["Failure 2", "behaves like", "--mistake"];
        let output = assert_says(&few_maps(puzzle), bug, &[rule], &absent);
        let text = stdout(&output);
        assert!(text.starts_with("Wrong answer") && output.status.code() == Some(1), "{text}");

        let (_, rest) = text.split_once("The smallest failing input found:\n").expect(text);
        let is_input =
            |line: &&str| line.starts_with(|c: char| c.is_ascii_digit() || "BE".contains(c));
        let map =
            legal_map(puzzle, &rest.lines().take_while(is_input).collect::<Vec<_>>().join("\n"));
        assert!(map.grid().cells().count() <= 36, "{text}");
        let (_, rest) = text.split_once("Right answer: ").expect(text);
        let expected = rest.split_whitespace().next().unwrap();
        assert_eq!(expected, Trace::new(&map).answer().to_string(), "{text}");
    }
}

#[test]
fn the_broken_rule_is_named_in_korean() {
    let rule = "위로 이동(U)하지 않습니다.";
    let arguments = few_maps("breaker") + " --lang ko";
    assert_says(&arguments, "never-up", &[rule], &["Failure 2", "behaves like"]);
}

#[test]
fn input_and_output_bugs_are_named_in_each_puzzle() {
    for puzzle in &PUZZLES.map(few_maps) {
        assert_says(
            puzzle,
            "one-too-high logs-to-stderr",
            &["always one too high", "Its standard error: read "],
            &[],
        );
        assert_says(puzzle, "second-answer", &["a second answer"], &["debug output"]);
        assert_says(
            puzzle,
            "reads-a-file",
            &["not read standard input", "cannot open input.txt"],
            &["index"],
        );
    }
}

#[test]
fn a_stack_overflow_points_to_recursion() {
    for puzzle in PUZZLES {
        let others = ["late-mark", "never ends", "index", "too slow"];
        let first_maps = format!("{puzzle} --cases 10");
        assert_says(&first_maps, "recurses", &["stack overflowed", "depth-first"], &others);
    }
}

// Only a time limit as long as the judge's shows anything, so each of these takes that long.

#[test]
fn a_time_out_on_a_small_map_points_to_work_that_is_repeated() {
    let present = ["Timed out", "again and again", "backtracking"];
    assert_says("2178 --cases 1 --timeout 1", "spins", &present, &["late-mark", "index"]);
}

#[test]
fn a_program_that_is_slow_on_large_maps_gets_no_guess_at_the_reason() {
    let present = ["right on every map that it finished"];
    // The first of the maps at the limits is the largest.
    let arguments = format!("monkey --timeout 2 --cases {}", aimed_maps("monkey") + 1);
    assert_says(&arguments, "slow-on-large-maps", &present, &["What to look for"]);
}

#[test]
fn a_shortened_time_limit_shows_nothing_and_is_not_handed_to_follow() {
    let absent = ["What to look for", "right on every map", "--timeout 0.1"];
    assert_says("breaker --timeout 0.1", "slow-on-large-maps", &["shows no fault"], &absent);
}

#[test]
fn a_program_that_prints_its_states_is_first_told_what_kind_of_search_it_is() {
    assert_says(&few_maps("log"), "stack follow", &["Your search is depth-first"], &[]);
}

#[test]
fn follow_is_handed_the_smallest_failing_map() {
    // The first failure is on a map of one cell, and the last on a large one.
    let output = check_solution("monkey", "crash-on-1x1 30-planes zero-for-no-way");
    let last = stdout(&output).trim_end().lines().last().unwrap();
    assert!(cfg!(windows) || last.trim_start().starts_with("printf"), "{}", stdout(&output));
}

#[cfg(unix)]
#[test]
fn the_suggested_commands_work_as_printed() {
    for (arguments, bugs, saved) in [
        (few_maps("log"), "no-corners", 0),
        ("monkey".to_owned(), "30-planes start-not-tested", 1),
        (few_maps("2206"), "2206 flat-visited", 0),
    ] {
        let folder = tempdir().unwrap();
        let program = folder.path().join("it's my $program \u{1110}\u{1169}\u{1b}");
        fs::copy(solution(arguments.split(' ').next().unwrap()), &program).unwrap();
        fs::write(folder.path().join("failing-map-1.txt"), "mine").unwrap();
        let mut command = check(&arguments);
        command.arg("--").arg(program).args(bugs.split(' '));
        let output = command.current_dir(&folder).output().unwrap();
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 + saved);
        assert_eq!(fs::read_to_string(folder.path().join("failing-map-1.txt")).unwrap(), "mine");

        // Printing its states would slow the check down, so the program does that only from here on.
        let run = |line: &str| {
            Command::new("sh")
                .args(["-c", line])
                .envs([("LC_ALL", "C"), ("SWITCH", "follow")])
                .current_dir(&folder)
                .output()
                .unwrap()
        };
        let commands: Vec<&str> =
            stdout(&output).lines().filter(|line| line.contains(LOGJUMP)).collect();
        let (follow, watches) = commands.split_last().unwrap();
        assert!(stdout(&output).trim_end().ends_with(follow) && !watches.is_empty());
        let followed = run(follow);
        assert!(stdout(&followed).starts_with("First fault"), "{follow}\n{followed:?}");
        // The other commands need a terminal for the player, so `solve` gets their arguments.
        for watch in watches {
            assert!(
                run(&watch.replace(LOGJUMP, &format!("{LOGJUMP} solve"))).status.success(),
                "{watch}"
            );
        }
    }
}

#[test]
fn a_cause_counts_only_the_maps_that_bear_it_out() {
    let output = check_solution(&few_maps("monkey"), "start-not-tested flat-visited");
    let count = |line: &str| line.strip_prefix("On ")?.split(' ').next()?.parse::<usize>().ok();
    let counts: Vec<usize> = stdout(&output).lines().filter_map(count).collect();
    assert!(matches!(counts[..], [1..10, 100..1000]), "{}", stdout(&output));
}
