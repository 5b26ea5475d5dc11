//! From symbols to walls, a start and a goal.

use super::cells::Cells;
use crate::mapfile::error::{ErrorKind, RawError, ReadResult, UnknownSymbols};
use crate::mapfile::hints::{Hints, Place};
use crate::mapfile::legend::{Legend, Role, usual_marks};
use crate::mapfile::symbols::looks_like_zero;
use crate::puzzles::{ProblemId, Puzzle};
use crate::solver::map::{Cell, End, Goal, Grid, Item, Map, MapError, Rules, State};

/// How many different unknown symbols are told apart.
const MOST_UNKNOWN: usize = 16;

pub struct Meaning {
    /// Its K is 0 for now.
    pub map: Map,
    /// Whether its cells have a mark of either end.
    pub has_marks: bool,
    /// The unknown symbol that was taken for its wall.
    pub guessed_wall: Option<char>,
}

/// The map of `cells`. Unless its puzzle is known, the number of marked cells tells that.
pub fn of<'a>(
    cells: &Cells<'a>,
    legend: &Legend,
    problem_id: Option<ProblemId>,
) -> ReadResult<'a, Meaning> {
    let (survey, walls) = Survey::of(cells, legend);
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
    let mut grid = grid.map_err(|error| refuse(cells, error))?;
    survey.items.iter().for_each(|&(cell, item)| grid.put(cell, item));
    let map = place_ends(cells, &survey, legend, grid, problem_id).map_err(|error| {
        // In `S..` over `..X`, the one unknown symbol is rather the goal than a wall.
        let is_lone = survey.unknown.first().is_some_and(|(_, marks)| marks.count == 1);
        let lacks_an_end = matches!(error.fault, ErrorKind::Unmarked(_));
        if is_lone && lacks_an_end { survey.refuse_unknown(cells, legend) } else { error }
    })?;
    Ok(Meaning { map, has_marks: survey.has_marks(), guessed_wall })
}

/// The cells that bear an unknown symbol: how many, and the first.
struct Marks {
    count: usize,
    first: Cell,
}

/// What the cells hold.
#[derive(Default)]
struct Survey {
    has_wall: bool,
    starts: Vec<Cell>,
    goals: Vec<Cell>,
    items: Vec<(Cell, Item)>,
    unknown: Vec<(char, Marks)>,
}

impl Survey {
    /// The survey, and for each cell whether it is a wall or unknown.
    fn of(cells: &Cells, legend: &Legend) -> (Self, Vec<bool>) {
        let mut survey = Self::default();
        let mut walls = Vec::with_capacity(cells.symbols().len());
        let is_wall = |symbol| legend.role(symbol) == Some(Role::Wall);
        let usual = [['0', '1'], ['1', '0'], ['.', '#']];
        let usual = usual
            .map(|[free, wall]| (legend.is_floor(free) && is_wall(wall)).then_some((free, wall)));
        for (row, symbols) in cells.symbols().chunks(cells.cols()).enumerate() {
            // Nearly every row of a large map has only two symbols, and this test is vectorized.
            let has_only = |&(free, wall): &(char, char)| {
                symbols
                    .iter()
                    .fold(true, |all, &symbol| all & ((symbol == free) | (symbol == wall)))
            };
            match usual.into_iter().flatten().find(has_only) {
                Some((_, wall)) => walls.extend(symbols.iter().map(|&symbol| symbol == wall)),
                None => {
                    for (col, &symbol) in symbols.iter().enumerate() {
                        walls.push(survey.add(symbol, Cell::new(row, col), legend));
                    }
                }
            }
        }
        survey.has_wall = cells.symbols().iter().any(|&symbol| is_wall(symbol));
        (survey, walls)
    }

    /// Takes note of the `symbol` on `cell`, and tells whether it is a wall or unknown.
    fn add(&mut self, symbol: char, cell: Cell, legend: &Legend) -> bool {
        let role = legend.role(symbol);
        match role {
            Some(Role::Free | Role::Wall) => {}
            Some(Role::End(End::Start)) => self.starts.push(cell),
            Some(Role::End(End::Goal)) => self.goals.push(cell),
            Some(Role::Item(item)) => self.items.push((cell, item)),
            None => self.add_unknown(symbol, cell),
        }
        role.is_none_or(|role| role == Role::Wall)
    }

    fn add_unknown(&mut self, symbol: char, cell: Cell) {
        if let Some((_, marks)) = self.unknown.iter_mut().find(|(seen, _)| *seen == symbol) {
            marks.count += 1;
        } else if self.unknown.len() < MOST_UNKNOWN {
            self.unknown.push((symbol, Marks { count: 1, first: cell }));
        }
    }

    fn has_marks(&self) -> bool {
        !self.starts.is_empty() || !self.goals.is_empty()
    }

    /// The one unknown symbol of a map that has no other wall: the `X` of `S.X` over `..G`.
    fn sole_wall(&self, cells: &Cells) -> Option<char> {
        let [(symbol, ref marks)] = self.unknown[..] else { return None };
        // One digit is rather an end, or part of a number.
        let is_lone_digit = marks.count == 1 && symbol.is_ascii_digit();
        (!self.has_wall && !is_lone_digit && !is_slip(symbol, cells)).then_some(symbol)
    }

    fn refuse_unknown<'a>(&self, cells: &Cells<'a>, legend: &Legend) -> RawError<'a> {
        let counts: Vec<_> = self.unknown.iter().map(|(symbol, at)| (*symbol, at.count)).collect();
        let digits = counts.iter().filter(|(symbol, _)| symbol.is_ascii_digit());
        let is_mostly_numbers = digits.clone().count() > 2
            && 2 * digits.map(|(_, count)| count).sum::<usize>() >= cells.symbols().len();
        let fault = match counts[..] {
            [(symbol, _)] if is_slip(symbol, cells) => ErrorKind::BadCell(symbol),
            _ if is_mostly_numbers => ErrorKind::OtherGrid,
            _ => {
                let likely = self.likely_meaning(cells, legend);
                ErrorKind::Unknown(Box::new(UnknownSymbols { counts, likely }))
            }
        };
        let first = self.unknown.first().map_or(Cell::default(), |(_, marks)| marks.first);
        fault.at(cells.place(first))
    }

    /// A meaning for every unknown symbol, if the map settles them all. Those that appear once are
    /// the missing ends, the border is a wall, and one more is the floor if the map has no other.
    fn likely_meaning(&self, cells: &Cells, legend: &Legend) -> Option<Hints> {
        let symbols = |is_lone| {
            let wanted = self.unknown.iter().filter(move |(_, at)| (at.count == 1) == is_lone);
            wanted.map(|&(symbol, _)| symbol)
        };
        let mut lone: Vec<char> = symbols(true).collect();
        lone.sort_unstable();
        let (start, goal) = match (&lone[..], self.starts.len(), self.goals.len()) {
            ([], ..) => (None, None),
            // `B` is a usual mark of the start, but not where there is an `A`.
            (['A'], 1, 0) if cells.symbols().contains(&'B') => (Some('A'), Some('B')),
            (&[one], 0, 1) => (Some(one), None),
            (&[one], 1, 0) => (None, Some(one)),
            (&[one, next], 0, 0) if one.is_alphanumeric() && one as u32 + 1 == next as u32 => {
                (Some(one), Some(next))
            }
            _ => return None,
        };
        let border = cells.border()?;
        let is_free = |&symbol: &char| legend.role(symbol) == Some(Role::Free);
        let (wall, free): (String, String) = symbols(false).partition(|c| border.contains(c));
        let has_floor = cells.symbols().iter().any(is_free);
        let is_settled =
            !border.iter().any(is_free) && usize::from(has_floor) + free.chars().count() == 1;
        let (start, goal) = (start.map(Place::Symbol), goal.map(Place::Symbol));
        is_settled.then(|| Hints { wall, free, start, goal, ..Hints::default() })
    }
}

/// What nobody means as a wall: the letter `O` among zeros, `…` for three dots, or a control code.
fn is_slip(symbol: char, cells: &Cells) -> bool {
    let is_like_zero = looks_like_zero(symbol) && cells.symbols().contains(&'0');
    is_like_zero || matches!(symbol, '…' | char::REPLACEMENT_CHARACTER) || symbol.is_control()
}

fn place_ends<'a>(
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
            Err(ErrorKind::Outside { end, cell, last: grid.last_cell() }.at(top))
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
    Map::with_ends(rules, grid, starts, goals, 0).map_err(|error| refuse(cells, error))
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
        let culprit = marked.get(expected).copied().unwrap_or(last);
        return Err(ErrorKind::MarkCount { end, found, expected }.at(cells.place(culprit)));
    }
    // How many of the marked cells, from the first on, lie as those of `shape` do.
    let agreeing = |shape: &[(isize, isize)]| {
        let lies_so = |(cell, offset): &(&Cell, &(isize, isize))| {
            cell.row.wrapping_sub(first.row).cast_signed() == offset.0 - shape[0].0
                && cell.col.wrapping_sub(first.col).cast_signed() == offset.1 - shape[0].1
        };
        marked.iter().zip(shape).take_while(lies_so).count()
    };
    let fits = |shape: &Vec<_>| shape.len() == marked.len() && agreeing(shape) == marked.len();
    if let Some(pose) = shapes().position(fits) {
        let own = rules.shape(pose).iter().position(|&offset| offset == (0, 0));
        return Ok(marked[own.unwrap_or(0)].in_plane(pose));
    }
    let starts_well = shapes().any(|shape| agreeing(shape) > 1);
    Err(ErrorKind::Bent(end).at(cells.place(if starts_well { last } else { first })))
}

fn refuse<'a>(cells: &Cells<'a>, error: MapError) -> RawError<'a> {
    let cell = match error {
        MapError::StartInWall(cell) | MapError::GoalInWall(cell) => cell,
        _ => Cell::default(),
    };
    ErrorKind::Map(error).at(cells.place(cell))
}

/// The puzzle whose piece is as long as the start, or failing that as the goal.
fn puzzle_by_marks(starts: usize, goals: usize) -> Puzzle {
    let with_piece_of = |cells: usize| {
        let mut puzzles = std::iter::once(Puzzle::PLAIN).chain(Puzzle::MAIN);
        puzzles.find(|puzzle| puzzle.rules().shape(0).len() == cells)
    };
    with_piece_of(starts).or(with_piece_of(goals)).unwrap_or(Puzzle::PLAIN)
}
