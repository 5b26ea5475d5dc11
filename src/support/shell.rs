//! Writing a command for the user to paste into a shell.

use std::ffi::OsStr;
use std::path::Path;

use crate::support::files;
use crate::support::i18n::safe_path;

/// The longest input, in bytes, that is spelled out in a command.
const LONGEST_INLINE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Posix,
    /// Both cmd and PowerShell.
    Windows,
}

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// What runs this very program: its name if PATH leads to it, and otherwise what the user typed.
    pub fn logjump(self) -> String {
        let on_path = which::which("logjump").ok().zip(std::env::current_exe().ok());
        match std::env::args_os().next() {
            Some(typed)
                if !on_path.is_some_and(|(found, running)| files::same_file(&found, &running)) =>
            {
                self.word(&typed)
            }
            _ => "logjump".to_owned(),
        }
    }

    /// `path` as one argument that means a file.
    pub fn file(self, path: &Path) -> String {
        let name = path.to_string_lossy();
        // A bare word could be taken for one of our commands, and a leading dash for an option.
        let is_ambiguous = name.starts_with('-') || !name.contains(['.', '/', '\\']);
        self.word(if is_ambiguous { format!("./{name}") } else { name.into_owned() }.as_ref())
    }

    /// `text` as one argument.
    pub fn word(self, text: &OsStr) -> String {
        let text = safe_path(Path::new(text));
        let is_plain = |c: char| {
            c.is_alphanumeric() || "._-/:+".contains(c) || (c == '\\' && self == Self::Windows)
        };
        match self {
            _ if !text.is_empty() && text.chars().all(is_plain) => text,
            Self::Posix => format!("'{}'", text.replace('\'', r"'\''")),
            // PowerShell expands these between double quotes, the only kind that cmd knows.
            Self::Windows if text.contains(['$', '`', '"']) => {
                format!("'{}'", text.replace('\'', "''"))
            }
            Self::Windows => format!("\"{text}\""),
        }
    }

    /// The start of a pipeline that gives a map's `text`, if it is short. No such thing works in
    /// both of the shells of Windows.
    pub fn piping(self, text: &str) -> Option<String> {
        (self == Self::Posix && text.len() <= LONGEST_INLINE)
            .then(|| format!("printf '{}' | ", text.replace('\n', r"\n")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_stay_one_argument_that_means_a_file() {
        let file = |shell: Shell, name| shell.file(Path::new(name));
        assert_eq!(file(Shell::Posix, "반례.txt"), "반례.txt");
        assert_eq!(file(Shell::Posix, "it's $1.txt"), r"'it'\''s $1.txt'");
        assert_eq!(file(Shell::Posix, "solve"), "./solve");
        assert_eq!(file(Shell::Windows, r"C:\my maps\a.txt"), r#""C:\my maps\a.txt""#);
        assert_eq!(file(Shell::Windows, "it's $1.txt"), "'it''s $1.txt'");
    }
}
