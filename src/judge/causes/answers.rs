//! How a program counts, and its answers with that taken out.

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
    /// The habits that at least two thirds of `trials` show. Otherwise the judge's are assumed.
    pub fn of(trials: &[Arc<Trial>], judges_no_way: i64) -> Self {
        let answers = || trials.iter().filter_map(|trial| Some((trial.expected, trial.answer()?)));
        // A number that could be the length of a way is another bug's, and says nothing of this.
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

    /// The answer of `trial`, if it has one, as it would be with the judge's way of counting.
    pub fn normalised(self, trial: &Arc<Trial>) -> Option<Answer> {
        Some(Answer { trial: Arc::clone(trial), given: self.given(trial)? })
    }

    pub fn given(self, trial: &Trial) -> Option<i64> {
        let (printed, no_way) = (trial.answer()?, trial.map.puzzle().no_way_answer());
        let counted = printed.saturating_sub(self.offset);
        let is_right_way = counted == trial.expected && counted != no_way;
        Some(if printed == self.no_way && !is_right_way { no_way } else { counted })
    }
}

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
pub struct Answer {
    pub trial: Arc<Trial>,
    pub given: i64,
}

impl Answer {
    pub fn map(&self) -> &Map {
        &self.trial.map
    }

    pub fn is_wrong(&self) -> bool {
        self.given != self.trial.expected
    }

    pub fn is_no_longer_than(&self, other: i64) -> bool {
        length(self.map(), self.given) <= length(self.map(), other)
    }

    pub fn is_no_shorter_than(&self, other: i64) -> bool {
        length(self.map(), self.given) >= length(self.map(), other)
    }
}

/// No way is longer than any.
pub fn length(map: &Map, answer: i64) -> i64 {
    if answer == map.puzzle().no_way_answer() { i64::MAX } else { answer }
}
