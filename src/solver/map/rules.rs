//! A puzzle's rules, as data.
//!
//! A state is a cell and a *plane*, which is what the piece carries together with its *pose*:
//! `plane = carried × poses + pose`. A pose is a shape, a facing, or the time of day.

use std::hash::{Hash, Hasher};

use super::{Move, Offset};

/// The most moves from one pose. One that can break a wall counts twice.
pub const MAX_MOVES: usize = 16;
/// How many different keys there are.
pub const KEYS: usize = 6;

/// The shape of a piece that takes one cell.
pub const ONE_CELL: &[Offset] = &[(0, 0)];

/// The rules of one puzzle, or a mistaken reading of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Tells the puzzle that these came from. The solver does not use it.
    pub puzzle: usize,
    /// At least one.
    pub poses: Vec<Pose>,
    /// The moves of the first pose that has the most, as the puzzle's file gives them.
    pub first_moves: &'static [Move],
    pub carry: Carry,
    pub has_many_starts: bool,
    pub goal: Goal,
    /// Whether the piece must arrive in the goal's own pose.
    pub goal_needs_pose: bool,
    /// Whether it must arrive with all of K used, as only a mistaken program demands.
    pub goal_needs_all_k: bool,
    /// Whether the start and the goal may share a cell on a map that has others.
    pub ends_may_meet: bool,
    /// Whether the answer is the cells on the way, which is one more than the moves.
    pub counts_cells: bool,
    /// The answer when there is no way.
    pub no_way: i64,
}

/// One of the ways in which the piece can be on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pose {
    /// The cells that the piece covers, as offsets from its own, in reading order.
    pub cells: Vec<Offset>,
    /// At least one, in the order that they are tried. No two lead to the same state.
    pub moves: Vec<MoveRule>,
    /// The pose that this is the same as. That is itself, unless a mistake has added it.
    pub original: usize,
}

/// What one move does from one pose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveRule {
    pub mv: Move,
    /// The pose afterwards.
    pub to: usize,
    /// The cells that must be free, as offsets from where the piece's own cell lands.
    pub room: Vec<Offset>,
    pub cost: Cost,
    pub tried: Tried,
}

/// What a move uses of K.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    Nothing,
    One,
    /// It may land on a wall, and then uses one.
    OneOnAWall,
}

/// When a search tries a move. Correct rules always do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tried {
    Always,
    OnceKIsUsed,
    Never,
}

/// What the piece takes with it from cell to cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carry {
    Nothing,
    /// How much of K is used.
    K,
    /// The keys that it has taken, a bit for each.
    Keys,
}

/// What ends a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Reaching the map's one goal.
    One,
    /// Reaching any of its goals.
    Any,
    /// Having reached every free cell. A state is then a cell and nothing more.
    #[serde(rename = "every cell")]
    EveryCell,
}

impl Rules {
    pub fn has_k(&self) -> bool {
        self.carry == Carry::K
    }

    /// The index of the pose in `plane`.
    #[inline]
    pub fn pose_of(&self, plane: usize) -> usize {
        plane % self.poses.len()
    }

    /// What is carried in `plane`.
    #[inline]
    pub fn carried(&self, plane: usize) -> usize {
        plane / self.poses.len()
    }

    #[inline]
    pub fn plane(&self, carried: usize, pose: usize) -> usize {
        carried * self.poses.len() + pose
    }

    /// The cells that the piece covers in `plane`.
    pub fn shape(&self, plane: usize) -> &[Offset] {
        &self.poses[self.pose_of(plane)].cells
    }

    /// The rule of each move from `plane`.
    #[inline]
    pub fn moves_from(&self, plane: usize) -> &[MoveRule] {
        &self.poses[self.pose_of(plane)].moves
    }

    /// The rule for `mv` from `plane`, which is the one at the same index in that pose.
    #[inline]
    pub fn rule(&self, plane: usize, mv: Move) -> Option<&MoveRule> {
        self.moves_from(plane).get(mv.index())
    }

    /// The moves of every pose.
    pub fn all_moves(&self) -> impl Iterator<Item = &MoveRule> {
        self.poses.iter().flat_map(|pose| &pose.moves)
    }

    /// The number of moves of the pose that has the most.
    pub fn most_moves(&self) -> usize {
        self.poses.iter().map(|pose| pose.moves.len()).max().unwrap_or(0)
    }

    /// Whether the piece covers one cell in every pose.
    pub fn is_one_cell(&self) -> bool {
        self.poses.iter().all(|pose| pose.cells == ONE_CELL)
    }

    /// Whether the piece can ever stand on a wall.
    pub fn enters_walls(&self) -> bool {
        self.all_moves().any(|rule| rule.cost == Cost::OneOnAWall)
    }

    /// Whether a state can do all that one on the same cell and in the same pose can, if it has
    /// used no more of K. Only then is pruning right.
    pub fn can_prune(&self) -> bool {
        let waits_for_k = self.all_moves().any(|rule| rule.tried == Tried::OnceKIsUsed);
        self.has_k() && !self.goal_needs_all_k && !waits_for_k
    }

    /// What the judge wants printed for a way of so many `moves`, or for no way.
    pub fn answer(&self, moves: Option<usize>) -> i64 {
        moves.map_or(self.no_way, |moves| moves as i64 + i64::from(self.counts_cells))
    }

    /// The way that the piece faces in `plane`, if it has several poses and goes only ahead.
    pub fn facing(&self, plane: usize) -> Option<Offset> {
        facing(self.moves_from(plane).iter().map(|rule| rule.mv.offset()))
            .filter(|_| self.poses.len() > 1)
    }

    pub fn changes_pose_only_by_turning(&self) -> bool {
        let keeps = |(index, pose): (usize, &Pose)| {
            pose.moves.iter().all(|rule| rule.to == index || rule.mv.is_turn())
        };
        self.poses.iter().enumerate().all(keeps)
    }

    /// The most rows or columns that a move goes.
    pub fn reach(&self) -> usize {
        let offsets = self.all_moves().map(|rule| rule.mv.offset());
        offsets
            .map(|(down, right)| down.unsigned_abs().max(right.unsigned_abs()))
            .max()
            .unwrap_or(0)
    }

    /// A copy in which `change` has been given each move, with the index of its pose.
    pub fn with_each_move(&self, mut change: impl FnMut(usize, &mut MoveRule)) -> Self {
        let mut rules = self.clone();
        for (index, pose) in rules.poses.iter_mut().enumerate() {
            pose.moves.iter_mut().for_each(|rule| change(index, rule));
        }
        rules
    }
}

/// The direction of a pose whose moves have these `offsets`, if all that go anywhere go one way.
pub fn facing(offsets: impl Iterator<Item = Offset>) -> Option<Offset> {
    let going = offsets.filter(|&offset| offset != (0, 0));
    let mut directions = going.map(|(down, right)| (down.signum(), right.signum()));
    let first = directions.next()?;
    directions.all(|direction| direction == first).then_some(first)
}

/// Equal rules are of one puzzle, so that is enough to hash.
impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.puzzle.hash(state);
    }
}
