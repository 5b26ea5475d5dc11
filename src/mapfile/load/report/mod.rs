//! What the user is told about a map file: an error and its fix, or a note on how it was read.

mod note;
mod offers;
mod options;
mod snippet;

use crate::mapfile::error::{ErrorKind, Excerpt, ReadError};
use crate::mapfile::messages::cause_and_fix;
use crate::puzzles::parts::phrases;
use crate::puzzles::{ProblemId, Puzzle};
use crate::support::i18n::{Lang, safe, say};

pub use offers::{describe_each, list};
pub use options::as_options;

impl ReadError {
    /// The whole report on the file `name`, as plain lines: the place and the cause, the faulty
    /// line with a caret, and the likely fix.
    pub(crate) fn report(&self, name: &str, lang: Lang) -> String {
        let (cause, fix) = cause_and_fix(self.fault(), lang);
        let report = located(name, (self.line(), self.column()), &safe(&cause), &self.excerpt);
        format!("{report}{}: {fix}", lang.pick("help", "도움말"))
    }
}

/// The place and the `cause` of a fault in the file `name`, and its line with a caret.
pub(super) fn located(
    name: &str,
    (line, column): (usize, usize),
    cause: &str,
    excerpt: &Excerpt,
) -> String {
    let snippet = snippet::draw(line, excerpt).unwrap_or_default();
    format!("{name}:{line}:{column}: {cause}\n{snippet}")
}

/// What follows the report on symbols that have no likely meaning.
pub(super) fn other_puzzle(fault: &ErrorKind, lang: Lang) -> String {
    let is_number =
        matches!(fault, ErrorKind::BadValue(value) if value.parse().is_ok_and(f64::is_finite));
    if !is_number && !matches!(fault, ErrorKind::Unknown(_) | ErrorKind::NumberGrid) {
        return String::new();
    }
    let with_problems = |puzzle: Puzzle| {
        let own = ProblemId::all()
            .filter(|&problem_id| problem_id.puzzle == puzzle && problem_id != puzzle.into());
        let numbers: Vec<String> = own.map(|problem_id| problem_id.to_string()).collect();
        format!("{} ({})", phrases::puzzle_label(lang, puzzle), numbers.join(", "))
    };
    let known = Puzzle::built_in().map(with_problems).collect::<Vec<_>>().join(", ");
    say!(
        lang,
        "\nthis may be a map of another puzzle; logjump knows {known}",
        "\n다른 퍼즐의 지도일 수도 있습니다. logjump가 아는 퍼즐: {known}"
    )
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    use crate::solver::map::Map;

    use super::*;

    fn report(lang: Lang, text: &str) -> String {
        text.parse::<Map>().unwrap_err().report("a.txt", lang)
    }

    #[test]
    fn a_report_has_the_place_the_line_and_the_fix() {
        let expected = "a.txt:2:1: the width comes first, and this map is 3 wide and 2 high\n \
                        2 | 2 3\n   | ^\nhelp: did you mean `3 2`?";
        assert_eq!(report(Lang::En, "1\n2 3\n0 0 0\n0 0 0"), expected);
    }

    #[test]
    fn the_caret_lines_up_after_hangul_and_tabs() {
        let report = report(Lang::Ko, "\t점프:\t-2\nS.G");
        let lines: Vec<&str> = report.lines().collect();
        let before_fault = lines[1].split_once('-').unwrap().0;
        assert_eq!(before_fault.width(), lines[2].find('^').unwrap(), "{report}");
    }

    #[test]
    fn a_long_line_is_windowed_and_escapes_are_spelled_out() {
        let side = ".".repeat(500);
        for lang in [Lang::En, Lang::Ko] {
            let report = report(lang, &format!("S{side}\x1b{side}G"));
            let lines: Vec<&str> = report.lines().collect();
            assert!(lines[1].width() <= 72 && !report.contains('\x1b'), "{report}");
            assert_eq!(lines[1].find('\\'), lines[2].find('^'));
        }
    }
}
