//! The catalogue of mistakes in words.

use logjump::internal::Mistake;

use super::Lang;

impl Lang {
    /// What a program with this mistake does, in a line.
    pub fn mistake_summary(self, mistake: Mistake) -> &'static str {
        let (en, ko) = match mistake {
            Mistake::FlatVisited => (
                "Marks the cell as visited, whatever the plane",
                "평면은 무시하고 칸만 방문 처리합니다",
            ),
            Mistake::LateMark => (
                "Marks a state only when it leaves the queue",
                "큐에서 꺼낼 때에야 방문 처리합니다",
            ),
            Mistake::BothEnds => ("Tells the log's two ends apart", "통나무의 양 끝을 구별합니다"),
            Mistake::NoCorners => (
                "A turn tests only the four cells beside the centre",
                "회전할 때 중심의 상하좌우만 검사합니다",
            ),
            Mistake::CentreOnly => {
                ("A slide tests only the centre for a tree", "밀 때 중심 칸의 나무만 검사합니다")
            }
            Mistake::AnyOrientation => {
                ("The goal test looks at the centre alone", "중심만 보고 도착했다고 판단합니다")
            }
            Mistake::JumpsFirst => {
                ("Walks only once all the jumps are used", "점프를 다 쓴 뒤에만 걷습니다")
            }
            Mistake::WrongPlane => (
                "A jump never tests the plane it lands in",
                "점프가 도착하는 평면을 검사하지 않습니다",
            ),
            Mistake::SwappedSize => {
                ("Takes the width for the height", "가로와 세로 크기를 바꿔 읽습니다")
            }
            Mistake::StartNotTested => {
                ("Never tests the start against the goal", "시작점이 곧 목표인지 검사하지 않습니다")
            }
        };
        self.pick(en, ko)
    }
}
