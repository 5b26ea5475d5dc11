//! The breaker, from its forms to its screens.

use super::User;
use crate::mapfile::{Assumption, ErrorKind, Hints, read};
use crate::puzzles::parts::BuiltIn;
use crate::puzzles::{ProblemId, Puzzle};
use crate::solver::map::{Cell, Map};
use crate::solver::mistake::Mistake;
use crate::solver::search::Trace;

/// The puzzle, K and answer of the one map in `text`, read as the puzzle `name` if that is one.
fn solved(text: &str, name: &str, k: Option<usize>) -> Result<(Puzzle, usize, i64), ErrorKind> {
    let hints = Hints { problem_id: ProblemId::named(name), k, ..Hints::default() };
    let cases = read(text.as_bytes(), &hints).map_err(|error| error.fault().clone())?.cases;
    assert_eq!(cases.len(), 1);
    Ok((cases[0].map.puzzle(), cases[0].map.k(), Trace::new(&cases[0].map).answer()))
}

#[test]
fn three_numbers_above_as_many_unspaced_rows_as_the_first_are_a_breakers_size() {
    assert_eq!(solved("2 4 1\n0110\n0100", "", None), Ok((Puzzle::Breaker, 1, 5)));
    assert_eq!(solved("1 4 2\n0110", "", None), Ok((Puzzle::Breaker, 2, 4)));
    assert_eq!(solved("1 1 9\n0", "", None), Ok((Puzzle::Breaker, 9, 1)));
    assert_eq!(solved("2 2 1\n00\n10", "", None), Ok((Puzzle::Breaker, 1, 3)));
    assert_eq!(solved("2 2 1\n00\n10", "monkey", None), Ok((Puzzle::Monkey, 2, 1)));
    assert_eq!(solved("2 4 2\n0110\n0110", "", None), Ok((Puzzle::Breaker, 2, 5)));
    let either = "2 4 2\n0 1 1 0\n0 1 1 0";
    assert_eq!(solved(either, "", None).unwrap().0, Puzzle::Monkey);
    assert_eq!(solved(either, "14442", None), Ok((Puzzle::Breaker, 2, 5)));
    assert_eq!(
        solved(&format!("Puzzle: breaker\n{either}"), "", None),
        Ok((Puzzle::Breaker, 2, 5))
    );
}

#[test]
fn text_that_is_a_map_of_two_puzzles_says_so() {
    let rival = |text: &str| {
        let read_note = read(text.as_bytes(), &Hints::default()).unwrap().cases.remove(0).read_note;
        read_note.map(|read_note| read_note.assumptions)
    };
    let breaker = Some(vec![Assumption::NotPuzzle(Puzzle::Breaker)]);
    assert_eq!(rival("2 4 2\n0 1 1 0\n0 1 1 0"), breaker);
    assert_eq!(rival("2 4 2\n0110\n0110"), None);
    assert_eq!(rival("1 2 2\n00\n10"), breaker);
    assert_eq!(rival("2\n4 2\n0110\n0110"), None);
    assert_eq!(rival("1 4 2\n0 1 1 0\n0 1 1 0"), None);
}

#[test]
fn two_numbers_are_read_only_as_the_user_says() {
    let text = "2 3\n010\n010";
    assert_eq!(solved(text, "", None), Err(ErrorKind::MissingK));
    let with_k = ProblemId::named("14442").unwrap();
    assert_eq!(solved(text, "14442", None), Err(ErrorKind::NeedsK(with_k)));
    assert_eq!(solved(text, "2206", None), Ok((Puzzle::Breaker, 1, 4)));
    assert_eq!(solved(text, "breaker", Some(0)), Ok((Puzzle::Breaker, 0, -1)));
    assert_eq!(solved("3 2\n010\n010", "", Some(1)), Ok((Puzzle::Monkey, 1, 1)));
    assert_eq!(
        solved("3 2\n010\n010", "2206", None),
        Err(ErrorKind::SwappedSides { width: 3, height: 2, width_goes_first: false })
    );
    assert_eq!(solved("1 1\n0", "2206", None), Ok((Puzzle::Breaker, 1, 1)));
    assert!(matches!(solved("1 2 3\n00", "2206", None), Err(ErrorKind::WrongHeader(_))));
}

#[test]
fn a_line_that_names_no_puzzle_stays_a_note() {
    assert_eq!(solved("Puzzle: week 3\nS#G", "", None), Ok((Puzzle::Monkey, 0, -1)));
    assert_eq!(solved("puzzle: 2206\nS#G", "", None), Ok((Puzzle::Breaker, 1, 3)));
    assert_eq!(solved("puzzle: 2206\nS#G", "monkey", None), Ok((Puzzle::Monkey, 0, -1)));
}

#[test]
fn the_built_in_maps_make_their_points() {
    let map = |name| BuiltIn::named(name).unwrap().1.parse::<Map>().unwrap();
    assert_eq!(Trace::new(&map("breaker")).answer(), 15);
    assert_eq!(Mistake::FLAT_VISITED.search(&map("breaker")).unwrap().answer(), -1);
    assert_eq!(Trace::new(&map("thick-wall")).answer(), -1);
    assert_eq!(Trace::new(&map("thick-wall").with_k(2).unwrap()).answer(), 10);
}

#[test]
fn screens_give_the_cells_and_the_moves() {
    let mut user = User::opening("breaker");
    user.press("End").expect("15 cells (14 moves)").press("Tab").expect("15 cells (14 moves)");
    user.press("e").expect("The answer is 15 cells (14 moves).");
}

#[test]
fn a_break_is_played_and_predicted() {
    let mut user = User::opening("breaker");
    user.press("Tab Tab").step("Right").expect("out of reach").expect("breaks left: 0");
    user.press("Down").expect("(1, 1) is a wall, and no break is left");

    let mut user = User::opening("breaker");
    user.press("p");
    for (plane, col) in [(0, 1), (1, 1)] {
        let spot = user.spot(plane, Cell::new(0, col));
        user.click(spot);
    }
    user.press("Enter")
        .expect("1 hit, 1 missed, 1 false")
        .expect("the right cell on the wrong board");
}
