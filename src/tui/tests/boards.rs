//! What the boards show, and where the camera is.

use ratatui::layout::Position;

use super::User;
use crate::solver::map::{Cell, Map, State};
use crate::solver::search::Entry;
use crate::support::i18n::Lang;
use crate::support::theme::{Ink, Theme};

fn at(row: usize, col: usize) -> Cell {
    Cell::new(row, col)
}

fn in_view(user: &User, cell: Cell) -> bool {
    user.regions.boards.iter().all(|board| board.position_of(cell).is_some())
}

#[test]
fn a_tile_tells_its_distance_its_parent_and_whether_it_waits() {
    let mut user = User::opening("log");
    user.mono().resize(100, 30).step(&"Right ".repeat(8));
    assert!(user.tile(0, at(1, 2)).contains("► 5") && user.tile(0, at(3, 1)).contains('▼'));
    assert!(user.tile(0, at(1, 5)).contains("[8]"));
    assert!(user.tile(1, at(1, 4)).contains("[8]"), "{}", user.screen());
}

#[test]
fn by_layer_the_monkey_stands_only_on_the_start_and_the_goal() {
    let mut user = User::opening("monkey");
    let is_drawn = |user: &User| user.screen().contains('█');
    assert!(is_drawn(user.mono()) && user.tile(0, at(0, 0)).contains('█'));
    assert!(!is_drawn(user.step("Right")) && !is_drawn(user.step("Right")));
    assert!(user.step("End").tile(2, at(4, 4)).contains('█'));
}

#[test]
fn a_state_shows_its_new_neighbours_and_counts_its_other_moves() {
    let mut user = User::opening("monkey");
    user.mono().step("Right Right Right Down Right");
    user.expect("4 are new, at distance 4; 2 seen before, 6 blocked");
    for (board, cell) in [(0, at(3, 1)), (1, at(0, 0)), (1, at(4, 0)), (1, at(4, 2))] {
        assert!(user.tile(board, cell).contains("(4)"), "{}", user.screen());
    }
    assert_eq!(user.screen().matches("(4)").count(), 4 + 1, "the legend has one too");
}

#[test]
fn the_legend_leaves_out_the_moves_that_do_not_fit_their_row() {
    let mut user = User::opening("monkey");
    user.mono().resize(200, 40).step("Right Right Right Down Down");
    user.step(&["Right"; 12].join(" ")).expect("seen before");
    user.resize(56, 40).expect("moves ◄ 5");
    assert!(!user.screen().contains("seen before"), "{}", user.screen());
}

/// The log on a forest of the judge's kind, large enough for distances of two and three digits.
fn in_a_forest() -> User {
    let rows = (0..20).map(|row| match row {
        0 => format!("BBB{}", ".".repeat(17)),
        19 => format!("{}EEE", ".".repeat(17)),
        _ if row % 8 == 3 => format!("{}....", "#".repeat(16)),
        _ if row % 8 == 7 => format!("....{}", "#".repeat(16)),
        _ => ".".repeat(20),
    });
    User::on(&rows.collect::<Vec<_>>().join("\n"), None)
}

#[test]
fn two_numbers_never_touch() {
    let mut user = in_a_forest();
    let longest = user.player().searches().correct.trace.answer();
    for cols in (80..200).step_by(8) {
        user.mono().resize(cols, 30).press("End");
        for row in user.regions.boards.iter().flat_map(|board| board.area.rows()) {
            let text: String = row.positions().map(|at| user.buffer[at].symbol()).collect();
            let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty());
            let is_a_distance = |number: &str| number.parse().is_ok_and(|n: i64| n <= longest);
            assert!(numbers.all(is_a_distance), "{}", user.screen());
        }
    }
}

#[test]
fn no_distance_is_written_where_the_longest_would_not_fit() {
    let mut user = in_a_forest();
    let board = user.resize(120, 30).press("End").regions.boards[0];
    assert_eq!(usize::from(board.area.width), 2 * board.cols);
    let is_digit = |at: Position| user.buffer[at].symbol().parse::<u8>().is_ok();
    assert!(!board.area.positions().any(is_digit), "{}", user.screen());
}

#[test]
fn the_legend_explains_no_number_that_the_piece_hides() {
    let mut user = User::opening("monkey");
    assert!(!user.sees("waits in the queue") && user.step("Right").sees("1 waits in the queue"));
}

#[test]
fn an_arrow_adds_one_on_a_merged_board_too() {
    let mut user = User::opening("log");
    user.mono().resize(100, 30).press("m");
    let mut arrows = 0;
    for _ in 0..15 {
        for line in user.step("Right").screen().lines() {
            // Between two numbers there is only the arrow and the brackets of their tiles.
            let words: Vec<&str> = line.split(|c| " []*─━".contains(c)).collect();
            let words: Vec<&str> = words.into_iter().filter(|word| !word.is_empty()).collect();
            for three in words.windows(3).filter(|three| three[1] == "►") {
                if let (Ok(from), Ok(to)) = (three[0].parse::<u32>(), three[2].parse::<u32>()) {
                    assert_eq!(from + 1, to, "{line}");
                    arrows += 1;
                }
            }
        }
    }
    assert!(arrows > 20);
}

#[test]
fn nothing_is_written_on_the_log_as_it_slides_and_turns() {
    let mut user = User::opening("log");
    user.mono().resize(100, 30).press("Tab Home");
    let path = user.player().searches().correct.path.clone().unwrap();
    for state in path.states() {
        let centre = user.tile(0, state.cell);
        assert!(centre.chars().all(|c| "█▀▄ ".contains(c)), "{}", user.screen());
        user.step("Right");
    }
}

#[test]
fn the_small_map_keeps_its_trees() {
    let mut user = User::opening("log-50");
    user.press("Tab Home").expect("Whole map");
    let board = user.regions.boards[0].area;
    let tree = user.player().searches().correct.trace.map().puzzle().art().wall.main_ink();
    let wall = Theme::Dark.colour(tree);
    let beside = user.buffer.area.positions().filter(|at| at.x >= board.right());
    let trees = beside.filter(|&at| [user.buffer[at].fg, user.buffer[at].bg].contains(&wall));
    assert!(trees.count() > 20, "{}", user.screen());
}

#[test]
fn the_keys_of_a_screen_fit_in_the_help_at_80_by_24() {
    for lang in [Lang::En, Lang::Ko] {
        for keys in ["", "Tab", "Tab Tab", "e", "Enter", "p", "c Down Enter"] {
            let mut user = User::opening("monkey");
            user.app.appearance.lang = lang;
            user.press(keys).press("?");
            assert!(!user.screen().contains('…'), "{}", user.screen());
        }
    }
}

#[test]
fn planes_out_of_view_are_counted() {
    let mut user = User::opening("monkey-200");
    user.press("Enter").expect("29 more ►");
    let strip = user.screen().lines().find(|line| line.starts_with(" states")).unwrap().to_owned();
    let hidden: usize = strip.trim_end_matches(" ►").rsplit(' ').next().unwrap().parse().unwrap();
    assert_eq!(strip.matches("0,0,").count() + hidden, 31, "{strip}");
}

#[test]
fn a_ghost_makes_the_move_and_never_covers_the_wall_that_stops_it() {
    let mut user = User::on("B....\nB.#..\nB....\n.....\n..EEE", None);
    user.mono().resize(100, 30).step(
        "Right Down Down Right Right Right Right Right Right Right Right Right Right Right Right",
    );
    user.expect("From (1, 1), turn: a turn needs all of the 3×3, and the tree at (1, 2) is in it.");
    assert!(user.tile(0, at(1, 0)).contains(':'), "the turned log:\n{}", user.screen());
    assert!(user.tile(0, at(1, 2)).chars().all(|letter| "#xT".contains(letter)));
}

#[test]
fn a_step_is_drawn_over_time_and_then_the_player_is_idle() {
    for keys in ["Right", "Down Right", "Down Down Right Right Right", "v Right"] {
        let mut user = User::opening("monkey");
        let frames = [
            user.press(keys).buffer.clone(),
            user.wait(0.25).buffer.clone(),
            user.wait(0.25).buffer.clone(),
        ];
        assert!(frames[0] != frames[1] && frames[1] != frames[2], "{keys}");
        assert!(!user.app.tick(0.0), "{keys}");
    }
}

#[test]
fn the_boards_stay_put_from_step_to_step() {
    for (cols, rows) in [(80, 24), (100, 30), (150, 14)] {
        let mut user = User::opening("monkey");
        let areas =
            |user: &User| user.regions.boards.iter().map(|board| board.area).collect::<Vec<_>>();
        let first = areas(user.resize(cols, rows));
        for keys in ["Right Right", "Down Right", "Down Right", "End"] {
            assert_eq!(areas(user.step(keys)), first, "{keys} at {cols}×{rows}");
        }
    }
}

#[test]
fn distances_are_large_where_the_tile_allows() {
    for (map, keys) in [("maze", "Right"), ("flat-visited", "Right")] {
        let mut user = User::opening(map);
        let start = user.mono().resize(100, 30).step(keys).tile(0, at(0, 0));
        assert!(start.contains("█ █") && !start.contains('0'), "{}", user.screen());
    }
}

#[test]
fn the_camera_comes_close_for_a_state_and_zooming_by_hand_wins_until_0() {
    let mut user = User::opening("log-50");
    let rows = |user: &User| user.regions.boards[0].rows;
    assert_eq!(rows(user.step("Right Right")), 50);
    let close = rows(user.step("Down Right").expect("Whole map"));
    assert!(
        (5..10).contains(&close)
            && in_view(
                &user,
                user.player().search_tab().focus(&user.player().searches().correct).state().cell
            )
    );
    let chosen = rows(user.press("x"));
    assert!(chosen > close && rows(user.step("Right Down Right")) == chosen);
    assert_eq!(
        [rows(user.press("0")), rows(user.press("0")), rows(user.press("0"))],
        [close, 50, close]
    );
    assert!(rows(user.press("Tab")) < 10);
}

#[test]
fn play_and_predict_keep_every_legal_move_in_view() {
    let open = format!("5\n30 30\n{}", format!("{}\n", "0".repeat(30)).repeat(30));
    for (cols, rows) in [(150, 14), (80, 24)] {
        let mut user = User::on(&open, None);
        user.resize(cols, rows).press("Tab Tab");
        for key in "Down Down Down 4 Down Down Up Up Up 3 Right Left".split(' ') {
            let (player, map) = (user.step(key).player(), open.parse::<Map>().unwrap());
            let landings: Vec<State> = map
                .moves()
                .iter()
                .filter_map(|&mv| map.apply(player.game().state(), mv).ok())
                .collect();
            assert!(landings.iter().all(|to| in_view(&user, to.cell)), "{}", user.screen());
        }
        let close = user.regions.boards[0].rows;
        assert!(user.press("x x x").regions.boards[0].rows > close);

        user.press("0 Tab Right p");
        let next: Vec<State> =
            user.player().searches().correct.trace.layer(2).unwrap().map(Entry::state).collect();
        for state in next {
            let mut boards =
                user.regions.boards.iter().filter(|board| board.plane == Some(state.plane));
            assert!(
                boards.any(|board| board.position_of(state.cell).is_some()),
                "{}",
                user.screen()
            );
        }
    }
}

#[test]
fn the_merged_board_of_many_planes_has_a_thin_front_that_moves() {
    let mut user = User::opening("monkey-200");
    let front = |user: &User| {
        let is_front = |at: &Position| {
            [user.buffer[*at].fg, user.buffer[*at].bg].contains(&Theme::Dark.colour(Ink::Waiting))
        };
        user.regions.boards[0].area.positions().filter(is_front).collect::<Vec<_>>()
    };
    let early = front(user.resize(120, 30).step(&"Right ".repeat(30)));
    let later = front(user.step(&"Right ".repeat(30)));
    assert!(
        (10..60).contains(&early.len()) && (10..90).contains(&later.len()),
        "{} {}",
        early.len(),
        later.len()
    );
    assert!(early.iter().filter(|at| later.contains(at)).count() < 5);
}

#[test]
fn a_jumping_piece_is_above_its_shadow() {
    let mut user = User::opening("monkey");
    user.mono().resize(100, 30).step("Tab Home Right Right Right").press("Right").wait(0.15);
    let board = user.regions.boards[0].area;
    let row_of = |symbol| {
        board
            .positions()
            .filter(|&at| user.buffer[at].symbol() == symbol)
            .map(|at| at.y)
            .max()
            .unwrap()
    };
    assert!(row_of("█") < row_of("_"), "{}", user.screen());
}

#[test]
fn a_broken_wall_stays_broken_behind_the_breaker() {
    let mut user = User::on("puzzle: breaker\nK = 1\nS#..G", None);
    let bricks = |user: &User| user.tile(0, at(0, 1)).matches('#').count();
    assert!(bricks(user.mono().press("Tab")) > 4);
    assert_eq!(bricks(user.press("End")), 1);
}
