//! Mistakes about the rules. Each is a correct search of a map under other rules.

use super::{Divergence, Explanation, MistakeGuide};
use crate::puzzles::parts::{CodeLine, korean_towards, phrases};
use crate::solver::map::{Carry, Cost, Map, MoveKind, MoveRule, Offset, Pose, Rules, Tried};
use crate::solver::mistake::{Harm, Mistake};
use crate::support::i18n::{Lang, Particle, Words, say};

pub const BOTH_ENDS: MistakeGuide = MistakeGuide {
    mistake: Mistake {
        misread: with_ends_told_apart,
        ..Mistake::new("both-ends", Harm::WastedWork)
    },
    suits: |puzzle| {
        let rules = puzzle.rules();
        let is_long =
            |pose: &Pose| pose.cells.len() > 1 && pose.moves.iter().any(|rule| rule.mv.is_turn());
        rules.carry == Carry::Nothing && rules.poses.len() == 2 && rules.poses.iter().all(is_long)
    },
    summary: Words("Tells a long piece's two ends apart", "긴 말의 양 끝을 구별합니다"),
    code: (
        CodeLine::Visited,
        Words("if visited[end1][mid][end2]: skip", "visited[끝1][중심][끝2]면 건너뛴다"),
    ),
    advice: |_, lang| {
        say!(
            lang,
            "Keep the centre and the direction as the state, not each cell.",
            "칸마다의 좌표 대신 중심과 방향만 상태로 저장하세요.",
        )
    },
    explanation: Explanation::OfMove(flipped_copy),
};

/// Each pose has a copy that lies end for end, and it takes four quarter turns to come round.
fn with_ends_told_apart(map: &Map) -> Map {
    let mut rules = Rules::clone(map.rules());
    rules.poses.extend_from_within(..);
    map.with_rules(rules.with_each_move(|pose, rule| {
        rule.to = if rule.to == pose % 2 { pose } else { (pose + 1) % 4 };
    }))
}

fn flipped_copy(divergence: Divergence, lang: Lang) -> String {
    let (piece, state) = (divergence.words().piece().get(lang), divergence.target(lang));
    say!(
        lang,
        "The {piece} has already been at {state}. With its ends swapped it looks new, and is queued again.",
        "{state}는 이미 방문했습니다. 그런데 양 끝이 바뀌었다고 새 상태로 보아 또 큐에 넣습니다."
    )
}

pub const NO_CORNERS: MistakeGuide = MistakeGuide {
    mistake: Mistake { misread: without_corners, ..Mistake::new("no-corners", Harm::WrongAnswer) },
    suits: |puzzle| puzzle.rules().all_moves().any(is_turn_in_a_square),
    summary: Words(
        "A turn tests only the four cells beside the centre",
        "회전할 때 중심의 상하좌우만 검사합니다",
    ),
    code: (
        CodeLine::Blocked,
        Words("if blocked, corners ignored: skip", "귀퉁이 말고 막혔으면 건너뛴다"),
    ),
    advice: |_, lang| {
        say!(
            lang,
            "A turn needs the whole 3x3 around the centre free, the four corners too.",
            "회전하려면 네 귀퉁이까지, 중심 둘레의 3x3 전체가 비어 있어야 합니다.",
        )
    },
    explanation: Explanation::OfMove(turn_through_wall),
};

pub fn is_turn_in_a_square(rule: &MoveRule) -> bool {
    let is_near = |(down, right): &Offset| down.abs().max(right.abs()) <= 1;
    rule.mv.is_turn() && rule.room.len() == 9 && rule.room.iter().all(is_near)
}

fn without_corners(map: &Map) -> Map {
    map.with_rules(map.rules().with_each_move(|_, rule| {
        if is_turn_in_a_square(rule) {
            rule.room.retain(|&(down, right)| down == 0 || right == 0);
        }
    }))
}

fn turn_through_wall(divergence: Divergence, lang: Lang) -> String {
    let (from, cell) = (divergence.from.cell, divergence.wall.unwrap_or(divergence.to.cell));
    let wall = divergence.words().wall().get(lang);
    let (subject, object) = (Particle::Subject.after(wall), Particle::Object.after(wall));
    say!(
        lang,
        "The {wall} at {cell} is in a corner of the 3×3 about {from}. The mistake skips the corners, and turns through it.",
        "{from} 둘레 3×3의 귀퉁이인 {cell}에 {subject} 있습니다. 귀퉁이를 검사하지 않아 {object} 뚫고 회전합니다."
    )
}

pub const CENTRE_ONLY: MistakeGuide = MistakeGuide {
    mistake: Mistake {
        misread: testing_the_centre,
        ..Mistake::new("centre-only", Harm::WrongAnswer)
    },
    suits: |puzzle| !puzzle.rules().is_one_cell(),
    summary: Words("A slide tests only the centre for a wall", "밀 때 중심 칸만 검사합니다"),
    code: (
        CodeLine::Blocked,
        Words("if off or the centre blocked: skip", "밖이거나 중심이 막히면 건너뛴다"),
    ),
    advice: |words, lang| {
        let (piece, wall) = (words.piece().get(lang), words.wall().get(lang));
        let (object, subject) = (Particle::Object.after(piece), Particle::Subject.after(wall));
        say!(
            lang,
            "After a slide, test every cell of the {piece} for a {wall}.",
            "{object} 민 뒤에는 모든 칸에 {subject} 없는지 검사해야 합니다.",
        )
    },
    explanation: Explanation::OfMove(slide_through_wall),
};

fn testing_the_centre(map: &Map) -> Map {
    map.with_rules(map.rules().with_each_move(|_, rule| {
        if !rule.mv.is_turn() {
            rule.room.retain(|&offset| offset == (0, 0));
        }
    }))
}

fn slide_through_wall(divergence: Divergence, lang: Lang) -> String {
    let (from, cell) = (divergence.from.cell, divergence.wall.unwrap_or(divergence.to.cell));
    let (words, move_name) = (divergence.words(), phrases::move_phrase(lang, divergence.mv));
    let (piece, wall) = (words.piece().get(lang), words.wall().get(lang));
    let object = Particle::Object.after(wall);
    say!(
        lang,
        "From {from}, {move_name}: an end of the {piece} meets the {wall} at {cell}. The mistake tests only the centre, and slides through.",
        "{from}에서 {move_name}: {piece} 끝이 {cell}의 {wall}에 걸립니다. 중심만 검사하므로 {object} 뚫고 지나갑니다."
    )
}

pub const ANY_ORIENTATION: MistakeGuide = MistakeGuide {
    mistake: Mistake {
        misread: |map| {
            map.with_rules(Rules { goal_needs_pose: false, ..Rules::clone(map.rules()) })
        },
        ..Mistake::new("any-orientation", Harm::WrongAnswer)
    },
    suits: |puzzle| puzzle.rules().ends_have_poses(),
    summary: Words("The goal test looks at the cell alone", "칸만 보고 도착했다고 판단합니다"),
    code: (
        CodeLine::Goal,
        Words("if cell matches: return distance", "칸만 맞으면 거리를 반환한다"),
    ),
    advice: |words, lang| {
        let pose = words.pose_noun().get(lang);
        say!(
            lang,
            "The goal test must compare the {pose} as well as the cell.",
            "도착했는지 볼 때 칸뿐 아니라 {pose}도 목표와 같은지 비교해야 합니다.",
        )
    },
    explanation: Explanation::OfMap(stop_across_goal),
};

fn stop_across_goal(map: &Map, lang: Lang) -> String {
    let (words, goal) = (map.puzzle().words(), map.goal());
    let (piece, pose, cell) = (words.piece().get(lang), words.pose(goal.plane, lang), goal.cell);
    let subject = Particle::Subject.after(pose);
    say!(
        lang,
        "The {piece} is on {cell}, but it is not {pose} as its goal is. The mistake stops here all the same.",
        "{cell}에 왔지만 목표처럼 {subject} 아닙니다. 그런데도 여기서 탐색을 끝냅니다."
    )
}

pub const JUMPS_FIRST: MistakeGuide = MistakeGuide {
    mistake: Mistake {
        misread: walking_last,
        ..Mistake::new("jumps-first", Harm::WrongAnswer).about_planes()
    },
    suits: |puzzle| {
        let has = |kind, cost| {
            puzzle.rules().all_moves().any(|rule| (rule.mv.kind(), rule.cost) == (kind, cost))
        };
        has(MoveKind::Jump, Cost::One) && has(MoveKind::Step, Cost::Nothing)
    },
    summary: Words("Walks only once all the jumps are used", "점프를 다 쓴 뒤에만 걷습니다"),
    code: (
        CodeLine::EachMove,
        Words("for each jump; walks only after K:", "점프마다, 다 쓴 뒤에만 걷기마다:"),
    ),
    advice: |_, lang| {
        say!(
            lang,
            "An `else` between jumping and walking. Try the steps from every state,\n\
         whether or not jumps are left.",
            "점프와 걷기가 if와 else로 나뉘어 있지 않은지 보세요.\n\
         점프가 남아 있어도 걷는 이동은 항상 시도해야 합니다.",
        )
    },
    explanation: Explanation::OfMove(untried_walk),
};

fn walking_last(map: &Map) -> Map {
    map.with_rules(map.rules().with_each_move(|_, rule| {
        if rule.cost != Cost::One {
            rule.tried = Tried::OnceKIsUsed;
        }
    }))
}

fn untried_walk(divergence: Divergence, lang: Lang) -> String {
    let (from, move_name, towards) = (
        divergence.from.cell,
        phrases::move_phrase(lang, divergence.mv),
        korean_towards(divergence.mv),
    );
    say!(
        lang,
        "From {from}, {move_name} is a legal walk. The mistake never tries it, because jumps are left.",
        "{from}에서 {towards} 걸을 수 있는데, 점프가 남아 있다는 이유로 시도하지 않습니다."
    )
}

pub const FIRST_START: MistakeGuide = MistakeGuide {
    mistake: Mistake {
        misread: from_the_first_start,
        ..Mistake::new("first-start", Harm::WrongAnswer)
    },
    suits: |puzzle| puzzle.rules().has_many_starts,
    summary: Words("Searches from the first start alone", "첫 시작점에서만 탐색합니다"),
    code: (CodeLine::Start, Words("mark, queue the first start only", "첫 시작점만 큐에 넣는다")),
    advice: |_, lang| {
        say!(
            lang,
            "Put every start in the queue before the loop. They all spread at once.",
            "반복문에 들어가기 전에 시작점을 모두 큐에 넣으세요. 모두 동시에 퍼집니다.",
        )
    },
    explanation: Explanation::OfMap(unqueued_starts),
};

/// The other starts are marked in the input, so such a program never enters them.
fn from_the_first_start(map: &Map) -> Map {
    let Some((&first, others)) = map.starts().split_first() else { return map.clone() };
    let mut grid = map.grid().clone();
    grid.set_walls(others.iter().map(|start| start.cell), true);
    map.starting_at(first).with_grid(grid)
}

fn unqueued_starts(map: &Map, lang: Lang) -> String {
    let (starts, first) = (map.starts().len(), map.start().cell);
    say!(
        lang,
        "All {starts} starts belong in the queue, at distance 0. The mistake queues only {first}.",
        "시작점 {starts}개가 모두 거리 0으로 큐에 들어가야 합니다. 그런데 {first}만 넣습니다."
    )
}
