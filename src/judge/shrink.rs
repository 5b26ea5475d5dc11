//! Making a failing map smaller while it still fails in the same way.

use std::ops::Range;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::causes::{FailureGroup, LITTLE_WORK};
use super::progress::Progress;
use super::trial::work;
use super::{CheckError, Trial, Trials};
use crate::follow::FailureKind;
use crate::puzzles::ProblemId;
use crate::solver::map::{Cell, Grid, Map};
use crate::support::i18n::Words;

/// How many runs one failure gets. Unlike a time limit, this gives the same map for the same seed.
const RUNS: usize = 600;
/// A run on a large map counts as several: one more for each time that it has this many states.
const STATES_PER_RUN: usize = 40_000;
/// The most time spent on one failure. Only a slow program reaches this before [`RUNS`].
const TIME: Duration = Duration::from_secs(10);

type Candidates = Box<dyn Iterator<Item = Map>>;

/// The smallest map that can be found on which the program fails as `group` says.
///
/// It starts from the smallest failing map that is known, because removing one thing at a time can
/// get stuck on a larger map.
pub fn shrink(
    group: &FailureGroup,
    trials: &mut Trials,
    progress: Progress,
) -> Result<Arc<Trial>, CheckError> {
    let mut known = group.trials.clone();
    known.sort_by_cached_key(|trial| size(&trial.map));
    let first =
        Arc::clone(known.iter().find(|trial| group.may_show_on(&trial.map)).unwrap_or(&known[0]));
    if first.failure != Some(FailureKind::TimedOut) {
        return shrink_from(first, group, trials, progress);
    }
    // Where there is much to search, a smaller map would time out only by chance.
    if work(&first.map) > LITTLE_WORK {
        return Ok(first);
    }
    // Waiting out the limit at every step would take minutes. So the steps get a short limit, and
    // only the map that they end on gets the whole.
    let mut quick = trials.with_time_limit(time_for_a_small_map(trials));
    let smallest = shrink_from(Arc::clone(&first), group, &mut quick, progress)?;
    let confirmed = trials.run(std::slice::from_ref(&smallest.map), None, |_| false)?;
    Ok(confirmed.into_iter().find(|trial| group.shows_in(trial)).unwrap_or(first))
}

/// Ample time for the program to finish a small map, going by those that it has finished.
fn time_for_a_small_map(trials: &Trials) -> Duration {
    let finished = trials.so_far().iter().filter(|trial| !trial.hit_a_limit());
    let mut times: Vec<Duration> = finished.map(|trial| trial.usage.time).collect();
    times.sort();
    Duration::from_millis(100) + 3 * times.get(times.len() / 2).copied().unwrap_or_default()
}

/// Each step keeps the first smaller candidate that still fails.
fn shrink_from(
    mut best: Arc<Trial>,
    group: &FailureGroup,
    trials: &mut Trials,
    progress: Progress,
) -> Result<Arc<Trial>, CheckError> {
    let progress = progress.bar(Words("Shrinking the map", "반례 줄이는 중"), RUNS);
    let (started, problem, mut runs) = (Instant::now(), trials.program.problem, 0);
    let mut first_to_fail = |maps: Candidates| {
        let in_time = maps.take_while(|_| started.elapsed() < TIME);
        let mut maps = in_time.filter(|map| problem.accepts(map) && group.may_show_on(map));
        while runs < RUNS && trials.has_time_left() {
            let batch: Vec<Map> = maps.by_ref().take(4).collect();
            if batch.is_empty() {
                break;
            }
            runs += batch.iter().map(|map| 1 + map.states() / STATES_PER_RUN).sum::<usize>();
            progress.set_position(runs as u64);
            let done = trials.run(&batch, None, |trial| group.shows_in(trial))?;
            if let Some(failed) = done.into_iter().find(|trial| group.shows_in(trial)) {
                return Ok(Some(failed));
            }
        }
        Ok::<_, CheckError>(None)
    };
    loop {
        let before = size(&best.map);
        for smaller in [fewer_rows_or_cols, lower_k, fewer_walls] {
            while let Some(trial) = first_to_fail(smaller(best.map.clone()))? {
                best = trial;
            }
        }
        if size(&best.map) == before {
            return Ok(best);
        }
    }
}

/// Cells, K and walls. Every candidate has a lower size than the map it came from.
fn size(map: &Map) -> (usize, usize, usize) {
    (map.grid().area(), map.k(), walls(map).len())
}

/// The cells that are not bare floor: walls, keys and doors.
fn walls(map: &Map) -> Vec<Cell> {
    let grid = map.grid();
    grid.cells().filter(|&cell| grid.is_wall(cell) || grid.item(cell).is_some()).collect()
}

/// Ranges of `0..length` to drop: the whole, its halves, its quarters, down to single items.
fn ranges_to_drop(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..length).step_by(size.max(1)).map(move |start| start..length.min(start + size))
    })
}

fn fewer_rows_or_cols(map: Map) -> Candidates {
    let (rows, cols) = (ranges_to_drop(map.grid().rows()), ranges_to_drop(map.grid().cols()));
    let mut cuts: Vec<(Range<usize>, Range<usize>)> =
        if ProblemId::from(map.puzzle()).problem().is_square() {
            let pairs = rows.flat_map(|rows| cols.clone().map(move |cols| (rows.clone(), cols)));
            pairs.filter(|(rows, cols)| rows.len() == cols.len()).collect()
        } else {
            rows.map(|rows| (rows, 0..0)).chain(cols.map(|cols| (0..0, cols))).collect()
        };
    cuts.sort_by_key(|(rows, cols)| std::cmp::Reverse(rows.len() + cols.len()));
    Box::new(cuts.into_iter().filter_map(move |(rows, cols)| without(&map, &rows, &cols)))
}

/// `map` without these rows and columns, if what is left is a map.
fn without(map: &Map, rows: &Range<usize>, cols: &Range<usize>) -> Option<Map> {
    let old = |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
    let new = |at: usize, gone: &Range<usize>| at - (at.clamp(gone.start, gone.end) - gone.start);
    let (height, width) = (map.grid().rows() - rows.len(), map.grid().cols() - cols.len());
    let was_wall = |at: Cell| map.grid().is_wall(Cell::new(old(at.row, rows), old(at.col, cols)));
    let mut grid = Grid::from_fn(height, width, was_wall).ok()?;
    let open = Grid::open(height, width).ok()?;
    let is_kept = |cell: Cell| !rows.contains(&cell.row) && !cols.contains(&cell.col);
    let moved = |cell: Cell| Cell::new(new(cell.row, rows), new(cell.col, cols));
    let items = map.grid().items().filter(|&(cell, _)| is_kept(cell));
    items.for_each(|(cell, item)| grid.put(moved(cell), item));
    // Of several ends, those on a removed row or column are dropped. A lone one moves to the next.
    let [starts, goals] = [map.starts(), map.goals()].map(|ends| {
        let kept = ends.iter().filter(|end| ends.len() == 1 || is_kept(end.cell));
        Vec::from_iter(kept.map(|end| moved(end.cell).in_plane(end.plane)))
    });
    let has_its_ends = map.goals().is_empty() || !goals.is_empty() && !starts.is_empty();
    let ends = if ProblemId::from(map.puzzle()).problem().has_free_ends() {
        Map::with_ends(map.rules(), open, starts, goals, map.k())
    } else {
        Map::corner_to_corner(map.rules(), open, map.k())
    };
    Some(ends.ok().filter(|_| has_its_ends)?.with_grid(grid))
}

fn lower_k(map: Map) -> Candidates {
    Box::new((0..map.k()).filter_map(move |k| map.clone().with_k(k).ok()))
}

fn fewer_walls(map: Map) -> Candidates {
    let walls = walls(&map);
    Box::new(ranges_to_drop(walls.len()).map(move |gone| {
        let mut grid = map.grid().clone();
        grid.set_walls(walls[gone].iter().copied(), false);
        map.with_grid(grid)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::suite;

    #[test]
    fn every_candidate_is_smaller() {
        for problem_id in ProblemId::numbers() {
            for map in
                suite::maps(problem_id, 0, 1).evidence.into_iter().filter(|map| size(map).0 <= 100)
            {
                let reductions = [fewer_rows_or_cols, lower_k, fewer_walls];
                for smaller in reductions.into_iter().flat_map(|reduce| reduce(map.clone())) {
                    assert!(size(&smaller) < size(&map), "{map}{smaller}");
                }
            }
        }
    }
}
