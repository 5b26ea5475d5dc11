//! Phrases that every puzzle shares, filled from its nouns and its rules.

use super::mistakes::is_turn_in_a_square;
use super::phrases;
use crate::puzzles::Puzzle;
use crate::puzzles::file::{Nouns, Text};
use crate::solver::map::{
    Carry, Cell, Cost, Item, Map, Move, MoveKind, Offset, Refusal, Rules, State,
};
use crate::support::i18n::{Lang, Particle, Words, count, say, with_article};

/// The words of one puzzle. Only a whole sentence ends with a full stop.
#[derive(Clone, Copy)]
pub struct Wording {
    pub(super) puzzle: Puzzle,
    pub(super) rules: &'static Rules,
    nouns: &'static Nouns,
}

impl Text {
    pub fn words(&'static self) -> Words {
        Words(&self.en, &self.ko)
    }
}

impl Puzzle {
    pub(crate) fn words(self) -> Wording {
        Wording { puzzle: self, rules: self.rules(), nouns: &self.definition().nouns }
    }
}

/// Nouns.
impl Wording {
    /// The puzzle in a word: `monkey`.
    pub fn label(self) -> Words {
        let name = &self.puzzle.definition().name;
        self.nouns.label.as_ref().map_or(Words(name, name), Text::words)
    }

    pub fn title(self) -> Words {
        self.puzzle.definition().title.words()
    }

    pub fn piece(self) -> Words {
        self.nouns.piece.as_ref().map_or(self.label(), Text::words)
    }

    /// A wall in a word: `tree`.
    pub fn wall(self) -> Words {
        self.nouns.wall.as_ref().map_or(Words("wall", "벽"), Text::words)
    }

    /// A move that uses K, in a word: `jump`.
    pub fn use_of_k(self) -> Words {
        let mut costly = self.rules.all_moves().filter(|rule| rule.cost != Cost::Nothing);
        match &self.nouns.k {
            Some(noun) => noun.words(),
            None if self.counts_walls() => Words("break", "벽 부수기"),
            None if costly.all(|rule| rule.mv.is_jump()) => Words("jump", "점프"),
            None => Words("special move", "특수 이동"),
        }
    }

    /// Whether all that K counts is broken walls.
    pub(super) fn counts_walls(self) -> bool {
        self.rules.has_k() && self.rules.all_moves().all(|rule| rule.cost != Cost::One)
    }

    /// A move that leads to another plane, in a word.
    pub fn crossing(self) -> Words {
        match self.rules.carry {
            Carry::Keys => Words("key taken", "열쇠 얻음"),
            Carry::K if self.rules.poses.len() == 1 => self.use_of_k(),
            _ if self.rules.changes_pose_only_by_turning() && !self.rules.has_k() => {
                Words("turn", "회전")
            }
            _ => Words("change of board", "판 바뀜"),
        }
    }

    /// Whether the piece's own cell is its centre in every pose.
    pub fn has_centre(self) -> bool {
        let is_even =
            |cells: &Vec<Offset>| cells.iter().all(|cell| cells.contains(&(-cell.0, -cell.1)));
        self.rules.poses.iter().all(|pose| is_even(&pose.cells))
    }

    /// The cell by which a piece of several is known.
    pub(super) fn own_cell(self, lang: Lang) -> &'static str {
        if self.has_centre() { lang.pick("centre", "중심") } else { lang.pick("@ cell", "@ 칸") }
    }

    /// What a pose is: `direction`.
    pub fn pose_noun(self) -> Words {
        match &self.nouns.pose {
            Some(noun) => noun.words(),
            None if self.rules.changes_pose_only_by_turning() => Words("direction", "방향"),
            None => Words("pose", "자세"),
        }
    }

    /// What is carried, as in `visited[row][col][jumps used]`.
    pub(super) fn carried_noun(self, lang: Lang) -> Option<String> {
        let noun = self.use_of_k().get(lang);
        Some(match self.rules.carry {
            Carry::Nothing => return None,
            Carry::Keys => say!(lang, "keys held", "가진 열쇠"),
            Carry::K if self.counts_walls() => say!(lang, "walls broken", "부순 벽의 수"),
            Carry::K => say!(lang, "{noun}s used", "사용한 {noun} 수"),
        })
    }

    /// The parts of a state beside its cell.
    pub(super) fn hidden_parts(self, lang: Lang) -> Vec<String> {
        let pose = (self.rules.poses.len() > 1).then(|| self.pose_noun().get(lang).to_owned());
        self.carried_noun(lang).into_iter().chain(pose).collect()
    }

    /// What `visited[r][c][…]` has in its last brackets.
    pub fn plane_variable(self) -> &'static str {
        match (self.rules.carry, self.rules.poses.len()) {
            (Carry::Nothing, 1) => "0",
            (Carry::Nothing, _) => "pose",
            (_, 2..) => "board",
            _ => self.carried_variable(),
        }
    }

    fn carried_variable(self) -> &'static str {
        match self.rules.carry {
            Carry::Keys => "keys",
            _ if self.counts_walls() => "broken",
            _ if self.use_of_k().0 == "jump" => "jumps",
            _ => "used",
        }
    }

    /// How a program works out the number of a plane: `jumps`, `(2 * broken + night)`.
    pub fn plane_expression(self) -> String {
        let carried = self.carried_variable();
        match self.puzzle.pose_names() {
            _ if self.plane_variable() != "board" => self.plane_variable().to_owned(),
            [_, second] => format!("(2 * {carried} + {})", second.replace('-', "_")),
            poses => format!("({} * {carried} + pose)", poses.len()),
        }
    }
}

/// Planes and states.
impl Wording {
    /// The name of a pose: `horizontal`. One that a mistake has added is named as its original.
    pub fn pose(self, pose: usize, lang: Lang) -> &'static str {
        let name = &self.puzzle.pose_names()[self.rules.pose_of(pose)];
        self.nouns.poses.get(name.as_str()).map_or(name, |text| text.words().get(lang))
    }

    /// Whether only a mistake has `plane`, in which the piece lies end for end.
    fn is_flipped(self, plane: usize) -> bool {
        self.rules.carry == Carry::Nothing && plane >= self.rules.poses.len()
    }

    /// The title of a plane: `1 jump used`.
    pub fn plane_label(self, plane: usize, lang: Lang) -> String {
        if self.is_flipped(plane) {
            let short = self.plane_short(self.rules.pose_of(plane), lang);
            return say!(lang, "{short}, flipped", "{short}, 뒤집힘");
        }
        let (used, noun) = (self.rules.carried(plane), self.use_of_k().get(lang));
        let carried = match self.rules.carry {
            Carry::Nothing => None,
            Carry::Keys => Some(keys_held(used, lang)),
            Carry::K if self.counts_walls() => {
                Some(lang.pick(count(used, "wall") + " broken", format!("벽 {used}개 부숨")))
            }
            Carry::K => {
                Some(lang.pick(count(used, noun) + " used", format!("{noun} {used}번 사용")))
            }
        };
        self.with_pose(carried, plane, lang)
    }

    fn with_pose(self, carried: Option<String>, plane: usize, lang: Lang) -> String {
        let pose = (self.rules.poses.len() > 1).then(|| self.pose(plane, lang).to_owned());
        Vec::from_iter(carried.into_iter().chain(pose)).join(", ")
    }

    /// A plane in as few letters as tell it from the others: `1`, `ac`, `H`, `1N`.
    pub fn plane_short(self, plane: usize, lang: Lang) -> String {
        let carried = match (self.rules.carry, self.rules.carried(plane)) {
            (Carry::Keys, 0) => "-".to_owned(),
            (Carry::Keys, keys) => key_letters(keys).collect(),
            (Carry::Nothing, _) if self.rules.poses.len() > 1 => String::new(),
            (_, used) => used.to_string(),
        };
        let flipped = if self.is_flipped(plane) { "'" } else { "" };
        format!("{carried}{}{flipped}", self.pose_short(self.rules.pose_of(plane), lang))
    }

    /// The initial of a pose's name in the file, if those all differ. Korean names are short.
    fn pose_short(self, pose: usize, lang: Lang) -> String {
        let names = self.puzzle.pose_names();
        let initial =
            |name: &String| name.chars().take(1).flat_map(char::to_uppercase).collect::<String>();
        let is_shared =
            |name| names.iter().filter(|other| initial(other) == initial(name)).count() > 1;
        match lang {
            _ if names.len() == 1 => String::new(),
            Lang::Ko if self.pose(pose, lang) != self.pose(pose, Lang::En) => {
                self.pose(pose, lang).to_owned()
            }
            _ if names.iter().any(is_shared) => names[pose].clone(),
            _ => initial(&names[pose]),
        }
    }

    /// What a piece in `plane` has or how it lies, beside a move that it made: `jumps left: 1`.
    pub fn status(self, map: &Map, plane: usize, lang: Lang) -> String {
        if !self.rules.has_k() {
            return self.plane_label(plane, lang);
        }
        let (left, noun) = (map.k() - self.rules.carried(plane), self.use_of_k().get(lang));
        let left = match self.counts_walls() {
            true => say!(lang, "{noun}s left: {left}", "부술 기회: {left}"),
            false => say!(lang, "{noun}s left: {left}", "남은 {noun}: {left}"),
        };
        self.with_pose(Some(left), plane, lang)
    }

    /// What has been used or taken in `plane`. In English it follows "with", and in Korean it goes
    /// before a noun: `1 jump used`, `점프를 1번 쓴`.
    pub(super) fn having(self, plane: usize, lang: Lang) -> Option<String> {
        let (used, noun) = (self.rules.carried(plane), self.use_of_k().get(lang));
        let (uses, walls, object) =
            (count(used, noun), count(used, "wall"), Particle::Object.after(noun));
        Some(match (self.rules.carry, used) {
            (Carry::Nothing, _) => return None,
            (Carry::Keys, 0) => say!(lang, "no keys", "열쇠가 없는"),
            (Carry::Keys, _) => {
                let keys = keys_held(used, lang);
                say!(lang, "{keys}", "{keys}를 가진")
            }
            (_, 0) if self.counts_walls() => say!(lang, "no wall broken", "벽을 안 부순"),
            _ if self.counts_walls() => say!(lang, "{walls} broken", "벽을 {used}개 부순"),
            (_, 0) => say!(lang, "no {noun}s used", "{object} 안 쓴"),
            _ => say!(lang, "{uses} used", "{object} {used}번 쓴"),
        })
    }

    /// A state as a noun, on a map of several planes. In Korean it ends in 상태, so that any
    /// particle can follow.
    pub fn state(self, State { cell, plane }: State, lang: Lang) -> String {
        let (having, name) = (self.having(plane, lang), self.pose(plane, lang));
        let pose = (self.rules.poses.len() > 1).then(|| match lang {
            Lang::En => name.to_owned(),
            _ if !self.rules.is_one_cell() => Particle::Towards.after(name) + " 놓인",
            _ if self.rules.facing(plane).is_some() => Particle::Object.after(name) + " 보는",
            _ => format!("{name}의"),
        });
        let parts = match lang {
            Lang::En => {
                [Some(cell.to_string()), pose, having.map(|having| format!("with {having}"))]
            }
            Lang::Ko => [having, pose, Some(format!("{cell} 상태"))],
        };
        Vec::from_iter(parts.into_iter().flatten()).join(" ")
    }

    /// How `trace` writes a state. `extra_planes` says that a mistake has added some.
    pub fn state_key(self, extra_planes: bool, lang: Lang) -> String {
        let parts = self.hidden_parts(lang).join(lang.pick(" and ", "와 "));
        let parts = if parts.is_empty() { "0" } else { &parts };
        let explained = |pose| {
            let (short, name) = (self.pose_short(pose, Lang::En), self.pose(pose, lang));
            say!(lang, "{short} is {name}", "{short}: {name}")
        };
        let poses = (0..self.rules.poses.len()).filter(|_| self.rules.poses.len() > 1);
        let flipped = extra_planes.then(|| say!(lang, "' is end for end", "': 양 끝이 뒤바뀜"));
        let key = Vec::from_iter(poses.map(explained).chain(flipped)).join(", ");
        match key.is_empty() {
            true => say!(lang, "A state is (row,col,{parts}).", "상태는 (행,열,{parts})입니다."),
            false => say!(
                lang,
                "A state is (row,col,{parts}): {key}.",
                "상태는 (행,열,{parts})입니다. {key}."
            ),
        }
    }
}

/// Moves.
impl Wording {
    /// That there is a wall on `cell`: `(1, 2) is a tree`.
    pub fn is_wall(self, cell: Cell, lang: Lang) -> String {
        let wall = self.wall().get(lang);
        let (a_wall, subject) = (with_article(wall), Particle::Subject.after(wall));
        say!(lang, "{cell} is {a_wall}", "{cell}에는 {subject} 있습니다")
    }

    /// The line of the pseudocode that tests whether K is used up.
    pub fn k_test(self, lang: Lang) -> String {
        let noun = self.use_of_k().get(lang);
        let (one, subject) = (with_article(noun), Particle::Subject.after(noun));
        match self.counts_walls() {
            true => {
                say!(lang, "if a wall, and K are broken: skip", "부순 벽이 K개를 넘으면 건너뛴다")
            }
            false => {
                say!(lang, "if {one}, and K are used: skip", "{subject} K번을 넘으면 건너뛴다")
            }
        }
    }

    /// Why `mv` cannot be made from `from`: `the tree at (1, 2) is in the way`.
    pub fn refusal(self, map: &Map, from: State, mv: Move, refusal: Refusal, lang: Lang) -> String {
        let (wall, noun) = (self.wall().get(lang), self.use_of_k().get(lang));
        let (a_wall, subject) = (with_article(wall), Particle::Subject.after(wall));
        let breaks = map.breaks_by(from, mv);
        let turns_in_a_square = self.needs_square(from, mv);
        match refusal {
            Refusal::Wall(cell) if !map.grid().is_wall(cell) => {
                say!(
                    lang,
                    "{cell} is a start that was never queued",
                    "{cell}은 큐에 넣지 않은 시작점입니다"
                )
            }
            Refusal::Wall(cell) if breaks && map.k() == 0 => self.is_wall(cell, lang),
            Refusal::Wall(cell) if breaks => say!(
                lang,
                "{cell} is {a_wall}, and no {noun} is left",
                "{cell}에 {subject} 있는데 더는 부술 수 없습니다"
            ),
            Refusal::Wall(cell) if map.can_enter_walls() && self.rules.poses.len() > 1 => {
                let pose = self.pose(from.plane, lang);
                say!(
                    lang,
                    "{cell} is {a_wall}, which does not break {pose}",
                    "{cell}에 {subject} 있는데 {pose}에는 부술 수 없습니다"
                )
            }
            Refusal::Wall(cell) if turns_in_a_square => say!(
                lang,
                "a turn needs all of the 3×3, and the {wall} at {cell} is in it",
                "둘레 3×3 안의 {cell}에 {subject} 있습니다"
            ),
            Refusal::Wall(cell) => {
                say!(lang, "the {wall} at {cell} is in the way", "{cell}의 {wall}에 막힙니다")
            }
            Refusal::Door(cell) => {
                let key = map.grid().item(cell).map_or('?', Item::letter).to_ascii_lowercase();
                say!(
                    lang,
                    "the door at {cell} needs key {key}",
                    "{cell}의 문을 열려면 열쇠 {key}가 필요합니다"
                )
            }
            Refusal::OffBoard if turns_in_a_square => say!(
                lang,
                "the 3×3 that a turn needs is partly off the board",
                "둘레의 3×3이 지도 밖으로 나갑니다"
            ),
            Refusal::OffBoard if !self.rules.is_one_cell() => {
                let piece = self.piece().get(lang);
                let subject = Particle::Subject.after(piece);
                say!(lang, "the {piece} would leave the board", "{subject} 지도 밖으로 나갑니다")
            }
            Refusal::OffBoard => phrases::off_the_board(lang),
            Refusal::NoJumpsLeft => {
                let subject = Particle::Subject.after(noun);
                say!(lang, "no {noun}s are left", "남은 {subject} 없습니다")
            }
            Refusal::LeftOut | Refusal::OtherPose => {
                say!(
                    lang,
                    "this search leaves that move out",
                    "이 탐색은 그 이동을 시도하지 않습니다"
                )
            }
        }
    }

    /// Whether `mv` needs the 3×3 around the piece.
    fn needs_square(self, from: State, mv: Move) -> bool {
        self.rules.rule(from.plane, mv).is_some_and(is_turn_in_a_square)
    }

    /// A sentence on a move that the piece makes between two states.
    pub fn move_made(self, map: &Map, from: State, mv: Move, to: State, lang: Lang) -> String {
        let (cell, pose) = (to.cell, self.pose(to.plane, lang));
        let (way, towards) = (phrases::offset_in_words(mv, lang), phrases::korean_towards(mv));
        let left = map.k().saturating_sub(self.rules.carried(to.plane));
        let (noun, wall) = (self.use_of_k().get(lang), self.wall().get(lang));
        let (uses, topic) = (count(left, noun), Particle::Topic.after(noun));
        let gained = self.rules.carried(to.plane) ^ self.rules.carried(from.plane);
        match mv.kind() {
            MoveKind::Turn if self.needs_square(from, mv) => say!(
                lang,
                "Turn about {cell}: all nine cells around the centre are free.",
                "중심 {cell} 둘레의 3×3이 비어 있어 회전합니다."
            ),
            MoveKind::Turn => say!(
                lang,
                "Turn on {cell}: now {pose}.",
                "{cell}에서 회전합니다. 이제 {pose}입니다."
            ),
            MoveKind::Wait => say!(
                lang,
                "Wait on {cell}, to go on {pose}.",
                "{cell}에서 기다립니다. 이제 {pose}입니다."
            ),
            _ if gained != 0 && self.rules.carry == Carry::Keys => {
                let keys = keys_held(gained, lang);
                say!(
                    lang,
                    "Go {way}, and take {keys} at {cell}.",
                    "{towards} 가서 {cell}의 {keys}를 줍습니다."
                )
            }
            _ if gained != 0 && map.grid().is_wall(cell) => {
                let object = Particle::Object.after(wall);
                say!(
                    lang,
                    "Go {way}, and break the {wall} at {cell}: {uses} left.",
                    "{towards} 가면서 {cell}의 {object} 부숩니다. 부술 기회는 {left}번 남았습니다."
                )
            }
            MoveKind::Jump if gained != 0 => say!(
                lang,
                "Jump {way}, over whatever lies between: {uses} left.",
                "사이에 무엇이 있든 {way} 점프합니다. 남은 {topic} {left}번입니다."
            ),
            MoveKind::Jump => say!(lang, "Jump {way}, to {cell}.", "{way} 점프해 {cell}에 섭니다."),
            _ if !self.rules.is_one_cell() && self.has_centre() && from.plane == to.plane => {
                say!(
                    lang,
                    "Slide {way}: the centre moves to {cell}.",
                    "{towards} 밀어 중심을 {cell}에 놓습니다."
                )
            }
            _ if !self.rules.is_one_cell() => {
                say!(
                    lang,
                    "Go {way}, to {cell}: now {pose}.",
                    "{towards} 움직여 {cell}에 놓입니다. 이제 {pose}입니다."
                )
            }
            _ if map.goals().is_empty() => say!(
                lang,
                "The search spreads {way}, to {cell}.",
                "{towards} 퍼져 {cell}에 닿습니다."
            ),
            _ if phrases::is_one_side(mv) => {
                say!(lang, "Walk {way} to {cell}.", "{towards} 한 칸 걸어 {cell}에 섭니다.")
            }
            _ => say!(lang, "Go {way}, to {cell}.", "{towards} 가서 {cell}에 섭니다."),
        }
    }

    /// A sentence on where to mark a prediction, on a map of several planes.
    pub fn predict_hint(self, lang: Lang) -> String {
        let (piece, own, noun) =
            (self.piece().get(lang), self.own_cell(lang), self.use_of_k().get(lang));
        match self.rules.carry {
            _ if !self.rules.is_one_cell() => {
                say!(lang, "Mark the {piece}'s {own}.", "{piece}의 {own}을 표시합니다.")
            }
            _ if self.rules.poses.len() > 1 => {
                say!(
                    lang,
                    "Mind the board that a move leads to.",
                    "이동한 뒤에 어느 판인지 살펴보세요."
                )
            }
            Carry::Keys => say!(
                lang,
                "A new key leads to another board.",
                "새 열쇠를 주우면 다른 판으로 갑니다."
            ),
            _ if self.counts_walls() => {
                say!(
                    lang,
                    "A step onto a wall lands on the next board.",
                    "벽을 부수면 다음 판으로 갑니다."
                )
            }
            _ => say!(lang, "A {noun} lands on the next board.", "{noun}하면 다음 판으로 갑니다."),
        }
    }
}

fn key_letters(keys: usize) -> impl Iterator<Item = char> {
    let held =
        Item::all().filter(move |item| matches!(item, Item::Key(_)) && keys & item.bit() != 0);
    held.map(Item::letter)
}

/// `no keys`, `key a`, `keys a c`. The names of these letters all end in a vowel in Korean.
fn keys_held(keys: usize, lang: Lang) -> String {
    let letters = Vec::from_iter(key_letters(keys).map(String::from)).join(" ");
    match keys.count_ones() {
        0 => say!(lang, "no keys", "열쇠 없음"),
        1 => say!(lang, "key {letters}", "열쇠 {letters}"),
        _ => say!(lang, "keys {letters}", "열쇠 {letters}"),
    }
}
