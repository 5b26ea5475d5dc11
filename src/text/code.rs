//! The pseudocode, and the line that each mistake changes.

use logjump::internal::Mistake;
use logjump::{Map, Puzzle};

use super::Lang;

/// The lines of the pseudocode, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeLine {
    Start,
    While,
    Take,
    Goal,
    EachMove,
    Blocked,
    Visited,
    Add,
    NoWay,
}

impl CodeLine {
    pub const ALL: [Self; 9] = [
        Self::Start,
        Self::While,
        Self::Take,
        Self::Goal,
        Self::EachMove,
        Self::Blocked,
        Self::Visited,
        Self::Add,
        Self::NoWay,
    ];

    pub fn indent(self) -> usize {
        match self {
            Self::Start | Self::While | Self::NoWay => 0,
            Self::Take | Self::Goal | Self::EachMove => 2,
            Self::Blocked | Self::Visited | Self::Add => 4,
        }
    }
}

impl Lang {
    pub fn code_line(self, map: &Map, line: CodeLine) -> String {
        let index = match map.puzzle() {
            Puzzle::Log => "[r][c][dir]",
            _ if map.jumps() == 0 => "[r][c]",
            _ => "[r][c][jumps]",
        };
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
                say!(self, "if it is the goal: return distance", "상태가 목표이면: 거리 반환")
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

    /// The line that `mistake` changes, and what it makes of it.
    pub fn mistaken_line(self, mistake: Mistake) -> (CodeLine, &'static str) {
        let (line, en, ko) = match mistake {
            Mistake::FlatVisited => {
                (CodeLine::Visited, "if visited[r][c]: skip", "visited[r][c]이면: 건너뜀")
            }
            Mistake::LateMark => {
                (CodeLine::Add, "add it; mark it only when taken", "넣기만 하고, 꺼낼 때 방문 처리")
            }
            Mistake::BothEnds => (
                CodeLine::Visited,
                "if visited[end1][mid][end2]: skip",
                "visited[끝1][중심][끝2]면: 건너뜀",
            ),
            Mistake::NoCorners => (
                CodeLine::Blocked,
                "if blocked, corners ignored: skip",
                "귀퉁이 빼고 막혔으면: 건너뜀",
            ),
            Mistake::CentreOnly => (
                CodeLine::Blocked,
                "if off or the centre blocked: skip",
                "밖이거나 중심이 막혔으면: 건너뜀",
            ),
            Mistake::AnyOrientation => (
                CodeLine::Goal,
                "if centre matches: return distance",
                "중심만 목표와 같으면: 거리 반환",
            ),
            Mistake::JumpsFirst => (
                CodeLine::EachMove,
                "for each jump; walks only after K:",
                "점프마다, 다 쓴 뒤에만 걷기마다:",
            ),
            Mistake::WrongPlane => (
                CodeLine::Visited,
                "if visited[r][c][0..=old]: skip",
                "visited[r][c][0..이전]이면: 건너뜀",
            ),
            Mistake::SwappedSize => (
                CodeLine::Start,
                "read W rows of H; queue the start",
                "H칸씩 W행으로 읽고, 시작을 큐에",
            ),
            Mistake::StartNotTested => (
                CodeLine::Goal,
                "if goal, not start: return distance",
                "시작이 아닌 목표이면: 거리 반환",
            ),
        };
        (line, self.pick(en, ko))
    }
}
