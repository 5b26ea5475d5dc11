//! How a program turns its search's result into a number, and undoing that, so that an answer that
//! is off by one is not blamed on the search.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::judge::Trial;
use crate::solver::map::Map;

/// What a program adds to the length of a way, and what it prints when it finds none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Convention {
    pub offset: i64,
    pub no_way: i64,
}

impl Convention {
    /// The convention that at least two thirds of `trials` follow, or else the judge's.
    pub fn of(trials: &[Arc<Trial>], judges_no_way: i64) -> Self {
        let answers = || trials.iter().filter_map(|trial| Some((trial.expected, trial.answer()?)));
        // A number that could be the length of a way comes from a bug in the search, and says
        // nothing about what is printed for no way.
        let with_no_way = trials.iter().filter(|trial| trial.expected == judges_no_way);
        let no_lengths = with_no_way.filter_map(|trial| {
            trial.answer().filter(|given| !(1..=trial.map.states() as i64).contains(given))
        });
        let no_way = usual_value(no_lengths).unwrap_or(judges_no_way);
        let ways =
            answers().filter(|&(expected, given)| expected != judges_no_way && given != no_way);
        let offset =
            usual_value(ways.map(|(expected, given)| given.saturating_sub(expected))).unwrap_or(0);
        Self { offset, no_way }
    }

    /// The answer that the program would have printed with the judge's convention, if it gave one.
    pub fn normalised(self, trial: &Trial) -> Option<Answer<'_>> {
        let (printed, no_way) = (trial.answer()?, trial.map.puzzle().no_way_answer());
        let counted = printed.saturating_sub(self.offset);
        let is_right_way = counted == trial.expected && counted != no_way;
        let given = if printed == self.no_way && !is_right_way { no_way } else { counted };
        Some(Answer { trial, given })
    }
}

/// The value that makes up at least two thirds of `values`, if it occurs often enough to tell.
fn usual_value(values: impl Iterator<Item = i64>) -> Option<i64> {
    const LEAST: usize = 5;
    let mut counts = BTreeMap::<i64, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    let all: usize = counts.values().sum();
    counts
        .into_iter()
        .find(|&(_, count)| count >= LEAST && 3 * count >= 2 * all)
        .map(|(value, _)| value)
}

/// What a program's search found on one map.
pub struct Answer<'a> {
    pub trial: &'a Trial,
    /// The program's answer, converted to the judge's convention.
    pub given: i64,
}

impl Answer<'_> {
    pub fn map(&self) -> &Map {
        &self.trial.map
    }

    pub fn is_wrong(&self) -> bool {
        self.given != self.trial.expected
    }

    pub fn finds_a_way(&self) -> bool {
        self.given != self.map().puzzle().no_way_answer()
    }

    /// How its length compares with that of the answer `other`. No way is longer than every way.
    pub fn compared_with(&self, other: i64) -> Ordering {
        let no_way = self.map().puzzle().no_way_answer();
        (self.given == no_way, self.given).cmp(&(other == no_way, other))
    }
}
