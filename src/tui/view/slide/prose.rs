//! A slide's text: paragraphs and lists, with what is in backticks picked out as code.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::support::theme::Ink;
use crate::tui::lesson::fields::is_bullet;
use crate::tui::view::ui::{Cut, Ui, cells, width};
use crate::tui::view::wrap::wrap;

/// Stands for a backtick that has a partner. It takes no column, and no lesson's text has it,
/// since control characters and direction marks are spelled out.
const TICK: char = '\u{2066}';

/// Text that is broken into rows.
pub struct Prose(Vec<Row>);

struct Row {
    /// The number or dash of an item, or the room under it.
    bullet: String,
    text: String,
    /// Whether it is a row of the hint about keys.
    is_keys: bool,
}

impl Prose {
    pub fn new(text: &str, columns: u16) -> Self {
        let mut rows = Vec::new();
        for line in text.lines() {
            let pairs = line.matches('`').count() / 2;
            let line = line.replacen('`', &TICK.to_string(), 2 * pairs);
            let (mut bullet, rest) = match line.split_once(' ') {
                Some((first, rest)) if is_bullet(first) && text.contains('\n') => {
                    (format!("{first} "), rest)
                }
                _ => (String::new(), line.as_str()),
            };
            let mut wrapped = wrap_evenly(rest, columns.saturating_sub(width(&bullet)));
            wrapped.resize(wrapped.len().max(1), String::new());
            for text in wrapped {
                let under = " ".repeat(width(&bullet).into());
                rows.push(Row {
                    bullet: std::mem::replace(&mut bullet, under),
                    text,
                    is_keys: false,
                });
            }
        }
        Self(rows)
    }

    /// With a hint about `keys` below it.
    pub fn with_keys(mut self, keys: &str, columns: u16) -> Self {
        self.0
            .extend(Self::new(keys, columns).0.into_iter().map(|row| Row { is_keys: true, ..row }));
        self
    }

    /// With a blank row before each item of a list, and before the hint.
    pub fn aired(self) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        for row in self.0 {
            let starts_hint = row.is_keys && rows.last().is_some_and(|last| !last.is_keys);
            if (starts_hint || !row.bullet.trim().is_empty())
                && rows.last().is_some_and(|last| !last.text.is_empty())
            {
                rows.push(Row { bullet: String::new(), text: String::new(), is_keys: false });
            }
            rows.push(row);
        }
        Self(rows)
    }

    pub fn height(&self) -> u16 {
        cells(self.0.len())
    }

    /// If `area` is too short, its last row ends with an ellipsis.
    pub fn draw(mut self, ui: &mut Ui, mut area: Rect) {
        let room = usize::from(area.height);
        if self.0.len() > room && room > 0 {
            self.0[room - 1].text += " …";
        }
        let mut is_code = false;
        for Row { bullet, text, is_keys } in self.0.into_iter().take(room) {
            let mut spans: Vec<Span> = vec![ui.bold(bullet, Ink::Accent)];
            for (nth, part) in text.split(TICK).enumerate() {
                is_code ^= nth > 0;
                spans.push(match is_code {
                    true => ui.bold(part, Ink::Cool),
                    false if is_keys => ui.span(part, Ink::Accent),
                    false => ui.bold(part, Ink::Text),
                });
            }
            ui.write(area.cut_top(1), spans);
        }
    }
}

/// Wraps `text`, a little narrower if that keeps a word or two from standing alone on the last row.
fn wrap_evenly(text: &str, columns: u16) -> Vec<String> {
    const SHORT: u16 = 14;
    let (full, narrow) = (wrap(text, columns), wrap(text, columns.saturating_sub(SHORT)));
    let is_stranded = full.last().is_some_and(|last| width(last) < SHORT);
    if is_stranded && narrow.len() == full.len() { narrow } else { full }
}
