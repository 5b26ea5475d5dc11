//! `logjump check` on a folder or on several files.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail};

use super::REFUSED;
use super::output::Output;
use crate::judge::class::{self, Entrants, Mark, Marking, NOT_CHECKED};
use crate::judge::{Confinement, DeferredSignals, Plan};
use crate::puzzles::parts::phrases;
use crate::support::console::note;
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
        let Entrants { rows: entrants, skipped } =
            Entrants::find(self.paths, lang).map_err(|why| anyhow!(why))?;
        let confinement = self.confinement(lang)?;
        if !skipped.is_empty() {
            let names: Vec<String> = skipped.iter().map(|name| safe_path(name.as_ref())).collect();
            let names = names.join(", ");
            note(&say!(
                lang,
                "Skipped, as they are not source files: {names}",
                "소스 파일이 아니어서 건너뜁니다: {names}"
            ));
        }

        let signals = DeferredSignals::catch()?;
        let marking = Marking { plan, confinement, sanitizes: self.json };
        let marks = class::mark(&entrants, marking, &signals, lang);
        // Both are done even if one fails, or a signal has come.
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

    fn confinement(&self, lang: Lang) -> Result<Confinement> {
        match Confinement::probe() {
            Err(_) if self.trust => return Ok(Confinement::Trusted),
            Err(error) => {
                let why = safe(&error.to_string());
                bail!(say!(
                    lang,
                    "other people's programs are run confined, which needs Landlock (Linux 6.2 or later), and that cannot be had here ({why}); add --trust to run them with your own rights",
                    "다른 사람의 프로그램은 격리해서 실행하는데, 여기서는 그에 필요한 Landlock(Linux 6.2 이상)을 쓸 수 없습니다({why}). 내 권한으로 그대로 실행하려면 --trust를 붙이세요"
                ))
            }
            Ok(()) if Confinement::restricts_tcp() => {}
            Ok(()) => note(lang.pick(
                "The programs write only in their own folders, but the network is not confined: that needs Linux 6.7 or later.",
                "프로그램은 자기 폴더에만 쓸 수 있지만 네트워크는 막지 못합니다. 네트워크 제한에는 Linux 6.7 이상이 필요합니다.",
            )),
        }
        Ok(Confinement::Confined)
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
            let command = if report.needs_file(failure) {
                let size = phrases::dimensions(&failure.trial.map);
                say!(
                    lang,
                    "Its smallest map ({size}) does not fit in a command; --json prints it.",
                    "가장 작은 반례({size})는 명령에 담을 수 없습니다. --json으로 볼 수 있습니다."
                )
            } else {
                report.watch_command(failure, None)
            };
            let programs = lang
                .pick(count(cause.programs, "program"), format!("프로그램 {}개", cause.programs));
            writeln!(out, "{programs}: {}\n  {command}", cause.name)?;
        }
        Ok(())
    }
}
