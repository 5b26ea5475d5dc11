//! Searches of each kind, made here and followed with no process.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

use super::*;
use crate::puzzles::Puzzle;
use crate::puzzles::parts::Dimensions;
use crate::solver::bfs::{Visited, bfs, legal_moves};
use crate::solver::map::{Cell, Move};
use crate::solver::mistake::Mistake;
use crate::support::i18n::Lang;
use crate::support::rng::Rng;

fn follow_text(map: &Map, text: &str, printed: &str, failure: Option<FailureKind>) -> Followed {
    let transcript = Transcript { failure, printed: printed.to_owned(), errors: String::new() };
    Followed::new(map, &transcript, Lines::of(text, map)).unwrap()
}

fn text_of(states: &[State]) -> String {
    let line = |State { cell, plane }: &State| format!("@ {} {} {plane}\n", cell.row, cell.col);
    states.iter().map(line).collect()
}

fn follow(map: &Map, states: &[State], answer: i64) -> Followed {
    let failure = (answer != Trace::new(map).answer()).then_some(FailureKind::Wrong);
    follow_text(map, &text_of(states), &answer.to_string(), failure)
}

fn follow_right(map: &Map, states: &[State]) -> Followed {
    follow(map, states, Trace::new(map).answer())
}

/// Seeded 7×7 maps that have a way.
fn maps(puzzle: Puzzle, k: usize) -> impl Iterator<Item = Map> {
    let mut rng = Rng::new(1);
    let random = move |_| puzzle.maps().random(Dimensions::new(7, 7, k), 0.25, &mut rng).ok();
    (0..40).filter_map(random).filter(|map| Trace::new(map).goal().is_some())
}

/// The cells of a plain flood from `from`, which may also enter the wall `opened`.
fn flood(map: &Map, from: Cell, opened: Option<Cell>) -> Vec<State> {
    let (mut seen, mut queue, mut taken) = (HashSet::from([from]), VecDeque::from([from]), vec![]);
    while let Some(cell) = queue.pop_front() {
        taken.push(cell.in_plane(0));
        let beside = map.moves().iter().filter_map(|mv| map.grid().neighbour(cell, mv.offset()));
        let free = beside.filter(|&to| !map.grid().is_wall(to) || Some(to) == opened);
        queue.extend(free.filter(|&to| seen.insert(to)));
    }
    taken
}

#[test]
fn a_search_for_each_wall_is_told_so_and_has_no_fault() {
    for map in maps(Puzzle::Breaker, 1) {
        let walls = map.grid().cells().filter(|&cell| map.grid().is_wall(cell));
        let opened = [None].into_iter().chain(walls.map(Some));
        let states: Vec<State> =
            opened.flat_map(|wall| flood(&map, map.start().cell, wall)).collect();
        let run = follow_right(&map, &states);
        assert!(run.is_right() && run.text(Lang::En).contains("again for each wall"), "{map}");
    }
}

#[test]
fn a_search_from_both_ends_has_no_fault_whether_or_not_they_take_turns() {
    for map in maps(Puzzle::Breaker, 1) {
        let [there, back] = [map.start(), map.goal()].map(|end| flood(&map, end.cell, None));
        let in_turns = there.iter().zip(&back).flat_map(|(&one, &other)| [one, other]).collect();
        for states in [[there, back].concat(), in_turns] {
            let run = follow_right(&map, &states);
            assert!(run.is_right() && run.text(Lang::En).contains("from both ends"), "{map}");
        }
    }
}

#[test]
fn a_star_is_never_blamed() {
    let mut others = 0;
    for map in maps(Puzzle::Breaker, 1).chain(maps(Puzzle::Log, 0)) {
        for prefers_deep in [false, true] {
            let end = map.goal().cell;
            let entry = |distance: usize, State { cell, plane }| {
                let bound = distance + cell.row.abs_diff(end.row) + cell.col.abs_diff(end.col);
                let tie = if prefers_deep { bound - distance } else { distance };
                Reverse((bound, tie, distance, cell.row, cell.col, plane))
            };
            let (mut heap, mut taken) = (BinaryHeap::from([entry(0, map.start())]), Vec::new());
            while !taken.last().is_some_and(|&last| map.is_goal(last)) {
                let Reverse((_, _, distance, row, col, plane)) = heap.pop().unwrap();
                let state = Cell::new(row, col).in_plane(plane);
                if !taken.contains(&state) {
                    taken.push(state);
                    let next = legal_moves(&map, map.moves(), state);
                    heap.extend(next.map(|(_, to)| entry(distance + 1, to)));
                }
            }
            let run = follow_right(&map, &taken);
            assert!(run.is_right(), "{map}{}", run.text(Lang::En));
            others += usize::from(run.kind != SearchKind::BreadthFirst);
        }
    }
    assert!(others > 20);
}

/// Enters `state` again whenever it is reached sooner.
fn recurse(
    map: &Map,
    state: State,
    depth: usize,
    best: &mut HashMap<State, usize>,
    taken: &mut Vec<State>,
) {
    if best.get(&state).is_none_or(|&known| depth < known) {
        best.insert(state, depth);
        taken.push(state);
        for (_, to) in legal_moves(map, map.moves(), state).filter(|_| !map.is_goal(state)) {
            recurse(map, to, depth + 1, best, taken);
        }
    }
}

#[test]
fn a_recursion_is_depth_first_even_if_it_is_cut_off() {
    for map in maps(Puzzle::Monkey, 2).chain(maps(Puzzle::Breaker, 1)) {
        let mut taken = Vec::new();
        recurse(&map, map.start(), 0, &mut HashMap::new(), &mut taken);
        assert_eq!(follow_right(&map, &taken).kind, SearchKind::DepthFirst, "{map}");
        let half = text_of(&taken[..taken.len() / 2]);
        let stopped = follow_text(&map, &half, "", Some(FailureKind::TimedOut));
        assert_eq!(stopped.kind, SearchKind::DepthFirst, "{map}");
        assert!(!stopped.text(Lang::En).contains("never"), "{map}");
    }
}

#[test]
fn a_queue_with_a_mistake_is_still_breadth_first() {
    for puzzle in Puzzle::MAIN {
        let has_a_queue =
            |mistake: &Mistake| ![Mistake::STACK, Mistake::SWAPPED_SIZE].contains(mistake);
        for mistake in puzzle.mistakes().filter(has_a_queue) {
            for map in maps(puzzle, 2) {
                let trace = mistake.search(&map).unwrap();
                let states: Vec<State> = trace.dequeues().map(|entry| entry.state()).collect();
                let run = follow(&map, &states, trace.answer());
                assert_eq!(run.kind.name(), "breadth-first", "{mistake} {map}");
            }
        }
    }
}

/// Seeded maps of every size from 2×2 to 6×6.
fn small_maps(puzzle: Puzzle) -> impl Iterator<Item = Map> {
    let mut rng = Rng::new(2);
    (0..600).filter_map(move |_| {
        let size = Dimensions::new(rng.within(2..=6), rng.within(2..=6), rng.within(1..=2));
        puzzle.maps().random(size, rng.percent(0..=40), &mut rng).ok()
    })
}

/// The states that a queue takes if each leads to its `successors`, and its answer.
fn queue(
    map: &Map,
    visited: Visited,
    successors: impl Fn(State) -> Vec<(Move, State)>,
) -> (Vec<State>, i64) {
    let mut taken = Vec::new();
    let mut visits =
        bfs(map.starts(), successors, visited).inspect(|visit| taken.push(visit.state));
    let distance = visits.find(|visit| map.is_goal(visit.state)).map(|goal| goal.distance);
    drop(visits);
    (taken, map.rules().answer(distance))
}

#[test]
fn one_mark_a_cell_hears_which_state_it_dropped_even_where_it_gets_away_with_it() {
    let mut lucky = 0;
    for map in Puzzle::MAIN.iter().flat_map(|&puzzle| small_maps(puzzle)) {
        let successors = |from| legal_moves(&map, map.moves(), from).collect();
        let (taken, answer) = queue(&map, Visited::by_cell(&map), successors);
        let run = follow(&map, &taken, answer);
        assert_eq!(run.kind, SearchKind::BreadthFirst, "{map}");
        if let (Some(finding), None) = (run.findings.first(), run.failure) {
            let text = run.text(Lang::En);
            assert!(matches!(finding.clue, Clue::FlatMarks(_)), "{map}{text}");
            assert!(text.contains("never takes it") && text.contains("got away"), "{map}{text}");
            lucky += 1;
        }
    }
    assert!(lucky > 100, "{lucky}");
}

#[test]
fn a_queue_with_a_move_missing_or_mistyped_is_not_called_another_kind() {
    let (mut typos, mut misnamed) = (0, 0);
    for map in Puzzle::MAIN.iter().flat_map(|&puzzle| small_maps(puzzle).take(150)) {
        for &wrong in map.moves() {
            for typo in [None, Some((1, 1)), Some((0, 2)), Some((-1, 1))] {
                let successors = |from: State| {
                    let cell = typo.and_then(|by| map.grid().neighbour(from.cell, by));
                    let free = cell.filter(|&cell| !map.grid().is_wall(cell));
                    let legal = legal_moves(&map, map.moves(), from).filter(|&(mv, _)| mv != wrong);
                    legal.chain(free.map(|cell| (wrong, cell.in_plane(from.plane)))).collect()
                };
                let (taken, answer) = queue(&map, Visited::by_state(&map), successors);
                let run = follow(&map, &taken, answer);
                assert!(typo.is_some() || run.kind.name() == "breadth-first", "{wrong} {map}");
                typos += usize::from(typo.is_some());
                misnamed += usize::from(["depth-first", "restarts"].contains(&run.kind.name()));
                let is_silent = run.failure.is_some() && run.findings.is_empty();
                assert!(run.kind != SearchKind::Other || !is_silent, "{wrong} {typo:?} {map}");
            }
        }
    }
    // A mistyped move can land where legal ones lead, and so print just the lines of another kind.
    assert!(misnamed * 200 < typos, "{misnamed} of {typos}");
}

#[test]
fn two_floods_have_no_fault_however_small_the_map() {
    for map in small_maps(Puzzle::Breaker) {
        let floods = [map.start(), map.goal()].map(|end| flood(&map, end.cell, None));
        let run = follow_right(&map, &floods.concat());
        assert!(run.is_right(), "{map}{}", run.text(Lang::En));
    }
}

#[test]
fn an_answer_that_is_too_short_points_to_a_wrong_move() {
    let text = |map: &str, lines| {
        follow_text(&map.parse().unwrap(), lines, "2", Some(FailureKind::Wrong)).text(Lang::En)
    };
    let legal = text("2 2 1\n00\n00\n", "@ 0 0 0\n@ 0 1 0\n@ 1 1 0\n@ 1 0 0\n@ 0 0 0");
    assert!(legal.contains("makes a shortcut"), "{legal}");
    let illegal = text("2 2 1\n01\n00\n", "@ 0 0 0\n@ 0 1 1\n@ 1 1 0\n@ 1 0 0\n@ 0 0 0");
    assert!(illegal.starts_with("First fault"), "{illegal}");
}

#[test]
fn a_path_of_impossible_moves_is_not_called_depth_first() {
    let map: Map = "2 3 1\n011\n000\n".parse().unwrap();
    let run =
        follow_text(&map, "@ 0 0 0\n@ 0 1 1\n@ 1 1 0\n@ 1 2 0", "3", Some(FailureKind::Wrong));
    assert_eq!(
        (run.kind, run.findings[0].fault.kind),
        (SearchKind::BreadthFirst, FaultKind::Impossible)
    );
}

#[test]
fn a_late_mark_that_overruns_its_array_hears_of_its_repeats_first() {
    let map: Map = format!("0\n5 5\n{}", "0 0 0 0 0\n".repeat(5)).parse().unwrap();
    let (mut queue, mut front) = (vec![map.start()], 0);
    while queue.len() < 40 {
        let next = legal_moves(&map, map.moves(), queue[front]).map(|(_, to)| to);
        let unmarked: Vec<State> = next.filter(|to| !queue[..front].contains(to)).collect();
        queue.extend(unmarked);
        front += 1;
    }
    for garbage in ["@ 0 0 0\n@ 0 0 0", "@ -1 -1 0", "@ 4 4 0", ""] {
        let run = follow_text(&map, &(text_of(&queue) + garbage), "", Some(FailureKind::Silent));
        let text = run.text(Lang::En);
        assert_eq!(run.findings[0].fault.kind, FaultKind::Repeated, "{text}");
        assert!(text.contains("twice") && text.ends_with("prints nothing."), "{text}");
    }
}

const OPEN: &str = "2\n3 2\n0 0 0\n0 0 0\n";

#[test]
fn a_stack_that_walks_past_a_jump_to_the_goal_has_a_fault() {
    let map: Map = OPEN.parse().unwrap();
    let wrong = Some(FailureKind::Wrong);
    let run = follow_text(&map, "@ 0 0 0\n@ 0 1 0\n@ 0 2 0\n@ 1 2 0", "3", wrong);
    assert_eq!(
        (run.kind, run.findings[0].fault.kind),
        (SearchKind::BreadthFirst, FaultKind::Skipped)
    );
    assert!(run.text(Lang::En).contains("These lines fit both"));
    // Here nothing is missing but the goal's own cell in another plane.
    let run = follow_text(&map, "@ 0 0 0\n@ 0 1 0\n@ 1 0 0\n@ 1 1 0\n@ 1 2 0", "3", wrong);
    assert_eq!(run.findings[0].fault.state, PrintedState { row: 1, col: 2, plane: 1 });
}

#[test]
fn nothing_follows_from_what_a_stopped_run_did_not_do() {
    let map: Map = "0\n3 3\n0 0 0\n0 0 0\n0 0 0\n".parse().unwrap();
    let stopped = |text| follow_text(&map, text, "", Some(FailureKind::TimedOut));
    assert!(stopped("@ 0 0 0\n@ 0 1 0").findings.is_empty());
    let run = stopped("@ 0 0 0\n@ 0 1 0\n@ 0 2 0\n@ 1 1 0");
    assert_eq!(run.findings[0].clue, Clue::None);
    assert!(!run.text(Lang::En).contains("never"));
}

#[test]
fn a_repeat_is_a_cost_in_time_and_names_its_move_and_plane() {
    let map: Map = "2 3 1\n001\n010\n".parse().unwrap();
    let lines = "@ 0 0 0\n@ 0 1 0\n@ 1 0 0\n@ 0 2 1\n@ 1 1 1\n@ 1 1 1\n@ 1 2 1";
    let text = follow_text(&map, lines, "4", None).text(Lang::En);
    assert!(text.starts_with("A cost in time") && !text.contains("fault"), "{text}");
    assert!(text.contains("move (right) from (1, 0)") && text.contains("board \"1 "), "{text}");
}

#[test]
fn a_log_that_starts_in_the_other_pose_is_told_so() {
    let map: Map = "4\nBE00\nBE00\nBE00\n0000\n".parse().unwrap();
    let turned = map.start().cell.in_plane(map.start().plane ^ 1);
    let successors = |from| legal_moves(&map, map.moves(), from);
    let starts = [turned];
    let visits = bfs(&starts, successors, Visited::by_state(&map));
    let run = follow(&map, &visits.map(|visit| visit.state).collect::<Vec<_>>(), 2);
    assert!(run.text(Lang::En).contains("lay the other way at the start"));
}

#[test]
fn the_plane_may_be_off_by_any_constant_or_left_out_if_there_is_one() {
    let map: Map = OPEN.parse().unwrap();
    for [start, jumped] in [[4, 3], [-7, -6], [100, 101]] {
        let lines = format!("@ 0 0 {start}\n@ 0 1 {start}\n@ 1 2 {jumped}");
        assert!(follow_text(&map, &lines, "1", None).is_right(), "{lines}");
    }
    assert!(Lines::of("@ 0 0\n", &map).is_empty());
    assert!(follow_text(&"0\n2 1\n0 0\n".parse().unwrap(), "@ 0 0\n@ 0 1", "1", None).is_right());
}

#[test]
fn a_stream_may_break_anywhere_and_only_its_states_are_kept() {
    let map: Map = OPEN.parse().unwrap();
    let mut reader = LineReader::new(&map);
    let text = format!("@ 0 0 0\r\n{}\n@ (0, 1, 0) {}\n@ 1 2", "q".repeat(999), "9 ".repeat(999));
    text.as_bytes().chunks(7).for_each(|piece| reader.feed(piece));
    let lines = reader.finish(false);
    assert_eq!((lines.total(), lines.text(1).unwrap().as_str()), (2, "@ 0 1 0"));
}

#[test]
fn a_queue_that_never_gives_up_its_start_repeats_and_does_not_restart() {
    let map: Map = OPEN.parse().unwrap();
    let run = follow_text(&map, &"@ 0 0 0\n".repeat(20), "", Some(FailureKind::TimedOut));
    assert_eq!(run.findings[0].fault.kind, FaultKind::Repeated);
}
