//! Making other people's text safe to show.

use std::path::Path;

/// One line of `text` with nothing in it that a terminal would obey: a tab becomes a space, and
/// other control characters and direction overrides are spelled out, as in `\u{1b}`.
///
/// File names, file contents and the output of child programs all pass through here.
pub fn safe(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => shown.push(' '),
            '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => shown.extend(c.escape_unicode()),
            c if c.is_control() => shown.extend(c.escape_default()),
            c => shown.push(c),
        }
    }
    shown
}

/// [`safe`] for a path.
pub fn safe_path(path: &Path) -> String {
    safe(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_spelled_out_and_hangul_is_kept() {
        assert_eq!(safe("\x1b[2J지도\t\u{9b}\u{202e}\n"), r"\u{1b}[2J지도 \u{9b}\u{202e}\n");
    }
}
