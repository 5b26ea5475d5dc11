//! The dashed arrows that lead from a state on one board to a state on another.

use std::collections::{BTreeMap, HashMap};

use ratatui::layout::{Margin, Offset, Position, Rect};
use ratatui::style::Modifier;
use ratatui::text::Span;

use super::scene::Link;
use super::viewport::Viewport;
use super::{Drawn, lines, route};
use crate::solver::map::{Map, State};
use crate::support::theme::Ink;
use crate::tui::view::legend::Meaning;
use crate::tui::view::ui::{Ui, width};

/// Any more arrows along a path would be a tangle, so only its last ones are drawn.
const MOST_OF_PATH: usize = 6;

// What an arrow pays to pass a cell, against ten for a column of its length.
/// A bright tile, which the arrow might seem to come from.
const BRIGHT: u32 = 30;
/// The cell beside a number or an earlier arrow, likewise.
const BESIDE: u32 = 70;
/// An edge of the search that is not on the path, which it cuts.
const EDGE: u32 = 60;
/// A number, another letter, the piece or a wall that stops it. The arrow passes under these, and is not drawn there.
const TAKEN: u32 = 500;

/// Draws the links between `boards`, which share `area`.
pub fn draw(ui: &mut Ui, area: Rect, viewport: &Viewport, boards: &[Drawn]) {
    let (links, area) = (links_of(boards, viewport), area.intersection(ui.buffer.area));
    if links.is_empty() || area.is_empty() {
        return;
    }
    let mut surface = Surface::new(ui, area, boards);
    for fan in links.chunk_by(|one, other| one.from == other.from) {
        let place = |state| end(state, area, viewport, boards);
        let source = place(fan[0].from);
        let targets: Vec<Rect> = fan.iter().map(|link| place(link.to)).collect();
        // A line may stray a little beyond its ends, to get around what lies between them.
        let span = targets.iter().fold(source, |span, &target| span.union(target));
        let room = span.outer(Margin::new(5, 3)).intersection(area);
        let lines = route::cheapest(room, source, &targets, |at| surface.toll(at));
        for (at, letter) in letters(&lines, fan[0].progress) {
            surface.write(ui, at, letter, fan[0].ink);
        }
        ui.legend.replace(Meaning::Crossing, "╍╍►", ui.theme.bold(fan[0].ink));
    }
}

/// Whether a move deserves an arrow on the path. Where every move changes the pose, as from day to
/// night, only one that does more or less than walk does.
fn stands_out(map: &Map, &Link { from, to, .. }: &Link) -> bool {
    let (rules, pose) = (map.rules(), map.rules().pose_of(from.plane));
    rules.moves_from(pose).iter().any(|rule| rule.to == pose)
        || rules.carried(from.plane) != rules.carried(to.plane)
        || from.cell == to.cell
}

/// The links of the path, in its order, and then the others. Each has an end in view.
fn links_of(boards: &[Drawn], viewport: &Viewport) -> Vec<Link> {
    let is_wanted = |board: &Drawn, link: &Link| {
        let is_in_view =
            |state: State| board.scene.shows(state) && viewport.index(state.cell).is_some();
        let is_on_one_board = board.scene.shows(link.from) && board.scene.shows(link.to);
        !is_on_one_board && (is_in_view(link.from) || is_in_view(link.to))
    };
    let (mut of_path, mut others) = (BTreeMap::new(), Vec::new());
    for board in boards {
        let along = board.scene.path_links(viewport);
        of_path.extend(
            along.filter(|(_, link)| is_wanted(board, link) && stands_out(board.scene.map, link)),
        );
        for link in board.scene.links.iter().filter(|link| is_wanted(board, link)) {
            if !others.contains(link) {
                others.push(*link);
            }
        }
    }
    let skipped = of_path.len().saturating_sub(MOST_OF_PATH);
    of_path.into_values().skip(skipped).chain(others).collect()
}

/// Where an arrow starts or stops for `state`: at its label, or if that is out of view, at the
/// edge beyond which it lies.
fn end(state: State, area: Rect, viewport: &Viewport, boards: &[Drawn]) -> Rect {
    let nearest = boards
        .iter()
        .min_by_key(|board| board.scene.plane.map_or(0, |plane| plane.abs_diff(state.plane)));
    let Some(board) = nearest else { return Rect::ZERO };
    let label = viewport.index(state.cell).and_then(|index| board.labels.get(index));
    if let Some(label) = label.filter(|_| board.scene.shows(state)) {
        return label.within(board.area);
    }
    let (x, y) = viewport.anchor(state.cell);
    let (cols, rows) = (i32::from(board.area.width), i32::from(board.area.height));
    let x = match board.scene.plane {
        Some(plane) if state.plane < plane => -1,
        Some(plane) if state.plane > plane => cols + 1,
        _ => x.clamp(-1, cols),
    };
    let corner = Rect { width: 1, height: 1, ..board.area };
    corner.offset(Offset::new(x, y.div_euclid(2).clamp(-1, rows))).clamp(area)
}

/// The letters of arrows along `lines`, without the first and the last cell of each, which are
/// those of its ends. They are drawn up to `progress`, from 0 to 1.
fn letters(lines: &[Vec<Position>], progress: f64) -> HashMap<Position, char> {
    let side = |from: Position, to: Position| {
        lines::side((i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y)))
    };
    let (mut sides, mut heads) = (HashMap::new(), Vec::new());
    for line in lines {
        let line = &line[..(line.len() as f64 * progress).ceil().min(line.len() as f64) as usize];
        for three in line.windows(3) {
            *sides.entry(three[1]).or_insert(0) |=
                side(three[1], three[0]) | side(three[1], three[2]);
        }
        if let [_, .., last, end] = *line {
            heads.push((last, lines::head(side(last, end))));
        }
    }
    let shafts = sides.into_iter().map(|(at, sides)| (at, lines::dashed(sides)));
    shafts.chain(heads).collect()
}

/// What is on each cell of the screen that an arrow may pass.
struct Surface {
    area: Rect,
    /// Row by row, the ink behind a cell and its toll.
    cells: Vec<(Ink, u32)>,
}

impl Surface {
    fn new(ui: &Ui, area: Rect, boards: &[Drawn]) -> Self {
        let toll = |at: Position| {
            let before = Position::new(at.x.saturating_sub(1), at.y);
            let is_thin = !ui.buffer[at].modifier.contains(Modifier::BOLD);
            match ui.buffer[at].symbol() {
                _ if width(ui.buffer[before].symbol()) > 1 => TAKEN,
                " " | "·" | "." | "#" | "▀" => 0,
                "─" | "│" | "►" | "◄" | "▲" | "▼" if is_thin => EDGE,
                _ => TAKEN,
            }
        };
        let mut surface =
            Self { area, cells: area.positions().map(|at| (Ink::Paper, toll(at))).collect() };
        for board in boards {
            surface.add(board);
        }
        surface
    }

    fn add(&mut self, board: &Drawn) {
        for at in board.area.intersection(self.area).positions() {
            let (x, y) = (i32::from(at.x - board.area.x), 2 * i32::from(at.y - board.area.y));
            let inks = [board.pixels.ink((x, y)), board.pixels.ink((x, y + 1))];
            let index = self.index(at);
            self.cells[index].0 = inks[0];
            if inks.into_iter().any(Ink::is_of_piece) {
                self.raise(Rect::new(at.x, at.y, 1, 1), TAKEN);
            } else if inks[0].bearing(Ink::Trail) != Ink::Trail {
                self.cells[index].1 += BRIGHT;
            }
        }
        for label in board.labels.iter().filter(|label| !label.is_empty()) {
            let label = label.within(board.area);
            self.raise(label.outer(Margin::new(1, 0)), BESIDE);
            self.raise(label, TAKEN);
        }
    }

    fn index(&self, at: Position) -> usize {
        usize::from(at.y - self.area.y) * usize::from(self.area.width)
            + usize::from(at.x - self.area.x)
    }

    /// Makes the toll of each cell of `area` at least `toll`.
    fn raise(&mut self, area: Rect, toll: u32) {
        for at in area.intersection(self.area).positions() {
            let index = self.index(at);
            self.cells[index].1 = self.cells[index].1.max(toll);
        }
    }

    fn toll(&self, at: Position) -> u32 {
        self.cells[self.index(at)].1
    }

    /// Writes a letter of an arrow, if its cell is free. Later arrows then keep away from it.
    fn write(&mut self, ui: &mut Ui, at: Position, letter: char, ink: Ink) {
        let (place, (ground, toll)) = (Rect::new(at.x, at.y, 1, 1), self.cells[self.index(at)]);
        if toll < TAKEN {
            let style = ui.theme.bold(ground.bearing(ink)).bg(ui.theme.colour(ground));
            ui.write(place, Span::styled(letter.to_string(), style));
            self.raise(place.outer(Margin::new(1, 0)), BESIDE);
            self.raise(place, TAKEN);
        }
    }
}
