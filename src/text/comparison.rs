//! What is said of a mistaken search beside the right one.

use logjump::internal::Mistake;
use logjump::{Attempt, Event, Moment, Path, Puzzle, Refusal, State, Trace, Verdict};

use super::grammar::count;
use super::narration::korean_towards;
use super::{Lang, grouped};

impl Lang {
    pub fn comparison_opening(self, mistake: Mistake) -> String {
        let summary = self.mistake_summary(mistake);
        say!(
            self,
            "Both search the same map. {mistake}: {summary}.",
            "둘이 같은 지도를 탐색합니다. {mistake}: {summary}."
        )
    }

    pub fn comparison_layer(
        self,
        mistake: Mistake,
        layer: usize,
        right: usize,
        wrong: usize,
    ) -> String {
        let (states, right, wrong) = (count(right, "state"), grouped(right), grouped(wrong));
        say!(
            self,
            "Layer {layer}: the correct search has {states} waiting, and {mistake} has {wrong}.",
            "{layer}층: 올바른 탐색의 큐에는 {right}개, {mistake}의 큐에는 {wrong}개가 있습니다.",
        )
    }

    pub fn comparison_outcome(self, mistake: Mistake, right: &Trace, wrong: &Trace) -> String {
        let (answer, got) = (right.answer(), wrong.answer());
        let (needed, queued) = (grouped(right.entries().len()), grouped(wrong.entries().len()));
        if wrong.gave_up() {
            self.gave_up(wrong)
        } else if answer != got {
            say!(
                self,
                "The answer is {answer}, and {mistake} says {got}.",
                "정답은 {answer}인데 {mistake}의 답은 {got}입니다."
            )
        } else {
            say!(
                self,
                "Both answer {answer} on this map. The correct search queued {needed} in all, and {mistake} queued {queued}.",
                "이 지도에서는 둘 다 답이 {answer}입니다. 큐에 넣은 횟수는 올바른 탐색이 {needed}번, {mistake} 쪽이 {queued}번입니다.",
            )
        }
    }

    /// How far one side's piece has got when `made` moves have been made.
    pub fn side_progress(self, trace: &Trace, path: Option<&Path>, made: usize) -> String {
        let progress = match path {
            None => self.answer_label(trace),
            Some(path) if made >= path.moves().len() => {
                let (total, moves) = (path.moves().len(), count(path.moves().len(), "move"));
                say!(self, "stops after {moves}", "{total}번 만에 끝냄")
            }
            Some(_) if made == 0 => self.pick("at the start", "출발 전").to_owned(),
            Some(path) => {
                format!("{} {}", self.move_phrase(path.moves()[made - 1]), path.states()[made].cell)
            }
        };
        format!("{}: {progress}.", self.side_name(trace))
    }

    pub fn side_name(self, trace: &Trace) -> &'static str {
        trace.mistake().map_or(self.pick("Correct", "올바른 탐색"), Mistake::name)
    }

    /// Why the two searches part at these moments.
    pub fn difference(self, mistake: Mistake, wrong: &Trace, moments: [Moment; 2]) -> String {
        let map = wrong.map();
        match (mistake, moments.map(Moment::event)) {
            (Mistake::SwappedSize, _) => {
                let (rows, cols) = (map.grid().rows(), map.grid().cols());
                say!(
                    self,
                    "The width comes first, so the board is {cols}×{rows}. Read as {rows}×{cols}, the same numbers make another board.",
                    "입력은 가로가 먼저라 지도는 {cols}행 {rows}열입니다. {rows}행 {cols}열로 읽으면 같은 숫자가 다른 지도가 됩니다.",
                )
            }
            (Mistake::StartNotTested, _) => say!(
                self,
                "The start is the goal, but it is never tested, so the search goes on and finds nothing.",
                "시작점이 곧 목표인데 검사하지 않으므로, 탐색을 계속하다가 아무것도 찾지 못합니다.",
            ),
            (Mistake::AnyOrientation, _) => {
                let cell = map.goal().cell;
                say!(
                    self,
                    "The centre is on {cell}, but the log lies across its goal. The mistake stops here all the same.",
                    "중심은 {cell}에 왔지만 통나무가 목표와 엇갈려 있습니다. 그런데도 여기서 탐색을 끝냅니다.",
                )
            }
            (_, [Event::Tried(right), Event::Tried(tried)]) => {
                self.parting_move(mistake, wrong, right, tried.verdict)
            }
            _ => self.move_sentence(wrong, moments[1]),
        }
    }

    fn parting_move(
        self,
        mistake: Mistake,
        wrong: &Trace,
        right: Attempt,
        verdict: Verdict,
    ) -> String {
        let (map, from, way) = (wrong.map(), right.from.cell, self.move_phrase(right.mv));
        let towards = korean_towards(right.mv);
        match (mistake, right.verdict, verdict) {
            (Mistake::FlatVisited, _, Verdict::Visited(to)) => self.dropped_visit(wrong, to),
            (Mistake::BothEnds, _, Verdict::Queued(to)) => {
                let state = self.state_phrase(map, to);
                say!(
                    self,
                    "The log has already been at {state}. With its ends swapped it looks new, and is queued again.",
                    "{state}는 이미 방문했습니다. 그런데 양 끝이 바뀌었다고 새 상태로 보아 또 큐에 넣습니다.",
                )
            }
            (Mistake::LateMark, _, Verdict::Queued(to)) => {
                let state = self.state_phrase(map, to);
                say!(
                    self,
                    "{state} is already waiting in the queue, but is not marked yet, so a copy joins it.",
                    "{state}는 이미 큐에 있지만 아직 방문 처리되지 않아서 한 번 더 들어갑니다.",
                )
            }
            (Mistake::WrongPlane, _, Verdict::Queued(to)) => {
                let state = self.state_phrase(map, to);
                say!(
                    self,
                    "{state} is already marked, but the jump looks only in the planes it comes from, so a copy is queued.",
                    "{state}는 이미 방문 처리했지만, 점프가 출발한 평면까지만 검사하므로 또 큐에 넣습니다.",
                )
            }
            (Mistake::WrongPlane, _, Verdict::Visited(State { cell, .. })) => say!(
                self,
                "{cell} is marked in a plane with fewer jumps used, so this visit is skipped. That is harmless; its copies come later.",
                "{cell} 칸은 점프를 덜 쓴 평면에서 방문했으므로 건너뜁니다. 이것은 괜찮지만, 뒤에 가서 중복이 생깁니다.",
            ),
            (_, Verdict::Refused(Refusal::Wall(tree)), _) if right.mv.is_turn() => say!(
                self,
                "The tree at {tree} is in a corner of the 3×3 about {from}. The mistake skips the corners, and turns through it.",
                "{from} 둘레 3×3의 귀퉁이인 {tree}에 나무가 있습니다. 귀퉁이를 검사하지 않아 나무를 뚫고 회전합니다.",
            ),
            (_, Verdict::Refused(Refusal::Wall(tree)), _) => say!(
                self,
                "From {from}, {way}: an end of the log meets the tree at {tree}. The mistake tests only the centre, and slides through.",
                "{from}에서 {way}: 통나무 끝이 {tree}의 나무에 걸립니다. 중심만 검사하므로 나무를 뚫고 지나갑니다.",
            ),
            _ => say!(
                self,
                "From {from}, {way} is a legal walk. The mistake never tries it, because jumps are left.",
                "{from}에서 {towards} 걸을 수 있는데, 점프가 남아 있다는 이유로 시도하지 않습니다.",
            ),
        }
    }

    fn dropped_visit(self, wrong: &Trace, State { cell, plane }: State) -> String {
        let map = wrong.map();
        let marked = wrong.first_on(cell).map_or(plane, |entry| entry.state().plane);
        if map.puzzle() == Puzzle::Log {
            let (before, after) = (self.plane_label(map, marked), self.plane_label(map, plane));
            return say!(
                self,
                "{cell} was marked when the log lay {before}, so the turn to {after} is dropped. This search can never turn.",
                "{cell} 칸은 통나무가 {before}일 때 방문 처리되어, {after}로 도는 상태가 버려집니다. 이 탐색은 회전을 못 합니다.",
            );
        }
        let (before, after) = (map.jumps() - marked, map.jumps() - plane);
        let had = if before == 0 { "no jumps".to_owned() } else { count(before, "jump") };
        let has = match after {
            0 => "has none".to_owned(),
            1 if before == 0 => "still has one".to_owned(),
            _ if after > before => format!("still has {after}"),
            _ => format!("has {after}"),
        };
        say!(
            self,
            "{cell} was marked when it was reached with {had} left, so the visit that {has} is dropped.",
            "{cell} 칸은 점프가 {before}번 남은 채로 먼저 방문 처리되어, 점프가 {after}번 남은 이번 방문이 버려집니다.",
        )
    }
}
