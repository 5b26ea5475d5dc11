//! From a source file or a command line to something that can be run on a map.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::build::name_of_copy;
use super::process::{self, Confinement, DeferredSignals, Run, RunOptions, Usage};
use super::{CheckError, Language, SourceFile};
use crate::mapfile::judge_input;
use crate::puzzles::Problem;
use crate::solver::map::Map;

/// What the user asked to have run.
pub enum Submission {
    File(SourceFile),
    Command(Vec<OsString>),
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
    pub submission: &'a Submission,
    pub problem: &'static Problem,
    argv: Vec<OsString>,
    /// The time and the memory at which a run is stopped.
    pub limits: Usage,
    pub judges_limits: Usage,
    confinement: Confinement,
    folder: TempDir,
    signals: &'a DeferredSignals,
}

impl<'a> Program<'a> {
    /// Compiles `submission`, if it is a source file. A `timeout` replaces its language's.
    pub fn new(
        submission: &'a Submission,
        problem: &'static Problem,
        timeout: Option<Duration>,
        confinement: Confinement,
        signals: &'a DeferredSignals,
    ) -> Result<Self, CheckError> {
        let folder = tempfile::Builder::new().prefix("logjump-").tempdir()?;
        let language = submission.language();
        let usual_time = Language::stopping_time(submission.source().map(|source| source.language));
        let mut program = Self {
            submission,
            problem,
            argv: Vec::new(),
            limits: Usage {
                time: timeout.unwrap_or(usual_time),
                memory: Language::stopping_memory(language, problem),
            },
            judges_limits: Language::judges_limits(language, problem),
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

    /// The options of an ordinary run.
    pub fn options(&self) -> RunOptions<'_> {
        let confined_to = (self.confinement == Confinement::Confined).then(|| self.folder.path());
        let (limits, signals) = (self.limits, self.signals);
        RunOptions { limits, confined_to, cancelled: None, listener: None, signals }
    }

    pub fn run(&self, map: &Map, options: RunOptions) -> Result<Run, CheckError> {
        self.run_as(self.command(&self.argv), map, options)
    }

    /// Runs `command`, which starts some build of the program, on `map`.
    pub fn run_as(
        &self,
        mut command: Command,
        map: &Map,
        options: RunOptions,
    ) -> Result<Run, CheckError> {
        // The input is a file, as on the judge, so that nothing blocks if it is never read.
        let mut input = tempfile::tempfile()?;
        input.write_all(judge_input(map, self.problem).as_bytes())?;
        input.rewind()?;
        command.stdin(input);
        let run = process::run(command, options)?;
        Ok(Run { stderr: self.with_original_name(&run.stderr), ..run })
    }

    /// Whether the program reads any of `map`, which must be small enough for a pipe to hold.
    pub fn reads(&self, map: &Map) -> Result<bool, CheckError> {
        let (input, mut command) = (judge_input(map, self.problem), self.command(&self.argv));
        let (mut unread, mut writer) = io::pipe()?;
        writer.write_all(input.as_bytes())?;
        drop(writer);
        command.stdin(unread.try_clone()?);
        process::run(command, self.options())?;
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
