//! Giving a map its K, and refusing a K that could be lost.

use std::cell::LazyCell;

use crate::mapfile::read::candidate::{Found, KSource};
use crate::mapfile::read::error::ReadResult;
use crate::mapfile::read::k_line::{Certainty, KLine};
use crate::mapfile::read::line::Line;
use crate::mapfile::read::{ErrorKind, Form};
use crate::solver::map::Map;
use crate::solver::search::{SearchControl, distance};

impl<'a> Found<'a> {
    pub fn takes_k_from_a_line(&self) -> bool {
        matches!(self.k, KSource::LineOr(_) | KSource::Needed(_)) && self.map.rules().has_k()
    }

    /// The K that the file gives this map, where `said` is what the text around it says. With an
    /// `option` for K, it does not matter what that text meant.
    pub fn written_k(
        &self,
        said: Option<KLine<'a>>,
        option: Option<usize>,
    ) -> ReadResult<'a, usize> {
        let said = match self.k {
            KSource::Beside(k) => Some(k.or_earlier(said.filter(|said| said.count == k.count))?),
            _ => said,
        };
        let has_k = self.map.rules().has_k();
        let fixed = self.choice.and_then(|choice| choice.problem().fixed_k());
        let given = fixed.or(said.and_then(KLine::given));
        let k = match self.k {
            _ if !has_k => 0,
            KSource::SizeLine(k) => k,
            KSource::LineOr(k) => given.unwrap_or(k),
            KSource::Beside(_) => given.unwrap_or(0),
            KSource::Needed(place) => given.or(option).ok_or(ErrorKind::MissingK.at(place))?,
        };

        let Some(said) = said.filter(|_| option.is_none()) else { return Ok(k) };
        let is_open = has_k && !matches!(self.k, KSource::SizeLine(_));
        let fault = match said.certainty {
            Certainty::LoneNumber if is_open && self.form != Form::Judge => {
                let sides = [self.map.grid().rows(), self.map.grid().cols()];
                ErrorKind::LoneNumber { number: said.count, is_a_side: sides.contains(&said.count) }
            }
            Certainty::Mention if is_open && said.count != k => ErrorKind::KInText(said.count),
            Certainty::Setting if said.count != k => ErrorKind::UnusedK,
            _ => return Ok(k),
        };
        Err(fault.at(said.place))
    }

    /// Refuses a K that comes too late for this map, whose K is `k`, and would be lost.
    pub fn check_late_k(&self, said: KLine<'a>, k: usize) -> ReadResult<'a, ()> {
        // Below a judge's map, `k = 0` is rather a line of the program.
        let least =
            if self.form == Form::Judge { Certainty::Setting } else { Certainty::Assignment };
        let is_lost = said.certainty >= least && said.count != k;
        if is_lost { Err(ErrorKind::UnusedK.at(said.place)) } else { Ok(()) }
    }

    /// The map with this `k`, unless one of its alternatives then has another answer.
    pub fn map_with_k(&self, k: usize, first: Line<'a>) -> ReadResult<'a, Map> {
        let with_k =
            |map: &Map| map.clone().with_k(k).map_err(|e| ErrorKind::Map(e).at(first.text));
        let answer = |map: &Map| distance(map, &SearchControl::default()).ok();
        let map = with_k(&self.map)?;
        let own = LazyCell::new(|| answer(&map));
        for other in &self.alternatives {
            if answer(&with_k(other)?).is_none_or(|other| *own != Some(other)) {
                return Err(ErrorKind::UnclearBlanks.at(first.body));
            }
        }
        Ok(map)
    }
}
