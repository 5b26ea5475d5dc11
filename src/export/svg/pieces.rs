//! The piece on a page, and how it came to its place.
//!
//! A piece is drawn where its move ends. The page's style sheet animates it from the offset, the
//! angle and the height of hop that are written beside it.

use std::collections::{BTreeMap, BTreeSet};

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::board::Board;
use super::canvas::{Canvas, Paint, Point, point};
use crate::puzzles::parts::Placement;
use crate::solver::map::{Map, Offset, State};
use crate::support::pixels::{Pixels, Sprite};
use crate::support::theme::{Theme, rgb};
use crate::tui::view::board::{Piece, is_jump};

/// The pixels along a side of a sprite.
const SPRITE: u16 = 10;
/// How high a jump goes, in cells.
const HOP: f64 = 0.7;

pub fn draw(canvas: &mut Canvas, board: &Board) {
    let (scene, cell) = (board.scene, board.cell.max(14.0));
    for &Piece { from, motion, is_ghost } in &scene.pieces {
        let (from, to, share) = match (motion, scene.path.states) {
            (Some((mv, share)), _) => (from, scene.map.aimed_at(from, mv), share),
            // A piece at the head of its trail has just made the last move of it.
            (None, &[.., before, last]) if last == from && scene.search.is_none() => {
                (before, last, 1.0)
            }
            (None, _) => (from, from, 1.0),
        };
        // At the end of a numbered path, the piece would only hide the answer.
        if scene.search.is_some()
            && !scene.has_trail()
            && matches!(scene.path.states, [_, .., last] if *last == to)
        {
            continue;
        }
        let (start, end) = (board.centre(from.cell), board.centre(to.cell));
        let mut centre = start.toward(end, share * start.distance(end));
        let (x, y) = ((start.x - centre.x).round(), (start.y - centre.y).round());
        // A piece of one cell turns with the way that it faces.
        let outline = |state: State| {
            let ahead = scene.map.rules().facing(state.plane);
            shape(scene.map, state).into_iter().chain(ahead).collect()
        };
        let turn = angle(&outline(to), &outline(from));
        let hop = if is_jump(scene.map, from, to.cell) { (HOP * cell).round() } else { 0.0 };

        // Among distances, the piece keeps to the top right of its cells, and hides none.
        let cells = shape(scene.map, to);
        let has_number = |at| board.has_tiles() && scene.entry(at).is_some();
        let is_aside = !is_ghost && scene.map.cells_under(to).any(has_number);
        if is_aside {
            let is_wide = cells.iter().any(|&(_, right)| right != 0);
            let is_high = cells.iter().any(|&(down, _)| down != 0);
            let reach = cell * if cells.len() == 1 { 0.31 } else { 0.33 };
            centre =
                centre.plus(if is_wide { 0.0 } else { reach }, if is_high { 0.0 } else { -reach });
        }
        let class = match (is_ghost, cells.len()) {
            (false, _) => "piece",
            // A ghost of one cell would hide what came of its move, so it fades as it arrives.
            (true, 1) => "piece ghost fading",
            (true, _) => "piece ghost",
        };
        let motion = format!("--x:{x}px;--y:{y}px;--turn:{turn}deg;--hop:-{hop}px");
        canvas.group(&format!(r#"transform="translate({centre})""#), |canvas| {
            canvas.group(&format!(r#"class="{class}" style="{motion}""#), |canvas| {
                match cells.len() {
                    1 => draw_small(canvas, scene.map, to, cell, is_aside),
                    _ => draw_long(
                        canvas,
                        &cells,
                        board.cell,
                        cell * if is_aside { 0.24 } else { 0.62 },
                    ),
                }
            });
        });
    }
}

/// The cells that a piece covers in the plane of `state`, as offsets from its own.
pub fn shape(map: &Map, state: State) -> BTreeSet<Offset> {
    map.rules().shape(state.plane).iter().copied().collect()
}

/// The degrees by which `shape` must turn to be `other`, or 0 if no turn does that.
fn angle(shape: &BTreeSet<Offset>, other: &BTreeSet<Offset>) -> i32 {
    let mut turned = shape.clone();
    for degrees in [0, -90, 180, 90] {
        if turned == *other {
            return degrees;
        }
        turned = turned.iter().map(|&(down, right)| (-right, down)).collect();
    }
    0
}

/// A piece of one cell is its puzzle's sprite.
fn draw_small(canvas: &mut Canvas, map: &Map, state: State, cell: f64, is_aside: bool) {
    let size = cell * if is_aside { 0.54 } else { 0.8 };
    if is_aside {
        canvas.circle(point(0.0, 0.0), 0.6 * size, Paint::Fill(canvas.colours.current));
    }
    let (rules, tile) = (map.rules(), (SPRITE.into(), SPRITE.into()));
    let placement = Placement {
        corner: (0.0, 0.0),
        tile,
        rules,
        poses: [rules.pose_of(state.plane); 2],
        share: 0.0,
        detailed: true,
        is_ghost: false,
        is_thin: false,
    };
    let draw = |pixels: &mut Pixels| map.puzzle().art().draw_piece(pixels, placement);
    sprite(canvas, point(0.0, 0.0), size, draw);
}

/// A piece of several cells is a thick line through them.
pub fn draw_long(canvas: &mut Canvas, cells: &BTreeSet<Offset>, cell: f64, girth: f64) {
    let at = |(down, right): Offset| point(right as f64 * cell, down as f64 * cell);
    let mut outline = String::new();
    for &(down, right) in cells {
        let joined = [(down, right), (down + 1, right), (down, right + 1)];
        for next in joined.into_iter().filter(|next| cells.contains(next)) {
            outline += &format!("M{}L{}", at((down, right)), at(next));
        }
    }
    let [bark, wood] = canvas.colours.piece;
    canvas.path(&outline, Paint::Line(bark, girth));
    canvas.path(&outline, Paint::Line(wood, 0.6 * girth));
}

/// The `picture` of what lies on a cell.
pub fn draw_scenery(canvas: &mut Canvas, picture: &Sprite, centre: Point, cell: f64) {
    let side = i32::from(SPRITE);
    sprite(canvas, centre, 0.8 * cell, |pixels| {
        picture.draw(pixels, (0, 0), (side, side), |ink| ink)
    });
}

/// Copies the pixels that `draw` paints to a square of `size`.
fn sprite(canvas: &mut Canvas, centre: Point, size: f64, draw: impl FnOnce(&mut Pixels)) {
    let (mut pixels, side) = (Pixels::new(Rect::new(0, 0, SPRITE, SPRITE / 2)), i32::from(SPRITE));
    let blank = pixels.ink((0, 0));
    draw(&mut pixels);
    let mut outlines: BTreeMap<[u8; 3], String> = BTreeMap::new();
    for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
        let ink = pixels.ink((x, y));
        if let Color::Indexed(index) = Theme::Light.colour(ink)
            && ink != blank
        {
            *outlines.entry(rgb(index)).or_default() += &format!("M{x} {y}h1v1h-1z");
        }
    }
    // The paths do not say where they are, so a page stores them once for all cells.
    let (corner, pixel) = (centre.plus(-size / 2.0, -size / 2.0), size / f64::from(side));
    canvas.group(&format!(r#"transform="translate({corner}) scale({pixel:.2})""#), |canvas| {
        for ([red, green, blue], outline) in outlines {
            let colour = format!("#{red:02x}{green:02x}{blue:02x}");
            canvas.squares(point(0.0, 0.0), 1.0, &outline, &colour);
        }
    });
}
