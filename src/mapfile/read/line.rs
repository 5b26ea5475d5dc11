//! Lines and paragraphs, with the marks of comments, quotations and strings stripped.

use super::comments::{body_of, common_marks, is_block_mark, strip_first_mark};
use super::prose::has_word;
use crate::mapfile::error::MAX_TEXT_LINES;
use crate::mapfile::symbols::{self, offset_in};
use crate::solver::map::MAX_SIDE;

#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub raw: &'a str,
    /// Without the marks that start every line of its paragraph.
    pub content: &'a str,
    /// The content without a trailing comment, or a mark that opens or closes a comment or a
    /// string. In a sheet or a drawing, even a blank at its edge is a cell.
    pub body: &'a str,
    /// The body without spaces, separators and quotes at its edges.
    pub text: &'a str,
    /// How many blank lines and code fences are above it.
    pub breaks: usize,
    pub scope: Scope,
}

/// The comment, quotation or string that a line is in. All the rows of a map are in the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// How many marks such as `/*`, `*/` and `"""` come before it.
    block_marks: usize,
    /// The first character of the mark that it starts with, such as `//` or `>`.
    pub line_mark: Option<char>,
}

impl<'a> Line<'a> {
    /// This line with `body`, a slice of it, as its body.
    pub fn with_body(self, body: &'a str) -> Self {
        let text = body.trim_matches([' ', '\t', ',', ';', '"', '\'', '\x0c']);
        Self { body, text, ..self }
    }

    pub fn shares_paragraph(&self, other: &Self) -> bool {
        (self.breaks, self.scope) == (other.breaks, other.scope)
    }

    /// Whether a mark or a trailing comment was stripped.
    pub fn is_stripped(&self) -> bool {
        self.body.len() != self.raw.len()
    }

    /// What its content has before and after its body.
    pub fn comments(&self) -> [&'a str; 2] {
        let (before, rest) = self.content.split_at(offset_in(self.content, self.body));
        [before, &rest[self.body.len()..]]
    }
}

/// A cursor over the lines of a text, which skips empty ones. To look ahead, copy it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lines<'a> {
    rest: &'a str,
    /// The line that was taken last.
    pub last: Line<'a>,
    /// How many marks start the lines of this paragraph, once that is known.
    depth: Option<usize>,
    /// The first line below the current run of white-space lines, cached for the whole run.
    below_blanks: Option<&'a str>,
    /// Whether the map's own symbols could be taken for marks, so that none are stripped.
    pub keeps_marks: bool,
    /// How many of the lines that were taken [are stripped](Line::is_stripped).
    pub stripped_lines: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, ..Self::default() }
    }

    /// The text that is left.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    pub fn peek(mut self) -> Option<Line<'a>> {
        self.next()
    }

    /// Takes the next line if it is in the same paragraph as the last.
    pub fn next_in_paragraph(&mut self) -> Option<Line<'a>> {
        let mut ahead = *self;
        let line = ahead.next().filter(|line| line.shares_paragraph(&self.last))?;
        *self = ahead;
        Some(line)
    }

    /// Takes the next line that has text, past any blank ones, if it is in the same scope.
    pub fn next_in_scope(&mut self) -> Option<Line<'a>> {
        let scope = self.last.scope;
        let line = self.by_ref().take(MAX_TEXT_LINES).find(|line| !line.text.is_empty());
        line.filter(|line| line.scope == scope)
    }

    /// Whether `blank`, a line of white space, may be a row of free cells like a line beside it.
    fn is_row(&mut self, blank: &str) -> bool {
        let rest = self.rest;
        let below = *self.below_blanks.get_or_insert_with(|| {
            let blanks = &rest[..rest.len() - rest.trim_ascii_start().len()];
            rest[blanks.rfind('\n').map_or(0, |at| at + 1)..].lines().next().unwrap_or_default()
        });
        let is_like = |row: &str| match blank.contains('\t') {
            true if symbols::width(row) <= 1 => row.contains('\t'),
            true => symbols::separator(row.trim_start()) == Some('\t'),
            false => row.chars().count() == blank.len() && !row.contains(['0', '.']),
        };
        let is_short = |row: &&str| row.len() <= 8 * MAX_SIDE;
        let above = if self.depth.is_some() { self.last.content } else { "" };
        [above, below].into_iter().filter(is_short).any(|row| is_like(row) && !has_word(row))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let Line { mut number, mut breaks, mut scope, .. } = self.last;
        // A mark at the end of the last line takes effect here.
        scope.block_marks += usize::from(is_block_mark(self.last.comments()[1]));
        // Empty lines are skipped in one step, since there may be millions.
        let empty = self.rest.len() - self.rest.trim_start_matches('\n').len();
        if empty > 0 {
            (self.rest, self.depth) = (&self.rest[empty..], None);
            (number, breaks) = (number + empty, breaks + 1);
        }
        let from_here = Some(self.rest).filter(|rest| !rest.is_empty())?;
        let raw;
        (raw, self.rest) = from_here.split_once('\n').unwrap_or((from_here, ""));

        let is_white = raw.trim_ascii().is_empty();
        let is_blank = is_white && !self.is_row(raw) || raw.trim_ascii_start().starts_with("```");
        self.below_blanks.take_if(|_| !is_white);
        let depth = match self.depth {
            _ if is_blank || self.keeps_marks => 0,
            Some(depth) => depth,
            None => common_marks(from_here),
        };
        self.depth = (!is_blank).then_some(depth);
        let content = (0..depth).fold(raw, |line, _| strip_first_mark(line).unwrap_or(line));
        let is_marked = content.len() < raw.len();
        scope.line_mark = raw.trim_ascii_start().chars().next().filter(|_| is_marked);
        let body = if self.keeps_marks { content } else { body_of(content) };
        let body = if is_blank { &content[..0] } else { body };
        scope.block_marks += usize::from(offset_in(content, body) > 0);
        breaks += usize::from(is_blank || is_marked && content.is_empty());
        let line = Line { number: number + 1, raw, content, breaks, scope, ..self.last };
        self.last = line.with_body(body);
        self.stripped_lines += usize::from(self.last.is_stripped());
        Some(self.last)
    }
}
