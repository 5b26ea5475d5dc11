//! Giving each map its K, and refusing a K that could be lost.

use super::Numbered;
use super::gap::Gap;
use crate::mapfile::read::error::ReadResult;
use crate::mapfile::read::item::{Candidate, Found, KSource};
use crate::mapfile::read::k_line::{Certainty, KLine};
use crate::mapfile::read::{ErrorKind, Form};
use crate::mapfile::{Assumption, Hints};
use crate::solver::map::Map;
use crate::solver::search::{SearchControl, Trace};

/// Where a map stands in its file.
#[derive(Clone, Copy)]
pub struct Position {
    /// Among the candidates from 0, and as `--case` counts.
    pub index: usize,
    pub number: usize,
    pub is_last: bool,
    /// Whether each K of the file is below its map.
    pub is_k_below: bool,
}

/// Gives a map the K that the lines around it or the options say.
pub(super) fn with_k<'a>(
    candidate: Candidate<'a>,
    gaps: &mut [Gap<'a>],
    Position { index, number, is_last, is_k_below }: Position,
    options: &Hints,
) -> ReadResult<'a, Numbered<'a>> {
    let gap = if is_k_below { index + 1 } else { index };
    let said = gaps[gap].k.clone()?;
    let mut found = candidate.reading?;
    let said = match found.k {
        KSource::Beside(k) => Some(k.or_earlier(said.filter(|said| said.count == k.count))?),
        _ => said,
    };
    let given = said.and_then(KLine::given).filter(|_| found.map.rules().has_k());
    let fixed = found.choice.and_then(|choice| choice.problem().fixed_k());
    let written = match found.k {
        _ if !found.map.rules().has_k() => 0,
        KSource::SizeLine => found.map.k(),
        KSource::LineOr(k) => fixed.or(given).unwrap_or(k),
        KSource::Beside(_) => fixed.or(given).unwrap_or(0),
        KSource::Needed(place) => given.or(options.k).ok_or(ErrorKind::MissingK.at(place))?,
    };

    // The option outranks whatever the lines meant.
    if options.k.is_none() {
        said.map_or(Ok(()), |said| found.check_k_above(said, written))?;
        if is_last && !is_k_below {
            gaps[index + 1].k.clone()?.map_or(Ok(()), |said| found.check_k_below(said, written))?;
        }
    }
    let is_from_a_line = found.takes_k_from_a_line() && given.is_some();
    let k_line = gaps[gap].k_line.filter(|_| is_from_a_line);
    if is_from_a_line {
        gaps[gap].use_k();
    }
    // A K that touches the bottom of this map, and that the next one takes, may be meant for this.
    if !is_last && !is_k_below && !is_from_a_line && found.takes_k_from_a_line() {
        let touches = gaps[index + 1].k_line == Some(candidate.last + 1);
        found.assumptions.extend(touches.then_some(Assumption::LineForOneMap));
    }

    let k = options.k.unwrap_or(written);
    let with_k =
        |map: &Map| map.clone().with_k(k).map_err(|e| ErrorKind::Map(e).at(candidate.first.text));
    found.map = with_k(&found.map)?;
    for (other, fault) in &found.alternatives {
        if !has_same_answer(&found.map, &with_k(other)?) {
            return Err(fault.clone().at(candidate.first.body));
        }
    }
    let has_other_k = found.map.k() != written;
    Ok(Numbered {
        found,
        index,
        number,
        lines: candidate.first.number..=candidate.last,
        k_line,
        has_other_k,
    })
}

fn has_same_answer(one: &Map, other: &Map) -> bool {
    let answer =
        |map| Trace::search(map, None, &SearchControl::default()).map(|trace| trace.answer());
    matches!((answer(one), answer(other)), (Ok(one), Ok(other)) if one == other)
}

impl<'a> Found<'a> {
    pub fn takes_k_from_a_line(&self) -> bool {
        matches!(self.k, KSource::LineOr(_) | KSource::Needed(_)) && self.map.rules().has_k()
    }

    /// Refuses what was `said` above this map, whose K is `k`, if it may mean another K.
    fn check_k_above(&self, said: KLine<'a>, k: usize) -> ReadResult<'a, ()> {
        let is_open = !matches!(self.k, KSource::SizeLine) && self.map.rules().has_k();
        match said.certainty {
            Certainty::LoneNumber if is_open && self.form != Form::Judge => {
                let candidate = self.map.grid();
                let is_a_side = [candidate.rows(), candidate.cols()].contains(&said.count);
                Err(ErrorKind::LoneNumber { number: said.count, is_a_side }.at(said.place))
            }
            Certainty::Mention if is_open && said.count != k => {
                Err(ErrorKind::KInText(said.count).at(said.place))
            }
            Certainty::Setting if said.count != k => Err(ErrorKind::UnusedK.at(said.place)),
            _ => Ok(()),
        }
    }

    /// Refuses a K that comes too late for this map, whose K is `k`, and would be lost.
    fn check_k_below(&self, said: KLine<'a>, k: usize) -> ReadResult<'a, ()> {
        // Below a judge's map, `k = 0` is rather a line of the program.
        let least =
            if self.form == Form::Judge { Certainty::Setting } else { Certainty::Assignment };
        let is_lost = said.certainty >= least && said.count != k;
        if is_lost { Err(ErrorKind::UnusedK.at(said.place)) } else { Ok(()) }
    }
}
