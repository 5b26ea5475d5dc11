//! The surface that every panel draws on. All its methods clip, so no size can make them panic.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_width::UnicodeWidthStr;

use super::legend::Legend;
use super::wrap::{shorten, wrap};
use crate::support::i18n::{Lang, Words};
use crate::support::theme::{Appearance, Ink, Theme};
use crate::tui::controls::{Action, Regions};

pub struct Ui<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub lang: Lang,
    pub ascii: bool,
    pub regions: Regions,
    pub legend: Legend,
}

/// A length in terminal cells.
pub fn cells(length: usize) -> u16 {
    u16::try_from(length).unwrap_or(u16::MAX)
}

pub fn width(text: &str) -> u16 {
    cells(text.width())
}

/// Cuts rows and columns off the sides of an area, as many as it has.
pub trait Cut {
    fn cut_top(&mut self, rows: u16) -> Rect;
    fn cut_bottom(&mut self, rows: u16) -> Rect;
    fn cut_left(&mut self, cols: u16) -> Rect;
    fn cut_right(&mut self, cols: u16) -> Rect;
    /// Without a column at each side.
    fn padded(self) -> Rect;
    fn middle(self, cols: u16, rows: u16) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Rect {
        let cut = Rect { height: rows.min(self.height), ..*self };
        (self.y, self.height) = (cut.bottom(), self.height - cut.height);
        cut
    }

    fn cut_bottom(&mut self, rows: u16) -> Rect {
        let rest = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, cols: u16) -> Rect {
        let cut = Rect { width: cols.min(self.width), ..*self };
        (self.x, self.width) = (cut.right(), self.width - cut.width);
        cut
    }

    fn cut_right(&mut self, cols: u16) -> Rect {
        let rest = self.cut_left(self.width.saturating_sub(cols));
        std::mem::replace(self, rest)
    }

    fn padded(self) -> Rect {
        self.inner(Margin::new(1, 0))
    }

    fn middle(mut self, cols: u16, rows: u16) -> Rect {
        self.cut_left(self.width.saturating_sub(cols) / 2);
        self.cut_top(self.height.saturating_sub(rows) / 2);
        self.cut_left(cols).cut_top(rows)
    }
}

impl<'a> Ui<'a> {
    pub fn new(buffer: &'a mut Buffer, Appearance { theme, ascii, lang }: Appearance) -> Self {
        let mut ui = Self {
            buffer,
            theme,
            lang,
            ascii,
            regions: Regions::default(),
            legend: Legend::default(),
        };
        ui.clear(ui.buffer.area, Ink::Paper);
        ui
    }

    pub fn say(&self, words: Words) -> &'static str {
        words.get(self.lang)
    }

    pub fn span(&self, text: impl Into<String>, ink: Ink) -> Span<'static> {
        Span::styled(text.into(), self.theme.text(ink))
    }

    pub fn bold(&self, text: impl Into<String>, ink: Ink) -> Span<'static> {
        Span::styled(text.into(), self.theme.bold(ink))
    }

    /// Text on a background of `ground`.
    pub fn patch(&self, text: impl Into<String>, ground: Ink) -> Span<'static> {
        Span::styled(text.into(), self.theme.patch(ground))
    }

    pub fn clear(&mut self, area: Rect, ground: Ink) {
        let style = self.theme.text(Ink::Text).bg(self.theme.colour(ground));
        for position in area.intersection(self.buffer.area).positions() {
            self.buffer[position].reset();
            self.buffer[position].set_style(style);
        }
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Writes on the first row of `area`, and ends with `…` if that is too narrow.
    pub fn write(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        let mut area = area.intersection(self.buffer.area);
        for span in line.into().spans {
            let text = shorten(&span.content, area.width);
            let place = area.cut_left(width(&text));
            if !place.is_empty() {
                self.buffer.set_stringn(place.x, place.y, &text, place.width.into(), span.style);
            }
            if text != span.content {
                break;
            }
        }
    }

    /// Writes at the left of `area`, and takes that room from it.
    pub fn write_left(&mut self, area: &mut Rect, line: impl Into<Line<'static>>) -> Rect {
        let line = line.into();
        let place = area.cut_left(cells(line.width()));
        self.write(place, line);
        place
    }

    /// Writes at the right of `area`, and takes that room from it.
    pub fn write_right(&mut self, area: &mut Rect, line: impl Into<Line<'static>>) -> Rect {
        let line = line.into();
        let place = area.cut_right(cells(line.width()));
        self.write(place, line);
        place
    }

    /// Writes one of `lines` on each row of `area`.
    pub fn lines(&mut self, area: Rect, lines: &[String], ink: Ink) {
        for (line, row) in lines.iter().zip(area.rows()) {
            self.write(row, self.span(line, ink));
        }
    }

    /// Wraps `text` at the top of `area`, and takes those rows from it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        let mut lines = wrap(text, area.width);
        let room = usize::from(area.height);
        if lines.len() > room && room > 0 {
            // The last row gets the start of what follows, and so ends with an ellipsis.
            lines[room - 1] = lines[room - 1..=room].join(" ");
        }
        for line in lines.into_iter().take(room) {
            self.write(area.cut_top(1), Span::styled(line, style));
        }
    }

    /// Draws a titled frame, and returns the room inside.
    pub fn panel(&mut self, area: Rect, title: &str) -> Rect {
        self.frame(area, title, Ink::Faint)
    }

    fn frame(&mut self, area: Rect, title: &str, ink: Ink) -> Rect {
        let block =
            Block::bordered().border_type(BorderType::Rounded).border_style(self.theme.text(ink));
        block.render(area, self.buffer);
        self.write(area.padded(), self.bold(format!(" {title} "), Ink::Text));
        area.inner(Margin::new(1, 1))
    }

    /// A frame in the middle of `over`, with room for `cols` × `rows` inside if there is that much.
    /// What lies under it no longer answers to the mouse.
    pub fn popup(&mut self, over: Rect, title: &str, cols: u16, rows: u16) -> Rect {
        let area = over.middle(cols.max(width(title)).saturating_add(4), rows.saturating_add(2));
        // A wide character that starts just outside would cover the frame's left edge.
        for y in area.top()..area.bottom() {
            let outside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = outside.filter(|cell| cell.symbol().width() > 1) {
                cell.set_char(' ');
            }
        }
        self.clear(area, Ink::Paper);
        self.regions = Regions { scrolls: true, ..Regions::default() };
        self.frame(area, title, Ink::Accent).padded()
    }

    /// Makes a click in `area` mean `action`.
    pub fn button(&mut self, area: Rect, action: Action) {
        self.regions.buttons.push((area, action));
    }

    /// Draws as many of `len` clickable rows as fit around the `selected` one, which is lit.
    pub fn list(
        &mut self,
        mut area: Rect,
        len: usize,
        selected: usize,
        mut row: impl FnMut(&mut Self, usize, Rect),
    ) {
        for index in window(len, selected, area.height.into()) {
            let line = area.cut_top(1);
            row(self, index, line);
            if index == selected {
                self.restyle(line, self.theme.patch(Ink::Accent));
            }
            self.button(line, Action::Pick(index));
        }
    }
}

/// The `room` indices of `len` that have `focus` as near their middle as can be.
pub fn window(len: usize, focus: usize, room: usize) -> std::ops::Range<usize> {
    let first = focus.saturating_sub(room / 2).min(len.saturating_sub(room));
    first..len.min(first + room)
}
