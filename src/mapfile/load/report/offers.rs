//! The list of suggestions below a report.

use unicode_width::UnicodeWidthStr;

use super::options::{as_lines, as_options};
use crate::mapfile::load::Suggestion;
use crate::puzzles::parts::phrases;
use crate::support::i18n::{Lang, count, say};

/// For each suggestion, what sets its map apart from the others', and its answer.
pub fn describe_each(suggestions: &[Suggestion], lang: Lang) -> Vec<String> {
    let facts: Vec<[String; 3]> = suggestions.iter().map(|one| facts(one, lang)).collect();
    let differs = |nth: usize| facts.len() == 1 || facts.iter().any(|f| f[nth] != facts[0][nth]);
    let describe = |(suggestion, facts): (&Suggestion, &[String; 3])| {
        let differing: Vec<&str> =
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
        if differing.is_empty() { answer } else { format!("{}: {answer}", differing.join(", ")) }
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
pub fn list(suggestions: &[Suggestion], lang: Lang) -> String {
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
    if let Some(lines) = as_lines(&first.source.hints) {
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
