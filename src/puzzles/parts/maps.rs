//! Random and special maps of any puzzle, made from its rules.
//!
//! A seed must give the same map in every release, so what these draw from `rng`, and in which
//! order, is fixed once it is released.

use crate::puzzles::Puzzle;
use crate::puzzles::walls::{Lanes, in_corners, scatter};
use crate::solver::map::{
    Carry, Cell, End, Goal, Grid, Item, KEYS, Map, MapError, MoveKind, State,
};
use crate::support::rng::Rng;

/// The size and the K of a map that is to be generated.
#[derive(Clone, Copy, Debug)]
pub struct Dimensions {
    pub rows: usize,
    pub cols: usize,
    /// Ignored by a puzzle that has no K.
    pub k: usize,
}

impl Dimensions {
    pub const fn new(rows: usize, cols: usize, k: usize) -> Self {
        Self { rows, cols, k }
    }

    fn any_cell(self, rng: &mut Rng) -> Cell {
        Cell::new(rng.below(self.rows), rng.below(self.cols))
    }
}

/// Makes the maps of one puzzle.
#[derive(Clone, Copy)]
pub struct Maps(Puzzle);

impl Puzzle {
    pub(crate) fn maps(self) -> Maps {
        Maps(self)
    }
}

impl Maps {
    /// The share of walls that makes a random map worth solving.
    pub fn usual_walls(self) -> f64 {
        self.0.definition().walls
    }

    /// A map with no walls, and its ends at or near opposite corners. With `must_turn`, the goal
    /// has another pose than the start, if there are several and there is room.
    pub fn open(self, size: Dimensions, must_turn: bool, rng: &mut Rng) -> Result<Map, MapError> {
        let (rules, grid) = (self.0.rules(), Grid::open(size.rows, size.cols)?);
        let map = match rules.ends_have_poses() {
            true => self.with_posed_ends(size, &grid, must_turn, rng)?,
            false => in_corners(rules, grid, size.k)?,
        };
        self.furnished(map, size, rng)
    }

    fn with_posed_ends(
        self,
        size: Dimensions,
        grid: &Grid,
        must_turn: bool,
        rng: &mut Rng,
    ) -> Result<Map, MapError> {
        let poses = self.0.rules().poses.len();
        let one = rng.below(poses);
        let other = (one + if poses > 2 { rng.within(1..=poses - 1) } else { 1 }) % poses;
        let (low, right) = (rng.one_in(2), rng.one_in(2));
        let mut error = MapError::OffBoard;
        let pairs = [(one, other), (other, one), (one, one), (other, other)];
        let found = pairs.into_iter().skip(if must_turn { 0 } else { 2 }).find_map(|(from, to)| {
            let start = self.near_corner(size, from, (low, right), rng)?;
            let goal = self.near_corner(size, to, (!low, !right), rng)?;
            let map = Map::new(self.0.rules(), grid.clone(), start, goal, size.k);
            error =
                if map == Err(MapError::TooManyStates) { MapError::TooManyStates } else { error };
            map.ok()
        });
        found.ok_or(error)
    }

    /// The piece in `pose`, in the quarter of the board that is `(low, right)`.
    fn near_corner(
        self,
        size: Dimensions,
        pose: usize,
        (low, right): (bool, bool),
        rng: &mut Rng,
    ) -> Option<State> {
        let shape = self.0.rules().shape(pose);
        let mut along = |side: usize, offsets: Vec<isize>, far: bool| {
            let outward = offsets.into_iter().map(|offset| if far { offset } else { -offset });
            let inset = outward.max().unwrap_or(0).unsigned_abs() + rng.below(side / 4);
            if far { side.checked_sub(inset + 1) } else { Some(inset) }
        };
        let row = along(size.rows, shape.iter().map(|cell| cell.0).collect(), low)?;
        let col = along(size.cols, shape.iter().map(|cell| cell.1).collect(), right)?;
        Some(Cell::new(row, col).in_plane(pose))
    }

    /// `map` with a few more starts and goals, and some keys and doors, where its rules have them.
    fn furnished(self, map: Map, size: Dimensions, rng: &mut Rng) -> Result<Map, MapError> {
        let (rules, mut grid) = (self.0.rules(), map.grid().clone());
        let [starts, goals] = [End::Start, End::Goal].map(|end| {
            let count =
                if end.may_repeat(rules) { rng.below(size.rows.min(size.cols).min(4)) } else { 0 };
            let more = (0..count).map(|_| size.any_cell(rng).in_plane(0));
            let ends = more.filter(|end| End::at(&map, end.cell).is_none());
            Vec::from_iter(end.all_of(&map).iter().copied().chain(ends))
        });
        if rules.carry == Carry::Keys {
            let (first, pairs) =
                (rng.below(KEYS), rng.within(1..=(grid.area() / 8).clamp(1, KEYS)));
            for number in (first..first + pairs).map(|number| (number % KEYS) as u8) {
                grid.put(size.any_cell(rng), Item::Key(number));
                for _ in 0..=rng.below(grid.area() / 16 + 1).min(20) {
                    grid.put(size.any_cell(rng), Item::Door(number));
                }
            }
        }
        match Map::with_ends(rules, grid, starts, goals, size.k) {
            Err(MapError::Overlap) => Ok(map),
            furnished => furnished,
        }
    }

    /// A map with randomly placed walls, which may have no way. Its ends lie anywhere that its
    /// problem lets them.
    pub fn random(self, size: Dimensions, walls: f64, rng: &mut Rng) -> Result<Map, MapError> {
        const PLACINGS: usize = 50;
        let (rules, mut map) = (self.0.rules(), self.open(size, false, rng)?);
        if self.0.problems()[0].has_free_ends() {
            let poses = if rules.ends_have_poses() { rules.poses.len() } else { 1 };
            let mut anywhere = || size.any_cell(rng).in_plane(rng.below(poses));
            let grid = Grid::open(size.rows, size.cols)?;
            let placed = (0..PLACINGS)
                .find_map(|_| Map::new(rules, grid.clone(), anywhere(), anywhere(), size.k).ok());
            map = placed.map_or(Ok(map), |placed| self.furnished(placed, size, rng))?;
        }
        Ok(scatter(&map, walls, [], rng))
    }

    /// A size of at most `side`, and a share of walls, at which mistakes tend to show.
    pub fn small(self, side: usize, k: Option<usize>, rng: &mut Rng) -> (Dimensions, f64) {
        let rules = self.0.rules();
        let (rows, cols) = match self.0.problems()[0].is_square() {
            true => (side, side),
            false => (rng.within(1..=side), rng.within(1..=side)),
        };
        let most_k = self.most_useful_k(side);
        let k = if rules.has_k() { k.unwrap_or_else(|| rng.within(1..=most_k)) } else { 0 };
        (Dimensions::new(rows, cols, k), self.any_walls(rng))
    }

    /// About the largest K that can still run out on a random map of this `side`.
    pub fn most_useful_k(self, side: usize) -> usize {
        side / if self.0.rules().enters_walls() { 3 } else { 2 }
    }

    /// A share of walls. A long piece is stopped by few, and one that breaks them only by many.
    pub fn any_walls(self, rng: &mut Rng) -> f64 {
        let rules = self.0.rules();
        rng.percent(match rules.goal {
            _ if rules.enters_walls() => 0..=60,
            Goal::One | Goal::Any if rules.is_one_cell() => 0..=50,
            _ => 0..=25,
        })
    }

    /// Corridors that wind over the whole board, in each way that might be the longest.
    pub fn winding(self, size: Dimensions) -> Vec<Map> {
        let rules = self.0.rules();
        if !rules.is_one_cell() {
            return self.winding_with_room_to_turn(size);
        }
        // The walls are one cell thick, and if K is not 0, also so thick that K cannot cut through.
        let jumps = rules.all_moves().any(|rule| rule.mv.kind() == MoveKind::Jump);
        let thick = if jumps { rules.reach() } else { size.k + 1 };
        let spacings = if size.k > 0 { vec![2, thick + 1] } else { vec![2] };
        let lanes =
            spacings.into_iter().flat_map(|spacing| Lanes::of(size.rows, size.cols, spacing));
        // Every second lane runs towards the bottom right corner.
        let grids = lanes.filter_map(|lanes| lanes.grid(lanes.last()? / 2 * 2));
        grids.flat_map(|grid| Map::corner_to_corner(rules, grid, size.k)).collect()
    }

    /// A piece of up to three cells starts across the lanes, in a room above the first, so that it
    /// has to turn.
    fn winding_with_room_to_turn(self, size: Dimensions) -> Vec<Map> {
        let rules = self.0.rules();
        let wound = |lanes: Lanes| {
            let lanes = Lanes { top: 2, gap: 3, ..lanes };
            let is_upright = |pose: &usize| rules.shape(*pose).iter().all(|cell| cell.1 == 0);
            let pose = |upright| (0..rules.poses.len()).find(|pose| is_upright(pose) == upright);
            let last = lanes.last()?;
            let end = if last % 2 == 0 { lanes.length().checked_sub(2)? } else { 1 };
            let start = lanes.mirrored(Cell::new(1, 0)).in_plane(pose(!lanes.upright)?);
            let goal = lanes.mirrored(Cell::new(lanes.top + last * lanes.spacing, end));
            Map::new(rules, lanes.grid(last)?, start, goal.in_plane(pose(lanes.upright)?), size.k)
                .ok()
        };
        Lanes::of(size.rows, size.cols, 2).filter_map(wound).collect()
    }
}
