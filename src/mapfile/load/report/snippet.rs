//! A faulty line with a caret under the fault.

use unicode_width::UnicodeWidthStr;

use crate::mapfile::error::Excerpt;
use crate::support::i18n::safe;

/// The columns of the widest snippet, which must fit a popup in a terminal of 80.
const WIDTH: usize = 72;
/// The columns kept for what follows the fault, however much leads up to it.
const AFTER: usize = 20;
const CUT: &str = " ~ ";

/// The two lines of the snippet, unless there is nothing to show.
pub fn draw(line: usize, Excerpt { before, after }: &Excerpt) -> Option<String> {
    if before.is_empty() && after.is_empty() {
        return None;
    }
    let gutter = format!(" {line} | ");
    let room = WIDTH - gutter.len();
    let reserved = safe(after).width().clamp(1, AFTER);
    let before: String = fit(before.chars().rev(), room - reserved).into_iter().rev().collect();
    let after = fit(after.chars(), room - before.width()).concat();
    let (indent, lead) = (gutter.len() - 2, before.width());
    Some(format!("{gutter}{before}{after}\n{:indent$}| {:lead$}^\n", "", ""))
}

/// As many characters as fit in `room` columns, each as it is shown, and a sign if some did not.
fn fit(characters: impl Iterator<Item = char>, room: usize) -> Vec<String> {
    let mut shown: Vec<String> = characters.map(|c| safe(&c.to_string())).collect();
    let width = |shown: &[String]| shown.iter().map(|piece| piece.width()).sum::<usize>();
    if width(&shown) > room {
        while width(&shown) + CUT.len() > room && shown.pop().is_some() {}
        shown.push(CUT.to_owned());
    }
    shown
}
