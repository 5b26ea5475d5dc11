//! Maps with long answers.

use logjump::internal::{HORIZONTAL, VERTICAL};
use logjump::{Cell, Grid, Map, Path, Puzzle, State, Trace};

use super::layout::with_walls;
use super::{Board, Dice, affordable_searches};

/// A map on `board` whose answer is at least `target`, grown from the solvable map `first` if
/// possible. The error is the longest answer that was reached.
pub fn lengthen(board: Board, first: Map, target: usize, dice: &mut Dice) -> Result<Map, usize> {
    let steps = affordable_searches(&first).min(60_000);
    let Some(first) = Solved::new(first) else { return Err(0) };
    let grown = first.climb(target, steps, dice);
    if grown.length() >= target {
        return Ok(grown.map);
    }
    let longest = serpentines(board).filter_map(Solved::new).max_by_key(Solved::length);
    let Some(longest) = longest else { return Err(grown.length()) };
    let wound = longest.climb(target, steps, dice);
    if wound.length() < target {
        return Err(wound.length().max(grown.length()));
    }
    // A bare serpentine would be the same for every seed.
    let roughened = (0..steps.min(board.rows * board.cols)).fold(wound, |kept, _| {
        kept.changed(dice).filter(|next| next.length() >= target).unwrap_or(kept)
    });
    Ok(roughened.map)
}

#[derive(Clone)]
struct Solved {
    map: Map,
    path: Path,
}

impl Solved {
    fn new(map: Map) -> Option<Self> {
        Trace::new(&map).path().map(|path| Self { map, path })
    }

    fn length(&self) -> usize {
        self.path.moves().len()
    }

    /// The best map met on a walk of small changes, which now and then accepts a slightly shorter
    /// answer to get out of a dead end.
    fn climb(self, target: usize, steps: usize, dice: &mut Dice) -> Self {
        let (mut best, mut here) = (self.clone(), self);
        for _ in 0..steps {
            if best.length() >= target {
                break;
            }
            let slack = if dice.one_in(100) { 2 } else { 0 };
            let next = here.changed(dice).filter(|next| next.length() + slack >= here.length());
            here = next.unwrap_or(here);
            if here.length() > best.length() {
                best = here.clone();
            }
        }
        best
    }

    /// This map with a small change, if there is still a way.
    fn changed(&self, dice: &mut Dice) -> Option<Self> {
        let (map, mut grid) = (&self.map, self.map.grid().clone());
        let states = self.path.states();
        let on_path = states[dice.below(states.len())].cell;
        let anywhere = Cell::new(dice.below(grid.rows()), dice.below(grid.cols()));
        if map.puzzle() == Puzzle::Log && dice.one_in(8) {
            let moved = |end: State| anywhere.in_plane(end.plane);
            let (start, goal) = (map.start(), map.goal());
            let ends = if dice.one_in(2) { (moved(start), goal) } else { (start, moved(goal)) };
            return Self::new(Map::log(grid, ends.0, ends.1).ok()?);
        }
        // A wall on the path mostly needs a gap near it to leave a detour.
        let cell = if dice.one_in(2) { on_path } else { anywhere };
        grid.set_wall(cell, !grid.is_wall(cell));
        for _ in 0..dice.below(3) {
            let offset = (dice.below(3) as isize - 1, dice.below(3) as isize - 1);
            if let Some(near) = grid.neighbour(cell, offset) {
                grid.set_wall(near, !grid.is_wall(near));
            }
        }
        Self::new(with_walls(map, grid))
    }
}

/// Corridors that wind to and fro over the whole board, in each way that might be the longest.
pub fn serpentines(board: Board) -> impl Iterator<Item = Map> {
    // Walls two cells thick leave less corridor, but no jump crosses them.
    let spacings = if board.puzzle == Puzzle::Monkey && board.jumps > 0 { 2..=3 } else { 2..=2 };
    let shapes = spacings.flat_map(|spacing| [(spacing, false), (spacing, true)]);
    let distinct = shapes.filter(move |&(_, upright)| !upright || board.rows != board.cols);
    distinct.filter_map(move |(spacing, upright)| serpentine(board, spacing, upright))
}

/// Lanes `spacing` apart and joined at alternate ends. They are laid out along the rows, and
/// mirrored in the diagonal if they are to be `upright`.
fn serpentine(board: Board, spacing: usize, upright: bool) -> Option<Map> {
    let mirrored = |cell: Cell| if upright { Cell::new(cell.col, cell.row) } else { cell };
    let Cell { row: height, col: width } = mirrored(Cell::new(board.rows, board.cols));
    let is_log = board.puzzle == Puzzle::Log;
    // The log starts across the lanes, in a room above the first, so that it has to turn.
    let (top, gap) = if is_log { (2, 3) } else { (0, 1) };
    let lanes = height.checked_sub(top + 1)? / spacing + 1;
    // The monkey's last lane must run towards its corner.
    let last_lane = if is_log { lanes - 1 } else { (lanes - 1) / 2 * 2 };

    let grid = Grid::from_fn(board.rows, board.cols, |cell| {
        let Cell { row, col } = mirrored(cell);
        let Some(depth) = row.checked_sub(top) else { return col >= gap };
        let lane = (depth / spacing).min(last_lane);
        let in_gap = if lane % 2 == 0 { col + gap >= width } else { col < gap };
        depth != lane * spacing && !in_gap
    })
    .ok()?;
    if !is_log {
        return Map::corner_to_corner(grid, board.jumps).ok();
    }
    let (along, across) = if upright { (VERTICAL, HORIZONTAL) } else { (HORIZONTAL, VERTICAL) };
    let end = if last_lane % 2 == 0 { width.checked_sub(2)? } else { 1 };
    let goal = mirrored(Cell::new(top + last_lane * spacing, end)).in_plane(along);
    Map::log(grid, mirrored(Cell::new(1, 0)).in_plane(across), goal).ok()
}
