//! A mistaken search beside the correct one.

use super::{Mistake, Player, User, mistake};
use crate::puzzles::parts::BuiltIn;
use crate::puzzles::test_maps::maps_of_all;
use crate::solver::map::Cell;
use crate::solver::search::{Entry, Event, Trace, Verdict};
use crate::solver::variant::Variant;
use crate::tui::player::Searches;
use crate::tui::player::Side;

#[test]
fn each_mistake_shows_on_its_map_and_its_first_difference_is_the_first() {
    for mistake in Mistake::all() {
        let mut user = User::comparing(mistake);
        let searches = user.press("g").player().searches();
        let (correct, wrong) = (&searches.correct.trace, &searches.other.as_ref().unwrap().trace);
        if mistake.is_wasteful() {
            assert!(wrong.entries().len() * 2 >= correct.entries().len() * 3, "{mistake}");
        } else {
            assert_ne!(wrong.answer(), correct.answer(), "{mistake}");
        }
        let outline = |trace: &Trace, time| {
            let moment = trace.moment(time);
            (moment.current().map(Entry::index), moment.visited().len(), moment.is_last())
        };
        let first = (0..).find(|&time| {
            correct.map() != wrong.map() || outline(correct, time) != outline(wrong, time)
        });
        assert_eq!(searches.difference, first, "{mistake}");
        assert_eq!(user.player().search_tab().is_at_cause(), !mistake.is_wasteful());
        assert!(
            user.player().search_tab().is_at_cause()
                || user.player().search_tab().is_at_difference()
        );
    }
}

#[test]
fn the_first_difference_is_explained_and_its_line_is_marked() {
    User::comparing(Mistake::FLAT_VISITED)
        .press("g")
        .expect("(0, 2) was marked when it was reached with 1 jump used, so this visit, with no jumps used, is dropped.")
        .expect("if visited[r][c]: skip").press("2").expect("X► if visited[r][c]: skip");
    User::comparing(mistake("no-corners")).press("g").expect("skips the corners");
    User::comparing(mistake("centre-only")).press("g").expect("tests only the centre");
    User::comparing(mistake("jumps-first")).press("g").expect("because jumps are left");
    User::comparing(mistake("both-ends")).press("g").expect("V, flipped").expect("queued again");
    User::comparing(mistake("jumps-first"))
        .press("Tab Right")
        .wait(1.0)
        .expect("Correct: down (1, 0). jumps-first: jump 1 down, 2 right (1, 2).");
    User::on("S.G", Some(Mistake::LATE_MARK)).press("g").expect("never differ");
}

#[test]
fn two_searches_keep_in_step_by_layer_and_both_finish() {
    let mut user = User::opening("late-mark");
    user.press("c Enter");
    for layer in 1..9 {
        let player = user.press("Right").player();
        for side in player.searches().sides() {
            assert_eq!(
                player.search_tab().moment(side).queue().indices(),
                side.trace.layer(layer).unwrap().indices()
            );
        }
    }
    let player = user.press("Right").expect("queued 329").expect("largest queue 84").player();
    assert!(
        player
            .searches()
            .sides()
            .all(|side| matches!(player.search_tab().moment(side).event(), Event::Found(_)))
    );
}

#[test]
fn a_mistake_comes_back_after_a_map_that_it_does_not_fit() {
    let mut user = User::on("S.G\n\nBBBEEE", Some(mistake("jumps-first")));
    assert_eq!(user.press(".").player().searches().mistake(), None);
    assert_eq!(user.press(",").player().searches().mistake(), Some(mistake("jumps-first")));
}

#[test]
fn g_passes_over_a_harmless_difference_to_the_one_that_costs_the_answer() {
    let mut user = User::on(BuiltIn::named("monkey").unwrap().1, Some(Mistake::FLAT_VISITED));
    user.press("g")
        .expect("This costs the answer. (2, 1) was marked when it was reached with 1 jump used");
    assert!(user.player().searches().difference.unwrap() < user.player().search_tab().time());
    let at_cause = user.buffer.clone();
    assert!(user.step("Right").press("Left").buffer == at_cause);
}

#[test]
fn the_cause_of_a_wrong_answer_is_on_the_shortest_way_or_the_wrong_one() {
    let mut causes = 0;
    for (map, mistake) in
        maps_of_all(7, 400).flat_map(|map| map.puzzle().mistakes().map(move |m| (map.clone(), m)))
    {
        let mut player = Player::new(
            Searches::new(&map, Some(Variant::Mistaken(mistake)), &Default::default()).unwrap(),
        );
        let Some(wrong) = &player.searches().other else { continue };
        let differs = wrong.trace.answer() != player.searches().correct.trace.answer();
        assert_eq!(player.go_to_cause(), differs, "{mistake} on\n{map}");
        let (correct, wrong) =
            (&player.searches().correct, player.searches().other.as_ref().unwrap());
        let is_on = |side: &Side, state| {
            side.path.as_ref().is_some_and(|path| path.states().contains(&state))
        };
        match [correct, wrong].map(|side| player.search_tab().moment(side).event()) {
            _ if !differs || ["swapped-size", "start-not-tested"].contains(&mistake.name) => {
                continue;
            }
            [Event::Tried(ours), Event::Tried(theirs)] => {
                assert_eq!((ours.from, ours.mv), (theirs.from, theirs.mv));
                match (ours.verdict, theirs.verdict) {
                    (Verdict::Refused(_), Verdict::Queued(invented)) => {
                        assert!(is_on(wrong, invented))
                    }
                    (Verdict::Queued(lost), Verdict::Visited(_) | Verdict::Refused(_)) => {
                        let distance = |side: &Side| side.trace.reached(lost).map(Entry::distance);
                        assert!(is_on(correct, lost) && distance(wrong) != distance(correct));
                    }
                    other => panic!("{other:?}: {mistake} on\n{map}"),
                }
            }
            [Event::Took(ours), Event::Found(theirs)] if ours == theirs => {
                assert!(!map.is_goal(ours))
            }
            [Event::Took(left) | Event::Found(left), Event::Took(_) | Event::Found(_)] => {
                let is_never_taken = wrong.trace.reached(left).unwrap().taken_at().is_none();
                assert!(is_on(correct, left) && is_never_taken, "{mistake} on\n{map}");
            }
            other => panic!("{other:?}: {mistake} on\n{map}"),
        }
        causes += 1;
    }
    assert!(causes > 100, "{causes}");
}

#[test]
fn a_stack_dives_while_the_queue_spreads() {
    let mut user = User::comparing(Mistake::STACK);
    user.step("Right Right Right Right Right").expect("After 13 states each, the queue holds the whole ring at distance 5. The stack has dived to distance 13.");
    user.press("End").expect("The answer is 11, and stack says 17.");
    user.press("g").expect("The queue takes (1, 0). The stack leaves that waiting");
}

#[test]
fn a_wasteful_search_shows_its_copies_so_far() {
    let mut user = User::comparing(Mistake::LATE_MARK);
    // A cell is queued once for each shortest way to it.
    assert!(user.step("Right Right Right Right").tile(1, Cell::new(2, 2)).contains("×6"));
    assert!(
        !user.tile(0, Cell::new(2, 2)).contains('×')
            && !user.tile(1, Cell::new(3, 3)).contains('×')
    );
    assert!(user.press("End").tile(1, Cell::new(3, 3)).contains("×20"));
}

#[test]
fn flat_marks_are_one_board() {
    let mut user = User::comparing(Mistake::FLAT_VISITED);
    let planes: Vec<_> =
        user.expect("visited[r][c]").regions.boards.iter().map(|board| board.plane).collect();
    assert_eq!(planes, [Some(0), Some(1), None]);
}

#[test]
fn a_search_that_ends_first_is_said_to_have_stopped() {
    User::comparing(Mistake::FLAT_VISITED)
        .step("Right Right Right Right")
        .expect("flat-visited has stopped: answer -1, no way. Correct goes on, with");
}
