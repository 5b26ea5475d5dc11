//! The monkey's built-in and random maps.

use super::Monkey;
use crate::puzzles::parts::{BuiltIn, Dimensions, Maps, corridors};
use crate::solver::map::{Map, MapError};
use crate::support::i18n::Words;
use crate::support::rng::Rng;

const BUILT_IN: &[BuiltIn] = &[
    BuiltIn::new(
        "maze",
        include_str!("../maps/maze.txt"),
        Words("A plain maze: BFS with nothing added", "보통 미로에서 보는 가장 기본적인 BFS"),
    ),
    BuiltIn::new(
        "last-jump",
        include_str!("../maps/last-jump.txt"),
        Words("The one jump must be saved for last", "점프를 마지막까지 아껴야 합니다"),
    ),
    BuiltIn::new(
        "monkey",
        include_str!("../maps/monkey.txt"),
        Words("Walk, and spend two knight's jumps well", "걷다가 말처럼 두 번 뜁니다"),
    ),
    BuiltIn::new(
        "islands",
        include_str!("../maps/islands.txt"),
        Words("Every gap between islands costs a jump", "섬을 건널 때마다 점프가 듭니다"),
    ),
    BuiltIn::new(
        "out-of-jumps",
        include_str!("../maps/out-of-jumps.txt"),
        Words("No way: two walls, and only one jump", "벽은 둘, 점프는 하나라 길이 없습니다"),
    ),
    BuiltIn::new(
        "monkey-200",
        include_str!("../maps/monkey-200.txt"),
        Words("The judge's largest: 1.24 million states", "백준의 최대 크기: 상태 124만 개"),
    ),
];

impl Maps for Monkey {
    fn built_in(&self) -> &'static [BuiltIn] {
        BUILT_IN
    }

    fn usual_walls(&self) -> f64 {
        0.35
    }

    fn open(&self, size: Dimensions, _must_turn: bool, _: &mut Rng) -> Result<Map, MapError> {
        size.map(&Monkey, |_| false)
    }

    fn small(&self, side: usize, k: Option<usize>, rng: &mut Rng) -> (Dimensions, f64) {
        let (rows, cols) = (rng.within(1..=side), rng.within(1..=side));
        let k = k.unwrap_or_else(|| rng.within(1..=side / 2));
        (Dimensions::new(rows, cols, k), rng.percent(0..=50))
    }

    fn winding(&self, size: Dimensions) -> Vec<Map> {
        // No jump crosses a wall that is two cells thick.
        corridors(&Monkey, size, 2)
    }
}
