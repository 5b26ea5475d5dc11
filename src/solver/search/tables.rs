//! A puzzle's rules turned into tables, so that the search asks no question twice.
//!
//! The tables have a *slot* for each move of a pose. A move that can break a wall has two, for
//! landing on a free cell and on a wall, since the two lead to different planes. At most one of
//! the two is open from any cell, so the order of the moves is kept.

use std::ops::Range;

use super::codec::Codec;
use super::control::{SearchControl, Stopped};
use crate::solver::map::{Cost, MAX_MOVES, Map, MoveRule, Offset, Pose, State};

/// How many planes' [`Steps`] are kept. There can be millions of planes, but the problems allow 64.
const TABLED_PLANES: usize = 4096;

/// About how many cells have their room worked out together. That many stay in the cache.
const BAND: usize = 4096;

pub(super) struct MoveTables<'a> {
    pub map: &'a Map,
    pub codec: Codec,
    /// The most slots of any pose.
    pub slots: usize,
    /// For each cell and pose, a bit for each slot that the walls and the edges leave room for.
    room: Vec<u16>,
    /// For the low bits of each code.
    steps: Vec<Steps>,
    /// Whether a move from each cell can meet a key or a door. It is empty if the map has none.
    is_near_item: Vec<bool>,
}

/// The slots from one plane, as additions to a code.
#[derive(Default)]
pub(super) struct Steps {
    strides: [isize; MAX_MOVES],
    /// A bit for each slot that is allowed.
    allowed: u16,
}

impl<'a> MoveTables<'a> {
    pub fn new(map: &'a Map, codec: Codec, control: &SearchControl) -> Result<Self, Stopped> {
        let low_bits = 0..(codec.codes() / codec.cells).min(TABLED_PLANES);
        let poses = map.rules().poses.iter();
        Ok(Self {
            map,
            codec,
            slots: poses.map(|pose| slots(pose).count()).max().unwrap_or(0),
            room: room(map, codec, control)?,
            steps: low_bits.map(|code| Steps::of_plane(map, codec, code)).collect(),
            is_near_item: cells_near_items(map),
        })
    }

    /// What each slot adds to `code`, and a bit for each slot that is legal from there. Where the
    /// tables do not tell, that is worked out in `spare`.
    #[inline]
    pub fn from<'s>(
        &'s self,
        code: usize,
        spare: &'s mut Option<Steps>,
    ) -> (&'s [isize; MAX_MOVES], u32) {
        let is_near_item = self.is_near_item.get(self.codec.cell_index(code)) == Some(&true);
        match self.steps.get(self.codec.low_bits(code)) {
            Some(steps) if !is_near_item => {
                (&steps.strides, (steps.allowed & self.room[self.codec.position(code)]).into())
            }
            _ => {
                let steps = spare.insert(Steps::of_state(self.map, self.codec, code));
                (&steps.strides, steps.allowed.into())
            }
        }
    }
}

/// Each slot of `pose`: its move, and whether that lands on a wall.
fn slots(pose: &Pose) -> impl Iterator<Item = (&MoveRule, bool)> {
    pose.moves.iter().flat_map(|rule| {
        let onto_wall = (rule.cost == Cost::OneOnAWall).then_some((rule, true));
        [(rule, false)].into_iter().chain(onto_wall)
    })
}

impl Steps {
    /// The slots that the plane of `code` allows, whatever the walls.
    fn of_plane(map: &Map, codec: Codec, code: usize) -> Self {
        let (rules, mut steps) = (map.rules(), Self::default());
        // The codes have gaps where the number of poses is no power of two.
        let Some(pose) = rules.poses.get(codec.pose(code)) else { return steps };
        for (slot, (rule, onto_wall)) in slots(pose).enumerate() {
            if let Ok(carried) = map.carried_after(codec.carried(code), rule, onto_wall) {
                let to = rules.plane(carried, rule.to);
                steps.strides[slot] = codec.stride(rule.mv.offset(), codec.plane(code), to);
                steps.allowed |= 1 << slot;
            }
        }
        steps
    }

    /// The moves that are legal from the state of `code`, each in the slot of its index.
    #[cold]
    fn of_state(map: &Map, codec: Codec, code: usize) -> Self {
        let (from, mut steps) = (codec.decode(code), Self::default());
        for mv in map.moves_from(from) {
            if let Ok(State { plane, .. }) = map.apply(from, mv) {
                steps.strides[mv.index()] = codec.stride(mv.offset(), from.plane, plane);
                steps.allowed |= 1 << mv.index();
            }
        }
        steps
    }
}

/// The table of room. Every slot that stays on the board starts open, and each cell of its room
/// then closes it wherever that cell is wrong. Those loops take many rows as one, and are vectorized.
fn room(map: &Map, codec: Codec, control: &SearchControl) -> Result<Vec<u16>, Stopped> {
    let (grid, cols) = (map.grid(), map.grid().cols());
    let mut room = control.zeroed(codec.positions())?;
    let per_cell = codec.positions() / codec.cells;
    let band = (BAND / cols).clamp(1, grid.rows()) * cols;
    let mut bits = Vec::with_capacity(band);
    for (index, pose) in map.rules().poses.iter().enumerate() {
        let [by_row, by_col] = slots_on_board(map, pose);
        for (room, first) in room.chunks_mut(band * per_cell).zip((0..).step_by(band)) {
            bits.clear();
            for in_row in by_row[first / cols..].iter().take(band / cols) {
                bits.extend(by_col.iter().map(|in_col| in_row & in_col));
            }
            for (slot, (rule, onto_wall)) in slots(pose).enumerate() {
                for (&offset, (down, right)) in rule.room.iter().zip(reached(rule, &rule.room)) {
                    let wanted = onto_wall && offset == (0, 0);
                    // The index of that cell, for the first cell of the band.
                    let needed = first as isize + down * cols as isize + right;
                    // Where the cell would be outside the grid, the slot is closed already.
                    let bits = bits.get_mut(needed.min(0).unsigned_abs()..).unwrap_or_default();
                    let walls = grid.walls().get(needed.max(0) as usize..).unwrap_or_default();
                    for nth in 0..bits.len().min(walls.len()) {
                        bits[nth] &= !(u16::from(walls[nth] != wanted) << slot);
                    }
                }
            }
            for (cell, &bits) in bits.iter().enumerate() {
                room[cell * per_cell + index] = bits;
            }
        }
    }
    Ok(room)
}

/// For each row, and for each column, a bit for each slot of `pose` that stays on the board there.
fn slots_on_board(map: &Map, pose: &Pose) -> [Vec<u16>; 2] {
    let (mut by_row, mut by_col) = (vec![0; map.grid().rows()], vec![0; map.grid().cols()]);
    for (slot, (rule, _)) in slots(pose).enumerate() {
        let [rows, cols] = inside(map, rule);
        rows.for_each(|row| by_row[row] |= 1 << slot);
        cols.for_each(|col| by_col[col] |= 1 << slot);
    }
    [by_row, by_col]
}

/// The `cells` around where a move lands, as offsets from where it starts.
fn reached(rule: &MoveRule, cells: &[Offset]) -> impl Iterator<Item = Offset> {
    let by = rule.mv.offset();
    cells.iter().map(move |&(down, right)| (by.0 + down, by.1 + right))
}

/// The cells that a move needs or lands on, as offsets from where it starts.
fn touched<'a>(map: &'a Map, rule: &'a MoveRule) -> impl Iterator<Item = Offset> {
    reached(rule, &rule.room).chain(reached(rule, &map.rules().poses[rule.to].cells))
}

/// The rows, and the columns, from which a move stays on the board.
fn inside(map: &Map, rule: &MoveRule) -> [Range<usize>; 2] {
    let (mut least, mut most) = ((0, 0), (0, 0));
    touched(map, rule).for_each(|(down, right)| {
        least = (least.0.min(down), least.1.min(right));
        most = (most.0.max(down), most.1.max(right));
    });
    let along = |side: usize, least: isize, most: isize| {
        least.unsigned_abs()..side.saturating_sub(most.unsigned_abs())
    };
    [along(map.grid().rows(), least.0, most.0), along(map.grid().cols(), least.1, most.1)]
}

fn cells_near_items(map: &Map) -> Vec<bool> {
    let grid = map.grid();
    let mut is_near = vec![false; if grid.items().len() == 0 { 0 } else { grid.area() }];
    for (cell, _) in grid.items() {
        for (down, right) in map.rules().all_moves().flat_map(|rule| touched(map, rule)) {
            if let Some(from) = grid.neighbour(cell, (-down, -right)) {
                is_near[grid.index(from)] = true;
            }
        }
    }
    is_near
}
