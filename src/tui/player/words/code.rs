//! The pseudocode.

use crate::puzzles::parts::CodeLine;
use crate::solver::map::{Cost, Map};
use crate::support::i18n::{Lang, grouped, say};
use crate::tui::controls::Notation;

/// One line of the pseudocode. The next cell and the next plane share the line of the loop.
pub fn code_line(lang: Lang, map: &Map, line: CodeLine) -> String {
    let words = map.puzzle().words();
    let index = match map.planes() {
        1 => "[r][c]".to_owned(),
        _ => format!("[r][c][{}]", words.plane_variable()),
    };
    let (en, ko) = match line {
        CodeLine::Start if map.rules().has_many_starts => {
            ("read the map; mark, queue each start", "지도를 읽고 시작을 모두 큐에 넣는다")
        }
        CodeLine::Start => {
            ("read the map; mark, queue the start", "지도를 읽고 시작을 큐에 넣는다")
        }
        CodeLine::StartDistance => ("distance[start] = 0", "시작을 방문 처리한다. 거리는 0이다"),
        CodeLine::While => ("while the queue is not empty:", "큐가 빌 때까지 반복한다:"),
        CodeLine::Take => ("state = take from the front", "큐의 맨 앞에서 상태를 꺼낸다"),
        // A judge that counts the cells on the way wants one more than the distance.
        CodeLine::Goal if map.rules().counts_cells => {
            ("if the goal: return distance + 1", "목표면 거리 + 1을 반환한다")
        }
        CodeLine::Goal => ("if the goal: return distance", "목표면 그 거리를 반환한다"),
        CodeLine::EachMove | CodeLine::NextCell | CodeLine::NextPlane => {
            ("for each move, to next:", "이동마다 다음 상태를 본다:")
        }
        CodeLine::Spent => return words.k_test(lang),
        CodeLine::Blocked
            if map.k() > 0 && map.rules().all_moves().all(|rule| rule.cost == Cost::OneOnAWall) =>
        {
            ("if off the board: skip", "지도 밖이면 건너뛴다")
        }
        CodeLine::Blocked => ("if outside or blocked: skip", "밖이거나 막혔으면 건너뛴다"),
        CodeLine::Visited => {
            return say!(lang, "if visited{index}: skip", "visited{index}면 건너뛴다");
        }
        CodeLine::Add => ("mark it; add it to the back", "방문 처리하고 큐 뒤에 넣는다"),
        CodeLine::Distance => ("distance[next] = distance + 1", "거리는 꺼낸 상태보다 1 크다"),
        CodeLine::Parent => ("parent[next] = state", "꺼낸 상태를 부모로 적는다"),
        CodeLine::NoWay => {
            let none = map.puzzle().no_way_answer();
            return match map.goals() {
                [] => say!(
                    lang,
                    "return the last distance, or {none}",
                    "마지막 거리나 {none}을 반환한다"
                ),
                _ => say!(lang, "return {none} (no way)", "길이 없으므로 {none}을 반환한다"),
            };
        }
    };
    lang.pick(en, ko).to_owned()
}

pub fn notation_name(lang: Lang, notation: Notation) -> &'static str {
    match notation {
        Notation::Pseudocode => lang.pick("Pseudocode", "의사 코드"),
        Notation::Python => "Python",
        Notation::Cpp => "C++",
    }
}

/// Whether a condition `holds`, as `notation` writes it.
pub fn test_result(lang: Lang, notation: Notation, holds: bool) -> &'static str {
    let [no, yes] = match notation {
        Notation::Pseudocode => lang.pick(["no", "yes"], ["거짓", "참"]),
        Notation::Python => ["False", "True"],
        Notation::Cpp => ["false", "true"],
    };
    if holds { yes } else { no }
}

/// The queue's length, beside the line that tests it.
pub fn waiting_label(lang: Lang, length: usize) -> String {
    let length = grouped(length);
    say!(lang, "{length} waiting", "{length}개 대기")
}
