//! Lines, with the markers of comments, quotations and code taken off.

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
}

impl<'a> Line<'a> {
    pub fn new(body: &'a str) -> Self {
        let padding = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b'"' | b'\'' | 0x0c);
        let start = body.bytes().take_while(padding).count();
        let end = body.len() - body[start..].bytes().rev().take_while(padding).count();
        Self { body, text: &body[start..end] }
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
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, has_notes: false }
    }

    pub fn take(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = self.rest.find('\n');
        let raw = &self.rest[..end.unwrap_or(self.rest.len())];
        self.rest = &self.rest[end.map_or(raw.len(), |end| end + 1)..];
        let body = without_markers(raw);
        self.has_notes |= body.len() != raw.len();
        Some(Line::new(body))
    }

    /// Moves to the next line that has any text, and tells whether one of those passed was a
    /// row of empty cells.
    pub fn skip_blank(&mut self) -> bool {
        let mut empty_row = false;
        loop {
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
                _ => return empty_row,
            }
        }
    }

    /// Takes the next line that has any text.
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
        // Without a space after it, `*` is more likely somebody's wall.
        [b'*' | b'%', b' ' | b'\t', ..] | [b'*' | b'%'] | [b'>' | b'`', ..] => 1,
        _ => return None,
    };
    Some(&line[length..])
}
