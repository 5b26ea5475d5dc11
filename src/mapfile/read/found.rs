//! Building a map from its own lines and the settings above them.

use std::rc::Rc;

use super::cells::{Cells, Form};
use super::forms::{OwnText, Parsed};
use super::meaning;
use crate::mapfile::error::ReadResult;
use crate::mapfile::hints::{Hints, Place};
use crate::mapfile::legend::Legend;
use crate::mapfile::read_note::Assumption;
use crate::mapfile::symbols::{self, EMPTY, distinct};
use crate::puzzles::ProblemId;
use crate::solver::map::{End, Map};

pub struct Found<'a> {
    /// Its K is 0 until the lines around it have been read.
    pub map: Map,
    pub form: Form,
    pub own: OwnText<'a>,
    pub legend: Rc<Legend>,
    /// Whether its start or goal is marked, or both are given as coordinates.
    pub is_marked: bool,
    pub assumptions: Vec<Assumption>,
    /// Other maps that the same text could be, with some of its blanks left out.
    pub alternatives: Vec<Map>,
    /// What it would be if the settings above the file's first map were meant for all.
    pub with_first_settings: Option<Map>,
    /// Its symbols, if spaces are its free cells, so that a blank line could be one of its rows.
    symbols_among_spaces: Option<Vec<char>>,
    /// Whether it has symbols or headers that a save would not keep.
    pub has_own_spelling: bool,
}

impl<'a> Found<'a> {
    /// `legend` merges the options and the settings `above` this map. `first` is the settings above
    /// the file's first map, which `legend` leaves out.
    pub fn new(
        parsed: Parsed<'a>,
        legend: &Rc<Legend>,
        above: &Hints,
        first: &Hints,
    ) -> ReadResult<'a, Self> {
        let Parsed { form, mut cells, mut assumptions, mut alternatives, own } = parsed;
        let has_own_spelling =
            legend.hints.describes_cells() || own.hints.describes_cells() && form != Form::Judge;
        let legend = match own.hints == Hints::default() {
            true => Rc::clone(legend),
            false => Rc::new(Legend::new(legend.hints.over(&own.hints))),
        };
        let read = |cells: &Cells<'a>, legend: &Legend| {
            meaning::interpret(cells, legend, legend.hints.problem_id.or(own.problem))
        };
        // If these cells make no map, the first alternative that does replaces them.
        let meaning = read(&cells, &legend).or_else(|error| {
            let mut others = alternatives.drain(..);
            let found = others.find_map(|cells| Some((read(&cells, &legend).ok()?, cells)));
            let meaning;
            (meaning, cells) = found.ok_or(error)?;
            assumptions.clear();
            Ok(meaning)
        })?;
        let alternatives = alternatives.iter().filter_map(|cells| read(cells, &legend).ok());
        let hints = legend.hints.over(first);
        let fits_header =
            hints.problem_id.zip(own.problem).is_none_or(|(named, own)| named.covers(own));
        let with_first_settings = (hints != legend.hints && fits_header)
            .then(|| Some(read(&cells, &Legend::new(hints)).ok()?.map));

        assumptions.splice(..0, meaning.guessed_wall.map(Assumption::Wall));
        let leetcode = own.problem.filter(|one| one.leetcode().is_some());
        assumptions.extend(
            leetcode.filter(|_| legend.hints.problem_id.is_none()).map(Assumption::LeetCode),
        );
        // A line such as `start: 1,1` may only describe the map, and count from 1.
        let ends = [above.start, above.goal];
        let names_a_cell = ends.iter().any(|end| matches!(end, Some(Place::Cell(_))));
        if names_a_cell && (meaning.has_marks || form == Form::Judge) {
            assumptions.push(Assumption::CellsFromZero);
        }
        let has_floor = || cells.symbols().iter().any(|&symbol| legend.is_floor(symbol));
        let is_among_spaces = form == Form::Drawn && !has_floor() && !cells.has_wall_border();
        let written = cells.symbols().iter().copied().filter(|&symbol| symbol != EMPTY);
        Ok(Self {
            map: meaning.map,
            form,
            is_marked: meaning.has_marks || legend.has_coordinates_for_both_ends(),
            has_own_spelling: has_own_spelling
                || meaning.guessed_wall.is_some()
                || assumptions.contains(&Assumption::Labels),
            assumptions,
            alternatives: alternatives.map(|meaning| meaning.map).collect(),
            with_first_settings: with_first_settings.flatten(),
            symbols_among_spaces: is_among_spaces.then(|| distinct(written.chain(['#']), 8)),
            own,
            legend,
        })
    }

    /// The puzzle or problem that an option or a line named.
    pub fn problem_id(&self) -> Option<ProblemId> {
        self.legend.hints.problem_id
    }

    /// The K of its header, or the one that its problem always has.
    pub fn own_k(&self) -> Option<usize> {
        let fixed = self.problem_id().and_then(|problem_id| problem_id.problem().fixed_k());
        if self.map.rules().has_k() { self.own.k.or(fixed) } else { Some(0) }
    }

    /// Whether applying `hints` would leave this map unchanged. `options` override them.
    pub fn agrees_with(&self, hints: &Hints, options: &Hints) -> bool {
        let legend = Legend::new(options.over(&hints.over(&self.legend.hints)));
        let has_end = |end: End| match legend.hints.end(end) {
            Some(Place::Cell(cell)) => cell == end.of(&self.map).cell,
            _ => true,
        };
        let mut symbols = hints.symbols().chain(['0', '1']);
        symbols.all(|symbol| legend.role(symbol) == self.legend.role(symbol))
            && legend.hints.poses == self.legend.hints.poses
            && [End::Start, End::Goal].into_iter().all(has_end)
            && legend.hints.problem_id.is_none_or(|id| id.rules() == self.map.rules())
    }

    /// Whether a blank line between this map and `text` could be one of its rows, as it can where
    /// spaces are the floor.
    pub fn could_go_on_in(&self, text: &str) -> bool {
        let used = self.symbols_among_spaces.as_ref();
        used.is_some_and(|used| symbols::symbols(text).all(|symbol| used.contains(&symbol)))
    }
}
