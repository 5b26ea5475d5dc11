//! The words of `logjump trace`.

use logjump::{Puzzle, Trace};

use super::Lang;

impl Lang {
    pub fn trace_heading(self, case: usize, line: usize) -> String {
        say!(self, "== Map {case}, line {line} ==", "== {case}번 지도 ({line}번째 줄) ==")
    }

    /// How a state is written. `ends` says that the search tells the log's ends apart.
    pub fn trace_key(self, puzzle: Puzzle, ends: bool) -> &'static str {
        match (puzzle, ends) {
            (Puzzle::Log, false) => self.pick(
                "A state is (row,col,H or V): the log's centre, horizontal or vertical.",
                "상태는 (행,열,방향)입니다. 행과 열은 통나무의 중심, H는 가로, V는 세로입니다.",
            ),
            (Puzzle::Log, true) => self.pick(
                "A state is (row,col,H or V): horizontal or vertical, with ' if end for end.",
                "상태는 (행,열,방향)입니다. H는 가로, V는 세로, '는 양 끝이 뒤바뀐 것입니다.",
            ),
            _ => self
                .pick("A state is (row,col,jumps used).", "상태는 (행,열,사용한 점프 수)입니다."),
        }
    }

    pub fn trace_columns(self) -> [&'static str; 7] {
        self.pick(
            ["#", "state", "dist", "from", "move", "queue", "queued"],
            ["#", "상태", "거리", "부모", "이동", "큐 길이", "큐에 넣은 상태"],
        )
    }

    pub fn trace_goal(self) -> &'static str {
        self.pick("goal", "목표 도착")
    }

    pub fn trace_end(self, trace: &Trace) -> String {
        let answer = trace.answer();
        if trace.goal().is_some() {
            say!(self, "Answer: {answer}", "답: {answer}")
        } else {
            say!(
                self,
                "The queue is empty, so there is no way. Answer: {answer}",
                "큐가 비었으므로 길이 없습니다. 답: {answer}",
            )
        }
    }
}
