//! What is wrong with a map, and how to mend it.

mod options;
mod snippet;

use unicode_width::UnicodeWidthStr;

use super::Suggestion;
use crate::mapfile::error::{ErrorKind, Excerpt, ReadError};
use crate::mapfile::messages::cause_and_fix;
use crate::puzzles::parts::phrases;
use crate::puzzles::{ProblemId, Puzzle};
use crate::support::i18n::{Lang, count, safe, say};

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

/// For each suggestion, what sets its map apart from the others', and its answer.
pub fn describe_each(suggestions: &[Suggestion], lang: Lang) -> Vec<String> {
    let facts: Vec<[String; 3]> = suggestions.iter().map(|one| facts(one, lang)).collect();
    let differs = |nth: usize| facts.len() == 1 || facts.iter().any(|f| f[nth] != facts[0][nth]);
    let describe = |(suggestion, facts): (&Suggestion, &[String; 3])| {
        let telling: Vec<&str> =
            (0..facts.len()).filter(|&nth| differs(nth)).map(|nth| &*facts[nth]).collect();
        let map = &suggestion.case().map;
        let answer = match suggestion.moves {
            Some(moves) => {
                let answer = phrases::answer_number(lang, map, moves);
                say!(lang, "answer {answer}", "답 {answer}")
            }
            None => {
                let answer = map.puzzle().no_way_answer();
                say!(lang, "no way, answer {answer}", "길 없음, 답 {answer}")
            }
        };
        if telling.is_empty() { answer } else { format!("{}: {answer}", telling.join(", ")) }
    };
    suggestions.iter().zip(&facts).map(describe).collect()
}

/// The puzzle and size of a suggestion's map, its walls, and its ends.
fn facts(suggestion: &Suggestion, lang: Lang) -> [String; 3] {
    let (map, number) = (&suggestion.case().map, suggestion.case().number);
    let mut kind = format!("{} {}", phrases::map_label(lang, map), phrases::dimensions(map));
    if suggestion.source.hints.case.is_some() {
        kind = say!(lang, "map {number} alone, {kind}", "{number}번 지도만, {kind}");
    }
    let walls = map.grid().cells().filter(|&cell| map.grid().is_wall(cell)).count();
    let (start, goal, starts) = (map.start().cell, map.goal().cell, map.starts().len());
    [
        kind,
        lang.pick(count(walls, "wall"), format!("벽 {walls}개")),
        match map.goals() {
            [] => lang.pick(count(starts, "start"), format!("시작점 {starts}개")),
            _ => say!(lang, "{start} to {goal}", "{start}에서 {goal}까지"),
        },
    ]
}

/// What follows a report: the options of each suggestion, and the map that they give.
pub(super) fn list(suggestions: &[Suggestion], lang: Lang) -> String {
    let Some(first) = suggestions.first() else { return String::new() };
    let mut text = match suggestions.len() {
        1 => say!(lang, "\nit opens with:", "\n다음 옵션을 주면 열립니다:"),
        _ => say!(lang, "\nit opens with any one of these:", "\n다음 중 하나를 주면 열립니다:"),
    };
    let options: Vec<String> =
        suggestions.iter().map(|one| as_options(&one.source.hints)).collect();
    let widest = options.iter().map(|options| options.width()).max().unwrap_or(0);
    for (options, description) in options.iter().zip(describe_each(suggestions, lang)) {
        let gap = " ".repeat(widest - options.width());
        text += &format!("\n  {options}{gap}   {description}");
    }
    if let Some(lines) = options::as_lines(&first.source.hints) {
        let or = match suggestions.len() {
            1 => lang.pick("or", "또는"),
            _ => lang.pick("or for the first,", "첫 번째는"),
        };
        text += &say!(
            lang,
            "\n{or} write above the map, one to a line: {lines}",
            "\n{or} 지도 위에 한 줄씩 적어도 됩니다: {lines}"
        );
    }
    text
}

/// What follows the report on symbols that have no likely meaning.
pub(super) fn other_puzzle(fault: &ErrorKind, lang: Lang) -> String {
    let is_number =
        matches!(fault, ErrorKind::NoCell(value) if value.parse().is_ok_and(f64::is_finite));
    if !is_number && !matches!(fault, ErrorKind::Unknown(_) | ErrorKind::OtherGrid) {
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
