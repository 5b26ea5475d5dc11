//! Editing a map.

use super::User;
use crate::puzzles::Puzzle;
use crate::solver::map::Cell;
use crate::tui::editor::Answer;

#[test]
fn the_answer_follows_each_edit_and_undo() {
    let mut user = User::on("S..\n...\n..G", None);
    user.press("e").expect("The answer is 4 moves");
    user.press("Space Up Space Down Down Space").expect("No way");
    user.press("+")
        .expect("The answer is 2 moves")
        .press("u")
        .expect("No way")
        .press("y")
        .expect("2 moves");
    user.press("e").expect("distance 0/2").expect("unsaved").press("e u u u u");
    assert!(!user.editor().is_unsaved());
}

#[test]
fn a_drag_paints_every_cell_on_its_way_as_one_step() {
    let mut user = User::on("S....\n.....\n....G", None);
    user.press("e");
    let [from, to] = [0, 4].map(|col| user.spot(0, Cell::new(1, col)));
    user.click(from).drag(to).expect("No way");
    assert!(!user.press("u").editor().is_unsaved());
}

#[test]
fn carrying_the_start_knocks_down_no_walls_on_the_way() {
    let mut user = User::on("S#..\n...G", None);
    user.press("e");
    let [start, wall, end] = [0, 1, 2].map(|col| user.spot(0, Cell::new(0, col)));
    user.click(start).drag(wall).drag(end);
    assert_eq!(user.editor().map().to_string(), "jumps: 0\n.#S.\n...G\n");
}

#[test]
fn the_log_and_its_goal_are_placed_and_turned_but_never_overlap() {
    let mut user = User::on("B....\nB....\nB....\n.....\n..EEE", None);
    user.press("e s r g").expect("the start overlaps the goal").press("Up Up g");
    assert_eq!(user.editor().map().to_string(), "5\n0EEE0\n00000\n0BBB0\n00000\n00000\n");
}

#[test]
fn resizing_keeps_a_judges_map_one_and_refuses_nonsense() {
    let mut user = User::opening("monkey");
    user.press("e Shift-Right n").type_text("8x12").press("Enter").expect("8×12 K=2");
    assert!(user.editor().map().fits_judge());
    user.press("n").type_text("9999").press("Enter").expect("outside the limit");
    user.press("n").type_text("big").press("Enter").expect("such as 8x12").expect("8×12");
    assert_eq!(user.press("p p p p p p f").editor().map().puzzle(), Puzzle::Log);
    assert!(matches!(user.editor().answer, Answer::Path(_)));
}

#[test]
fn every_way_of_leaving_asks_about_unsaved_work() {
    for leave in ["q", "Ctrl-c", "Esc Esc", "e ."] {
        let mut user = User::on("S..\n..G\n\nS.G", None);
        user.press("e Space").press(leave).expect("Drop them instead?").press("Enter");
        assert!(!user.has_quit && user.app.unsaved().is_some(), "{leave}");
        user.press(if leave == "q" { "q y" } else { "Ctrl-c Left Enter" });
        assert!(user.has_quit);
    }
}

#[test]
fn a_stroke_ends_with_the_next_press_and_with_any_other_edit() {
    let mut user = User::on("S....\n.....\n....G", None);
    user.press("e");
    let [first, last] = [0, 4].map(|col| user.spot(0, Cell::new(1, col)));
    let one_wall = user.click(first).editor().map().clone();
    assert_eq!(*user.press("n 6 Enter u").editor().map(), one_wall);
    user.click(last).press("u").click(last);
    let two_walls = user.editor().map().clone();
    assert_eq!(*user.click((0, 2)).drag(first).editor().map(), two_walls);
}

#[test]
fn the_tools_are_those_that_the_puzzle_has_a_use_for() {
    for (name, can_turn, has_k) in [("log", true, false), ("monkey", false, true)] {
        let mut user = User::opening(name);
        user.resize(140, 40).press("e").expect("Tools");
        assert_eq!((user.sees("Turn the start"), user.sees("- +")), (can_turn, has_k), "{name}");
    }
}
