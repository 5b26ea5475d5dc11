//! The pseudocode.

use crate::i18n::{Lang, say};
use crate::map::Map;
use crate::puzzles::parts::CodeLine;

impl Lang {
    pub fn code_line(self, map: &Map, line: CodeLine) -> String {
        let index = match map.planes() {
            1 => "[r][c]".to_owned(),
            _ => format!("[r][c][{}]", map.puzzle().words().plane_variable()),
        };
        // A judge that counts the cells on the way wants one more than the distance.
        let extra = if map.rules().answer(Some(0)) == 1 { " + 1" } else { "" };
        let none = map.puzzle().no_way_answer();
        match line {
            CodeLine::Start => say!(
                self,
                "read the map; mark, queue the start",
                "지도를 읽고, 시작을 방문 처리해 큐에"
            ),
            CodeLine::While => say!(self, "while the queue is not empty:", "큐가 빌 때까지 반복:"),
            CodeLine::Take => {
                say!(self, "state = take from the front", "상태 = 큐 맨 앞에서 꺼내기")
            }
            CodeLine::Goal => {
                say!(
                    self,
                    "if it is the goal: return distance{extra}",
                    "상태가 목표이면: 거리{extra} 반환"
                )
            }
            CodeLine::EachMove => {
                say!(self, "for each move from state:", "상태에서 하는 이동마다:")
            }
            CodeLine::Blocked => {
                say!(self, "if off the board or blocked: skip", "지도 밖이거나 막혔으면: 건너뜀")
            }
            CodeLine::Visited => {
                say!(self, "if visited{index}: skip", "visited{index}이면: 건너뜀")
            }
            CodeLine::Add => {
                say!(self, "mark it visited; add to the back", "방문 처리하고 큐 뒤에 넣기")
            }
            CodeLine::NoWay => say!(self, "return {none} (no way)", "{none} 반환 (길 없음)"),
        }
    }
}
