//! Quoting a program's output in a report. It may be of any length and hold any characters.

use crate::support::i18n::safe;

/// The start of what a program printed, for the `got` field of a JSON report.
pub fn for_json(printed: &str) -> String {
    printed.chars().take(1_000).collect()
}

/// `text` cut short and with its control characters escaped, so that it can be put in a sentence.
pub fn one_line(text: &str) -> String {
    const LONGEST: usize = 160;
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}...", safe(&text[..cut])),
        None => safe(text),
    }
}

/// The first `head` and last `tail` lines of `text`, each indented and passed through [`one_line`].
pub fn excerpt(text: &str, head: usize, tail: usize) -> String {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > head + tail + 1 {
        lines.splice(head..lines.len() - tail, ["..."]);
    }
    lines.into_iter().map(|line| format!("  {}", one_line(line))).collect::<Vec<_>>().join("\n")
}
