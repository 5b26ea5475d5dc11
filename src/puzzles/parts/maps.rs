//! The maps that a puzzle must supply: built-in ones, random ones, and those for `check`.

use crate::puzzles::Puzzle;
use crate::puzzles::walls::scatter_around_route;
use crate::solver::map::{Grid, Map, MapError, Rules};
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
}

/// The maps of one puzzle. A seed must give the same map in every release, so what these draw
/// from `rng`, and in which order, is fixed once it is released.
pub trait Maps: Sync {
    /// The easiest first. One has the puzzle's own name.
    fn built_in(&self) -> &'static [BuiltIn];

    /// The share of walls that makes a random map worth solving.
    fn usual_walls(&self) -> f64;

    /// A map with no walls, and its ends at or near opposite corners. With `must_turn`, the goal
    /// has another pose than the start, if there are two and there is room.
    fn open(&self, size: Dimensions, must_turn: bool, rng: &mut Rng) -> Result<Map, MapError>;

    /// A map with randomly placed walls, which may have no way.
    fn random(&self, size: Dimensions, walls: f64, rng: &mut Rng) -> Result<Map, MapError>;

    /// A size of at most `side` that the judge accepts, and a share of walls, at which mistakes
    /// tend to show.
    fn small(&self, side: usize, k: Option<usize>, rng: &mut Rng) -> (Dimensions, f64);

    /// Corridors that wind over the whole board, in each way that might be the longest.
    fn winding(&self, size: Dimensions) -> Vec<Map>;

    /// `map` with walls that keep the piece from its goal, if there is room for them.
    fn sealed(&self, map: &Map) -> Map;
}

/// The maps on which `check` tries a solution. The judge must accept each.
pub trait Checks: Sync {
    /// Small maps for the cases that are easy to forget.
    fn edges(&self) -> Vec<Map>;

    /// A size of at most `largest` a side, and a share of walls.
    fn random_size(&self, largest: usize, rng: &mut Rng) -> (Dimensions, f64);

    /// Maps at the judge's limits, for arrays that are too small and searches that are too slow.
    fn extremes(&self, rng: &mut Rng) -> Vec<Map>;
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

    /// The name and the text of the map called `name`. A mistake's map goes by its name.
    pub fn named(name: &str) -> Option<(&'static str, &'static str)> {
        let listed = Self::all().find(|map| map.name == name).map(|map| (map.name, map.text));
        listed.or_else(|| Mistake::named(name).and_then(|m| Some((m.name, m.map_text()?))))
    }
}

/// A map with about this share of `walls` that is sure to have a way.
pub fn walled(maps: &dyn Maps, size: Dimensions, walls: f64, rng: &mut Rng) -> Option<Map> {
    Some(scatter_around_route(&maps.open(size, true, rng).ok()?, walls, rng))
}

/// The two maps of this `side` whose only way goes round by a corner, and so through the last
/// index of a row and of a column. An array that is one short there is given wrong walls.
pub fn round_the_edge(
    rules: &'static dyn Rules,
    side: usize,
    k: usize,
) -> impl Iterator<Item = Map> {
    [(0, side - 1), (side - 1, 0)].into_iter().filter_map(move |(row, col)| {
        let grid = Grid::from_fn(side, side, |cell| cell.row != row && cell.col != col);
        Map::corner_to_corner(rules, grid.ok()?, k).ok()
    })
}
