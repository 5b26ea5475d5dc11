//! The search as a tree.

use super::{Mistake, User};
use crate::solver::map::State;
use crate::tui::controls::Action;

#[test]
fn the_tree_has_a_column_a_layer_with_moves_on_its_edges_and_the_path_lit() {
    let mut user = User::comparing(Mistake::FLAT_VISITED);
    user.mono().resize(100, 30).press("Esc v End");
    let screen = user.screen();
    let lit = screen.lines().find(|line| line.contains("*3,3,1")).unwrap();
    let words: Vec<&str> =
        lit.split(|c| " ━┳┣┗│►*".contains(c)).filter(|word| !word.is_empty()).collect();
    assert_eq!(words.join(" "), "→ 0,1,0 → 0,2,0 → 0,3,0 ↓ 1,3,0 ↓↓← 3,2,1 → 3,3,1 G");
    let column = |text: &str, line: &str| line[..line.find(text).unwrap()].chars().count();
    assert_eq!(column("layer 6", screen.lines().nth(1).unwrap()), column("*3,3,1", lit));
}

#[test]
fn a_tree_that_fits_grows_without_moving() {
    let mut user = User::opening("log");
    let place = |user: &User| {
        let mut buttons = user.regions.buttons.iter();
        let state = user.player().searches().correct.trace.dequeue(2).unwrap().state();
        buttons.find(|(_, action)| *action == Action::InspectState(state)).unwrap().0
    };
    let first = place(user.resize(200, 50).step("v Right"));
    assert_eq!([place(user.step("Right Right")), place(user.press("End"))], [first; 2]);
}

#[test]
fn the_tree_is_inspected_by_clicks_and_arrows() {
    let mut user = User::opening("flat-visited");
    user.step("v End Enter").expect("(3, 3) with 1 jump used is at distance 6");
    user.press("Left Left").expect("(1, 3) with no jumps used is at distance 4").expect("↓↓←");
    user.press("Right").expect("(3, 2) with 1 jump used");
    let node = user
        .regions
        .buttons
        .iter()
        .find(|(_, action)| matches!(action, Action::InspectState(_)))
        .unwrap();
    let (Action::InspectState(state), area) = (node.1, node.0) else { unreachable!() };
    assert_eq!(
        user.click((area.x, area.y)).player().search_tab().inspected().unwrap().state(),
        state
    );
}

#[test]
fn a_large_tree_follows_the_state_in_hand_and_counts_what_it_folds() {
    let mut user = User::opening("monkey-200");
    user.resize(100, 30)
        .step(&format!("v {} Down Right Right", "Right ".repeat(30)))
        .expect("of 3,813");
    let current = user.player().search_tab().focus(&user.player().searches().correct);
    for entry in current.children().chain([current, current.parent().unwrap().0]) {
        let State { cell, plane } = entry.state();
        assert!(user.sees(&format!("{},{},{plane}", cell.row, cell.col)), "{}", user.screen());
    }
}
