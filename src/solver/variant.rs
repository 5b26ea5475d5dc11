//! The searches that can run in place of the plain one.

use super::map::Map;
use super::mistake::Mistake;

/// A search other than the plain one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Keeps for each cell and pose the least of K with which it was queued, and drops a later state
    /// that has used no less. It is only for rules that [can prune](super::map::Rules::can_prune).
    ///
    /// The earlier state is no farther from the start, and can make every move that the later one
    /// can. Whatever the later one would find is therefore found first by the earlier, on the same
    /// cell, in the same pose and with no more used. So no dropped state is on the plain search's
    /// path, and the two find the same path, move for move.
    Pruned,
    Mistaken(Mistake),
}

impl Variant {
    /// The fastest search that finds the plain search's path on `map`. `None` is the plain search.
    pub fn fastest(map: &Map) -> Option<Self> {
        (map.k() > 0 && map.rules().can_prune()).then_some(Self::Pruned)
    }

    pub fn mistake(self) -> Option<Mistake> {
        match self {
            Self::Pruned => None,
            Self::Mistaken(mistake) => Some(mistake),
        }
    }
}
