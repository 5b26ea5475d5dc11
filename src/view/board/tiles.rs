//! A board whose cells are large enough for a label, and perhaps a picture.

use super::pieces;
use super::scene::{Kind, Piece, Scene, Tile};
use super::viewport::Viewport;
use crate::map::Cell;
use crate::pixels::{Pixels, large_number};
use crate::theme::{Ink, Theme};

pub struct Painter<'a> {
    pub pixels: &'a mut Pixels,
    pub viewport: &'a Viewport,
    pub scene: &'a Scene<'a>,
    pub theme: Theme,
    pub ascii: bool,
}

impl<'a> Painter<'a> {
    pub fn paint(&mut self) {
        let (scene, viewport) = (self.scene, self.viewport);
        let goal = scene.goal_cells();
        let tiles = self.tiles(&goal);
        for (cell, &tile) in viewport.cells().zip(&tiles) {
            self.ground(cell, tile, goal.contains(&cell));
        }
        pieces::trail(self.pixels, viewport, scene.trail);
        for (cell, &tile) in viewport.cells().zip(&tiles) {
            self.label(cell, tile, goal.contains(&cell));
        }
        for &piece in self.pieces() {
            let pictures = self.has_pictures() || (!self.ascii && viewport.scale.width >= 6.0);
            pieces::piece(self.pixels, viewport, scene.map.puzzle(), piece, pictures);
            if !pictures && !piece.ghost && piece.motion.is_none() && self.has_small_piece() {
                self.centred(piece.from.cell, "@", Ink::Current);
            }
        }
        for (cell, &tile) in viewport.cells().zip(&tiles) {
            if self.is_covered(cell) {
                self.label_over_piece(cell, tile);
            }
        }
        if let Some(cell) = scene.cursor {
            self.cursor(cell, viewport.index(cell).map(|index| tiles[index]));
        }
    }

    /// In one colour, a picture of a tree would be hard to tell from the monkey's.
    fn has_pictures(&self) -> bool {
        !self.ascii && self.theme != Theme::Mono && self.viewport.scale.width >= 4.0
    }

    /// The tile of each cell in view.
    fn tiles(&self, goal: &[Cell]) -> Vec<Tile> {
        let (scene, viewport) = (self.scene, self.viewport);
        let resting = |cell| match scene.searched(cell) {
            Tile { kind: Kind::Floor, .. } if goal.contains(&cell) => Tile::of(Kind::Goal),
            tile => tile,
        };
        let mut tiles: Vec<Tile> = viewport.cells().map(resting).collect();
        for entry in scene.waiting() {
            if let Some(index) = viewport.index(entry.state().cell) {
                tiles[index] = Tile { kind: Kind::Queued, number: Some(entry.distance()) };
            }
        }
        for &(cell, tile) in &scene.tiles {
            if let Some(index) = viewport.index(cell) {
                let keeps_number = matches!(tile.kind, Kind::Sweep | Kind::Visited | Kind::Marked);
                tiles[index] = Tile {
                    number: tile.number.or(tiles[index].number.filter(|_| keeps_number)),
                    ..tile
                };
            }
        }
        tiles
    }

    fn ground(&mut self, cell: Cell, tile: Tile, is_goal: bool) {
        let (corner, size) = (self.viewport.corner(cell), self.viewport.tile());
        let is_wall = self.scene.map.grid().is_wall(cell);
        self.pixels.fill(corner, size, ground_of(cell, tile));
        let is_entered =
            tile.number.is_some() || self.scene.trail.iter().any(|state| state.cell == cell);
        let rubble = self.scene.map.puzzle().art().broken_wall().filter(|_| is_wall && is_entered);
        if let Some(rubble) = rubble {
            if self.has_pictures() {
                rubble.draw(self.pixels, corner, size.0, None);
            }
        } else if is_wall && self.has_pictures() {
            self.scene.map.puzzle().art().wall().draw(self.pixels, corner, size.0, None);
        } else if is_wall && matches!(tile.kind, Kind::Floor | Kind::Sweep | Kind::Blocked) {
            self.pixels.fill(corner, size, Ink::Wall);
            for row in (0..size.1).step_by(2) {
                self.pixels.write(
                    (corner.0, corner.1 + row),
                    &"#".repeat(size.0 as usize),
                    self.theme.patch(Ink::Wall),
                );
            }
        } else if is_goal && tile.number.is_none() && self.has_goal_picture() {
            self.scene
                .map
                .puzzle()
                .art()
                .goal()
                .inspect(|goal| goal.draw(self.pixels, corner, size.0, None));
        }
    }

    fn has_goal_picture(&self) -> bool {
        self.has_pictures()
            && self.viewport.scale.width >= 6.0
            && self.scene.map.puzzle().art().goal().is_some()
    }

    fn has_small_piece(&self) -> bool {
        self.scene.map.rules().shape(0).len() == 1
    }

    fn label(&mut self, cell: Cell, tile: Tile, is_goal: bool) {
        let ((x, y), (width, height)) = (self.viewport.corner(cell), self.viewport.tile());
        let (ground, is_wall) = (ground_of(cell, tile), self.scene.map.grid().is_wall(cell));
        let label = tile.label(width as usize);
        let letter = &self.scene.map.puzzle().format().drawn.goal.to_string();
        if is_goal && (self.has_goal_picture() || !label.is_empty()) && height >= 4 {
            let place = if label.is_empty() { (x, y) } else { (x + width - 1, y + height - 1) };
            self.pixels.write(place, letter, self.theme.patch(ground));
        }
        match tile.kind {
            Kind::Goal if !self.has_goal_picture() => self.centred(cell, letter, ground),
            // Without colour, dots are what shows where the cells are.
            Kind::Floor
                if self.theme == Theme::Mono
                    && !is_wall
                    && self.scene.trail.iter().all(|s| s.cell != cell) =>
            {
                self.centred(cell, ".", ground);
            }
            Kind::Sweep if is_wall || (self.theme != Theme::Mono && tile.number.is_none()) => {}
            _ if self.is_covered(cell) => {}
            _ if self.large_label(cell, tile).is_none() => self.centred(cell, &label, ground),
            _ => {}
        }
    }

    /// On a large tile, the number in digits that can be read across a room.
    fn large_label(&mut self, cell: Cell, tile: Tile) -> Option<()> {
        let number = tile.number.filter(|_| !self.ascii && self.theme != Theme::Mono)?;
        let ((x, y), (side, _)) = (self.viewport.corner(cell), self.viewport.tile());
        let ground = ground_of(cell, tile);
        let width = large_number(self.pixels, (x, y), side, number, ground.lettering())?;
        let (left, (before, after)) = (x + (side - width) / 2, tile.kind.markers());
        let gap = i32::from(side - width >= 4);
        for (x, marker) in [(left - 1 - gap, before), (left + width + gap, after)] {
            self.pixels.write(
                (x, y + side / 2 - 1),
                &marker.map(String::from).unwrap_or_default(),
                self.theme.patch(ground),
            );
        }
        Some(())
    }

    /// In a search, a tile too small for both a monkey and its distance keeps the distance.
    fn pieces(&self) -> &'a [Piece] {
        let crowded = self.has_small_piece()
            && self.scene.search.is_some()
            && self.viewport.scale.width < 8.0;
        if crowded { &[] } else { &self.scene.pieces }
    }

    fn is_covered(&self, cell: Cell) -> bool {
        self.pieces().iter().any(|piece| piece.cells(self.scene.map).any(|under| under == cell))
    }

    /// What the step is about must be read even where the piece or its ghost lies on it.
    fn label_over_piece(&mut self, cell: Cell, tile: Tile) {
        let label = tile.label(self.viewport.tile().0 as usize);
        let is_centre =
            self.scene.pieces.iter().any(|piece| !piece.ghost && piece.from.cell == cell);
        match tile.kind {
            Kind::Floor | Kind::Goal | Kind::Sweep => {}
            _ if is_centre && self.has_small_piece() => {
                self.pixels.write(
                    self.viewport.corner(cell),
                    &label,
                    self.theme.patch(ground_of(cell, tile)),
                );
            }
            Kind::Done | Kind::Queued if !is_centre => {}
            Kind::Blocked if !self.has_small_piece() => {
                self.ground(cell, tile, false);
                self.centred(cell, &label, Ink::Blocked);
            }
            _ => self.centred(cell, &label, ground_of(cell, tile)),
        }
    }

    fn centred(&mut self, cell: Cell, text: &str, ground: Ink) {
        let ((x, y), (width, height)) = (self.viewport.corner(cell), self.viewport.tile());
        let length = text.chars().count() as i32;
        let margin = if width == 2 { width - length } else { (width - length) / 2 };
        self.pixels.write((x + margin, y + (height - 1) / 2), text, self.theme.patch(ground));
    }

    /// A frame where there is room for one, else a bar below the label, else the label itself.
    fn cursor(&mut self, cell: Cell, tile: Option<Tile>) {
        let ((x, y), (width, height)) = (self.viewport.corner(cell), self.viewport.tile());
        let Some(tile) = tile else { return };
        let style = self.theme.patch(Ink::Cursor);
        if height == 2 {
            let wall = if self.scene.map.grid().is_wall(cell) { "#" } else { "" };
            let label = Some(tile.label(width as usize))
                .filter(|label| !label.is_empty())
                .unwrap_or(wall.to_owned());
            return self.pixels.write((x, y), &format!("{label:_>0$}", width as usize), style);
        }
        if height > 4 && !self.ascii && self.theme != Theme::Mono {
            for (corner, size) in [
                ((x, y), (width, 1)),
                ((x, y + height - 1), (width, 1)),
                ((x, y), (1, height)),
                ((x + width - 1, y), (1, height)),
            ] {
                self.pixels.fill(corner, size, Ink::Cursor);
            }
        } else {
            self.pixels.write((x, y + height - 1), &"^".repeat(width as usize), style);
        }
    }
}

fn ground_of(cell: Cell, tile: Tile) -> Ink {
    tile.kind.ground((cell.row + cell.col) % 2 == 1)
}
