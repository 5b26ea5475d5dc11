//! Stage 2: cutting the text into blocks.
//!
//! A blank line or a code fence ends a block. A size line and a bracket say where their own block
//! ends, so those may be anywhere.

use super::error::ReadResult;
use super::forms::{array, json};
use super::legend::Legend;
use super::line::{Line, Lines, offset_in};
use super::size_line::{SizeLine, SizedBlock};
use super::symbols::{self, separator};
use super::{ErrorKind, MAX_TEXT_LINES};
use crate::solver::map::MAX_SIDE;

pub enum Block<'a> {
    /// A size line, and the rows that it promises.
    Sized(SizedBlock<'a>),
    /// A JSON value with grids in it, and what follows it on its last line.
    Json(Vec<json::Object<'a>>, Line<'a>),
    /// The lines of a nested list, and the text from the bracket that opens it.
    Array(Vec<Line<'a>>, &'a str),
    /// Any other lines: a map with no size line, or prose.
    Plain(Vec<Line<'a>>),
}

pub struct Blocks<'a> {
    lines: Lines<'a>,
    /// The length of the rest of the text where the last try at JSON ended. Nothing before that
    /// is tried again, or brackets that never close would take quadratic time.
    json_tried_to: usize,
}

impl<'a> Blocks<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { lines: Lines::new(text), json_tried_to: text.len() }
    }

    /// The number of the last line of the last block.
    pub fn last_line(&self) -> usize {
        self.lines.taken()
    }

    /// The next block, and its first line. `legend` holds the hints that were given so far.
    pub fn next(&mut self, legend: &Legend) -> ReadResult<'a, Option<(Line<'a>, Block<'a>)>> {
        self.lines.skip_empty();
        let Some(first) = self.lines.peek() else { return Ok(None) };
        let block = if let Some(block) = self.json()? {
            block
        } else if let Some(size_line) = SizeLine::at(self.lines, legend) {
            Block::Sized(size_line.take_rows(&mut self.lines, legend))
        } else if let Some(opening) = array::opening(self.lines, legend) {
            Block::Array(self.bracketed(opening)?, opening)
        } else {
            Block::Plain(self.plain(legend)?)
        };
        Ok(Some((first, block)))
    }

    fn json(&mut self) -> ReadResult<'a, Option<Block<'a>>> {
        let text = self.lines.rest();
        if !json::opens(text) || text.len() > self.json_tried_to {
            return Ok(None);
        }
        let value = match json::value(text) {
            Ok(value) => value,
            // Reading only the grid of a broken object would lose what its other keys say.
            Err(length) if json::has_keyed_grid(&text[..length]) => {
                return Err(ErrorKind::BadJson.at(&text[length..]));
            }
            Err(length) => {
                self.json_tried_to = text.len() - length;
                return Ok(None);
            }
        };
        let end = offset_in(text, value) + value.len();
        self.json_tried_to = text.len() - end;
        let objects = json::objects(value);
        while !objects.is_empty()
            && let Some(line) = self.lines.take()
        {
            if self.lines.rest().len() <= self.json_tried_to {
                let after = &line.raw[end - offset_in(text, line.raw)..];
                return Ok(Some(Block::Json(objects, line.with_body(after))));
            }
        }
        Ok(None)
    }

    /// The lines up to the one that closes the bracket `opening`. If none does, they end at a
    /// blank line that no further row follows.
    fn bracketed(&mut self, opening: &'a str) -> ReadResult<'a, Vec<Line<'a>>> {
        let mut block = Vec::from_iter(self.lines.take());
        let mut depth = array::depth_after(0, opening);
        while depth > 0 {
            let mut ahead = self.lines;
            // A row of spaces in quotes has no text, and still counts.
            let Some(line) = ahead.take_first(|line| !line.body.trim().is_empty()) else { break };
            let is_after_a_gap = line.number > self.lines.taken() + 1;
            if is_after_a_gap
                && !line.body.trim_start().starts_with(['[', ']', '{', '}', '"', '\''])
            {
                break;
            }
            // A printer of JSON gives every cell a line.
            if block.len() > MAX_SIDE * (MAX_SIDE + 2) {
                return Err(ErrorKind::TooMuchText.at(line.raw));
            }
            depth = array::depth_after(depth, line.body);
            block.push(line);
            self.lines = ahead;
        }
        Ok(block)
    }

    fn plain(&mut self, legend: &Legend) -> ReadResult<'a, Vec<Line<'a>>> {
        let mut block = self.paragraph(legend)?;
        let (mut part, mut counted) = (Part::default(), 0);
        // A blank line does not end a sheet if one of the two parts is no map by itself.
        while block.len() <= MAX_SIDE && self.is_at_a_gap_in(&block) {
            let mut ahead = Self { ..*self };
            let gap = ahead.lines.take();
            let more = ahead.paragraph(legend)?;
            (part, counted) = (part.with(&block[counted..], legend), block.len());
            if part.is_a_map() && Part::default().with(&more, legend).is_a_map() {
                break;
            }
            block.extend(gap.into_iter().chain(more));
            *self = ahead;
        }
        Ok(block)
    }

    /// Whether one blank line comes next, between two lines of a sheet that have as many fields.
    fn is_at_a_gap_in(&self, block: &[Line<'a>]) -> bool {
        let mut ahead = self.lines;
        let (Some(above), Some(gap), Some(below)) = (block.last(), ahead.take(), ahead.take())
        else {
            return false;
        };
        let fields = |line: &Line, separator| line.body.split(separator).count();
        gap.raw.trim_matches(' ').is_empty()
            && is_sheet_row(above)
            && is_sheet_row(&below)
            && separator(above.body).is_some_and(|s| fields(above, s) == fields(&below, s))
    }

    /// The next line, and those below it up to a blank line, a fence or another kind of block.
    fn paragraph(&mut self, legend: &Legend) -> ReadResult<'a, Vec<Line<'a>>> {
        let mut block = Vec::from_iter(self.lines.take());
        let mut above = block.first().copied().filter(|line| !line.text.is_empty());
        let mut is_comment = block.iter().all(Line::is_commented);
        while let Some(line) = self.lines.peek() {
            let is_gap = line.text.is_empty()
                && above.is_some_and(|above| !may_be_empty_row(line, above, is_comment));
            if line.raw.is_empty() || line.is_fence() || is_gap {
                break;
            }
            if json::opens(line.raw) || array::opening(self.lines, legend).is_some() {
                break;
            }
            if !is_next_row(line, block.last(), legend)
                && SizeLine::at(self.lines, legend).is_some()
            {
                leave_out_numbers(&mut block, legend);
                break;
            }
            if block.len() >= MAX_TEXT_LINES {
                return Err(ErrorKind::TooMuchText.at(line.raw));
            }
            block.extend(self.lines.take());
            if !line.text.is_empty() {
                above = Some(line);
                is_comment &= line.is_commented();
            }
        }
        Ok(block)
    }
}

/// Takes a last line of several numbers off `block`, unless it is the last row of a map.
fn leave_out_numbers(block: &mut Vec<Line>, legend: &Legend) {
    if let Some((&last, others)) = block.split_last()
        && symbols::is_several_integers(last.text)
        && !is_next_row(last, others.last(), legend)
    {
        block.pop();
    }
}

/// Whether `line` is as wide as a row right above it. It is then a row, even if it is a number.
fn is_next_row(line: Line, above: Option<&Line>, legend: &Legend) -> bool {
    above.is_some_and(|above| {
        above.text.len() == line.text.len()
            && line.text.len() > 1
            && symbols::width(above.text) == symbols::width(line.text)
            && legend.is_mostly_known(above.text)
            && legend.is_mostly_known(line.text)
    })
}

/// Whether a line with no text may be a row of the same map as the line `above` it.
fn may_be_empty_row(line: Line, above: Line, is_in_comment: bool) -> bool {
    if line.body.contains([',', ';']) {
        true
    } else if line.body.contains('\t') {
        above.body.contains('\t') && is_sheet_row(&above)
    } else if line.is_commented() && !is_in_comment {
        // Outside a comment, a lone `%` is a wall.
        true
    } else {
        let has_floor = above.body.contains(['0', '.']);
        !has_floor && line.body.chars().count() == above.body.chars().count()
    }
}

/// Whether a line has separators, and no more than one cell in each field.
fn is_sheet_row(line: &Line) -> bool {
    let is_one_cell = |field: &str| symbols::cell_of(field.trim_matches([' ', '"'])).is_some();
    separator(line.body).is_some_and(|separator| line.body.split(separator).all(is_one_cell))
}

/// What the lines on one side of a blank line have of a map.
#[derive(Clone, Copy, Default)]
struct Part {
    rows: usize,
    has_start: bool,
    has_goal: bool,
}

impl Part {
    /// This part, with the rows among `lines` added.
    fn with(self, lines: &[Line], legend: &Legend) -> Self {
        let rows = lines.iter().filter(|line| is_sheet_row(line));
        let [start, goal] = legend.marked_ends(rows.clone().map(|line| line.text));
        let rows = self.rows + rows.count();
        Self { rows, has_start: self.has_start || start, has_goal: self.has_goal || goal }
    }

    fn is_a_map(self) -> bool {
        self.has_start == self.has_goal && (self.has_start || self.rows > 1)
    }
}
