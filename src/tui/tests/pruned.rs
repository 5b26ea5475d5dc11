//! The pruned search beside the plain one.

use super::User;
use super::lessons::presenting;

const MAP: &str = "jumps: 1\nS...\n..##\n.###\n.#.G";

fn comparing() -> User {
    let mut user = User::on(MAP, None);
    user.press("c End Up Enter");
    user
}

#[test]
fn it_is_shown_as_right_with_the_states_that_it_saves() {
    let mut user = comparing();
    user.expect("Both are right").expect(" Plain ").expect(" Pruned ");
    assert!(!user.sees("Correct") && !user.sees("mistake"), "{}", user.screen());
    let searches = user.press("End").wait(5.0).player().searches();
    let queued: Vec<usize> = searches.sides().map(|side| side.trace.entries().len()).collect();
    assert!(queued[0] > queued[1]);
    user.expect(&format!("which saves {}.", queued[0] - queued[1]));
}

#[test]
fn a_dropped_state_says_which_earlier_one_beats_it() {
    comparing().press("g").expect("Pruning drops").expect("with no jumps used came first");
}

#[test]
fn it_is_offered_only_where_there_is_a_k_to_use() {
    assert!(User::opening("breaker").press("c").sees("Pruned"));
    assert!(!User::opening("log").press("c").sees("Pruned"));
    assert!(!User::opening("maze").press("c").sees("Pruned"));
}

#[test]
fn a_slide_turns_it_on_and_off() {
    let mut user = presenting("slide: x\nmap: monkey\npruned: yes\nstep:\npruned: no");
    assert!(user.sees(" Pruned ") && !user.press("PgDn").sees(" Pruned "));
}
