//! `logjump check`

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};
use clap::builder::RangedU64ValueParser;

use super::program::ProgramArgs;
use super::puzzle_name::judged_parser;
use super::{FAILED, words};
use crate::judge::{self, DEFAULT_CASES, Plan};
use crate::puzzles::Choice;
use crate::support::console::note;
use crate::support::files;
use crate::support::i18n::{Lang, safe_path};
use crate::support::rng::fresh_seed;

/// Judge your own program, and find the smallest map on which it fails
#[derive(clap::Args)]
#[command(
    override_usage = "logjump check <PUZZLE> [OPTIONS] <SOURCE_FILE | -- COMMAND...>",
    after_help = "Examples:
  logjump check monkey main.cpp
  logjump check log --out failing.txt -- pypy3 log.py

The program runs with your rights: this is no sandbox."
)]
pub struct Args {
    /// The puzzle that the program solves
    #[arg(value_parser = judged_parser())]
    puzzle: Choice,

    #[command(flatten)]
    program: ProgramArgs,

    /// How many maps to try
    #[arg(long, value_name = "N", default_value_t = DEFAULT_CASES)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=100_000))]
    cases: usize,

    /// The same seed gives the same maps [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Save the first failing map in this file
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let submission = self.program.submission(lang)?;
        if let Some(out) = &self.out {
            self.validate_out(out, lang)?;
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let plan =
            Plan { choice: self.puzzle, cases: self.cases, seed, timeout: self.program.timeout };
        let report = self
            .program
            .supervise(lang, |signals| judge::check(&submission, plan, signals, lang))?;
        if self.seed.is_none() {
            note(&words::seed_note(seed, lang));
        }

        // A map that cannot be saved is still reported.
        let (mut files, mut out_result) = (Vec::new(), Ok(()));
        for (nth, failure) in report.failures.iter().enumerate() {
            let (input, mut file) = (report.input(failure), None);
            if let Some(out) = self.out.as_ref().filter(|_| nth == 0) {
                let written = files::write_output(out, input.as_bytes());
                file = (written.is_ok() && !files::is_standard_stream(out)).then(|| out.clone());
                out_result = written
                    .map_err(|error| anyhow!(files::cannot_write(lang, &safe_path(out), &error)));
            }
            if file.is_none() && !self.json && report.needs_file(failure) {
                file = save_as_new_file(Path::new(""), &input)
                    .or_else(|_| save_as_new_file(&std::env::temp_dir(), &input))
                    .ok();
            }
            files.push(file);
        }
        let text = if self.json { report.json()? } else { report.text(&files, lang) };
        writeln!(io::stdout(), "{text}")?;
        out_result?;
        Ok(if report.failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::from(FAILED) })
    }

    /// Refuses before the run, rather than after it, a file that must not or cannot be written.
    fn validate_out(&self, out: &Path, lang: Lang) -> Result<()> {
        let name = safe_path(out);
        ensure!(!self.program.uses(out), judge::words::out_is_the_program(&name, lang));
        let cannot = |why: ErrorKind| files::cannot_write(lang, &name, &why.into());
        ensure!(files::folder_of(out).is_dir(), cannot(ErrorKind::NotFound));
        ensure!(!out.is_dir(), cannot(ErrorKind::IsADirectory));
        Ok(())
    }
}

/// Saves `map` in `folder` under the first name that is free, or that holds this map already.
fn save_as_new_file(folder: &Path, map: &str) -> io::Result<PathBuf> {
    let path = |nth| folder.join(format!("failing-map-{nth}.txt"));
    let holds_it = |path: &Path| {
        path.is_file() && files::read(path).is_ok_and(|bytes| bytes == map.as_bytes())
    };
    for path in (1..).map(path) {
        match File::create_new(&path) {
            Ok(mut file) => {
                let written = file.write_all(map.as_bytes());
                return written.inspect_err(|_| _ = fs::remove_file(&path)).map(|()| path);
            }
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds_it(&path) => return Ok(path),
            Err(_) => {}
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
