//! Lines, with the markers of comments, quotations and code taken off.

use super::symbols::any_byte;

/// Where `part`, a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// The whole line.
    pub raw: &'a str,
    /// What the markers enclose. In a sheet or a drawing, even a blank at its edge is a cell.
    pub body: &'a str,
    /// The body without spaces, separators and quotes at its edges.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// The same line, with another part of it for its body.
    pub fn with_body(self, body: &'a str) -> Self {
        let text = body.trim_matches([' ', '\t', ',', ';', '"', '\'', '\x0c']);
        Self { body, text, ..self }
    }

    /// Whether a marker or a remark was taken off.
    pub fn is_cut(&self) -> bool {
        self.body.len() != self.raw.len()
    }

    /// Whether it starts with a marker that every line of a comment has, such as `//` or `%`.
    pub fn is_commented(&self) -> bool {
        behind_marker(self.raw).is_some()
    }

    /// The line with that marker put back, since it may be a wall.
    pub fn with_marker(self) -> Self {
        if !self.is_commented() {
            return self;
        }
        self.with_body(&self.raw[..offset_in(self.raw, self.body) + self.body.len()])
    }

    /// Whether it only opens or closes a piece of code, a string or a comment.
    pub fn is_fence(&self) -> bool {
        self.text.is_empty() && self.is_cut() && !self.is_commented()
    }
}

/// The lines that are still to be read. Looking ahead is copying it.
#[derive(Clone, Copy, Debug)]
pub struct Lines<'a> {
    rest: &'a str,
    taken: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, taken: 0 }
    }

    /// The lines of `text` after `part`, which is on line `number`. The first is the rest of that.
    pub fn after(part: &str, number: usize, text: &'a str) -> Self {
        Self { rest: &text[offset_in(text, part) + part.len()..], taken: number - 1 }
    }

    /// The text from the start of the next line on.
    pub fn rest(self) -> &'a str {
        self.rest
    }

    /// The number of the line that was taken last.
    pub fn taken(self) -> usize {
        self.taken
    }

    pub fn peek(mut self) -> Option<Line<'a>> {
        self.take()
    }

    pub fn take(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let raw;
        (raw, self.rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        self.taken += 1;
        Some(Line { number: self.taken, raw, body: raw, text: raw }.with_body(without_markers(raw)))
    }

    /// The lines that have more than white space.
    pub fn nonblank(mut self) -> impl Iterator<Item = Line<'a>> {
        std::iter::from_fn(move || self.take_first(|line| !line.raw.trim().is_empty()))
    }

    /// Takes the first line that `is_wanted`, past any others. An empty one never is.
    pub fn take_first(&mut self, is_wanted: impl Fn(&Line) -> bool) -> Option<Line<'a>> {
        loop {
            self.skip_empty();
            let line = self.take()?;
            if is_wanted(&line) {
                return Some(line);
            }
        }
    }

    /// Passes over the lines that have no character at all. Millions of them take no time.
    pub fn skip_empty(&mut self) {
        let rest = self.rest.trim_start_matches('\n');
        self.taken += self.rest.len() - rest.len();
        self.rest = rest;
    }
}

fn without_markers(mut line: &str) -> &str {
    if line.trim_ascii_start().starts_with("```") {
        return &line[..0];
    }
    while let Some(rest) = behind_marker(line).or_else(|| behind_opening(line)) {
        line = rest;
    }
    if !any_byte(line, |byte| matches!(byte, b'/' | b'<' | b'>' | b'"' | b'\'' | b'`')) {
        return line;
    }
    let mut start = 0;
    for at in 0..line.len() {
        match line.as_bytes()[at..] {
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] | [b'`', ..] if at >= start => {
                if start > 0 || !line[..at].trim_ascii_end().ends_with(['=', '(']) {
                    return &line[start..at];
                }
                // A string opens, as in `maze = """`.
                start = at + if line[at..].starts_with('`') { 1 } else { 3 };
            }
            [b'/', b'/' | b'*', ..] | [b'*', b'/', ..] | [b'<', b'-', ..] | [b'-', b'-', b'>'] => {
                return &line[start..at];
            }
            _ => {}
        }
    }
    &line[start..]
}

/// What follows the marker that each line of a comment or a quotation starts with.
fn behind_marker(line: &str) -> Option<&str> {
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

/// What follows the marker that opens a comment or a string of several lines.
fn behind_opening(line: &str) -> Option<&str> {
    let openings = ["<!--", "/**", "/*!", "/*", "\"\"\"", "'''", "`"];
    openings.iter().find_map(|opening| line.trim_ascii_start().strip_prefix(opening))
}
