//! A puzzle's pictures, which its file names from those in `assets/sprites.toml`.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;

use super::log_picture;
use crate::puzzles::Puzzle;
use crate::solver::map::{Item, KEYS, Offset, Rules};
use crate::support::pixels::{Pixels, Sprite};
use crate::support::theme::{Ink, Paint};

/// The name of the one picture that is no sprite.
const LOG: &str = "log";
const USUAL_WALL: &str = "bricks";

/// The colour of each key and its door, in the dark theme and in the light one.
const KEY_COLOURS: [(u8, u8); KEYS] =
    [(203, 160), (77, 28), (213, 127), (214, 166), (87, 31), (252, 240)];

static SPRITES: LazyLock<IndexMap<String, Written>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../assets/sprites.toml")).expect("the sprites are tested")
});

/// A sprite as its file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    inks: IndexMap<char, (u8, u8)>,
    #[serde(default)]
    hollow: String,
    #[serde(default)]
    stretches: bool,
    /// Whether it is drawn facing up, and turns with a piece that faces another way.
    #[serde(default)]
    turns: bool,
    outline: Option<Vec<Vec<(f64, f64)>>>,
    pictures: Vec<Vec<String>>,
}

impl Written {
    fn scenery(&self) -> Sprite {
        self.with_inks(|_, dark, light| Paint::scenery(dark, light))
    }

    fn piece(&self, facing: Option<Offset>) -> Sprite {
        let sprite = self.with_inks(|letter, dark, light| match self.hollow.contains(letter) {
            true => Paint::hollow(dark, light, '@'),
            false => Paint::solid(dark, light, '@'),
        });
        let clockwise = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let turns = clockwise.iter().position(|&way| self.turns && Some(way) == facing);
        (0..turns.unwrap_or(0)).fold(sprite, |sprite, _| sprite.turned())
    }

    fn with_inks(&self, ink: impl Fn(char, u8, u8) -> Ink) -> Sprite {
        let inks =
            self.inks.iter().map(|(&letter, &(dark, light))| (letter, ink(letter, dark, light)));
        Sprite { inks: inks.collect(), stretches: self.stretches, pictures: self.pictures.clone() }
    }
}

/// What a puzzle's file can name.
pub fn picture_names() -> Vec<&'static str> {
    [LOG].into_iter().chain(SPRITES.keys().map(String::as_str)).collect()
}

/// The pictures of one puzzle.
pub struct Art {
    pub wall: Sprite,
    /// What is left of a wall that the piece has entered, if it can enter one.
    pub broken_wall: Option<Sprite>,
    /// What lies on a free cell until it is reached, and on a goal, if anything does.
    pub floor: Option<Sprite>,
    pub goal: Option<Sprite>,
    /// A wall in a figure or on a worksheet: polygons, measured in cells from the centre of one.
    pub wall_on_paper: &'static [Vec<(f64, f64)>],
    /// The piece in each pose. With none it is a plain block.
    poses: Vec<Option<Sprite>>,
    is_log: bool,
}

impl Puzzle {
    pub(crate) fn art(self) -> &'static Art {
        self.definition().art.get_or_init(|| Art::of(self))
    }
}

impl Art {
    fn of(puzzle: Puzzle) -> Self {
        let (names, rules) = (&puzzle.definition().art_names, puzzle.rules());
        let named = |name: &Option<toml::Spanned<String>>| SPRITES.get(name.as_ref()?.get_ref());
        let wall = named(&names.wall).unwrap_or(&SPRITES[USUAL_WALL]);
        let outline = wall.outline.as_deref().or(SPRITES[USUAL_WALL].outline.as_deref());
        let in_pose = |(pose, name): (usize, &String)| {
            let own = names.poses.get(name.as_str()).cloned().or(names.piece.clone());
            Some(named(&own)?.piece(rules.facing(pose)))
        };
        let is_log_shaped = |cells: &[Offset]| {
            matches!(cells, [(0, -1), (0, 0), (0, 1)] | [(-1, 0), (0, 0), (1, 0)])
        };
        Self {
            wall: wall.scenery(),
            broken_wall: rules.enters_walls().then(|| SPRITES["rubble"].scenery()),
            floor: named(&names.floor).map(Written::scenery),
            goal: named(&names.goal).map(Written::scenery),
            wall_on_paper: outline.unwrap_or_default(),
            poses: puzzle.pose_names().iter().enumerate().map(in_pose).collect(),
            is_log: names.piece.as_ref().is_some_and(|name| name.get_ref() == LOG)
                && rules.poses.iter().all(|pose| is_log_shaped(&pose.cells)),
        }
    }

    /// The picture of a key or a door, in the colour that the two share.
    pub fn item(item: Item) -> &'static Sprite {
        static ITEMS: LazyLock<Vec<(Item, Sprite)>> = LazyLock::new(|| {
            let coloured = |item| {
                let (name, number) = match item {
                    Item::Key(number) => ("key", number),
                    Item::Door(number) => ("door", number),
                };
                let (mut sprite, (dark, light)) =
                    (SPRITES[name].scenery(), KEY_COLOURS[usize::from(number)]);
                sprite.inks[0].1 = Paint::scenery(dark, light);
                (item, sprite)
            };
            Item::all().map(coloured).collect()
        });
        &ITEMS.iter().find(|(known, _)| *known == item).unwrap_or(&ITEMS[0]).1
    }

    pub fn draw_piece(&self, pixels: &mut Pixels, at: Placement) {
        if self.is_log {
            return log_picture::draw(pixels, at);
        }
        // In mid-move it changes its pose half way.
        let pose = at.rules.poses[at.poses[usize::from(at.share >= 0.5)]].original;
        let (shape, size) =
            (at.rules.shape(pose), (at.tile.0.ceil() as i32, at.tile.1.ceil() as i32));
        for &cell in shape {
            let x = (at.corner.0 + cell.1 as f64 * at.tile.0).round() as i32;
            let y = (at.corner.1 + cell.0 as f64 * at.tile.1).round() as i32;
            match &self.poses[pose] {
                Some(sprite) if at.detailed && !at.is_thin => {
                    sprite.draw(pixels, (x, y), size, |ink| at.ink(ink));
                }
                _ if size.1 >= 4 && (at.detailed || at.is_thin) => {
                    let is_joined =
                        |(down, right)| shape.contains(&(cell.0 + down, cell.1 + right));
                    at.draw_block(pixels, (x, y), size, is_joined);
                }
                _ => {
                    // Too small a speck would be lost on an overview.
                    let grow = i32::from(at.tile.0 < 2.0);
                    let size = (size.0 + grow, size.1 + grow);
                    pixels.fill((x - grow, y - grow), size, at.ink(Ink::Piece));
                }
            }
        }
    }
}

/// Where and how a piece is drawn. Lengths are in pixels.
#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub rules: &'a Rules,
    /// The top left corner of its cell, which in mid-move is between two cells.
    pub corner: (f64, f64),
    /// The width and the height of a cell. Either may be below 1.
    pub tile: (f64, f64),
    /// Its pose before and after a move, and how much of that is made. At rest the two are one.
    pub poses: [usize; 2],
    pub share: f64,
    /// Whether a cell is large enough to show a sprite.
    pub detailed: bool,
    /// Whether this is a faint copy that shows where a move would take the piece.
    pub is_ghost: bool,
    /// Whether a piece of several cells must leave their distances in sight. It then keeps to the
    /// top of the cells, or to their right side if it is upright.
    pub is_thin: bool,
}

impl Placement<'_> {
    /// What to draw with in place of the piece's own `ink`.
    pub fn ink(self, ink: Ink) -> Ink {
        if self.is_ghost { ink.ghostly() } else { ink }
    }

    /// Draws one cell of a plain piece, with round corners where it `is_joined` to no other. A thin
    /// piece is only its outline.
    fn draw_block(
        self,
        pixels: &mut Pixels,
        (left, top): (i32, i32),
        (width, height): (i32, i32),
        is_joined: impl Fn(Offset) -> bool,
    ) {
        let side = |at: i32, length: i32| isize::from(at == length - 1) - isize::from(at == 0);
        for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
            let edges = [(side(y, height), 0), (0, side(x, width))];
            let outer =
                edges.into_iter().filter(|&edge| edge != (0, 0) && !is_joined(edge)).count();
            if outer == 1 || outer == 0 && !self.is_thin {
                pixels.dot(left + x, top + y, self.ink(Ink::Piece));
            }
        }
    }
}
