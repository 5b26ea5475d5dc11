//! The keys of a puzzle's file, as they are written. An unknown key is refused.

use indexmap::IndexMap;
use serde::Deserialize;
use toml::Spanned;

use super::Text;
use crate::solver::map::Goal;

pub type Name = Spanned<String>;

/// Rows of `#` and `.`, with one `@` on the piece's own cell.
pub type Drawing = Spanned<Vec<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    pub name: Name,
    pub title: Option<Text>,
    pub starts: Option<Spanned<Count>>,
    pub goal: Option<Spanned<Goal>>,
    pub goal_pose: Option<bool>,
    pub keys: Option<Spanned<bool>>,
    pub answer: Option<Answer>,
    pub no_way: Option<i32>,
    pub leetcode: Option<u32>,
    pub walls: Option<Spanned<f64>>,
    pub example: Option<Spanned<String>>,
    pub poses: Option<IndexMap<Name, Drawing>>,
    pub moves: Vec<Spanned<Moves>>,
    #[serde(default)]
    pub problems: Vec<Spanned<Problem>>,
    #[serde(default)]
    pub art: ArtNames,
    #[serde(default)]
    pub words: Nouns,
    #[serde(default)]
    pub story: Story,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Count {
    One,
    Many,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Moves,
    Cells,
}

/// One `[[moves]]` table, which gives a move for each of its offsets from each of its poses.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moves {
    pub by: Option<Spanned<By>>,
    /// From each pose in which the moves are made, to the pose afterwards.
    pub poses: Option<IndexMap<Name, Name>>,
    pub name: Option<Name>,
    pub room: Option<Drawing>,
    #[serde(default)]
    pub slides: bool,
    #[serde(default)]
    pub uses_k: bool,
    #[serde(default)]
    pub breaks: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
#[serde(
    expecting = r#"expected a word such as "sides", two numbers such as [0, 1], or a list of either"#
)]
pub enum By {
    Named(String),
    Names(Vec<String>),
    One([i32; 2]),
    Several(Vec<[i32; 2]>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problem {
    pub number: Option<u32>,
    pub input: Spanned<Vec<Name>>,
    pub symbols: Spanned<Symbols>,
    pub sides: Spanned<[usize; 2]>,
    pub k: Option<Spanned<[usize; 2]>>,
    #[serde(default)]
    pub always_has_a_way: bool,
    pub seconds: Option<Spanned<u64>>,
    pub megabytes: Option<Spanned<u64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Symbols {
    pub floor: Name,
    pub wall: Name,
    pub start: Option<Name>,
    pub goal: Option<Name>,
}

/// Names of pictures in `assets/sprites.toml`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArtNames {
    pub piece: Option<Name>,
    /// The piece's picture in those poses in which it has another.
    #[serde(default)]
    pub poses: IndexMap<Name, Name>,
    pub wall: Option<Name>,
    pub floor: Option<Name>,
    pub goal: Option<Name>,
}

/// What sentences are filled with.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nouns {
    /// The puzzle in a word.
    pub label: Option<Text>,
    pub piece: Option<Text>,
    pub wall: Option<Text>,
    /// A move that uses K.
    pub k: Option<Text>,
    /// What a pose is, and each of them.
    pub pose: Option<Text>,
    #[serde(default)]
    pub poses: IndexMap<Name, Text>,
}

/// Sentences of the puzzle's own. In them `{k}` is the map's K, and `{k jump}` is `2 jumps`.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    /// For the first screen: what the piece must do, and why there are these boards.
    pub introduction: Option<Text>,
    /// For the rules page.
    pub rules: Option<Text>,
    pub state: Option<Text>,
    /// The rules on a worksheet.
    pub sheet: Option<Text>,
}
