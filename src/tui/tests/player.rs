//! Watching: steps, playback, the camera, and comparisons.

use crossterm::event::MouseEventKind;

use super::User;
use crate::puzzles::parts::BuiltIn;
use crate::solver::map::{Cell, Map};
use crate::solver::mistake::Mistake;
use crate::solver::search::Trace;
use crate::support::i18n::Lang;
use crate::tui::controls::{Panel, Tab};

#[test]
fn a_map_opens_paused_and_says_what_it_is_about() {
    let mut user = User::at_home();
    user.press("Down Enter").expect("paused").expect("distance 0/15");
    user.expect("The log must slide and turn").expect("Tab solution");
    user.expect("Enter inspect").expect("c compare");
    assert!(!user.app.tick(0.0));
    user.press("Right PgDn").expect("distance 2/15").press("End").expect("distance 15/15");
    user.press("Left").expect("distance 14/15").press("Esc").expect("Open a file");
}

#[test]
fn back_undoes_forward_at_every_step_size_and_from_anywhere() {
    let users = [
        User::opening("log"),
        User::opening("monkey"),
        User::opening("maze"),
        User::opening("no-way"),
    ];
    for mut user in users.into_iter().chain(Mistake::all().map(User::comparing)) {
        for set_up in
            ["Up Up", "Down", "Down", "Right Right Right Up", "Down Right Right Up Up", "v", "Down"]
        {
            user.press("Home").step(set_up);
            let mut trail = vec![(user.player().search_tab().time(), user.buffer.clone())];
            while user.player().search_tab().time() < user.player().searches().end()
                && trail.len() < 30
            {
                user.step("Right");
                assert!(user.player().search_tab().time() > trail.last().unwrap().0);
                trail.push((user.player().search_tab().time(), user.buffer.clone()));
            }
            for (time, buffer) in trail.iter().rev().skip(1) {
                user.press("Left");
                assert_eq!(user.player().search_tab().time(), *time, "after {set_up}");
                assert!(user.buffer == *buffer, "after {set_up}, at {time}:\n{}", user.screen());
            }
        }
    }
}

#[test]
fn playing_runs_the_search_then_traces_the_path_then_walks_it() {
    let mut user = User::opening("monkey");
    user.press("Space").wait(3.0).expect("traced back");
    user.wait(2.0);
    assert_eq!(user.player().tab(), Tab::Solution);
    user.wait(5.0).expect("move 6/6").expect("paused").expect("jumps left: 0");
    assert!(!user.app.tick(0.0));
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    let time_after = |frames: u32| {
        let mut user = User::opening("log");
        user.press("+ Space");
        (0..frames).for_each(|_| _ = user.app.tick(2.0 / f64::from(frames)));
        user.player().search_tab().layer()
    };
    assert_eq!([time_after(2), time_after(240)], [8, 8]);
}

#[test]
fn a_key_during_a_move_acts_at_once() {
    let mut user = User::opening("log");
    user.press("Tab Right Right Right");
    assert_eq!(user.player().solution_tab().position(), 2.0);
    assert!(user.player().solution_tab().is_moving());
    user.wait(0.1);
    assert!(
        user.player().solution_tab().position() > 2.0
            && user.player().solution_tab().position() < 3.0
    );
    user.expect("move 3/15").expect("Turn about (2, 1)");
}

#[test]
fn no_way_is_said_with_what_the_judge_wants() {
    User::opening("no-way").press("Space").wait(20.0).expect("No way").expect("The judge wants 0.");
    User::opening("out-of-jumps").press("Tab").expect("No way").expect("The judge wants -1.");
}

#[test]
fn a_refused_move_names_the_cell_that_stops_it() {
    let mut user = User::on("S.\n#G", None);
    user.press("Down Down Right Right").expect("From (0, 0), up: that is off the board.");
    user.press("Right").expect("From (0, 0), down: the tree at (1, 0) is in the way.");
}

#[test]
fn the_inspector_goes_to_when_a_state_was_reached() {
    let mut user = User::opening("monkey");
    let spot = user.spot(1, Cell::new(4, 2));
    user.click(spot).expect("(4, 2) with 1 jump used is not visited yet.");
    user.expect("4,2,0 unvisited 4,2,1 unvisited 4,2,2 unvisited").press("Enter");
    user.expect("From (2, 1), jump 2 down, 1 right: (4, 2) with 1 jump used is new.");
    user.click(spot).expect("(4, 2) with 1 jump used is at distance 4.");
    user.expect("4,2,0 unvisited 4,2,1 at distance 4 4,2,2 at distance 2");
}

#[test]
fn the_timeline_follows_a_drag_that_strays_from_it() {
    let mut user = User::opening("log");
    let line = user.regions.timeline.unwrap();
    user.click((line.x + line.width / 3, line.y)).expect("distance 5/15");
    user.drag((79, 3)).expect("distance 15/15").drag((0, 3)).expect("distance 0/15");
}

#[test]
fn only_the_queue_shows_until_a_key_asks_for_more() {
    let mut user = User::opening("log");
    assert_eq!(user.regions.panels, [Panel::Queue]);
    assert!(user.press("2").regions.panels.contains(&Panel::Code));
    assert!(user.press("3").regions.panels.contains(&Panel::Chart));
    assert_eq!(user.press("b").regions.panels, []);

    assert_eq!(User::opening("maze").resize(200, 35).regions.panels, [Panel::Queue]);
}

#[test]
fn planes_page_and_merge() {
    let mut user = User::on("jumps: 7\nS......\n.......\n.......\n......G", None);
    user.expect("0 jumps used").press("] ] ] ] ] ] ] ]").expect("7 jumps used");
    assert!(!user.sees("0 jumps used"));
    user.press("m").expect("All boards in one");
}

#[test]
fn the_camera_zooms_follows_and_pans() {
    let mut user = User::opening("log-50");
    assert_eq!(user.regions.boards[0].rows, 50);
    let middle = user.spot(0, Cell::new(25, 25));
    user.mouse(MouseEventKind::ScrollUp, middle).press("0 z z End");
    let board = user.regions.boards[0];
    assert!(board.rows < 50 && board.origin.row + board.rows == 50, "the goal is in view");
    assert!(user.press("w").regions.boards[0].origin.row < board.origin.row);
    assert_eq!(user.press("0").regions.boards[0].rows, 50);
}

#[test]
fn resizing_loses_nothing() {
    let mut user = User::opening("monkey");
    let before = user.step("Right Right Down Right").screen();
    user.resize(30, 8).expect("window larger").resize(0, 0).resize(80, 24);
    assert_eq!(user.screen(), before);
}

#[test]
fn hangul_and_capital_letters_work_as_hotkeys() {
    let mut user = User::opening("log");
    assert_eq!(user.press("ㅣ").app.appearance.lang, Lang::Ko);
    assert_eq!(user.press("L").app.appearance.lang, Lang::En);
    assert!(user.press("ㅂ").has_quit);
}

#[test]
fn the_built_in_maps_make_their_points() {
    let map = |name: &str| BuiltIn::named(name).unwrap().1.parse::<Map>().unwrap();
    let answer = |name, jumps| Trace::new(&map(name).with_k(jumps).unwrap()).answer();
    let path = |name| Trace::new(&map(name)).path().unwrap();
    assert!(BuiltIn::all().all(|built_in| map(built_in.name).fits_judge()));
    assert_eq!(path("log").moves().iter().filter(|mv| mv.is_turn()).count(), 3);
    assert_eq!([answer("monkey", 1), answer("monkey", 2)], [-1, 6]);
    assert_eq!([answer("islands", 2), answer("islands", 3)], [-1, 11]);
    assert_eq!([answer("out-of-jumps", 1), answer("no-way", 0)], [-1, 0]);
    assert!(path("last-jump").moves().last().unwrap().is_jump());
    assert_eq!(path("detour").moves().len(), 13);
    assert_eq!([map("log-50").states(), map("monkey-200").states()], [5_000, 1_240_000]);
}

#[test]
fn a_chip_names_the_whole_state_at_every_step_size() {
    let mut user = User::opening("monkey");
    user.resize(200, 40).step("Right Right").expect("11 states take exactly 2 moves");
    assert_eq!(user.screen().matches(" 0,2 ").count(), 0, "{}", user.screen());
    user.expect("0,2,0").step("Down Right").expect("distance 2:").expect("distance 3:");
}

#[test]
fn home_lists_the_plain_maze_apart_from_the_monkey() {
    let screen = User::at_home().screen();
    let row = |text| screen.lines().position(|line| line.contains(text)).unwrap();
    assert!(row("The monkey (Baekjoon 1600)") < row("The plain maze (Baekjoon 2178)"));
    assert_eq!(row("The plain maze (Baekjoon 2178)") + 2, row("The breaker (Baekjoon 14442)"));
}
