//! The breaker's pictures: a worker in a hard hat, bricks, rubble and a flag.

use crate::puzzles::parts::Art;
use crate::support::pixels::Sprite;
use crate::support::theme::{Ink, Paint};

pub const ART: Art = Art {
    wall: &BRICKS,
    broken_wall: Some(&RUBBLE),
    goal: Some(&FLAG),
    draw_piece: |pixels, at| at.stamp(pixels, &WORKER),
    // Two bricks at the top and two at the bottom, which leaves room for a distance.
    wall_on_paper: &[
        &[(-0.42, -0.42), (0.1, -0.42), (0.1, -0.26), (-0.42, -0.26)],
        &[(0.17, -0.42), (0.42, -0.42), (0.42, -0.26), (0.17, -0.26)],
        &[(-0.42, 0.26), (-0.17, 0.26), (-0.17, 0.42), (-0.42, 0.42)],
        &[(-0.1, 0.26), (0.42, 0.26), (0.42, 0.42), (-0.1, 0.42)],
    ],
};

const HAT: Ink = Paint::solid(160, 160, '@');
const FACE: Ink = Paint::hollow(230, 230, '@');
const EYE: Ink = Paint::solid(16, 16, '@');
const VEST: Ink = Paint::solid(30, 30, '@');
const STEEL: Ink = Paint::solid(243, 241, '@');
const HANDLE: Ink = Paint::solid(130, 94, '@');
const BRICK: Ink = Paint::scenery(95, 138);
const MORTAR: Ink = Paint::scenery(237, 252);
const SHARD: Ink = Paint::scenery(131, 131);
const POLE: Ink = Paint::scenery(247, 244);
const CLOTH: Ink = Paint::scenery(227, 178);

#[rustfmt::skip]
const WORKER: Sprite = Sprite { inks: &[('h', HAT), ('p', FACE), ('e', EYE), ('v', VEST), ('s', STEEL), ('t', HANDLE)], stretches: false, pictures: &[
    &[".hhh.",
      "hhhhh",
      ".epe.",
      "vvvvv"],
    &[".hh.ss",
      "hhhhss",
      ".pp..t",
      "vvvvpt",
      ".vv...",
      ".e.e.."],
    &["..hh.sss",
      ".hhhhsss",
      "hhhhhht.",
      ".epep.t.",
      ".pppp.t.",
      "vvvvvvp.",
      ".vvvv...",
      ".e..e..."],
    &["..hhh..sss",
      ".hhhhh.sss",
      "hhhhhhhsss",
      ".pepep..t.",
      ".ppppp..t.",
      "..ppp...t.",
      "vvvvvvvvp.",
      "p.vvv...t.",
      "..v.v.....",
      ".ee.ee...."],
]};

#[rustfmt::skip]
const BRICKS: Sprite = Sprite { inks: &[('b', BRICK), ('m', MORTAR)], stretches: true, pictures: &[
    &["bbbbm",
      "mmmmm",
      "bmbbb",
      "mmmmm"],
    &["bbbbbm",
      "bbbbbm",
      "mmmmmm",
      "bbmbbb",
      "bbmbbb",
      "mmmmmm"],
    &["bbbbbbbm",
      "bbbbbbbm",
      "bbbbbbbm",
      "mmmmmmmm",
      "bbbmbbbb",
      "bbbmbbbb",
      "bbbmbbbb",
      "mmmmmmmm"],
    &["bbbbmbbbbm",
      "bbbbmbbbbm",
      "mmmmmmmmmm",
      "bbmbbbbmbb",
      "bbmbbbbmbb",
      "bbmbbbbmbb",
      "mmmmmmmmmm",
      "bbbbmbbbbm",
      "bbbbmbbbbm",
      "mmmmmmmmmm"],
]};

/// The middle is left clear, for a distance or the trail.
#[rustfmt::skip]
const RUBBLE: Sprite = Sprite { inks: &[('b', SHARD)], stretches: true, pictures: &[
    &["b..b",
      "....",
      "....",
      "b..b"],
    &["bb...b",
      "b.....",
      "......",
      "......",
      "b....b",
      "bb..bb"],
    &["bbb...bb",
      "bb.....b",
      "b.......",
      "........",
      "........",
      ".......b",
      "b.....bb",
      "bb.b.bbb"],
    &["bbb..b..bb",
      "bb.......b",
      "b.........",
      "..........",
      "..........",
      "..........",
      ".........b",
      "b.......bb",
      "bb.....bbb",
      "bbb.b..bbb"],
]};

#[rustfmt::skip]
const FLAG: Sprite = Sprite { inks: &[('c', CLOTH), ('s', POLE)], stretches: false, pictures: &[
    &[".scc..",
      ".scccc",
      ".scc..",
      ".s....",
      ".s....",
      "sss..."],
    &["........",
      "..scc...",
      "..scccc.",
      "..scc...",
      "..s.....",
      "..s.....",
      ".sss....",
      "........"],
    &["..........",
      "...scc....",
      "...scccc..",
      "...sccccc.",
      "...sccc...",
      "...s......",
      "...s......",
      "...s......",
      "..sss.....",
      ".........."],
]};
