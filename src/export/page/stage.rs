//! One frame of a page: the player's boards as SVG, and all else as HTML.

use super::panels;
use crate::export::svg::board::{self, Board};
use crate::export::svg::canvas::{Canvas, Paint, Point, point};
use crate::export::svg::layout::{self, BoardGrid, LARGEST_CELL};
use crate::export::svg::palette::Colours;
use crate::export::svg::{escape, nodes};
use crate::solver::map::{Cell, Grid};
use crate::support::i18n::Lang;
use crate::support::theme::Appearance;
use crate::tui::controls::Tab;
use crate::tui::player::{Player, Side};
use crate::tui::view::board::Scene;
use crate::tui::view::{self, Plan, SideView};

/// The pixels across a phone and across a wider screen. A picture is laid out for each, and the
/// style sheet shows one. It may enlarge that, so no text is ever smaller than it is painted.
const WIDTHS: [f64; 2] = [336.0, 720.0];
/// The pixels between the two sides of a comparison, and past the boards for a corner's badge.
const MARGIN: f64 = 8.0;
/// Boards share a row only while their cells are this large, which a finger can easily hit. More
/// than two boards would then make too long a page, and may have smaller cells.
const SMALLEST_TAPPED_CELL: f64 = 26.0;
const SMALLEST_OF_MANY: f64 = 19.0;
/// On a phone, the text goes above boards that are taller than this.
const TALLEST_ABOVE_TEXT: f64 = 360.0;
/// The most pixels down a board, and the room above one that has no title.
const TALLEST: f64 = 640.0;
const UNTITLED: f64 = 24.0;
/// The most states of a map on which the reader can mark a prediction or move the piece, and the
/// most cells along its sides.
const MOST_TAPPED_STATES: usize = 400;
const MOST_TAPPED_SIDE: usize = 12;

/// Draws the tap targets on top of a board.
pub type Targets<'a> = &'a dyn Fn(&mut Canvas, &Board);

/// Where the boards go. That is decided once for a step, so they stay put as it plays.
pub struct Stage {
    pub lang: Lang,
    pub colours: &'static Colours,
    /// For each side, the plane of each board. A merged board has none.
    planes: Vec<Vec<Option<usize>>>,
    /// For each of [`WIDTHS`], the room of a side and the size of a cell.
    rooms: [f64; 2],
    cells: [f64; 2],
    /// The pixels down the taller side, at each of the widths. Both sides are enlarged alike.
    heights: [f64; 2],
}

impl Stage {
    pub fn new(player: &Player, Appearance { theme, lang, .. }: Appearance) -> Self {
        let sides: Vec<&Side> = player.shown_sides().collect();
        let grids = || sides.iter().map(|side| side.trace.map().grid());
        // Slides speak of left and right, so the sides stay abreast if their cells allow it.
        let rooms = WIDTHS.map(|width| {
            let half = (width - MARGIN) / 2.0 - MARGIN;
            let fits = |grid| BoardGrid::cell_to_fill(grid, 1, half) >= SMALLEST_TAPPED_CELL;
            let is_abreast = sides.len() == 2 && (width == WIDTHS[1] || grids().all(fits));
            if is_abreast && !player.shows_tree() { half } else { width - MARGIN }
        });
        let planes_of = |side: &&Side| {
            let (trace, is_merged) = (&side.trace, player.search_tab().is_merged());
            if player.tab() != Tab::Search || is_merged || side.has_flat_marks() {
                return vec![None];
            }
            let grid = trace.map().grid();
            layout::apart_or_merged(grid, layout::planes_to_show(trace), cell(grid, 1, rooms[0]))
        };
        let planes: Vec<_> = sides.iter().map(planes_of).collect();
        let boards = || grids().zip(planes.iter().map(Vec::len));
        let mut cells = rooms.map(|room| {
            boards().map(|(grid, boards)| cell(grid, boards, room)).fold(LARGEST_CELL, f64::min)
        });
        // A board with no numbers needs only one layout.
        if cells[1] < layout::SMALLEST_NUMBERED_CELL {
            cells = [cells[0].min(cells[1]); 2];
        }
        let heights = [0, 1].map(|nth| {
            let size = |(grid, n)| BoardGrid::wrapped(grid, cells[nth], n, rooms[nth]).size(grid);
            boards().map(|boards| size(boards).y).fold(0.0, f64::max)
        });
        Self { lang, colours: Colours::of(theme), planes, rooms, cells, heights }
    }

    /// Whether the reader can tap the states of `player`'s map.
    pub fn is_tappable(player: &Player) -> bool {
        let (map, grid) = (player.map(), player.map().grid());
        layout::possible_planes(map).len() * grid.area() <= MOST_TAPPED_STATES
            && grid.rows().max(grid.cols()) <= MOST_TAPPED_SIDE
    }

    pub fn is_merged(&self) -> bool {
        self.planes[0] == [None]
    }

    /// The frame of `player`'s search or solution, with the player's sentence if it `has_caption`.
    pub fn frame(&self, player: &Player, has_caption: bool, targets: Targets) -> String {
        let (views, lang) = (SideView::all(player, Plan::new(player)), self.lang);
        let (mut canvas, mut html) = (Canvas::for_page(self.colours), String::new());
        for (nth, view) in views.iter().enumerate() {
            html += "<div class=\"side\">\n";
            if views.len() > 1 {
                html += &panels::head(view, lang);
            }
            html += &match player.shows_tree() {
                true => self.tree(&mut canvas, view),
                false => self.boards(&mut canvas, nth, &self.scenes(view, nth), targets),
            };
            html += &(panels::strip(view, lang) + "</div>\n");
        }
        let is_stacked = views.len() > 1 && self.rooms[0] > WIDTHS[0] / 2.0;
        let class = match self.heights[0] > TALLEST_ABOVE_TEXT {
            _ if player.shows_tree() => " trees",
            _ if is_stacked => " stacked tall",
            true => " tall",
            false => "",
        };
        let mut below = panels::legend(self, canvas.symbols, player.map());
        if has_caption {
            below += &caption(&view::sentence(player, lang).0);
        }
        boards_box(class, &html, &below) + &panels::beside(self, &views[0])
    }

    fn scenes<'a>(&self, view: &'a SideView, side: usize) -> Vec<Scene<'a>> {
        let player = view.player;
        let scene = |&plane: &Option<usize>| {
            let scene = match player.tab() {
                Tab::Solution => view::solution_scene(player, view.side, self.lang),
                _ => view.scene(plane, self.lang),
            };
            Scene { highlights: player.overlay().highlights_in(scene.plane), ..scene }
        };
        self.planes[side].iter().map(scene).collect()
    }

    /// The boards of one side, for a phone and for a wider screen.
    pub fn boards(
        &self,
        canvas: &mut Canvas,
        side: usize,
        scenes: &[Scene],
        targets: Targets,
    ) -> String {
        let grid = scenes[0].map.grid();
        let raised = if scenes[0].title.is_empty() { UNTITLED } else { 0.0 };
        let layouts = [0, 1].map(|nth| {
            BoardGrid::wrapped(grid, self.cells[nth], self.planes[side].len(), self.rooms[nth])
        });
        let mut paint = |nth: usize, class: &str| {
            for board in board::paint(canvas, scenes, layouts[nth], point(0.0, -raised)) {
                targets(canvas, &board);
            }
            let size = layouts[nth].size(grid).plus(MARGIN, MARGIN - raised);
            picture(canvas, class, size, self.heights[nth])
        };
        if layouts[0] == layouts[1] { paint(1, "") } else { paint(0, "narrow") + &paint(1, "wide") }
    }

    fn tree(&self, canvas: &mut Canvas, view: &SideView) -> String {
        let (scene, focus) = (view.scene(None, self.lang), view.tree_focus());
        let paint = |(width, class)| {
            let size = nodes::tree(canvas, &scene, focus, width, self.lang);
            picture(canvas, class, size, size.y)
        };
        let pictures: String = WIDTHS.into_iter().zip(["narrow", "wide"]).map(paint).collect();
        format!("<div class=\"scrolls\">\n{pictures}</div>\n")
    }
}

/// The size of a cell that puts as many of `boards` in a row of `width` as it has room for.
fn cell(grid: &Grid, boards: usize, width: f64) -> f64 {
    let filling = |per_row| BoardGrid::cell_to_fill(grid, per_row, width);
    let smallest = if boards > 2 { SMALLEST_OF_MANY } else { SMALLEST_TAPPED_CELL };
    let per_row = (1..=boards).rev().find(|&n| filling(n) >= smallest).unwrap_or(1);
    let cell = filling(per_row).min(TALLEST / grid.rows() as f64);
    // Whole pixels keep the grid's lines even.
    if cell < layout::SMALLEST_NUMBERED_CELL { cell } else { cell.floor() }
}

/// Takes what is on `canvas` as an SVG element of `size`. The style sheet enlarges it as far as the
/// window would allow a picture `height` pixels high.
pub fn picture(canvas: &mut Canvas, class: &str, size: Point, height: f64) -> String {
    let (body, width) = (std::mem::take(&mut canvas.body), size.x.ceil());
    let style = format!("--width:{width};--height:{}", height.ceil());
    format!("<svg class=\"{class}\" viewBox=\"0 0 {size}\" style=\"{style}\">\n{body}</svg>\n")
}

/// The part of a frame that its panels go beside: the `sides`, and what is `below` them.
pub fn boards_box(class: &str, sides: &str, below: &str) -> String {
    format!("<div class=\"boards\"><div class=\"sides{class}\">\n{sides}</div>\n{below}</div>\n")
}

pub fn caption(sentence: &str) -> String {
    format!("<p class=\"caption\">{}</p>\n", escape(sentence))
}

/// A cell that answers to a tap, with these `attributes`. What `draw` adds is centred on (0, 0).
pub fn target(
    canvas: &mut Canvas,
    board: &Board,
    cell: Cell,
    attributes: &str,
    draw: impl FnOnce(&mut Canvas),
) {
    let centre = board.centre(cell);
    canvas.group(
        &format!(r#"class="target" transform="translate({centre})" {attributes}"#),
        |canvas| {
            canvas.square(point(0.0, 0.0), board.cell, 0.0, Paint::Fill("transparent"));
            draw(canvas);
        },
    );
}
