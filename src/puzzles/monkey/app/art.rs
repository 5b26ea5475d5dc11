//! The monkey's pictures.

use crate::puzzles::parts::{Art, forest};
use crate::support::pixels::Sprite;
use crate::support::theme::{Ink, Paint};

pub const ART: Art = Art {
    wall: &forest::TREE,
    broken_wall: None,
    goal: Some(&BANANA),
    draw_piece: |pixels, at| at.stamp(pixels, &MONKEY),
    wall_on_paper: forest::FIR,
};

const FUR: Ink = Paint::solid(94, 94, '@');
const FACE: Ink = Paint::hollow(230, 230, '@');
const EYE: Ink = Paint::solid(16, 16, '@');
const PEEL: Ink = Paint::scenery(226, 178);
const STEM: Ink = Paint::scenery(94, 94);

#[rustfmt::skip]
const MONKEY: Sprite = Sprite { inks: &[('f', FUR), ('p', FACE), ('e', EYE)], stretches: false, pictures: &[
    &[".fff.",
      "fepef",
      "fpppf",
      ".fff."],
    &[".ffff.",
      "feppef",
      "fppppf",
      ".pffp.",
      "ffffff",
      ".f..f."],
    &["..ffff..",
      ".ffffff.",
      "pfeppefp",
      ".fppppf.",
      "..pffp..",
      ".ffffff.",
      "f.fppf.f",
      ".ff..ff."],
    &["...ffff...",
      "..ffffff..",
      "ffppffppff",
      "pfpeppepfp",
      ".fppppppf.",
      "..ppffpp..",
      "...ffff..f",
      ".fffppff.f",
      "p.ffppfff.",
      "..pf..fp.."],
]};

#[rustfmt::skip]
const BANANA: Sprite = Sprite { inks: &[('b', PEEL), ('t', STEM)], stretches: false, pictures: &[
    &["....t.",
      "....b.",
      "....bb",
      "b..bbb",
      "bbbbb.",
      ".bbb.."],
    &["........",
      ".....t..",
      ".....bb.",
      ".....bb.",
      "....bbb.",
      ".bbbbb..",
      "..bbb...",
      "........"],
    &["..........",
      "......tt..",
      "......bb..",
      "......bbb.",
      "......bbb.",
      ".....bbbb.",
      ".tb.bbbb..",
      ".bbbbbbb..",
      "..bbbb....",
      ".........."],
]};
