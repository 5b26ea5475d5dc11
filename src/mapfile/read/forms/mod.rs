//! The grammars. Each starts at a line that nothing before it has claimed, and takes a whole map.

pub mod input;
pub mod json;
pub mod literal;
pub mod rows;

mod drawing;
mod shape;
mod sheet;
mod tokens;

use super::aside::Aside;
use super::cells::{Cells, Form};
use crate::mapfile::error::ReadResult;
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::Legend;
use crate::mapfile::read_note::Assumption;
use crate::puzzles::ProblemId;

/// The lines that a grammar took.
pub struct Block<'a> {
    pub parsed: ReadResult<'a, Parsed<'a>>,
    /// What shows that they were meant as a map, even if they are faulty.
    pub evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    /// A size line, brackets, or a start and a goal.
    Map,
    /// Rows of the usual symbols. A diagram in a problem's statement has those too.
    Rows,
    /// Nothing: it may be a picture, code or a list.
    None,
}

/// The cells of one map, and all else that its own lines say.
pub struct Parsed<'a> {
    pub form: Form,
    pub cells: Cells<'a>,
    pub assumptions: Vec<Assumption>,
    /// Other cells that the same text could mean, with some of its blanks left out.
    pub alternatives: Vec<Cells<'a>>,
    pub own: OwnText<'a>,
}

/// What a map's own lines say beside its cells: in a header, around brackets, or as JSON keys.
#[derive(Default)]
pub struct OwnText<'a> {
    pub size_line: Option<&'a str>,
    /// The problem whose form the map has, and whether it is laid out exactly so.
    pub problem: Option<ProblemId>,
    pub is_exact: bool,
    pub k: Option<usize>,
    pub hints: Hints,
    /// Each with its source text.
    pub asides: Vec<(&'a str, Aside<'a>)>,
    /// The numbers of its lines that have text that is not read.
    pub skipped_lines: Vec<usize>,
    pub skipped_keys: Vec<String>,
}

impl<'a> Parsed<'a> {
    pub fn new(form: Form, cells: Cells<'a>) -> Self {
        let assumptions = Vec::from_iter(cells.has_booleans.then_some(Assumption::Booleans));
        Self { form, cells, assumptions, alternatives: Vec::new(), own: OwnText::default() }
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
}
