//! A puzzle's file: from its text to checked rules and problems. docs/puzzles.md lists every key.

mod error;
mod moves;
mod poses;
mod problems;
mod schema;
mod text;

use std::sync::Arc;

use toml::Spanned;

use self::error::{Checked, fault};
use self::schema::{Answer, Count, File};
use super::Problem;
use crate::solver::map::{Carry, Cost, Goal, Pose, Rules};

pub use error::PuzzleError;
pub use schema::{ArtNames, Nouns, Story};
pub use text::Text;

/// The size of the largest puzzle file.
const MAX_PUZZLE_BYTES: usize = 64 << 10;
/// The share of walls in a random map, unless the file gives another.
const USUAL_WALLS: f64 = 0.25;

/// All that a puzzle's file says.
pub struct Definition {
    pub source: String,
    pub name: String,
    pub title: Text,
    pub rules: Arc<Rules>,
    pub pose_names: Vec<String>,
    pub problems: Vec<Problem>,
    /// The number of its problem on LeetCode, and the rules with that problem's way of counting.
    pub leetcode: Option<(u32, Arc<Rules>)>,
    pub walls: f64,
    pub example: Option<String>,
    pub art_names: ArtNames,
    /// The pictures, once something is drawn.
    #[cfg(feature = "app")]
    pub art: std::sync::OnceLock<super::parts::Art>,
    pub nouns: Nouns,
    pub story: Story,
}

impl Definition {
    /// The puzzle that `text` describes, which will have this `index`.
    pub fn parse(text: &str, index: usize) -> Result<Self, PuzzleError> {
        Self::check(text, index).map_err(|fault| fault.locate(text))
    }

    /// Checks that its pictures are among the `known` ones.
    #[cfg(feature = "app")]
    pub fn check_art(&self, known: &[&str]) -> Result<(), PuzzleError> {
        let ArtNames { piece, poses, wall, floor, goal } = &self.art_names;
        let mut names = [piece, wall, floor, goal].into_iter().flatten().chain(poses.values());
        let Some(unknown) = names.find(|name| !known.contains(&name.get_ref().as_str())) else {
            return Ok(());
        };
        let known = known.join(", ");
        let fault = fault!(
            unknown.span(),
            "name one of these pictures: {known}",
            "다음 그림 중 하나를 적어 주세요: {known}"
        );
        Err(fault.locate(&self.source))
    }

    fn check(text: &str, index: usize) -> Checked<Self> {
        if text.len() > MAX_PUZZLE_BYTES {
            return Err(fault!(
                0..0,
                "a puzzle file is at most 64 KiB; shorten its example or its story",
                "퍼즐 파일은 64KiB까지입니다. 예시 지도나 설명을 줄여 주세요"
            ));
        }
        let file: File = toml::from_str(text).map_err(|error| error::of_syntax(&error, text))?;
        let name = text::word(&file.name)?;
        let (pose_names, shapes) = poses::shapes(file.poses.as_ref())?;
        for pose in file.words.poses.keys().chain(file.art.poses.keys()) {
            poses::index_of(pose, &pose_names)?;
        }
        let poses = moves::poses_with_moves(&file.moves, &pose_names, shapes)?;
        let mut rules = rules(&file, poses, index)?;
        let problems = problems::all(&file.problems, &name, &rules)?;
        rules.ends_may_meet = problems[0].is_stated && problems[0].has_end_lines;
        let counting_moves = || Arc::new(Rules { counts_cells: false, ..rules.clone() });
        Ok(Self {
            source: text.to_owned(),
            title: file.title.unwrap_or_else(|| Text::plain(&name)),
            name,
            leetcode: file.leetcode.map(|number| (number, counting_moves())),
            rules: Arc::new(rules),
            pose_names,
            problems,
            walls: file.walls.as_ref().map_or(Ok(USUAL_WALLS), share_of_walls)?,
            example: file.example.map(|example| on_its_own_lines(example, text)),
            art_names: file.art,
            #[cfg(feature = "app")]
            art: std::sync::OnceLock::new(),
            nouns: file.words,
            story: file.story,
        })
    }
}

fn rules(file: &File, poses: Vec<Pose>, index: usize) -> Checked<Rules> {
    let has_k = poses.iter().flat_map(|pose| &pose.moves).any(|rule| rule.cost != Cost::Nothing);
    let carry = match file.keys.as_ref().filter(|keys| *keys.get_ref()) {
        Some(keys) if has_k => {
            return Err(fault!(
                keys.span(),
                "a puzzle has keys or a K, not both; take out `keys`, or each `uses_k` and `breaks`",
                "열쇠와 K를 함께 쓸 수는 없습니다. `keys`를 빼거나 `uses_k`와 `breaks`를 모두 빼 주세요"
            ));
        }
        Some(_) => Carry::Keys,
        None if has_k => Carry::K,
        None => Carry::Nothing,
    };
    let longest = poses.iter().rev().max_by_key(|pose| pose.moves.len());
    let first_moves = longest.into_iter().flat_map(|pose| &pose.moves).map(|rule| rule.mv);
    let rules = Rules {
        puzzle: index,
        first_moves: first_moves.collect::<Vec<_>>().leak(),
        poses,
        carry,
        has_many_starts: file.starts.as_ref().is_some_and(|count| *count.get_ref() == Count::Many),
        goal: file.goal.as_ref().map_or(Goal::One, |goal| *goal.get_ref()),
        goal_needs_pose: file.goal_pose.unwrap_or(true),
        goal_needs_all_k: false,
        ends_may_meet: false,
        counts_cells: file.answer == Some(Answer::Cells),
        no_way: file.no_way.unwrap_or(-1).into(),
    };
    check_ends(file, &rules).map(|()| rules)
}

/// Several ends are marked a cell each, so they have no shape and no pose.
fn check_ends(file: &File, rules: &Rules) -> Checked<()> {
    let starts = file.starts.as_ref().filter(|_| rules.has_many_starts).map(Spanned::span);
    let goals = file.goal.as_ref().filter(|_| rules.goal != Goal::One).map(Spanned::span);
    let has_one_board = rules.poses.len() == 1 && rules.carry == Carry::Nothing;
    match goals.or(starts) {
        Some(span) if rules.goal == Goal::EveryCell && !has_one_board => Err(fault!(
            span,
            "`every cell` is for a puzzle of one board; take out its poses, its K and its keys",
            "`every cell`은 판이 하나인 퍼즐에만 쓸 수 있습니다. 자세와 K, 열쇠를 빼 주세요"
        )),
        Some(span) if !rules.is_one_cell() || rules.ends_have_poses() => Err(fault!(
            span,
            "this needs a piece of one cell, and `goal_pose = false` if it has several poses",
            "이 값은 한 칸짜리 말에만 쓸 수 있고, 자세가 여럿이면 `goal_pose = false`도 필요합니다"
        )),
        _ => Ok(()),
    }
}

/// The example below enough empty lines that a fault in it is reported at its line of the file.
fn on_its_own_lines(example: Spanned<String>, text: &str) -> String {
    let lines_to_its_end = text.get(..example.span().end).unwrap_or(text).matches('\n').count();
    let own_lines = example.get_ref().matches('\n').count();
    "\n".repeat(lines_to_its_end.saturating_sub(own_lines)) + example.get_ref()
}

fn share_of_walls(walls: &Spanned<f64>) -> Checked<f64> {
    Some(*walls.get_ref()).filter(|share| (0.0..=1.0).contains(share)).ok_or_else(|| {
        fault!(
            walls.span(),
            "give a share from 0 to 1, such as 0.25",
            "0.25처럼 0에서 1 사이의 비율을 적어 주세요"
        )
    })
}
