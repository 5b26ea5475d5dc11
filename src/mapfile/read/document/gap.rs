//! The text between maps: K, answers, and what is skipped.

use crate::mapfile::read::error::ReadResult;
use crate::mapfile::read::item::{Candidate, Evidence, Item};
use crate::mapfile::read::k_line::{Certainty, KLine};
use crate::mapfile::read::line::Line;
use crate::mapfile::read::{prose, symbols};
use crate::puzzles::Choice;

/// The text between two maps, or above the first or below the last.
pub struct Gap<'a> {
    /// What it says about K.
    pub k: ReadResult<'a, Option<KLine<'a>>>,
    /// The line that says so, unless it has a remark too.
    pub k_line: Option<usize>,
    /// The answer to the map above.
    pub answer: Option<i64>,
    /// The numbers of its lines that are not read.
    pub skipped: Vec<usize>,
}

impl<'a> Gap<'a> {
    /// `lines` have no settings among them but K.
    fn of(lines: &[Line<'a>], is_below_a_map: bool) -> Self {
        let mut gap = Self { k: Ok(None), k_line: None, answer: None, skipped: Vec::new() };
        // A number right above the rows may be their size or K. Above a size such as `4x3` it is no size.
        let has_size = lines.last().is_some_and(|line| prose::is_product(line.text));
        let certainty = if has_size { Certainty::Mention } else { Certainty::LoneNumber };
        let last =
            lines.iter().rposition(|line| !line.text.is_empty() && !prose::is_product(line.text));
        for (at, line) in lines.iter().enumerate() {
            gap.skipped.push(line.number);
            let Ok(earlier) = gap.k else { continue };
            let number = prose::lone_number(line.text.trim_start_matches(['#', ' ']))
                .filter(|_| !line.text.starts_with('#') || line.text.starts_with("# "));
            let answer = number.or_else(|| prose::labelled_answer(line.text));
            let awaits_answer = is_below_a_map && gap.answer.is_none() && gap.k_line.is_none();
            let is_a_problem =
                |number| Choice::numbers().any(|choice| choice.to_string() == format!("{number}"));
            let said = match KLine::parse(line.text) {
                Ok(None) if awaits_answer && answer.is_some() => {
                    gap.answer = answer;
                    continue;
                }
                Ok(None) if Some(at) == last => prose::lone_number(line.text)
                    .filter(|&number| !is_a_problem(number))
                    .and_then(symbols::natural)
                    .map(|count| KLine { count, place: line.text, certainty }),
                Ok(said) => said,
                Err(error) => {
                    gap.k = Err(error);
                    continue;
                }
            };
            let Some(said) = said else { continue };
            gap.k = said.or_earlier(earlier).map(Some);
            if matches!(gap.k, Ok(Some(k)) if k.given().is_some() && k.certainty == said.certainty)
            {
                gap.k_line = Some(line.number);
                if line.is_cut() || line.text.contains(['#', '(']) {
                    // Once the line is taken off for its K, its remark is still skipped.
                    gap.skipped.push(line.number);
                }
            }
        }
        gap
    }

    /// Marks its K as read.
    pub fn use_k(&mut self) {
        if let Some(at) = self.skipped.iter().position(|&line| Some(line) == self.k_line) {
            self.skipped.remove(at);
        }
    }
}

/// The candidates that count, and the gaps around them, of which there is one more.
pub fn split(items: Vec<Item>) -> (Vec<Box<Candidate>>, Vec<Gap>) {
    let (mut candidates, mut gaps) = (Vec::new(), Vec::new());
    let (mut lines, mut settings, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for item in items {
        match item {
            Item::Text(line) => lines.push(line),
            Item::Setting(line) => settings.push(line),
            Item::Candidate(candidate)
                if candidate.evidence == Evidence::None && candidate.lines.is_empty() =>
            {
                others.extend(candidate.first.number..=candidate.last);
            }
            Item::Candidate(candidate) if candidate.evidence == Evidence::None => {
                lines.extend(candidate.lines)
            }
            Item::Candidate(candidate) => {
                let mut gap = Gap::of(&lines, !candidates.is_empty());
                gap.skipped.append(&mut others);
                gap.skipped.extend(settings.drain(..).filter(Line::is_cut).map(|line| line.number));
                gaps.push(gap);
                candidates.push(candidate);
                lines.clear();
            }
        }
    }
    // No map is left for the last settings.
    let mut gap = Gap::of(&lines, true);
    gap.skipped.extend(others.into_iter().chain(settings.iter().map(|line| line.number)));
    gaps.push(gap);
    (candidates, gaps)
}
