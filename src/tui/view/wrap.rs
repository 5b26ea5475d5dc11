//! Fitting text to a width.

use std::borrow::Cow;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Breaks `text` into lines at spaces, but not within a cell's `(row, col)`.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let width = usize::from(width).max(2);
    let mut lines: Vec<String> = Vec::new();
    for mut word in words(text) {
        if let Some(line) = lines.last_mut().filter(|line| line.width() + 1 + word.width() <= width)
        {
            *line += " ";
            *line += word;
            continue;
        }
        while !word.is_empty() {
            let first_letter = word.chars().next().map_or(0, char::len_utf8);
            let (head, tail) = word.split_at(prefix_within(word, width).max(first_letter));
            lines.push(head.to_owned());
            word = tail;
        }
    }
    lines
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut in_cell = false;
    let mut before = ' ';
    let breaks = move |c: char| {
        in_cell =
            (in_cell && c != ')' && !c.is_alphabetic()) || (before == '(' && c.is_ascii_digit());
        before = c;
        c == ' ' && !in_cell
    };
    text.split(breaks).filter(|word| !word.is_empty())
}

/// `text`, cut off with `…` if it is wider than `width`.
pub fn shorten(text: &str, width: u16) -> Cow<'_, str> {
    let width = usize::from(width);
    match width.checked_sub(1) {
        _ if text.width() <= width => text.into(),
        Some(room) => format!("{}…", &text[..prefix_within(text, room)]).into(),
        None => "".into(),
    }
}

/// `text`, without its beginning if it is wider than `width`: the end of a path says the most.
pub fn shorten_front(text: &str, width: u16) -> String {
    let reversed: String = text.chars().rev().collect();
    shorten(&reversed, width).chars().rev().collect()
}

/// `text` followed by spaces up to `width`. The formatter's padding does not know wide letters.
pub fn pad(text: &str, width: u16) -> String {
    format!("{text}{}", " ".repeat(usize::from(width).saturating_sub(text.width())))
}

/// The length in bytes of the longest prefix that is no wider than `width`.
fn prefix_within(text: &str, width: usize) -> usize {
    let mut used = 0;
    let too_far = |&(_, c): &(usize, char)| {
        used += c.width().unwrap_or(0);
        used > width
    };
    text.char_indices().find(too_far).map_or(text.len(), |(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_keep_cells_whole() {
        assert_eq!(wrap("go to (1, 2) now", 10), ["go to", "(1, 2) now"]);
        assert_eq!(wrap("너비 우선 탐색", 9), ["너비 우선", "탐색"]);
        assert_eq!(wrap("통나무통나무", 5), ["통나", "무통", "나무"]);
    }

    #[test]
    fn shortening_counts_columns() {
        assert_eq!(shorten("통나무 지도", 6), "통나…");
        assert_eq!(shorten_front("maps/week3.txt", 8), "…ek3.txt");
    }
}
