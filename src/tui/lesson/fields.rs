//! A lesson file as a list of `key: value` fields, and a value as prose or as code.

use super::{LessonError, LessonErrorKind};
use crate::support::i18n::safe;

#[derive(Debug)]
pub struct Field<'a> {
    pub line: usize,
    pub key: String,
    /// What follows the colon, then each line below that is indented or blank. A comment is `None`.
    pub lines: Vec<Option<&'a str>>,
}

impl<'a> Field<'a> {
    fn written(&self) -> impl Iterator<Item = &'a str> {
        self.lines.iter().copied().flatten()
    }

    /// The value on one line.
    pub fn text(&self) -> String {
        self.written().flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
    }

    /// The value as running text, in which the items of a list and the paragraphs keep their lines.
    pub fn prose(&self) -> String {
        let (mut prose, mut after_blank) = (String::new(), false);
        for line in self.written() {
            let words: Vec<&str> = line.split_whitespace().collect();
            let Some(&first) = words.first() else {
                after_blank = true;
                continue;
            };
            prose += match std::mem::take(&mut after_blank) {
                _ if prose.is_empty() => "",
                true => "\n\n",
                false if is_bullet(first) => "\n",
                false => " ",
            };
            prose += &words.join(" ");
        }
        prose
    }

    /// The value line for line, without the indentation that the lines below the key share.
    pub fn block(&self) -> String {
        let mut lines: Vec<String> =
            self.written().map(|line| safe(line.replace('\t', "    ").trim_end())).collect();
        let indent = |line: &String| line.len() - line.trim_start_matches(' ').len();
        let below = lines.iter().skip(1).filter(|line| !line.is_empty());
        let shared = below.map(indent).min().unwrap_or(0);
        for (nth, line) in lines.iter_mut().enumerate() {
            line.drain(..if nth == 0 { indent(line) } else { shared.min(line.len()) });
        }
        lines.join("\n").trim_matches('\n').to_owned()
    }

    pub fn error(&self, kind: LessonErrorKind) -> LessonError {
        LessonError { line: self.line, kind }
    }
}

/// Whether `line` is an item of a list.
pub fn is_item(line: &str) -> bool {
    line.split(' ').next().is_some_and(is_bullet)
}

/// Whether a line that starts with `word` is an item of a list.
pub fn is_bullet(word: &str) -> bool {
    let number = word.strip_suffix(['.', ')', ':']).unwrap_or(word);
    ["-", "–", "•"].contains(&word)
        || number.bytes().all(|b| b.is_ascii_digit()) && !number.is_empty()
}

pub fn split(text: &str) -> Result<Vec<Field<'_>>, LessonError> {
    let mut fields: Vec<Field> = Vec::new();
    for (line, content) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let is_comment = content.starts_with("//");
        let continues = is_comment || content.chars().next().is_none_or(char::is_whitespace);
        match (fields.last_mut(), content.split_once(':')) {
            (Some(field), _) if continues => field.lines.push((!is_comment).then_some(content)),
            _ if is_comment || content.trim().is_empty() => {}
            (_, Some((key, value))) => {
                let key = key.trim().to_lowercase();
                fields.push(Field { line, key, lines: vec![Some(value)] });
            }
            (_, None) => return Err(LessonError { line, kind: LessonErrorKind::NotAField }),
        }
    }
    Ok(fields)
}
