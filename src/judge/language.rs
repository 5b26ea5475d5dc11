//! The languages that a source file may be in, and how the judge treated each.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use super::process::{MIB, Usage};
use crate::puzzles::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Kotlin,
    Python,
    JavaScript,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "java" => Some(Self::Java),
            "kt" => Some(Self::Kotlin),
            "py" => Some(Self::Python),
            "js" => Some(Self::JavaScript),
            _ => None,
        }
    }

    /// The language of a command such as `pypy3 main.py` or `java Main`, if it shows.
    pub fn of_command(argv: &[OsString]) -> Option<Self> {
        let is_java = Path::new(argv.first()?).file_stem().is_some_and(|stem| stem == "java");
        argv.iter().find_map(|word| Self::of(Path::new(word))).or(is_java.then_some(Self::Java))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Kotlin => "Kotlin",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
        }
    }

    /// The names under which its compiler may be found, in the order they are tried.
    pub fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Rust => &["rustc"],
            Self::Java => &["javac"],
            Self::Kotlin => &["kotlinc"],
            Self::Python => &["python3", "python", "py"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }

    /// The time and the memory that the judge allowed a solution of `problem` in this language. An
    /// unknown language gets no extra time.
    pub fn judges_limits(language: Option<Self>, problem: &Problem) -> Usage {
        let (times, extra) = match language {
            Some(Self::C | Self::Cpp | Self::Rust) | None => (1, 0),
            Some(Self::Java | Self::Kotlin) => (2, 1),
            Some(Self::Python | Self::JavaScript) => (3, 2),
        };
        let time = Duration::from_secs(problem.seconds * times + extra);
        Usage { time, memory: problem.megabytes * MIB }
    }

    /// The limits at which a run is stopped. They are well past the judge's, so that a program that
    /// is right but slow is still found to be right.
    pub fn stopping_limits(language: Option<Self>) -> Usage {
        let seconds = match language {
            Some(Self::C | Self::Cpp | Self::Rust) => 5,
            Some(Self::Java | Self::Kotlin) => 10,
            Some(Self::Python | Self::JavaScript) | None => 15,
        };
        Usage { time: Duration::from_secs(seconds), memory: 1024 * MIB }
    }

    /// The line that prints a state for `logjump follow`, where `plane` is a variable's name.
    pub fn follow_line(self, plane: &str) -> String {
        match self {
            Self::C | Self::Cpp => {
                format!(r#"fprintf(stderr, "@ %d %d %d\n", row, col, {plane});"#)
            }
            Self::Rust => format!(r#"eprintln!("@ {{}} {{}} {{}}", row, col, {plane});"#),
            Self::Java => format!(r#"System.err.println("@ " + row + " " + col + " " + {plane});"#),
            Self::Kotlin => format!(r#"System.err.println("@ $row $col " + {plane})"#),
            Self::Python => {
                format!(r#"print("@", row, col, {plane}, file=__import__("sys").stderr)"#)
            }
            Self::JavaScript => format!(r#"console.error("@", row, col, {plane});"#),
        }
    }
}
