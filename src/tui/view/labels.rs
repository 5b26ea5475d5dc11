//! Titles, captions and other short labels.

use crate::mapfile::Form;
use crate::support::i18n::{Lang, Words, count, grouped, say};
use crate::tui::controls::{Category, Tab};
use crate::tui::player::StepSize;

pub const TAGLINE: Words = Words("BFS with hidden state", "숨은 상태가 있는 너비 우선 탐색");
pub const TOO_SMALL: Words = Words("Please make the window larger.", "창을 더 크게 해 주세요.");
pub const CHART: Words = Words("States per layer", "레벨별 상태 수");
pub const QUEUES_CHART: Words = Words("Queue at each layer", "레벨마다의 큐 길이");
pub const QUEUE: Words = Words("queue", "큐");
pub const STACK: Words = Words("stack", "스택");
pub const EMPTY: Words = Words("empty", "비었음");
pub const PATH: Words = Words("path", "경로");
pub const HIDDEN_ANSWER: Words = Words("answer ?", "답 ?");
pub const NO_WAY: Words = Words("No way", "길 없음");
pub const PAUSED: Words = Words("paused", "멈춤");
pub const EDITOR: Words = Words("Editor", "편집기");
pub const TOOLS: Words = Words("Tools", "도구");
pub const UNSAVED: Words = Words("unsaved", "저장 안 됨");
pub const HELP: Words = Words("Keys on this screen", "이 화면의 단축키");
pub const ALL_KEYS: Words = Words("All keys", "모든 단축키");
pub const MORE_KEYS: Words = Words("Press ? again for all keys.", "?를 다시 누르면 전체 단축키");
pub const RULES: Words = Words("Rules", "규칙");
pub const MISTAKES: Words = Words("Run another search beside this one", "나란히 볼 탐색");
pub const NO_MISTAKE: Words = Words("The correct search alone", "올바른 탐색만 보기");
pub const NONE: Words = Words("none", "없음");
pub const CASES: Words = Words("Maps in this file", "이 파일의 지도");
pub const OPEN: Words = Words("Open a file", "파일 열기");
pub const OPEN_ABOUT: Words = Words(
    "Browse for a map in the judge's form, a drawing or a spreadsheet. You can also paste a map, or drop a file on this window.",
    "백준 입력, 글자로 그린 지도, 스프레드시트 파일을 엽니다. 지도를 붙여 넣거나 파일을 이 창에 끌어다 놓아도 됩니다.",
);
pub const NEW: Words = Words("New map", "새 지도");
pub const NEW_ABOUT: Words = Words(
    "Draw a map with the keys or the mouse, and see its shortest path change with every wall.",
    "키보드나 마우스로 지도를 그립니다. 벽을 놓을 때마다 최단 경로가 바뀌는 것을 볼 수 있습니다.",
);
pub const TOUR: Words = Words("Start here: a tour", "여기서 시작: 둘러보기");
pub const TOUR_LENGTH: Words = Words("2 min", "2분");
pub const BROWSER_HINT: Words = Words(
    "Type part of a name to narrow the list, or type a path and press Enter.",
    "이름의 일부를 입력하면 목록이 좁혀집니다. 경로를 입력하고 Enter를 눌러도 됩니다.",
);
pub const SEARCHING: Words =
    Words("Searching the map. Esc stops.", "지도를 탐색하고 있습니다. Esc를 누르면 멈춥니다.");
pub const DRAFT: Words = Words("Unsaved edits", "저장하지 않은 변경");
pub const QUESTION: Words = Words("Are you sure?", "확인");
pub const NOT_OPENED: Words = Words("Not opened", "열지 못했습니다");
pub const CHOOSE_A_READING: Words = Words("Choose a way to read it:", "읽는 방법을 고르세요:");
pub const OLD_MAP_STAYS: Words =
    Words("The file changed; the old map stays", "파일이 바뀌었지만 이전 지도를 그대로 둡니다");
pub const OLD_LESSON_STAYS: Words =
    Words("The file changed; the old lesson stays", "파일이 바뀌었지만 이전 수업을 그대로 둡니다");
pub const NOT_SAVED: Words = Words(
    "Not saved; the file and your edits are as they were",
    "저장하지 못했습니다. 파일과 변경 내용은 그대로입니다",
);
pub const CANCEL: Words = Words("Cancel", "취소");

pub fn tab(lang: Lang, tab: Tab) -> &'static str {
    match tab {
        Tab::Search => lang.pick("Search", "탐색"),
        Tab::Solution => lang.pick("Solution", "풀이"),
        Tab::Play => lang.pick("Play", "직접 하기"),
    }
}

pub fn category(lang: Lang, category: Category) -> &'static str {
    match category {
        Category::Maps => lang.pick("Maps", "지도"),
        Category::Mistakes => lang.pick("Mistakes", "흔한 실수"),
        Category::More => lang.pick("More puzzles", "다른 퍼즐"),
        Category::Lessons => lang.pick("Lessons", "수업"),
    }
}

pub fn form(lang: Lang, form: Form) -> &'static str {
    match form {
        Form::Judge => lang.pick("judge form", "백준 형식"),
        Form::Drawn => lang.pick("drawn form", "그림 형식"),
        Form::Table => lang.pick("table form", "표 형식"),
    }
}

pub fn case_origin(lang: Lang, line: usize, answer: Option<i64>) -> String {
    match answer {
        Some(answer) => {
            say!(lang, "line {line}, says {answer}", "{line}번째 줄, 적힌 답 {answer}")
        }
        None => say!(lang, "line {line}", "{line}번째 줄"),
    }
}

pub fn more(lang: Lang, hidden: usize) -> String {
    let hidden = grouped(hidden);
    say!(lang, "… {hidden} more", "… {hidden}개 더")
}

pub fn layer(lang: Lang, distance: usize) -> String {
    say!(lang, "layer {distance}", "{distance}레벨")
}

pub fn graph(lang: Lang, [nodes, edges]: [usize; 2]) -> String {
    match lang {
        Lang::En => format!("Graph: {}, {}", count(nodes, "node"), count(edges, "edge")),
        Lang::Ko => format!("그래프: 정점 {}개, 간선 {}개", grouped(nodes), grouped(edges)),
    }
}

pub fn step_size(lang: Lang, step_size: StepSize) -> &'static str {
    match step_size {
        StepSize::Layer => lang.pick("by layer", "레벨 단위"),
        StepSize::State => lang.pick("by state", "상태 단위"),
        StepSize::Move => lang.pick("by move", "이동 단위"),
    }
}
