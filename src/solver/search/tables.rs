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

/// The table of room. A slot is worked out for a whole row at a time, one cell of its room after
/// another, in loops that are vectorized.
fn room(map: &Map, codec: Codec, control: &SearchControl) -> Result<Vec<u16>, Stopped> {
    let (grid, poses) = (map.grid(), &map.rules().poses);
    let walls: Vec<&[bool]> = grid.wall_rows().collect();
    let mut room = control.zeroed(codec.positions())?;
    let per_cell = codec.positions() / codec.cells;
    let (mut bits, mut fits) = (vec![0_u16; grid.cols()], vec![false; grid.cols()]);
    for (index, pose) in poses.iter().enumerate() {
        let on_board = |(rule, onto_wall)| (rule, onto_wall, inside(map, rule));
        let slots: Vec<_> = slots(pose).map(on_board).collect();
        for (row, room) in room.chunks_exact_mut(grid.cols() * per_cell).enumerate() {
            bits.fill(0);
            for (slot, &(rule, onto_wall, [ref rows, ref cols])) in slots.iter().enumerate() {
                if !rows.contains(&row) || cols.is_empty() {
                    continue;
                }
                let fits = &mut fits[cols.clone()];
                fits.fill(true);
                for (&offset, (down, right)) in rule.room.iter().zip(reached(rule, &rule.room)) {
                    let wanted = onto_wall && offset == (0, 0);
                    let walls = walls[row.wrapping_add_signed(down)];
                    let walls = &walls[cols.start.wrapping_add_signed(right)..];
                    fits.iter_mut().zip(walls).for_each(|(fits, &wall)| *fits &= wall == wanted);
                }
                for (bits, &fits) in bits[cols.clone()].iter_mut().zip(&*fits) {
                    *bits |= u16::from(fits) << slot;
                }
            }
            for (room, &bits) in room.chunks_exact_mut(per_cell).zip(&bits) {
                room[index] = bits;
            }
        }
    }
    Ok(room)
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
