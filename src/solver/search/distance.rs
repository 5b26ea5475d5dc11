//! The pruned search with nothing recorded, for a caller that wants only the length of the way.
//!
//! The engine must keep the order of its queue, since parents and the path follow from that. A
//! length needs no order, so the one number that each cell keeps is enough: after `d` layers, the
//! most of K that a way of at most `d` moves to it has left. A layer is the cells whose number has
//! just grown. As in direction-optimising BFS, a small layer *pushes* to its neighbours, and after a
//! large one every cell *pulls* from its own, which vector instructions do for many cells at once.

use std::array;

use super::{SearchControl, Stopped, Trace};
use crate::solver::map::{Carry, Cell, Cost, Map, MoveRule, ONE_CELL, Tried};

/// One more than what is left of K, so that zero can mean not reached.
type Credit = u8;

/// The toll of a cell that cannot be entered: no visit has more credit.
const CLOSED: Credit = Credit::MAX;

/// The most rows or columns that a move may cross.
const REACH: usize = 2;

/// Pushing from one cell takes about as long as pulling to this many.
const PULLS_PER_PUSH: usize = 40;

/// How many cells pull at once.
const BLOCK: usize = 64;

/// The moves of a shortest way on `map`, if there is one. It can be cancelled, or refused memory.
pub fn distance(map: &Map, control: &SearchControl) -> Result<Option<usize>, Stopped> {
    if !Board::can_hold(map) {
        return Ok(Trace::fastest(map, control)?.length());
    }
    let board = Board::new(map, control)?;
    let cells = board.tolls.len();
    let (start, goal) = (index(map, map.start().cell), index(map, map.goal().cell));
    // The most credit with which each cell was reached, before its toll. That starts as the toll,
    // so that a visit which cannot pay is dropped like any other that is no better.
    let (mut best, mut paid) = (control.zeroed(cells)?, control.zeroed(cells)?);
    best.copy_from_slice(&board.tolls);
    best[start] = map.k() as Credit + 1;

    let is_large = |size: usize| size * PULLS_PER_PUSH > cells;
    // The cells of a layer are listed only if it is small.
    let (mut layer, mut found) = (vec![Visit::new(start, best[start])], Vec::new());
    let (mut size, mut moves) = (1, 0);
    while best[goal] == 0 {
        if size == 0 {
            return Ok(None);
        }
        control.advance(size)?;
        if is_large(size) {
            size = board.pull(&mut best, &mut paid);
            if !is_large(size) {
                let visits = (0..cells).map(|cell| board.after_toll(cell, best[cell]));
                layer = visits.filter(|visit| visit.credit() > paid[visit.cell()]).collect();
            }
        } else {
            board.push(&mut layer, &mut best, &mut found);
            size = layer.len();
        }
        moves += 1;
    }
    Ok(Some(moves))
}

/// A cell's [`index`] and its credit, in one number.
#[derive(Clone, Copy, Default)]
struct Visit(u32);

impl Visit {
    fn new(cell: usize, credit: Credit) -> Self {
        Self((cell as u32) << Credit::BITS | u32::from(credit))
    }

    fn cell(self) -> usize {
        (self.0 >> Credit::BITS) as usize
    }

    fn credit(self) -> Credit {
        self.0 as Credit
    }
}

/// The map in a frame of closed cells, so that no move has to be tested against an edge.
struct Board {
    /// What entering each cell uses of K: 1 for a wall that can be broken.
    tolls: Vec<Credit>,
    moves: Vec<FourMoves>,
    /// The index of the top left cell. The frame takes at least as many cells after the last.
    margin: usize,
}

/// Moves that use as much of K. They go in fours, so that the loops over them are unrolled.
#[derive(Clone, Copy)]
struct FourMoves {
    /// What each adds to a cell's index. A 0 fills up the four, and leads nowhere new.
    strides: [isize; 4],
    used: Credit,
}

impl Board {
    /// Whether K fits in a credit, and a piece of one cell and one pose goes from one start to one
    /// goal by short moves that need only the cell they land on, and all treat a wall alike.
    fn can_hold(map: &Map) -> bool {
        let (rules, breaks) = (map.rules(), map.rules().enters_walls());
        let is_simple = |rule: &MoveRule| {
            let (down, right) = rule.mv.offset();
            down.unsigned_abs().max(right.unsigned_abs()) <= REACH
                && rule.room == ONE_CELL
                && rule.tried == Tried::Always
                && (rule.cost == Cost::OneOnAWall) == breaks
        };
        map.k() < usize::from(Credit::MAX)
            && (map.starts().len(), map.goals().len(), rules.poses.len()) == (1, 1, 1)
            && (rules.carry == Carry::Nothing || rules.can_prune())
            && rules.is_one_cell()
            && rules.all_moves().all(is_simple)
    }

    fn new(map: &Map, control: &SearchControl) -> Result<Self, Stopped> {
        let margin = index(map, Cell::new(0, 0));
        let inside = (map.grid().rows() * width(map)).next_multiple_of(BLOCK);
        let mut tolls = control.zeroed(margin + inside + margin)?;
        tolls.fill(CLOSED);
        let wall_toll = if map.rules().enters_walls() { 1 } else { CLOSED };
        for (row, walls) in map.grid().walls().chunks(map.grid().cols()).enumerate() {
            for (toll, &is_wall) in tolls[index(map, Cell::new(row, 0))..].iter_mut().zip(walls) {
                *toll = if is_wall { wall_toll } else { 0 };
            }
        }
        Ok(Self { tolls, moves: moves_in_fours(map), margin })
    }

    fn after_toll(&self, cell: usize, credit: Credit) -> Visit {
        Visit::new(cell, credit - self.tolls[cell])
    }

    /// Replaces `layer` by the next, by trying every move from its cells. `found` is working space.
    #[inline(never)]
    fn push(&self, layer: &mut Vec<Visit>, best: &mut [Credit], found: &mut Vec<Visit>) {
        found.resize(found.len().max(layer.len() * 4 * self.moves.len()), Visit::default());
        let (found, mut count) = (found.as_mut_slice(), 0);
        for &FourMoves { strides, used } in &self.moves {
            for &visit in layer.iter() {
                let credit = visit.credit().saturating_sub(used);
                // Whether a move is worth making is hard to predict. So each is written down
                // without a branch, and then counted only if it was.
                for stride in strides {
                    let target = visit.cell().wrapping_add_signed(stride);
                    let before = best[target];
                    best[target] = before.max(credit);
                    found[count] = Visit::new(target, credit);
                    count += usize::from(credit > before);
                }
            }
        }
        // A cell may have been reached several times, and only its best visit goes on.
        let unbeaten = found[..count].iter().filter(|visit| visit.credit() == best[visit.cell()]);
        layer.clear();
        layer.extend(unbeaten.map(|visit| self.after_toll(visit.cell(), visit.credit())));
    }

    /// Takes `best` one move further, and returns for how many cells it grew. It leaves in `paid`
    /// what each cell had after its toll, before that move.
    #[inline(never)]
    fn pull(&self, best: &mut [Credit], paid: &mut [Credit]) -> usize {
        for ((paid, best), toll) in paid.iter_mut().zip(&*best).zip(&self.tolls) {
            *paid = best - toll;
        }
        let mut grown = 0;
        for first in (self.margin..best.len() - self.margin).step_by(BLOCK) {
            let mut arriving = [0; BLOCK];
            for &FourMoves { strides, used } in &self.moves {
                let [a, b, c, d] = strides.map(|by| block(paid, first.wrapping_add_signed(-by)));
                for nth in 0..BLOCK {
                    let most = a[nth].max(b[nth]).max(c[nth]).max(d[nth]);
                    arriving[nth] = most.saturating_sub(used).max(arriving[nth]);
                }
            }
            let mut grown_here = 0_u8;
            for (best, credit) in best[first..first + BLOCK].iter_mut().zip(arriving) {
                grown_here += u8::from(credit > *best);
                *best = credit.max(*best);
            }
            grown += usize::from(grown_here);
        }
        grown
    }
}

fn moves_in_fours(map: &Map) -> Vec<FourMoves> {
    let allowed = map.rules().all_moves().filter_map(|rule| {
        let (down, right) = rule.mv.offset();
        let used = map.carried_after(0, rule, false).ok()?;
        Some((down * width(map) as isize + right, used as Credit))
    });
    let moves: Vec<(isize, Credit)> = allowed.collect();
    let fours = moves.chunk_by(|one, next| one.1 == next.1).flat_map(|alike| alike.chunks(4));
    let filled = fours.map(|four| FourMoves {
        strides: array::from_fn(|nth| four.get(nth).map_or(0, |&(stride, _)| stride)),
        used: four[0].1,
    });
    filled.collect()
}

#[inline]
fn block(cells: &[Credit], first: usize) -> &[Credit] {
    &cells[first..first + BLOCK]
}

/// The length of a row, with the closed cells that part it from the next.
fn width(map: &Map) -> usize {
    map.grid().cols() + REACH
}

/// The place of `cell` on the board with its frame.
fn index(map: &Map, cell: Cell) -> usize {
    (cell.row + REACH) * width(map) + cell.col + REACH
}
