//! The engine on random valid rules, against a plain search that applies them move by move.

use crate::puzzles::test_maps::maps_of_random_puzzles;
use crate::solver::bfs::{Visited, bfs};
use crate::solver::map::Map;
use crate::solver::search::{Entry, SearchControl, Trace, distance};

#[test]
fn the_engine_has_the_plain_searchs_queue_under_any_rules() {
    let mut solved = 0;
    for map in maps_of_random_puzzles(150, 8) {
        let (trace, source) = (Trace::new(&map), map.puzzle().source());
        let visits =
            Vec::from_iter(bfs(map.starts(), |from| map.successors(from), Visited::by_state(&map)));
        for (entry, visit) in trace.entries().zip(&visits) {
            let link = entry.parent().map(|(parent, mv)| (parent.index(), mv));
            let expected =
                (visit.state, visit.distance, visit.link.map(|link| (link.parent, link.mv)));
            assert_eq!((entry.state(), entry.distance(), link), expected, "{source}\n{map}");
        }
        let goal = match map.goals() {
            [] => visits.last().filter(|_| visits.len() == map.grid().free_cells()),
            _ => visits.iter().find(|visit| map.is_goal(visit.state)),
        };
        let length = goal.map(|goal| goal.distance);
        assert_eq!(trace.goal().map(Entry::distance), length, "{source}\n{map}");
        assert!(length.is_some() || trace.entries().len() == visits.len(), "{source}\n{map}");
        assert_eq!(distance(&map, &SearchControl::default()), Ok(length), "{source}\n{map}");
        assert_eq!(Trace::solve(&map).path(), trace.path(), "{source}\n{map}");
        solved += usize::from(length.is_some());
    }
    assert!((200..1_000).contains(&solved), "the maps are lopsided: {solved} have a way");
}

#[test]
fn a_map_of_any_rules_reads_back_as_it_was_written() {
    for map in maps_of_random_puzzles(150, 4) {
        let hints =
            crate::mapfile::Hints { problem_id: Some(map.puzzle().into()), ..Default::default() };
        let read = crate::mapfile::read(map.to_string().as_bytes(), &hints);
        let maps = read
            .map(|document| Vec::<Map>::from_iter(document.cases.into_iter().map(|case| case.map)));
        assert_eq!(maps, Ok(vec![map.clone()]), "{}\n{map}", map.puzzle().source());
    }
}
