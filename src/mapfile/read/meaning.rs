//! From symbols to walls, a start and a goal.

use super::cells::Cells;
use crate::mapfile::error::{ErrorKind, RawError, ReadResult, UnknownSymbols};
use crate::mapfile::hints::{Hints, Place};
use crate::mapfile::legend::{Legend, Role, usual_marks};
use crate::mapfile::symbols::looks_like_zero;
use crate::puzzles::Puzzle;
use crate::solver::map::{Cell, End, Grid, Map, MapError, ONE_CELL, Offset, Rules, State};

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

/// The map of `cells`. Unless the `rules` are known, the number of marked cells tells them.
pub fn of<'a>(
    cells: &Cells<'a>,
    legend: &Legend,
    rules: Option<&'static dyn Rules>,
) -> ReadResult<'a, Meaning> {
    let (survey, walls) = Survey::of(cells, legend);
    for (end, marks) in [(End::Start, &survey.starts), (End::Goal, &survey.goals)] {
        let given = legend.hints.end(end).and_then(Place::symbol).filter(|_| marks.count == 0);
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
    let grid = grid.map_err(|error| refuse(cells, error))?;
    let map = place_ends(cells, &survey, legend, grid, rules).map_err(|error| {
        // In `S..` over `..X`, the one unknown symbol is rather the goal than a wall.
        let is_lone = survey.unknown.first().is_some_and(|(_, marks)| marks.count == 1);
        let lacks_an_end = matches!(error.fault, ErrorKind::Unmarked(_));
        if is_lone && lacks_an_end { survey.refuse_unknown(cells, legend) } else { error }
    })?;
    Ok(Meaning { map, has_marks: survey.starts.count + survey.goals.count > 0, guessed_wall })
}

/// The cells that bear one symbol or one mark: how many, and the first few.
#[derive(Clone, Default)]
struct Marks {
    count: usize,
    first: Vec<Cell>,
}

impl Marks {
    fn add(&mut self, cell: Cell) {
        self.count += 1;
        if self.count <= 4 {
            self.first.push(cell);
        }
    }
}

/// What the cells hold.
#[derive(Default)]
struct Survey {
    has_wall: bool,
    starts: Marks,
    goals: Marks,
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
            Some(Role::End(End::Start)) => self.starts.add(cell),
            Some(Role::End(End::Goal)) => self.goals.add(cell),
            None => self.add_unknown(symbol, cell),
        }
        role.is_none_or(|role| role == Role::Wall)
    }

    fn add_unknown(&mut self, symbol: char, cell: Cell) {
        if let Some((_, marks)) = self.unknown.iter_mut().find(|(seen, _)| *seen == symbol) {
            marks.add(cell);
        } else if self.unknown.len() < MOST_UNKNOWN {
            self.unknown.push((symbol, Marks { count: 1, first: vec![cell] }));
        }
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
        let first = self.unknown.first().map_or(Cell::default(), |(_, marks)| marks.first[0]);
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
        let (start, goal) = match (&lone[..], self.starts.count, self.goals.count) {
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
    rules: Option<&'static dyn Rules>,
) -> ReadResult<'a, Map> {
    let top = cells.place(Cell::default());
    let marks = |end: End, marked: &Marks| match legend.hints.end(end) {
        Some(Place::Cell(cell)) if grid.contains(cell) => Ok(Marks { count: 1, first: vec![cell] }),
        Some(Place::Cell(cell)) => {
            Err(ErrorKind::Outside { end, cell, last: grid.last_cell() }.at(top))
        }
        _ => Ok(marked.clone()),
    };
    let (starts, goals) = (marks(End::Start, &survey.starts)?, marks(End::Goal, &survey.goals)?);
    let rules = rules.unwrap_or_else(|| puzzle_by_marks(starts.count, goals.count).rules());
    let uses_corners = survey.starts.count + survey.goals.count == 0 && rules.shape(0) == ONE_CELL;
    let state = |end: End, marks: &Marks, corner: Cell| match marks.count {
        0 if uses_corners && grid.is_wall(corner) => {
            Err(ErrorKind::CornerIsWall(end).at(cells.place(corner)))
        }
        0 if uses_corners => Ok(corner.in_plane(0)),
        _ => piece(cells, rules, end, marks),
    };
    let start = state(End::Start, &starts, Cell::default())?;
    let goal = state(End::Goal, &goals, grid.last_cell())?;
    Map::new(rules, grid, start, goal, 0).map_err(|error| refuse(cells, error))
}

/// The state of a piece that covers exactly the marked cells.
fn piece<'a>(
    cells: &Cells<'a>,
    rules: &'static dyn Rules,
    end: End,
    marks: &Marks,
) -> ReadResult<'a, State> {
    let (marked, expected) = (&marks.first, rules.shape(0).len());
    let (Some(&first), Some(&last)) = (marked.first(), marked.last()) else {
        return Err(ErrorKind::Unmarked(end).at(cells.place(Cell::default())));
    };
    if marks.count != expected {
        let culprit = marked.get(expected).copied().unwrap_or(last);
        let fault = ErrorKind::MarkCount { end, found: marks.count, expected };
        return Err(fault.at(cells.place(culprit)));
    }
    let centre = marked[expected / 2];
    let offset = |cell: &Cell| {
        (cell.row as isize - centre.row as isize, cell.col as isize - centre.col as isize)
    };
    let offsets: Vec<Offset> = marked.iter().map(offset).collect();
    if let Some(pose) = rules.poses().iter().position(|&shape| shape == offsets) {
        return Ok(centre.in_plane(pose));
    }
    let starts_well = rules.poses().iter().any(|shape| shape[0] == offsets[0]);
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
        let mut puzzles = std::iter::once(&Puzzle::PLAIN).chain(Puzzle::ALL);
        puzzles.find(|puzzle| puzzle.rules().shape(0).len() == cells).copied()
    };
    with_piece_of(starts).or(with_piece_of(goals)).unwrap_or(Puzzle::PLAIN)
}
