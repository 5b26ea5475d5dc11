//! `logjump generate`.

use std::process::Command;

use logjump::{Map, Trace};

use crate::support::{
    CommandExt, PUZZLES, answer_with_mistake, is_within_judge_limits, logjump, stderr,
};

fn generate(arguments: &str) -> Command {
    logjump(&format!("generate {arguments}"))
}

fn printed(arguments: &str) -> String {
    generate(arguments).printed()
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
    let first = generate("monkey").assert_status(0);
    let seed = stderr(&first).split(' ').nth(1).unwrap();
    let again = generate(&format!("monkey --seed {seed}")).assert_status(0);
    assert_eq!(again.stdout, first.stdout);
    assert_eq!(again.stderr, b"");
}

#[test]
fn default_maps_fit_the_judge_and_cannot_be_solved_without_a_turn_or_a_jump() {
    for seed in 0..10 {
        let monkey = generated(&format!("monkey --seed {seed}"));
        assert_eq!((monkey.grid().rows(), monkey.grid().cols(), monkey.jumps()), (10, 10, 2));
        assert!(is_within_judge_limits(&monkey) && Trace::new(&monkey).goal().is_some());
        let walker = Map::monkey(monkey.grid().clone(), monkey.start().cell, monkey.goal().cell, 0);
        assert_eq!(Trace::new(&walker.unwrap()).answer(), -1);

        let log = generated(&format!("log --seed {seed}"));
        assert!(is_within_judge_limits(&log));
        assert!(Trace::new(&log).path().unwrap().moves().iter().any(|mv| mv.is_turn()));
    }
}

#[test]
fn extreme_sizes_and_options_still_give_a_solvable_map() {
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
    for puzzle in PUZZLES {
        for percent in [0, 10, 60] {
            let map = generated(&format!("{puzzle} --size 20x20 --walls 0.{percent:02} --seed 4"));
            assert_eq!(map.grid().cells().filter(|&c| map.grid().is_wall(c)).count(), 4 * percent);
        }
    }
}

#[test]
fn min_moves_gives_an_answer_at_least_that_long() {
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
fn unsolvable_maps_have_no_path() {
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
fn breaks_gives_a_map_on_which_the_mistake_changes_the_answer() {
    let map = generated("log --breaks no-corners --seed 1");
    assert!(is_within_judge_limits(&map));
    assert_ne!(answer_with_mistake(&map, "no-corners"), Trace::new(&map).answer());
}

#[test]
fn a_class_set_of_one_size_breaks_the_mistake_on_every_map() {
    let set = printed("monkey --size 5x5 -k 1 --breaks flat-visited --count 12 --seed 1");
    assert_eq!(set.split("\n\n").count(), 12);
    for map in set.split("\n\n").map(|text| text.parse::<Map>().unwrap()) {
        assert_eq!((map.grid().rows(), map.grid().cols(), map.k()), (5, 5, 1));
        assert_ne!(answer_with_mistake(&map, "flat-visited"), Trace::new(&map).answer());
    }
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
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
        ("log --breaks no-corners --size 2x2", "no room"),
        ("monkey --breaks flat-visited --size 1x9", "no map on which"),
        ("monkey --breaks late-mark --jumps 31", "at most 30"),
        ("monkey --breaks flat-visited --jumps 0", "no map on which"),
    ] {
        generate(&format!("{request} --seed 1")).assert_refused(cause);
    }
}

#[test]
fn a_problem_number_gives_the_judges_format_and_so_does_a_name() {
    assert!(printed("2206 --size 3x5 --seed 1").starts_with("3 5\n"));
    assert!(printed("14442 --size 2x5 --seed 1").starts_with("2 5 2\n"));
    assert!(printed("breaker --size 2x5 --seed 1").starts_with("2 5 2\n"));
    assert!(printed("breaker --size 3x5 --seed 1").starts_with("3 5 2\n"));
}

#[test]
fn count_gives_different_maps_with_similar_search_sizes_and_varied_answers() {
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
            visited.iter().all(|count| 4 * count.abs_diff(visited[30]) <= visited[30]),
            "{options}"
        );
        for trace in &traces {
            let alike = traces.iter().filter(|other| other.answer() == trace.answer()).count();
            assert!(trace.goal().is_some() && alike <= 30, "{options}");
        }
    }
}

#[test]
fn a_count_that_the_size_does_not_allow_is_reported() {
    for (arguments, status, message) in [
        ("monkey --size 2x2 --count 6", 2, "only 2 different maps"),
        ("monkey --size 2000x2000 --count 60", 2, "would not fit"),
        ("breaker --size 3x3 -k 3 --count 4", 0, "have the answer 5"),
    ] {
        let output = generate(&format!("{arguments} --seed 1")).assert_status(status);
        assert!(stderr(&output).contains(message), "{}", stderr(&output));
    }
}
