//! The frames of a page, in the form that its script reads.
//!
//! Most lines of a frame's HTML are in other frames too. So each distinct line is stored once, and a
//! frame is a list of ranges of those lines.

use indexmap::IndexSet;
use serde::Serialize;

use crate::export::svg::escape;
use crate::support::theme::Appearance;
use crate::tui::view::ascii;

#[derive(Serialize)]
pub struct Frames {
    lines: IndexSet<String>,
    /// A range is the index of its first line. If more lines follow, so does minus their number.
    frames: IndexSet<Vec<isize>>,
    #[serde(skip)]
    appearance: Appearance,
    /// How many frames have been added, repeated ones included.
    #[serde(skip)]
    pub added: usize,
    /// About how many bytes they take in the page.
    #[serde(skip)]
    pub size: usize,
}

impl Frames {
    pub fn new(appearance: Appearance) -> Self {
        Self { lines: IndexSet::new(), frames: IndexSet::new(), appearance, added: 0, size: 0 }
    }

    /// Stores the frame if it is new, and returns its index.
    pub fn add(&mut self, html: &str) -> usize {
        let (mut ranges, mut last): (Vec<isize>, _) = (Vec::new(), None);
        for line in flattened(html, self.appearance).lines() {
            let index = self.lines.get_index_of(line).unwrap_or_else(|| {
                // A quote is escaped in JSON.
                self.size += line.len() + line.matches('"').count() + 3;
                self.lines.insert_full(line.to_owned()).0
            });
            let follows = last.replace(index).is_some_and(|last| last + 1 == index);
            match ranges.last_mut() {
                Some(more @ ..0) if follows => *more -= 1,
                _ if follows => ranges.push(-1),
                _ => ranges.push(index.cast_signed()),
            }
        }
        let size = 6 * ranges.len();
        let (index, is_new) = self.frames.insert_full(ranges);
        self.size += if is_new { size } else { 0 };
        self.added += 1;
        index
    }
}

/// `html` as `--ascii` has it, if that was asked for.
pub fn flattened(html: &str, Appearance { ascii, lang, .. }: Appearance) -> String {
    let plain = |c: char| match c.is_ascii() {
        true => c.to_string(),
        false => escape(&ascii::plain(c, lang).to_string()),
    };
    if ascii { html.chars().map(plain).collect() } else { html.to_owned() }
}
