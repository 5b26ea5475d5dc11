//! What the keys are for: a word for the key bar, and a line for the help.

use crate::support::i18n::{Lang, Words};
use crate::tui::controls::keys::Context;

macro_rules! purposes {
    ($($name:ident: $short_en:literal $short_ko:literal, $long_en:literal $long_ko:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Purpose {
            $($name),*
        }

        impl Purpose {
            pub fn short(self) -> Words {
                match self {
                    $(Self::$name => Words($short_en, $short_ko)),*
                }
            }

            pub fn long(self) -> Words {
                match self {
                    $(Self::$name => Words($long_en, $long_ko)),*
                }
            }
        }
    };
}

purposes! {
    Choose: "choose" "고르기", "Choose" "고르기";
    Start: "open" "열기", "Open what is chosen" "고른 것 열기";
    Categories: "mistakes, lessons" "실수, 수업", "The next list" "다음 목록";
    Ends: "first, last" "처음, 끝", "First, last" "처음으로, 끝으로";
    NewMap: "new map" "새 지도", "Draw a new map" "새 지도 그리기";
    Slide: "slide" "슬라이드", "Previous, next slide" "이전, 다음 슬라이드";
    TourOn: "next" "다음", "Go on with the tour" "둘러보기 계속하기";
    Present: "slide" "슬라이드", "Show the slide as written" "슬라이드 처음 모습으로";
    Resume: "present" "수업 시작", "Start or resume the lesson" "수업 시작하기, 이어 하기";
    Slides: "list" "목차", "List the slides" "슬라이드 목차";
    TurnText: "slide" "슬라이드", "Turn a slide of text" "글만 있는 슬라이드 넘기기";
    Stop: "stop" "멈추기", "Stop the search" "탐색 멈추기";
    SearchAgain: "search again" "다시 탐색", "Search again" "다시 탐색하기";
    PlayPause: "play" "재생", "Play, pause" "재생, 일시 정지";
    Step: "step" "단계", "One step back, forward" "한 단계 뒤로, 앞으로";
    Replay: "replay" "다시", "Replay from the start" "처음부터 다시 재생";
    Speed: "speed" "속도", "Slower, faster" "느리게, 빠르게";
    Inspect: "inspect" "살펴보기", "Inspect a state" "상태 살펴보기";
    Predict: "predict" "예측", "Predict the next layer" "다음 레벨 예측하기";
    Compare: "compare" "비교", "Compare with another search" "다른 탐색과 비교하기";
    StepSize: "detail" "자세히", "Smaller steps; ↑ larger" "더 잘게 보기, ↑는 더 크게";
    Panels: "panels" "패널", "Queue, code, chart" "큐, 코드, 차트";
    Notation: "code" "코드 언어", "Pseudocode, Python, C++" "의사 코드, Python, C++";
    Difference: "the difference" "달라지는 곳", "Go to where they differ" "달라지는 순간으로";
    Tree: "tree" "트리", "The tree, or the boards" "트리로 보기, 판으로 보기";
    Plane: "board" "판", "Previous, next board" "이전, 다음 판";
    Merge: "merge" "합치기", "Merge the boards" "판을 하나로 합치기";
    Cursor: "cursor" "커서", "Move the cursor" "커서 옮기기";
    GoThere: "go to when reached" "도달한 순간으로", "Go to when it was reached" "도달한 순간으로 가기";
    Leave: "back" "돌아가기", "Back to the search" "탐색으로 돌아가기";
    MarkState: "mark" "표시", "Mark, unmark" "표시하기, 지우기";
    Reveal: "go on" "계속", "Reveal, then go on" "정답 보기, 다음 레벨로";
    MovePiece: "move" "이동", "Move the piece" "한 칸 움직이기";
    Turn: "turn" "회전", "Turn the piece" "제자리에서 회전하기";
    Jump: "jump" "점프", "Make a knight's jump" "말처럼 점프하기";
    Wait: "wait" "대기", "Wait for one move" "한 번 기다리기";
    Stride: "other moves" "다른 이동", "Make the move that has this digit" "그 숫자가 붙은 이동 하기";
    Undo: "undo" "무르기", "Take a move back" "한 수 무르기";
    Advice: "hint" "힌트", "Show a best move" "가장 좋은 수 보기";
    Restart: "restart" "처음부터", "Start again" "처음부터 다시 하기";
    ToSolution: "solution" "풀이", "Watch the solution" "풀이 보기";
    ToPlay: "try it" "직접 하기", "Move the piece yourself" "직접 움직여 보기";
    ToSearch: "search" "탐색", "Watch the search" "탐색 보기";
    Edit: "edit" "편집", "Edit this map" "이 지도 편집하기";
    Pan: "pan" "화면 이동", "Pan a zoomed board" "확대한 화면 옮기기";
    Cases: "maps" "지도 목록", "List the file's maps" "파일의 지도 목록";
    Case: "map" "지도", "Previous, next map" "이전, 다음 지도";
    Paint: "wall" "벽", "Paint or erase a wall" "벽 그리기, 지우기";
    Pen: "pen" "펜", "Paint as you move" "움직이며 그리기";
    PlaceEnds: "start, goal" "시작, 목표", "Place start, goal" "시작, 목표 놓기";
    PlaceItems: "key, door" "열쇠, 문", "Next key, next door" "다음 열쇠, 다음 문 놓기";
    TurnEnd: "turn" "회전", "Turn the start or goal" "시작이나 목표 회전하기";
    ChangeK: "K" "K", "Lower, raise K" "K 줄이기, 늘리기";
    Resize: "size" "크기", "Type a new size" "크기 입력하기";
    Stretch: "stretch" "늘이기", "Shrink, grow" "줄이기, 늘이기";
    Scatter: "random" "무작위", "Fill at random" "무작위로 채우기";
    Clear: "clear" "비우기", "Clear the walls" "벽 모두 지우기";
    SwitchPuzzle: "puzzle" "퍼즐", "Next puzzle" "다음 퍼즐로 바꾸기";
    UndoRedo: "undo, redo" "되돌리기, 다시 하기", "Undo, redo" "되돌리기, 다시 하기";
    Save: "save" "저장", "Save" "저장";
    SaveAs: "save as" "새 이름", "Save as" "다른 이름으로 저장";
    Watch: "watch" "탐색 보기", "Back to the player" "편집 마치고 돌아가기";
    Zoom: "zoom" "확대", "Zoom in, out" "확대, 축소";
    Fit: "fit" "전체", "Automatic or whole board" "자동 확대, 전체 보기";
    BoardOnly: "board" "판만", "Hide or show all panels" "패널 숨기기, 보이기";
    Rules: "rules" "규칙", "The rules" "규칙 보기";
    Close: "close" "닫기", "Close" "닫기";
    Scroll: "scroll" "스크롤", "Scroll" "스크롤";
    Confirm: "confirm" "확인", "Confirm" "확인";
    YesNo: "yes, no" "예, 아니요", "Yes, no" "예, 아니요";
    Cancel: "cancel" "취소", "Cancel" "취소";
    Complete: "complete" "자동 완성", "Complete the name" "이름 자동 완성";
    Open: "open file" "파일 열기", "Open a file" "파일 열기";
    Back: "back" "뒤로", "Close, go back" "닫기, 뒤로 가기";
    Theme: "theme" "테마", "Dark, light, mono" "어둡게, 밝게, 흑백";
    Language: "Korean" "English", "English, Korean" "영어, 한국어";
    Help: "help" "도움말", "This help" "이 도움말";
    Quit: "quit" "종료", "Quit" "종료";
    Suspend: "suspend" "중단", "Suspend (Unix)" "잠시 나가기 (Unix)";
    Repaint: "repaint" "다시 그리기", "Repaint the screen" "화면 다시 그리기";
}

/// The heading under which the help lists a group of keys. Dialogs show their own keys.
pub fn key_heading(lang: Lang, context: Context) -> Option<&'static str> {
    let (en, ko) = match context {
        Context::Home | Context::LessonList => ("Home", "첫 화면"),
        Context::Tour | Context::Lesson | Context::Reading => ("Lessons", "수업"),
        Context::Watch
        | Context::Search
        | Context::Studying
        | Context::Comparing
        | Context::Views => ("Search and Solution", "탐색과 풀이"),
        Context::Searching | Context::Stopped | Context::Unsearched => {
            ("During a long search", "탐색이 오래 걸릴 때")
        }
        Context::Inspect => ("Inspect", "살펴보기"),
        Context::Predict => ("Predict", "예측"),
        Context::Play
        | Context::Turning
        | Context::Waiting
        | Context::Jumping
        | Context::Striding => ("Play", "직접 하기"),
        Context::Planes
        | Context::Before(_)
        | Context::Player
        | Context::Cases
        | Context::Unsaved => ("The player", "플레이어"),
        Context::Editor | Context::Locks => ("The editor", "편집기"),
        Context::Board => ("The board", "판"),
        Context::Screen | Context::Away | Context::Anywhere | Context::Always => {
            ("Anywhere", "어디서나")
        }
        Context::List | Context::Page | Context::Question | Context::Field | Context::Browser => {
            return None;
        }
    };
    Some(lang.pick(en, ko))
}
