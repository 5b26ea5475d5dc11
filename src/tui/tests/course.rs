//! The further puzzles, and puzzles of any rules, in the player and the editor.

use std::fs;

use super::User;
use crate::Trace;
use crate::mapfile::load::{Origin, Source};
use crate::mapfile::{self, Hints};
use crate::puzzles::parts::BuiltIn;
use crate::puzzles::test_maps::maps_of_random_puzzles;
use crate::puzzles::{ProblemId, Puzzle};
use crate::solver::map::{Cell, Item, Map};
use crate::solver::variant::Variant;
use crate::support::i18n::Lang;
use crate::support::rng::Rng;
use crate::tui::app::Workspace;

const KING: &str = include_str!("../../../examples/puzzles/king.toml");

fn showing(map: &Map, variant: Option<Variant>) -> User {
    User::with(|app| {
        app.show(Workspace::new(Source::of_map(Origin::Pasted, map.clone()), 0, variant))
    })
}

#[test]
fn a_board_appears_when_its_keys_are_first_held() {
    let mut user = User::on("puzzle: keys\nSaAG", None);
    user.resize(100, 24).expect("no keys");
    assert!(!user.screen().contains("key a"));
    user.press("Right").expect("no keys").expect("key a").expect("0,1,a");
}

#[test]
fn a_locked_door_says_which_key_it_needs() {
    User::on("puzzle: keys\naSAG", None)
        .press("Tab Tab Right")
        .expect("needs key a")
        .press("Left")
        .expect("take key a");
}

#[test]
fn all_ripe_tomatoes_start_in_the_queue_and_the_last_layer_is_the_answer() {
    let mut user = User::opening("tomato");
    user.expect("0,0").expect("1,6").expect("4,1");
    user.press("End").expect("It is in layer 4, so the answer is 4");
    User::opening("never-ripe").press("End").expect("was never reached. The judge wants -1");
    User::on("puzzle: tomato\n2 2\n0 0\n0 0", None).expect("has no start");
}

#[test]
fn an_arrow_turns_the_robot_or_takes_it_ahead_and_a_digit_takes_it_farther() {
    let mut user = User::on("puzzle: robot\n2 4\n0 0 0 0\n0 0 0 0\n1 1 1\n2 4 3", None);
    user.press("Tab Tab 2 Down")
        .expect("now facing south")
        .press("Down")
        .expect("nobody can do better");
}

#[test]
fn space_waits_for_the_day() {
    let mut user = User::on("puzzle: night\nK = 1\nS.#G", None);
    user.press("Tab Tab Right Right").expect("does not break at night");
    user.press("Space Right Right").expect("in 4 moves. The shortest is 4");
}

#[test]
fn the_editor_places_keys_doors_and_several_ends() {
    let mut user = User::on("puzzle: keys\nS....\n....G", None);
    let map = user.press("e k k Left j Left g").editor().map();
    let items = [(Cell::new(1, 1), Item::Door(0)), (Cell::new(1, 2), Item::Key(1))];
    assert!(map.grid().items().eq(items) && map.goals().len() == 2, "{map}");
    assert_eq!(user.press("g").editor().map().goals().len(), 1);
    assert_eq!(User::opening("tomato").press("e s").editor().map().starts().len(), 4);
}

#[test]
fn saving_a_puzzles_file_reloads_the_player() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, KING).unwrap();
    let mut user = User::opening(&path);
    user.expect("distance 0/8");
    fs::write(&path, KING.replace("diagonals", "knight")).unwrap();
    user.settle().expect("distance 0/5");
    fs::write(&path, KING.replace("diagonals", "rook")).unwrap();
    user.settle().expect("mine.toml:17:6").expect("distance 0/5");
}

#[test]
fn no_view_panics_under_any_rules() {
    const KEYS: &str = "Right Right Right Left Down Up Tab Enter Space Esc End Home 1 2 3 4 5 v m p c g h u r i e s k j \
                        [ ] z x + - d y Shift-Left Shift-Down";
    let (keys, rng) = (Vec::from_iter(KEYS.split_whitespace()), &mut Rng::new(30));
    let built_in = BuiltIn::all()
        .filter(|map| !map.is_of_a_main_puzzle())
        .map(|map| map.text.parse().unwrap());
    for map in
        maps_of_random_puzzles(70, 1).chain(built_in.filter(|map: &Map| map.grid().area() < 100))
    {
        let variants = Vec::from_iter(
            Variant::worth_comparing(&map).filter(|variant| variant.name(Lang::En) != "late-mark"),
        );
        let mut user = showing(&map, variants.get(rng.below(2 * variants.len())).copied());
        user.app.appearance.lang = if rng.one_in(2) { Lang::En } else { Lang::Ko };
        user.resize(rng.within(50..=140) as u16, rng.within(12..=40) as u16);
        for _ in 0..50 {
            let key = keys[rng.below(keys.len())];
            user.send_lazily(super::key(key)).wait_if_animating(0.6);
            assert!(user.buffer.content.iter().any(|cell| cell.symbol() != " "), "{key} on {map}");
        }
    }
}

#[test]
fn rules_that_the_file_does_not_tell_say_what_each_move_uses_and_leads_to() {
    let night = ProblemId::named("night").unwrap().puzzle.source().split("[story").next().unwrap();
    let hints = Hints {
        problem_id: Some(Puzzle::parse(night, "/night.toml".as_ref()).unwrap().into()),
        ..Hints::default()
    };
    let map = &mapfile::read(b"poses: night\nK = 2\nS#G", &hints).unwrap().cases[0].map;
    assert_eq!(Trace::new(map).path().unwrap().to_string(), "W R R");
    let [rules, _] = map.puzzle().words().rules(map, Lang::En);
    let by_day = "up / down / left / right (may break a wall, for one of K, then at night); wait (then at night).";
    assert!(rules.contains(by_day) && rules.contains("K is 2."), "{rules}");
}
