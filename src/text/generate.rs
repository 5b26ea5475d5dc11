//! What `generate` says.

use logjump::internal::Mistake;

use super::grammar::count;
use super::{Lang, grouped};
use crate::generate::{Board, Unmet};

impl Lang {
    pub fn seed_note(self, seed: u64) -> String {
        say!(
            self,
            "seed {seed} (repeat this run with --seed {seed})",
            "시드 {seed} (같은 결과를 다시 얻으려면 --seed {seed})",
        )
    }

    pub fn unmet(self, unmet: Unmet, board: Board) -> String {
        let size = format!("{}x{}", board.rows, board.cols);
        match unmet {
            Unmet::Limit(error) => format!("{size}: {}", self.map_error(error)),
            Unmet::NoRoomForLog => say!(
                self,
                "{size} has no room for a log and its goal; the smallest sizes are 2x3 and 1x6",
                "{size} 크기에는 통나무와 목표를 함께 놓을 수 없습니다. 2x3이나 1x6 이상이어야 합니다",
            ),
            Unmet::NeedsWalls => say!(
                self,
                "with --walls 0 nothing can block the way or make it longer; allow some walls",
                "--walls 0으로는 길을 막거나 돌아가게 할 수 없습니다. 벽의 비율을 높여 주세요",
            ),
            Unmet::AlwaysAWay => say!(
                self,
                "--unsolvable: at {size} no wall fits between the start and the goal; try a larger --size",
                "--unsolvable: {size} 크기에서는 시작점과 목표 사이를 벽으로 막을 수 없습니다. --size를 키워 주세요",
            ),
            Unmet::TooManyMoves(most) => {
                let (moves, most) = (count(most, "move"), grouped(most));
                say!(
                    self,
                    "--min-moves: at {size} no shortest path can have more than {moves}; try a larger --size",
                    "--min-moves: {size} 크기에서는 최단 경로의 이동 횟수가 {most}번을 넘을 수 없습니다. --size를 키워 주세요",
                )
            }
            Unmet::LongestFound(most) => {
                let (moves, most) = (count(most, "move"), grouped(most));
                say!(
                    self,
                    "--min-moves: the longest answer found at {size} is {moves}; ask for fewer, or try a larger --size",
                    "--min-moves: {size} 크기에서 찾은 가장 긴 답은 {most}번입니다. 횟수를 줄이거나 --size를 키워 주세요",
                )
            }
        }
    }

    pub fn too_many_jumps_to_break(self) -> &'static str {
        self.pick(
            "--breaks makes a map that the judge accepts, so --jumps can be at most 30",
            "--breaks는 문제의 입력 조건에 맞는 지도를 만들므로 --jumps는 30 이하여야 합니다",
        )
    }

    pub fn nothing_breaks(self, mistake: Mistake) -> String {
        say!(
            self,
            "found no small map on which {mistake} shows with these options; leave out --jumps and --walls",
            "이 조건으로는 {mistake} 실수가 드러나는 작은 지도를 찾지 못했습니다. --jumps와 --walls를 빼 보세요",
        )
    }
}
