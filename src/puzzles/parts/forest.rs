//! Trees, for the puzzles whose walls are trees.

use super::Outline;
use crate::solver::map::Cell;
use crate::support::i18n::{Lang, Words, say};
use crate::support::pixels::Sprite;
use crate::support::theme::{Ink, Paint};

pub const NOUN: Words = Words("tree", "나무");

pub fn is_tree(cell: Cell, lang: Lang) -> String {
    say!(lang, "{cell} is a tree", "{cell}에는 나무가 있습니다")
}

pub fn in_the_way(cell: Cell, lang: Lang) -> String {
    say!(lang, "the tree at {cell} is in the way", "{cell}의 나무에 막힙니다")
}

const LEAF: Ink = Paint::scenery(22, 108);
const TRUNK: Ink = Paint::scenery(58, 138);

#[rustfmt::skip]
pub const TREE: Sprite = Sprite { inks: &[('L', LEAF), ('t', TRUNK)], stretches: false, pictures: &[
    &[".LL.",
      "LLLL",
      "LLLL",
      ".tt."],
    &["..LL..",
      ".LLLL.",
      ".LLLL.",
      "LLLLLL",
      "LLLLLL",
      "..tt.."],
    &["...LL...",
      "..LLLL..",
      "..LLLL..",
      ".LLLLLL.",
      ".LLLLLL.",
      "LLLLLLLL",
      "...tt...",
      "...tt..."],
    &["....LL....",
      "...LLLL...",
      "..LLLLLL..",
      "...LLLL...",
      "..LLLLLL..",
      ".LLLLLLLL.",
      "..LLLLLL..",
      ".LLLLLLLL.",
      "....tt....",
      "....tt...."],
]};

#[rustfmt::skip]
pub const FIR: Outline = &[&[
    (0.0, -0.3), (0.16, -0.05), (0.08, -0.05), (0.23, 0.18), (0.04, 0.18), (0.04, 0.29),
    (-0.04, 0.29), (-0.04, 0.18), (-0.23, 0.18), (-0.08, -0.05), (-0.16, -0.05),
]];
