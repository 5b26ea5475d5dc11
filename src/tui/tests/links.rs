//! The way from board to board, and the distances that nothing may hide.

use std::collections::BTreeSet;

use ratatui::layout::Position;

use super::User;
use crate::solver::map::{Cell, State};
use crate::support::i18n::Lang;

/// The state whose tile is at a place on the screen.
fn state_at(user: &User, at: Position) -> Option<State> {
    let board = user.regions.boards.iter().find(|board| board.area.contains(at))?;
    let row = usize::from(at.y - board.area.y) * board.rows / usize::from(board.area.height);
    let col = usize::from(at.x - board.area.x) * board.cols / usize::from(board.area.width);
    Some(Cell::new(board.origin.row + row, board.origin.col + col).in_plane(board.plane?))
}

/// Follows each dashed arrow back from its head as an eye would, and gives the states at its ends.
fn arrows(user: &User) -> BTreeSet<String> {
    const SIDES: [((i16, i16), &str, &str); 4] = [
        ((0, -1), "╏┛┗┫┣┻╋", "▲"),
        ((0, 1), "╏┓┏┫┣┳╋", "▼"),
        ((-1, 0), "╍┛┓┫┻┳╋", "◄"),
        ((1, 0), "╍┗┏┣┻┳╋", "►"),
    ];
    let symbol = |at: Position| user.buffer.cell(at).map_or(" ", |cell| cell.symbol());
    let beside = |at: Position, side: usize| {
        let (right, down) = SIDES[side].0;
        Position::new(at.x.wrapping_add_signed(right), at.y.wrapping_add_signed(down))
    };
    let joins = |at: Position, side: usize| SIDES[side].1.contains(symbol(at));
    let is_head = |at: Position| SIDES.iter().position(|side| side.2 == symbol(at));
    let mut found = BTreeSet::new();
    for head in user.buffer.area.positions() {
        let Some(to) = is_head(head).and_then(|side| state_at(user, beside(head, side))) else {
            continue;
        };
        let mut open: Vec<_> = (0..4)
            .filter(|&side| joins(beside(head, side), side ^ 1))
            .map(|side| (beside(head, side), side))
            .collect();
        while let Some((at, heading)) = open.pop() {
            if joins(at, heading ^ 1) {
                let onward = (0..4).filter(|&side| side != heading ^ 1 && joins(at, side));
                open.extend(onward.map(|side| (beside(at, side), side)));
            } else if let Some(from) = state_at(user, at).filter(|_| is_head(at).is_none()) {
                found.insert(arrow(from, to));
            }
        }
    }
    found
}

fn arrow(from: State, to: State) -> String {
    format!("{} on {} to {} on {}", from.cell, from.plane, to.cell, to.plane)
}

/// The moves between `states` that change boards.
fn crossings(states: &[State]) -> BTreeSet<String> {
    let pairs = states.windows(2).filter(|pair| pair[0].plane != pair[1].plane);
    pairs.map(|pair| arrow(pair[0], pair[1])).collect()
}

#[test]
fn the_path_crosses_the_boards_by_unbroken_arrows_and_keeps_its_distances() {
    for map in ["monkey", "log", "breaker", "last-jump"] {
        for (cols, rows, lang) in [(80, 24, Lang::En), (100, 30, Lang::Ko)] {
            let mut user = User::opening(map);
            user.app.appearance.lang = lang;
            user.resize(cols, rows).press("End");
            let path = user.player().searches().correct.path.clone().unwrap();
            assert_eq!(arrows(&user), crossings(path.states()), "{}", user.screen());
            assert_eq!(arrows(user.mono()), crossings(path.states()), "{}", user.screen());
            // A piece of one cell stands on the goal.
            let shown = path.states().len() - usize::from(map != "log");
            for (distance, state) in path.states()[..shown].iter().enumerate() {
                let tile = user.tile(state.plane, state.cell);
                assert!(tile.contains(&format!("*{distance}")), "{}", user.screen());
            }
        }
    }
}

#[test]
fn the_inspected_state_has_its_own_way_across() {
    let mut user = User::opening("monkey");
    let spot = user.resize(100, 30).press("End").spot(2, Cell::new(0, 4));
    let path = user.click(spot).player().search_tab().inspected().unwrap().path();
    assert_eq!(crossings(path.states()).len(), 2);
    assert_eq!(arrows(&user), crossings(path.states()), "{}", user.screen());
}

#[test]
fn the_jumps_of_a_state_lead_to_the_next_board_and_hide_no_distance() {
    let mut user = User::opening("monkey");
    user.resize(100, 30).step("Right Right Right Down Right");
    let from = Cell::new(2, 1).in_plane(0);
    let landings = [(0, 0), (4, 0), (4, 2)].map(|(row, col)| Cell::new(row, col).in_plane(1));
    assert_eq!(arrows(&user), landings.map(|to| arrow(from, to)).into(), "{}", user.screen());
    for (row, distance) in [(0, '3'), (1, '2'), (2, '1'), (3, '2')] {
        assert!(user.tile(1, Cell::new(row, 1)).contains(distance), "{}", user.screen());
    }
}

#[test]
fn by_layer_each_waiting_state_is_a_log_and_a_turn_is_seen_to_arrive() {
    let mut user = User::opening("log");
    user.mono().resize(100, 30).step(&"Right ".repeat(8));
    for (board, row, col) in [(0, 0, 3), (0, 0, 5), (0, 1, 6), (1, 0, 4), (1, 2, 4)] {
        assert!(user.tile(board, Cell::new(row, col)).contains('█'), "{}", user.screen());
    }
    let turn = arrow(Cell::new(1, 4).in_plane(0), Cell::new(1, 4).in_plane(1));
    assert_eq!(arrows(&user), [turn].into(), "{}", user.screen());
}

#[test]
fn neither_the_log_nor_its_ghost_hides_a_distance() {
    let mut user = User::opening("log");
    user.resize(100, 30).press("Down Down");
    for _ in 0..60 {
        user.step("Right");
        let player = user.player();
        for entry in player.search_tab().moment(&player.searches().correct).visited() {
            let tile = user.tile(entry.state().plane, entry.state().cell);
            assert!(tile.contains(&entry.distance().to_string()), "{}", user.screen());
        }
    }
}

#[test]
fn in_the_solution_a_jump_is_dotted_and_a_walk_is_a_line() {
    let mut user = User::opening("monkey");
    user.mono().resize(100, 30).press("Tab End");
    assert!(user.tile(0, Cell::new(1, 1)).contains('┓'), "{}", user.screen());
    assert!(user.tile(0, Cell::new(3, 3)).contains('•'), "{}", user.screen());
    let grid = user.player().map().grid();
    for tree in grid.cells().filter(|&cell| grid.is_wall(cell)) {
        assert!(!user.tile(0, tree).contains(['━', '┃']), "{}", user.screen());
    }
}

#[test]
fn a_board_is_named_as_its_part_of_visited() {
    let mut user = User::opening("monkey");
    user.resize(100, 30).expect("1 jump used visited[r][c][1]");
    user.resize(80, 24).expect("1 jump used [r][c][1]");
}
