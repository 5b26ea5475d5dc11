//! The one breadth-first search. Every answer, animation and mistake comes from this loop.

use super::Mistake;
use super::code::Codec;
use super::marks::{Flat, LowestPlane, Marks, OnEntry, OnExit};
use crate::puzzle::{MAX_MOVES, Rules};
use crate::{Map, State};

/// A mistaken search gives up when it has queued this many entries more than the map has states.
const PATIENCE: usize = 10_000_000;

/// What a search leaves behind. The queue is never drained, so it is its own recording.
#[derive(Debug)]
pub(crate) struct Record {
    /// The code of every state ever queued, in order.
    pub(super) queue: Vec<u32>,
    /// For each entry whose moves were tried, how many entries they added. Children are queued
    /// in the order of their parents, so this byte is enough to recover every parent.
    pub(super) children: Vec<u8>,
    /// Where each layer starts in the queue, then where the last one ends.
    pub(super) layers: Vec<u32>,
    pub(super) end: End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    /// The first entry that was not expanded is a goal.
    Goal,
    Empty,
    GaveUp,
}

pub(crate) fn run<R: Rules + ?Sized>(
    rules: &R,
    map: &Map,
    start: State,
    mistake: Option<Mistake>,
) -> Record {
    let codec = Codec::new(map.grid());
    let search = Search { rules, map, codec, start, mistake };
    let per_state = || OnEntry::new(codec.span(rules.planes()));
    match mistake {
        Some(Mistake::FlatVisited) => search.run(Flat(codec, vec![false; codec.span(1)])),
        Some(Mistake::WrongPlane) => {
            search.run(LowestPlane(codec, vec![usize::MAX; codec.span(1)]))
        }
        Some(Mistake::LateMark) => search.run(OnExit(per_state())),
        _ => search.run(per_state()),
    }
}

/// How many planes' [`Steps`] are kept. There can be millions of planes, but a judge's map has 31.
const RECENT_PLANES: usize = 32;

/// The moves from one plane, as additions to a code.
#[derive(Clone, Copy)]
struct Steps {
    plane: usize,
    strides: [isize; MAX_MOVES],
    /// A bit for each move that the plane allows.
    allowed: u32,
}

struct Search<'a, R: ?Sized> {
    rules: &'a R,
    map: &'a Map,
    codec: Codec,
    start: State,
    mistake: Option<Mistake>,
}

impl<R: Rules + ?Sized> Search<'_, R> {
    #[inline(never)]
    fn run(&self, mut marks: impl Marks) -> Record {
        let Self { rules, map, codec, .. } = *self;
        let room = self.room_for_moves();
        let pose_mask = room.len() - 1;
        let goal_cell = map.grid().index(map.goal().cell);
        let first_tested = usize::from(self.mistake == Some(Mistake::StartNotTested));
        let limit = map.states() + PATIENCE;

        let start = codec.encode(self.start);
        let mut queue = vec![start as u32];
        let mut children = Vec::new();
        let mut layers = vec![0];
        marks.queued(start);

        let mut recent_steps = [self.steps_from(self.start.plane); RECENT_PLANES];
        let mut layer_end = 0;
        let end = loop {
            let head = children.len();
            let Some(&code) = queue.get(head) else { break End::Empty };
            if head == layer_end {
                layer_end = queue.len();
                layers.push(layer_end as u32);
            }
            let code = code as usize;
            let (cell, plane) = (codec.cell_index(code), codec.plane(code));
            if cell == goal_cell && rules.is_goal_plane(plane) && head >= first_tested {
                break End::Goal;
            }
            if queue.len() >= limit {
                break End::GaveUp;
            }
            marks.taken(code);

            let steps = &mut recent_steps[plane % RECENT_PLANES];
            if steps.plane != plane {
                *steps = self.steps_from(plane);
            }

            // Most moves lead somewhere visited, and which do is hard to predict. So all are
            // looked up first, into a bit mask and without a branch on the result.
            let visited = (steps.strides.iter().rev()).fold(0, |bits, &stride| {
                bits << 1 | u32::from(marks.has(code.wrapping_add_signed(stride), plane))
            });
            let mut fresh = !visited & steps.allowed & u32::from(room[code & pose_mask]);

            let before = queue.len();
            while fresh != 0 {
                let target =
                    code.wrapping_add_signed(steps.strides[fresh.trailing_zeros() as usize]);
                marks.queued(target);
                queue.push(target as u32);
                fresh &= fresh - 1;
            }
            children.push((queue.len() - before) as u8);
        };
        Record { queue, children, layers, end }
    }

    #[cold]
    fn steps_from(&self, plane: usize) -> Steps {
        let mut steps = Steps { plane, strides: [0; MAX_MOVES], allowed: 0 };
        for (i, &mv) in self.rules.moves().iter().enumerate() {
            if let Ok(next) = self.rules.plane_after(plane, mv) {
                let across = self.codec.span(next) as isize - self.codec.span(plane) as isize;
                steps.strides[i] = across + self.codec.stride(mv);
                steps.allowed |= 1 << i;
            }
        }
        steps
    }

    /// For each cell and pose, by its code, a bit for each move that the board has room for.
    fn room_for_moves(&self) -> Vec<u16> {
        let mut room = vec![0; self.codec.span(self.rules.poses())];
        for pose in 0..self.rules.poses() {
            self.map.grid().cells().for_each(|cell| {
                let from = cell.in_plane(pose);
                room[self.codec.encode(from)] = (self.rules.moves().iter().enumerate())
                    .fold(0, |bits, (i, &mv)| {
                        bits | u16::from(self.rules.fits(from, mv).is_ok()) << i
                    });
            });
        }
        room
    }
}
