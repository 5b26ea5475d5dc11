//! Predict and Play.

use super::User;
use crate::solver::map::Cell;

#[test]
fn predict_hides_the_answer_and_gives_a_reason_for_every_mark() {
    let mut user = User::opening("monkey");
    user.press("p").expect("distance 1/?");
    assert!(user.regions.timeline.is_none() && user.regions.panels.is_empty());
    let marks = [(0, 1, 0), (0, 0, 0), (0, 2, 0), (0, 1, 2), (0, 4, 4), (1, 2, 1)];
    for (plane, row, col) in marks {
        let spot = user.spot(plane, Cell::new(row, col));
        user.click(spot);
    }
    user.press("Enter").expect("2 hit, 2 missed, 4 false");
    for ((plane, row, col), reason) in [
        ((0, 0, 0), "was already visited in layer 0"),
        ((0, 2, 0), "(2, 0) is a tree"),
        ((0, 1, 2), "the right cell on the wrong board"),
        ((0, 4, 4), "no single move"),
        (
            (1, 2, 1),
            "Hit: (2, 1) with 1 jump used is new, and one move from (0, 0): jump 2 down, 1 right",
        ),
        ((0, 0, 1), "Missed: (0, 1)"),
    ] {
        let spot = user.spot(plane, Cell::new(row, col));
        user.click(spot).expect(reason);
    }
    user.press("Enter").expect("distance 2/?").expect("2 hit, 2 missed, 4 false");
}

#[test]
fn predict_explains_a_refused_turn_and_ends_with_the_score() {
    let mut user = User::opening("log");
    let spot = user.press("p").spot(0, Cell::new(1, 0));
    user.click(spot).press("Enter").expect("turn is refused");
    User::on("S.G", None)
        .press("p Right Space Enter Enter Space Enter Enter")
        .expect("In all: 1 hit, 1 missed, 1 false");
    let mut user = User::on("S.G", None);
    assert!(!user.press("p Enter Enter Enter Enter").expect("the last layer.").sees("missed"));
}

#[test]
fn with_no_way_the_last_layer_to_predict_is_empty() {
    User::on("S.#G", None).press("p Enter Enter Enter").expect("Layer 2 is empty");
}

#[test]
fn a_layer_too_large_to_mark_is_refused() {
    User::opening("monkey-200").press(&"Right ".repeat(20)).press("p").expect("too many to mark");
}

#[test]
fn a_game_warns_undoes_hints_and_compares_with_the_shortest() {
    let mut user = User::opening("flat-visited");
    user.press("Tab Tab Up").expect("Refused, up: that is off the board.");
    user.press("4")
        .expect("out of reach")
        .press("u h")
        .expect("Hint: right. From here the goal is 6 moves away.");
    user.press("Down Up Right Right Right Down 5 Right").expect("your moves: 8 · shortest: 6");
    user.press("Left").expect("your moves: 8");
}

#[test]
fn the_log_is_played_with_keys_or_clicks() {
    let mut user = User::opening("log");
    user.press("Tab Tab Down Right Space").wait(1.0);
    assert_eq!(user.player().game().state(), Cell::new(2, 1).in_plane(0));
    let beyond_its_end = user.spot(0, Cell::new(2, 3));
    user.click(beyond_its_end).press("Space").expect("the tree at (3, 3)");
}

#[test]
fn a_verdict_and_a_key_stand_apart_from_where_a_distance_is_written() {
    let corner_and_rest = |user: &User, cell| {
        let tile = user.tile(0, cell);
        tile.split_whitespace()
            .filter(|word| !word.contains(['▼', '►']))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    let mut user = User::opening("monkey");
    user.mono().resize(120, 30).press("Right p");
    let spot = user.spot(0, Cell::new(0, 2));
    user.click(spot).press("Enter Down Down");
    assert_eq!(corner_and_rest(&user, Cell::new(0, 2)), ["✓", "2"], "{}", user.screen());
    user.press("Esc Tab Tab");
    assert_eq!(corner_and_rest(&user, Cell::new(1, 2)), ["[3]", "↓→→"], "{}", user.screen());
}
