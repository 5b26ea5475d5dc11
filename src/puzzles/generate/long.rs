//! Maps with long answers.

use super::{Dimensions, affordable_searches};
use crate::puzzles::ProblemId;
use crate::solver::map::{Cell, Map, State};
use crate::solver::search::{Path, Trace};
use crate::support::rng::Rng;

/// A map like the solvable one `first` whose way has at least `target` moves, grown from it if
/// possible. The error is the longest answer that was reached.
pub fn lengthen(first: Map, target: usize, rng: &mut Rng) -> Result<Map, usize> {
    let (puzzle, grid) = (first.puzzle(), first.grid());
    let size = Dimensions::new(grid.rows(), grid.cols(), first.k());
    let steps = affordable_searches(&first).min(60_000);
    let Some(first) = Solved::new(first) else { return Err(0) };
    let grown = first.climb(target, steps, rng);
    if grown.length() >= target {
        return Ok(grown.map);
    }
    let longest =
        puzzle.maps().winding(size).into_iter().filter_map(Solved::new).max_by_key(Solved::length);
    let Some(longest) = longest else { return Err(grown.length()) };
    let wound = longest.climb(target, steps, rng);
    if wound.length() < target {
        return Err(wound.length().max(grown.length()));
    }
    // A bare serpentine would be the same for every seed.
    let roughened = (0..steps.min(size.rows * size.cols)).fold(wound, |kept, _| {
        kept.changed(rng).filter(|next| next.length() >= target).unwrap_or(kept)
    });
    Ok(roughened.map)
}

/// A map with a shortest path on it.
#[derive(Clone)]
struct Solved {
    map: Map,
    path: Path,
}

impl Solved {
    fn new(map: Map) -> Option<Self> {
        Trace::solve(&map).path().map(|path| Self { map, path })
    }

    fn length(&self) -> usize {
        self.path.moves().len()
    }

    /// Hill climbing: makes up to `steps` small changes, and returns the map with the longest way.
    /// Now and then it accepts a slightly shorter way, to get out of a local maximum.
    fn climb(self, target: usize, steps: usize, rng: &mut Rng) -> Self {
        let (mut best, mut here) = (self.clone(), self);
        for _ in 0..steps {
            if best.length() >= target {
                break;
            }
            let slack = if rng.one_in(100) { 2 } else { 0 };
            let next = here.changed(rng).filter(|next| next.length() + slack >= here.length());
            here = next.unwrap_or(here);
            if here.length() > best.length() {
                best = here.clone();
            }
        }
        best
    }

    /// This map with a small change, if there is still a way.
    fn changed(&self, rng: &mut Rng) -> Option<Self> {
        let (map, mut grid) = (&self.map, self.map.grid().clone());
        let states = self.path.states();
        let on_path = states[rng.below(states.len())].cell;
        let anywhere = Cell::new(rng.below(grid.rows()), rng.below(grid.cols()));
        let has_two_ends = map.starts().len() == 1 && map.goals().len() == 1;
        if has_two_ends && ProblemId::from(map.puzzle()).problem().has_free_ends() && rng.one_in(8)
        {
            let moved = |end: State| anywhere.in_plane(end.plane);
            let (start, goal) = (map.start(), map.goal());
            let ends = if rng.one_in(2) { (moved(start), goal) } else { (start, moved(goal)) };
            return Self::new(Map::new(map.rules(), grid, ends.0, ends.1, map.k()).ok()?);
        }
        // A wall on the path mostly needs a gap near it to leave a detour.
        let cell = if rng.one_in(2) { on_path } else { anywhere };
        grid.set_walls([cell], !grid.is_wall(cell));
        for _ in 0..rng.below(3) {
            let offset = (rng.below(3) as isize - 1, rng.below(3) as isize - 1);
            if let Some(near) = grid.neighbour(cell, offset) {
                grid.set_walls([near], !grid.is_wall(near));
            }
        }
        Self::new(map.with_grid(grid))
    }
}
