//! Colouring a line of Python or C++.

use ratatui::text::Span;

use super::ui::Ui;
use crate::support::theme::Ink;

const KEYWORDS: &str =
    "and auto bool break continue def elif else for from if import in int not or return while";

/// `line` with its keywords picked out and its comment dim.
pub fn coloured(ui: &Ui, line: &str) -> Vec<Span<'static>> {
    let span = |(word, ink)| if ink == Ink::Cool { ui.bold(word, ink) } else { ui.span(word, ink) };
    tokens(line).into_iter().map(span).collect()
}

/// The parts of `line`, each with its ink: `Cool` for a keyword and `Dim` for the comment.
pub fn tokens(line: &str) -> Vec<(String, Ink)> {
    let starts_comment = |&at: &usize| line[..at].chars().next_back().is_none_or(|c| c == ' ');
    let marks = ["# ", "// "].into_iter().filter_map(|mark| line.find(mark));
    let (code, comment) = line.split_at(marks.filter(starts_comment).min().unwrap_or(line.len()));
    let is_in_word = |c: &char| c.is_alphanumeric() || *c == '_';
    let letters: Vec<char> = code.chars().collect();
    let words = letters.chunk_by(|a, b| is_in_word(a) == is_in_word(b)).map(String::from_iter);
    let token = |word: String| match KEYWORDS.split(' ').any(|keyword| keyword == word) {
        true => (word, Ink::Cool),
        false => (word, Ink::Text),
    };
    words.map(token).chain([(comment.to_owned(), Ink::Dim)]).collect()
}
