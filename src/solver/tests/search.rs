//! The search, held against the `pathfinding` crate and against a naive simulation.

use std::collections::HashMap;

use pathfinding::prelude::dijkstra_all;

use super::naive::{Happening, Naive};
use crate::puzzles::Puzzle;
use crate::puzzles::test_maps::maps_of_all;
use crate::solver::map::{Grid, Map, State};
use crate::solver::mistake::Mistake;
use crate::solver::search::{Entry, Event, SearchControl, Trace, distance};
use crate::solver::variant::Variant;

/// The distance of every state that can be reached.
fn distances(map: &Map) -> HashMap<State, usize> {
    let rules = Naive::new(map, None);
    let next = |&from: &State| -> Vec<(State, usize)> {
        rules.moves().filter_map(|name| Some((rules.step(from, name).ok()?, 1))).collect()
    };
    let reached = dijkstra_all(&map.start(), next).into_iter();
    reached.map(|(state, (_, distance))| (state, distance)).chain([(map.start(), 0)]).collect()
}

#[test]
fn answers_and_layers_agree_with_an_independent_search() {
    let (mut solved, mut unsolved) = (0, 0);
    for map in maps_of_all(14, 600) {
        let (trace, rules, distances) = (Trace::new(&map), Naive::new(&map, None), distances(&map));
        let goals = distances.iter().filter(|&(&state, _)| rules.is_goal(state));
        let shortest = goals.map(|(_, &distance)| distance).min();
        let no_way = if map.puzzle() == Puzzle::Log { 0 } else { -1 };
        let start_cell = i64::from(map.puzzle() == Puzzle::Breaker);
        assert_eq!(
            trace.answer(),
            shortest.map_or(no_way, |moves| moves as i64 + start_cell),
            "{map}"
        );

        let last = shortest.or(distances.values().copied().max()).unwrap();
        let sizes = (0..=last).map(|layer| distances.values().filter(|&&d| d == layer).count());
        assert!(trace.layers().map(|layer| layer.len()).eq(sizes), "{map}");
        solved += usize::from(shortest.is_some());
        unsolved += usize::from(shortest.is_none());
    }
    assert!(solved > 50 && unsolved > 50, "the maps are lopsided: {solved} to {unsolved}");
}

#[test]
fn the_path_to_any_reached_state_is_legal_and_shortest() {
    for map in maps_of_all(9, 200) {
        let (trace, rules, distances) = (Trace::new(&map), Naive::new(&map, None), distances(&map));
        for state in trace.entries().map(Entry::state) {
            let path = trace.reached(state).unwrap().path();
            let mut walked = vec![map.start()];
            for mv in path.moves() {
                walked.push(rules.step(walked[walked.len() - 1], mv.name()).unwrap());
            }
            assert_eq!(walked, path.states(), "{map}");
            assert_eq!((walked.last(), path.moves().len()), (Some(&state), distances[&state]));
        }
        let ends_on_goal =
            |path: crate::solver::search::Path| rules.is_goal(*path.states().last().unwrap());
        assert!(trace.path().is_none_or(ends_on_goal), "{map}");

        let states = map.grid().cells().flat_map(|cell| (0..7).map(move |p| cell.in_plane(p)));
        let reached = states.filter(|&state| trace.reached(state).is_some());
        assert_eq!(reached.count(), trace.entries().len(), "{map}");
    }
}

fn happening(event: Event) -> Happening {
    match event {
        Event::Started => Happening::Started,
        Event::Took(state) => Happening::Took(state),
        Event::Tried(attempt) => Happening::Tried(attempt.from, attempt.mv.name(), attempt.verdict),
        Event::Found(state) => Happening::Found(state),
        Event::Exhausted => Happening::Exhausted,
        other => panic!("no small search ends in {other:?}"),
    }
}

/// Holds every moment and every entry of `trace` against the simulation.
fn assert_simulated(map: &Map, trace: &Trace) {
    let context = format!("{:?} on\n{map}", trace.variant());

    let run = Naive::new(map, trace.variant()).search(|expected, run| {
        let moment = trace.moment(run.time);
        assert_eq!((moment.time(), happening(moment.event())), (run.time, expected), "{context}");
        let waiting: Vec<usize> = moment
            .waiting_stretch()
            .filter(|&entry| moment.is_waiting(entry))
            .map(Entry::index)
            .collect();
        assert_eq!(run.queue, waiting, "at {} {context}", run.time);
        assert_eq!(moment.queue_length(), waiting.len());
        // A state gets no further copy while its own moves are tried.
        if let Some(entry) = moment.current().filter(|_| !matches!(expected, Happening::Tried(..)))
        {
            let copies = run.entries.iter().filter(|other| other.state == entry.state()).count();
            assert_eq!(moment.copies(entry.state()), copies, "at {} {context}", run.time);
        }
        assert_eq!(moment.visited().indices(), 0..run.entries.len(), "{context}");
        assert_eq!(moment.longest_queue(), run.longest_queue, "at {} {context}", run.time);
    });
    assert_eq!(trace.duration() + 1, run.time, "{context}");
    assert_eq!(trace.goal().map(Entry::distance), run.found.map(|goal| goal.distance), "{context}");
    assert_eq!(trace.entries().len(), run.entries.len(), "{context}");
    for (entry, expected) in trace.entries().zip(run.entries) {
        let parent = entry.parent().map(|(parent, mv)| (parent.index(), mv.name()));
        assert_eq!(
            (entry.state(), entry.distance(), parent, entry.queued_at()),
            (expected.state, expected.distance, expected.parent, expected.time),
            "{context}"
        );
    }
}

#[test]
fn every_moment_is_the_simulations() {
    maps_of_all(9, 300).for_each(|map| assert_simulated(&map, &Trace::new(&map)));
}

#[test]
fn every_mistake_is_the_simulations_and_has_its_cost() {
    for mistake in Mistake::all().filter(|mistake| !mistake.puzzles()[0].must_be_named()) {
        let (mut wrong, mut wasteful) = (0, 0);
        for map in maps_of_all(6, 500) {
            let Some(trace) = mistake.search(&map) else { continue };
            assert_simulated(&map, &trace);
            let correct = Trace::new(&map);
            wrong += usize::from(trace.answer() != correct.answer());
            wasteful += usize::from(trace.entries().len() > correct.entries().len());
        }
        let shows = if mistake.is_wasteful() { wrong == 0 && wasteful > 0 } else { wrong > 0 };
        assert!(shows, "{mistake}: {wrong} wrong answers, {wasteful} wasteful searches");
    }
}

fn pruned(map: &Map) -> Trace {
    Trace::search(map, Some(Variant::Pruned), &SearchControl::default()).unwrap()
}

fn maps_with_a_k(largest: usize, count: usize) -> impl Iterator<Item = Map> {
    maps_of_all(largest, count).filter(|map| map.rules().has_k())
}

#[test]
fn the_pruned_search_finds_the_plain_searchs_path_move_for_move() {
    let mut shortened = 0;
    for map in maps_with_a_k(20, 800) {
        for k in [map.k(), 12, 300] {
            let map = map.clone().with_k(k).unwrap();
            let (plain, pruned) = (Trace::new(&map), pruned(&map));
            assert_eq!((pruned.path(), pruned.answer()), (plain.path(), plain.answer()), "{map}");
            shortened += usize::from(pruned.entries().len() < plain.entries().len());
        }
    }
    assert!(shortened > 1_000, "only {shortened} searches dropped a state");
}

/// Small maps have only large layers, and the layers of large ones grow and shrink.
#[test]
fn the_search_that_records_nothing_finds_the_same_length() {
    for map in maps_of_all(12, 500).chain(maps_of_all(70, 100)) {
        let large_k = (map.grid().area() < 100).then_some([254, 255]);
        for k in [map.k(), 9].into_iter().chain(large_k.into_iter().flatten()) {
            let map = map.clone().with_k(k).unwrap();
            let expected = Trace::new(&map).goal().map(Entry::distance);
            assert_eq!(distance(&map, &SearchControl::default()), Ok(expected), "{map}");
        }
    }
}

#[test]
fn every_moment_of_the_pruned_search_is_the_simulations() {
    maps_with_a_k(8, 300).for_each(|map| assert_simulated(&map, &pruned(&map)));
}

#[test]
fn a_dropped_state_is_beaten_by_one_that_came_earlier_with_less_used() {
    for map in maps_with_a_k(9, 300) {
        let (plain, pruned) = (Trace::new(&map), pruned(&map));
        for entry in plain.entries() {
            let state = entry.state();
            let better = pruned.beaten_by(state).map(Entry::state);
            assert_eq!(better.is_none(), pruned.reached(state).is_some(), "{state:?} on\n{map}");
            if let Some(better) = better {
                assert!(better.cell == state.cell && better.plane < state.plane);
                assert!(plain.reached(better).unwrap().index() < entry.index(), "{map}");
            }
        }
    }
}

#[test]
fn a_runaway_search_gives_up_ten_million_entries_past_the_maps_states() {
    let map =
        Map::corner_to_corner(Puzzle::Monkey.rules(), Grid::from_fn(30, 30, |_| false).unwrap(), 0)
            .unwrap();
    let trace = Mistake::LATE_MARK.search(&map).unwrap();
    let limit = map.states() + 10_000_000;
    // The state that crosses the limit still queues all its moves.
    assert!((limit..limit + map.moves().len()).contains(&trace.entries().len()));
    assert!(trace.gave_up() && trace.goal().is_none());
    assert_eq!(trace.moment(u64::MAX).event(), Event::GaveUp);
}

#[test]
fn a_monkey_that_can_only_jump_to_and_fro_visits_every_one_of_many_planes() {
    let trace = Trace::new(&"jumps: 5000\nS#####G\n##.####".parse().unwrap());
    assert_eq!((trace.answer(), trace.layers().len(), trace.entries().len()), (-1, 5001, 5001));
}
