//! Placing the start and the goal: by coordinates, by marks, or in the corners.

use super::locate_error;
use super::survey::Survey;
use crate::mapfile::error::{ErrorKind, ReadResult};
use crate::mapfile::hints::Place;
use crate::mapfile::legend::Legend;
use crate::mapfile::read::cells::Cells;
use crate::puzzles::{ProblemId, Puzzle};
use crate::solver::map::{Cell, End, Goal, Grid, Map, Rules, State};

pub fn place_ends<'a>(
    cells: &Cells<'a>,
    survey: &Survey,
    legend: &Legend,
    grid: Grid,
    problem_id: Option<ProblemId>,
) -> ReadResult<'a, Map> {
    let top = cells.place(Cell::default());
    let given = |end: End| match legend.hints.end(end) {
        Some(Place::Cell(cell)) if grid.contains(cell) => Ok(Some([cell])),
        Some(Place::Cell(cell)) => {
            Err(ErrorKind::EndOffMap { end, cell, last: grid.last_cell() }.at(top))
        }
        _ => Ok(None),
    };
    let given = [given(End::Start)?, given(End::Goal)?];
    let starts = given[0].as_ref().map_or(&survey.starts[..], |cell| cell);
    let goals = given[1].as_ref().map_or(&survey.goals[..], |cell| cell);
    let problem_id =
        problem_id.unwrap_or_else(|| puzzle_by_marks(starts.len(), goals.len()).into());
    let (rules, bad_poses) = (problem_id.rules(), || ErrorKind::BadPoses(problem_id).at(top));
    let poses =
        legend.hints.poses.as_ref().map(|names| poses(names, problem_id).ok_or_else(bad_poses));
    let poses = poses.transpose()?;

    let problem = problem_id.problem();
    let has_corner_ends = rules.is_one_cell() && !(problem.is_stated && problem.has_free_ends());
    let uses_corners = !survey.has_marks() && has_corner_ends && !rules.has_many_starts;
    let states = |end: End, marked: &[Cell], corner: Cell| {
        let has_pose = end == End::Start || rules.goal_needs_pose;
        let pose =
            poses.as_ref().and_then(|poses| poses.get(end as usize).copied()).filter(|_| has_pose);
        let in_pose = |cell: &Cell| cell.in_plane(pose.unwrap_or(0));
        match marked {
            [] if uses_corners && grid.is_wall(corner) => {
                Err(ErrorKind::CornerIsWall(end).at(cells.place(corner)))
            }
            [] if uses_corners => Ok(vec![in_pose(&corner)]),
            [] if rules.goal == Goal::EveryCell && (end == End::Goal || rules.has_many_starts) => {
                Ok(Vec::new())
            }
            [first, ..] if rules.goal == Goal::EveryCell && end == End::Goal => {
                Err(ErrorKind::MarkCount { end, found: marked.len(), expected: 0 }
                    .at(cells.place(*first)))
            }
            [_, ..] if end.may_repeat(rules) => Ok(marked.iter().map(in_pose).collect()),
            [cell]
                if given[end as usize].is_some()
                    && (pose.is_some() || problem_id.puzzle.must_be_named()) =>
            {
                Ok(vec![in_pose(cell)])
            }
            _ => match (piece(cells, rules, end, marked)?, pose) {
                (state, Some(pose)) if rules.shape(pose) != rules.shape(state.plane) => {
                    Err(bad_poses())
                }
                (state, _) => Ok(vec![state.cell.in_plane(pose.unwrap_or(state.plane))]),
            },
        }
    };
    let starts = states(End::Start, starts, Cell::default())?;
    let goals = states(End::Goal, goals, grid.last_cell())?;
    Map::with_ends(rules, grid, starts, goals, 0).map_err(|error| locate_error(cells, error))
}

/// The indexes of the poses that have these `names` or numbers.
fn poses(names: &[String], problem_id: ProblemId) -> Option<Vec<usize>> {
    let index = |name: &String| {
        let mut known = problem_id.puzzle.pose_names().iter().zip(1..);
        known.position(|(own, number)| own == name || name.parse() == Ok(number))
    };
    names.iter().map(index).collect()
}

/// The state of a piece that covers exactly the `marked` cells, in the first pose that does.
fn piece<'a>(cells: &Cells<'a>, rules: &Rules, end: End, marked: &[Cell]) -> ReadResult<'a, State> {
    let (Some(&first), Some(&last)) = (marked.first(), marked.last()) else {
        return Err(ErrorKind::Unmarked(end).at(cells.place(Cell::default())));
    };
    let shapes = || rules.poses.iter().map(|pose| &pose.cells);
    if shapes().all(|shape| shape.len() != marked.len()) {
        let (found, expected) = (marked.len(), rules.shape(0).len());
        let odd_cell = marked.get(expected).copied().unwrap_or(last);
        return Err(ErrorKind::MarkCount { end, found, expected }.at(cells.place(odd_cell)));
    }
    // How many of the marked cells, from the first on, have the offsets of `shape`.
    let matching = |shape: &[(isize, isize)]| {
        let has_offset = |(cell, offset): &(&Cell, &(isize, isize))| {
            cell.row.wrapping_sub(first.row).cast_signed() == offset.0 - shape[0].0
                && cell.col.wrapping_sub(first.col).cast_signed() == offset.1 - shape[0].1
        };
        marked.iter().zip(shape).take_while(has_offset).count()
    };
    let fits = |shape: &Vec<_>| shape.len() == marked.len() && matching(shape) == marked.len();
    if let Some(pose) = shapes().position(fits) {
        let own = rules.shape(pose).iter().position(|&offset| offset == (0, 0));
        return Ok(marked[own.unwrap_or(0)].in_plane(pose));
    }
    let starts_well = shapes().any(|shape| matching(shape) > 1);
    Err(ErrorKind::WrongShape(end).at(cells.place(if starts_well { last } else { first })))
}

/// The puzzle whose piece is as long as the start, or failing that as the goal.
fn puzzle_by_marks(starts: usize, goals: usize) -> Puzzle {
    let with_piece_of = |cells: usize| {
        let mut puzzles = std::iter::once(Puzzle::PLAIN).chain(Puzzle::MAIN);
        puzzles.find(|puzzle| puzzle.rules().shape(0).len() == cells)
    };
    with_piece_of(starts).or(with_piece_of(goals)).unwrap_or(Puzzle::PLAIN)
}
