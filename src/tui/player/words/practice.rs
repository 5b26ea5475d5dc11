//! What Predict and Play say to the learner.

use crate::puzzles::parts::{korean_towards, phrases};
use crate::solver::map::{Goal, Map, State};
use crate::support::i18n::{Lang, count, say};
use crate::tui::player::{Game, Judgement, Reason, Remark};

pub fn predict_prompt(lang: Lang, map: &Map, layer: usize) -> String {
    let known = layer - 1;
    let how = if map.planes() > 1 { &map.puzzle().words().predict_hint(lang) } else { "" };
    say!(
        lang,
        "Layer {known} is in the queue. Mark every state of layer {layer}, then press Enter. {how}",
        "큐에 {known}레벨이 있습니다. {layer}레벨이 될 상태를 모두 표시하고 Enter를 누르세요. {how}",
    )
}

pub fn predict_outcome(lang: Lang, layer: usize, states: usize) -> String {
    if states == 0 {
        return say!(
            lang,
            "Layer {layer} is empty: every move is blocked or already visited, so there was nothing to mark.",
            "{layer}레벨은 비어 있습니다. 모든 이동이 막혔거나 이미 방문한 상태로 가므로, 아무것도 표시하지 않는 것이 정답입니다.",
        );
    }
    let size = count(states, "state");
    say!(
        lang,
        "Layer {layer} has {size}. Put the cursor on a mark to see its reason, or press Enter to go on.",
        "{layer}레벨의 상태는 {states}개입니다. 표시에 커서를 놓으면 이유가 나오고, Enter를 누르면 계속합니다.",
    )
}

pub fn judgement_sentence(lang: Lang, map: &Map, state: State, judgement: Judgement) -> String {
    let (cell, state) = (state.cell, phrases::state_phrase(lang, map, state));
    let reason = match judgement {
        Judgement::Hit(from, mv) | Judgement::Revealed(from, mv) | Judgement::Miss(from, mv) => {
            let (from, move_name, towards) =
                (from.cell, phrases::move_phrase(lang, mv), korean_towards(mv));
            say!(
                lang,
                "{state} is new, and one move from {from}: {move_name}",
                "{state}는 {from}에서 {towards} 한 번에 닿는 새 상태입니다"
            )
        }
        Judgement::Wrong(Reason::Wall) => map.puzzle().words().is_wall(cell, lang),
        Judgement::Wrong(Reason::Earlier(layer)) => {
            say!(
                lang,
                "{state} was already visited in layer {layer}",
                "{state}는 이미 {layer}레벨에서 방문 처리했습니다"
            )
        }
        Judgement::Wrong(Reason::OtherPlane(other)) => {
            let other = phrases::state_phrase(lang, map, other);
            say!(
                lang,
                "the right cell on the wrong board. The layer has {other}",
                "칸은 맞지만 판이 다릅니다. 이 레벨에 있는 것은 {other}입니다"
            )
        }
        Judgement::Wrong(Reason::Refused(from, mv, refusal)) => {
            let why = phrases::refusal(lang, map, from, mv, refusal);
            let (from, move_name) = (from.cell, phrases::move_phrase(lang, mv));
            say!(
                lang,
                "from {from}, {move_name} is refused: {why}",
                "{from}에서 {move_name}: {why}"
            )
        }
        Judgement::Wrong(Reason::TooFar) => {
            say!(
                lang,
                "no single move from the previous layer leads to {state}",
                "앞 레벨에서 한 번 움직여서는 {state}에 닿지 않습니다"
            )
        }
    };
    match judgement {
        Judgement::Revealed(..) => format!("{reason}."),
        Judgement::Hit(..) => say!(lang, "Hit: {reason}.", "맞힘: {reason}."),
        Judgement::Miss(..) => say!(lang, "Missed: {reason}.", "놓침: {reason}."),
        Judgement::Wrong(_) => say!(lang, "Wrong mark: {reason}.", "틀림: {reason}."),
    }
}

pub fn game_sentence(lang: Lang, game: &Game, shortest: Option<usize>) -> String {
    let map = game.map();
    let (made, moves) = (game.moves().len(), count(game.moves().len(), "move"));
    match (game.remark(), game.is_won(), shortest) {
        (Some(Remark::Refused(mv, refusal)), ..) => {
            let (move_name, why) = (
                phrases::move_phrase(lang, mv),
                phrases::refusal(lang, map, game.state(), mv, refusal),
            );
            let cannot =
                if mv.is_turn() { "돌릴".to_owned() } else { korean_towards(mv) + "는 갈" };
            say!(lang, "Refused, {move_name}: {why}.", "{cannot} 수 없습니다. {why}.")
        }
        (_, _, None) => say!(
            lang,
            "This map has no way to the goal. Move around, and see what stops you.",
            "이 지도에는 목표로 가는 길이 없습니다. 움직여 보며 무엇이 막는지 살펴보세요.",
        ),
        _ if !game.can_win() => say!(
            lang,
            "The goal is now out of reach. Take a move back with u.",
            "이제 목표에 닿을 수 없습니다. u를 눌러 한 수 무르세요.",
        ),
        (_, true, Some(shortest)) if made == shortest => say!(
            lang,
            "You reached the goal in {moves}. The shortest is {shortest}: nobody can do better!",
            "{made}번 만에 도착했습니다. 최단 거리도 {shortest}입니다. 더 짧은 길은 없습니다!",
        ),
        (_, true, Some(shortest)) => say!(
            lang,
            "You reached the goal in {moves}. The shortest is {shortest}: press r to try again.",
            "{made}번 만에 도착했습니다. 최단 거리는 {shortest}입니다. r을 눌러 다시 해 보세요.",
        ),
        (Some(Remark::Thinking), ..) => say!(
            lang,
            "Searching for a best move. Esc stops.",
            "가장 좋은 수를 찾고 있습니다. Esc를 누르면 멈춥니다."
        ),
        (Some(Remark::HintStopped(why)), ..) => phrases::stopped(lang, why).to_owned(),
        (Some(Remark::Hint(mv, left)), ..) => {
            let (move_name, moves) = (phrases::move_phrase(lang, mv), count(left, "move"));
            say!(
                lang,
                "Hint: {move_name}. From here the goal is {moves} away.",
                "힌트: {move_name}. 여기서 목표까지는 {left}번 남았습니다."
            )
        }
        _ => match game.moves().last() {
            Some(&mv) => {
                map.puzzle().words().move_made(map, game.states()[made - 1], mv, game.state(), lang)
            }
            None if map.rules().goal == Goal::EveryCell => say!(
                lang,
                "G is the last cell that the search reaches. Get there from its nearest start in as few moves as you can.",
                "G는 탐색이 마지막으로 닿는 칸입니다. 가장 가까운 시작점에서 되도록 적게 움직여 닿아 보세요.",
            ),
            None if map.rules().facing(game.state().plane).is_some() => say!(
                lang,
                "Reach the goal in as few moves as you can. An arrow key turns the piece that way, or takes it ahead.",
                "되도록 적게 움직여 목표에 닿아 보세요. 방향키를 누르면 그쪽으로 돌거나 앞으로 갑니다.",
            ),
            None => say!(
                lang,
                "Reach the goal in as few moves as you can. The legal moves are marked.",
                "되도록 적게 움직여 목표에 닿아 보세요. 갈 수 있는 곳이 표시되어 있습니다.",
            ),
        },
    }
}
