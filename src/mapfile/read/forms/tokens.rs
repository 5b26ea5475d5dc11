//! The tokens of a literal, over as many lines as it takes, without its comments.

use crate::mapfile::error::MAX_TEXT_LINES;
use crate::mapfile::read::line::Lines;
use crate::mapfile::symbols::{is_symbol, offset_in};

/// `Open` and `Close` hold the rest of their line, starting at the bracket.
#[derive(Clone, Copy)]
pub enum Token<'a> {
    Open(&'a str),
    Close(&'a str),
    Comma,
    /// What is between the quotes.
    String(&'a str),
    Value(&'a str),
}

impl<'a> Token<'a> {
    pub fn value(self) -> Option<&'a str> {
        if let Self::String(text) | Self::Value(text) = self { Some(text) } else { None }
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    /// What is left of the line that `lines` gave last.
    rest: &'a str,
    pub lines: Lines<'a>,
    /// The mark that starts the literal's own lines, if it is in a comment or a quotation.
    line_mark: Option<char>,
    /// How many brackets are open.
    pub depth: usize,
    /// Each with the number of its line.
    pub comments: Vec<(usize, &'a str)>,
    is_in_comment: bool,
    /// How many lines in a row have had no token.
    empty_lines: usize,
}

impl<'a> Tokens<'a> {
    /// `opening` starts with a bracket, and is part of the line that `lines` gave last.
    pub fn new(opening: &'a str, lines: Lines<'a>) -> Self {
        let content = lines.last.content;
        Self {
            rest: &content[offset_in(content, opening)..],
            lines,
            line_mark: lines.last.scope.line_mark,
            depth: 0,
            comments: Vec::new(),
            is_in_comment: false,
            empty_lines: 0,
        }
    }

    /// Skips to the bracket that closes the outermost one. It gives up at a depth that no program has.
    pub fn close(&mut self) {
        const DEEPEST: usize = 1_000;
        while (1..DEEPEST).contains(&self.depth) && self.next().is_some() {}
    }

    /// What is left of this line, without a trailing comment.
    pub fn after(&self) -> &'a str {
        let line = self.lines.last;
        let end = offset_in(line.raw, line.body) + line.body.len();
        let rest = line.raw.get(offset_in(line.raw, self.rest)..end).unwrap_or(&line.raw[..0]);
        line.with_body(rest).text
    }

    /// Moves to the next line, unless that starts a paragraph and cannot be part of a literal.
    fn next_line(&mut self) -> Option<()> {
        let mut ahead = self.lines;
        let line = ahead.next().filter(|_| self.empty_lines < MAX_TEXT_LINES)?;
        // A mark that the literal's first line lacks starts a comment within it.
        let text = if line.scope.line_mark == self.line_mark { line.content } else { line.raw };
        let is_prose = text.trim_start().starts_with(|c: char| c.is_alphabetic() || c == '`');
        let is_new_paragraph =
            line.breaks != self.lines.last.breaks || self.lines.last.raw.trim_ascii().is_empty();
        if is_prose && is_new_paragraph && !self.is_in_comment && !text.contains("vec!") {
            return None;
        }
        (self.lines, self.rest) = (ahead, text);
        self.empty_lines += 1;
        Some(())
    }

    fn take_comment(&mut self, length: usize) {
        self.comments.push((self.lines.last.number, &self.rest[..length]));
        self.rest = &self.rest[length..];
    }

    /// Whether the rest of the line is a comment. Within a row, a mark may also be a cell.
    fn is_at_comment(&self) -> bool {
        let is_between_rows = self.depth == 1;
        let is_cell = |rest: &str| rest.trim_start().starts_with([',', ']', '}', ')']);
        match self.rest.as_bytes() {
            [b'/', b'/', ..] => true,
            [b'#' | b'%', ..] | [b'-', b'-', ..] if is_between_rows => true,
            [b'#', b' ', ..] => !is_cell(&self.rest[1..]),
            _ => false,
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\t', ';']);
            let (place, Some(first)) = (self.rest, self.rest.chars().next()) else {
                self.next_line()?;
                continue;
            };
            if self.is_in_comment || place.starts_with("/*") {
                let end = place.find("*/");
                self.is_in_comment = end.is_none();
                self.take_comment(end.map_or(place.len(), |at| at + 2));
                continue;
            }
            if self.is_at_comment() {
                self.take_comment(place.len());
                continue;
            }
            self.empty_lines = 0;
            let (token, length) = match first {
                '[' | '{' | '(' => {
                    self.depth += 1;
                    (Token::Open(place), 1)
                }
                ']' | '}' | ')' => {
                    self.depth = self.depth.saturating_sub(1);
                    (Token::Close(place), 1)
                }
                ',' => (Token::Comma, 1),
                '"' | '\'' => match place[1..].split_once(first) {
                    Some((string, _)) => (Token::String(string), string.len() + 2),
                    None => (Token::Value(place), place.len()),
                },
                'v' if place.starts_with("vec!") => {
                    self.rest = &place["vec!".len()..];
                    continue;
                }
                _ => {
                    let is_past = |c| !is_symbol(c) || c == '(' || c == ')';
                    let length = place.find(is_past).unwrap_or(place.len());
                    (Token::Value(&place[..length]), length)
                }
            };
            self.rest = &place[length..];
            return Some(token);
        }
    }
}
