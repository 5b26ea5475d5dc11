//! What is said of a learner's search, in the player and in the report.

use super::{Clue, FaultKind, Finding, Followed, Told, Unfollowable};
use crate::check::{FailureKind, one_line};
use crate::i18n::{Lang, count, grouped, say};
use crate::map::{Map, Move, MoveKind, State};
use crate::puzzles::parts::korean_towards;
use crate::puzzles::{Choice, Problem};
use crate::search::Link;

impl Lang {
    /// What happens at the fault, and then what to look for if the search shows that.
    pub fn finding(self, followed: &Followed, finding: Finding) -> [String; 2] {
        let (map, fault) = (&followed.map, finding.fault);
        let made =
            finding.link.and_then(|Link { turn, mv }| Some((followed.told[turn].state(map)?, mv)));
        let [what, advice] = match (fault.kind, fault.state.state(map), made) {
            (FaultKind::Skipped, Some(state), Some(made)) => {
                self.skipped(followed, state, made, finding.clue)
            }
            (FaultKind::Repeated, Some(state), _) => self.repeated(followed, state, fault.turn),
            (_, _, Some(made)) => self.illegal_move(map, fault.state, made),
            _ => self.out_of_nowhere(map, fault.state),
        };
        if finding.clue != Clue::Transposed {
            return [what, advice];
        }
        let advice = say!(
            self,
            "Your lines would be right if the column came first. Print the row first.",
            "열이 먼저 적힌 것으로 읽으면 모두 맞습니다. 행을 먼저 출력하세요."
        );
        [what, advice]
    }

    fn skipped(
        self,
        followed: &Followed,
        state: State,
        (from, mv): (State, Move),
        clue: Clue,
    ) -> [String; 2] {
        let (map, cell) = (&followed.map, from.cell);
        let missing = self.state_phrase(map, state);
        let last = followed.lineage.states[followed.lineage.states.len() - 1];
        let (last, printed) = (self.state_phrase(map, last), one_line(&followed.printed));
        let what = match clue {
            Clue::Dives(farther) | Clue::TooSoon(farther) => {
                let farther = self.state_phrase(map, farther);
                say!(
                    self,
                    "Your search takes {farther} before {missing}, which is nearer to the start.",
                    "내 탐색은 시작점에 더 가까운 {missing}를 두고 {farther}를 먼저 꺼냅니다."
                )
            }
            Clue::StopsShort | Clue::StopsBeforeGoal => say!(
                self,
                "Your program answers {printed} at {last}, which is not the goal, and never takes {missing}.",
                "내 프로그램은 목표가 아닌 {last}에서 답({printed})을 내고, {missing}는 꺼내지 않습니다."
            ),
            _ if followed.told.contains(&state.into()) => say!(
                self,
                "{missing} is one {mv} from {cell}, but your search takes it only later, by a longer way.",
                "{missing}는 {cell}에서 {mv} 한 번이면 닿는데, 내 탐색은 먼 길로 돌아 나중에야 꺼냅니다."
            ),
            _ => say!(
                self,
                "{missing} is one {mv} from {cell}, and your search never takes it.",
                "{missing}는 {cell}에서 {mv} 한 번이면 닿는데, 내 탐색은 끝까지 꺼내지 않습니다."
            ),
        };
        [what, self.why_skipped(map, mv, clue)]
    }

    fn why_skipped(self, map: &Map, mv: Move, clue: Clue) -> String {
        let spelled = self.move_spelled(mv);
        match clue {
            Clue::Dives(_) => say!(
                self,
                "It goes on from the newest state, as a stack or a recursion does. A queue gives the oldest.",
                "스택이나 재귀처럼 가장 나중에 넣은 상태부터 꺼냅니다. 큐는 가장 먼저 넣은 것부터 꺼냅니다."
            ),
            Clue::TooSoon(_) => say!(
                self,
                "Either states leave your queue out of order, or a wrong number in your table of moves makes a shortcut.",
                "큐에서 꺼내는 순서가 틀렸거나, 방향 배열에 잘못 적은 수 때문에 지름길이 생겼습니다."
            ),
            Clue::FlatMarks(twin) => {
                let (twin, plane) =
                    (self.state_phrase(map, twin), map.puzzle().words().plane_variable());
                say!(
                    self,
                    "It takes {twin}, and no cell in two planes: is visited indexed by {plane} too?",
                    "{twin}는 꺼내지만, 어느 칸도 두 평면에서 꺼내지는 않습니다. visited에 {plane} 차원이 있나요?"
                )
            }
            Clue::MoveNeverMade => say!(
                self,
                "None of its states comes by {spelled}. Look at that move, and at the tests that can refuse it.",
                "{spelled} 이동으로 닿은 상태가 하나도 없습니다. 이 이동과, 이동을 막는 조건을 살펴보세요."
            ),
            Clue::MoveRefused => say!(
                self,
                "It does make {mv} elsewhere, so look at the tests that can refuse this one.",
                "다른 곳에서는 {mv} 이동을 합니다. 여기서 이 이동을 막는 조건을 살펴보세요."
            ),
            Clue::StopsShort => {
                say!(self, "Look at your test for the goal.", "도착 판정을 살펴보세요.")
            }
            Clue::StopsBeforeGoal => say!(
                self,
                "The goal is one move on. If you test for it before a push, look at how that move is counted.",
                "목표는 한 번 더 가야 합니다. 큐에 넣기 전에 도착을 판정한다면 그 한 번을 어떻게 세는지 보세요."
            ),
            Clue::None | Clue::Transposed => String::new(),
        }
    }

    fn repeated(self, followed: &Followed, state: State, turn: usize) -> [String; 2] {
        let first = followed.told.iter().position(|&told| told == state.into()).unwrap_or(0);
        let (state, one, other) =
            (self.state_phrase(&followed.map, state), grouped(first + 1), grouped(turn + 1));
        let what = say!(
            self,
            "Your search takes {state} twice, in lines {one} and {other}.",
            "내 탐색은 {state}를 {one}번째 줄과 {other}번째 줄에서 두 번 꺼냅니다."
        );
        let advice = match first {
            0 => self.pick(
                "Mark the start as visited too, and each other state as you push it.",
                "시작 상태도 방문 처리하고, 다른 상태는 큐에 넣을 때 방문 처리하세요.",
            ),
            _ => self.pick(
                "Mark a state as visited when you push it, and tell apart only what the state holds.",
                "방문 처리는 큐에 넣을 때 하고, 상태에 없는 값으로는 구별하지 마세요.",
            ),
        };
        [what, advice.to_owned()]
    }

    fn illegal_move(self, map: &Map, to: Told, (from, mv): (State, Move)) -> [String; 2] {
        let (piece, cell) = (self.puzzle_label(map.puzzle()), from.cell);
        let (way, towards) = (self.move_word(mv), korean_towards(mv));
        let made = match mv.kind() {
            MoveKind::Turn => {
                say!(self, "Your {piece} turned at {cell}", "내 탐색은 {cell}에서 회전했지만")
            }
            MoveKind::Jump => say!(
                self,
                "Your {piece} jumped {mv} from {cell}",
                "내 탐색은 {cell}에서 {mv} 점프를 했지만"
            ),
            MoveKind::Step => say!(
                self,
                "Your {piece} went {way} from {cell}",
                "내 탐색은 {cell}에서 {towards} 갔지만"
            ),
        };
        match map.apply(from, mv) {
            Err(refusal) => {
                let why = self.refusal(map, mv, refusal);
                [
                    say!(self, "{made}, but {why}.", "{made}, {why}."),
                    say!(
                        self,
                        "Look at the test that should refuse this move.",
                        "이 이동을 막아야 하는 조건을 살펴보세요."
                    ),
                ]
            }
            Ok(right) => {
                let (right, wrong) = (self.state_phrase(map, right), self.told(map, to));
                let plane = map.puzzle().words().plane_variable();
                [
                    say!(
                        self,
                        "{made}, which leads to {right}, but it took {wrong}.",
                        "{made}, {right}가 아니라 {wrong}를 꺼냈습니다."
                    ),
                    say!(
                        self,
                        "Look at the value of {plane} that you push with this move.",
                        "이 이동에서 큐에 넣는 {plane} 값을 살펴보세요."
                    ),
                ]
            }
        }
    }

    fn out_of_nowhere(self, map: &Map, state: Told) -> [String; 2] {
        let state = self.told(map, state);
        [
            say!(
                self,
                "Your search takes {state}, but no move leads there from a state that it took before.",
                "내 탐색은 {state}를 꺼내지만, 앞서 꺼낸 어느 상태에서도 그리로 가는 이동은 없습니다."
            ),
            say!(
                self,
                "Look for a wrong number in your table of moves.",
                "방향 배열에 잘못 적은 수가 없는지 보세요."
            ),
        ]
    }

    fn told(self, map: &Map, told: Told) -> String {
        let Told { row, col, plane } = told;
        let numbers = || {
            say!(self, "({row}, {col}) in plane {plane}", "{plane}번 평면의 ({row}, {col}) 상태")
        };
        told.state(map).map_or_else(numbers, |state| self.state_phrase(map, state))
    }

    /// How the whole run went, for a search with no fault or at its end.
    pub fn followed_outcome(self, followed: &Followed) -> String {
        let (expected, printed) = (followed.expected, one_line(&followed.printed));
        let (states, number) =
            (count(followed.lines.len(), "state"), grouped(followed.lines.len()));
        let last = self.told(&followed.map, followed.told[followed.told.len() - 1]);
        let is_sound = followed.findings.iter().all(|own| own.fault.kind == FaultKind::Repeated);
        match followed.failure {
            None if followed.findings.is_empty() => say!(
                self,
                "No fault: your search takes {states} in a right order, and answers {expected}, which is right.",
                "잘못이 없습니다. 내 탐색은 상태 {number}개를 올바른 순서로 꺼내고 정답({expected})을 냅니다."
            ),
            None => say!(
                self,
                "Your answer, {expected}, is right on this map in spite of the fault.",
                "잘못은 있지만 이 지도에서는 정답({expected})을 냅니다."
            ),
            Some(FailureKind::Crashed(_)) => say!(
                self,
                "Your program crashed after it took {last}. Look at the moves from there.",
                "내 프로그램은 {last}를 꺼낸 뒤 런타임 에러로 끝났습니다. 그 상태에서 하는 이동을 살펴보세요."
            ),
            Some(FailureKind::TimedOut | FailureKind::OutOfMemory | FailureKind::Flooded) => say!(
                self,
                "Your program had not ended after {states}, and was stopped. The last was {last}.",
                "내 프로그램은 상태 {number}개를 꺼내고도 끝나지 않아 중단했습니다. 마지막은 {last}입니다."
            ),
            Some(_) if is_sound && followed.goal.is_some() => say!(
                self,
                "Your search reaches the goal when it should, yet prints {printed} for {expected}. Look at how it tests for the goal, counts and prints.",
                "내 탐색은 제때 목표에 닿는데 출력({printed})이 정답({expected})과 다릅니다. 도착 판정, 횟수 세기, 출력을 살펴보세요."
            ),
            Some(_) if is_sound => say!(
                self,
                "Your search takes all that it should, yet prints {printed} for {expected}. Look at what it prints at the end.",
                "내 탐색은 꺼낼 상태를 모두 꺼내는데 출력({printed})이 정답({expected})과 다릅니다. 마지막에 출력하는 값을 살펴보세요."
            ),
            Some(_) => say!(
                self,
                "The answer is {expected}, and your program prints {printed}.",
                "정답은 {expected}인데 내 프로그램의 출력은 {printed}입니다."
            ),
        }
    }

    pub fn follow_needs_one_map(self, maps: usize) -> String {
        say!(
            self,
            "the file holds {maps} maps; choose one with --case N",
            "파일에 지도가 {maps}개 있습니다. --case N으로 하나를 고르세요"
        )
    }

    pub fn not_an_input(self, map: &Map, problem: &Problem) -> String {
        let (number, size) = (problem.number, self.dimensions(map));
        let (side, k) = (problem.sides.end(), problem.k.end());
        let rule = match () {
            _ if !problem.marks_ends() && !map.is_corner_to_corner() => say!(
                self,
                "it must go from the top left corner to the bottom right",
                "왼쪽 위에서 오른쪽 아래로 가는 지도여야 합니다"
            ),
            _ if problem.is_square() && !problem.can_express(map) => {
                say!(self, "it must be square", "정사각형이어야 합니다")
            }
            _ if !problem.can_express(map) => say!(self, "K must be {k}", "K는 {k}이어야 합니다"),
            _ if map.k() > *k => say!(self, "K may be at most {k}", "K는 {k} 이하여야 합니다"),
            _ => say!(self, "a side may be at most {side}", "한 변은 {side} 이하여야 합니다"),
        };
        say!(
            self,
            "a solution of {number} cannot be given this map ({size}): {rule}",
            "이 지도({size})는 {number}번 풀이에 입력으로 줄 수 없습니다. {rule}"
        )
    }

    /// For a program that fails at once, and may be reading the input of another problem.
    pub fn other_problems(self, choice: Choice) -> Option<String> {
        let is_other =
            |other: &Choice| choice.covers(*other) && other.problem() != choice.problem();
        let (own, other) = (choice.problem().number, Choice::numbers().find(is_other)?);
        Some(say!(
            self,
            "The map was given as problem {own}. If yours solves {other}, add --puzzle {other}.",
            "지도를 {own}번 형식으로 주었습니다. {other}번 풀이라면 --puzzle {other} 옵션을 붙이세요."
        ))
    }

    pub fn unfollowable(self, why: &Unfollowable, map: &Map) -> String {
        match why {
            Unfollowable::NoLines => say!(
                self,
                "the program printed no `@ ROW COL PLANE` line on standard error, so there is no search to follow",
                "프로그램이 표준 오류에 `@ 행 열 평면` 줄을 출력하지 않아 따라갈 탐색이 없습니다"
            ),
            Unfollowable::OnStandardOutput => say!(
                self,
                "the program prints its `@` lines on standard output; they must go to standard error",
                "프로그램이 `@` 줄을 표준 출력에 씁니다. 표준 오류에 출력해야 합니다"
            ),
            Unfollowable::Nonsense(line) => {
                let line = one_line(line);
                say!(
                    self,
                    "the program printed `{line}`, but each line must be `@ ROW COL PLANE`, with three whole numbers",
                    "프로그램이 `{line}` 줄을 출력했습니다. `@ 행 열 평면`처럼 정수 세 개를 적어야 합니다"
                )
            }
            Unfollowable::NoStart { line, is_transposed } => {
                let (line, start) = (one_line(line), self.state_phrase(map, map.start()));
                let advice = match is_transposed {
                    true => {
                        self.pick("print the row before the column", "열보다 행을 먼저 출력하세요")
                    }
                    false => self.pick(
                        "check how you find the start, and print each state as it leaves the queue",
                        "시작 상태를 맞게 찾는지, 큐에서 꺼낼 때 출력하는지 확인하세요",
                    ),
                };
                say!(
                    self,
                    "the program's first line, `{line}`, is not the start, {start}; {advice}",
                    "프로그램의 첫 줄(`{line}`)이 시작인 {start}가 아닙니다. {advice}"
                )
            }
        }
    }
}
