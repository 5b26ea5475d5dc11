//! Making other people's text safe to show.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

/// `text` as a single line, with nothing in it that a terminal would obey. A tab becomes a space,
/// and other control characters and direction overrides are spelled out, as in `\u{1b}`.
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

/// [`safe`] for a path. macOS stores Hangul decomposed, so this also normalises it to NFC.
pub fn safe_path(path: &Path) -> String {
    safe(&path.to_string_lossy().nfc().collect::<String>())
}

/// [`safe_path`] for the last part of `path`, without its folders.
pub fn safe_file_name(path: &Path) -> Option<String> {
    path.file_name().map(|name| safe_path(name.as_ref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_spelled_out_and_hangul_is_kept() {
        assert_eq!(safe("\x1b[2J지도\t\u{9b}\u{202e}\n"), r"\u{1b}[2J지도 \u{9b}\u{202e}\n");
        assert_eq!(safe_path(Path::new("\u{1110}\u{1169}\u{11bc}.txt")), "통.txt");
    }
}
