//! One pass over a file, which gives every line to a grammar or sets it aside.

use std::rc::Rc;

use super::aside::Aside;
use super::forms::{Block, Evidence, input, json, literal, rows};
use super::found::Found;
use super::line::{Line, Lines};
use super::setting;
use crate::mapfile::error::{ErrorKind, MAX_CASES, MAX_TEXT_LINES, RawError, ReadResult};
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::Legend;
use crate::support::MAX_FILE_BYTES;

/// How many more lines of other text each map allows.
const TEXT_LINES_PER_MAP: usize = 10;
/// The most cells in all the maps of a file. Only rows that leave out their last blanks can have
/// more cells than bytes.
const MAX_CELLS: usize = MAX_FILE_BYTES;
/// The most faulty maps that `--case` skips.
const MAX_FAULTS: usize = 200;

/// The lines between two maps, or above the first or below the last.
pub type Gap<'a> = Vec<(Line<'a>, Aside<'a>)>;

/// Lines that were meant as a map, whether valid or faulty.
pub struct Entry<'a> {
    pub found: ReadResult<'a, Found<'a>>,
    pub evidence: Evidence,
    pub first: Line<'a>,
    pub last: Line<'a>,
    /// Whether it is a sheet or a drawing, which no header or bracket delimits.
    pub is_undelimited: bool,
}

#[derive(Default)]
pub struct Scan<'a> {
    pub entries: Vec<Entry<'a>>,
    /// One more than there are entries.
    pub gaps: Vec<Gap<'a>>,
    /// The first fault in lines that could be a map of unknown symbols, or ASCII art or code. It is
    /// reported if the file has no map.
    pub non_map_fault: Option<RawError<'a>>,
}

struct Scanner<'a, 'o> {
    options: &'o Hints,
    /// The settings since the last map.
    settings: Hints,
    /// The settings above the first map, except those given again above a later one.
    first_settings: Hints,
    /// The options over `settings`.
    legend: Rc<Legend>,
    /// The lines since the last map or setting. They are text, unless they fit the rows below them.
    pending: Vec<Line<'a>>,
    gap: Gap<'a>,
    scan: Scan<'a>,
    cells: usize,
    faults: usize,
    text_lines: usize,
}

/// Fails only at a limit, at broken JSON, or for a puzzle file that is not loaded. Any other fault
/// is recorded in its entry or gap.
pub fn scan<'a>(text: &'a str, options: &Hints) -> ReadResult<'a, Scan<'a>> {
    let mut scanner = Scanner::new(options);
    let (mut lines, mut json) = (Lines::new(text), json::Finder::new());
    loop {
        let legend = Rc::clone(&scanner.legend);
        lines.keeps_marks = legend.has_comment_symbols();
        let (start, mut below) = (lines, lines);
        let Some(line) = below.next() else { break };

        let objects = json.take(&mut lines, &legend)?;
        if !objects.is_empty() {
            for block in objects {
                scanner.add(block, line, [lines; 2], false)?;
            }
        } else if let Some(block) =
            literal::take(&mut lines, &legend).or_else(|| input::take(&mut lines, &legend))
        {
            scanner.add(block, line, [start, lines], false)?;
        } else if let Some(hints) = scanner.setting(line)? {
            scanner.add_setting(line, hints)?;
            lines = below;
        } else if let Some((first, block)) = rows::take(&mut scanner.pending, &mut lines, &legend) {
            scanner.add(block, first, [start, lines], true)?;
        } else {
            scanner.add_text(line)?;
            lines = below;
        }
    }
    scanner.flush_pending();
    scanner.scan.gaps.push(scanner.gap);
    Ok(scanner.scan)
}

impl<'a, 'o> Scanner<'a, 'o> {
    fn new(options: &'o Hints) -> Self {
        Self {
            options,
            settings: Hints::default(),
            first_settings: Hints::default(),
            legend: Rc::new(Legend::new(options.clone())),
            pending: Vec::new(),
            gap: Vec::new(),
            scan: Scan::default(),
            cells: 0,
            faults: 0,
            text_lines: 0,
        }
    }

    /// Parses `line` as a setting. Fails if it names a puzzle file that is needed and not loaded.
    fn setting(&self, line: Line<'a>) -> ReadResult<'a, Option<Hints>> {
        let Some(path) = setting::puzzle_file(line.body) else {
            return Ok(setting::parse(line.body));
        };
        let loaded = self.options.puzzle_files.iter().find(|(name, _)| name == path);
        let problem_id = self.options.problem_id.or(loaded.map(|&(_, problem_id)| problem_id));
        let problem_id =
            problem_id.ok_or_else(|| ErrorKind::PuzzleFile(path.to_owned()).at(path))?;
        Ok(Some(Hints { problem_id: Some(problem_id), ..Hints::default() }))
    }

    fn set(&mut self, settings: Hints) {
        if settings != self.settings {
            self.legend = Rc::new(Legend::new(self.options.over(&settings)));
            self.settings = settings;
        }
    }

    fn add_setting(&mut self, line: Line<'a>, hints: Hints) -> ReadResult<'a, ()> {
        self.flush_pending();
        let settings = hints.over(&self.settings);
        self.push_aside(line, Aside::Setting(hints));
        self.set(settings);
        self.count_text(1, line)
    }

    fn add_text(&mut self, line: Line<'a>) -> ReadResult<'a, ()> {
        self.pending.push(line);
        self.count_text(1, line)
    }

    /// Adds `aside` to the gap, and whatever the comments on its line mention.
    fn push_aside(&mut self, line: Line<'a>, aside: Aside<'a>) {
        self.gap.push((line, aside));
        self.gap.extend(mentions(line, &self.legend).map(|(_, aside)| (line, aside)));
    }

    fn count_text(&mut self, lines: usize, first: Line<'a>) -> ReadResult<'a, ()> {
        self.text_lines += lines;
        let most = MAX_TEXT_LINES + TEXT_LINES_PER_MAP * self.scan.entries.len();
        if self.text_lines > most { Err(ErrorKind::TooMuchText.at(first.raw)) } else { Ok(()) }
    }

    /// Classifies the pending lines as asides, now that they are known not to be rows.
    fn flush_pending(&mut self) {
        let pending = std::mem::take(&mut self.pending);
        for line in pending.into_iter().filter(|line| !line.raw.trim_ascii().is_empty()) {
            let mut aside = Aside::classify(&line, &self.legend);
            let label = self.gap.iter().rev().take(2).find(|(line, _)| !line.text.is_empty());
            if let (&Aside::Number(number), Some((label, Aside::Harmless))) = (&aside, label) {
                aside = Aside::below_label(label.text, number).unwrap_or(aside);
            }
            self.push_aside(line, aside);
        }
    }

    /// Adds a map that starts on the line `first`. Its grammar moved the cursor from `start` to
    /// `end`.
    fn add(
        &mut self,
        Block { parsed, evidence }: Block<'a>,
        first: Line<'a>,
        [start, end]: [Lines<'a>; 2],
        is_undelimited: bool,
    ) -> ReadResult<'a, ()> {
        self.flush_pending();
        let (last, is_rectangle) = (end.last, parsed.is_ok());
        let first_settings = self.first_settings.without(&self.settings);
        let found = |parsed| Found::new(parsed, &self.legend, &self.settings, &first_settings);
        let mut found = parsed.and_then(found);
        // Rows that are all as long are a map, though of unknown symbols.
        let is_map = evidence != Evidence::None || is_rectangle && is_undelimited;
        if let (Err(fault), false) = (&found, is_map) {
            return self.add_non_map(fault.clone(), first, last, is_undelimited);
        }

        if let Ok(found) = &mut found {
            let own_lines = start.take_while(|line| line.number <= last.number);
            let stripped_lines =
                own_lines.filter(Line::is_stripped).take(end.stripped_lines - start.stripped_lines);
            for line in stripped_lines {
                found.own.skipped_lines.push(line.number);
                found.own.asides.extend(mentions(line, &found.legend));
            }
            self.cells += found.map.grid().area();
        }
        self.faults += usize::from(found.is_err());
        let is_first = self.scan.entries.is_empty();
        self.first_settings = if is_first { self.settings.clone() } else { first_settings };
        self.set(Hints::default());
        self.scan.gaps.push(std::mem::take(&mut self.gap));
        self.scan.entries.push(Entry { found, evidence, first, last, is_undelimited });
        self.check_limits(first)
    }

    /// Adds lines that do not read as a map, and that nothing shows to be one.
    fn add_non_map(
        &mut self,
        fault: RawError<'a>,
        first: Line<'a>,
        last: Line<'a>,
        is_undelimited: bool,
    ) -> ReadResult<'a, ()> {
        if ![ErrorKind::Code, ErrorKind::TextAmongRows].contains(&fault.kind) {
            self.scan.non_map_fault.get_or_insert(fault);
        }
        let fault = if is_undelimited { ErrorKind::StrayRow } else { ErrorKind::Code };
        self.gap.push((first, Aside::Fault(fault.at(first.text))));
        self.count_text(last.number + 1 - first.number, first)
    }

    fn check_limits(&self, line: Line<'a>) -> ReadResult<'a, ()> {
        let entries = &self.scan.entries;
        if self.faults > MAX_FAULTS
            && let Some(first) = entries.iter().find_map(|entry| entry.found.as_ref().err())
        {
            Err(first.clone())
        } else if entries.len() > MAX_CASES || self.cells > MAX_CELLS {
            Err(ErrorKind::TooManyMaps.at(line.raw))
        } else {
            Ok(())
        }
    }
}

/// What the comments on `line` say about K or another setting.
fn mentions<'a>(line: Line<'a>, legend: &Legend) -> impl Iterator<Item = (&'a str, Aside<'a>)> {
    let comments = line.comments().into_iter().filter(|comment| !comment.is_empty());
    comments.filter_map(|comment| Some((comment, Aside::mentioned_in(comment, legend)?)))
}
