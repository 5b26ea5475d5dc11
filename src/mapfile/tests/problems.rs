//! The two problems that read or count unlike their puzzle: Baekjoon 2178 and LeetCode 1293.

use super::{assumptions, case};
use crate::mapfile::load::{Origin, Source, as_options};
use crate::mapfile::{Assumption, Hints};
use crate::puzzles::test_maps::maps;
use crate::puzzles::{ProblemId, Puzzle};
use crate::solver::map::Map;
use crate::solver::search::Trace;

const LEETCODE: &str = "grid = [[0,1,0],[0,1,0]], k = 1";

fn naming(name: &str) -> Hints {
    Hints { problem_id: ProblemId::named(name), ..Hints::default() }
}

fn answer(text: &str, hints: &Hints) -> i64 {
    Trace::new(&case(text, hints).map).answer()
}

fn suggested(text: &str, hints: Hints) -> Vec<String> {
    let error = Source::parse(Origin::Pasted, text.as_bytes(), hints).expect_err(text);
    error.suggestions.iter().map(|one| as_options(&one.source.hints)).collect()
}

#[test]
fn in_the_plain_maze_one_is_the_road_and_cells_are_counted() {
    for text in ["2 3\n110\n011", "[[1,1,0],[0,1,1]]", "S.#\n#.G"] {
        assert_eq!(answer(text, &naming("2178")), 4, "{text}");
    }
    assert_eq!(answer("puzzle: 2178\n2 3\n110\n011", &Hints::default()), 4);
    assert_eq!(answer("2 3\n001\n100", &Hints { wall: "1".into(), ..naming("2178") }), 4);
}

#[test]
fn the_plain_maze_is_the_first_suggestion_for_its_own_form() {
    assert_eq!(suggested("2 3\n110\n011", Hints::default()), ["--puzzle 2178"]);
    assert_eq!(suggested("2 3\n110\n011", naming("breaker"))[0], "--puzzle 2178");
    // This is also a maze in a wall, with two gaps.
    let walled = "5 5\n10111\n10011\n11011\n11000\n11111";
    assert_eq!(suggested(walled, Hints::default())[0], "--puzzle 2178");
    // That problem always has a way.
    assert!(suggested("2 3\n100\n001", Hints::default()).is_empty());
}

#[test]
fn leetcodes_exact_form_is_that_problem_unless_another_is_named() {
    let problem = ProblemId::named("1293").unwrap();
    for text in [LEETCODE, &format!("Input: {LEETCODE}"), &LEETCODE.replace(' ', "")] {
        let case = case(text, &Hints::default());
        assert_eq!(assumptions(&case), [Assumption::LeetCode(problem)], "{text}");
        assert_eq!((case.map.puzzle(), Trace::new(&case.map).answer()), (Puzzle::Breaker, 3));
    }
    assert_eq!(answer(LEETCODE, &naming("breaker")), 4);
    assert_eq!(answer(LEETCODE, &naming("monkey")), 1);
    assert_eq!(answer("2 3 1\n010\n010", &naming("1293")), 3);
    for other in [LEETCODE.replace("grid", "board"), LEETCODE.replace("k =", "jumps =")] {
        assert_eq!(case(&other, &Hints::default()).map.puzzle(), Puzzle::Monkey, "{other}");
    }
}

#[test]
fn a_map_keeps_its_way_of_counting_when_it_is_written_and_read() {
    let rules = ProblemId::named("1293").unwrap().rules();
    for map in maps(Puzzle::Breaker, 5, 300) {
        let in_moves =
            Map::new(rules, map.grid().clone(), map.start(), map.goal(), map.k()).unwrap();
        assert_ne!(in_moves, map);
        assert_eq!(in_moves.to_string().parse().as_ref(), Ok(&in_moves), "{in_moves}");
    }
}
