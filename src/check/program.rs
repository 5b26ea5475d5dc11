//! From a source file or a command line to something that can be run on a map.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::process::{self, DeferredSignals, Limits, Run};
use super::{CheckError, java};
use crate::encoding::decode;

const MIB: u64 = 1 << 20;
const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory: 2048 * MIB };
/// For Python, and for a command, which may well be Python.
const SLOW_LIMITS: Limits = Limits { time: Duration::from_secs(30), memory: 1024 * MIB };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    /// The names under which its compiler may be found, in the order they are tried.
    pub fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            Self::Python => &["python3", "python", "py"],
        }
    }

    fn limits(self) -> Limits {
        match self {
            Self::C | Self::Cpp => Limits { time: Duration::from_secs(5), memory: 512 * MIB },
            Self::Java => Limits { time: Duration::from_secs(10), ..SLOW_LIMITS },
            Self::Python => SLOW_LIMITS,
        }
    }
}

/// What the user asked to have checked.
pub enum Submission {
    Source { name: String, language: Language, bytes: Vec<u8> },
    Command(Vec<OsString>),
}

/// A program that is ready to run. Dropping it removes its temporary folder.
pub struct Program<'a> {
    words: Vec<OsString>,
    pub limits: Limits,
    folder: TempDir,
    /// What the user calls the source file, and what its copy is called. A command has neither.
    names: Option<(String, String)>,
    signals: &'a DeferredSignals,
}

impl<'a> Program<'a> {
    /// Compiles `submission`, if it is a source file.
    pub fn new(submission: Submission, signals: &'a DeferredSignals) -> Result<Self, CheckError> {
        let folder = tempfile::Builder::new().prefix("logjump-").tempdir()?;
        let mut program = Self { words: vec![], limits: SLOW_LIMITS, folder, names: None, signals };
        match submission {
            Submission::Command(words) => program.words = words,
            Submission::Source { name, language, bytes } => {
                program.limits = language.limits();
                program.words = match language {
                    Language::C | Language::Cpp => program.build_native(name, language, &bytes),
                    Language::Java => program.build_java(name, &bytes),
                    Language::Python => program.build_python(name, &bytes),
                }?;
            }
        }
        Ok(program)
    }

    pub fn run(&self, input: &str) -> Result<Run, CheckError> {
        let run = process::run(self.command(&self.words), input, self.limits, self.signals)?;
        Ok(Run { stderr: self.about_original(&run.stderr), ..run })
    }

    /// Messages about the copy of the source, made to speak of the user's own file.
    fn about_original(&self, messages: &str) -> String {
        let Some((original, copy)) = &self.names else { return messages.to_owned() };
        let full_path = self.folder.path().join(copy);
        messages.replace(&*full_path.to_string_lossy(), copy).replace(copy, original)
    }

    fn command(&self, words: &[impl AsRef<OsStr>]) -> Command {
        let mut words = words.iter().map(AsRef::as_ref);
        let mut command = Command::new(words.next().unwrap_or_default());
        // A program that is killed cannot tidy up, so its own temporary files go with ours.
        command.args(words).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.path())));
        // A command keeps the user's folder, to which its arguments may be relative.
        if self.names.is_some() {
            command.current_dir(self.folder.path());
        }
        command
    }

    /// Runs the first of `tools` that exists.
    fn compile(
        &self,
        language: Language,
        tools: &[&str],
        arguments: &[&str],
    ) -> Result<(), CheckError> {
        for &tool in tools {
            let command = self.command(&[&[tool], arguments].concat());
            match process::run(command, "", COMPILER_LIMITS, self.signals) {
                Err(CheckError::CannotStart(_, error)) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => return Err(error),
                Ok(run) if run.succeeded() => return Ok(()),
                Ok(run) => {
                    let messages = self.about_original(&(run.stdout + &run.stderr));
                    return Err(CheckError::DoesNotCompile(messages));
                }
            }
        }
        Err(CheckError::NoCompiler(language))
    }

    /// The copy has a plain name and is in UTF-8, which every compiler on every system can read.
    fn copy(
        &mut self,
        original: String,
        name: &str,
        text: impl AsRef<[u8]>,
    ) -> Result<(), CheckError> {
        self.names = Some((original, name.to_owned()));
        Ok(fs::write(self.folder.path().join(name), text)?)
    }

    fn build_native(
        &mut self,
        original: String,
        language: Language,
        bytes: &[u8],
    ) -> Result<Vec<OsString>, CheckError> {
        let (name, standard) = match language {
            Language::C => ("main.c", "-std=gnu11"),
            _ => ("main.cpp", "-std=gnu++17"),
        };
        self.copy(original, name, &*decode(bytes))?;
        let compile = |standard| {
            let flags = [standard, "-O2", "-w", "-DONLINE_JUDGE", "-o", "main.exe", name, "-lm"];
            self.compile(language, language.tools(), &flags)
        };
        // The judge offers both standards, and each refuses some code that the other accepts.
        compile(standard).or_else(|first| match (language, &first) {
            (Language::Cpp, CheckError::DoesNotCompile(_)) => {
                compile("-std=gnu++20").map_err(|_| first)
            }
            _ => Err(first),
        })?;
        Ok(vec![self.folder.path().join("main.exe").into()])
    }

    fn build_java(&mut self, original: String, bytes: &[u8]) -> Result<Vec<OsString>, CheckError> {
        let text = decode(bytes);
        let outline = java::Outline::of(&text);
        let name = format!("{}.java", outline.file_stem());
        self.copy(original, &name, &*text)?;
        let flags = ["-J-XX:-UsePerfData", "-nowarn", "-encoding", "UTF-8", "-d", ".", &name];
        self.compile(Language::Java, Language::Java.tools(), &flags)?;
        let main = outline.main_class().ok_or(CheckError::NoMainMethod)?;
        // Left alone, the heap grows to a share of the machine's memory before it is collected.
        let java = "java -Xmx768m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData -cp .";
        Ok(java.split(' ').chain([main.as_str()]).map(OsString::from).collect())
    }

    fn build_python(
        &mut self,
        original: String,
        bytes: &[u8],
    ) -> Result<Vec<OsString>, CheckError> {
        let text = decode(bytes);
        let names_its_encoding = (text.lines().take(2)).any(|line| {
            line.starts_with('#') && ["coding:", "coding="].iter().any(|c| line.contains(c))
        });
        self.copy(original, "main.py", if names_its_encoding { bytes } else { text.as_bytes() })?;
        let python = self.find_python()?;
        self.compile(Language::Python, &[&python], &["-m", "py_compile", "main.py"])?;
        Ok([&python, "-B", "-X", "utf8", "main.py"].map(OsString::from).into())
    }

    /// The path of a Python 3. A name on PATH may be Python 2, a stub that advertises the
    /// Microsoft Store, or a wrapper that takes longer to start than Python does.
    fn find_python(&self) -> Result<String, CheckError> {
        for tool in Language::Python.tools() {
            let mut command = Command::new(tool);
            command.args(["-X", "utf8", "-c", "import sys; print(sys.executable)"]);
            match process::run(command, "", COMPILER_LIMITS, self.signals) {
                Ok(run) if run.succeeded() => return Ok(run.stdout.trim().to_owned()),
                Ok(_) | Err(CheckError::CannotStart(..)) => {}
                Err(error) => return Err(error),
            }
        }
        Err(CheckError::NoCompiler(Language::Python))
    }
}
