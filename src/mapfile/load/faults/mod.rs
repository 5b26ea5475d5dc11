//! What is wrong with a map, and how to mend it.

mod causes;
mod fixes;
mod options;
mod snippet;

use unicode_width::UnicodeWidthStr;

use super::Source;
use crate::mapfile::ReadError;
use crate::support::i18n::{Lang, say};

pub use options::as_options;

impl Lang {
    /// The whole report on a file that could not be read, as plain lines: the place and the
    /// cause, the faulty line with a caret, and the likely fix.
    pub fn read_error(self, name: &str, error: &ReadError) -> String {
        let (line, column, fault) = (error.line(), error.column(), error.fault());
        let heading = format!("{name}:{line}:{column}: {}", self.cause(fault));
        let fix = format!("{}: {}", self.pick("help", "도움말"), self.fix(fault));
        let lines = [Some(heading), snippet::draw(line, error.excerpt()), Some(fix)];
        lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }

    /// The map that a cure opens.
    pub fn cure_summary(self, cure: &Source) -> String {
        let case = &cure.cases[cure.wanted()];
        let (number, map) = (case.number, self.summary(&case.map));
        match cure.hints.case {
            Some(_) => say!(self, "map {number} alone: {map}", "{number}번 지도만: {map}"),
            None => map,
        }
    }

    /// What follows a report: the options of each cure, and the map that they give.
    pub(super) fn cures(self, cures: &[Source]) -> String {
        let Some(first) = cures.first() else { return String::new() };
        let mut text = match cures.len() {
            1 => say!(self, "\nit opens with:", "\n다음 옵션을 주면 열립니다:"),
            _ => say!(self, "\nit opens with any one of these:", "\n다음 중 하나를 주면 열립니다:"),
        };
        let widest = cures.iter().map(|cure| as_options(&cure.hints).width()).max().unwrap_or(0);
        for cure in cures {
            let options = as_options(&cure.hints);
            let gap = " ".repeat(widest - options.width());
            text += &format!("\n  {options}{gap}   {}", self.cure_summary(cure));
        }
        match options::as_lines(&first.hints) {
            Some(lines) if cures.len() == 1 => {
                text + &say!(
                    self,
                    "\nor write above the map, one to a line: {lines}",
                    "\n지도 위에 한 줄씩 적어도 됩니다: {lines}"
                )
            }
            Some(lines) => {
                text + &say!(
                    self,
                    "\nor for the first, write above the map, one to a line: {lines}",
                    "\n첫 번째는 지도 위에 한 줄씩 이렇게 적어도 됩니다: {lines}"
                )
            }
            None => text,
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::solver::map::Map;

    use super::*;

    fn report(lang: Lang, text: &str) -> String {
        lang.read_error("a.txt", &text.parse::<Map>().unwrap_err())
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
