//! A map: rules, walls, a start and a goal, checked once so that nothing later has to.

#[cfg(feature = "app")]
mod edit;
mod error;
mod grid;
mod moves;
mod rules;

use std::fmt;

pub use error::MapError;
pub use grid::{Cell, Grid, Offset, State};
pub use moves::{Move, MoveKind, Refusal};
pub use rules::{Landing, MAX_MOVES, ONE_CELL, Rules, Shape, StateSpace, all_free};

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
    rules: &'static dyn Rules,
    grid: Grid,
    start: State,
    goal: State,
    k: usize,
}

/// The start or the goal of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Start,
    Goal,
}

impl End {
    pub fn of(self, map: &Map) -> State {
        if self == Self::Start { map.start } else { map.goal }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Start { "start" } else { "goal" })
    }
}

impl Map {
    /// The planes of `start` and `goal` are poses. Rules that have no K ignore `k`.
    pub(crate) fn new(
        rules: &'static dyn Rules,
        grid: Grid,
        start: State,
        goal: State,
        k: usize,
    ) -> Result<Self, MapError> {
        let k = if rules.has_k() { k } else { 0 };
        if k >= MAX_STATES / grid.area() {
            return Err(MapError::TooManyStates);
        }
        let map = Self { rules, grid, start, goal, k };
        map.check_room(start, MapError::StartInWall)?;
        map.check_room(goal, MapError::GoalInWall)?;
        let is_on_goal = |cell| map.cells_under(goal).any(|under| under == cell);
        if map.grid.area() > 1 && map.cells_under(start).any(is_on_goal) {
            return Err(MapError::Overlap);
        }
        Ok(map)
    }

    fn check_room(&self, end: State, in_wall: fn(Cell) -> MapError) -> Result<(), MapError> {
        match all_free(&self.grid, end.cell, self.rules.shape(end.plane)) {
            Ok(()) if end.plane < self.rules.poses().len() => Ok(()),
            Err(Refusal::Wall(cell)) => Err(in_wall(cell)),
            _ => Err(MapError::OffBoard),
        }
    }

    /// The same map with another K. One that has no K comes back as it is.
    pub(crate) fn with_k(self, k: usize) -> Result<Self, MapError> {
        Self::new(self.rules, self.grid, self.start, self.goal, k)
    }

    pub(crate) fn rules(&self) -> &'static dyn Rules {
        self.rules
    }

    /// This map under its rules as they are, with no mistake.
    pub(crate) fn state_space(&self) -> StateSpace<'_> {
        StateSpace { map: self, mistake: None }
    }

    /// The walls.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the piece begins.
    pub fn start(&self) -> State {
        self.start
    }

    /// Where the piece must end. In a puzzle with a K the plane is 0, and any plane will do.
    pub fn goal(&self) -> State {
        self.goal
    }

    /// K: how often the piece may do what leads to the next plane. For a puzzle with no K, 0.
    pub fn k(&self) -> usize {
        self.k
    }

    /// Whether K is 0, so that the piece can only walk, whichever puzzle this is.
    #[cfg(feature = "app")]
    pub(crate) fn is_plain_maze(&self) -> bool {
        self.rules.has_k() && self.k == 0
    }

    /// How many planes there are: K + 1, or one for each way the piece can lie.
    pub fn planes(&self) -> usize {
        self.state_space().planes()
    }

    /// Cells × planes, which bounds the work of a search.
    pub fn states(&self) -> usize {
        self.grid.area() * self.planes()
    }

    /// The puzzle's moves, in the order a search tries them.
    pub fn moves(&self) -> &'static [Move] {
        self.rules.moves()
    }

    /// Whether the piece has moves of this kind, and can ever make one.
    pub(crate) fn has_moves(&self, kind: MoveKind) -> bool {
        let is_ruled_out = kind == MoveKind::Jump && self.k == 0;
        !is_ruled_out && self.moves().iter().any(|mv| mv.kind() == kind)
    }

    /// Whether the piece can ever break a wall of this map.
    #[cfg(feature = "app")]
    pub(crate) fn can_enter_walls(&self) -> bool {
        self.rules.enters_walls() && self.k > 0
    }

    /// Where `mv`, one of [`moves`](Self::moves), takes a piece at `from`.
    ///
    /// # Errors
    ///
    /// With the reason, when the rules do not allow the move.
    pub fn apply(&self, from: State, mv: Move) -> Result<State, Refusal> {
        self.state_space().apply(from, mv)
    }

    /// Whether a piece at `state` has arrived.
    pub fn is_goal(&self, state: State) -> bool {
        self.state_space().is_goal(state)
    }

    /// The cells of the board that a piece at `state` covers.
    pub fn cells_under(&self, state: State) -> impl Iterator<Item = Cell> {
        self.cells_around(state.cell, self.rules.shape(state.plane))
    }

    /// The cells of `shape` around `centre` that are on the board.
    pub(crate) fn cells_around(&self, centre: Cell, shape: Shape) -> impl Iterator<Item = Cell> {
        shape.iter().filter_map(move |&offset| self.grid.neighbour(centre, offset))
    }

    /// Whether the piece goes from the top left cell to the bottom right.
    pub(crate) fn is_corner_to_corner(&self) -> bool {
        self.start.cell == Cell::new(0, 0) && self.goal.cell == self.grid.last_cell()
    }

    /// The map that a corner-to-corner one becomes when its width is taken for its height.
    pub(crate) fn with_sides_swapped(&self) -> Self {
        let grid = self.grid.with_sides_swapped();
        Self { goal: grid.last_cell().in_plane(0), grid, ..*self }
    }
}
