//! The marks of a class on a terminal: a row for each program, and what they have in common.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::Mark;
use crate::judge::suite::GROUPS;
use crate::judge::{Failure, Report};
use crate::support::i18n::{Lang, count, safe_path, say};

/// A cause that was found in one or more programs.
pub struct CommonCause<'a> {
    pub name: &'static str,
    pub programs: usize,
    /// The failure with the smallest map, and the report that it is from.
    pub example: (&'a Report<'a>, &'a Failure),
}

/// The causes that have a name, the commonest first.
pub fn common_causes<'a>(marks: &'a [Mark<'a>]) -> Vec<CommonCause<'a>> {
    let mut by_name = BTreeMap::<&str, Vec<(&Report, &Failure)>>::new();
    for report in marks.iter().filter_map(Mark::report) {
        for failure in &report.failures {
            if let Some(name) = failure.cause.name() {
                by_name.entry(name).or_default().push((report, failure));
            }
        }
    }
    let common = by_name.into_iter().filter_map(|(name, found)| {
        let example = *found.iter().min_by_key(|(_, failure)| failure.trial.map.states())?;
        Some(CommonCause { name, programs: found.len(), example })
    });
    let mut common: Vec<CommonCause> = common.collect();
    common.sort_by_key(|cause| Reverse(cause.programs));
    common
}

/// A line of headings, a line for each of `marks`, and a count of those that passed.
pub fn table(marks: &[Mark], lang: Lang) -> String {
    let headings = lang.pick(
        ["File", "Verdict", "Maps", "Seconds", "MB", "Failed groups", "Cause"],
        ["파일", "결과", "맞힌 지도", "초", "MB", "틀린 묶음", "원인"],
    );
    let mut rows = vec![headings.map(str::to_owned)];
    rows.extend(marks.iter().map(|mark| cells(mark, lang)));
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; 7] = std::array::from_fn(width);
    let line = |row: &[String; 7]| {
        let cells = row.iter().zip(widths).enumerate().map(|(column, (cell, width))| {
            let padding = " ".repeat(width - cell.width());
            let is_number = (2..=4).contains(&column);
            if is_number { padding + cell } else { format!("{cell}{padding}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let passed = marks.iter().filter(|mark| mark.verdict() == "passed").count();
    let (all, programs) = (marks.len(), count(marks.len(), "program"));
    let table = rows.iter().map(line).collect::<Vec<_>>().join("\n");
    say!(
        lang,
        "{table}\n\n{passed} of {programs} passed.",
        "{table}\n\n프로그램 {all}개 중 {passed}개가 통과했습니다."
    )
}

fn cells(mark: &Mark, lang: Lang) -> [String; 7] {
    let usage = mark.report().map(|report| report.usage);
    let cause = match mark.report() {
        Some(report) if report.failures.is_empty() && !report.over_limit().is_empty() => {
            say!(lang, "(right, but over the judge's limits)", "(정답이지만 채점 제한을 넘습니다)")
        }
        _ => mark.cause(),
    };
    let failed = GROUPS.into_iter().zip(mark.groups).filter(|&(_, passed)| passed == Some(false));
    [
        safe_path(mark.name.as_ref()),
        mark.verdict().to_owned(),
        format!("{}/{}", mark.passed, mark.maps),
        usage.map(|usage| format!("{:.2}", usage.time.as_secs_f64())).unwrap_or_default(),
        usage.map(|usage| usage.megabytes().to_string()).unwrap_or_default(),
        failed.map(|(name, _)| name).collect::<Vec<_>>().join(" "),
        cause,
    ]
}
