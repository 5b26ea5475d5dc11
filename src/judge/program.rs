//! From a source file or a command line to something that can be run on a map.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::build::name_of_copy;
use super::process::{self, DeferredSignals, KeepStderr, Leash, Run, Usage};
use super::{CheckError, Language};
use crate::support::encoding::decode;
use crate::support::i18n::safe_path;

/// What the user asked to have run.
pub enum Submission {
    Source(Source),
    Command(Vec<OsString>),
}

pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn text(&self) -> Cow<'_, str> {
        decode(&self.bytes)
    }

    pub fn name(&self) -> String {
        safe_path(&self.path)
    }
}

impl Submission {
    pub fn source(&self) -> Option<&Source> {
        if let Self::Source(source) = self { Some(source) } else { None }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Self::Source(source) => Some(source.language),
            Self::Command(words) => Language::of_command(words),
        }
    }
}

/// A program that is ready to run. Dropping it removes its temporary folder.
pub struct Program<'a> {
    submission: &'a Submission,
    words: Vec<OsString>,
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
        let mut limits = Language::own_limits(submission.source().map(|source| source.language));
        limits.time = timeout.unwrap_or(limits.time);
        let mut program = Self { submission, words: Vec::new(), limits, folder, signals };
        program.words = match submission {
            Submission::Command(words) => words.clone(),
            Submission::Source(source) => program.build(source)?,
        };
        Ok(program)
    }

    pub fn source(&self) -> Option<&'a Source> {
        self.submission.source()
    }

    pub fn leash(&self, limits: Usage) -> Leash<'a> {
        Leash { limits, whole_errors: KeepStderr::Ends, cancelled: None, signals: self.signals }
    }

    pub fn run(&self, input: &str, leash: Leash) -> Result<Run, CheckError> {
        self.run_as(self.command(&self.words), process::input(input)?, leash)
    }

    /// Runs another build of the program.
    pub fn run_as(&self, command: Command, stdin: Stdio, leash: Leash) -> Result<Run, CheckError> {
        let run = process::run(command, stdin, leash)?;
        Ok(Run { stderr: self.about_original(&run.stderr), ..run })
    }

    /// Whether the program reads any of `input`, which must be short enough for a pipe to hold.
    pub fn reads(&self, input: &str) -> Result<bool, CheckError> {
        let (mut unread, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        self.run_as(
            self.command(&self.words),
            unread.try_clone()?.into(),
            self.leash(self.limits),
        )?;
        Ok(unread.read_to_end(&mut Vec::new())? < input.len())
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Messages about the copy of the source, made to speak of the user's own file.
    pub(super) fn about_original(&self, messages: &str) -> String {
        let Some(source) = self.source() else { return messages.to_owned() };
        let copy = name_of_copy(source);
        messages.replace(&*self.path(&copy).to_string_lossy(), &copy).replace(&copy, &source.name())
    }

    pub(super) fn command(&self, words: &[OsString]) -> Command {
        let name = words.first().cloned().unwrap_or_default();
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
        command.args(words.iter().skip(1));
        command
    }
}
