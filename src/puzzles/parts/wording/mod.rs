//! Phrases that every puzzle shares, filled from its nouns and its rules. Here are the nouns.

mod moves;
mod states;

use crate::puzzles::Puzzle;
use crate::puzzles::file::{Nouns, Text};
use crate::solver::map::{Carry, Cost, Offset, Rules};
use crate::support::i18n::{Lang, Words, say};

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
            Carry::Keys if self.rules.poses.len() == 1 => Words("key taken", "열쇠 얻음"),
            Carry::K if self.rules.poses.len() == 1 => self.use_of_k(),
            _ if self.rules.changes_pose_only_by_turning()
                && self.rules.carry == Carry::Nothing =>
            {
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
        let (noun, wall) = (self.use_of_k().get(lang), self.wall().get(lang));
        Some(match self.rules.carry {
            Carry::Nothing => return None,
            Carry::Keys => say!(lang, "keys held", "가진 열쇠"),
            Carry::K if self.counts_walls() => say!(lang, "{wall}s broken", "부순 {wall}의 수"),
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
