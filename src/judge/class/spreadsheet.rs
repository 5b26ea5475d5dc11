//! The marks of a class as a CSV file.

use std::io;

use csv::{Terminator, WriterBuilder};

use super::Mark;
use crate::judge::suite::GROUPS;
use crate::puzzles::parts::phrases;
use crate::support::i18n::safe_path;

/// The first columns. Those of the [`GROUPS`] and `over limit` follow.
const COLUMNS: [&str; 8] =
    ["file", "verdict", "passed", "maps", "cause", "seconds", "megabytes", "smallest map"];
/// Without a byte order mark, a Korean Excel reads the file as CP949.
const BOM: &str = "\u{feff}";
/// The most rows and columns of a map in a cell. A larger one would bury the sheet.
const LARGEST_MAP: usize = 20;

pub fn csv(marks: &[Mark]) -> io::Result<Vec<u8>> {
    let mut writer = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from(BOM));
    writer.write_record(COLUMNS.iter().chain(&GROUPS).chain(&["over limit"]))?;
    for mark in marks {
        let usage = mark.report().map(|report| report.usage);
        let cells = [
            as_text(safe_path(mark.name.as_ref())),
            mark.verdict().to_owned(),
            mark.passed.to_string(),
            mark.maps.to_string(),
            as_text(mark.cause()),
            usage.map(|usage| format!("{:.3}", usage.time.as_secs_f64())).unwrap_or_default(),
            usage.map(|usage| usage.megabytes().to_string()).unwrap_or_default(),
            smallest_map(mark).unwrap_or_default(),
        ];
        let verdict = |passed| if passed { "passed" } else { "failed" };
        let groups = mark.groups.map(|group| group.map_or("", verdict).to_owned());
        let over_limit = mark.report().map(|report| report.over_limit().join("; "));
        writer.write_record(
            cells.into_iter().chain(groups).chain([over_limit.unwrap_or_default()]),
        )?;
    }
    writer.into_inner().map_err(|error| error.into_error())
}

/// Whether `text`, with no byte order mark, starts as [`csv`] starts it.
pub fn is_csv_of_marks(text: &str) -> bool {
    text.starts_with(&COLUMNS[..4].join(","))
}

/// The map of the first failure as the judge gives it, or its size if it does not fit in a cell.
fn smallest_map(mark: &Mark) -> Option<String> {
    let report = mark.report()?;
    let failure = report.failures.first()?;
    let input = report.input(failure);
    let grid = failure.trial.map.grid();
    let fits = grid.rows().max(grid.cols()) <= LARGEST_MAP;
    Some(if fits { input.trim_end().to_owned() } else { phrases::dimensions(&failure.trial.map) })
}

/// `cell`, with an apostrophe before it if a spreadsheet would take it for a formula.
fn as_text(cell: String) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
