//! The code panel: its lines, the one that is lit, and the values beside them.

use super::User;
use crate::puzzles::parts::CodeLine::*;
use crate::puzzles::parts::{BuiltIn, source_lines};
use crate::puzzles::{ProblemId, Puzzle};
use crate::solver::map::Map;
use crate::support::i18n::Lang;
use crate::tui::controls::Notation;
use crate::tui::player::code::listing;

#[test]
fn every_line_of_every_solution_is_known() {
    for puzzle in Puzzle::built_in() {
        let map: Map = BuiltIn::named(&puzzle.to_string()).unwrap().1.parse().unwrap();
        for notation in [Notation::Python, Notation::Cpp] {
            let lines = listing(&map, notation, Lang::En);
            assert!(
                lines[1..].iter().all(|line| line.does.is_empty() == (line.text.trim() == "}"))
            );
            let mut done: Vec<_> = lines
                .chunk_by(|a, b| a.does == b.does)
                .flat_map(|run| run[0].does.clone())
                .collect();
            done.sort_by_key(|&line| line as usize);
            let mut expected = vec![Start, While, Take];
            expected.extend((!map.goals().is_empty()).then_some(Goal));
            expected.extend([EachMove, NextCell]);
            expected.extend((map.planes() > 1).then_some(NextPlane));
            expected.extend(map.rules().has_k().then_some(Spent));
            expected.extend([Blocked, Visited, Add, NoWay]);
            assert_eq!(done, expected, "{puzzle} in {notation:?}");
        }
    }
}

#[test]
fn no_tag_is_left_in_a_printed_solution() {
    for problem in ProblemId::numbers() {
        for program in [problem.solutions().unwrap().python, problem.solutions().unwrap().cpp] {
            assert!(source_lines(program).all(|line| !line.code.contains('@')), "{problem}");
        }
    }
}

#[test]
fn the_running_line_is_lit_with_the_values_that_led_to_it() {
    // The second state is (1, 0), whose move up is visited.
    let mut user = User::opening("monkey");
    user.resize(140, 40).press("2 Right Down Down Right Right");
    user.expect("take from the front 1,0,0").expect("to next: ↑ 0,0,0");
    user.expect("K are used: skip no").expect("► if visited[r][c][jumps]: skip yes");
    user.press("4").expect("queue.popleft() 1,0,0,1").expect("in MOVES: -1,0,0");
    user.expect("col + right 0,0").expect("► if visited[r][c][j]: True");
    user.press("4 Right Right")
        .expect("col + right; 1,-1")
        .expect("!is_free(r, c)) continue; true");
    user.press("4 Right").expect("► mark it").expect("distance + 1 2").expect("= state 1,0,0");
}

#[test]
fn a_wall_too_many_stops_at_the_test_of_k() {
    let mut user = User::on("puzzle: breaker\n1 4 1\n0110", None);
    user.resize(140, 40).press("4 Right Down Down Right Right Right Right Right");
    user.expect("wall[r][c] 2").expect("► if b > k: True");
}
