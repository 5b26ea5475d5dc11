//! From a source file or a command line to something that can be run on a map.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::build::name_of_copy;
use super::process::{self, DeferredSignals, KeepStderr, Run, RunOptions, Usage};
use super::{CheckError, Language};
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
    pub limits: Usage,
    folder: TempDir,
    signals: &'a DeferredSignals,
}

impl<'a> Program<'a> {
    /// Compiles `submission`, if it is a source file. A `timeout` replaces its language's.
    pub fn new(
        submission: &'a Submission,
        timeout: Option<Duration>,
        signals: &'a DeferredSignals,
    ) -> Result<Self, CheckError> {
        let folder = tempfile::Builder::new().prefix("logjump-").tempdir()?;
        let mut limits =
            Language::stopping_limits(submission.source().map(|source| source.language));
        limits.time = timeout.unwrap_or(limits.time);
        let mut program = Self { submission, argv: Vec::new(), limits, folder, signals };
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
    pub fn options(&self, limits: Usage) -> RunOptions<'a> {
        RunOptions { limits, keep_stderr: KeepStderr::Ends, cancelled: None, signals: self.signals }
    }

    pub fn run(&self, input: &str, options: RunOptions) -> Result<Run, CheckError> {
        self.run_as(self.command(&self.argv), process::input(input)?, options)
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
        command.args(argv.iter().skip(1));
        command
    }
}
