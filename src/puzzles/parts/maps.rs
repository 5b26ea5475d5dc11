//! The maps that a puzzle must supply: built-in ones, random ones, and those for `check`.

use crate::puzzles::walls::{Lanes, scatter, scatter_around_route, seal_goal};
use crate::puzzles::{Choice, Problem, Puzzle};
use crate::solver::map::{Cell, Grid, Map, MapError, Rules};
use crate::solver::mistake::Mistake;
use crate::support::i18n::Words;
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

    /// A map of this size from corner to corner, with a wall wherever `is_wall` says so.
    pub fn map(
        self,
        rules: &'static dyn Rules,
        is_wall: impl FnMut(Cell) -> bool,
    ) -> Result<Map, MapError> {
        Map::corner_to_corner(rules, Grid::from_fn(self.rows, self.cols, is_wall)?, self.k)
    }
}

/// The maps of one puzzle. A seed must give the same map in every release, so what these draw
/// from `rng`, and in which order, is fixed once it is released.
pub trait Maps: Sync {
    /// The easiest first. One has the puzzle's own name.
    fn built_in(&self) -> &'static [BuiltIn];

    /// Maps that are named by the number of a problem, and not listed. A problem needs one if the
    /// map with the puzzle's name is no input of it, or would get another answer.
    fn of_problems(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// The share of walls that makes a random map worth solving.
    fn usual_walls(&self) -> f64;

    /// A map with no walls, and its ends at or near opposite corners. With `must_turn`, the goal
    /// has another pose than the start, if there are two and there is room.
    fn open(&self, size: Dimensions, must_turn: bool, rng: &mut Rng) -> Result<Map, MapError>;

    /// A map with randomly placed walls, which may have no way.
    fn random(&self, size: Dimensions, walls: f64, rng: &mut Rng) -> Result<Map, MapError> {
        Ok(scatter(&self.open(size, false, rng)?, walls, [], rng))
    }

    /// A size of at most `side` that the judge accepts, and a share of walls, at which mistakes
    /// tend to show.
    fn small(&self, side: usize, k: Option<usize>, rng: &mut Rng) -> (Dimensions, f64);

    /// Corridors that wind over the whole board, in each way that might be the longest.
    fn winding(&self, size: Dimensions) -> Vec<Map>;

    /// `map` with walls that keep the piece from its goal, if there is room for them.
    fn sealed(&self, map: &Map) -> Map {
        seal_goal(map)
    }
}

/// The maps on which `check` tries a solution. Those that a problem's judge would not accept are
/// left out.
pub trait Checks: Sync {
    /// Small maps for the cases that are easy to forget.
    fn edge_cases(&self) -> Vec<Map>;

    /// A size of at most `largest` a side, and a share of walls.
    fn random_size_and_walls(&self, largest: usize, rng: &mut Rng) -> (Dimensions, f64);

    /// Maps at the limits of `problem`, for arrays that are too small and searches that are too
    /// slow.
    fn extremes(&self, problem: &Problem, rng: &mut Rng) -> Vec<Map>;
}

/// A map that comes with the program.
pub struct BuiltIn {
    pub name: &'static str,
    pub about: Words,
    pub text: &'static str,
}

impl BuiltIn {
    pub const fn new(name: &'static str, text: &'static str, about: Words) -> Self {
        Self { name, about, text }
    }

    /// The maps of each puzzle in turn.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        Puzzle::ALL.iter().flat_map(|puzzle| puzzle.maps().built_in())
    }

    /// The name and the text of the map called `name`. A mistake's map goes by its name, and a
    /// problem's by its number.
    pub fn named(name: &str) -> Option<(&'static str, &'static str)> {
        let listed =
            |name| Self::all().find(|map| map.name == name).map(|map| (map.name, map.text));
        let of_mistake = || Mistake::named(name).and_then(|m| Some((m.name, m.map_text()?)));
        let of_problem = || {
            let mut problems = Choice::numbers().chain(Choice::on_leetcode());
            let puzzle = problems.find(|problem| problem.to_string() == name)?.puzzle;
            let own = puzzle.maps().of_problems().iter().find(|&&(number, _)| number == name);
            own.copied().or_else(|| listed(puzzle.rules().name()))
        };
        listed(name).or_else(of_mistake).or_else(of_problem)
    }
}

/// A map with about this share of `walls` that is sure to have a way.
pub fn walled(maps: &dyn Maps, size: Dimensions, walls: f64, rng: &mut Rng) -> Option<Map> {
    Some(scatter_around_route(&maps.open(size, true, rng).ok()?, walls, rng))
}

/// Maps as long as `side` and very narrow, each way, and an open one that is quick to search.
pub fn narrow_and_open(maps: &dyn Maps, side: usize, k: usize, rng: &mut Rng) -> Vec<Map> {
    let shapes = [(1, side, 0.0), (side, 1, 0.0), (3, side, 0.3), (side, 3, 0.3), (50, 50, 0.0)];
    let map = |(rows, cols, walls)| walled(maps, Dimensions::new(rows, cols, k), walls, rng);
    shapes.into_iter().filter_map(map).collect()
}

/// The two maps of this `side` whose only way goes round by a corner, and so through the last
/// index of a row and of a column. An array that is one short there is given wrong walls.
pub fn round_the_edge(rules: &'static dyn Rules, side: usize, k: usize) -> Vec<Map> {
    let size = Dimensions::new(side, side, k);
    let map = |(row, col)| size.map(rules, |cell| cell.row != row && cell.col != col);
    [(0, side - 1), (side - 1, 0)].into_iter().flat_map(map).collect()
}

/// Corridors that wind from corner to corner: with walls one cell thick, and if K is not 0, also
/// with walls so `thick` that K cannot cut through them.
pub fn corridors(rules: &'static dyn Rules, size: Dimensions, thick: usize) -> Vec<Map> {
    let spacings = if size.k > 0 { vec![2, thick + 1] } else { vec![2] };
    let lanes = spacings.into_iter().flat_map(|spacing| Lanes::of(size.rows, size.cols, spacing));
    // Every second lane runs towards the bottom right corner.
    let grids = lanes.filter_map(|lanes| lanes.grid(lanes.last()? / 2 * 2));
    grids.flat_map(|grid| Map::corner_to_corner(rules, grid, size.k)).collect()
}
