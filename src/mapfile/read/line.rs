//! Lines and paragraphs, with the marks of comments, quotations and strings taken off.

use super::prose::has_word;
use crate::mapfile::error::MAX_TEXT_LINES;
use crate::mapfile::symbols::{self, any_byte, offset_in};
use crate::solver::map::MAX_SIDE;

const OPENINGS: [&str; 7] = ["<!--", "/**", "/*!", "/*", "\"\"\"", "'''", "`"];

#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub raw: &'a str,
    /// Without the marks that start every line of its paragraph.
    pub content: &'a str,
    /// The content without a remark, or a mark that opens or closes a comment or a string. In a
    /// sheet or a drawing, even a blank at its edge is a cell.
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
    /// The same line, with another part of it for its body.
    pub fn with_body(self, body: &'a str) -> Self {
        let text = body.trim_matches([' ', '\t', ',', ';', '"', '\'', '\x0c']);
        Self { body, text, ..self }
    }

    pub fn shares_paragraph(&self, other: &Self) -> bool {
        (self.breaks, self.scope) == (other.breaks, other.scope)
    }

    /// Whether a mark or a remark was taken off.
    pub fn is_cut(&self) -> bool {
        self.body.len() != self.raw.len()
    }

    /// What its content has before and after its body.
    pub fn remarks(&self) -> [&'a str; 2] {
        let (before, rest) = self.content.split_at(offset_in(self.content, self.body));
        [before, &rest[self.body.len()..]]
    }
}

/// The lines that are still to be read, but for blank ones. Looking ahead is copying it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lines<'a> {
    rest: &'a str,
    /// The line that was taken last.
    pub last: Line<'a>,
    /// How many marks start the lines of this paragraph, once that is known.
    depth: Option<usize>,
    /// While lines of white space are being passed, the first line below them.
    below_blanks: Option<&'a str>,
    /// Whether the map's own symbols could be taken for marks, so that none are taken off.
    pub keeps_marks: bool,
    /// How many of the lines that were taken [are cut](Line::is_cut).
    pub cut_lines: usize,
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
        scope.block_marks += usize::from(is_block_mark(self.last.remarks()[1]));
        // Millions of empty lines take no time.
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
        let content = (0..depth).fold(raw, |line, _| behind_first_mark(line).unwrap_or(line));
        let is_marked = content.len() < raw.len();
        scope.line_mark = raw.trim_ascii_start().chars().next().filter(|_| is_marked);
        let body = if self.keeps_marks { content } else { body_of(content) };
        let body = if is_blank { &content[..0] } else { body };
        scope.block_marks += usize::from(offset_in(content, body) > 0);
        breaks += usize::from(is_blank || is_marked && content.is_empty());
        let line = Line { number: number + 1, raw, content, breaks, scope, ..self.last };
        self.last = line.with_body(body);
        self.cut_lines += usize::from(self.last.is_cut());
        Some(self.last)
    }
}

/// How many marks start every line of the paragraph that `text` starts with. A title above or
/// below those lines need not have them.
fn common_marks(text: &str) -> usize {
    let is_marked = |line: &&str| behind_first_mark(line).is_some();
    let is_title = |line: &&str| {
        let is_text = has_word(line) || body_of(line).trim().is_empty();
        !is_marked(line) && is_text && !line.contains(['[', '{'])
    };
    let is_in_paragraph = |line: &&str| !line.trim().is_empty() && !line.contains("```");
    let lines = text.lines().take(MAX_TEXT_LINES).take_while(is_in_paragraph);
    let mut lines = lines.skip_while(is_title).peekable();
    let marked: Vec<&str> = std::iter::from_fn(|| lines.next_if(is_marked)).collect();
    if marked.is_empty() || !lines.all(|line| is_title(&line)) {
        return 0;
    }
    if marked.iter().all(|line| line.trim_start().starts_with('#')) {
        return usize::from(is_hash_a_mark(&marked));
    }
    let marks = |line| std::iter::successors(behind_mark(line), |rest| behind_mark(rest));
    let filled = marked.iter().filter(|line| marks(line).last() != Some(""));
    filled.map(|line| marks(line).count()).min().unwrap_or(1)
}

/// Whether the `#` that starts all `lines` is a comment mark and no wall. Only a size line or a
/// literal shows that.
fn is_hash_a_mark(lines: &[&str]) -> bool {
    let texts: Vec<&str> = lines.iter().map(|line| line.trim_matches([' ', '#'])).collect();
    let is_size_line = |at: usize| {
        let (text, next) = (texts[at - 1], texts[at]);
        let is_unlike_a_row = lines[at - 1].trim().len() != lines[at].trim().len()
            || text.contains(|c| ('2'..='9').contains(&c));
        let is_numbers = symbols::integers(text).is_some_and(|all| (1..=3).contains(&all.len()));
        is_numbers && is_unlike_a_row && !next.is_empty() && !has_word(next)
    };
    let is_spaced = |line: &&str| line.contains("# ") || line.trim_matches([' ', '#']).is_empty();
    lines.iter().all(is_spaced)
        && ((1..texts.len()).any(is_size_line) || texts.iter().any(|text| text.contains('[')))
}

/// Like [`behind_mark`], but the first mark of a line may also be `#`.
fn behind_first_mark(line: &str) -> Option<&str> {
    behind_mark(line).or_else(|| Some(line.trim_ascii_start().strip_prefix('#')?.trim_start()))
}

/// What follows the mark that each line of a comment or a quotation starts with.
fn behind_mark(line: &str) -> Option<&str> {
    let line = line.trim_ascii_start();
    let length = match line.as_bytes() {
        [b'/', b'/', b'/' | b'!', ..] => 3,
        [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => 2,
        // One that comes again, as in `% % G`, is somebody's wall.
        [first @ (b'*' | b'%'), rest @ ..] if rest.contains(first) => return None,
        [b'*' | b'%', b' ' | b'\t', ..] | [b'*' | b'%'] | [b'>', ..] => 1,
        _ => return None,
    };
    Some(line[length..].strip_prefix(' ').unwrap_or(&line[length..]))
}

/// Whether `remark`, the end of a line, closes a comment or a string, or leaves one open.
fn is_block_mark(remark: &str) -> bool {
    let is_whole_comment = remark.starts_with("/*") && remark.contains("*/");
    remark.starts_with(['*', '-', '"', '\'', '`', '/'])
        && !(remark.starts_with("//") || remark.starts_with("```") || is_whole_comment)
}

fn body_of(line: &str) -> &str {
    if !any_byte(line, |byte| matches!(byte, b'/' | b'<' | b'>' | b'"' | b'\'' | b'`')) {
        return line;
    }
    // A string may open behind a name, as in `maze = """`.
    let behind_name = line.split_once(['=', '(']).map(|(_, value)| value.trim_ascii_start());
    let starts = [Some(line.trim_ascii_start()), behind_name.filter(|v| !v.starts_with('/'))];
    let opened = |start: &'_ str| OPENINGS.iter().find(|mark| start.starts_with(**mark));
    let rest = starts.into_iter().flatten().find_map(|start| Some(&start[opened(start)?.len()..]));
    let rest = rest.unwrap_or(line);
    // A line that is all a comment is left whole, to be judged as any other text is.
    let indent = rest.len() - rest.trim_ascii_start().len();
    let is_end = |&at: &usize| match &rest.as_bytes()[at..] {
        [b'/', b'/', ..] => !rest[indent..].starts_with("//"),
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] | [b'-', b'-', b'>'] => true,
        [b'/', b'*', ..] | [b'*', b'/', ..] | [b'<', b'-', ..] => true,
        [b'`'] | [b'`', b';' | b')'] => true,
        _ => false,
    };
    &rest[..(0..rest.len()).find(is_end).unwrap_or(rest.len())]
}
