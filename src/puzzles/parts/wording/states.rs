//! The words for a board and for a state.

use super::Wording;
use crate::solver::map::{Carry, Item, Map, State};
use crate::support::i18n::{Lang, Particle, count, say};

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
                let wall = self.wall().get(lang);
                Some(lang.pick(count(used, wall) + " broken", format!("{wall} {used}개 부숨")))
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
    pub fn having(self, plane: usize, lang: Lang) -> Option<String> {
        let (used, noun) = (self.rules.carried(plane), self.use_of_k().get(lang));
        let noun = if self.counts_walls() { self.wall().get(lang) } else { noun };
        let (uses, object) = (count(used, noun), Particle::Object.after(noun));
        Some(match (self.rules.carry, used) {
            (Carry::Nothing, _) => return None,
            (Carry::Keys, 0) => say!(lang, "no keys", "열쇠가 없는"),
            (Carry::Keys, _) => {
                let keys = keys_held(used, lang);
                say!(lang, "{keys}", "{keys}를 가진")
            }
            (_, 0) if self.counts_walls() => say!(lang, "no {noun} broken", "{object} 안 부순"),
            _ if self.counts_walls() => say!(lang, "{uses} broken", "{object} {used}개 부순"),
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
        let poses = 0..self.rules.poses.len();
        if poses.len() == 1 {
            let parts = if parts.is_empty() { "0" } else { &parts };
            return say!(lang, "A state is (row,col,{parts}).", "상태는 (행,열,{parts})입니다.");
        }
        let letters = Vec::from_iter(poses.clone().map(|pose| self.pose_short(pose, Lang::En)));
        let names = Vec::from_iter(poses.map(|pose| self.pose(pose, lang)));
        let pairs = letters.iter().zip(&names).map(|(letter, name)| match lang {
            Lang::En => format!("{letter} is {name}"),
            Lang::Ko => format!("{} {name}", Particle::Topic.after(letter)),
        });
        let pairs = Vec::from_iter(pairs).join(", ");
        let (letters, names) = (letters.join(" or "), names.join(" or "));
        let (piece, own) = (self.piece().get(lang), self.own_cell(lang));
        if extra_planes {
            say!(
                lang,
                "A state is (row,col,{letters}): {names}, with ' if end for end.",
                "상태는 (행,열,{parts})입니다. {pairs}, '는 양 끝이 뒤바뀐 것입니다."
            )
        } else if self.rules.carry == Carry::Nothing && !self.rules.is_one_cell() {
            say!(
                lang,
                "A state is (row,col,{letters}): the {piece}'s {own}, {names}.",
                "상태는 (행,열,{parts})입니다. 행과 열은 {piece}의 {own}, {pairs}입니다."
            )
        } else {
            say!(
                lang,
                "A state is (row,col,{parts}): {pairs}.",
                "상태는 (행,열,{parts})입니다. {pairs}입니다."
            )
        }
    }
}

fn key_letters(keys: usize) -> impl Iterator<Item = char> {
    let held =
        Item::all().filter(move |item| matches!(item, Item::Key(_)) && keys & item.bit() != 0);
    held.map(Item::letter)
}

/// `no keys`, `key a`, `keys a c`. The names of these letters all end in a vowel in Korean.
pub(super) fn keys_held(keys: usize, lang: Lang) -> String {
    let letters = Vec::from_iter(key_letters(keys).map(String::from)).join(" ");
    match keys.count_ones() {
        0 => say!(lang, "no keys", "열쇠 없음"),
        1 => say!(lang, "key {letters}", "열쇠 {letters}"),
        _ => say!(lang, "keys {letters}", "열쇠 {letters}"),
    }
}
