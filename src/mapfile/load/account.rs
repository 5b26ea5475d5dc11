//! The one line that says what was read, when the reader skipped or guessed something.

use crate::mapfile::{Account, Doubt};
use crate::solver::map::Map;
use crate::support::i18n::{Lang, safe, say};

impl Lang {
    /// `read lines 2-5 as monkey 4×5 K=0, start (0, 0), goal (3, 4); other text is skipped`
    pub fn account(self, account: &Account, map: &Map) -> String {
        let (first, last, map_read) =
            (account.lines.start(), account.lines.end(), self.summary(map));
        let read = if first == last {
            say!(self, "read line {first} as {map_read}", "{first}번째 줄을 읽었습니다: {map_read}")
        } else {
            say!(
                self,
                "read lines {first}-{last} as {map_read}",
                "{first}~{last}번째 줄을 읽었습니다: {map_read}"
            )
        };
        let doubts = account.doubts.iter().map(|&doubt| self.doubt(doubt));
        [read].into_iter().chain(doubts).collect::<Vec<_>>().join(self.pick("; ", ". "))
    }

    /// The puzzle, the size, K, the start and the goal.
    pub fn summary(self, map: &Map) -> String {
        let (puzzle, size) = (self.puzzle_label(map.puzzle()), self.dimensions(map));
        let (start, goal) = (map.start().cell, map.goal().cell);
        say!(
            self,
            "{puzzle} {size}, start {start}, goal {goal}",
            "{puzzle} {size}, 시작 {start}, 목표 {goal}"
        )
    }

    fn doubt(self, doubt: Doubt) -> String {
        let (en, ko) = match doubt {
            Doubt::Wall(symbol) => {
                let symbol = safe(&symbol.to_string());
                return say!(
                    self,
                    "`{symbol}` is taken for a wall",
                    "`{symbol}` 기호는 벽으로 보았습니다"
                );
            }
            Doubt::Rival(rival) => {
                let label = self.puzzle_label(rival);
                return say!(
                    self,
                    "if it is a {label} map, give --puzzle {rival}",
                    "{label} 지도라면 --puzzle {rival} 옵션을 주세요"
                );
            }
            Doubt::FaultElsewhere(line) => {
                return say!(
                    self,
                    "a fault on line {line} is passed over",
                    "{line}번째 줄의 오류는 건너뛰었습니다"
                );
            }
            Doubt::Labels => ("the table's headers are dropped", "표의 머리글은 뺐습니다"),
            Doubt::EmptyEdges => (
                "empty rows or columns at the edges are dropped",
                "가장자리의 빈 행과 열은 뺐습니다",
            ),
            Doubt::EmptyRow => {
                ("an empty row is taken for free cells", "비어 있는 행은 빈칸으로 보았습니다")
            }
            Doubt::BlankLine => {
                ("a blank line inside it is skipped", "중간의 빈 줄은 건너뛰었습니다")
            }
            Doubt::Split => (
                "a blank line parts it from a map as wide",
                "너비가 같은 다른 지도와 빈 줄에서 나누었습니다",
            ),
            Doubt::SpacesAreFree => {
                ("spaces are taken for free cells", "공백은 빈칸으로 보았습니다")
            }
            Doubt::SpacesPart => (
                "if spaces are cells, give --free \" \"",
                "공백도 칸이라면 --free \" \" 옵션을 주세요",
            ),
            Doubt::ShortRows => (
                "spaces at the sides are taken for free cells",
                "양옆의 공백은 빈칸으로 보았습니다",
            ),
            Doubt::Booleans => {
                ("true is taken for 1 and false for 0", "true는 1로, false는 0으로 보았습니다")
            }
            Doubt::MovedEnds => (
                "the cells that the file names count from 0",
                "파일에 적힌 좌표는 0부터 센 것으로 보았습니다",
            ),
            Doubt::SharedLine => (
                "a line about K or symbols holds for one map only",
                "K나 기호를 정하는 줄은 지도 하나에만 적용됩니다",
            ),
            Doubt::SkippedText => ("other text is skipped", "나머지 글은 건너뛰었습니다"),
        };
        self.pick(en, ko).to_owned()
    }
}
