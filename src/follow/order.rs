//! Whether states could have left a queue, or a stack, in a given order.

use super::numbering::PrintedState;
use super::taken::state_index;
use crate::solver::map::{Map, Move, Offset, State};

/// The moves that we assume a program makes.
#[derive(Clone, Copy)]
pub enum Moves {
    Legal,
    /// The legal ones, and a move by this offset that ignores the rules.
    LegalAnd(Offset),
    /// The puzzle's moves, whether or not the rules allow them.
    Any,
}

impl Moves {
    /// A `LegalAnd` for each offset that a typo in the program's table of moves could give.
    pub fn with_each_wrong_move() -> impl Iterator<Item = Self> {
        (-3..=3).flat_map(|down| (-3..=3).map(move |right| Self::LegalAnd((down, right))))
    }

    fn leads(self, map: &Map, from: State, mv: Move, to: State) -> bool {
        mv.shift(from.cell) == to.cell
            && (matches!(self, Self::Any) || map.apply(from, mv) == Ok(to))
    }

    /// The states from which one of these moves leads to `to`.
    pub fn sources(self, map: &Map, to: State) -> impl Iterator<Item = State> {
        let behind = move |offset| {
            let from = PrintedState::from(to).back_by(offset);
            let planes = from.plane - 1..=from.plane + 1;
            planes.filter_map(move |plane| PrintedState { plane, ..from }.state(map))
        };
        let by_own_moves = map.moves().iter().flat_map(move |&mv| {
            behind(mv.offset()).filter(move |&from| self.leads(map, from, mv, to))
        });
        let wrong_move = if let Self::LegalAnd(offset) = self { Some(offset) } else { None };
        by_own_moves.chain(wrong_move.into_iter().flat_map(behind))
    }
}

/// Whether `states` can be cut into layers, so that each state is one move from the layer before.
/// The order within a layer is free, since a program may keep a layer in a set.
pub fn fits_queue(map: &Map, mut states: impl Iterator<Item = State>, moves: Moves) -> bool {
    // For each state, the last even layer and the last odd layer that it was in, or 0 if it has
    // not been seen. The start is in layer 2, so that `layer - 1` is never 0.
    let mut layers = vec![[0u32; 2]; map.states()];
    let mut layer = 2;
    let Some(start) = states.next() else { return true };
    layers[state_index(map, start)][0] = layer;
    states.all(|state| {
        let follows = |layer: u32| {
            let is_in_it = |from| layers[state_index(map, from)][layer as usize % 2] == layer;
            moves.sources(map, state).any(is_in_it)
        };
        if !follows(layer - 1) {
            if !follows(layer) {
                return false;
            }
            layer += 1;
        }
        layers[state_index(map, state)][layer as usize % 2] = layer;
        true
    })
}

/// Whether each of `states` is one move from a state on the path from the start to the previous
/// state, as with a stack or a recursion. A state on the path makes each of its moves only once.
pub fn fits_stack(map: &Map, mut states: impl Iterator<Item = State>, moves: Moves) -> bool {
    // The path from the start, with a bit for each move that a state has made.
    let mut path = Vec::from_iter(states.next().map(|start| (start, 0u16)));
    states.all(|state| {
        while let Some((from, made)) = path.last_mut() {
            let mut unmade =
                map.moves().iter().enumerate().filter(|(nth, _)| *made >> nth & 1 == 0);
            if let Some((nth, _)) = unmade.find(|&(_, &mv)| moves.leads(map, *from, mv, state)) {
                *made |= 1 << nth;
                path.push((state, 0));
                return true;
            }
            path.pop();
        }
        false
    })
}
