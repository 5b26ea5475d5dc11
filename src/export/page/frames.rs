//! Drawn frames, in the form that the page's script reads.
//!
//! Most rows of a frame are those of the frame before, so each distinct row is stored once, and a
//! frame is a list of indexes into those rows.

use indexmap::IndexSet;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::support::theme::{Ink, Theme, rgb};

/// The frames of one step. The last one stays on the screen.
#[derive(Default)]
pub struct Clip {
    pub frames: Vec<Frame>,
    /// The part of the screen that any of the frames draws on.
    pub drawn: Option<Rect>,
}

#[derive(Serialize)]
pub struct Frame {
    /// How long it is shown, in milliseconds.
    delay: u32,
    /// Its rows from the top, as indexes into the [`RowTable`].
    rows: Vec<usize>,
}

/// The styles and the rows that frames are made of.
#[derive(Serialize)]
pub struct RowTable {
    #[serde(skip)]
    theme: Theme,
    styles: IndexSet<Style>,
    rows: IndexSet<Vec<Run>>,
    /// About how many bytes the rows take in the page.
    #[serde(skip)]
    pub size: usize,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct Style {
    ink: [u8; 3],
    /// `None` leaves the page's own background.
    paper: Option<[u8; 3]>,
    bold: bool,
    dim: bool,
    /// How many columns each symbol takes: two for Hangul.
    columns: u16,
}

/// Neighbouring cells of one style: the first one's column, the style's index, and the symbols.
#[derive(PartialEq, Eq, Hash, Serialize)]
struct Run(u16, usize, Symbols);

/// In the script, iterating over either form yields one symbol for each cell.
#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
enum Symbols {
    /// Each character is a cell.
    Characters(String),
    /// Some cell has several characters, such as a letter and its accent.
    Clusters(Vec<String>),
}

impl Clip {
    /// Adds `buffer` as a frame that is shown for `delay` milliseconds.
    pub fn push(&mut self, table: &mut RowTable, buffer: &Buffer, delay: u32) {
        let rows = (0..).zip(buffer.content.chunks(buffer.area.width.into()));
        let rows = rows.map(|(y, cells)| table.add_row(y, cells, &mut self.drawn)).collect();
        match self.frames.last_mut() {
            Some(last) if last.rows == rows => last.delay += delay,
            _ => self.frames.push(Frame { delay, rows }),
        }
    }
}

impl RowTable {
    pub fn new(theme: Theme) -> Self {
        Self { theme, styles: IndexSet::new(), rows: IndexSet::new(), size: 0 }
    }

    /// Stores the row of `cells` if it is new, and returns its index. Extends `drawn` over the cells
    /// that are not blank.
    fn add_row(&mut self, y: u16, cells: &[Cell], drawn: &mut Option<Rect>) -> usize {
        let mut styled = Vec::new();
        let mut x = 0;
        // A wide symbol covers the cell after it.
        while let Some(cell) = cells.get(usize::from(x)) {
            let style = self.style_of(cell);
            let columns = style.columns;
            styled.push((x, style, cell.symbol()));
            x += columns;
        }
        let mut row = Vec::new();
        for run in styled.chunk_by(|(_, left, _), (_, right, _)| left == right) {
            let shows =
                |(_, style, symbol): &(_, Style, &str)| *symbol != " " || style.paper.is_some();
            let (Some(first), Some(last)) =
                (run.iter().position(shows), run.iter().rposition(shows))
            else {
                continue;
            };
            let (left, style, _) = &run[first];
            let area = Rect::new(*left, y, run[last].0 + style.columns - left, 1);
            *drawn = Some(drawn.map_or(area, |drawn| drawn.union(area)));
            let symbols = run[first..=last].iter().map(|&(.., symbol)| symbol);
            row.push(Run(*left, self.styles.insert_full(style.clone()).0, Symbols::of(symbols)));
        }
        let (number, is_new) = self.rows.insert_full(row);
        if is_new {
            self.size += serde_json::to_string(&self.rows[number]).map_or(0, |json| json.len());
        }
        number
    }

    fn style_of(&self, cell: &Cell) -> Style {
        let (mut ink, mut paper) = (colour(cell.fg, BLACK), colour(cell.bg, WHITE));
        if cell.modifier.contains(Modifier::REVERSED) {
            (ink, paper) = (paper, ink);
        }
        Style {
            ink,
            paper: (paper != colour(self.theme.colour(Ink::Paper), WHITE)).then_some(paper),
            bold: cell.modifier.contains(Modifier::BOLD),
            dim: cell.modifier.contains(Modifier::DIM),
            columns: if cell.symbol().width() > 1 { 2 } else { 1 },
        }
    }
}

impl Symbols {
    fn of<'a>(symbols: impl Iterator<Item = &'a str> + Clone) -> Self {
        match symbols.clone().all(|symbol| symbol.chars().count() == 1) {
            true => Self::Characters(symbols.collect()),
            false => Self::Clusters(symbols.map(String::from).collect()),
        }
    }
}

/// The `mono` theme uses the terminal's default colours. On a page it is black on white.
pub const BLACK: [u8; 3] = [0; 3];
pub const WHITE: [u8; 3] = [255; 3];

/// The red, green and blue of `colour`, or `default` if it is the terminal's own.
pub fn colour(colour: Color, default: [u8; 3]) -> [u8; 3] {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(index) => rgb(index),
        _ => default,
    }
}
