//! Making a failing map smaller while it still fails in the same way.

use std::ops::Range;
use std::rc::Rc;
use std::time::{Duration, Instant};

use logjump::{Cell, Grid, Map, Puzzle, State};

use super::{Stage, Trial, Trials, Trouble};
use crate::generate::with_walls;
use crate::progress::Progress;
use crate::text::Lang;

/// No further map is tried after this long.
const BUDGET: Duration = Duration::from_secs(10);

type Candidates = Box<dyn Iterator<Item = Map>>;

/// The smallest map that can be found on which the program fails as it did in `failed`.
///
/// It starts from the smallest such map among `others`, as dropping one thing at a time can get
/// stuck on a map that needs all it has. Only maps that are `wanted` are tried.
pub fn shrink(
    failed: Rc<Trial>,
    others: Vec<Map>,
    wanted: impl Fn(&Map) -> bool,
    trials: &mut Trials,
    lang: Lang,
) -> Result<Rc<Trial>, Trouble> {
    let started = Instant::now();
    let mut progress = Progress::new(lang.stage(Stage::Shrinking), BUDGET.as_millis() as usize);
    let fault = failed.fault;
    let mut first_to_fail = |maps: Candidates| {
        for map in maps.take_while(|_| started.elapsed() < BUDGET).filter(&wanted) {
            progress.set(started.elapsed().as_millis() as usize);
            let trial = trials.run(&map)?;
            if trial.fault == fault {
                return Ok(Some(trial));
            }
        }
        Ok::<_, Trouble>(None)
    };

    let mut others = others;
    others.retain(|map| !wanted(&failed.map) || size(map) < size(&failed.map));
    others.sort_by_key(size);
    let mut best = first_to_fail(Box::new(others.into_iter()))?.unwrap_or(failed);
    loop {
        let before = size(&best.map);
        for smaller in [fewer_lines, fewer_jumps, fewer_walls] {
            while let Some(trial) = first_to_fail(smaller(best.map.clone()))? {
                best = trial;
            }
        }
        if size(&best.map) == before {
            return Ok(best);
        }
    }
}

/// Cells, jumps and walls. Every candidate has a lower size than the map it came from.
fn size(map: &Map) -> (usize, usize, usize) {
    (map.grid().area(), map.jumps(), walls(map).len())
}

fn walls(map: &Map) -> Vec<Cell> {
    map.grid().cells().filter(|&cell| map.grid().is_wall(cell)).collect()
}

/// Stretches of `0..length` to drop: the whole, its halves, its quarters, down to single items.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    let sizes = std::iter::successors(Some(length), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| {
        (0..length).step_by(size.max(1)).map(move |start| start..length.min(start + size))
    })
}

fn fewer_lines(map: Map) -> Candidates {
    let (rows, cols) = (stretches(map.grid().rows()), stretches(map.grid().cols()));
    let mut cuts: Vec<(Range<usize>, Range<usize>)> = if map.puzzle() == Puzzle::Log {
        // The judge's log maps are square.
        let pairs = rows.flat_map(|rows| cols.clone().map(move |cols| (rows.clone(), cols)));
        pairs.filter(|(rows, cols)| rows.len() == cols.len()).collect()
    } else {
        rows.map(|rows| (rows, 0..0)).chain(cols.map(|cols| (0..0, cols))).collect()
    };
    cuts.sort_by_key(|(rows, cols)| std::cmp::Reverse(rows.len() + cols.len()));
    Box::new(cuts.into_iter().filter_map(move |(rows, cols)| without(&map, &rows, &cols)))
}

/// `map` without these rows and columns, if the judge would accept what is left.
fn without(map: &Map, rows: &Range<usize>, cols: &Range<usize>) -> Option<Map> {
    let old = |at: usize, gone: &Range<usize>| if at < gone.start { at } else { at + gone.len() };
    let new = |at: usize, gone: &Range<usize>| at - (at.clamp(gone.start, gone.end) - gone.start);
    let (height, width) = (map.grid().rows() - rows.len(), map.grid().cols() - cols.len());
    let was_wall = |at: Cell| map.grid().is_wall(Cell::new(old(at.row, rows), old(at.col, cols)));
    let grid = Grid::from_fn(height, width, was_wall).ok()?;
    let open = Grid::from_fn(height, width, |_| false).ok()?;
    let moved = |end: State| {
        Cell::new(new(end.cell.row, rows), new(end.cell.col, cols)).in_plane(end.plane)
    };
    let ends = match map.puzzle() {
        Puzzle::Log => Map::log(open, moved(map.start()), moved(map.goal())),
        _ => Map::corner_to_corner(open, map.jumps()),
    };
    Some(with_walls(&ends.ok()?, grid)).filter(Map::fits_judge)
}

fn fewer_jumps(map: Map) -> Candidates {
    Box::new((0..map.jumps()).filter_map(move |jumps| map.clone().with_jumps(jumps).ok()))
}

fn fewer_walls(map: Map) -> Candidates {
    let walls = walls(&map);
    Box::new(stretches(walls.len()).map(move |gone| {
        let mut grid = map.grid().clone();
        walls[gone].iter().for_each(|&cell| grid.set_wall(cell, false));
        with_walls(&map, grid)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::suite;

    #[test]
    fn every_candidate_is_legal_and_smaller() {
        for puzzle in [Puzzle::Log, Puzzle::Monkey] {
            for map in suite::maps(puzzle, 150, 1).into_iter().filter(|map| size(map).0 <= 100) {
                let ways = [fewer_lines, fewer_jumps, fewer_walls];
                for smaller in ways.into_iter().flat_map(|way| way(map.clone())) {
                    assert!(smaller.fits_judge() && size(&smaller) < size(&map), "{map}{smaller}");
                }
            }
        }
    }
}
