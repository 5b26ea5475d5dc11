//! A lesson file as a list of `key: value` fields.

use super::{LessonError, LessonFault};

#[derive(Debug)]
pub struct Field<'a> {
    pub line: usize,
    pub key: String,
    /// What follows the colon, then each indented line below.
    pub lines: Vec<&'a str>,
}

impl Field<'_> {
    /// The value as running text.
    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
    }

    pub fn error(&self, fault: LessonFault) -> LessonError {
        LessonError { line: self.line, fault }
    }
}

pub fn split(text: &str) -> Result<Vec<Field<'_>>, LessonError> {
    let mut fields: Vec<Field> = Vec::new();
    for (line, content) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let is_comment = content.starts_with("//");
        let continues = is_comment || content.chars().next().is_none_or(char::is_whitespace);
        match (fields.last_mut(), content.split_once(':')) {
            // A comment is kept as a blank line, so that lines within a value can be counted.
            (Some(field), _) if continues => {
                field.lines.push(if is_comment { "" } else { content })
            }
            _ if is_comment || content.trim().is_empty() => {}
            (_, Some((key, value))) => {
                fields.push(Field { line, key: key.trim().to_lowercase(), lines: vec![value] });
            }
            (_, None) => return Err(LessonError { line, fault: LessonFault::NotAField }),
        }
    }
    Ok(fields)
}
