//! Lines, with the markers of comments, quotations and code taken off.

/// The most lines with nothing but a marker, such as `>`, that are passed over as one blank line.
pub const LONGEST_GAP: usize = 1_000;

/// Where `part`, a slice of `text`, starts in it.
pub fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// What the markers enclose. In a table, even a tab at its edge is a cell.
    pub body: &'a str,
    /// The body without spaces, separators and quotes at its edges.
    pub text: &'a str,
    /// The whole line, if a `%` or a `*` was taken off its start.
    with_marker: Option<&'a str>,
}

impl<'a> Line<'a> {
    pub fn new(body: &'a str) -> Self {
        let padding = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\'' | 0x0c);
        let start = body.bytes().take_while(padding).count();
        let end = body.len() - body[start..].bytes().rev().take_while(padding).count();
        Self { body, text: &body[start..end], with_marker: None }
    }

    /// Whether a `%` or a `*` was taken off its start, which may have been a wall.
    pub fn has_marker(self) -> bool {
        self.with_marker.is_some()
    }

    /// The line with that marker put back if that makes it as long as `row`: `% . .` by `. . %`.
    pub fn as_row_beside(self, row: Self) -> Self {
        let is_as_long = |whole: &Self| whole.text.chars().count() == row.text.chars().count();
        self.with_marker
            .map(Self::new)
            .filter(|whole| !row.has_marker() && is_as_long(whole))
            .unwrap_or(self)
    }

    /// The line inside a `#` comment. `#` is also a wall, so only the caller knows if it is one.
    pub fn behind_hash(self) -> Option<Self> {
        self.text.strip_prefix('#').map(Self::new)
    }
}

/// The lines that are still to be read. Looking ahead is copying it.
#[derive(Clone, Copy, Debug)]
pub struct Lines<'a> {
    rest: &'a str,
    /// Whether anything read so far was neither map nor white space.
    pub has_notes: bool,
    /// Whether markers are left on, because the map's symbols include one.
    pub keeps_markers: bool,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, keeps_markers: bool) -> Self {
        Self { rest: text, has_notes: false, keeps_markers }
    }

    pub fn rest(self) -> &'a str {
        self.rest
    }

    /// Goes on at `rest`, which is the text from the start of a line to the end.
    pub fn go_to(&mut self, rest: &'a str) {
        self.rest = rest;
    }

    /// The text that has been taken since these were the lines `earlier`.
    pub fn since(self, earlier: Self) -> &'a str {
        &earlier.rest[..earlier.rest.len().saturating_sub(self.rest.len())]
    }

    /// Whether the next line is blank, and text comes after it.
    pub fn is_before_a_gap(mut self) -> bool {
        self.peek().is_some_and(|next| next.text.is_empty()) && self.take_filled().is_some()
    }

    pub fn take(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.find('\n');
        let raw = &self.rest[..end.unwrap_or(self.rest.len())];
        self.rest = &self.rest[end.map_or(raw.len(), |end| end + 1)..];
        let is_fence = || raw.trim_ascii_start().starts_with("```");
        let body = if self.keeps_markers && !is_fence() { raw } else { without_markers(raw) };
        if body.len() == raw.len() {
            return Some(Line::new(raw));
        }
        self.has_notes = true;
        let with_marker = raw.trim_ascii_start().starts_with(['%', '*']).then_some(raw);
        Some(Line { with_marker, ..Line::new(body) })
    }

    /// Moves to the next line that has any text, and tells whether one of those passed was a
    /// row of empty cells.
    pub fn skip_blank(&mut self) -> bool {
        let mut empty_row = false;
        for _ in 0..LONGEST_GAP {
            // Whole runs at once, so that millions of blank lines cost no more than their bytes.
            let blank = self.rest.bytes().take_while(|byte| b" \t\n,;".contains(byte)).count();
            let start = self.rest[..blank].rfind('\n').map_or(0, |end| end + 1);
            if start > 0 {
                empty_row = self.rest[..start - 1].ends_with([',', ';', '\t']);
                self.rest = &self.rest[start..];
            }
            let mut ahead = *self;
            match ahead.take() {
                Some(line) if line.text.is_empty() => {
                    empty_row = line.body.contains([',', ';']);
                    *self = ahead;
                }
                _ => break,
            }
        }
        empty_row
    }

    /// Takes the next line that has any text, or if the gap is too long, one that has none.
    pub fn take_filled(&mut self) -> Option<Line<'a>> {
        let line = self.take()?;
        if !line.text.is_empty() {
            return Some(line);
        }
        self.skip_blank();
        self.take()
    }

    pub fn peek(mut self) -> Option<Line<'a>> {
        self.take()
    }
}

fn without_markers(mut line: &str) -> &str {
    while let Some(rest) = behind_marker(line.trim_ascii_start()) {
        line = rest;
    }
    // No early exit, so that the test is vectorized: most lines are rows and have none of these.
    if !line
        .bytes()
        .fold(false, |any, b| any | matches!(b, b'/' | b'<' | b'>' | b'"' | b'\'' | b'`'))
    {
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
            [b'/', b'/' | b'*', ..] | [b'*', b'/', ..] | [b'<', b'-', ..] => {
                return &line[start..at];
            }
            [b'-', b'-', b'>'] => return &line[start..at],
            _ => {}
        }
    }
    &line[start..]
}

/// What follows a marker at the very start of `line`.
fn behind_marker(line: &str) -> Option<&str> {
    let length = match line.as_bytes() {
        [b'<', b'!', b'-', b'-', ..] => 4,
        [b'/', b'/', b'/' | b'!', ..] | [b'/', b'*', b'*' | b'!', ..] => 3,
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => 3,
        [b'/', b'/' | b'*', ..] | [b'-', b'-', b' ', ..] => 2,
        // With no space after it, or another at the end as in `% % G%`, it is somebody's wall.
        [first @ (b'*' | b'%'), _, ..]
            if line.trim_ascii_end().as_bytes()[1..].ends_with(&[*first]) =>
        {
            return None;
        }
        [b'*' | b'%', b' ' | b'\t', ..] | [b'*' | b'%'] | [b'>' | b'`', ..] => 1,
        _ => return None,
    };
    Some(&line[length..])
}
