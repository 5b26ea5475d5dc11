//! From symbols to walls, a start and a goal.

mod ends;
mod survey;

use super::cells::Cells;
use crate::mapfile::error::{ErrorKind, RawError, ReadResult};
use crate::mapfile::hints::Place;
use crate::mapfile::legend::{Legend, usual_marks};
use crate::puzzles::ProblemId;
use crate::solver::map::{Cell, End, Grid, Map, MapError};
use ends::place_ends;
use survey::Survey;

pub struct Meaning {
    /// Its K is 0 until a later stage resolves it.
    pub map: Map,
    /// Whether its cells have a mark of either end.
    pub has_marks: bool,
    /// The unknown symbol that was taken for its wall.
    pub guessed_wall: Option<char>,
}

/// The map of `cells`. Unless its puzzle is known, the number of marked cells tells that.
pub fn interpret<'a>(
    cells: &Cells<'a>,
    legend: &Legend,
    problem_id: Option<ProblemId>,
) -> ReadResult<'a, Meaning> {
    let (survey, walls) = Survey::new(cells, legend);
    for (end, marks) in [(End::Start, &survey.starts), (End::Goal, &survey.goals)] {
        let given = legend.hints.end(end).and_then(Place::symbol).filter(|_| marks.is_empty());
        // `start: S` may be written above a map that marks nothing, as part of a general legend.
        if let Some(symbol) = given.filter(|&symbol| !usual_marks(end).contains(symbol)) {
            return Err(ErrorKind::MarkNotFound(end, symbol).at(cells.place(Cell::default())));
        }
    }
    let guessed_wall = survey.sole_wall(cells);
    if guessed_wall.is_none() && !survey.unknown.is_empty() {
        return Err(survey.refuse_unknown(cells, legend));
    }
    let grid = Grid::from_walls(cells.rows(), cells.cols(), walls);
    let mut grid = grid.map_err(|error| locate_error(cells, error))?;
    survey.items.iter().for_each(|&(cell, item)| grid.put(cell, item));
    let map = place_ends(cells, &survey, legend, grid, problem_id).map_err(|error| {
        // In `S..` over `..X`, the one unknown symbol is rather the goal than a wall.
        let is_lone = survey.unknown.first().is_some_and(|unknown| unknown.count == 1);
        let lacks_an_end = matches!(error.kind, ErrorKind::Unmarked(_));
        if is_lone && lacks_an_end { survey.refuse_unknown(cells, legend) } else { error }
    })?;
    Ok(Meaning { map, has_marks: survey.has_marks(), guessed_wall })
}

/// `error`, at the cell that it is about.
fn locate_error<'a>(cells: &Cells<'a>, error: MapError) -> RawError<'a> {
    let cell = match error {
        MapError::StartInWall(cell) | MapError::GoalInWall(cell) => cell,
        _ => Cell::default(),
    };
    ErrorKind::Map(error).at(cells.place(cell))
}
