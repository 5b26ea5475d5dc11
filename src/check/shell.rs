//! Writing a command that opens a map in the player, for the user to paste into a shell.

use std::path::Path;

use crate::i18n::safe_path;

/// The longest map, in bytes, that is spelled out in a command.
const LONGEST_INLINE: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shell {
    Posix,
    /// Both cmd and PowerShell.
    Windows,
}

impl Shell {
    pub const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// Each of `flags` has a space before it.
    pub fn open_file(self, path: &Path, flags: &str) -> String {
        let mut name = safe_path(path);
        // A bare word could be taken for one of our commands, and a leading dash for an option.
        if name.starts_with('-') || !name.contains(['.', '/', '\\']) {
            name.insert_str(0, "./");
        }
        let is_plain = |c: char| {
            c.is_alphanumeric() || "._-/:".contains(c) || (c == '\\' && self == Self::Windows)
        };
        let word = match self {
            _ if name.chars().all(is_plain) => name,
            Self::Posix => format!("'{}'", name.replace('\'', r"'\''")),
            Self::Windows => format!("\"{name}\""),
        };
        format!("logjump {word}{flags}")
    }

    /// A command that needs no file, if the map is short enough for one.
    pub fn open_inline(self, text: &str, flags: &str) -> Option<String> {
        let player = format!("logjump -{flags}");
        (text.len() <= LONGEST_INLINE).then(|| match self {
            Self::Posix => format!("printf '{}' | {player}", text.replace('\n', r"\n")),
            Self::Windows => {
                format!("cmd /c \"(echo {}) | {player}\"", text.trim_end().replace('\n', "&echo "))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_stay_one_argument_that_means_a_file() {
        let open = |shell: Shell, name| shell.open_file(Path::new(name), "");
        assert_eq!(open(Shell::Posix, "반례.txt"), "logjump 반례.txt");
        assert_eq!(open(Shell::Posix, "it's $1.txt"), r"logjump 'it'\''s $1.txt'");
        assert_eq!(open(Shell::Posix, "solve"), "logjump ./solve");
        assert_eq!(open(Shell::Windows, r"C:\my maps\a.txt"), r#"logjump "C:\my maps\a.txt""#);
    }

    #[test]
    fn a_small_map_is_spelled_out() {
        let open =
            |shell: Shell| shell.open_inline("0\n2 1\n0 0\n", " --mistake late-mark").unwrap();
        assert_eq!(open(Shell::Posix), r"printf '0\n2 1\n0 0\n' | logjump - --mistake late-mark");
        assert_eq!(
            open(Shell::Windows),
            r#"cmd /c "(echo 0&echo 2 1&echo 0 0) | logjump - --mistake late-mark""#
        );
    }
}
