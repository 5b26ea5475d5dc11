//! From a source file or a command line to something that can be run on a map.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

use super::build::name_of_copy;
use super::process::{self, Confinement, DeferredSignals, Run, RunOptions, Usage};
use super::{CheckError, Language};
use crate::puzzles::Problem;
use crate::support::encoding::decode;
use crate::support::i18n::safe_path;

/// What the user asked to have run.
pub enum Submission {
    File(SourceFile),
    Command(Vec<OsString>),
}

pub struct SourceFile {
    pub path: PathBuf,
    pub language: Language,
    pub bytes: Vec<u8>,
}

impl SourceFile {
    pub fn text(&self) -> Cow<'_, str> {
        decode(&self.bytes)
    }

    pub fn name(&self) -> String {
        safe_path(&self.path)
    }
}

impl Submission {
    pub fn source(&self) -> Option<&SourceFile> {
        if let Self::File(source) = self { Some(source) } else { None }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Self::File(source) => Some(source.language),
            Self::Command(argv) => Language::of_command(argv),
        }
    }
}

/// A program that is ready to run. Dropping it removes its temporary folder.
pub struct Program<'a> {
    submission: &'a Submission,
    argv: Vec<OsString>,
    /// The time and the memory at which a run is stopped.
    pub limits: Usage,
    pub judges_limits: Usage,
    /// The standard of C++ that it compiled as.
    pub(super) standard: OnceLock<&'static str>,
    confinement: Confinement,
    folder: TempDir,
    signals: &'a DeferredSignals,
}

impl<'a> Program<'a> {
    /// Compiles `submission`, if it is a source file. A `timeout` replaces its language's.
    pub fn new(
        submission: &'a Submission,
        problem: &Problem,
        timeout: Option<Duration>,
        confinement: Confinement,
        signals: &'a DeferredSignals,
    ) -> Result<Self, CheckError> {
        let folder = tempfile::Builder::new().prefix("logjump-").tempdir()?;
        let language = submission.language();
        let usual_time = Language::stopping_time(submission.source().map(|source| source.language));
        let mut program = Self {
            submission,
            argv: Vec::new(),
            limits: Usage {
                time: timeout.unwrap_or(usual_time),
                memory: Language::stopping_memory(language, problem),
            },
            judges_limits: Language::judges_limits(language, problem),
            standard: OnceLock::new(),
            confinement,
            folder,
            signals,
        };
        program.argv = match submission {
            Submission::Command(argv) => argv.clone(),
            Submission::File(source) => program.build(source)?,
        };
        Ok(program)
    }

    pub fn source(&self) -> Option<&'a SourceFile> {
        self.submission.source()
    }

    /// The options of an ordinary run within `limits`.
    pub fn options(&self, limits: Usage) -> RunOptions<'_> {
        let confined_to = (self.confinement == Confinement::Confined).then(|| self.folder.path());
        RunOptions { limits, confined_to, cancelled: None, signals: self.signals }
    }

    pub fn run(&self, input: &str, options: RunOptions) -> Result<Run, CheckError> {
        self.run_as(self.command(&self.argv), process::input(input)?, options)
    }

    /// Like [`run`](Self::run), and hands each piece of standard error to `listener`.
    pub fn run_and_listen(
        &self,
        input: &str,
        options: RunOptions,
        listener: &mut dyn FnMut(&[u8]),
    ) -> Result<Run, CheckError> {
        let (command, stdin) = (self.command(&self.argv), process::input(input)?);
        let run = process::run_and_listen(command, stdin, options, listener)?;
        Ok(Run { stderr: self.with_original_name(&run.stderr), ..run })
    }

    /// Runs another build of the program.
    pub fn run_as(
        &self,
        command: Command,
        stdin: Stdio,
        options: RunOptions,
    ) -> Result<Run, CheckError> {
        let run = process::run(command, stdin, options)?;
        Ok(Run { stderr: self.with_original_name(&run.stderr), ..run })
    }

    /// Whether the program reads any of `input`, which must be short enough for a pipe to hold.
    pub fn reads(&self, input: &str) -> Result<bool, CheckError> {
        let (mut unread, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        self.run_as(
            self.command(&self.argv),
            unread.try_clone()?.into(),
            self.options(self.limits),
        )?;
        Ok(unread.read_to_end(&mut Vec::new())? < input.len())
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// `messages` with the name of the temporary copy replaced by that of the user's file.
    pub(super) fn with_original_name(&self, messages: &str) -> String {
        let Some(source) = self.source() else { return messages.to_owned() };
        let copy = name_of_copy(source);
        messages.replace(&*self.path(&copy).to_string_lossy(), &copy).replace(&copy, &source.name())
    }

    /// The command that runs `argv`, with its folders set.
    pub(super) fn command(&self, argv: &[OsString]) -> Command {
        let name = argv.first().cloned().unwrap_or_default();
        // Unlike cmd, `Command` looks only for NAME.exe, and not in the current folder.
        let find = || which::which(&name).or_else(|_| which::which(Path::new(".").join(&name)));
        let found = cfg!(windows).then(find).and_then(Result::ok);
        let mut command = Command::new(found.map_or(name, PathBuf::into_os_string));
        // A program that is killed cannot tidy up, so its own temporary files go with ours.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder.path())));
        // A command keeps the user's folder, to which its arguments may be relative.
        if self.source().is_some() {
            command.current_dir(self.folder.path());
        }
        // On Linux the JVM reads the names of files and classes in the locale's encoding.
        let is_java = self.source().is_some_and(|source| source.language == Language::Java);
        if is_java && cfg!(target_os = "linux") {
            command.env("LC_ALL", "C.UTF-8");
        }
        command.args(argv.iter().skip(1));
        command
    }
}
