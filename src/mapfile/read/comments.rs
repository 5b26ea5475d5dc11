//! The marks of comments, quotations and strings that may surround a map.

use super::prose::has_word;
use crate::mapfile::error::MAX_TEXT_LINES;
use crate::mapfile::symbols::any_byte;
use crate::mapfile::values;

/// What opens a block comment or a multi-line string.
const OPENINGS: [&str; 7] = ["<!--", "/**", "/*!", "/*", "\"\"\"", "'''", "`"];

/// How many marks start every line of the paragraph that `text` starts with. A title above or
/// below those lines need not have them.
pub fn common_marks(text: &str) -> usize {
    let is_marked = |line: &&str| strip_first_mark(line).is_some();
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
    let marks = |line| std::iter::successors(strip_mark(line), |rest| strip_mark(rest));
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
        let is_numbers = values::integers(text).is_some_and(|all| (1..=3).contains(&all.len()));
        is_numbers && is_unlike_a_row && !next.is_empty() && !has_word(next)
    };
    let is_spaced = |line: &&str| line.contains("# ") || line.trim_matches([' ', '#']).is_empty();
    lines.iter().all(is_spaced)
        && ((1..texts.len()).any(is_size_line) || texts.iter().any(|text| text.contains('[')))
}

/// Like [`strip_mark`], but the first mark of a line may also be `#`.
pub fn strip_first_mark(line: &str) -> Option<&str> {
    strip_mark(line).or_else(|| Some(line.trim_ascii_start().strip_prefix('#')?.trim_start()))
}

/// What follows the mark that each line of a comment or a quotation starts with.
fn strip_mark(line: &str) -> Option<&str> {
    let line = line.trim_ascii_start();
    let length = match line.as_bytes() {
        [b'/', b'/', b'/' | b'!', ..] => 3,
        [b'/', b'/', ..] | [b'-', b'-', b' ', ..] => 2,
        // One that comes again, as in `% % G`, is a map's symbol for a wall.
        [first @ (b'*' | b'%'), rest @ ..] if rest.contains(first) => return None,
        [b'*' | b'%', b' ' | b'\t', ..] | [b'*' | b'%'] | [b'>', ..] => 1,
        _ => return None,
    };
    Some(line[length..].strip_prefix(' ').unwrap_or(&line[length..]))
}

/// Whether `comment`, the end of a line, closes a comment or a string, or leaves one open.
pub fn is_block_mark(comment: &str) -> bool {
    let is_whole_comment = comment.starts_with("/*") && comment.contains("*/");
    comment.starts_with(['*', '-', '"', '\'', '`', '/'])
        && !(comment.starts_with("//") || comment.starts_with("```") || is_whole_comment)
}

/// `line` without a mark that opens a comment or a string, and without a trailing comment or a
/// closing mark.
pub fn body_of(line: &str) -> &str {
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
