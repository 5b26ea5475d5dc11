//! Which key makes each move in Play. It follows from the move's offset and its poses.

use crate::solver::map::{Cell, Map, Move, MoveKind, Offset, State};

/// How many moves of a pose can have a digit. Any more are made with the mouse.
const DIGITS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayKey {
    Arrow(Offset),
    Space,
    /// From 0, for the key `1`.
    Digit(usize),
}

/// Each move that is ever possible from `state`, with its key.
///
/// An arrow goes to the first straight step in its direction, or to a turn that faces the piece
/// that way. Space goes to the first other move on the spot, and the digits to the rest.
pub fn keyed_moves(map: &Map, state: State) -> Vec<(Move, Option<PlayKey>)> {
    let mut keyed: Vec<(Move, Option<PlayKey>)> = Vec::new();
    let mut digits = (0..DIGITS).map(PlayKey::Digit);
    for mv in map.possible_moves(state) {
        let (down, right) = mv.offset();
        let facing = map.rules().facing(map.aimed_at(state, mv).plane);
        let wanted = match mv.kind() {
            MoveKind::Step if down * right == 0 => {
                Some(PlayKey::Arrow((down.signum(), right.signum())))
            }
            MoveKind::Turn | MoveKind::Wait => {
                let straight = facing.filter(|(down, right)| mv.is_turn() && down * right == 0);
                Some(straight.map_or(PlayKey::Space, PlayKey::Arrow))
            }
            MoveKind::Step | MoveKind::Jump => None,
        };
        let free = wanted.filter(|&key| keyed.iter().all(|&(_, taken)| taken != Some(key)));
        keyed.push((mv, free.or_else(|| digits.next())));
    }
    keyed
}

/// The keyed moves of every pose.
pub fn all_keyed_moves(map: &Map) -> Vec<(Move, Option<PlayKey>)> {
    let poses = 0..map.rules().poses.len();
    poses.flat_map(|pose| keyed_moves(map, Cell::default().in_plane(pose))).collect()
}
