//! `logjump generate`, run as a user runs it.

mod support;

use std::process::{Command, Output};

use logjump::{Map, Trace};
use support::{fits_judge, mistaken_answer};

fn run(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_logjump"));
    command.args(["generate", "--lang", "en"]).args(arguments.split(' ')).output().unwrap()
}

fn printed(arguments: &str) -> String {
    let output = run(arguments);
    assert!(output.status.success(), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn generated(arguments: &str) -> Map {
    printed(arguments).parse().unwrap()
}

#[test]
fn a_seed_gives_the_same_map_everywhere() {
    assert_eq!(printed("monkey --size 3x5 --seed 1"), "2\n5 3\n0 1 0 0 0\n1 0 1 1 0\n0 0 0 1 0\n");
    assert_eq!(printed("log --size 5x5 --seed 2"), "5\nE0001\nE0000\nE0001\n10001\n00BBB\n");
    assert_eq!(printed("log --size 3x7 --seed 3"), "E...BBB\nE.....#\nE.....#\n");
}

#[test]
fn a_seed_that_was_not_given_is_reported_and_repeats_the_map() {
    let first = run("monkey");
    let note = String::from_utf8(first.stderr).unwrap();
    let again = run(&format!("monkey --seed {}", note.split(' ').nth(1).unwrap()));
    assert_eq!(again.stdout, first.stdout);
    assert_eq!(again.stderr, b"");
}

#[test]
fn default_maps_fit_the_judge_and_cannot_be_solved_without_a_turn_or_a_jump() {
    for seed in 0..10 {
        let monkey = generated(&format!("monkey --seed {seed}"));
        assert_eq!((monkey.grid().rows(), monkey.grid().cols(), monkey.jumps()), (10, 10, 2));
        assert!(fits_judge(&monkey) && Trace::new(&monkey).goal().is_some());
        let walker = Map::monkey(monkey.grid().clone(), monkey.start().cell, monkey.goal().cell, 0);
        assert_eq!(Trace::new(&walker.unwrap()).answer(), -1);

        let log = generated(&format!("log --seed {seed}"));
        assert!(fits_judge(&log));
        assert!(Trace::new(&log).path().unwrap().moves().iter().any(|mv| mv.is_turn()));
    }
}

#[test]
fn plain_requests_succeed() {
    for request in [
        "monkey --jumps 0",
        "monkey --size 1x1",
        "monkey --size 1x40 --walls 0.9",
        "monkey --jumps 500",
        "monkey --size 300x300 --walls 0.8 --jumps 0",
        "breaker --size 1x1",
        "breaker --walls 1",
        "breaker -k 0",
        "log --size 2x3",
        "log --walls 1",
        "log --size 2000x2000 --walls 0.6",
    ] {
        let map = generated(&format!("{request} --seed 1"));
        assert!(Trace::new(&map).goal().is_some(), "{request}");
    }
}

#[test]
fn the_share_of_walls_is_as_asked() {
    for puzzle in ["log", "monkey", "breaker"] {
        for percent in [0, 10, 60] {
            let map = generated(&format!("{puzzle} --size 20x20 --walls 0.{percent:02} --seed 4"));
            assert_eq!(map.grid().cells().filter(|&c| map.grid().is_wall(c)).count(), 4 * percent);
        }
    }
}

#[test]
fn long_answers_are_built() {
    for (request, moves) in [
        ("monkey", 30),
        ("monkey --jumps 0", 54),
        ("monkey --size 200x200 --jumps 30", 12_000),
        ("breaker", 30),
        ("log", 40),
        ("log --size 50x50", 1_100),
    ] {
        let map = generated(&format!("{request} --min-moves {moves} --seed 5"));
        assert!(Trace::new(&map).answer() >= moves, "{request}");
    }
}

#[test]
fn unsolvable_maps_have_no_way() {
    for request in [
        "monkey",
        "monkey --size 1x3",
        "monkey --jumps 30 --walls 0.01",
        "log",
        "log --size 3x3",
        "breaker",
        "breaker -k 10 --walls 0.01",
    ] {
        let map = generated(&format!("{request} --unsolvable --seed 6"));
        assert!(Trace::new(&map).goal().is_none(), "{request}");
    }
}

#[test]
fn a_map_that_breaks_a_mistake_is_printed() {
    let map = generated("log --breaks no-corners --seed 1");
    assert!(fits_judge(&map));
    assert_ne!(mistaken_answer(&map, "no-corners"), Trace::new(&map).answer());
}

#[test]
fn what_cannot_be_met_is_refused_with_its_cause() {
    for (request, cause) in [
        ("log --jumps 1", "has no K"),
        ("2206 -k 2", "always has K=1"),
        ("breaker --breaks late-mark -k 0", "at least 1"),
        ("log --size 2x2", "no room"),
        ("log --breaks jumps-first", "not a mistake of the log"),
        ("monkey --size 0x5", "2,000"),
        ("monkey --size 999999999x999999999", "2,000"),
        ("monkey --size 2000x2000 --jumps 30", "50 million"),
        ("monkey --size 12", "8x12"),
        ("monkey --walls NaN", "0 to 1"),
        ("monkey --size 1x2 --unsolvable", "no wall fits"),
        ("monkey --walls 0 --unsolvable", "--walls 0"),
        ("monkey --walls 0 --min-moves 30", "--walls 0"),
        ("monkey --min-moves 100", "more than 99 moves"),
        ("monkey --size 4x4 --min-moves 15", "longest answer found"),
        ("monkey --min-moves 3 --unsolvable", "cannot be used with"),
        ("monkey --breaks late-mark --size 5x5", "cannot be used with"),
        ("monkey --breaks late-mark --jumps 31", "at most 30"),
        ("monkey --breaks flat-visited --jumps 0", "no small map"),
    ] {
        let output = run(&format!("{request} --seed 1"));
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{request}");
        assert!(message.contains(cause), "{request}: {message}");
    }
}

#[test]
fn a_problems_number_gives_its_own_input_and_a_name_gives_one_that_reads_back() {
    assert!(printed("2206 --size 3x5 --seed 1").starts_with("3 5\n"));
    assert!(printed("14442 --size 2x5 --seed 1").starts_with("2 5 2\n"));
    assert!(printed("breaker --size 2x5 --seed 1").starts_with("puzzle: breaker\n2 5 2\n"));
    assert!(printed("breaker --size 3x5 --seed 1").starts_with("3 5 2\n"));
}

#[test]
fn a_class_set_is_different_maps_of_even_work_and_varied_answers() {
    for options in [
        "monkey --size 5x5",
        "monkey --size 5x5 -k 1",
        "log --size 5x5",
        "breaker --size 4x6",
        "monkey",
    ] {
        let text = printed(&format!("{options} --count 60 --seed 1"));
        let maps: Vec<Map> = text.split("\n\n").map(|map| map.parse().unwrap()).collect();
        assert_eq!(maps.iter().collect::<std::collections::HashSet<_>>().len(), 60);
        let traces: Vec<Trace> = maps.iter().map(Trace::new).collect();
        let mut visited: Vec<usize> = traces.iter().map(|trace| trace.entries().len()).collect();
        visited.sort_unstable();
        assert!(
            visited.iter().all(|own| 4 * own.abs_diff(visited[30]) <= visited[30]),
            "{options}"
        );
        for trace in &traces {
            let alike = traces.iter().filter(|other| other.answer() == trace.answer()).count();
            assert!(trace.goal().is_some() && alike <= 30, "{options}");
        }
    }
}

#[test]
fn a_set_that_the_size_does_not_allow_says_so() {
    for (arguments, status, said) in [
        ("monkey --size 2x2 --count 60", 2, "only 2 different maps"),
        ("monkey --size 2000x2000 --count 60", 2, "would not fit"),
        ("breaker --size 3x3 -k 3 --count 4", 0, "have the answer 5"),
    ] {
        let output = run(&format!("{arguments} --seed 1"));
        let note = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && note.contains(said), "{note}");
    }
}
