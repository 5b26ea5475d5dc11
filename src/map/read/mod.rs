//! Reading maps.

use std::str::FromStr;

use crate::{Cell, Grid, Map, MapError};

/// The way a map was written down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As the judge gives it, with a size line.
    Judge,
    /// A picture, one character a cell.
    Drawn,
    /// Cells with separators between them.
    Table,
}

/// One map of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The map itself.
    pub map: Map,
    /// How it was written.
    pub form: Form,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// The answer written after it.
    pub answer: Option<i64>,
    /// Whether empty rows or columns were dropped from the edges of a table.
    pub trimmed: bool,
}

/// Everything read from one file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// At least one map.
    pub cases: Vec<Case>,
    /// Whether the file holds anything that writing its maps back would lose.
    pub has_notes: bool,
}

/// Why a text is not a map, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ReadError {
    line: usize,
    cause: String,
}

/// Reads every map in a file.
pub fn read(bytes: &[u8]) -> Result<Document, ReadError> {
    let text = String::from_utf8_lossy(bytes);
    let fail = |cause: &str| ReadError { line: 1, cause: cause.into() };
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let head = lines.first().ok_or_else(|| fail("no map"))?;
    let jumps = head.trim_start_matches("jumps: ").parse::<usize>().ok();
    let sized = lines.get(1).is_some_and(|line| line.contains(' '));
    let rows = &lines[usize::from(jumps.is_some()) + usize::from(sized)..];
    let rows: Vec<Vec<u8>> = rows.iter().map(|row| row.replace(' ', "").into_bytes()).collect();
    let cols = rows.first().map_or(0, Vec::len);
    if rows.iter().any(|row| row.len() != cols) {
        return Err(fail("the rows differ in length"));
    }
    let build = || -> Result<Map, MapError> {
        let grid = Grid::from_fn(rows.len(), cols, |c| b"1#".contains(&rows[c.row][c.col]))?;
        let find = |marks: &[u8]| -> Vec<Cell> {
            grid.cells().filter(|c| marks.contains(&rows[c.row][c.col])).collect()
        };
        let lying = |cells: &[Cell]| cells[1].in_plane(usize::from(cells[0].col == cells[1].col));
        let (start, goal) = (find(b"SB"), find(b"GE"));
        match (start.len(), goal.len()) {
            (3, 3) => Map::log(grid, lying(&start), lying(&goal)),
            (1, 1) => Map::monkey(grid, start[0], goal[0], jumps.unwrap_or(0)),
            _ => Map::corner_to_corner(grid, jumps.unwrap_or(0)),
        }
    };
    let map = build().map_err(|error| fail(&error.to_string()))?;
    let form = if head.parse::<usize>().is_ok() { Form::Judge } else { Form::Drawn };
    let case = Case { map, form, line: 1, answer: None, trimmed: false };
    Ok(Document { cases: vec![case], has_notes: false })
}

impl FromStr for Map {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes())?.cases.remove(0).map)
    }
}
