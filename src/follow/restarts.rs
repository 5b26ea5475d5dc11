//! Recognising a program that makes several searches, where one would do.

use std::collections::HashSet;
use std::ops::Range;

use super::taken::{TakenStates, is_goal_cell};

/// How many of a program's searches are examined.
const MOST_SEARCHES: usize = 8;

/// Where a program first begins again, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Restart {
    pub line: usize,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Start,
    /// From the start, each time with another wall taken away.
    StartForEachWall,
    Goal,
}

/// `impossible` is the first line that no legal move leads to, unless a wrong move is suspected.
/// `is_right` says that the program's answer is right.
pub fn find(taken: &TakenStates, impossible: Option<usize>, is_right: bool) -> Option<Restart> {
    from_start(taken).or_else(|| {
        let line = second_search_from_goal(taken, is_right)
            .or(impossible.filter(|&line| is_unreachable_goal(taken, line, is_right)))?;
        Some(Restart { line, origin: Origin::Goal })
    })
}

/// Whether the impossible `line` is the goal as the root of a search: one that alternates with the
/// search from the start, or that is walled in.
fn is_unreachable_goal(taken: &TakenStates, line: usize, is_right: bool) -> bool {
    let goes_on = is_right || line + 1 < taken.line_count();
    is_on_goal(taken, line) && goes_on && !may_be_a_wrong_move(taken, line)
}

/// Whether a move leads to the cell of `line` from an earlier one, but only against the rules.
fn may_be_a_wrong_move(taken: &TakenStates, line: usize) -> bool {
    !taken.is_possible(line) && taken.any_links(taken.printed(line), 0..line).next().is_some()
}

fn is_on_goal(taken: &TakenStates, line: usize) -> bool {
    taken.printed(line).cell(taken.map).is_some_and(|cell| is_goal_cell(taken.map, cell))
}

/// The first restart, if the lines split into whole searches that each begin on the start.
fn from_start(taken: &TakenStates) -> Option<Restart> {
    let (map, start) = (taken.map, taken.state(0));
    let begins = |&line: &usize| {
        taken.printed(line).cell(map) == Some(start.cell)
            && (line == 0 || !is_new_and_legal(taken, line))
    };
    let bounds = (0..taken.line_count()).filter(begins).chain([taken.line_count()]);
    let bounds: Vec<usize> = bounds.take(MOST_SEARCHES + 1).collect();
    let searches: Vec<Range<usize>> = bounds.windows(2).map(|pair| pair[0]..pair[1]).collect();
    let (first, later) = searches.split_first()?;
    // A start that was left unmarked comes again too, but nothing follows from it.
    let goes_on = later.iter().any(|search| search.len() > 1);
    if !goes_on || !searches.iter().all(|search| is_one_search(taken, search.clone())) {
        return None;
    }
    let enters_a_wall = |line| taken.printed(line).cell(map).is_some_and(|c| map.grid().is_wall(c));
    let is_for_each_wall = map.rules().enters_walls()
        && searches
            .iter()
            .all(|search| search.clone().filter(|&line| enters_a_wall(line)).count() <= 1)
        && (first.end..taken.line_count()).any(enters_a_wall);
    let origin = if is_for_each_wall { Origin::StartForEachWall } else { Origin::Start };
    Some(Restart { line: first.end, origin })
}

/// The line at which a whole search from the goal follows a whole search from the start.
fn second_search_from_goal(taken: &TakenStates, is_right: bool) -> Option<usize> {
    let line = (1..taken.line_count()).rfind(|&line| is_on_goal(taken, line))?;
    let is_second_search = line + 1 < taken.line_count()
        && !is_new_and_legal(taken, line)
        && (is_right || !may_be_a_wrong_move(taken, line))
        && is_one_search(taken, 0..line)
        && is_one_search(taken, line..taken.line_count());
    is_second_search.then_some(line)
}

/// Whether the state of `line` is one that a single search could well take there.
fn is_new_and_legal(taken: &TakenStates, line: usize) -> bool {
    taken.is_possible(line) && !taken.is_repeat(line)
}

/// Whether `lines` are a whole search: no state comes twice, and each is one move from an earlier
/// one. Where walls can be broken, such a search may walk through them uncounted, and print any
/// number for the plane.
fn is_one_search(taken: &TakenStates, lines: Range<usize>) -> bool {
    let (map, mut states, mut cells) = (taken.map, HashSet::new(), HashSet::new());
    lines.clone().all(|line| {
        let printed = taken.printed(line);
        let is_linked = if map.rules().enters_walls() {
            map.rules()
                .all_moves()
                .any(|rule| cells.contains(&printed.back_by(rule.mv.offset()).cell(map)))
        } else {
            taken.get(line).is_some_and(|to| taken.legal_link(to, lines.start..line).is_some())
        };
        let Some(cell) = printed.cell(map) else { return false };
        cells.insert(Some(cell));
        (is_linked || line == lines.start) && states.insert((cell, printed.plane))
    })
}
