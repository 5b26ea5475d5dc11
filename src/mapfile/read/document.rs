//! From the list of a file's grids and text to its maps, each with its K, its number and its note.

use std::ops::RangeInclusive;

use super::entry::{Entry, Evidence, Found, Grid, KSource};
use super::error::{LocatedFault, Reading};
use super::k_line::{Certainty, KLine};
use super::legend::Legend;
use super::line::Line;
use super::symbols::{self, separator};
use super::{Case, Document, Fault, Form, prose};
use crate::mapfile::{Account, Assumption, Hints};
use crate::puzzles::Choice;
use crate::solver::map::{MAX_SIDE, Map};
use crate::solver::search::{Effort, Trace};

/// The maps of a file that read, and what else it has.
struct Contents<'a> {
    maps: Vec<Numbered<'a>>,
    gaps: Vec<Gap<'a>>,
    /// How many maps have a number, faulty ones included.
    count: usize,
    first_fault: Option<LocatedFault<'a>>,
}

pub fn assemble<'a>(
    text: &'a str,
    entries: Vec<Entry<'a>>,
    options: &Hints,
) -> Reading<'a, Document> {
    let Contents { mut maps, gaps, count, first_fault } = contents(text, entries, options)?;
    let has_notes = first_fault.is_some()
        || gaps.iter().any(|gap| !gap.skipped.is_empty())
        || maps.iter().any(|map| map.found.has_notes());
    // A save puts nothing between cells but spaces.
    let has_own_spelling = maps.iter().any(|map| map.found.has_own_spelling)
        || !has_notes && text.contains([',', ';', '\t', '"', '[', '{', '|']);

    let mut fault_line = None;
    if let Some(error) = first_fault {
        maps.retain(|map| options.case == Some(map.number));
        if maps.is_empty() {
            return Err(if count > 0 {
                Fault::NoSuchCase { maps: count }.everywhere()
            } else {
                error
            });
        }
        fault_line = Some(error.locate(text).line());
    }

    let (mut cases, mut symbols_were_told) = (Vec::new(), false);
    for mut map in maps {
        if symbols_were_told && !map.found.has_symbol_line {
            map.found.assume(Assumption::LineForOneMap);
        }
        symbols_were_told |= map.found.has_symbol_line;
        map.found.assumptions.extend(fault_line.map(Assumption::FaultElsewhere));
        cases.push(map.into_case(&gaps));
    }
    Ok(Document { cases, has_notes, has_own_spelling })
}

pub fn sound_maps<'a>(
    text: &'a str,
    entries: Vec<Entry<'a>>,
    options: &Hints,
) -> Reading<'a, Vec<(usize, Map)>> {
    let maps = contents(text, entries, options)?.maps;
    Ok(maps.into_iter().map(|map| (map.number, map.found.map)).collect())
}

/// It fails at the first faulty map, or if `options` ask for one map, only at that.
fn contents<'a>(
    text: &'a str,
    mut entries: Vec<Entry<'a>>,
    options: &Hints,
) -> Reading<'a, Contents<'a>> {
    believe_a_picture(&mut entries).ok_or_else(|| no_map(text))?;
    refuse_stray_rows(&mut entries);
    let (grids, mut gaps) = split(entries);

    // A K between two maps is for the one below, unless that leaves the first map with none and
    // one over at the end.
    let takes_k = |grid: &Grid| grid.reading.as_ref().is_ok_and(Found::takes_k_from_a_line);
    let gives_k = |gap: &Gap| matches!(gap.k, Ok(Some(k)) if k.given().is_some());
    let is_k_below = takes_k(&grids[0]) && !gives_k(&gaps[0]) && gives_k(&gaps[grids.len()]);

    let has_judges_map =
        grids.iter().any(|grid| grid.reading.as_ref().is_ok_and(|found| found.form == Form::Judge));
    let (count, mut number) = (grids.len(), 0);
    let (mut maps, mut first_fault) = (Vec::new(), None);
    for (index, grid) in grids.into_iter().enumerate() {
        // Beside a judge's maps, faulty rows with no ends are a diagram from the statement.
        let has_a_number = grid.reading.is_ok()
            || grid.evidence == Evidence::Map
            || grid.evidence == Evidence::Rows && !has_judges_map;
        number += usize::from(has_a_number);
        let place = Place { index, number, is_last: index + 1 == count, is_k_below };
        match with_k(*grid, &mut gaps, place, options) {
            Ok(map) => maps.push(map),
            Err(error) if has_a_number && options.case == Some(number) => return Err(error),
            Err(error) if options.case.is_none() => return Err(error),
            Err(error) => _ = first_fault.get_or_insert(error),
        }
    }
    Ok(Contents { maps, gaps, count: number, first_fault })
}

/// In a file with no sure map, makes one of the first picture that reads, or failing that, of the
/// first that is shaped like a grid. It fails if there is none.
fn believe_a_picture(entries: &mut [Entry]) -> Option<()> {
    let mut grids: Vec<&mut Grid> = entries.iter_mut().filter_map(Entry::grid_mut).collect();
    if grids.iter().any(|grid| grid.evidence != Evidence::None) {
        return Some(());
    }
    let has_rows =
        |grid: &Grid| grid.last > grid.first.number || grid.first.text.contains(['[', '{']);
    let is_wide = |grid: &Grid| grid.lines.iter().all(|line| symbols::width(line.raw) != 1);
    let is_faulty_grid = |grid: &Grid| {
        let is_prose = |error: &LocatedFault| error.fault == Fault::TextAmongRows;
        has_rows(grid) && is_wide(grid) && !grid.reading.as_ref().is_err_and(is_prose)
    };
    let readable = grids.iter().position(|grid| grid.reading.is_ok() && has_rows(grid));
    let at = readable.or_else(|| grids.iter().position(|grid| is_faulty_grid(grid)))?;
    let grid = &mut grids[at];
    grid.evidence = Evidence::Rows;
    let has_values = |error: &LocatedFault| matches!(error.fault, Fault::NoCell(_));
    if grid.reading.as_ref().is_err_and(has_values) && !grid.first.text.contains(['[', '{']) {
        grid.reading = Err(Fault::OtherGrid.at(grid.first.text));
    }
    Some(())
}

/// Why a text has no map. Three lines that are laid out as a grid are one of something else.
fn no_map(text: &str) -> LocatedFault<'_> {
    let shape = |line: &str| match separator(line) {
        Some(separator) => Some(line.split(separator).count()).filter(|&fields| fields > 2),
        None if line.contains(' ') || prose::is_rule(line) => None,
        None => Some(line.chars().count()).filter(|&length| length > 2),
    };
    let lines: Vec<_> = text.lines().take(MAX_SIDE).map(|line| (line, shape(line))).collect();
    let mut runs = lines.chunk_by(|(_, one), (_, next)| one.is_some() && one == next);
    runs.find(|run| run.len() >= 3)
        .map_or(Fault::NoMap.everywhere(), |run| Fault::OtherGrid.at(run[0].0))
}

/// Refuses the lines that a blank line may have cut off from a map, and notes two maps that may be
/// the halves of one.
fn refuse_stray_rows(entries: &mut [Entry]) {
    let is_sure =
        |entry: &&Entry| matches!(entry, Entry::Grid(grid) if grid.evidence != Evidence::None);
    let has_several = entries.iter().filter(is_sure).nth(1).is_some();
    for at in 0..entries.len() {
        for other in [at.wrapping_sub(1), at + 1] {
            if let Ok([Entry::Grid(grid), Entry::Grid(other)]) =
                entries.get_disjoint_mut([at, other])
                && other.evidence != Evidence::None
                && let Ok(neighbour) = &mut other.reading
                && neighbour.form != Form::Judge
            {
                grid.compare_with(neighbour);
            }
        }
        if let Entry::Grid(grid) = &mut entries[at]
            && grid.evidence == Evidence::OneRow
            && grid.reading.is_ok()
            && has_several
        {
            grid.refuse_as_stray();
        }
    }
}

impl<'a> Entry<'a> {
    fn grid_mut(&mut self) -> Option<&mut Grid<'a>> {
        if let Self::Grid(grid) = self { Some(grid) } else { None }
    }
}

impl Grid<'_> {
    /// Holds these lines against a map with no size line, from which only blank lines part them.
    fn compare_with(&mut self, neighbour: &mut Found) {
        if self.evidence == Evidence::Map || self.lines.is_empty() {
            return;
        }
        let cols = neighbour.map.grid().cols();
        let mut own = self.lines.iter().flat_map(|line| symbols::symbols(line.text));
        // Where spaces are the floor, a row of free cells is a blank line.
        let could_be_the_rest = neighbour.symbols_among_spaces.as_ref();
        if could_be_the_rest.is_some_and(|symbols| own.all(|symbol| symbols.contains(&symbol))) {
            return self.refuse_as_stray();
        }
        match &mut self.reading {
            _ if self.evidence == Evidence::None => {
                let is_usual = Legend::new(Hints::default()).is_row(self.first.text);
                if is_usual && cols > 2 && symbols::width(self.first.text) == cols {
                    self.refuse_as_stray();
                }
            }
            Ok(found) if found.map.grid().cols() == cols => {
                found.assume(Assumption::TwoMaps);
                neighbour.assume(Assumption::TwoMaps);
            }
            _ => {}
        }
    }

    fn refuse_as_stray(&mut self) {
        self.reading = Err(Fault::StrayRow.at(self.first.text));
        self.evidence = Evidence::OneRow;
    }
}

/// The text between two maps, or above the first or below the last.
struct Gap<'a> {
    /// What it says about K.
    k: Reading<'a, Option<KLine<'a>>>,
    /// The line that says so, unless it has a remark too.
    k_line: Option<usize>,
    /// The answer to the map above.
    answer: Option<i64>,
    /// The numbers of its lines that are not read.
    skipped: Vec<usize>,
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
    fn use_k(&mut self) {
        if let Some(at) = self.skipped.iter().position(|&line| Some(line) == self.k_line) {
            self.skipped.remove(at);
        }
    }
}

/// The grids that count, and the gaps around them, of which there is one more.
fn split(entries: Vec<Entry>) -> (Vec<Box<Grid>>, Vec<Gap>) {
    let (mut grids, mut gaps) = (Vec::new(), Vec::new());
    let (mut lines, mut settings, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for entry in entries {
        match entry {
            Entry::Text(line) => lines.push(line),
            Entry::Setting(line) => settings.push(line),
            Entry::Grid(grid) if grid.evidence == Evidence::None && grid.lines.is_empty() => {
                others.extend(grid.first.number..=grid.last);
            }
            Entry::Grid(grid) if grid.evidence == Evidence::None => lines.extend(grid.lines),
            Entry::Grid(grid) => {
                let mut gap = Gap::of(&lines, !grids.is_empty());
                gap.skipped.append(&mut others);
                gap.skipped.extend(settings.drain(..).filter(Line::is_cut).map(|line| line.number));
                gaps.push(gap);
                grids.push(grid);
                lines.clear();
            }
        }
    }
    // No map is left for the last settings.
    let mut gap = Gap::of(&lines, true);
    gap.skipped.extend(others.into_iter().chain(settings.iter().map(|line| line.number)));
    gaps.push(gap);
    (grids, gaps)
}

/// Where a map stands in its file.
#[derive(Clone, Copy)]
struct Place {
    /// Among the grids from 0, and as `--case` counts.
    index: usize,
    number: usize,
    is_last: bool,
    /// Whether each K of the file is below its map.
    is_k_below: bool,
}

/// A map with its K.
struct Numbered<'a> {
    found: Found<'a>,
    index: usize,
    number: usize,
    lines: RangeInclusive<usize>,
    k_line: Option<usize>,
    /// Whether an option changed its K, so that the answer written below it no longer holds.
    has_other_k: bool,
}

/// Gives a map the K that the lines around it or the options say.
fn with_k<'a>(
    grid: Grid<'a>,
    gaps: &mut [Gap<'a>],
    Place { index, number, is_last, is_k_below }: Place,
    options: &Hints,
) -> Reading<'a, Numbered<'a>> {
    let gap = if is_k_below { index + 1 } else { index };
    let said = gaps[gap].k.clone()?;
    let mut found = grid.reading?;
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
        KSource::Needed(place) => given.or(options.k).ok_or(Fault::MissingK.at(place))?,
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
        let touches = gaps[index + 1].k_line == Some(grid.last + 1);
        found.assumptions.extend(touches.then_some(Assumption::LineForOneMap));
    }

    let k = options.k.unwrap_or(written);
    let with_k = |map: &Map| map.clone().with_k(k).map_err(|e| Fault::Map(e).at(grid.first.text));
    found.map = with_k(&found.map)?;
    for (other, fault) in &found.alternatives {
        if !has_same_answer(&found.map, &with_k(other)?) {
            return Err(fault.clone().at(grid.first.body));
        }
    }
    let has_other_k = found.map.k() != written;
    Ok(Numbered { found, index, number, lines: grid.first.number..=grid.last, k_line, has_other_k })
}

fn has_same_answer(one: &Map, other: &Map) -> bool {
    let answer = |map| Trace::search(map, None, &Effort::default()).map(|trace| trace.answer());
    matches!((answer(one), answer(other)), (Ok(one), Ok(other)) if one == other)
}

impl<'a> Found<'a> {
    fn takes_k_from_a_line(&self) -> bool {
        matches!(self.k, KSource::LineOr(_) | KSource::Needed(_)) && self.map.rules().has_k()
    }

    /// Refuses what was `said` above this map, whose K is `k`, if it may mean another K.
    fn check_k_above(&self, said: KLine<'a>, k: usize) -> Reading<'a, ()> {
        let is_open = !matches!(self.k, KSource::SizeLine) && self.map.rules().has_k();
        match said.certainty {
            Certainty::LoneNumber if is_open && self.form != Form::Judge => {
                let grid = self.map.grid();
                let is_a_side = [grid.rows(), grid.cols()].contains(&said.count);
                Err(Fault::LoneNumber { number: said.count, is_a_side }.at(said.place))
            }
            Certainty::Mention if is_open && said.count != k => {
                Err(Fault::KInText(said.count).at(said.place))
            }
            Certainty::Setting if said.count != k => Err(Fault::UnusedK.at(said.place)),
            _ => Ok(()),
        }
    }

    /// Refuses a K that comes too late for this map, whose K is `k`, and would be lost.
    fn check_k_below(&self, said: KLine<'a>, k: usize) -> Reading<'a, ()> {
        // Below a judge's map, `k = 0` is rather a line of the program.
        let least =
            if self.form == Form::Judge { Certainty::Setting } else { Certainty::Assignment };
        let is_lost = said.certainty >= least && said.count != k;
        if is_lost { Err(Fault::UnusedK.at(said.place)) } else { Ok(()) }
    }

    fn assume(&mut self, assumption: Assumption) {
        if !self.assumptions.contains(&assumption) {
            self.assumptions.push(assumption);
        }
    }

    fn has_notes(&self) -> bool {
        let has_unread = self.assumptions.iter().any(|a| matches!(a, Assumption::UnreadNumbers(_)));
        has_unread || !self.remarks.is_empty() || !self.skipped_keys.is_empty()
    }
}

impl Numbered<'_> {
    fn into_case(self, gaps: &[Gap]) -> Case {
        let (above, below, first) = (&gaps[self.index], &gaps[self.index + 1], *self.lines.start());
        let Found { map, form, choice, answer, assumptions, remarks, skipped_keys, .. } =
            self.found;
        // A judge's size line checks its map, whatever is around it.
        let mut skipped_lines = Vec::new();
        if form != Form::Judge {
            skipped_lines.extend(above.skipped.iter().chain(&remarks).chain(&below.skipped));
            skipped_lines.sort_unstable();
            skipped_lines.dedup();
        }
        let account = Account { lines: self.lines, assumptions, skipped_lines, skipped_keys };
        Case {
            map,
            form,
            choice,
            number: self.number,
            line: self.k_line.map_or(first, |line| line.min(first)),
            answer: answer.or(below.answer).filter(|_| !self.has_other_k),
            account: Some(account).filter(|account| !account.is_empty()),
        }
    }
}
