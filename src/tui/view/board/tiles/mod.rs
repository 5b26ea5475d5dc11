//! A board whose cells are large enough for a distance: its layers, from the ground up.

mod edges;
mod ground;
mod labels;
mod marks;

use ratatui::style::Style;

use super::pieces;
use super::scene::Scene;
use super::tone::Tone;
use super::viewport::Viewport;
use crate::solver::map::{Cell, Move};
use crate::solver::search::Entry;
use crate::support::pixels::{LargeDigits, Pixels};
use crate::support::theme::{Ink, Theme};
use crate::tui::view::board::{Boards, Piece};
use crate::tui::view::legend::{Legend, Meaning};
use crate::tui::view::ui::Ui;

/// All that is shown of one cell.
#[derive(Clone, Copy)]
struct Tile {
    cell: Cell,
    tone: Tone,
    number: Option<usize>,
    /// The move that led here, and whether it came from another plane.
    arrival: Option<(Move, bool)>,
    copies: usize,
    /// How far it has grown out of its parent, until it has arrived.
    growth: Option<f64>,
}

pub struct Painter<'a> {
    pixels: &'a mut Pixels,
    legend: &'a mut Legend,
    viewport: &'a Viewport,
    scene: &'a Scene<'a>,
    theme: Theme,
    ascii: bool,
    /// The pixels of a tile.
    size: (i32, i32),
    tiles: Vec<Tile>,
    large: Option<LargeDigits>,
}

impl<'a> Painter<'a> {
    pub fn new(
        pixels: &'a mut Pixels,
        ui: &'a mut Ui,
        viewport: &'a Viewport,
        scene: &'a Scene<'a>,
        boards: Boards,
    ) -> Self {
        let size = viewport.tile();
        // Large digits leave two columns to the edges, and unless the tile is plain, a row to marks.
        let room = (size.0 - 2, if boards.is_plain && size.1 == 6 { 5 } else { size.1 - 3 });
        let large = LargeDigits::fitting(boards.digits, room).filter(|_| !ui.ascii);
        let tiles = tiles(scene, viewport);
        Self {
            pixels,
            legend: &mut ui.legend,
            viewport,
            scene,
            theme: ui.theme,
            ascii: ui.ascii,
            size,
            tiles,
            large,
        }
    }

    pub fn paint(mut self) {
        self.paint_ground();
        self.paint_frames();
        self.paint_goal_letters();
        self.paint_leaps();
        // A long piece has distances and edges written across it. One of a single cell hides its own.
        if !self.has_small_piece() {
            self.paint_pieces();
        }
        self.paint_edges();
        self.paint_labels();
        if self.has_small_piece() {
            self.paint_pieces();
            self.label_small_pieces();
        }
        self.paint_blockers();
        self.paint_corner_marks();
        self.paint_badges();
        self.paint_highlights();
        self.paint_cursor();
    }

    fn paint_pieces(&mut self) {
        // In one colour a sprite needs more pixels to be made out.
        let detailed = self.has_pictures() || !self.ascii && self.size.1 >= 8;
        for &piece in &self.scene.pieces {
            if !self.is_drawn(piece) {
                continue;
            }
            pieces::draw(self.pixels, self.viewport, self.scene.map, piece, detailed);
            if piece.is_ghost {
                self.explain_ink(Meaning::Ghost, Ink::Ghost);
            } else if !detailed && !self.has_small_piece() && self.tile(piece.from.cell).is_some() {
                let ink = self.pixels.ground(self.viewport.anchor(piece.from.cell));
                self.explain_ink(Meaning::Piece, ink);
            }
        }
    }

    /// On a small tile a ghost of one cell would hide what came of its move, and fades as it arrives.
    /// On a tile of one row there is nowhere between its cell and a wall for it to stop.
    fn is_drawn(&self, piece: Piece) -> bool {
        let has_arrived = piece.motion.is_some_and(|(_, progress)| progress >= 1.0);
        let has_no_room =
            has_arrived && self.size.1 <= 4 || self.is_flat() && !self.scene.blockers.is_empty();
        !(piece.is_ghost && self.has_small_piece() && has_no_room)
    }

    fn has_small_piece(&self) -> bool {
        self.scene.map.rules().shape(0).len() == 1
    }

    /// In one colour, a picture of a wall would be hard to tell from the piece's.
    fn has_pictures(&self) -> bool {
        !self.ascii && self.theme != Theme::Mono && !self.is_flat()
    }

    /// Whether a tile is one row high, and so has no room for edges or badges.
    fn is_flat(&self) -> bool {
        self.size.1 == 2
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.viewport.index(cell).map(|index| self.tiles[index])
    }

    /// Writes on whatever is there, in `ink` where that can be read. Returns the last style used.
    fn write_over(&mut self, (x, y): (i32, i32), text: &str, ink: Ink) -> Style {
        let mut style = Style::new();
        for (x, letter) in (x..).zip(text.chars()) {
            let ground = self.pixels.ground((x, y));
            let lettering = if ink == Ink::Edge {
                self.theme.text(ground.bearing(ink))
            } else {
                self.theme.bold(ground.bearing(ink))
            };
            style = lettering.bg(self.theme.colour(ground));
            self.pixels.write((x, y), letter.encode_utf8(&mut [0; 4]), style);
        }
        style
    }

    fn explain_ink(&mut self, meaning: Meaning, ink: Ink) {
        self.legend.add_ink(meaning, ink, self.theme, self.ascii);
    }
}

/// The tile of each cell in view.
fn tiles(scene: &Scene, viewport: &Viewport) -> Vec<Tile> {
    let goal = scene.goal_cells();
    let empty = |cell| {
        let tone = match scene.has_room(cell) {
            _ if goal.contains(&cell) => Tone::Goal,
            true => Tone::Floor,
            false => Tone::Void,
        };
        Tile { cell, tone, number: None, arrival: None, copies: 1, growth: None }
    };
    let mut tiles: Vec<Tile> = viewport.cells().map(empty).collect();

    let mut entries: Vec<Option<Entry>> = viewport.cells().map(|cell| scene.entry(cell)).collect();
    for entry in scene.waiting() {
        if let Some(index) = viewport.index(entry.state().cell) {
            entries[index] = Some(entry);
        }
    }
    for (tile, entry) in tiles.iter_mut().zip(entries) {
        let Some((entry, search)) = entry.zip(scene.search) else { continue };
        tile.growth =
            search.growing.filter(|&(first, _)| entry.index() >= first).map(|(_, growth)| growth);
        tile.arrival =
            entry.parent().map(|(parent, mv)| (mv, parent.state().plane != entry.state().plane));
        (tile.tone, tile.number, tile.copies) =
            (search.tone(entry), Some(entry.distance()), scene.copies(entry));
    }

    let states = scene.way.states;
    for (nth, state) in scene
        .way_in(viewport)
        .map(|nth| (nth, states[nth]))
        .filter(|&(_, state)| scene.shows(state))
    {
        let Some(index) = viewport.index(state.cell) else { continue };
        let tile = &mut tiles[index];
        (tile.tone, tile.number, tile.growth) = (Tone::Path, Some(scene.way.from + nth), None);
        if let Some(before) = nth.checked_sub(1).map(|before| states[before]) {
            let mv = scene.map.moves().iter().find(|mv| mv.shift(before.cell) == state.cell);
            tile.arrival = mv.map(|&mv| (mv, before.plane != state.plane));
        }
    }
    for &(cell, tone, number) in &scene.marks {
        if let Some(index) = viewport.index(cell) {
            let tile = &mut tiles[index];
            let is_a_key = matches!(tone, Tone::Legal(_) | Tone::Hint(_));
            (tile.tone, tile.number) = (tone, number.or(tile.number).filter(|_| !is_a_key));
        }
    }
    tiles
}
