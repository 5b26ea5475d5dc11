//! What is said of the mistakes that the search itself makes, under the right rules.

use super::{Divergence, Explanation, MistakeGuide};
use crate::puzzles::parts::{CodeLine, Wording};
use crate::puzzles::{Problem, Puzzle};
use crate::solver::map::{Carry, Cost, Goal, Map};
use crate::solver::mistake::Mistake;
use crate::support::i18n::{Lang, Particle, Words, say};

pub const FLAT_VISITED: MistakeGuide = MistakeGuide {
    mistake: Mistake::FLAT_VISITED,
    suits: |puzzle| puzzle.rules().carry != Carry::Nothing || puzzle.rules().poses.len() > 1,
    summary: Words(
        "Marks the cell as visited, not the whole state",
        "상태 전체가 아니라 칸만 방문 처리합니다",
    ),
    code: (CodeLine::Visited, Words("if visited[r][c]: skip", "visited[r][c]면 건너뛴다")),
    advice: mark_each_state,
    explanation: Explanation::OfMove(dropped_visit),
};

fn mark_each_state(words: Wording, lang: Lang) -> String {
    let (indexes, noun) = (words.hidden_parts(lang).join("]["), words.use_of_k().get(lang));
    let object = Particle::Object.after(noun);
    let loss = match words.rules.carry {
        Carry::Nothing if words.rules.changes_pose_only_by_turning() => say!(
            lang,
            "With visited[row][col], a turn finds its own cell marked, so it never turns.",
            "visited[행][열]로는 회전해도 그 칸이 이미 방문 처리되어 있어 회전하지 못합니다."
        ),
        Carry::Nothing => say!(
            lang,
            "visited[row][col] drops a later visit in another pose.",
            "visited[행][열]로는 다른 자세로 늦게 도착한 경우를 버리게 됩니다."
        ),
        Carry::Keys => say!(
            lang,
            "visited[row][col] keeps it from going back over a cell with a new key.",
            "visited[행][열]로는 새 열쇠를 들고 왔던 칸을 다시 지나지 못합니다."
        ),
        Carry::K if words.counts_walls() => say!(
            lang,
            "visited[row][col] drops a later visit that has broken fewer walls.",
            "visited[행][열]로는 벽을 덜 부수고 늦게 도착한 경우를 버리게 됩니다."
        ),
        Carry::K => say!(
            lang,
            "visited[row][col] drops a later visit that has more {noun}s left.",
            "visited[행][열]로는 {object} 더 남기고 늦게 도착한 경우를 버리게 됩니다."
        ),
    };
    match words.rules.has_k() {
        true => say!(
            lang,
            "{loss}\nUse visited[row][col][{indexes}], where the count goes from 0 to K.",
            "{loss}\nvisited[행][열][{indexes}]처럼 만드세요. 횟수는 0부터 K까지입니다."
        ),
        false => say!(
            lang,
            "{loss}\nUse visited[row][col][{indexes}].",
            "{loss}\nvisited[행][열][{indexes}]처럼 만드세요."
        ),
    }
}

fn dropped_visit(divergence: Divergence, lang: Lang) -> String {
    let (words, to) = (divergence.words(), divergence.to);
    let marked = divergence.wrong.first_on(to.cell).map_or(to, |entry| entry.state());
    let (cell, having) = (to.cell, [marked, to].map(|state| words.having(state.plane, lang)));
    if let ([Some(had), Some(has)], 1) = (having, words.rules.poses.len()) {
        return say!(
            lang,
            "{cell} was marked when it was reached with {had}, so this visit, with {has}, is dropped.",
            "{cell} 칸은 {had} 채로 먼저 방문 처리되어, {has} 이번 방문이 버려집니다.",
        );
    }
    let [marked, dropped] = [marked, to].map(|state| words.state(state, lang));
    let never = lang.pick(" This search can never turn.", " 이 탐색은 회전을 못 합니다.");
    let never = if divergence.mv.is_turn() { never } else { "" };
    say!(
        lang,
        "{marked} has marked its cell, so {dropped} is dropped.{never}",
        "{marked}가 칸을 방문 처리해서, {dropped}가 버려집니다.{never}"
    )
}

pub const LATE_MARK: MistakeGuide = MistakeGuide {
    mistake: Mistake::LATE_MARK,
    suits: |_| true,
    summary: Words(
        "Marks a state only when it leaves the queue",
        "큐에서 꺼낼 때에야 방문 처리합니다",
    ),
    code: (
        CodeLine::Add,
        Words("add it; mark it only when taken", "큐에 넣고, 꺼낼 때 방문 처리한다"),
    ),
    advice: |_, lang| {
        say!(
            lang,
            "Mark a state as visited when you push it, not when you pop it.",
            "방문 처리는 큐에서 꺼낼 때가 아니라 큐에 넣을 때 하세요.",
        )
    },
    explanation: Explanation::OfMove(queued_copy),
};

fn queued_copy(divergence: Divergence, lang: Lang) -> String {
    let state = divergence.target(lang);
    say!(
        lang,
        "{state} is already waiting in the queue, but is not marked yet, so a copy joins it.",
        "{state}는 이미 큐에 있지만 아직 방문 처리되지 않아서 한 번 더 들어갑니다.",
    )
}

pub const STACK: MistakeGuide = MistakeGuide {
    mistake: Mistake::STACK,
    suits: |_| true,
    summary: Words(
        "Takes the newest state, not the oldest",
        "가장 먼저가 아니라 가장 나중에 넣은 상태를 꺼냅니다",
    ),
    code: (CodeLine::Take, Words("state = take from the back", "맨 나중에 넣은 상태를 꺼낸다")),
    advice: |_, lang| {
        say!(
            lang,
            "Take from the end that you do not add to: popleft() or front(), not pop()\n\
         or back(). Otherwise the search dives, and finds a way that is not shortest.",
            "넣는 쪽의 반대쪽에서 꺼내세요. pop()이나 back()이 아니라 popleft()나\n\
         front()입니다. 그러지 않으면 깊이 파고들어 최단이 아닌 길을 찾습니다.",
        )
    },
    explanation: Explanation::OfMove(marked_by_dive),
};

fn marked_by_dive(divergence: Divergence, lang: Lang) -> String {
    let distance = |state| divergence.wrong.reached(state).map_or(0, |entry| entry.distance());
    let (state, long, short) =
        (divergence.target(lang), distance(divergence.to), distance(divergence.from) + 1);
    say!(
        lang,
        "The dive has already marked {state}, at distance {long}. So this way to it, of {short}, is dropped.",
        "{state}는 깊이 파고들 때 거리 {long}에서 이미 방문 처리했습니다. 그래서 거리가 {short}인 이 길이 버려집니다.",
    )
}

pub const WRONG_PLANE: MistakeGuide = MistakeGuide {
    mistake: Mistake::WRONG_PLANE,
    suits: |puzzle| {
        let mut moves = puzzle.rules().all_moves();
        puzzle.rules().poses.len() == 1
            && moves.any(|rule| rule.cost == Cost::One && rule.mv.is_jump())
    },
    summary: Words(
        "A jump never tests the board it lands on",
        "점프가 도착하는 판을 검사하지 않습니다",
    ),
    code: (
        CodeLine::Visited,
        Words("if visited[r][c][0..=old]: skip", "visited[r][c][0..이전]이면 건너뛴다"),
    ),
    advice: |_, lang| {
        say!(
            lang,
            "A jump must test and mark the board it lands on: k + 1, not k.",
            "점프할 때는 k가 아니라 도착하는 판 k + 1을 검사하고 방문 처리하세요.",
        )
    },
    explanation: Explanation::OfMove(mark_in_wrong_plane),
};

fn mark_in_wrong_plane(divergence: Divergence, lang: Lang) -> String {
    let (cell, state) = (divergence.to.cell, divergence.target(lang));
    if divergence.is_dropped {
        say!(
            lang,
            "{cell} is marked on a board with fewer jumps used, so this visit is skipped. That is harmless; its copies come later.",
            "{cell} 칸은 점프를 덜 쓴 판에서 방문했으므로 건너뜁니다. 이것은 괜찮지만, 뒤에 가서 중복이 생깁니다."
        )
    } else {
        say!(
            lang,
            "{state} is already marked, but the jump looks only on the boards it comes from, so a copy is queued.",
            "{state}는 이미 방문 처리했지만, 점프가 출발한 판까지만 검사하므로 또 큐에 넣습니다."
        )
    }
}

pub const SWAPPED_SIZE: MistakeGuide = MistakeGuide {
    mistake: Mistake::SWAPPED_SIZE,
    suits: |puzzle| {
        let problem = &puzzle.problems()[0];
        problem.is_width_first() && !problem.has_end_lines && puzzle.rules().is_one_cell()
    },
    summary: Words("Takes the width for the height", "가로와 세로 크기를 바꿔 읽습니다"),
    code: (
        CodeLine::Start,
        Words("read W rows of H; queue the start", "H칸씩 W행으로 읽고, 시작을 큐에"),
    ),
    advice: |_, lang| {
        say!(
            lang,
            "The size line is `W H`, the width first: H rows of W numbers follow.",
            "크기는 `W H`, 즉 가로가 먼저입니다. 그 뒤로 숫자 W개짜리 줄이 H개 옵니다.",
        )
    },
    explanation: Explanation::OfMap(other_board),
};

fn other_board(read: &Map, lang: Lang) -> String {
    let (rows, cols) = (read.grid().rows(), read.grid().cols());
    say!(
        lang,
        "The width comes first, so the board is {cols}×{rows}. Read as {rows}×{cols}, the same numbers make another board.",
        "입력은 가로가 먼저라 지도는 {cols}행 {rows}열입니다. {rows}행 {cols}열로 읽으면 같은 숫자가 다른 지도가 됩니다."
    )
}

pub const START_NOT_TESTED: MistakeGuide = MistakeGuide {
    mistake: Mistake::START_NOT_TESTED,
    suits: |puzzle| puzzle.problems().iter().any(|problem| start_can_be_goal(puzzle, problem)),
    summary: Words(
        "Never tests the start against the goal",
        "시작점이 곧 목표인지 검사하지 않습니다",
    ),
    code: (
        CodeLine::Goal,
        Words("if goal, not start: return answer", "시작이 아닌 목표면 답을 반환한다"),
    ),
    advice: test_the_start,
    explanation: Explanation::OfMap(untested_start),
};

pub fn start_can_be_goal(puzzle: Puzzle, problem: &Problem) -> bool {
    let has_one_cell_map = problem.sides.contains(&1) && !problem.marks_ends();
    puzzle.rules().goal == Goal::One && (has_one_cell_map || puzzle.rules().ends_may_meet)
}

fn test_the_start(words: Wording, lang: Lang) -> String {
    let answer = words.rules.answer(Some(0));
    say!(
        lang,
        "When the start is the goal, as on a 1x1 map, the answer is {answer}. Test for\n\
         the goal when you pop a state, not only when you push one.",
        "1x1 지도처럼 시작점이 곧 목표이면 답은 {answer}입니다. 도착했는지는 큐에\n\
         넣을 때만이 아니라 큐에서 꺼낼 때 검사하세요.",
    )
}

fn untested_start(_: &Map, lang: Lang) -> String {
    say!(
        lang,
        "The start is the goal, but it is never tested, so the search goes on and finds nothing.",
        "시작점이 곧 목표인데 검사하지 않으므로, 탐색을 계속하다가 아무것도 찾지 못합니다.",
    )
}
