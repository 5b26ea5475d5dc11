//! A board whose cells are large enough for a distance: its layers, from the ground up.

mod edges;
mod ground;
mod labels;
mod marks;

use std::collections::HashSet;

pub use self::labels::Extent;
pub use self::marks::times;
use super::pieces;
use super::scene::Scene;
use super::tone::Tone;
use super::viewport::Viewport;
use crate::solver::map::{Cell, Move, State};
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
    /// The state of the search that it shows.
    state: Option<State>,
    tone: Tone,
    number: Option<usize>,
    arrival: Option<Arrival>,
    /// Whether the search or the path has been on it.
    is_entered: bool,
    copies: usize,
    /// How far it has grown out of its parent, until it has arrived.
    growth: Option<f64>,
}

/// The move that led to a tile's state.
#[derive(Clone, Copy)]
struct Arrival {
    mv: Move,
    from: State,
    changes_plane: bool,
}

impl Arrival {
    fn new(from: State, mv: Move, to: State) -> Self {
        Self { mv, from, changes_plane: from.plane != to.plane }
    }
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
    /// The cells that get no label, since a piece rests on them.
    covered: HashSet<Cell>,
    /// Whether the longest distance fits a tile. If not, the shade alone gives every distance.
    has_numbers: bool,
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
        let solid = scene.pieces.iter().filter(|piece| !piece.is_ghost && !scene.has_thin_pieces());
        let covered = solid.filter_map(Piece::rest).flat_map(|state| scene.map.cells_under(state));
        let covered = covered.chain(viewport.cells().filter(|&cell| scene.shows_start_on(cell)));
        Self {
            pixels,
            legend: &mut ui.legend,
            viewport,
            scene,
            theme: ui.theme,
            ascii: ui.ascii,
            size,
            tiles: tiles(scene, viewport),
            covered: covered.collect(),
            has_numbers: boards.digits < size.0 as usize,
            large,
        }
    }

    /// Returns the place of each tile's label, in the order of the cells in view.
    ///
    /// A piece comes after all that is written, so that nothing is written on it. A thin one lies
    /// beside the labels, and gives way to them where a tile has no room for both.
    pub fn paint(mut self) -> Vec<Extent> {
        let is_thin = self.scene.has_thin_pieces();
        self.paint_ground();
        self.paint_edges();
        self.paint_trail();
        self.paint_arcs();
        if is_thin {
            self.paint_frontier();
            self.paint_pieces();
        }
        self.paint_labels();
        self.paint_corner_marks();
        self.paint_highlights();
        if !is_thin {
            self.paint_pieces();
        }
        if let Some(cell) = self.scene.cursor {
            self.paint_corners(cell);
        }
        self.tiles.iter().map(|&tile| self.extent(tile)).collect()
    }

    /// The walls that stop a move go on top of the ghost that ran into them, and under the piece.
    fn paint_pieces(&mut self) {
        let starts = self.viewport.cells().filter(|&cell| self.scene.shows_start_on(cell));
        let pieces =
            starts.map(|cell| Piece::at(cell.in_plane(0))).chain(self.scene.pieces.iter().copied());
        let (ghosts, solid): (Vec<Piece>, Vec<Piece>) = pieces.partition(|piece| piece.is_ghost);
        ghosts.into_iter().for_each(|ghost| self.paint_piece(ghost));
        self.paint_blockers();
        solid.into_iter().for_each(|piece| self.paint_piece(piece));
    }

    /// Between layers, each waiting state is shown as the piece, since its cell alone does not
    /// tell how the piece lies. A new one makes its move as it grows.
    fn paint_frontier(&mut self) {
        let shows_frontier = self.scene.search.is_some_and(|search| search.shows_frontier);
        if !shows_frontier || self.is_flat() {
            return;
        }
        for tile in self.tiles.clone() {
            let Some(state) = tile.state.filter(|_| tile.tone == Tone::Waiting) else { continue };
            self.paint_piece(match tile.arrival.zip(tile.growth) {
                Some((Arrival { from, mv, .. }, growth)) => {
                    Piece { motion: Some((mv, growth)), ..Piece::at(from) }
                }
                None => Piece::at(state),
            });
        }
    }

    fn paint_piece(&mut self, piece: Piece) {
        // In one colour a sprite needs more pixels to be made out.
        let detailed = self.has_pictures() || !self.ascii && self.size.1 >= 8;
        pieces::draw(self.pixels, self.viewport, self.scene, piece, detailed);
        if piece.is_ghost {
            self.legend.add_ink(Meaning::Ghost, Ink::Ghost, self.theme, self.ascii);
        } else if !detailed && piece.motion.is_none() && self.tile(piece.from.cell).is_some() {
            // A thin piece passes through the top right corner of its own cell, however it lies.
            let (x, y) = self.viewport.corner(piece.from.cell);
            let ink = self.pixels.ground(match self.scene.has_thin_pieces() {
                true => (x + self.size.0 - 1, y),
                false => self.viewport.anchor(piece.from.cell),
            });
            self.legend.add_ink(Meaning::Piece, ink, self.theme, self.ascii);
        }
    }

    /// In one colour, a picture of a wall would be hard to tell from the piece's.
    fn has_pictures(&self) -> bool {
        self.has_colours() && !self.is_flat()
    }

    fn has_colours(&self) -> bool {
        !self.ascii && self.theme != Theme::Mono
    }

    /// Whether a tile is one row high, and so has no room for edges or for marks in its corners.
    fn is_flat(&self) -> bool {
        self.size.1 == 2
    }

    fn tile(&self, cell: Cell) -> Option<Tile> {
        self.viewport.index(cell).map(|index| self.tiles[index])
    }

    /// Writes on whatever is there, in `ink` where that can be read.
    fn write_over(&mut self, place: (i32, i32), letter: char, ink: Ink) {
        let ground = self.pixels.ground(place);
        let style = match ink {
            Ink::Edge => self.theme.text(ground.bearing(ink)),
            _ => self.theme.bold(ground.bearing(ink)),
        };
        self.pixels.write(place, &letter.to_string(), style.bg(self.theme.colour(ground)));
    }
}

/// The tile of each cell in view.
fn tiles(scene: &Scene, viewport: &Viewport) -> Vec<Tile> {
    let empty = |cell| {
        let tone = match scene.has_room(cell) {
            _ if scene.goal_on(cell).is_some() => Tone::Goal,
            true => Tone::Floor,
            false => Tone::Void,
        };
        Tile {
            cell,
            state: None,
            tone,
            number: None,
            arrival: None,
            is_entered: false,
            copies: 1,
            growth: None,
        }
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
        let arrival = |(parent, mv): (Entry, Move)| Arrival::new(parent.state(), mv, entry.state());
        *tile = Tile {
            state: Some(entry.state()),
            tone: search.tone(entry),
            number: Some(entry.distance()),
            arrival: entry.parent().map(arrival),
            is_entered: true,
            copies: scene.copies(entry),
            growth: search.growth(entry),
            ..*tile
        };
    }

    let states = scene.path.states;
    for nth in scene.path_indices_in(viewport).filter(|&nth| scene.shows(states[nth])) {
        let Some(index) = viewport.index(states[nth].cell) else { continue };
        let tile = &mut tiles[index];
        let arrival = nth.checked_sub(1).and_then(|before| {
            let from = states[before];
            let mv = scene.map.moves_from(from).find(|mv| mv.shift(from.cell) == tile.cell)?;
            Some(Arrival::new(from, mv, states[nth]))
        });
        // A turn on the spot stays marked when the path comes by its cell again.
        let turn = tile.arrival.filter(|earlier| scene.has_trail() && earlier.changes_plane);
        (tile.arrival, tile.is_entered, tile.growth) = (turn.or(arrival), true, None);
        tile.number = Some(scene.path.from + nth).filter(|_| !scene.has_trail());
        // A tile of one row has no room for a line.
        if !scene.has_trail() || viewport.tile().1 == 2 {
            tile.tone = Tone::Path;
        }
    }
    for &(cell, tone) in &scene.marks {
        if let Some(index) = viewport.index(cell) {
            let tile = &mut tiles[index];
            tile.tone = tone;
            if matches!(tone, Tone::Legal(..) | Tone::Hint(..)) {
                (tile.number, tile.arrival) = (None, None);
            }
        }
    }
    tiles
}
