//! An animation, drawn by the player's own view.

mod raster;

use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;
use unifont_bitmap::Unifont;

use self::raster::{CELL_HEIGHT, CELL_WIDTH, TRANSPARENT};
use super::{DRAWING, Show, storyboard};
use crate::support::console;
use crate::support::theme::Appearance;
use crate::tui::player::Player;
use crate::tui::view;

/// The terminals that frames are drawn in: few cells keep the text large on a slide.
const SMALL: Rect = Rect::new(0, 0, 112, 35);
const LARGE: Rect = Rect::new(0, 0, 160, 58);

/// Browsers take a shorter delay for a tenth of a second.
const SHORTEST_DELAY: u16 = 2;

/// What an animation shows, and how.
#[derive(Clone, Copy)]
pub struct Animation<'a> {
    /// With none, there is no header.
    pub title: Option<&'a str>,
    pub show: Show,
    /// No queue, legend, sentence or timeline.
    pub is_boards_alone: bool,
    /// 0.5 takes twice as long.
    pub speed: f64,
    pub appearance: Appearance,
}

pub fn write(out: &mut dyn Write, mut player: Player, animation: Animation) -> io::Result<()> {
    let Animation { title, show, is_boards_alone, speed, appearance } = animation;
    let area = if storyboard::is_large(player.map()) { LARGE } else { SMALL };
    let (width, height) = in_pixels(area.width, area.height);
    let mut encoder =
        Encoder::new(out, width, height, &raster::palette(appearance.theme)).map_err(as_io)?;
    encoder.set_repeat(Repeat::Infinite).map_err(as_io)?;

    let keyframes = storyboard::keyframes(&player, show);
    let progress = console::progress(DRAWING.get(appearance.lang), keyframes.len());
    let (mut font, mut shown) = (Unifont::open(), None);
    for (keyframe, delay) in keyframes {
        keyframe.set_up(&mut player);
        let mut next = Buffer::empty(area);
        view::draw_frame(&player, title, is_boards_alone, appearance, &mut next);
        let delay = ((f64::from(delay) / speed).round() as u16).max(SHORTEST_DELAY);
        encoder
            .write_frame(&Frame { delay, ..changes(&mut font, shown.as_ref(), &next) })
            .map_err(as_io)?;
        shown = Some(next);
        progress.inc(1);
    }
    encoder.into_inner().map(drop).map_err(as_io)
}

/// The smallest rectangle that holds the cells that differ, transparent where they do not.
fn changes(font: &mut Unifont, shown: Option<&Buffer>, next: &Buffer) -> Frame<'static> {
    let wide = |buffer: &Buffer, x: u16, y| {
        x.checked_sub(1).is_some_and(|x| buffer[(x, y)].symbol().width() > 1)
    };
    let changed: Vec<Rect> = (next.area.positions())
        .filter(|&at| {
            !wide(next, at.x, at.y)
                && shown.is_none_or(|old| old[at] != next[at] || wide(old, at.x, at.y))
        })
        .map(|at| {
            Rect::new(at.x, at.y, next[at].symbol().width().clamp(1, 2) as u16, 1)
                .intersection(next.area)
        })
        .collect();
    let bounds = changed.iter().copied().reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
    let ((left, top), (width, height)) =
        (in_pixels(bounds.x, bounds.y), in_pixels(bounds.width, bounds.height));
    let stride = usize::from(width);
    let mut pixels = vec![TRANSPARENT; stride * usize::from(height)];
    for cell in changed {
        let (x, y) = in_pixels(cell.x - bounds.x, cell.y - bounds.y);
        raster::draw(
            font,
            &next[(cell.x, cell.y)],
            &mut pixels[usize::from(y) * stride + usize::from(x)..],
            stride,
        );
    }
    let transparent = shown.map(|_| TRANSPARENT);
    Frame {
        left,
        top,
        width,
        height,
        transparent,
        dispose: DisposalMethod::Keep,
        buffer: pixels.into(),
        ..Frame::default()
    }
}

fn in_pixels(cols: u16, rows: u16) -> (u16, u16) {
    (cols * CELL_WIDTH as u16, rows * CELL_HEIGHT as u16)
}

fn as_io(error: EncodingError) -> io::Error {
    if let EncodingError::Io(error) = error { error } else { io::Error::other(error) }
}
