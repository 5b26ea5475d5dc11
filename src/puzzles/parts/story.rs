//! What is told of a puzzle as a whole: by its file if that has a story, and otherwise from its
//! rules. A plain maze has the same story in every puzzle.

use super::{Wording, phrases};
use crate::puzzles::ProblemId;
use crate::puzzles::file::Text;
use crate::solver::map::{Carry, Cost, Goal, Map, MoveRule};
use crate::support::i18n::{Lang, Particle, count, say, with_article};

/// A puzzle's words on paper, in one language.
pub struct SheetWords {
    pub title: &'static str,
    /// For the legend: a wall, a number, and a move to another plane.
    pub wall: String,
    pub distance: String,
    pub crossing: String,
    pub rules: String,
    /// Where a state's distance is written: `in its cell`.
    pub place: String,
    /// What the answer is: `Fewest moves`.
    pub answer: &'static str,
}

impl Wording {
    /// For the first screen: what the piece must do, and why the search keeps these boards.
    pub fn introduction(self, map: &Map, lang: Lang) -> String {
        match &self.puzzle.definition().story.introduction {
            _ if map.is_plain_maze() => say!(
                lang,
                "Find the shortest way to G, one cell at a time. The search spreads out from the start, and numbers each cell that it reaches.",
                "한 칸씩 걸어 G까지 가는 가장 짧은 길을 찾습니다. 탐색은 시작점에서 퍼져 나가며 닿는 칸마다 거리를 적습니다."
            ),
            Some(text) => filled(text, map, lang),
            None => format!("{} {}", self.task(lang), self.what_a_state_is(map, lang)),
        }
    }

    /// Two paragraphs for the rules page: the problem, and what a state is.
    pub fn rules(self, map: &Map, lang: Lang) -> [String; 2] {
        let story = &self.puzzle.definition().story;
        let problem = match &story.rules {
            _ if map.is_plain_maze() => say!(
                lang,
                "A plain maze, as in Baekjoon 2178. Walk to the goal, one free cell at a time. Some problems want the moves. Others, such as 2178, want the cells on the way, both ends included: moves + 1.",
                "백준 2178번과 같은 보통 미로입니다. 빈칸을 한 칸씩 걸어 목표까지 갑니다. 이동 횟수를 묻는 문제도 있고, 2178번처럼 시작과 끝을 포함해 지나간 칸의 수(이동 횟수 + 1)를 묻는 문제도 있습니다."
            ),
            text => {
                let rules = text
                    .as_ref()
                    .map_or_else(|| self.task_and_moves(map, lang), |text| filled(text, map, lang));
                sentences([source(map, lang), Some(rules), self.what_is_counted(map, lang)])
            }
        };
        let own = story.state.as_ref().filter(|_| !map.is_plain_maze());
        [
            problem,
            own.map_or_else(|| self.what_a_state_is(map, lang), |text| filled(text, map, lang)),
        ]
    }

    /// The words of a figure and a worksheet.
    pub fn sheet(self, map: &Map, lang: Lang) -> SheetWords {
        let (definition, piece) = (self.puzzle.definition(), self.piece().get(lang));
        let (title, rules) = match definition
            .story
            .sheet
            .as_ref()
            .or(definition.story.rules.as_ref())
        {
            _ if map.is_plain_maze() => (
                lang.pick("A plain maze", "미로 탐색"),
                say!(
                    lang,
                    "Go from S to G, one free cell up, down, left or right at a time. Counting S and G, a way has one more cell than it has moves.",
                    "S에서 G까지 상하좌우로 빈칸을 한 칸씩 걷습니다. S와 G를 포함해 지나간 칸의 수는 이동 횟수보다 하나 많습니다.",
                ),
            ),
            text => {
                let rules = text
                    .map_or_else(|| self.task_and_moves(map, lang), |text| filled(text, map, lang));
                (self.title().get(lang), sentences([Some(rules), self.what_is_counted(map, lang)]))
            }
        };
        let own = self.own_cell(lang);
        let (distance, place) = match self.rules.is_one_cell() {
            true => (
                say!(lang, "Moves from the start", "시작부터의 이동 횟수"),
                say!(lang, "in its cell", "그 칸"),
            ),
            false => (
                say!(lang, "Moves, at the {piece}'s {own}", "이동 횟수 ({piece} {own}에 표시)"),
                say!(lang, "at the {piece}'s {own}", "{piece}의 {own}"),
            ),
        };
        let answer = match (self.rules.goal, map.rules().counts_cells) {
            (Goal::EveryCell, _) => lang.pick("The last layer", "마지막 레벨"),
            (_, true) => lang.pick("Fewest cells", "최소 칸 수"),
            (_, false) => lang.pick("Fewest moves", "최소 이동 횟수"),
        };
        let [wall, crossing] =
            [self.wall(), self.crossing()].map(|noun| capitalised(noun.get(lang)));
        SheetWords { title, wall, distance, crossing, rules, place, answer }
    }

    fn task(self, lang: Lang) -> String {
        let (piece, goal) = (self.piece().get(lang), self.puzzle.drawn_symbols().goal);
        let object = Particle::Object.after(piece);
        match self.rules.goal {
            Goal::One => say!(
                lang,
                "The {piece} must reach {goal} in the fewest moves.",
                "{object} 최소 이동 횟수로 {goal}까지 옮겨야 합니다."
            ),
            Goal::Any => say!(
                lang,
                "The {piece} must reach any {goal} in the fewest moves.",
                "{object} 최소 이동 횟수로 아무 {goal}까지 옮겨야 합니다."
            ),
            Goal::EveryCell => say!(
                lang,
                "The search must reach every free cell. The answer is its last layer.",
                "탐색이 모든 빈칸에 닿아야 합니다. 답은 마지막 레벨입니다."
            ),
        }
    }

    /// The rules in full, for a puzzle whose file does not tell them.
    fn task_and_moves(self, map: &Map, lang: Lang) -> String {
        let of_pose = |pose| {
            let alike =
                self.rules.moves_from(pose).chunk_by(|a, b| (a.to, a.cost) == (b.to, b.cost));
            let moves =
                Vec::from_iter(alike.map(|rules| self.alike_moves(pose, rules, lang))).join("; ");
            match (self.rules.poses.len(), self.pose(pose, lang)) {
                (1, _) => say!(lang, "Its moves: {moves}.", "이동: {moves}."),
                (_, name) => {
                    say!(lang, "Its moves when {name}: {moves}.", "{name}일 때의 이동: {moves}.")
                }
            }
        };
        let (k, goal) = (map.k(), self.pose(map.goal().plane, lang));
        let others = [
            self.rules.ends_have_poses().then(|| {
                say!(lang, "It must arrive {goal}.", "도착할 때는 {goal} 자세여야 합니다.")
            }),
            self.rules.has_k().then(|| say!(lang, "K is {k}.", "K는 {k}입니다.")),
            (self.rules.carry == Carry::Keys).then(|| {
                say!(
                    lang,
                    "Stepping on a key takes it, and a door needs the key with its letter.",
                    "열쇠는 밟으면 줍고, 문은 같은 글자의 열쇠가 있어야 지나갑니다."
                )
            }),
        ];
        let poses = (0..self.rules.poses.len()).map(of_pose);
        sentences([self.task(lang)].into_iter().chain(poses).map(Some).chain(others))
    }

    /// Moves `from` one pose that all have the same cost and lead to the same pose, with those.
    fn alike_moves(self, from: usize, rules: &[MoveRule], lang: Lang) -> String {
        let moves = Vec::from_iter(rules.iter().map(|rule| phrases::move_phrase(lang, rule.mv)))
            .join(" / ");
        let (wall, after) = (self.wall().get(lang), self.pose(rules[0].to, lang));
        let a_wall = with_article(wall);
        let cost = match rules[0].cost {
            Cost::Nothing => None,
            Cost::One => Some(say!(lang, "uses one of K", "K를 하나 씀")),
            Cost::OneOnAWall => {
                Some(say!(lang, "may break {a_wall}, for one of K", "K를 하나 쓰면 {wall}도 부숨"))
            }
        };
        let pose = (rules[0].to != from).then(|| say!(lang, "then {after}", "그 뒤에는 {after}"));
        match Vec::from_iter(cost.into_iter().chain(pose)).join(", ") {
            effects if effects.is_empty() => moves,
            effects => format!("{moves} ({effects})"),
        }
    }

    fn what_a_state_is(self, map: &Map, lang: Lang) -> String {
        let (parts, boards) = (self.hidden_parts(lang), map.planes());
        let parts = match (lang, &parts[..]) {
            (Lang::En, [carried, pose]) => format!(", the {carried} and the {pose}"),
            (Lang::En, _) => format!(" and the {}", parts.concat()),
            (Lang::Ko, _) => parts.join(", "),
        };
        match self.rules.carry {
            _ if boards == 1 => {
                say!(lang, "A state is a cell, and nothing more.", "상태는 칸 하나가 전부입니다.")
            }
            Carry::Keys => say!(
                lang,
                "A state is a cell{parts}, so each new set of keys gets a board.",
                "상태는 칸, {parts}입니다. 그래서 열쇠 묶음이 새로 생길 때마다 판이 늘어납니다."
            ),
            _ => say!(
                lang,
                "A state is a cell{parts}, so there are {boards} boards.",
                "상태는 칸, {parts}입니다. 그래서 판은 {boards}개입니다."
            ),
        }
    }

    /// A sentence on the answer, for a puzzle that does not always count moves.
    fn what_is_counted(self, map: &Map, lang: Lang) -> Option<String> {
        self.rules.counts_cells.then(|| match map.rules().counts_cells {
            true => say!(
                lang,
                "The answer counts the cells on the way, both ends included: moves + 1.",
                "답은 시작과 끝을 포함해 지나간 칸의 수, 곧 이동 횟수 + 1입니다."
            ),
            false => say!(lang, "The answer counts the moves.", "답은 이동 횟수입니다."),
        })
    }
}

/// Which of the judges' problems `map` is of: its puzzle's first, and any that has just its K.
fn source(map: &Map, lang: Lang) -> Option<String> {
    let problem_id = ProblemId::of(map);
    if problem_id.leetcode().is_some() {
        return Some(format!("LeetCode {problem_id}."));
    }
    let problems = map.puzzle().problems().iter();
    let problems = problems.filter(|problem| problem.fixed_k().is_none_or(|k| k == map.k()));
    let numbers =
        Vec::from_iter(problems.filter_map(|problem| Some(problem.number?.to_string()))).join(", ");
    let is_baekjoon = !numbers.is_empty() && map.puzzle().path().is_none();
    is_baekjoon.then(|| say!(lang, "Baekjoon {numbers}.", "백준 {numbers}."))
}

/// `text` with the K of `map` for each `{k}`, and a count of that noun for each `{k noun}`.
fn filled(text: &'static Text, map: &Map, lang: Lang) -> String {
    let mut parts = text.words().get(lang).split("{k");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.split_once('}') {
        Some(("", rest)) => format!("{text}{}{rest}", map.k()),
        Some((noun, rest)) if noun.starts_with(' ') => text + &count(map.k(), &noun[1..]) + rest,
        _ => text + "{k" + part,
    })
}

fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

fn capitalised(noun: &str) -> String {
    let mut letters = noun.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
