//! The one line that says what was read, when the reader skipped or assumed something.

use crate::mapfile::read_note::{Assumption, ReadNote};
use crate::puzzles::ProblemId;
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::support::i18n::{Lang, safe, say};

/// How many runs of skipped lines, or skipped keys, are named.
const MOST_NAMED: usize = 6;

impl ReadNote {
    /// `read lines 2-5 as monkey 4×5 K=1, start (0, 0), goal (3, 4); other text on line 1 is skipped`
    pub fn describe(&self, map: &Map, lang: Lang) -> String {
        let (first, last) = (self.lines.start(), self.lines.end());
        let (puzzle, size) = (phrases::map_label(lang, map), phrases::dimensions(map));
        let (start, goal) = (map.start().cell, map.goal().cell);
        let map = match (map.starts(), map.goals()) {
            ([_], [_]) => say!(
                lang,
                "{puzzle} {size}, start {start}, goal {goal}",
                "{puzzle} {size}, 시작 {start}, 목표 {goal}"
            ),
            _ => format!("{puzzle} {size}"),
        };
        let mut parts = vec![if first == last {
            say!(lang, "read line {first} as {map}", "{first}번째 줄을 읽었습니다: {map}")
        } else {
            say!(
                lang,
                "read lines {first}-{last} as {map}",
                "{first}~{last}번째 줄을 읽었습니다: {map}"
            )
        }];
        parts.extend(self.assumptions.iter().map(|&assumed| assumption(assumed, lang)));
        parts.extend(skipped_keys(&self.skipped_keys, lang));
        parts.extend(skipped_lines(&self.skipped_lines, lang));
        parts.join(lang.pick("; ", ". "))
    }
}

fn skipped_lines(numbers: &[usize], lang: Lang) -> Option<String> {
    let run = |run: &[usize]| match run {
        [first, .., last] => format!("{first}{}{last}", lang.pick('-', '~')),
        _ => run[0].to_string(),
    };
    let runs = listed(numbers.chunk_by(|one, next| one + 1 == *next).map(run))?;
    let lines = if numbers.len() == 1 { "line" } else { "lines" };
    Some(say!(
        lang,
        "other text on {lines} {runs} is skipped",
        "{runs}번째 줄의 다른 글은 건너뛰었습니다"
    ))
}

fn skipped_keys(names: &[String], lang: Lang) -> Option<String> {
    let quoted = |name: &String| format!("`{}`", safe(&name.chars().take(24).collect::<String>()));
    let list = listed(names.iter().map(quoted))?;
    let (keys, are) = if names.len() == 1 { ("key", "is") } else { ("keys", "are") };
    Some(say!(lang, "the {keys} {list} {are} skipped", "{list} 키는 건너뛰었습니다"))
}

/// The first few of `items` with commas between them, unless there are none.
fn listed(mut items: impl Iterator<Item = String>) -> Option<String> {
    let mut named: Vec<String> = items.by_ref().take(MOST_NAMED).collect();
    named.extend(items.next().map(|_| "...".to_owned()));
    (!named.is_empty()).then(|| named.join(", "))
}

fn assumption(assumption: Assumption, lang: Lang) -> String {
    match assumption {
        Assumption::Wall(symbol) => {
            let symbol = safe(&symbol.to_string());
            say!(lang, "`{symbol}` is taken for a wall", "`{symbol}` 기호는 벽으로 보았습니다")
        }
        Assumption::NotPuzzle(other) => {
            let label = other.words().label().get(lang);
            say!(
                lang,
                "if it is a {other} map, give --puzzle {other}",
                "{label} 지도라면 --puzzle {other} 옵션을 주세요"
            )
        }
        Assumption::LeetCode(problem @ ProblemId { puzzle, .. }) => say!(
            lang,
            "it is LeetCode {problem}, which counts moves; to count cells, give --puzzle {puzzle}",
            "이동 횟수를 세는 LeetCode {problem}번으로 보았습니다. 칸 수를 세려면 --puzzle {puzzle} 옵션을 주세요"
        ),
        Assumption::FaultElsewhere(line) => say!(
            lang,
            "a fault on line {line} is passed over",
            "{line}번째 줄의 오류는 건너뛰었습니다"
        ),
        Assumption::Labels => {
            say!(lang, "the table's headers are dropped", "표의 머리글은 뺐습니다")
        }
        Assumption::EdgesDropped => say!(
            lang,
            "empty rows or columns at the edges are dropped",
            "가장자리의 빈 행과 열은 뺐습니다"
        ),
        Assumption::EdgesKept => say!(
            lang,
            "empty rows or columns at the edges are taken for free cells",
            "가장자리의 빈 행과 열은 빈칸으로 보았습니다"
        ),
        Assumption::TwoMaps => say!(
            lang,
            "a blank line separates it from a map as wide",
            "너비가 같은 다른 지도와 빈 줄에서 나누었습니다"
        ),
        Assumption::SpacesAreFree => {
            say!(lang, "spaces are taken for free cells", "공백은 빈칸으로 보았습니다")
        }
        Assumption::ShortRows => say!(
            lang,
            "short rows are filled up with free cells",
            "짧은 행의 나머지는 빈칸으로 보았습니다"
        ),
        Assumption::Booleans => say!(
            lang,
            "true is taken for 1 and false for 0",
            "true는 1로, false는 0으로 보았습니다"
        ),
        Assumption::CellsFromZero => say!(
            lang,
            "the cells that the file names count from 0",
            "파일에 적힌 좌표는 0부터 센 것으로 보았습니다"
        ),
    }
}
