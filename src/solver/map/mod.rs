//! A map: rules, a grid, starts and goals, checked once so that nothing later has to.

mod apply;
#[cfg(feature = "app")]
mod edit;
mod error;
mod grid;
mod moves;
mod rules;

use std::fmt;
use std::sync::Arc;

pub use error::MapError;
pub use grid::{Cell, Grid, Item, Offset, State};
pub use moves::{Move, MoveKind, Refusal};
pub use rules::{
    Carry, Cost, Goal, KEYS, MAX_MOVES, MoveRule, ONE_CELL, Pose, Rules, Tried, facing,
};

/// The most rows, and the most columns, of a map.
pub const MAX_SIDE: usize = 2_000;
/// The most states (cells × planes) of a map.
pub const MAX_STATES: usize = 50_000_000;

/// One instance of a [`Puzzle`](crate::Puzzle).
///
/// It parses from any text that holds exactly one map. It displays in the judge's form if the
/// judge would accept it and in the drawn form otherwise, and either parses back to an equal map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    rules: Arc<Rules>,
    grid: Grid,
    /// Both in reading order. With no goal, the search must reach every free cell.
    starts: Arc<[State]>,
    goals: Arc<[State]>,
    k: usize,
}

/// The start or the goal of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    /// The first of these ends.
    pub fn of(self, map: &Map) -> State {
        self.all_of(map).first().copied().unwrap_or_default()
    }

    pub fn all_of(self, map: &Map) -> &[State] {
        if self == Self::Start { &map.starts } else { &map.goals }
    }

    /// Whether a map of these `rules` may have several.
    pub fn may_repeat(self, rules: &Rules) -> bool {
        if self == Self::Start { rules.has_many_starts } else { rules.goal == Goal::Any }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Start { "start" } else { "goal" })
    }
}

impl Map {
    /// A map with one start and one goal, whose planes are poses.
    pub(crate) fn new(
        rules: &Arc<Rules>,
        grid: Grid,
        start: State,
        goal: State,
        k: usize,
    ) -> Result<Self, MapError> {
        Self::with_ends(rules, grid, vec![start], vec![goal], k)
    }

    /// A map with as many ends as its rules allow. It keeps no K, goals or items that they lack.
    pub(crate) fn with_ends(
        rules: &Arc<Rules>,
        mut grid: Grid,
        mut starts: Vec<State>,
        mut goals: Vec<State>,
        k: usize,
    ) -> Result<Self, MapError> {
        if rules.goal == Goal::EveryCell {
            goals.clear();
        }
        if rules.carry != Carry::Keys {
            grid.items.clear();
        }
        for ends in [&mut starts, &mut goals] {
            ends.sort();
            ends.dedup_by_key(|end| end.cell);
        }
        let (rules, starts, goals) = (Arc::clone(rules), starts.into(), goals.into());
        let mut map = Self { rules, grid, starts, goals, k: 0 }.with_k(k)?;
        map.check_room(End::Start, MapError::StartInWall)?;
        map.check_room(End::Goal, MapError::GoalInWall)?;
        let mut covered = map.goals.iter().flat_map(|&goal| map.cells_under(goal));
        let overlaps = covered.any(|cell| map.end_on(End::Start, cell).is_some());
        drop(covered);
        if overlaps && map.grid.area() > 1 && !map.rules.ends_may_meet {
            return Err(MapError::Overlap);
        }
        let hidden: Vec<Cell> = map.grid.items().map(|(cell, _)| cell).collect();
        for cell in hidden {
            if End::at(&map, cell).is_some() {
                map.grid.items.remove(&cell);
            }
        }
        Ok(map)
    }

    fn check_room(&self, end: End, in_wall: fn(Cell) -> MapError) -> Result<(), MapError> {
        end.all_of(self).iter().try_for_each(|&state| match self.has_room(state) {
            Ok(()) if state.plane < self.rules.poses.len() => Ok(()),
            Err(Refusal::Wall(cell)) => Err(in_wall(cell)),
            _ => Err(MapError::OffBoard),
        })
    }

    /// The start, or the goal, that covers `cell`.
    pub(crate) fn end_on(&self, end: End, cell: Cell) -> Option<State> {
        match *end.all_of(self) {
            [only] => self.cells_under(only).any(|under| under == cell).then_some(only),
            // Where there are several, the piece is one cell.
            ref all => Some(all[all.binary_search_by_key(&cell, |end| end.cell).ok()?]),
        }
    }

    /// The same map with another K. One that has no K comes back as it is.
    pub(crate) fn with_k(mut self, k: usize) -> Result<Self, MapError> {
        self.k = if self.rules.has_k() { k.min(MAX_STATES) } else { 0 };
        if self.planes() > MAX_STATES / self.grid.area() {
            return Err(MapError::TooManyStates);
        }
        Ok(self)
    }

    pub(crate) fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The walls.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the piece begins: the first of [`starts`](Self::starts), or the top left cell if there
    /// is none.
    pub fn start(&self) -> State {
        End::Start.of(self)
    }

    /// The states that a search begins with, in reading order. Most puzzles have exactly one.
    pub fn starts(&self) -> &[State] {
        &self.starts
    }

    /// Where the piece must end: the first of [`goals`](Self::goals), or the top left cell if there
    /// is none. Its plane is a pose, and the piece may arrive with any of K used.
    pub fn goal(&self) -> State {
        End::Goal.of(self)
    }

    /// The places of which the piece must reach one, in reading order. Most puzzles have exactly
    /// one. With none, the search must reach every free cell.
    pub fn goals(&self) -> &[State] {
        &self.goals
    }

    /// K: how often the piece may do what leads to the next plane. For a puzzle with no K, 0.
    pub fn k(&self) -> usize {
        self.k
    }

    /// How many planes there are: one for each pose with each thing that can be carried.
    pub fn planes(&self) -> usize {
        self.carried_values() * self.rules.poses.len()
    }

    /// How many different things the piece can carry.
    pub(crate) fn carried_values(&self) -> usize {
        if self.rules.carry == Carry::Keys { 1 << KEYS } else { self.k + 1 }
    }

    /// Cells × planes, which bounds the work of a search.
    pub fn states(&self) -> usize {
        self.grid.area() * self.planes()
    }

    /// Whether the piece goes from the top left cell to the bottom right.
    pub(crate) fn is_corner_to_corner(&self) -> bool {
        *self.starts == [State::default()] && *self.goals == [self.grid.last_cell().in_plane(0)]
    }

    /// What the map of a one-cell piece becomes when its width is taken for its height.
    pub(crate) fn with_sides_swapped(&self) -> Self {
        let swapped = |end: &State| self.grid.swapped(end.cell).in_plane(end.plane);
        Self {
            grid: self.grid.with_sides_swapped(),
            starts: self.starts.iter().map(swapped).collect(),
            goals: self.goals.iter().map(swapped).collect(),
            ..self.clone()
        }
    }
}

impl End {
    /// The end that covers `cell`.
    pub fn at(map: &Map, cell: Cell) -> Option<Self> {
        [Self::Start, Self::Goal].into_iter().find(|&end| map.end_on(end, cell).is_some())
    }
}
