//! Boards: [`Scene`]s drawn side by side, at whatever scale there is room for.

mod fit;
mod lines;
mod links;
mod minimap;
mod overview;
mod pieces;
mod route;
mod rulers;
mod scale;
mod scene;
mod tiles;
mod tone;
mod viewport;

use ratatui::layout::Rect;

use self::fit::{GAP, HEAD};
use self::viewport::Viewport;
use super::ui::{Cut, Ui, cells, width};
use crate::solver::map::Cell;
use crate::support::i18n::say;
use crate::support::pixels::Pixels;
use crate::support::theme::{Ink, Theme};
use crate::tui::controls::{Action, BoardRegion, Camera, Direction};

pub use fit::{Boards, Closeness, DIVIDE, Fit};
pub use scale::Scale;
pub use scene::{PathPart, Piece, Scene, Searched, is_jump, offset, passes_over_cells};
pub use tiles::times;
pub use tone::Tone;
pub use viewport::{Focus, REACH};

/// With room to spare, boards are up to this far apart.
const WIDEST_GAP: u16 = 4;

/// How a set of boards is looked at.
#[derive(Clone, Copy)]
pub struct Shot {
    pub boards: Boards,
    pub fit: Fit,
    pub camera: Camera,
    /// The room for each side, and for the small map of the whole that goes with a close-up.
    pub sides: [Rect; 2],
    minimap: Rect,
    /// The columns of each board.
    width: u16,
}

impl Shot {
    /// Shares out `area`. The scale is the user's if the camera has one, or else close enough for
    /// what is `needed`, or else that of whole boards.
    pub fn new(boards: Boards, mut area: Rect, camera: Camera, needed: Option<Closeness>) -> Self {
        let (whole, mut rest) = (boards.fit(area), area);
        let minimap = minimap::cut(&mut rest, boards);
        let fit = match (camera.zoom, needed) {
            (Some(zoom), _) => boards.rescaled(whole, Scale(zoom), 2),
            (None, Some(needed)) => boards.close(whole, rest, needed),
            (None, None) => whole,
        };
        let minimap = if fit.is_cropped() { minimap } else { Rect::ZERO };
        if fit.is_cropped() {
            area = rest;
        }
        let width = boards.size(fit.scale).0.min(boards.widest(fit.across, area.width));
        let spans = fit.across.map(|across| boards.side_span(across, width));
        let sides = if spans[1] == 0 {
            [area, Rect::ZERO]
        } else {
            let spare = area.width.saturating_sub(spans[0] + DIVIDE + spans[1]);
            let first = area.cut_left(spans[0] + spare / 2);
            area.cut_left(DIVIDE);
            [first, area]
        };
        Self { boards, fit, camera, sides, minimap, width }
    }
}

/// Draws one board, as large as `area` allows.
pub fn draw_alone(ui: &mut Ui, area: Rect, scene: Scene, camera: Camera, focus: Cell) {
    let shot = Shot::new(Boards::of(scene.map, 1), area, camera, None);
    draw(ui, shot, 0, focus.into(), &[scene], 1);
}

/// Draws one whole board that does not answer to the mouse.
pub fn draw_picture(ui: &mut Ui, area: Rect, scene: Scene) {
    draw_alone(ui, area, scene, Camera::default(), Cell::default());
    ui.regions.boards.clear();
}

/// Draws the `scenes` of one `side` in rows, in the middle of its room. They are laid out as the
/// first of so many `places`, so that they stay put when another board appears.
pub fn draw(ui: &mut Ui, shot: Shot, side: usize, focus: Focus, scenes: &[Scene], places: usize) {
    let Some(first) = scenes.first() else { return };
    let (area, gutter) = (shot.sides[side], shot.boards.gutter());
    let across = shot.fit.across[side].clamp(1, places);
    let down = cells(places.div_ceil(across));
    let room =
        Rect { width: shot.width, height: (area.height / down).saturating_sub(HEAD), ..area };
    let viewport = Viewport::new(first.map.grid(), shot.fit.scale, room, shot.camera, focus);
    let (tiles_width, tiles_height) = viewport.scale.cover(viewport.rows, viewport.cols);

    let width = tiles_width.max(shot.width.min(fit::TITLE));
    let spare = area.width.saturating_sub(gutter + cells(across) * width);
    let gap = (spare / cells(across)).clamp(GAP, WIDEST_GAP);
    let spacing = u16::from((tiles_height + HEAD + 1) * down <= area.height + 1);
    let mut rows = area.middle(
        gutter + (width + gap) * cells(across) - gap,
        (tiles_height + HEAD + spacing) * down - spacing,
    );

    let mut drawn = Vec::new();
    for scenes in scenes.chunks(across) {
        let mut row = rows.cut_top(tiles_height + HEAD);
        rows.cut_top(spacing);
        let mut numbers = row.cut_left(gutter);
        for scene in scenes {
            let (area, numbers) = (row.cut_left(width), std::mem::take(&mut numbers));
            drawn.extend(board(ui, area, numbers, shot, viewport, scene));
            row.cut_left(gap);
        }
    }
    links::draw(ui, area, &viewport, &drawn);
    let Viewport { origin, rows, cols, .. } = viewport;
    let zooms = shot.fit.zooms(Rect { height: area.height.saturating_sub(HEAD), ..area });
    // The mark of a move off the board may lie on a neighbour's numbers, so it comes after them.
    for Drawn { scene, area, .. } in drawn {
        rulers::mark_edge(ui, &viewport, area, scene);
        ui.regions.boards.push(BoardRegion { area, origin, rows, cols, plane: scene.plane, zooms });
    }
    if side == 0 {
        minimap::draw(ui, shot.minimap, &viewport, scenes);
    }
}

/// A board that is on the screen.
struct Drawn<'a> {
    scene: &'a Scene<'a>,
    /// The area of its tiles, and what is painted there.
    area: Rect,
    pixels: Pixels,
    /// The label of each cell in view. An overview has none.
    labels: Vec<tiles::Extent>,
}

/// Draws a board with its title, and its row numbers in `numbers`, if there is any room for it.
fn board<'a>(
    ui: &mut Ui,
    mut area: Rect,
    mut numbers: Rect,
    shot: Shot,
    viewport: Viewport,
    scene: &'a Scene,
) -> Option<Drawn<'a>> {
    let (title, ruler) = (area.cut_top(1), area.cut_top(1));
    let (cols, rows) = viewport.scale.cover(viewport.rows, viewport.cols);
    let area = area.cut_left(cols).cut_top(rows);
    if area.is_empty() {
        return None;
    }
    let is_lit = scene.cursor.is_some() && scene.plane.is_some();
    // A title may borrow the columns of the row numbers.
    let overhang = width(&scene.title).saturating_sub(title.width).min(numbers.width);
    let mut title = Rect { x: title.x - overhang, width: title.width + overhang, ..title };
    hidden_planes(ui, &mut title, scene);
    ui.write_left(&mut title, ui.bold(&*scene.title, if is_lit { Ink::Accent } else { Ink::Text }));
    subscript(ui, title, shot.width, scene);
    numbers.cut_top(HEAD);
    rulers::draw(ui, &viewport, Rect { width: area.width, ..ruler }, numbers, scene.cursor);
    if ui.theme == Theme::Mono {
        // Nothing else would set the board apart from the numbers to its left.
        for row in (Rect { x: area.x.saturating_sub(1), width: 1, ..area }).rows() {
            ui.write(row, ui.span("│", Ink::Faint));
        }
    }

    let mut pixels = Pixels::new(area);
    let mut labels = Vec::new();
    if viewport.scale.has_tiles() {
        labels = tiles::Painter::new(&mut pixels, ui, &viewport, scene, shot.boards).paint();
    } else {
        overview::paint(&mut pixels, ui, &viewport, scene);
    }
    pixels.show(ui.buffer, area, ui.theme, ui.ascii);
    Some(Drawn { scene, area, pixels, labels })
}

/// Says after a title which part of the `visited` array the board is. The form goes by the
/// `columns` of a board rather than by its title, so that neighbours have the same.
fn subscript(ui: &mut Ui, title: Rect, columns: u16, scene: &Scene) {
    /// The name of the array in each form, and the columns that hold that after any usual title.
    const FORMS: [(&str, u16); 2] = [("visited", 30), ("", 23)];
    let Some(plane) = scene.plane.filter(|_| scene.is_in_array) else { return };
    let forms = FORMS.into_iter().filter(|&(_, least)| columns >= least);
    let mut texts = forms.map(|(array, _)| format!(" {array}[r][c][{plane}]"));
    if let Some(text) = texts.find(|text| width(text) <= title.width) {
        ui.write(title, ui.span(text, Ink::Dim));
    }
}

/// Says at the right of a `title` how many planes are out of view, and pages to them when clicked.
fn hidden_planes(ui: &mut Ui, title: &mut Rect, scene: &Scene) {
    let (lang, [before, after]) = (ui.lang, scene.hidden);
    let sides = u16::from(before > 0) + u16::from(after > 0);
    let room = title.width.saturating_sub(width(&scene.title)) / sides.max(1);
    let mut note = |long: String, short: String, direction| {
        let text = if width(&long) <= room { long } else { short };
        let place = ui.write_right(title, ui.span(text, Ink::Accent));
        ui.button(place, Action::Plane(direction));
    };
    if after > 0 {
        let long = say!(lang, " {after} more ►", " {after}개 더 ►");
        note(long, format!(" {after}►"), Direction::Forward);
    }
    if before > 0 {
        let long = say!(lang, " ◄ {before} more", " ◄ {before}개 더");
        note(long, format!(" ◄{before}"), Direction::Back);
    }
}
