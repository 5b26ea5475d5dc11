//! `logjump check`

use std::ffi::OsString;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::RangedU64ValueParser;

use super::FAILED;
use super::options::puzzle_parser;
use crate::check::{self, DEFAULT_CASES, DeferredSignals, Language, Plan, Submission};
use crate::console::note;
use crate::files;
use crate::i18n::{Lang, safe_path};
use crate::puzzles::Choice;
use crate::rng::fresh_seed;

/// Find the smallest map on which your own program fails
#[derive(clap::Args)]
#[command(
    override_usage = "logjump check <PUZZLE> [OPTIONS] <SOURCE_FILE | -- COMMAND...>",
    after_help = "Examples:
  logjump check monkey main.cpp
  logjump check log --out failing.txt -- node log.js

The program runs with your rights: this is no sandbox."
)]
pub struct Args {
    /// The puzzle that the program solves
    #[arg(value_parser = puzzle_parser())]
    puzzle: Choice,

    /// A C, C++, Python or Java source file
    #[arg(value_name = "SOURCE_FILE", required_unless_present = "command")]
    source: Option<PathBuf>,

    /// Any command that reads a map and prints the answer
    #[arg(last = true, conflicts_with = "source")]
    command: Vec<OsString>,

    /// How many maps to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    cases: usize,

    /// The same seed gives the same maps [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The time limit for one map [default: 5 for C and C++, 10 for Java, otherwise 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// Save the failing map in this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let submission = self.submission(lang)?;
        if let Some(out) = &self.out {
            self.vet_out(out, lang)?;
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let plan = Plan { choice: self.puzzle, cases: self.cases, seed, timeout: self.timeout };

        let signals = DeferredSignals::catch()?;
        let report = check::check(submission, plan, &signals, lang);
        signals.obey();
        let name = self.source.as_deref().map(safe_path).unwrap_or_default();
        let report = report.map_err(|error| anyhow!(lang.check_error(&error, &name)))?;
        if self.seed.is_none() {
            note(&lang.seed_note(seed));
        }

        // A map that cannot be saved is still reported.
        let saved = self.out.as_deref().zip(report.failing_input()).map(|(path, input)| {
            files::write_atomically(path, |file| file.write_all(input.as_bytes()))
                .map(|()| path)
                .map_err(|error| anyhow!(lang.cannot_write(&safe_path(path), &error)))
        });
        let path = saved.as_ref().and_then(|saved| saved.as_deref().ok());
        let text = if self.json { report.json()? } else { report.text(path, lang) };
        writeln!(io::stdout(), "{text}")?;
        saved.transpose()?;
        Ok(if report.failure.is_some() { ExitCode::from(FAILED) } else { ExitCode::SUCCESS })
    }

    fn submission(&self, lang: Lang) -> Result<Submission> {
        let Some(path) = &self.source else { return Ok(Submission::Command(self.command.clone())) };
        let name = safe_path(path);
        let bytes = files::read(path).map_err(|error| anyhow!(lang.cannot_read(&name, &error)))?;
        let language = Language::of(path).with_context(|| lang.unknown_language(&name))?;
        Ok(Submission::Source { name, language, bytes })
    }

    /// Refuses before the run, rather than after it, a file that must not or cannot be written.
    fn vet_out(&self, out: &Path, lang: Lang) -> Result<()> {
        let name = safe_path(out);
        let mut inputs = self.command.iter().map(Path::new).chain(self.source.as_deref());
        ensure!(!inputs.any(|input| files::same_file(input, out)), lang.out_is_the_program(&name));
        let cannot = |why: ErrorKind| lang.cannot_write(&name, &why.into());
        ensure!(files::folder_of(out).is_dir(), cannot(ErrorKind::NotFound));
        ensure!(!out.is_dir(), cannot(ErrorKind::IsADirectory));
        Ok(())
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|number| Duration::try_from_secs_f64(number).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0, as in 2.5")
}
