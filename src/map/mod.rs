//! A map: walls, a start and a goal, checked once so that nothing later has to.

pub(crate) mod read;
mod write;

pub use read::ReadError;

use crate::puzzle::{all_free, with_rules};
use crate::{Cell, Grid, Move, Puzzle, Refusal, State};

/// The most rows, and the most columns, of a map.
pub const MAX_SIDE: usize = 2_000;
/// The most states (cells × planes) of a map.
pub const MAX_STATES: usize = 50_000_000;
/// The size of the largest map file.
pub const MAX_FILE_BYTES: usize = 32 << 20;

/// One instance of a [`Puzzle`].
///
/// It parses from any text that holds exactly one map. It displays in the judge's form if the
/// judge would accept it and in the drawn form otherwise, and either parses back to an equal map.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Map {
    puzzle: Puzzle,
    grid: Grid,
    start: State,
    goal: State,
    jumps: usize,
}

/// Why a grid, a start and a goal do not make a [`Map`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MapError {
    /// A side has this length, which is 0 or over the limit.
    #[error("a side of {0} cells is outside the limit of 1 to 2,000")]
    Side(usize),
    /// Cells × planes is over the limit.
    #[error("the map is over the limit of 50 million states (cells x planes)")]
    TooManyStates,
    /// Part of the start or of the goal is off the board, or in a plane that does not exist.
    #[error("the start or the goal is off the board")]
    OffBoard,
    /// The start covers this wall.
    #[error("the start is a wall, at {0}")]
    StartInWall(Cell),
    /// The goal covers this wall.
    #[error("the goal is a wall, at {0}")]
    GoalInWall(Cell),
    /// The start and the goal share a cell, which only a 1×1 map allows.
    #[error("the start overlaps the goal")]
    Overlap,
}

impl Map {
    /// A log map. The cells of `start` and `goal` are the log's centres.
    ///
    /// # Errors
    ///
    /// When the log or its goal is off the board or on a tree, or they overlap.
    pub fn log(grid: Grid, start: State, goal: State) -> Result<Self, MapError> {
        Self { puzzle: Puzzle::Log, grid, start, goal, jumps: 0 }.checked()
    }

    /// A monkey map on which up to `jumps` knight's jumps may be made.
    ///
    /// # Errors
    ///
    /// When the start or the goal is off the board or a wall, when they are one cell of a map
    /// that has others, or when there would be over 50 million states.
    pub fn monkey(grid: Grid, start: Cell, goal: Cell, jumps: usize) -> Result<Self, MapError> {
        let (start, goal) = (start.in_plane(0), goal.in_plane(0));
        Self { puzzle: Puzzle::Monkey, grid, start, goal, jumps }.checked()
    }

    /// A monkey map from the top left to the bottom right, as the judge's are.
    #[doc(hidden)]
    pub fn corner_to_corner(grid: Grid, jumps: usize) -> Result<Self, MapError> {
        let goal = grid.last_cell();
        Self::monkey(grid, Cell::new(0, 0), goal, jumps)
    }

    /// The same monkey map with another K. A log map comes back as it is.
    #[doc(hidden)]
    pub fn with_jumps(self, jumps: usize) -> Result<Self, MapError> {
        if self.puzzle == Puzzle::Monkey { Self { jumps, ..self }.checked() } else { Ok(self) }
    }

    fn checked(self) -> Result<Self, MapError> {
        if self.jumps >= MAX_STATES / self.grid.area() {
            return Err(MapError::TooManyStates);
        }
        let room_for = |end: State, in_wall: fn(Cell) -> MapError| match all_free(
            &self.grid,
            end.cell,
            self.puzzle.shape(end.plane),
        ) {
            Ok(()) if end.plane < self.planes() => Ok(()),
            Err(Refusal::Wall(cell)) => Err(in_wall(cell)),
            _ => Err(MapError::OffBoard),
        };
        room_for(self.start, MapError::StartInWall)?;
        room_for(self.goal, MapError::GoalInWall)?;
        let on_goal = |cell| self.cells_under(self.goal).any(|goal| goal == cell);
        if self.grid.area() > 1 && self.cells_under(self.start).any(on_goal) {
            return Err(MapError::Overlap);
        }
        Ok(self)
    }

    /// Which rules apply.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the piece begins.
    pub fn start(&self) -> State {
        self.start
    }

    /// Where the piece must end. For the monkey the plane is 0, and any plane will do.
    pub fn goal(&self) -> State {
        self.goal
    }

    /// K: how many jumps the monkey may make. For the log, 0.
    pub fn jumps(&self) -> usize {
        self.jumps
    }

    /// How many planes there are: 2 for the log, K + 1 for the monkey.
    pub fn planes(&self) -> usize {
        with_rules(self, None, |rules| rules.planes())
    }

    /// Cells × planes, which bounds the work of a search.
    pub fn states(&self) -> usize {
        self.grid.area() * self.planes()
    }

    /// The puzzle's moves, in the order a search tries them.
    pub fn moves(&self) -> &'static [Move] {
        with_rules(self, None, |rules| rules.moves())
    }

    /// Where `mv`, one of [`moves`](Self::moves), takes a piece at `from`.
    ///
    /// # Errors
    ///
    /// With the reason, when the rules do not allow the move.
    pub fn apply(&self, from: State, mv: Move) -> Result<State, Refusal> {
        with_rules(self, None, |rules| rules.apply(from, mv))
    }

    /// Whether a piece at `state` has arrived.
    pub fn is_goal(&self, state: State) -> bool {
        state.cell == self.goal.cell
            && with_rules(self, None, |rules| rules.is_goal_plane(state.plane))
    }

    /// The cells of the board that a piece at `state` covers.
    pub fn cells_under(&self, state: State) -> impl Iterator<Item = Cell> {
        let shape = self.puzzle.shape(state.plane);
        shape.iter().filter_map(move |&offset| self.grid.neighbour(state.cell, offset))
    }

    /// Whether this is a monkey map from the top left to the bottom right.
    #[doc(hidden)]
    pub fn is_corner_to_corner(&self) -> bool {
        self.puzzle == Puzzle::Monkey
            && self.start.cell == Cell::new(0, 0)
            && self.goal.cell == self.grid.last_cell()
    }

    /// Whether the judge would accept this map as an input.
    #[doc(hidden)]
    pub fn fits_judge(&self) -> bool {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        match self.puzzle {
            Puzzle::Log => rows == cols && (4..=50).contains(&rows),
            Puzzle::Monkey => {
                self.is_corner_to_corner() && rows.max(cols) <= 200 && self.jumps <= 30
            }
        }
    }

    /// The map that a corner-to-corner one becomes when its width is taken for its height.
    pub(crate) fn with_sides_swapped(&self) -> Self {
        let grid = self.grid.with_sides_swapped();
        Self { goal: grid.last_cell().in_plane(0), grid, ..*self }
    }
}
