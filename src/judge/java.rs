//! Finding out what a Java source file must be called, and which of its classes to run.

/// The little that has to be known about a Java source. It need not compile.
#[derive(Default)]
pub struct JavaOutline<'a> {
    package: Vec<&'a str>,
    public_class: Option<&'a str>,
    /// For each `main` method, the classes around it from the outermost.
    mains: Vec<Vec<&'a str>>,
}

impl<'a> JavaOutline<'a> {
    pub fn of(source: &'a str) -> Self {
        let tokens = tokens(source);
        let mut outline = Self::default();
        // For each open brace, the class that it opened, if it opened one.
        let mut blocks: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for at in 0..tokens.len() {
            match tokens[at..] {
                ["package", ref rest @ ..] => {
                    outline.package = rest.iter().copied().take_while(|&t| t != ";").collect();
                }
                ["public", ..] => is_public = true,
                ["class" | "interface" | "enum" | "record", name, ..] if is_word(name) => {
                    declared = Some(name);
                    if is_public && blocks.is_empty() {
                        outline.public_class = Some(name);
                    }
                }
                ["void", "main", "(", ..] => {
                    outline.mains.push(blocks.iter().flatten().copied().collect());
                }
                ["{", ..] => blocks.push(declared.take()),
                ["}", ..] => {
                    blocks.pop();
                    is_public = false;
                }
                _ => {}
            }
        }
        outline
    }

    /// `javac` insists that a file is named after its public class.
    pub fn file_stem(&self) -> &str {
        self.public_class.unwrap_or("Main")
    }

    /// The full name of the class to run: the one the file is named after, if it has a `main`.
    pub fn main_class(&self) -> Option<String> {
        let in_named_class = self.mains.iter().find(|classes| classes[..] == [self.file_stem()]);
        let class = match in_named_class.or(self.mains.first())?.join("$") {
            // Since Java 25, `main` may be outside any class.
            bare if bare.is_empty() => self.file_stem().to_owned(),
            class => class,
        };
        let dot = if self.package.is_empty() { "" } else { "." };
        Some(format!("{}{dot}{class}", self.package.concat()))
    }
}

fn is_word(token: &str) -> bool {
    token.starts_with(is_word_char)
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

/// Words and single punctuation marks, without comments, strings and characters.
fn tokens(mut rest: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), (r#"""""#, r#"""""#), ("\"", "\""), ("'", "'")];
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((open, close)) = SKIPPED.iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, first != '/');
            continue;
        }
        let word = rest.find(|c| !is_word_char(c)).unwrap_or(rest.len());
        let (token, tail) = rest.split_at(word.max(first.len_utf8()));
        tokens.extend((!first.is_whitespace()).then_some(token));
        rest = tail;
    }
    tokens
}

/// What follows the first `close` in `text`.
fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut chars = text.chars();
    loop {
        if let Some(rest) = chars.as_str().strip_prefix(close) {
            return rest;
        }
        match chars.next() {
            Some('\\') if has_escapes => _ = chars.next(),
            Some(_) => {}
            None => return "",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(source: &str) -> (String, Option<String>) {
        let outline = JavaOutline::of(source);
        (outline.file_stem().to_owned(), outline.main_class())
    }

    #[test]
    fn comments_strings_and_helpers_do_not_mislead() {
        let source = r#"
            // public class Old { void main( }
            package boj . gold;
            class Node { char open = '{', quote = '\''; String s = "\" public class No {"; }
            /* package other; */
            public final class P1600 { public static class Q {} public static void main(String[] a) {} }
        "#;
        assert_eq!(names(source), ("P1600".into(), Some("boj.gold.P1600".into())));
    }

    #[test]
    fn main_may_be_in_any_class_or_in_none() {
        let nested = "class A { public int x; static class B { static void main(String[] a) {} } }";
        assert_eq!(names(nested), ("Main".into(), Some("A$B".into())));
        assert_eq!(names("void main() {}"), ("Main".into(), Some("Main".into())));
        assert_eq!(names("}} public class 통나무 { \"open"), ("통나무".into(), None));
    }
}
