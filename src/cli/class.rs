//! `logjump check` on a folder or on several files.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};

use super::REFUSED;
use super::check::save_map;
use super::output::Output;
use super::program::read_source;
use crate::judge::class::{self, Entrant, Mark, Marking, NOT_CHECKED};
use crate::judge::{Confinement, DeferredSignals, Language, Plan};
use crate::support::console::note;
use crate::support::files;
use crate::support::i18n::{Lang, count, safe, safe_path, say};

/// The programs to mark, and where the marks go.
pub struct Class<'a> {
    /// Files and folders.
    pub paths: &'a [PathBuf],
    pub csv: Option<Output<'a>>,
    pub json: bool,
    pub trust: bool,
}

impl Class<'_> {
    pub fn mark(&self, plan: Plan, lang: Lang) -> Result<ExitCode> {
        let sources = self.sources(lang)?;
        let confinement = match Confinement::try_out() {
            Ok(()) => Confinement::Confined,
            Err(_) if self.trust => Confinement::Trusted,
            Err(error) => {
                let why = safe(&error.to_string());
                bail!(say!(
                    lang,
                    "other people's programs are run confined, which needs Landlock (Linux 6.7 or later), and that cannot be had here ({why}); add --trust to run them with your own rights",
                    "다른 사람의 프로그램은 격리해서 실행하는데, 여기서는 그에 필요한 Landlock(Linux 6.7 이상)을 쓸 수 없습니다({why}). 내 권한으로 그대로 실행하려면 --trust를 붙이세요"
                ))
            }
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
        let saved = self.save(&marks, lang);
        let printed = self.print(&marks, lang);
        let (marked, all) = (marks.len(), entrants.len());
        if marked < all {
            note(&say!(
                lang,
                "Interrupted after {marked} of {all} programs.",
                "프로그램 {all}개 중 {marked}개까지 채점하고 중단했습니다."
            ));
        }
        saved?;
        signals.exit_if_asked();
        printed?;
        let are_all_checked = marks.iter().all(|mark| mark.verdict() != NOT_CHECKED);
        Ok(if are_all_checked { ExitCode::SUCCESS } else { REFUSED.into() })
    }

    /// With no row to save, an old file stays as it is.
    fn save(&self, marks: &[Mark], lang: Lang) -> Result<()> {
        match &self.csv {
            Some(csv) if !marks.is_empty() => csv.save(&class::csv(marks)?, lang),
            _ => Ok(()),
        }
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
            let programs = lang
                .pick(count(cause.programs, "program"), format!("프로그램 {}개", cause.programs));
            writeln!(out, "{programs}: {}\n  {command}", cause.name)?;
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
            let names = names.join(", ");
            note(&say!(
                lang,
                "Skipped, as they are not source files: {names}",
                "소스 파일이 아니어서 건너뜁니다: {names}"
            ));
        }
        let found_none = lang.pick(
            "found no .c, .cpp, .py, .java, .kt, .js or .rs file to mark",
            "채점할 .c, .cpp, .py, .java, .kt, .js, .rs 파일이 없습니다",
        );
        ensure!(!sources.is_empty(), found_none);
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
