//! Replaying a program's lines against a queue: how far a queue could have printed them, and which
//! state queued which.

use std::collections::HashSet;
use std::ops::Range;

use super::numbering::PrintedState;
use super::taken::TakenStates;
use crate::solver::map::{Grid, Map, State};
use crate::solver::search::Link;

/// A search as a tree. A program prints only what leaves its queue, so the parents are inferred.
pub struct Replay {
    /// The states in the order they were taken, up to the first that no move leads to, legal or
    /// not.
    pub states: Vec<State>,
    /// How each of `states` after the starts was queued. If a move to a state that is not on the
    /// map ended the replay, its link comes last.
    pub links: Vec<Link>,
    /// How many lines a queue could have printed: they fall into layers, and a legal move leads to
    /// each from the layer before. The order within a layer is free, since it may be kept in a set.
    pub queue_lines: usize,
    /// How many of the first lines are starts.
    pub starts: usize,
}

impl Replay {
    /// Replays the first `count` lines, giving each the earliest parent that a queue would have.
    pub fn new(taken: &TakenStates, count: usize) -> Self {
        let starts = 1 + (1..count).take_while(|&line| taken.is_new_start(line)).count();
        let states = taken.states().take(starts).collect();
        let mut replay = Self { states, links: Vec::new(), queue_lines: count, starts };
        let (mut used, without_walls) = (HashSet::new(), without_walls(taken.map));
        // The layer whose children are being taken.
        let mut parents = 0..starts;
        for line in starts..count {
            let front = replay.front().max(parents.start);
            let is_unused = |link: &Link| !used.contains(&(link.parent, link.mv));
            let is_possible = taken.is_possible(line);
            let link = if is_possible {
                let (state, earliest) = (taken.state(line), replay.earliest_parent(taken, line));
                // The rest of the parents' layer comes first, then anything from that layer on.
                [front..parents.end, parents.start..line, 0..line].into_iter().find_map(|among| {
                    let links = taken.legal_links(state, among.start.max(earliest)..among.end);
                    links.filter(is_unused).min_by_key(|link| link.parent)
                })
            } else {
                let to = taken.printed(line);
                let guess = |among| illegal_link(taken, &without_walls, to, among, is_unused);
                guess(front..line).or_else(|| guess(parents.start..line))
            };
            let fits_queue = is_possible && link.is_some_and(|link| link.parent >= parents.start);
            if !fits_queue {
                replay.queue_lines = line.min(replay.queue_lines);
            }
            replay.links.extend(link);
            let Some((state, link)) = taken.get(line).zip(link) else { break };
            if link.parent >= parents.end {
                parents = parents.end..line;
            }
            used.insert((link.parent, link.mv));
            replay.states.push(state);
        }
        replay
    }

    /// How the state of `line` was queued.
    pub fn link(&self, line: usize) -> Option<Link> {
        self.links.get(line.checked_sub(self.starts)?).copied()
    }

    /// The earliest line whose children may not all have been taken, if the program has a queue.
    pub fn front(&self) -> usize {
        self.links.last().map_or(0, |link| link.parent)
    }

    /// The first line that may be the parent of `line`. A second copy of a state was queued after
    /// the first, and by another parent.
    fn earliest_parent(&self, taken: &TakenStates, line: usize) -> usize {
        let copies = taken.lines_of(taken.state(line));
        let earlier = &copies[..copies.partition_point(|&copy| (copy as usize) < line)];
        earlier.last().and_then(|&copy| self.link(copy as usize)).map_or(0, |link| link.parent + 1)
    }
}

/// The likeliest move to `to` from the lines `among`, where no legal one leads there: one that would
/// be right but for a wall, then one that is refused, then one that leads to another plane.
fn illegal_link(
    taken: &TakenStates,
    without_walls: &Map,
    to: PrintedState,
    among: Range<usize>,
    is_unused: impl Fn(&Link) -> bool,
) -> Option<Link> {
    taken.any_links(to, among).filter(is_unused).min_by_key(|&Link { parent, mv }| {
        let from = taken.state(parent);
        let only_ignores_walls = without_walls.apply(from, mv).is_ok_and(|end| to == end.into());
        (!only_ignores_walls, taken.map.apply(from, mv).is_ok(), parent)
    })
}

fn without_walls(map: &Map) -> Map {
    let open = Grid::open(map.grid().rows(), map.grid().cols());
    open.map_or_else(|_| map.clone(), |grid| map.with_grid(grid))
}
