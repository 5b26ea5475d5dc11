//! The words for a move that is made or refused.

use super::Wording;
use super::states::keys_held;
use crate::puzzles::parts::mistakes::is_turn_in_a_square;
use crate::puzzles::parts::phrases;
use crate::solver::map::{Carry, Cell, Item, Map, Move, MoveKind, Refusal, State};
use crate::support::i18n::{Lang, Particle, count, say, with_article};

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
                    "{cell} 칸은 큐에 넣지 않은 시작점입니다"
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
