//! From a sheet of symbols to a map: its walls, its start and its goal.

use super::error::{LocatedFault, Reading, UnknownSymbols};
use super::legend::{Legend, Role, usual_marks};
use super::likeness::MOST_UNKNOWN;
use super::sheet::Sheet;
use super::{Fault, Form};
use crate::mapfile::{Doubt, Place};
use crate::puzzles::Puzzle;
use crate::solver::map::{Cell, End, Grid, Map, MapError, ONE_CELL, Offset, Rules, State};

/// A map as the reader of one form returns it.
pub struct Found<'a> {
    pub map: Map,
    pub form: Form,
    /// Its first line and its last.
    pub start: &'a str,
    pub end: &'a str,
    /// Whether a size line or a start and a goal show that it was meant as a map.
    pub marked: bool,
    /// Whether its cells have a mark of either end.
    pub has_marks: bool,
    pub doubts: Vec<Doubt>,
}

/// The map of a sheet that had no judge's header. Its K is settled later.
pub fn of_drawing<'a>(sheet: Sheet<'a>, form: Form, legend: &Legend) -> Reading<'a, Found<'a>> {
    of(sheet, form, legend, legend.hints.choice.map(|choice| choice.puzzle), 0)
}

/// The map of `sheet`. Unless the `puzzle` is known, the number of marked cells tells it.
pub fn of<'a>(
    sheet: Sheet<'a>,
    form: Form,
    legend: &Legend,
    puzzle: Option<Puzzle>,
    k: usize,
) -> Reading<'a, Found<'a>> {
    let survey = Survey::of(&sheet, legend);
    for (end, marks) in [(End::Start, &survey.starts), (End::Goal, &survey.goals)] {
        let told = legend.hints.end(end).and_then(Place::symbol);
        if let Some(symbol) = told.filter(|&symbol| marks.count == 0 && !is_usual_mark(end, symbol))
        {
            return Err(Fault::MarkNotFound(end, symbol).at(sheet.place(Cell::default())));
        }
    }
    let wall = survey.sole_wall(&sheet);
    if wall.is_none() && !survey.unknown.is_empty() {
        return Err(survey.refuse_unknown(&sheet));
    }
    let is_wall = |cell: Cell| {
        let symbol = sheet.symbols()[cell.row * sheet.cols() + cell.col];
        legend.role(symbol).is_none_or(|role| role == Role::Wall)
    };
    let grid = Grid::from_fn(sheet.rows(), sheet.cols(), is_wall);
    let grid = grid.map_err(|error| refuse(&sheet, error))?;
    let map = place_ends(&sheet, &survey, legend, grid, puzzle, k).map_err(|flaw| {
        // In `S..` over `..X`, the one unknown symbol is rather the goal than a wall.
        let is_lone = survey.unknown.first().is_some_and(|(_, marks)| marks.count == 1);
        let lacks_an_end = matches!(flaw.fault, Fault::Unmarked(_));
        if is_lone && lacks_an_end { survey.refuse_unknown(&sheet) } else { flaw }
    })?;
    let (start, end) = (sheet.place(Cell::default()), sheet.place(Cell::new(sheet.rows() - 1, 0)));
    let has_marks = survey.starts.count + survey.goals.count > 0;
    let doubts = wall.map(Doubt::Wall).into_iter().chain(sheet.doubts).collect();
    let marked = has_marks || legend.places_both_ends();
    Ok(Found { map, form, start, end, marked, has_marks, doubts })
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

/// What a sheet holds.
#[derive(Default)]
struct Survey {
    has_wall: bool,
    has_floor: bool,
    starts: Marks,
    goals: Marks,
    unknown: Vec<(char, Marks)>,
}

impl Survey {
    fn of(sheet: &Sheet, legend: &Legend) -> Self {
        let mut survey = Self::default();
        for (index, &symbol) in sheet.symbols().iter().enumerate() {
            match legend.role(symbol) {
                Some(Role::End(End::Start)) => survey.starts.add(sheet.cell(index)),
                Some(Role::End(End::Goal)) => survey.goals.add(sheet.cell(index)),
                Some(role) => {
                    survey.has_wall |= role == Role::Wall;
                    survey.has_floor |= role == Role::Free;
                }
                None => survey.add_unknown(symbol, sheet.cell(index)),
            }
        }
        survey
    }

    fn add_unknown(&mut self, symbol: char, cell: Cell) {
        if let Some((_, marks)) = self.unknown.iter_mut().find(|(own, _)| *own == symbol) {
            marks.add(cell);
        } else if self.unknown.len() < MOST_UNKNOWN {
            self.unknown.push((symbol, Marks { count: 1, first: vec![cell] }));
        }
    }

    /// The one unknown symbol of a map that has no other wall: the `X` of `S.X` over `..G`.
    fn sole_wall(&self, sheet: &Sheet) -> Option<char> {
        let [(symbol, _)] = self.unknown[..] else { return None };
        (!self.has_wall && !is_slip(symbol, sheet)).then_some(symbol)
    }

    fn refuse_unknown<'a>(&self, sheet: &Sheet<'a>) -> LocatedFault<'a> {
        let symbols = self.unknown.iter().map(|&(symbol, _)| symbol);
        let lone = self.unknown.iter().filter(|(_, marks)| marks.count == 1);
        let fault = match self.unknown[..] {
            [(symbol, _)] if is_slip(symbol, sheet) => Fault::BadCell(symbol),
            _ => Fault::Unknown(Box::new(UnknownSymbols {
                all: symbols.collect(),
                lone: lone.map(|&(symbol, _)| symbol).collect(),
                has_wall: self.has_wall,
                has_floor: self.has_floor,
                has_start: self.starts.count > 0,
                has_goal: self.goals.count > 0,
            })),
        };
        let first = self.unknown.first().map_or(Cell::default(), |(_, marks)| marks.first[0]);
        fault.at(sheet.place(first))
    }
}

/// What nobody means as a wall: the letter `O` among zeros, `…` for three dots, or a control code.
fn is_slip(symbol: char, sheet: &Sheet) -> bool {
    let is_like_zero = matches!(symbol, 'O' | 'o' | 'ㅇ') && sheet.symbols().contains(&'0');
    is_like_zero || matches!(symbol, '…' | char::REPLACEMENT_CHARACTER) || symbol.is_control()
}

fn place_ends<'a>(
    sheet: &Sheet<'a>,
    survey: &Survey,
    legend: &Legend,
    grid: Grid,
    puzzle: Option<Puzzle>,
    k: usize,
) -> Reading<'a, Map> {
    let top = sheet.place(Cell::default());
    let marks = |end: End, marked: &Marks| match legend.hints.end(end) {
        Some(Place::Cell(cell)) if grid.contains(cell) => Ok(Marks { count: 1, first: vec![cell] }),
        Some(Place::Cell(cell)) => {
            Err(Fault::Outside { end, cell, last: grid.last_cell() }.at(top))
        }
        _ => Ok(marked.clone()),
    };
    let (starts, goals) = (marks(End::Start, &survey.starts)?, marks(End::Goal, &survey.goals)?);
    let rules = puzzle.unwrap_or_else(|| puzzle_by_marks(starts.count, goals.count)).rules();
    let uses_corners = survey.starts.count + survey.goals.count == 0 && rules.shape(0) == ONE_CELL;
    let state = |end: End, marks: &Marks, corner: Cell| match marks.count {
        0 if uses_corners && grid.is_wall(corner) => {
            Err(Fault::CornerIsWall { end, openings: openings(&grid) }.at(sheet.place(corner)))
        }
        0 if uses_corners => Ok(corner.in_plane(0)),
        _ => piece(sheet, rules, end, marks),
    };
    let start = state(End::Start, &starts, Cell::default())?;
    let goal = state(End::Goal, &goals, grid.last_cell())?;
    Map::new(rules, grid, start, goal, k).map_err(|error| refuse(sheet, error))
}

/// `start: S` may stand above a map that marks nothing, as part of a general legend.
fn is_usual_mark(end: End, symbol: char) -> bool {
    usual_marks(end).contains(symbol)
}

/// Where a way might start and end: the two gaps in the border, or the first and last free cells.
fn openings(grid: &Grid) -> Option<[Cell; 2]> {
    let last = grid.last_cell();
    let free = || grid.cells().filter(|&cell| !grid.is_wall(cell));
    let is_on_border =
        |cell: &Cell| [0, last.row].contains(&cell.row) || [0, last.col].contains(&cell.col);
    match free().filter(is_on_border).take(3).collect::<Vec<_>>()[..] {
        [entrance, exit] => Some([entrance, exit]),
        _ => Some([free().next()?, free().last()?]),
    }
}

/// The state of a piece that covers exactly the marked cells.
fn piece<'a>(
    sheet: &Sheet<'a>,
    rules: &'static dyn Rules,
    end: End,
    marks: &Marks,
) -> Reading<'a, State> {
    let (cells, expected) = (&marks.first, rules.shape(0).len());
    let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else {
        return Err(Fault::Unmarked(end).at(sheet.place(Cell::default())));
    };
    if marks.count != expected {
        let culprit = cells.get(expected).copied().unwrap_or(last);
        return Err(Fault::MarkCount { end, found: marks.count, expected }.at(sheet.place(culprit)));
    }
    let centre = cells[expected / 2];
    let offset = |cell: &Cell| {
        (cell.row as isize - centre.row as isize, cell.col as isize - centre.col as isize)
    };
    let offsets: Vec<Offset> = cells.iter().map(offset).collect();
    if let Some(pose) = rules.poses().iter().position(|&shape| shape == offsets) {
        return Ok(centre.in_plane(pose));
    }
    let starts_well = rules.poses().iter().any(|shape| shape[0] == offsets[0]);
    Err(Fault::Bent(end).at(sheet.place(if starts_well { last } else { first })))
}

fn refuse<'a>(sheet: &Sheet<'a>, error: MapError) -> LocatedFault<'a> {
    let cell = match error {
        MapError::StartInWall(cell) | MapError::GoalInWall(cell) => cell,
        _ => Cell::default(),
    };
    Fault::Map(error).at(sheet.place(cell))
}

/// The puzzle whose piece is as long as the start, or failing that as the goal.
fn puzzle_by_marks(starts: usize, goals: usize) -> Puzzle {
    let with_piece_of = |cells: usize| {
        let mut puzzles = std::iter::once(&Puzzle::PLAIN).chain(Puzzle::ALL);
        puzzles.find(|puzzle| puzzle.rules().shape(0).len() == cells).copied()
    };
    with_piece_of(starts).or(with_piece_of(goals)).unwrap_or(Puzzle::PLAIN)
}
