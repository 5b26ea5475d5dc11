//! The text between maps: K, answers, and what is skipped.

use crate::mapfile::read::candidate::Candidate;
use crate::mapfile::read::error::ReadResult;
use crate::mapfile::read::k_line::{Certainty, KLine};
use crate::mapfile::read::line::{Line, Lines};
use crate::mapfile::read::{prose, setting, symbols};
use crate::puzzles::Choice;

/// The text between two maps, or above the first or below the last.
pub struct Gap<'a> {
    /// What it says about K.
    pub k: ReadResult<'a, Option<KLine<'a>>>,
    /// The line that gives that K, unless it is only mentioned.
    pub k_line: Option<Line<'a>>,
    /// The answer to the map above.
    pub answer: Option<i64>,
    /// Its lines that are not read.
    pub skipped: Vec<Line<'a>>,
    /// Whether no map is below it.
    pub is_last: bool,
}

impl<'a> Gap<'a> {
    /// The gaps around `maps`, of which there is one more.
    pub fn around(maps: &[Candidate<'a>], text: &'a str) -> Vec<Self> {
        let starts = [Lines::new(text)].into_iter().chain(maps.iter().map(|map| map.below));
        let ends = maps.iter().map(|map| Some(map.first.number)).chain([None]);
        starts
            .zip(ends)
            .enumerate()
            .map(|(nth, (start, end))| Self::of(start, end, nth > 0))
            .collect()
    }

    /// The text from `start` up to the line numbered `end`.
    fn of(start: Lines<'a>, end: Option<usize>, is_below_a_map: bool) -> Self {
        let lines = start.nonblank().take_while(|line| end.is_none_or(|end| line.number < end));
        let (mut skipped, lines): (Vec<Line>, Vec<Line>) =
            lines.partition(|line| setting::parse(line.body).is_some());
        // A setting has been read, but for a remark on its line, or if no map is left for it.
        skipped.retain(|line| line.is_cut() || end.is_none());
        skipped.extend(&lines);
        let is_last = end.is_none();
        let mut gap = Self { k: Ok(None), k_line: None, answer: None, skipped, is_last };
        gap.k = gap.find_k_and_answer(&lines, is_below_a_map);
        gap
    }

    fn find_k_and_answer(
        &mut self,
        lines: &[Line<'a>],
        is_below_a_map: bool,
    ) -> ReadResult<'a, Option<KLine<'a>>> {
        // A number right above the rows may be their size or K. Above a size such as `4x3` it is no size.
        let has_size = lines.last().is_some_and(|line| prose::is_product(line.text));
        let certainty = if has_size { Certainty::Mention } else { Certainty::LoneNumber };
        let last =
            lines.iter().rfind(|line| !line.text.is_empty() && !prose::is_product(line.text));
        let mut k = None;
        for line in lines {
            let mut said = KLine::parse(line.text)?;
            if said.is_none() && is_below_a_map && self.answer.is_none() && self.k_line.is_none() {
                self.answer = prose::lone_number(line.text).or(prose::labelled_answer(line.text));
                if self.answer.is_some() {
                    continue;
                }
            }
            if said.is_none() && last.is_some_and(|last| last.number == line.number) {
                let count = prose::lone_number(line.text).and_then(symbols::natural);
                // The number of a problem is a title.
                let count = count.filter(|_| Choice::named(line.text).is_none());
                said = count.map(|count| KLine { count, place: line.text, certainty });
            }
            let Some(said) = said else { continue };
            let winner = said.or_earlier(k)?;
            if winner.given().is_some() && winner.certainty == said.certainty {
                self.k_line = Some(*line);
            }
            k = Some(winner);
        }
        Ok(k)
    }

    /// Marks the line that gives K as read, unless it has a remark too.
    pub fn use_k(&mut self) {
        if let Some(k) = self.k_line.filter(|k| !k.is_cut() && !k.text.contains(['#', '('])) {
            self.skipped.retain(|line| line.number != k.number);
        }
    }

    /// The `number` of one of its lines, if that line is several numbers.
    pub fn numbers_on(&self, number: usize) -> Option<usize> {
        let line = self.skipped.iter().find(|line| line.number == number)?;
        symbols::is_several_integers(line.text.trim_start_matches('#')).then_some(number)
    }
}
