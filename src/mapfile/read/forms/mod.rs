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
use super::title::Rows;
use super::{ErrorKind, Form};
use crate::mapfile::Assumption;

/// The cells of one map, and what was assumed in cutting them.
pub struct Parsed<'a> {
    pub form: Form,
    pub cells: Cells<'a>,
    pub assumptions: Vec<Assumption>,
    /// Other cells that the same text could mean, each with the fault that says so.
    pub alternatives: Vec<(Cells<'a>, ErrorKind)>,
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
            self.alternatives.push((inner, ErrorKind::EmptyEdges));
        }
        self
    }
}

/// The cells of a block that has neither a judge's size line nor brackets around it.
pub fn parse<'a>(rows: &Rows<'a>, legend: &Legend) -> ReadResult<'a, Parsed<'a>> {
    match rows.separator {
        _ if sheet::is_markdown(&rows.lines) => sheet::parse_markdown(&rows.lines, legend),
        Some(separator) => sheet::parse_separated(&rows.lines, separator, legend),
        None if sheet::is_spaced(&rows.lines, legend) => sheet::parse_spaced(&rows.lines, legend),
        None => drawing::parse(&rows.lines, legend),
    }
}
