//! The app while a search is under way. Each test says when that gets to run.

use crossterm::event::Event;

use super::{User, key};
use crate::solver::search::{SearchControl, Stopped, Trace};
use crate::tui::app::Effect;
use crate::tui::editor::Answer;
use crate::tui::task::Work;

/// Presses `keys`, and returns the searches that they asked for, none of which has run.
fn ask(user: &mut User, keys: &str) -> Vec<Work> {
    let mut asked = Vec::new();
    for name in keys.split_whitespace() {
        user.app.handle(Event::Key(key(name)));
        for effect in user.app.take_effects() {
            asked.extend(if let Effect::Search(work) = effect { Some(work) } else { None });
        }
        user.draw();
    }
    asked
}

fn run(user: &mut User, asked: Vec<Work>) -> &mut User {
    asked.into_iter().for_each(|work| (work.run)());
    user.settle()
}

#[test]
fn keys_that_come_during_a_search_are_acted_on_after_it() {
    let mut user = User::on("S..G\n\nS....G", None);
    let asked = ask(&mut user, ". Right l l Right");
    user.expect("Searching the map").expect("0%");
    run(&mut user, asked).expect("distance 2/5");
}

#[test]
fn a_search_can_be_stopped_and_made_again_and_its_map_edited_meanwhile() {
    let mut user = User::on("S..G\n\nS....G", None);
    let asked = ask(&mut user, ". Esc");
    run(&mut user, asked).expect("The search was stopped.").press("e").expect("The answer is 5");
    let asked = ask(&mut user, "e Esc");
    run(&mut user, asked).expect("search again").press("Space").expect("distance 0/5");
}

#[test]
fn a_comparison_that_is_stopped_leaves_the_right_search() {
    let mut user = User::opening("monkey");
    let asked = ask(&mut user, "c Enter Esc");
    run(&mut user, asked).expect("shown alone").press("Right").expect("distance 1/6");
}

#[test]
fn the_editor_never_shows_the_path_of_an_earlier_map() {
    let mut user = User::opening("monkey");
    let (outdated, latest) = (ask(&mut user, "e"), ask(&mut user, "c"));
    run(&mut user, outdated).expect("Solving");
    run(&mut user, latest);
    assert_eq!(user.editor().answer, Answer::Path(Trace::new(user.editor().map()).path().unwrap()));
}

#[test]
fn hints_search_from_no_state_twice() {
    let mut user = User::on("S...\n....\n...G", None);
    assert!(ask(&mut user, "Tab Tab h h Down h").is_empty());
    user.expect("4 moves away");
    let asked = ask(&mut user, "Right h h h");
    assert_eq!(asked.len(), 1);
    run(user.expect("Searching for a best move"), asked).expect("3 moves away");
    assert!(ask(&mut user, "h Down h u h").is_empty());
    let asked = ask(&mut user, "Right h Esc");
    run(&mut user, asked).expect("The search was stopped.");
}

#[test]
fn stepping_off_a_broken_wall_on_the_wrong_side_loses_the_goal() {
    let mut user = User::on("puzzle: breaker\nK=1\nS#G", None);
    assert!(user.press("Tab Tab Right").player().game().can_win());
    assert!(!user.press("Left").player().game().can_win());
    assert!(user.press("u").player().game().can_win());
}

#[test]
fn every_search_gives_up_when_it_is_cancelled_or_would_leave_too_little_memory() {
    let map = crate::puzzles::parts::BuiltIn::named("monkey-200")
        .unwrap()
        .1
        .parse::<crate::Map>()
        .unwrap();
    let (cancelled, starved) =
        (SearchControl::default(), SearchControl::with_memory_check(|_| false));
    cancelled.cancel();
    for mistake in map.puzzle().mistakes().map(Some).chain([None]) {
        assert_eq!(Trace::search(&map, mistake, &cancelled).err(), Some(Stopped::Cancelled));
        assert_eq!(Trace::search(&map, mistake, &starved).err(), Some(Stopped::OutOfMemory));
    }
}
