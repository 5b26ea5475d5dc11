//! `logjump check` on a folder or on several files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};

use super::REFUSED;
use super::check::{save_map, validate_output};
use super::program::read_source;
use crate::judge::class::{self, Entrant, Mark, Marking, words};
use crate::judge::{Confinement, DeferredSignals, Language, Plan};
use crate::support::console::note;
use crate::support::files;
use crate::support::i18n::{Lang, safe_path};

/// The programs to mark, and where the marks go.
pub struct Class<'a> {
    /// Files and folders.
    pub paths: &'a [PathBuf],
    pub csv: Option<&'a Path>,
    pub json: bool,
    pub trust: bool,
}

impl Class<'_> {
    pub fn mark(&self, plan: Plan, lang: Lang) -> Result<ExitCode> {
        let sources = self.sources(lang)?;
        if let Some(csv) = self.csv {
            let is_a_program = sources.iter().any(|source| files::same_file(source, csv));
            validate_output("--csv", csv, is_a_program, lang)?;
        }
        let confinement = match Confinement::try_out() {
            Ok(()) => Confinement::Confined,
            Err(_) if self.trust => Confinement::Trusted,
            Err(error) => bail!(words::cannot_confine(&error, lang)),
        };
        let entrant = |path: &PathBuf| Entrant {
            name: self.name_of(path).to_string_lossy().into_owned(),
            submission: read_source(path, lang).map_err(|error| error.to_string()),
        };
        let entrants: Vec<Entrant> = sources.iter().map(entrant).collect();

        let signals = DeferredSignals::catch()?;
        let marking = Marking { plan, confinement, sanitizes: self.json };
        let marks = class::mark(&entrants, marking, &signals, lang);
        // Each of the two is worth having even if the other fails, or a signal has come.
        let saved = self.csv.map_or(Ok(()), |path| save_csv(path, &marks, lang));
        let printed = self.print(&marks, lang);
        if marks.len() < entrants.len() {
            note(&words::interrupted(marks.len(), entrants.len(), lang));
        }
        saved?;
        signals.exit_if_asked();
        printed?;
        Ok(if marks.iter().all(Mark::has_verdict) { ExitCode::SUCCESS } else { REFUSED.into() })
    }

    fn print(&self, marks: &[Mark], lang: Lang) -> Result<()> {
        let mut out = io::stdout().lock();
        if self.json {
            return marks.iter().try_for_each(|mark| Ok(writeln!(out, "{}", mark.json()?)?));
        }
        writeln!(out, "{}", class::table(marks, lang))?;
        for cause in class::common_causes(marks) {
            let (report, failure) = cause.example;
            let file = report.needs_file(failure).then(|| save_map(&report.input(failure)));
            let command = report.watch_command(failure, file.flatten().as_deref());
            writeln!(out, "{}", words::in_common(cause.name, cause.programs, &command, lang))?;
        }
        Ok(())
    }

    /// Every source file, in the order of their names. A note names the other files.
    fn sources(&self, lang: Lang) -> Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for path in self.paths {
            let cannot_read = |error| anyhow!(files::cannot_read(lang, &safe_path(path), &error));
            if fs::metadata(path).map_err(cannot_read)?.is_dir() {
                list_files(path, &mut found).map_err(cannot_read)?;
            } else {
                found.push(path.clone());
            }
        }
        found.sort();
        found.dedup();
        let (sources, others): (Vec<_>, Vec<_>) =
            found.into_iter().partition(|path| Language::of(path).is_some() && path.is_file());
        if !others.is_empty() {
            let names: Vec<_> = others.iter().map(|path| safe_path(self.name_of(path))).collect();
            note(&words::skipped(&names.join(", "), lang));
        }
        ensure!(!sources.is_empty(), words::no_programs(lang));
        Ok(sources)
    }

    /// `path` without the folder, if that is the only thing that was named.
    fn name_of<'p>(&self, path: &'p Path) -> &'p Path {
        match self.paths {
            [folder] if folder != path => path.strip_prefix(folder).unwrap_or(path),
            _ => path,
        }
    }
}

/// Adds the files in `folder` and below it to `found`, except hidden ones. Links to folders are not
/// followed.
fn list_files(folder: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        if entry.file_type()?.is_dir() {
            list_files(&entry.path(), found)?;
        } else {
            found.push(entry.path());
        }
    }
    Ok(())
}

fn save_csv(path: &Path, marks: &[Mark], lang: Lang) -> Result<()> {
    let written = class::csv(marks).and_then(|bytes| files::write_output(path, &bytes));
    written.map_err(|error| anyhow!(files::cannot_write(lang, &safe_path(path), &error)))
}
