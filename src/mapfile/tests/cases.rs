//! One map of a file in which others are faulty.

use super::{assumptions, case, read};
use crate::mapfile::{self, Assumption, ErrorKind, Hints};
use crate::solver::map::{End, Map};

const GOOD: [&str; 3] =
    ["1\n3 2\n0 1 0\n0 0 0\n", "4\nBBB0\n0000\n0000\n0EEE\n", "jumps: 2\nS.#.\n...G\n"];

fn only(number: usize) -> Hints {
    Hints { case: Some(number), ..Hints::default() }
}

#[test]
fn a_faulty_map_keeps_its_number_and_refuses_only_itself() {
    let faulty = [
        "0\n3 2\n0 0\n0 0 0\n",
        "0\n3 3\n0 0 0\n0 0 0\n",
        "0\n3 1\n0 0 0\n0 0 0\n0 0 0\n",
        "0\n3 3\n\n0 0 0\n\n0 O 0\n\n0 0 0\n",
        "4\nBBB0\n0000\n0000\n00EE\n",
        "S..\n.#\n..G\n",
        "S..\n..G\n0 0 1 (end)\n",
        "jumps: two\nS..\n..G\n",
        "[[0, 0],\n [0, 10],\n [0, 0]]\n",
        "{\"grid\": [[0, 0], [0]],\n \"k\": 1}\n",
    ];
    for (bad, good) in faulty.iter().flat_map(|bad| GOOD.map(|good| (bad, good))) {
        for between in ["\n", "\nExample\n"] {
            let text = [good, bad, good].join(between);
            let refusal = read(text.as_bytes()).expect_err(&text);
            for number in [1, 3] {
                let case = case(&text, &only(number));
                assert_eq!((&case.map, case.number), (&good.parse().unwrap(), number), "{text}");
                assert!(
                    assumptions(&case).contains(&Assumption::FaultElsewhere(refusal.line())),
                    "{text}"
                );
            }
            assert_eq!(mapfile::read(text.as_bytes(), &only(2)), Err(refusal), "{text}");
            let past_the_end = mapfile::read(text.as_bytes(), &only(4)).unwrap_err();
            assert_eq!(*past_the_end.fault(), ErrorKind::NoSuchCase { maps: 3 }, "{text}");
        }
    }
}

#[test]
fn a_diagram_from_the_statement_is_not_counted() {
    let text = format!(
        "A turn needs:\n0 0 0\nB B B\n0 0 0\n\nSample 1\n{}\nSample 2\n{}",
        GOOD[1], GOOD[0]
    );
    assert_eq!(*read(text.as_bytes()).unwrap_err().fault(), ErrorKind::Unmarked(End::Goal));
    assert_eq!(case(&text, &only(1)).map, GOOD[1].parse::<Map>().unwrap());
    assert_eq!(case(&text, &only(2)).map, GOOD[0].parse::<Map>().unwrap());
}

#[test]
fn among_drawings_one_that_lacks_its_goal_is_counted() {
    assert_eq!(case("S..\n...\n\nS.G\n\nS..G", &only(2)).map, "S.G".parse().unwrap());
}

#[test]
fn the_last_row_of_a_faulty_map_is_no_k_for_the_next() {
    let text = "2 5\n00110\n11010\n\n2 2\n00\n10\n\nS.G\n";
    assert!(crate::mapfile::read(text.as_bytes(), &only(2)).is_err());
    assert_eq!(case(text, &only(3)).map, "S.G".parse().unwrap());
}
