//! The maps of one file as they are found, with their K, their numbers and their accounts.

use super::error::{LocatedFault, Reading};
use super::k_line::KLine;
use super::legend::Legend;
use super::line::offset_in;
use super::meaning::Found;
use super::{Case, Document, Fault, Form, MAX_CASES, likeness};
use crate::mapfile::{Account, Doubt, Hints, MAX_FILE_BYTES};
use crate::puzzles::Choice;

/// The most cells in all the maps of a file. Only tables that leave out their last tabs can
/// have more cells than bytes.
const MAX_CELLS: usize = MAX_FILE_BYTES;

/// The most faults that are passed over on the way to the wanted map.
const MAX_FAULTS: usize = 200;

/// A map that was read.
pub struct Kept<'a> {
    pub found: Found<'a>,
    pub answer: Option<i64>,
    /// The line that gave its K.
    pub k_line: Option<&'a str>,
    /// The puzzle or problem that was named.
    choice: Option<Choice>,
    /// Whether it was told anything about its cells, and whether a line told of its symbols.
    is_described: bool,
    has_symbol_line: bool,
}

impl<'a> Kept<'a> {
    /// `told` is the part of the `legend` that came from lines.
    pub fn new(found: Found<'a>, legend: &Legend, told: &Hints) -> Self {
        Self {
            found,
            answer: None,
            k_line: None,
            choice: legend.hints.choice,
            is_described: legend.hints.describes_cells(),
            has_symbol_line: told.symbols().next().is_some(),
        }
    }

    /// The K of the problem that was named, if that has only one.
    fn fixed_k(&self) -> Option<usize> {
        self.choice?.problem().fixed_k()
    }

    fn doubt(&mut self, doubt: Doubt) {
        if !self.found.doubts.contains(&doubt) {
            self.found.doubts.push(doubt);
        }
    }

    /// Gives a map with no K of its own the one that was `said` above it.
    pub fn take_k_from_above(
        &mut self,
        said: Option<KLine<'a>>,
        options: &Hints,
    ) -> Reading<'a, ()> {
        if let Some(k) = self.fixed_k().or(said.and_then(KLine::given)).filter(|_| self.takes_k()) {
            self.set_k(k)?;
        }
        let Some(said) = said else { return Ok(()) };
        match said.settle_above(&self.found.map, self.found.form) {
            Ok(is_used) => self.k_line = is_used.then_some(said.place),
            Err(flaw) if options.k.is_none() => return Err(flaw),
            // The option outranks whatever the line meant.
            Err(_) => {}
        }
        Ok(())
    }

    fn takes_k(&self) -> bool {
        self.found.form != Form::Judge && self.found.map.rules().has_k()
    }

    fn set_k(&mut self, k: usize) -> Reading<'a, ()> {
        let map = self.found.map.clone().with_k(k);
        self.found.map = map.map_err(|error| Fault::Map(error).at(self.found.start))?;
        Ok(())
    }

    /// A single unmarked row or column, such as `0101`, is only believed as a file's one map.
    fn is_lone_row(&self) -> bool {
        let grid = self.found.map.grid();
        !self.found.marked && grid.rows().min(grid.cols()) == 1
    }
}

/// What a fault was in, which decides whether `--case` counts it as a map.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Remains {
    /// A map by its size line, or by its start and goal.
    Map,
    /// Rows with neither. Beside the judge's maps they are a diagram from the problem's statement.
    Rows,
    /// The end of the map above.
    Tail,
    /// A line by itself.
    Stray,
}

enum Entry<'a> {
    Map(Box<Kept<'a>>),
    Broken(Remains, LocatedFault<'a>),
}

pub struct Collection<'a> {
    text: &'a str,
    entries: Vec<Entry<'a>>,
    wanted: Option<usize>,
    has_k_option: bool,
    cells: usize,
    faults: usize,
    pub has_own_spelling: bool,
}

impl<'a> Collection<'a> {
    pub fn new(text: &'a str, options: &Hints) -> Self {
        let (wanted, has_k_option) = (options.case, options.k.is_some());
        Self {
            text,
            entries: Vec::new(),
            wanted,
            has_k_option,
            cells: 0,
            faults: 0,
            has_own_spelling: false,
        }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The last map, unless a fault has come since.
    pub fn last(&self) -> Option<&Kept<'a>> {
        if let Entry::Map(kept) = self.entries.last()? { Some(kept) } else { None }
    }

    pub fn last_mut(&mut self) -> Option<&mut Kept<'a>> {
        if let Entry::Map(kept) = self.entries.last_mut()? { Some(kept) } else { None }
    }

    pub fn doubt_last(&mut self, doubt: Doubt) {
        if let Some(last) = self.last_mut() {
            last.doubt(doubt);
        }
    }

    /// Whether the last map has no size line, and ends on the line before that of `place`.
    pub fn ends_just_above(&self, place: &str) -> bool {
        self.last().filter(|kept| kept.found.form != Form::Judge).is_some_and(|kept| {
            let between =
                self.text.get(offset_in(self.text, kept.found.end)..offset_in(self.text, place));
            between.is_some_and(|between| between.matches('\n').take(2).count() == 1)
        })
    }

    pub fn add(&mut self, kept: Kept<'a>) -> Reading<'a, ()> {
        self.cells += kept.found.map.grid().area();
        if self.cells > MAX_CELLS || self.len() >= MAX_CASES {
            return Err(Fault::TooManyMaps.at(kept.found.start));
        }
        if let Some(row) =
            self.last().filter(|last| last.is_lone_row()).map(|last| last.found.start)
        {
            self.entries.pop();
            self.add_broken(Remains::Stray, Fault::StrayRow.at(row))?;
        }
        if kept.is_lone_row() && self.len() > 0 {
            return self.add_broken(Remains::Stray, Fault::StrayRow.at(kept.found.start));
        }
        self.has_own_spelling |=
            kept.is_described || matches!(kept.found.doubts[..], [Doubt::Wall(_), ..]);
        self.entries.push(Entry::Map(Box::new(kept)));
        Ok(())
    }

    /// Refuses the file, unless one map of it was asked for.
    pub fn add_broken(&mut self, mut remains: Remains, flaw: LocatedFault<'a>) -> Reading<'a, ()> {
        if self.wanted.is_none() || self.faults >= MAX_FAULTS {
            return Err(flaw);
        }
        if remains == Remains::Tail && self.last().is_some() {
            self.entries.pop();
            remains = Remains::Map;
        }
        self.faults += 1;
        self.entries.push(Entry::Broken(remains, flaw));
        Ok(())
    }

    /// Whether the last map has a K above it and the first has none.
    pub fn is_k_one_map_late(&self) -> bool {
        let lacks_k = |entry: &Entry| matches!(entry, Entry::Map(kept) if kept.takes_k() && kept.k_line.is_none());
        matches!(&self.entries[..], [first, .., last] if lacks_k(first) && !lacks_k(last) && self.last().is_some_and(Kept::takes_k))
    }

    /// Gives the last map the K that was `said` below it, if it has none, and tells whether it did.
    pub fn take_k_from_below(&mut self, said: KLine<'a>) -> Reading<'a, bool> {
        let (is_alone, has_k_option) = (self.len() == 1, self.has_k_option);
        let Some(last) = self.last_mut() else { return Ok(false) };
        let lacks_k = last.takes_k() && last.k_line.is_none() && last.fixed_k().is_none();
        let taken = match said.given().filter(|_| lacks_k) {
            Some(k) => {
                last.k_line = Some(said.place);
                last.set_k(k).map(|()| true)
            }
            None if has_k_option => Ok(false),
            None => said.settle_below(&last.found.map, last.found.form).map(|()| false),
        };
        if matches!(taken, Ok(true)) && !is_alone {
            last.doubt(Doubt::SharedLine);
        }
        taken.or_else(|flaw| self.add_broken(Remains::Tail, flaw).map(|()| false))
    }

    /// `has_notes` says whether any text was skipped.
    pub fn into_document(self, has_notes: bool) -> Reading<'a, Document> {
        let (text, has_own_spelling) = (self.text, self.has_own_spelling);
        let (maps, fault) = self.numbered()?;
        let fault_line = fault.map(|flaw| flaw.locate(text).line());
        let mut counter = LineCounter { text, offset: 0, line: 1 };
        let mut symbols_were_told = false;
        let case = |(number, mut kept): (usize, Box<Kept>)| {
            if symbols_were_told && !kept.has_symbol_line {
                kept.doubt(Doubt::SharedLine);
            }
            symbols_were_told |= kept.has_symbol_line;
            let Found { map, form, start, end, mut doubts, .. } = kept.found;
            doubts.extend(fault_line.map(Doubt::FaultElsewhere));
            // A size line checks its map, whatever is around it.
            if has_notes && form != Form::Judge {
                doubts.push(Doubt::SkippedText);
            }
            let k_line = kept.k_line.map(|place| counter.line_of(place));
            let lines = counter.line_of(start)..=counter.line_of(end);
            let line = k_line.map_or(*lines.start(), |line| line.min(*lines.start()));
            let account = (!doubts.is_empty()).then_some(Account { lines, doubts });
            Case { map, form, choice: kept.choice, number, line, answer: kept.answer, account }
        };
        let cases = maps.into_iter().map(case).collect();
        // A save puts nothing between cells but spaces.
        let has_own_spelling =
            has_own_spelling || !has_notes && text.contains([',', ';', '\t', '"', '[', '{']);
        Ok(Document { cases, has_notes: has_notes || fault_line.is_some(), has_own_spelling })
    }

    /// The maps with their numbers. If there are faults: the wanted map alone, and the first fault.
    fn numbered(self) -> Reading<'a, (Vec<Numbered<'a>>, Option<LocatedFault<'a>>)> {
        let is_judges =
            |entry: &Entry| matches!(entry, Entry::Map(kept) if kept.found.form == Form::Judge);
        let has_judges_maps = self.entries.iter().any(is_judges);
        let (mut maps, mut first_fault, mut number) = (Vec::new(), None, 0);
        for entry in self.entries {
            match entry {
                Entry::Map(kept) => {
                    number += 1;
                    maps.push((number, kept));
                }
                Entry::Broken(remains, flaw) => {
                    let counts =
                        remains == Remains::Map || remains == Remains::Rows && !has_judges_maps;
                    number += usize::from(counts);
                    if counts && self.wanted == Some(number) {
                        return Err(flaw);
                    }
                    first_fault.get_or_insert(flaw);
                }
            }
        }
        if first_fault.is_some() {
            maps.retain(|&(number, _)| self.wanted == Some(number));
        }
        match first_fault {
            _ if !maps.is_empty() => Ok((maps, first_fault)),
            Some(_) if number > 0 => Err(Fault::NoSuchCase { maps: number }.everywhere()),
            Some(flaw) => Err(flaw),
            None => Err(likeness::first_grid(self.text)
                .map_or(Fault::NoMap.everywhere(), |grid| Fault::OtherGrid.at(grid))),
        }
    }
}

type Numbered<'a> = (usize, Box<Kept<'a>>);

/// Counts lines from the last place that it was asked for, since the next is never far from it.
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn line_of(&mut self, place: &str) -> usize {
        let to = offset_in(self.text, place);
        let between = &self.text[self.offset.min(to)..self.offset.max(to)];
        let ends = between.bytes().filter(|&byte| byte == b'\n').count();
        self.line = if to < self.offset { self.line - ends } else { self.line + ends };
        self.offset = to;
        self.line
    }
}
