//! Assigning each aside to the map that it is about.

use super::aside::Aside;
use super::found::Found;
use super::line::Line;
use super::mention::KMention;
use super::prose;
use super::scan::{Entry, Scan};
use crate::mapfile::error::{ErrorKind, RawError};
use crate::mapfile::hints::Hints;
use crate::mapfile::symbols;
use crate::mapfile::values::natural;
use crate::puzzles::ProblemId;

/// What the text around one map says of it. Each `&str` is where an error would point.
#[derive(Default)]
pub struct Context<'a> {
    pub ks: Vec<(usize, &'a str)>,
    /// The first line that gives its K.
    pub k_line: Option<usize>,
    pub mentions: Vec<(KMention, &'a str)>,
    /// Numbers that stand alone above it, and below it, and could be K.
    pub number_above: Option<(i64, &'a str)>,
    pub number_below: Option<(i64, &'a str)>,
    /// The `1` above the only map of a file, which is its count unless it is K.
    pub count: Option<&'a str>,
    pub answer: Option<i64>,
    /// The first fault in the text about this map.
    pub fault: Option<RawError<'a>>,
}

pub struct Contexts<'a, 's> {
    entries: &'s [Entry<'a>],
    options: &'s Hints,
    /// Whether each K line is below its map.
    is_k_below: bool,
    /// One for each entry.
    pub each: Vec<Context<'a>>,
    /// The first fault in other text. It refuses the file, unless `--case` picks one map.
    pub file_fault: Option<RawError<'a>>,
}

/// Where a line is: between which maps, and whether it is in their paragraphs.
#[derive(Clone, Copy)]
struct Position {
    above: Option<usize>,
    below: Option<usize>,
    touches_above: bool,
    touches_below: bool,
}

impl Position {
    /// On a map's own lines.
    fn beside(map: usize) -> Self {
        Self { above: Some(map), below: None, touches_above: true, touches_below: false }
    }

    fn touches_only_above(self) -> bool {
        self.touches_above && !self.touches_below
    }

    /// The map that a sentence here is about.
    fn nearest(self) -> Option<usize> {
        if self.touches_only_above() { self.above } else { self.below.or(self.above) }
    }

    /// The maps in whose paragraph it is.
    fn touched(self) -> impl Iterator<Item = usize> {
        let above = self.above.filter(|_| self.touches_above);
        above.into_iter().chain(self.below.filter(|_| self.touches_below))
    }
}

impl<'a, 's> Contexts<'a, 's> {
    /// `scan` has at least one entry.
    pub fn new(Scan { entries, gaps, .. }: &'s Scan<'a>, options: &'s Hints) -> Self {
        let each = entries.iter().map(|_| Context::default()).collect();
        let mut all = Self { entries, options, is_k_below: false, each, file_fault: None };
        for (nth, entry) in entries.iter().enumerate() {
            for (text, aside) in entry.found.iter().flat_map(|found| &found.own.asides) {
                all.add_beside(nth, entry.first.with_body(text), aside);
            }
        }
        // A K between two maps is for the one below, unless that leaves the first map with none
        // and a spare one at the end.
        let has_k = |gap: usize| gaps[gap].iter().any(|(_, aside)| matches!(aside, Aside::K(_)));
        all.is_k_below = all.lacks_k(0) && !has_k(0) && has_k(entries.len());

        for (nth, gap) in gaps.iter().enumerate() {
            let is_code =
                |aside: &Aside| matches!(aside, Aside::Fault(f) if f.kind == ErrorKind::Code);
            let is_program = gap.iter().any(|(_, aside)| is_code(aside));
            let is_caption = |line: &Line| line.text.is_empty() || prose::is_caption(line.text);
            let last = gap.iter().rposition(|(line, _)| !is_caption(line));
            for (at, (line, aside)) in gap.iter().enumerate() {
                let position = all.position(nth, line);
                // In a program, only a line that sets K applies to a map in another paragraph.
                let is_apart = is_program && position.touched().next().is_none();
                match aside {
                    Aside::Fault(fault) if is_apart => all.fail_file(fault.clone()),
                    Aside::Mention(_) | Aside::Number(_) | Aside::Setting(_) if is_apart => {}
                    &Aside::Number(number) => {
                        all.add_number(number, line.text, position, Some(at) == last);
                    }
                    Aside::Harmless => {
                        let is_nearest = [at == 0, at + 1 == gap.len()];
                        all.check_for_stray_row(line, position, is_nearest);
                    }
                    _ => all.add(line, aside, position),
                }
            }
        }
        all
    }

    /// The position of `line`, which is in the gap with this index.
    fn position(&self, gap: usize, line: &Line) -> Position {
        let (above, below) = (gap.checked_sub(1), Some(gap).filter(|&n| n < self.entries.len()));
        let touches_above = above.is_some_and(|map| self.entries[map].last.shares_paragraph(line));
        let touches_below = below.is_some_and(|map| self.entries[map].first.shares_paragraph(line));
        Position { above, below, touches_above, touches_below }
    }

    fn found(&self, map: usize) -> Option<&'s Found<'a>> {
        self.entries[map].found.as_ref().ok()
    }

    /// Whether a map takes its K from a line, and none has given it yet.
    fn lacks_k(&self, map: usize) -> bool {
        self.found(map).is_some_and(|found| found.own_k().is_none()) && self.each[map].ks.is_empty()
    }

    /// Records `fault` for each of `maps` that has none yet.
    fn fail_maps(&mut self, maps: impl IntoIterator<Item = usize>, fault: RawError<'a>) {
        for map in maps {
            self.each[map].fault.get_or_insert_with(|| fault.clone());
        }
    }

    fn fail_file(&mut self, fault: RawError<'a>) {
        self.file_fault.get_or_insert(fault);
    }

    /// A line that is not harmless refuses the maps of its own paragraph, and otherwise the file.
    fn refuse(&mut self, position: Position, fault: RawError<'a>) {
        self.fail_maps(position.touched(), fault.clone());
        self.fail_file(fault);
    }

    /// Adds an aside that is on one of the map's own lines.
    fn add_beside(&mut self, map: usize, line: Line<'a>, aside: &Aside<'a>) {
        match *aside {
            Aside::K(k) => self.each[map].ks.push((k, line.text)),
            Aside::Number(number) => {
                self.add_number(number, line.text, Position::beside(map), false)
            }
            _ => self.add(&line, aside, Position::beside(map)),
        }
    }

    fn add(&mut self, line: &Line<'a>, aside: &Aside<'a>, position: Position) {
        match *aside {
            Aside::Harmless | Aside::Number(_) => {}
            Aside::K(k) => self.add_k(k, line, position),
            Aside::Answer(answer) => {
                if let Some(map) = position.above {
                    self.each[map].answer.get_or_insert(answer);
                }
            }
            Aside::Mention(mention) => {
                if let Some(map) = position.nearest() {
                    self.each[map].mentions.push((mention, line.text));
                }
            }
            Aside::Setting(ref hints) => {
                let map = position.above.filter(|&map| Some(map) == position.nearest());
                let differs = |found: &Found| !found.agrees_with(hints, self.options);
                let map = map.filter(|&map| self.found(map).is_some_and(differs));
                self.fail_maps(map, ErrorKind::SettingBelow.at(line.text));
            }
            Aside::Fault(ref fault) => match fault.kind {
                ErrorKind::SettingInText(_) | ErrorKind::BadK => {
                    self.fail_maps(position.nearest(), fault.clone());
                }
                _ => self.refuse(position, fault.clone()),
            },
        }
    }

    fn add_k(&mut self, k: usize, line: &Line<'a>, position: Position) {
        let Position { above, below, touches_above, touches_below } = position;
        let (map, other, touches_only_other) = match self.is_k_below || below.is_none() {
            true => (above, below, touches_below && !touches_above),
            false => (below, above, touches_above && !touches_below),
        };
        let is_for_either = touches_only_other
            && other.is_some_and(|other| self.lacks_k(other))
            && self.options.k.is_none();
        if is_for_either {
            self.fail_maps(above.into_iter().chain(below), ErrorKind::KBetweenMaps.at(line.text));
        } else if let Some(map) = map {
            self.each[map].ks.push((k, line.text));
            self.each[map].k_line.get_or_insert(line.number);
        }
    }

    /// `is_last` tells whether only captions are between the number and the map below.
    fn add_number(&mut self, number: i64, text: &'a str, position: Position, is_last: bool) {
        let Position { above, below, touches_above, touches_below } = position;
        let below_lacks_k = below.filter(|&map| is_last && self.lacks_k(map));
        let is_unanswered = |&map: &usize| {
            self.each[map].answer.is_none()
                && self.found(map).is_none_or(|found| found.own.size_line.is_some())
        };
        let may_be_k = below_lacks_k.is_some() && touches_below && !touches_above;
        let is_title = |problem_id: ProblemId| {
            let hints = Hints { problem_id: Some(problem_id), ..Hints::default() };
            let found = position.nearest().and_then(|map| self.found(map));
            found.is_none_or(|found| found.agrees_with(&hints, self.options))
        };

        if let Some(map) = above.filter(is_unanswered).filter(|_| !may_be_k) {
            self.each[map].answer = Some(number);
        } else if above.is_none() && natural(number) == Some(self.entries.len()) {
            self.each[0].count = (number == 1).then_some(text);
        } else if ProblemId::named(text).is_some_and(is_title) {
            // The number of the map's own problem says nothing new.
        } else if let Some(map) = below_lacks_k {
            self.each[map].number_above = Some((number, text));
        } else if let Some(map) =
            above.filter(|&map| self.lacks_k(map) && self.each[map].number_below.is_none())
        {
            self.each[map].number_below = Some((number, text));
        } else {
            self.refuse(position, ErrorKind::StrayNumbers.at(text));
        }
    }

    /// Refuses a line such as `...` if a blank line or a comment may have cut it off from the map
    /// above or below. `is_nearest` tells, for each of the two, whether no other text is between.
    fn check_for_stray_row(&mut self, line: &Line<'a>, position: Position, is_nearest: [bool; 2]) {
        let is_near = |map: usize| line.breaks == self.entries[map].first.breaks;
        let neighbours = [position.above, position.below].into_iter().zip(is_nearest);
        let near = neighbours
            .filter_map(|(map, is_nearest)| map.filter(|&map| is_nearest || is_near(map)));
        for map in near.collect::<Vec<_>>() {
            let could_be_its_row = |found: &Found| {
                let cols = found.map.grid().cols();
                let is_as_wide = cols > 1 && symbols::width(line.text) == cols;
                found.own.size_line.is_none()
                    && (found.could_go_on_in(line.text)
                        || is_as_wide && found.legend.is_row(line.text))
            };
            if self.entries[map].is_undelimited
                && !line.text.is_empty()
                && self.found(map).is_some_and(could_be_its_row)
            {
                self.refuse(position, ErrorKind::StrayRow.at(line.text));
            }
        }
    }
}
