//! Stage 4: choosing the form of a block, once and from the block as a whole, and cutting its text
//! into cells.

pub mod array;
mod drawing;
pub mod json;
pub mod judge;
pub mod sheet;

use super::cells::Cells;
use super::error::ReadResult;
use super::legend::Legend;
use super::line::Line;
use super::title::Rows;
use super::{ErrorKind, Form, prose};
use crate::mapfile::Assumption;

/// The cells of one map, and what was assumed in cutting them.
pub struct Parsed<'a> {
    pub form: Form,
    pub cells: Cells<'a>,
    pub assumptions: Vec<Assumption>,
    /// Other cells that the same text could mean, with some of its blanks left out.
    pub alternatives: Vec<Cells<'a>>,
}

impl<'a> Parsed<'a> {
    pub fn new(form: Form, cells: Cells<'a>) -> Self {
        let assumptions = Vec::from_iter(cells.has_booleans.then_some(Assumption::Booleans));
        Self { form, cells, assumptions, alternatives: Vec::new() }
    }

    /// Decides on the rows and columns at the edges in which nothing is written. They are a margin
    /// if the map spells its free cells out, or has a wall all round. Otherwise they could be
    /// either, and are kept.
    fn settle_empty_edges(mut self, legend: &Legend) -> Self {
        let Some(inner) = self.cells.without_empty_edges() else { return self };
        if legend.spaces_are_cells() && !inner.has_wall_border() {
            return self;
        }
        if inner.has_wall_border() || inner.symbols().iter().any(|&symbol| legend.is_floor(symbol))
        {
            self.cells = inner;
            // Around a drawing, that is mere indentation.
            self.assumptions.extend((self.form == Form::Table).then_some(Assumption::EdgesDropped));
        } else {
            self.assumptions.push(Assumption::EdgesKept);
            self.alternatives.push(inner);
        }
        self
    }

    /// Decides on the reading that has the two sides on `line`, in either order.
    fn of_size(mut self, line: Line<'a>) -> ReadResult<'a, Self> {
        let [one, other] = prose::size(line.text).unwrap_or_default();
        let sides = |cells: &Cells| (cells.rows(), cells.cols());
        let (rows, cols) = sides(&self.cells);
        let mut readings = [self.cells].into_iter().chain(std::mem::take(&mut self.alternatives));
        let fitting = readings.find(|cells| [(one, other), (other, one)].contains(&sides(cells)));
        self.cells = fitting.ok_or(ErrorKind::WrongSize { rows, cols }.at(line.text))?;
        let settled = [Assumption::EdgesKept, Assumption::SpacesAreFree, Assumption::ShortRows];
        self.assumptions.retain(|assumption| !settled.contains(assumption));
        Ok(self)
    }
}

/// The cells of a block that has neither a judge's size line nor brackets around it.
pub fn parse<'a>(rows: &Rows<'a>, legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
    rows.intruder.clone()?;
    let lines = &rows.lines;
    let texts = || lines.iter().map(|line| line.text);
    let may_be_a_comment = texts().all(|row| row.starts_with("# "))
        && !texts().all(|row| row.ends_with('#'))
        && texts().any(|row| row.contains(|c| legend.is_floor(c)))
        && !legend.hints.wall.contains('#');
    let parsed = match rows.separator {
        _ if may_be_a_comment => Err(ErrorKind::WallOrComment.at(lines[0].text)),
        _ if texts().eq(["0 1 1 0"]) => Err(ErrorKind::RowOrMap.at(lines[0].text)),
        _ if sheet::is_markdown(lines) => sheet::parse_markdown(lines, legend),
        Some(separator) => sheet::parse_separated(lines, separator, legend),
        None if sheet::is_spaced(lines, legend) => sheet::parse_spaced(lines, legend),
        None => drawing::parse(lines, legend),
    }?;
    match rows.size_line {
        Some(line) => parsed.of_size(line),
        None => Ok(parsed),
    }
}
