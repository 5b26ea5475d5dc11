//! Resolving a map's K, and refusing a map whose answer depends on how ambiguous text is read.

use std::cell::LazyCell;

use super::cells::Form;
use super::context::Context;
use super::found::Found;
use crate::mapfile::error::{ErrorKind, ReadResult};
use crate::mapfile::values::natural;
use crate::puzzles::ProblemId;
use crate::solver::map::Map;
use crate::solver::search::{SearchControl, distance};

/// A map, and the text around it.
pub struct MapInContext<'a, 's> {
    pub found: &'s Found<'a>,
    pub context: &'s Context<'a>,
    /// The start of its first line.
    pub place: &'a str,
    /// The value of `-k`, which overrides whatever the text says of K.
    pub k_option: Option<usize>,
    /// The K above the first map, if no other map has one.
    pub first_k: Option<usize>,
}

impl<'a> MapInContext<'a, '_> {
    /// The K that the file gives, if it gives one.
    pub fn written_k(&self) -> Option<usize> {
        self.found.own_k().or(self.context.ks.first().map(|&(k, _)| k))
    }

    /// The map with its K.
    pub fn map(&self) -> ReadResult<'a, Map> {
        // With `-k`, a number below the map may still be its last row or its start.
        if let Some((number, place)) = self.context.number_below
            && (self.k_option.is_none() || natural(number) != self.k_option)
        {
            return Err(ErrorKind::LoneNumber { number, is_a_side: false }.at(place));
        }
        let k = self.k_option.map_or_else(|| self.k_from_text(), Ok)?;
        let map = self.with_k(&self.found.map, k)?;
        self.check_alternatives(&map)?;
        Ok(map)
    }

    fn k_from_text(&self) -> ReadResult<'a, usize> {
        let (Self { found, context, .. }, written) = (self, self.written_k());
        if let Some((number, place)) = context.number_above {
            let sides = [found.map.grid().rows(), found.map.grid().cols()];
            let is_a_side = natural(number).is_some_and(|number| sides.contains(&number));
            return Err(ErrorKind::LoneNumber { number, is_a_side }.at(place));
        }
        let k = written.unwrap_or(0);
        if let Some(&(_, place)) = context.ks.iter().find(|&&(other, _)| other != k) {
            let has_k = found.map.rules().has_k();
            return Err(
                if has_k { ErrorKind::ConflictingK(k) } else { ErrorKind::UnusedK }.at(place)
            );
        }
        for &(mention, place) in context.mentions.iter().filter(|(mention, _)| mention.k != k) {
            match (written, mention.is_explicit) {
                (Some(_), true) => return Err(ErrorKind::ConflictingK(k).at(place)),
                (Some(_), false) => {}
                (None, _) => return Err(ErrorKind::KInText(mention.k).at(place)),
            }
        }
        written.map_or_else(|| self.default_k(), Ok)
    }

    /// The K of a map that is given none. A problem that has a K never assumes 0.
    fn default_k(&self) -> ReadResult<'a, usize> {
        let Found { form, own, legend, .. } = self.found;
        let (problem_id, place) = (self.found.problem_id(), own.size_line.unwrap_or(self.place));
        let needs_k = |problem_id: &ProblemId| {
            *problem_id != problem_id.puzzle.into() || problem_id.puzzle.must_be_named()
        };
        if let Some(problem) = problem_id.filter(needs_k) {
            return Err(ErrorKind::NeedsK(problem).at(place));
        }
        if *form != Form::Judge || legend.has_coordinates_for_both_ends() {
            return Ok(0);
        }
        // Two sides alone are the header of a problem whose K is always the same.
        let is_meant = |problem: &ProblemId| {
            problem_id == Some(problem.puzzle.into()) && !problem.problem().swaps_digits()
        };
        let fixed = ProblemId::numbers().filter(is_meant).find_map(|one| one.problem().fixed_k());
        fixed.ok_or(ErrorKind::MissingK.at(place))
    }

    fn with_k(&self, map: &Map, k: usize) -> ReadResult<'a, Map> {
        map.clone().with_k(k).map_err(|error| ErrorKind::Map(error).at(self.place))
    }

    /// Fails if another map that the text could mean has another answer than `map`.
    fn check_alternatives(&self, map: &Map) -> ReadResult<'a, ()> {
        let answer = |map: &Map| {
            distance(map, &SearchControl::default()).ok().map(|moves| map.rules().answer(moves))
        };
        let own = LazyCell::new(|| answer(map));
        let differs = |other: &Map, k: usize| {
            let other = self.with_k(other, k)?;
            Ok(other != *map && answer(&other).is_none_or(|other| *own != Some(other)))
        };
        for other in &self.found.alternatives {
            if differs(other, map.k())? {
                return Err(ErrorKind::UnclearBlanks.at(self.place));
            }
        }
        let has_no_k = self.k_option.or(self.written_k()).is_none();
        if let Some(place) = self.context.count.filter(|_| has_no_k)
            && differs(map, 1)?
        {
            return Err(ErrorKind::LoneNumber { number: 1, is_a_side: false }.at(place));
        }
        let shared = self.found.with_first_settings.as_ref().unwrap_or(map);
        match differs(shared, self.first_k.filter(|_| has_no_k).unwrap_or(map.k()))? {
            true => Err(ErrorKind::SettingForOneOrAll.at(self.place)),
            false => Ok(()),
        }
    }
}
