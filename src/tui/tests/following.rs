//! A learner's own search in the player. The command is tested in `tests/cli/follow.rs`.

use super::User;
use crate::follow::{FailureKind, Lines, Transcript};
use crate::follow::{FaultKind, Followed};
use crate::mapfile::load::{Origin, Source};
use crate::puzzles::Puzzle;
use crate::puzzles::parts::{BuiltIn, Dimensions};
use crate::solver::map::{Map, State};
use crate::solver::mistake::Mistake;
use crate::solver::search::Trace;
use crate::support::rng::Rng;
use crate::tui::app::Workspace;
use crate::tui::player::Player;

fn lines(trace: &Trace) -> Vec<String> {
    let line = |State { cell, plane }| format!("@ {} {} {plane}", cell.row, cell.col);
    trace.dequeues().map(|entry| line(entry.state())).collect()
}

fn followed(map: &Map, lines: &[String], answer: i64) -> Followed {
    let failure = (answer != Trace::new(map).answer()).then_some(FailureKind::Wrong);
    let transcript = Transcript { failure, printed: answer.to_string(), errors: String::new() };
    Followed::new(map, &transcript, Lines::of(&lines.join("\n"), map)).unwrap()
}

fn watching(run: Followed) -> User {
    let workspace =
        Workspace::of(Source::of_map(Origin::Pasted, run.map.clone()), 0, Player::following(run));
    User::with(|app| app.show(workspace))
}

/// Following a program that makes the mistake of this `name`, on that mistake's map.
fn making(name: &str) -> User {
    let map: Map = BuiltIn::named(name).unwrap().1.parse().unwrap();
    let trace = super::mistake(name).search(&map).unwrap();
    let mut user = watching(followed(&map, &lines(&trace), trace.answer()));
    user.resize(160, 36);
    user
}

#[test]
fn the_player_opens_at_the_fault_and_g_goes_back_to_it() {
    let mut user = making("flat-visited");
    let fault = "(0, 2) with no jumps used is one move (right) from (0, 1), and your search never takes it.";
    user.expect(fault).expect("is visited indexed by jumps too?").expect("output 3/7: @ 0 1 0");
    insta::assert_snapshot!(user.resize(100, 30).mono().screen());
    assert!(!user.step("Left").sees(fault) && user.step("Right").sees(fault));
    user.press("End").expect("The answer is 6, and your program prints -1.");
    user.press("Home").expect("drawn from the lines that it printed").press("g").expect(fault);
}

#[test]
fn the_inspector_and_the_tree_read_the_learners_side_too() {
    making("flat-visited").press("Enter").expect("It is not in your search as drawn.");
    let mut user = making("no-corners");
    user.expect("Your search makes a move (turn) from (1, 2), but").expect("the tree at (2, 3)");
    user.press("Enter").expect("Your search has it at distance 2, by ↓ turn.");
    user.press("Esc v End Enter Left").expect("Your search has it at distance 2, by ↓ turn.");
    user.press("Left").expect("So it is in your search.");
    user.press("Esc Tab End").expect("Your search: stops after 3 moves.");
}

#[test]
fn an_edit_says_that_it_drops_the_learners_search_and_esc_does_not_drop_it() {
    let mut user = making("flat-visited");
    user.press("Esc e Space u e").expect("Your search");
    user.press("e Space e").expect("Your program has not searched this map");
}

#[test]
fn a_harmless_repeat_does_not_hide_the_fault_behind_it() {
    let map: Map = BuiltIn::named("flat-visited").unwrap().1.parse().unwrap();
    let mut printed = lines(&Mistake::FLAT_VISITED.search(&map).unwrap());
    printed.insert(4, printed[0].clone());
    let mut user = watching(followed(&map, &printed, -1));
    user.resize(160, 36).expect("your search never takes it");
    user.press("g").expect("twice, in output lines 1 and 5");
    user.press("g").expect("your search never takes it");
}

#[test]
fn a_right_search_is_drawn_just_as_ours_is() {
    let rng = &mut Rng::new(1);
    for puzzle in Puzzle::MAIN.iter().flat_map(|puzzle| [puzzle; 200]) {
        let side = rng.within(4..=7);
        let size = Dimensions::new(side, side, rng.below(4));
        let map = puzzle.maps().random(size, rng.percent(0..=40), rng).unwrap();
        let correct = Trace::new(&map);
        let run = followed(&map, &lines(&correct), correct.answer());
        assert!(run.is_right() && !run.is_cut_short(), "{map}");
        let tree = |trace: &Trace| trace.dequeues().map(|entry| entry.path()).collect::<Vec<_>>();
        assert_eq!(
            [tree(&run.trace()), tree(&run.correct_trace())],
            [tree(&correct), tree(&correct)]
        );
    }
}

#[test]
fn every_mistake_that_changes_the_answer_is_a_fault() {
    for mistake in Mistake::all().filter(|mistake| mistake.name != "start-not-tested") {
        let map: Map = mistake.map_text().unwrap().parse().unwrap();
        let trace = mistake.search(&map).unwrap();
        let run = followed(&map, &lines(&trace), trace.answer());
        let is_repeat = run.findings[0].fault.kind == FaultKind::Repeated;
        assert_eq!(is_repeat, mistake.is_wasteful(), "{mistake}");
    }
}

#[test]
fn any_lines_at_all_can_be_watched() {
    const KEYS: [&str; 16] = [
        "Right", "Right", "Left", "Up", "Down", "g", "v", "End", "Home", "Enter", "Esc", "Tab",
        "m", "]", "3", "l",
    ];
    let rng = &mut Rng::new(2);
    for puzzle in Puzzle::MAIN.iter().flat_map(|puzzle| [puzzle; 40]) {
        let size = Dimensions::new(5, 5, rng.below(3));
        let map = puzzle.maps().random(size, rng.percent(0..=30), rng).unwrap();
        let mut printed = lines(&Trace::new(&map));
        for _ in 0..rng.below(5) {
            let (at, other) = (rng.within(1..=printed.len()), rng.below(printed.len()));
            let mut number = |most| rng.below(most) as i64 - i64::from(rng.one_in(9));
            let any = format!("@ {} {} {}", number(6), number(6), number(3));
            match rng.below(5) {
                0 => printed.insert(at, printed[other].clone()),
                1 => printed.insert(at, any),
                2 => printed.truncate(at),
                3 => rng.shuffle(&mut printed[at..]),
                _ => drop(printed.drain(at..printed.len().min(at + 1))),
            }
        }
        let mut user = watching(followed(&map, &printed, rng.below(6) as i64 - 1));
        user.resize(rng.within(60..=140) as u16, rng.within(16..=40) as u16);
        assert!(user.sees("Your search"), "{}", user.screen());
        for _ in 0..20 {
            user.press(KEYS[rng.below(KEYS.len())]).wait(0.1);
        }
    }
}
