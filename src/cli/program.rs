//! The arguments that name a learner's program, for `check` and `follow`.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};

use crate::judge::{self, CheckError, DeferredSignals, SourceFile, Submission};
use crate::support::files;
use crate::support::i18n::{Lang, safe_path};

#[derive(clap::Args)]
pub struct ProgramArgs {
    /// A C, C++, Python, Java, Kotlin, JavaScript or Rust source file
    #[arg(value_name = "SOURCE_FILE", required_unless_present = "command")]
    pub sources: Vec<PathBuf>,

    /// Any command that reads a map and prints the answer
    #[arg(last = true, conflicts_with = "sources")]
    command: Vec<OsString>,

    /// The processor time for one map [default: 5 if compiled, 10 on the JVM, otherwise 15]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

impl ProgramArgs {
    pub fn submission(&self, lang: Lang) -> Result<Submission> {
        match self.sources.first() {
            Some(path) => {
                SourceFile::read(path, lang).map(Submission::File).map_err(|why| anyhow!(why))
            }
            None => Ok(Submission::Command(self.command.clone())),
        }
    }

    /// Whether the file at `path` is the program, or is named anywhere in its command.
    pub fn uses(&self, path: &Path) -> bool {
        // A command for a shell has the names of files inside one of its words.
        let is_gap = |c: char| c.is_whitespace() || "\"'<>|&;=()".contains(c);
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_named_in = |word: &OsString| {
            let word = word.to_string_lossy();
            word.split(is_gap).any(|part| files::same_file(Path::new(part), path))
                || (name.contains(is_gap) && word.contains(&*name) && path.exists())
        };
        let mut whole =
            self.command.iter().map(Path::new).chain(self.sources.iter().map(PathBuf::as_path));
        whole.any(|word| files::same_file(word, path)) || self.command.iter().any(is_named_in)
    }

    /// Runs `work` with signals deferred, so that it can end the learner's program and remove its
    /// files before a signal ends this process.
    pub fn supervise<T>(
        &self,
        lang: Lang,
        work: impl FnOnce(&DeferredSignals) -> Result<T, CheckError>,
    ) -> Result<T> {
        let signals = DeferredSignals::catch()?;
        let result = work(&signals);
        signals.exit_if_asked();
        let name = self.sources.first().map(|path| safe_path(path)).unwrap_or_default();
        result.map_err(|error| anyhow!(judge::words::check_error(&error, &name, lang)))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, as in 2.5")
}
