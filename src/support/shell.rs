//! Writing a command for the user to paste into a shell.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::support::files;
use crate::support::i18n::safe;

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
                self.program(&typed)
            }
            _ => "logjump".to_owned(),
        }
    }

    /// `name` as the first word of a command. PowerShell takes a quoted one for a string, unless
    /// `&` comes before it.
    fn program(self, name: &OsStr) -> String {
        match self.word(name) {
            word if self == Self::Windows && word.starts_with(['"', '\'']) => format!("& {word}"),
            word => word,
        }
    }

    /// `path` as one argument that means a file.
    pub fn file(self, path: &Path) -> String {
        let name = path.to_string_lossy();
        // A bare word could be taken for one of our commands, and a leading dash for an option.
        let is_ambiguous = name.starts_with('-') || !name.contains(['.', '/', '\\']);
        let mut word = OsString::from(if is_ambiguous { "./" } else { "" });
        word.push(path);
        self.word(&word)
    }

    /// `original` as one argument. It is not normalised, since most systems tell a name whose
    /// Hangul is stored letter by letter from the same name in syllables.
    pub fn word(self, original: &OsStr) -> String {
        let text = safe(&original.to_string_lossy());
        let is_plain = |c: char| {
            c.is_alphanumeric() || "._-/:+".contains(c) || (c == '\\' && self == Self::Windows)
        };
        match self {
            _ if !text.is_empty() && text.chars().all(is_plain) => text,
            // Bytes that a terminal cannot be shown are left to `printf`.
            Self::Posix if *original != *text => {
                let spelled = original.as_encoded_bytes().iter().map(|&byte| match byte {
                    b'.' | b'/' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' => {
                        char::from(byte).into()
                    }
                    _ => format!("\\{byte:03o}"),
                });
                format!("\"$(printf '{}')\"", spelled.collect::<String>())
            }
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

    #[test]
    fn a_name_keeps_its_bytes() {
        let by_letters = "\u{1110}\u{1169}\u{11bc}.py";
        assert_eq!(Shell::Posix.file(Path::new(by_letters)), by_letters);
        assert_eq!(Shell::Posix.file(Path::new("a\x1b.py")), r#""$(printf 'a\033.py')""#);
    }

    #[test]
    fn a_quoted_program_is_called_in_powershell() {
        let program = |shell: Shell, name: &str| shell.program(name.as_ref());
        assert_eq!(program(Shell::Windows, r"C:\my tools\lj.exe"), r#"& "C:\my tools\lj.exe""#);
        assert_eq!(program(Shell::Windows, r".\lj.exe"), r".\lj.exe");
        assert_eq!(program(Shell::Posix, "/my tools/lj"), "'/my tools/lj'");
    }
}
