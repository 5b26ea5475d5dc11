//! What may be wrong with a program's search, judging by its answers alone.

use super::answers::Answer;
use super::changes::{self, RuleChange};
use super::prediction::{exposes, is_wrong_in_own_order, predicted_answer};
use crate::judge::trial::right_answer;
use crate::puzzles::Puzzle;
use crate::solver::map::{Map, Pose};
use crate::solver::mistake::Mistake;

/// A guess at the bug in a search, which predicts the program's answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hypothesis {
    /// One of the mistakes that `logjump list mistakes` names.
    Mistake(Mistake),
    /// A correct search under wrong rules.
    RuleChanges(Vec<RuleChange>),
}

/// The mistakes that can make an answer to `puzzle` wrong in a predictable way. What a
/// stack answers depends wholly on the program's order of moves.
pub fn predictable_mistakes(puzzle: Puzzle) -> impl Iterator<Item = Mistake> {
    puzzle.mistakes().filter(|mistake| !mistake.is_wasteful() && *mistake != Mistake::STACK)
}

impl Hypothesis {
    /// Every hypothesis that explains all of `answers`, with the named mistakes first.
    pub fn fitting(answers: &[Answer]) -> Vec<Self> {
        let Some(wrong) = answers.iter().find(|answer| answer.is_wrong()) else {
            return Vec::new();
        };
        let mistakes = predictable_mistakes(wrong.map().puzzle()).map(Self::Mistake);
        let explains_all =
            |hypothesis: &Self| answers.iter().all(|answer| hypothesis.explains(answer));
        let mut hypotheses: Vec<Self> = mistakes.filter(explains_all).collect();
        hypotheses.extend(changes::fitting(answers).into_iter().map(Self::RuleChanges));
        let stack = Self::Mistake(Mistake::STACK);
        if hypotheses.is_empty()
            && explains_all(&stack)
            && are_often_far_too_long(answers)
            && is_sometimes_right(answers)
        {
            hypotheses.push(stack);
        }
        hypotheses
    }

    /// Whether a program with this bug and no other could give `answer`.
    pub fn explains(&self, answer: &Answer) -> bool {
        let (map, expected, given) = (answer.map(), answer.trial.expected, answer.given);
        let is_no_shorter = answer.compared_with(expected).is_ge();
        match *self {
            Self::RuleChanges(ref changes) => changes::answer_with(map, changes) == given,
            // A stack finds a way if there is one, but perhaps a longer one.
            Self::Mistake(mistake) if mistake == Mistake::STACK => {
                answer.finds_a_way() == (expected != map.puzzle().no_way_answer())
                    && is_no_shorter
                    && ((given - expected) % 2 == 0 || !do_ways_share_parity(map))
            }
            // Marks that hide states can lose a way or lengthen it, but never invent one.
            Self::Mistake(mistake) => {
                predicted_answer(map, mistake).map_or(is_no_shorter, |predicted| predicted == given)
            }
        }
    }

    /// Whether this bug gives a wrong answer on `map`. For `stack`, that is in the puzzle's own
    /// order of moves, which the player uses.
    pub fn shows_on(&self, map: &Map) -> bool {
        match *self {
            Self::RuleChanges(ref changes) => {
                changes::answer_with(map, changes) != right_answer(map)
            }
            Self::Mistake(mistake) if mistake == Mistake::STACK => {
                is_wrong_in_own_order(map, mistake)
            }
            Self::Mistake(mistake) => exposes(map, mistake),
        }
    }
}

/// Whether any two ways differ by an even number of moves. They do between one start and one goal,
/// if every move changes either the colour of the cell on a chessboard or the pose.
fn do_ways_share_parity(map: &Map) -> bool {
    let rules = map.rules();
    let alternates = |(pose, Pose { moves, .. }): (usize, &Pose)| {
        moves.iter().all(|rule| {
            let (down, right) = rule.mv.offset();
            ((down + right).unsigned_abs() + pose + rule.to) % 2 == 1
        })
    };
    (map.starts().len(), map.goals().len()) == (1, 1)
        && rules.goal_needs_pose
        && rules.poses.iter().enumerate().all(alternates)
}

/// Whether the answers are often far too long, as those of a depth-first search are. A search that
/// only takes the goal in the wrong plane is too long by at most two moves for each of K.
fn are_often_far_too_long(answers: &[Answer]) -> bool {
    const LEAST: usize = 3;
    let is_far_too_long =
        |answer: &&Answer| answer.given - answer.trial.expected > 2 * answer.map().k() as i64;
    answers.iter().filter(is_far_too_long).count() >= LEAST
}

/// Whether some way of several moves is counted rightly. A stack does that where it has no choice,
/// and a program that counts each move as three does not.
fn is_sometimes_right(answers: &[Answer]) -> bool {
    let is_long = |answer: &Answer| answer.given >= answer.map().rules().answer(Some(2));
    answers.iter().any(|answer| !answer.is_wrong() && is_long(answer))
}
