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
    /// Python under another interpreter. Only a command can ask for it.
    PyPy,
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
        let runner = Path::new(argv.first()?).file_stem()?.to_string_lossy();
        if runner.starts_with("pypy") {
            return Some(Self::PyPy);
        }
        let by_runner = match &*runner {
            "java" => Some(Self::Java),
            "node" | "nodejs" => Some(Self::JavaScript),
            _ => runner.starts_with("python").then_some(Self::Python),
        };
        argv.iter().find_map(|word| Self::of(Path::new(word))).or(by_runner)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Kotlin => "Kotlin",
            Self::Python => "Python",
            Self::PyPy => "PyPy3",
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
            Self::PyPy => &["pypy3"],
            Self::JavaScript => &["node", "nodejs"],
        }
    }

    /// The time and the memory that the judge allowed a solution of `problem` in this language. An
    /// unknown language gets no more than C.
    pub fn judges_limits(language: Option<Self>, problem: &Problem) -> Usage {
        let (seconds, megabytes) = (problem.seconds, problem.megabytes);
        let (seconds, megabytes) = match language {
            Some(Self::C | Self::Cpp | Self::Rust) | None => (seconds, megabytes),
            Some(Self::Java | Self::Kotlin) => (2 * seconds + 1, 2 * megabytes + 16),
            Some(Self::Python) => (3 * seconds + 2, 2 * megabytes + 32),
            Some(Self::PyPy) => (3 * seconds + 2, 2 * megabytes + 128),
            Some(Self::JavaScript) => (3 * seconds + 2, 2 * megabytes),
        };
        Usage { time: Duration::from_secs(seconds), memory: megabytes * MIB }
    }

    /// The processor time after which a run is stopped. It is well past the judge's, so that a
    /// program that is right but slow is still found to be right.
    pub fn stopping_time(language: Option<Self>) -> Duration {
        Duration::from_secs(match language {
            Some(Self::C | Self::Cpp | Self::Rust) => 5,
            Some(Self::Java | Self::Kotlin) => 10,
            Some(Self::Python | Self::PyPy | Self::JavaScript) | None => 15,
        })
    }

    /// The memory at which a run is stopped, which is likewise well past the judge's.
    pub fn stopping_memory(language: Option<Self>, problem: &Problem) -> u64 {
        (Self::judges_limits(language, problem).memory / 2 * 3).max(1024 * MIB)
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
            Self::Python | Self::PyPy => {
                format!(r#"print("@", row, col, {plane}, file=__import__("sys").stderr)"#)
            }
            Self::JavaScript => format!(r#"console.error("@", row, col, {plane});"#),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::ProblemId;

    #[test]
    fn each_language_has_the_judges_memory_and_is_stopped_well_past_it() {
        let problem = ProblemId::named("14442").unwrap().problem();
        for (command, megabytes) in [
            ("./main", 512),
            ("java Main", 1040),
            ("python3 main.py", 1056),
            ("pypy3 main.py", 1152),
            ("node main.js", 1024),
        ] {
            let argv: Vec<OsString> = command.split(' ').map(OsString::from).collect();
            let language = Language::of_command(&argv);
            assert_eq!(Language::judges_limits(language, problem).megabytes(), megabytes);
            assert!(Language::stopping_memory(language, problem) >= megabytes * MIB / 2 * 3);
        }
    }
}
