//! The log's built-in and random maps.

use super::{HORIZONTAL, Log, VERTICAL};
use crate::puzzles::parts::{BuiltIn, Dimensions, Maps};
use crate::puzzles::walls::{Lanes, scatter};
use crate::solver::map::{Cell, Grid, Map, MapError, State};
use crate::support::i18n::Words;
use crate::support::rng::Rng;

const BUILT_IN: &[BuiltIn] = &[
    BuiltIn::new(
        "log",
        include_str!("../maps/log.txt"),
        Words("Slide and turn a log through the trees", "나무 사이로 통나무를 밀고 돌립니다"),
    ),
    BuiltIn::new(
        "detour",
        include_str!("../maps/detour.txt"),
        Words("The only place to turn is far away", "돌릴 자리가 멀리 한 곳뿐입니다"),
    ),
    BuiltIn::new(
        "no-way",
        include_str!("../maps/no-way.txt"),
        Words("The log gets there, but cannot turn", "목표까지 가도 돌릴 수가 없습니다"),
    ),
    BuiltIn::new(
        "log-50",
        include_str!("../maps/log-50.txt"),
        Words("The largest forest the judge allows", "백준에서 가장 큰 통나무 지도"),
    ),
];

impl Maps for Log {
    fn built_in(&self) -> &'static [BuiltIn] {
        BUILT_IN
    }

    /// A log needs three cells, so few trees are enough to stop it.
    fn usual_walls(&self) -> f64 {
        0.15
    }

    fn open(&self, size: Dimensions, must_turn: bool, rng: &mut Rng) -> Result<Map, MapError> {
        let grid = Grid::open(size.rows, size.cols)?;
        let (one, other) =
            if rng.one_in(2) { (HORIZONTAL, VERTICAL) } else { (VERTICAL, HORIZONTAL) };
        let (low, right) = (rng.one_in(2), rng.one_in(2));
        [(one, other), (other, one), (one, one), (other, other)]
            .into_iter()
            .skip(if must_turn { 0 } else { 2 })
            .find_map(|(from, to)| {
                let start = near_corner(size, from, (low, right), rng)?;
                let goal = near_corner(size, to, (!low, !right), rng)?;
                Map::log(grid.clone(), start, goal).ok()
            })
            .ok_or(MapError::OffBoard)
    }

    /// The log and its goal lie anywhere.
    fn random(&self, size: Dimensions, walls: f64, rng: &mut Rng) -> Result<Map, MapError> {
        const PLACINGS: usize = 50;
        let open = self.open(size, false, rng)?;
        let mut anywhere =
            || Cell::new(rng.below(size.rows), rng.below(size.cols)).in_plane(rng.below(2));
        let placed =
            (0..PLACINGS).find_map(|_| Map::log(open.grid().clone(), anywhere(), anywhere()).ok());
        Ok(scatter(&placed.unwrap_or(open), walls, [], rng))
    }

    fn small(&self, side: usize, _k: Option<usize>, rng: &mut Rng) -> (Dimensions, f64) {
        (Dimensions::new(side, side, 0), rng.percent(0..=25))
    }

    /// The log starts across the lanes, in a room above the first, so that it has to turn.
    fn winding(&self, size: Dimensions) -> Vec<Map> {
        let wound = |lanes: Lanes| {
            let lanes = Lanes { top: 2, gap: 3, ..lanes };
            let (along, across) =
                if lanes.upright { (VERTICAL, HORIZONTAL) } else { (HORIZONTAL, VERTICAL) };
            let last = lanes.last()?;
            let end = if last % 2 == 0 { lanes.length().checked_sub(2)? } else { 1 };
            let start = lanes.mirrored(Cell::new(1, 0)).in_plane(across);
            let goal = lanes.mirrored(Cell::new(lanes.top + last * lanes.spacing, end));
            Map::log(lanes.grid(last)?, start, goal.in_plane(along)).ok()
        };
        Lanes::of(size.rows, size.cols, 2).filter_map(wound).collect()
    }
}

/// A log in `plane`, in the quarter of the board that is `(low, right)`.
fn near_corner(
    size: Dimensions,
    plane: usize,
    (low, right): (bool, bool),
    rng: &mut Rng,
) -> Option<State> {
    let mut along = |side: usize, sticks_out: bool, far: bool| {
        let inset = usize::from(sticks_out) + rng.below(side / 4);
        if far { side.checked_sub(inset + 1) } else { Some(inset) }
    };
    let row = along(size.rows, plane == VERTICAL, low)?;
    let col = along(size.cols, plane == HORIZONTAL, right)?;
    Some(Cell::new(row, col).in_plane(plane))
}
