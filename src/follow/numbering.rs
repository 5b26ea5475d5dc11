//! How a program numbers its rows, columns and planes.

use std::collections::HashSet;

use super::lines::Lines;
use crate::solver::bfs::permutations;
use crate::solver::map::{Carry, Cell, Map, Offset, State};

/// A state as a program names it, which need not be on the board or in any plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct PrintedState {
    pub row: i64,
    pub col: i64,
    pub plane: i64,
}

impl PrintedState {
    pub fn cell(self, map: &Map) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        map.grid().contains(cell).then_some(cell)
    }

    pub fn state(self, map: &Map) -> Option<State> {
        let plane = usize::try_from(self.plane).ok().filter(|&plane| plane < map.planes())?;
        Some(self.cell(map)?.in_plane(plane))
    }

    fn transposed(self) -> Self {
        Self { row: self.col, col: self.row, ..self }
    }

    /// The state `(down, right)` before this one, in the same plane.
    pub fn back_by(self, (down, right): Offset) -> Self {
        Self { row: self.row - down as i64, col: self.col - right as i64, ..self }
    }
}

impl From<State> for PrintedState {
    fn from(State { cell, plane }: State) -> Self {
        Self { row: cell.row as i64, col: cell.col as i64, plane: plane as i64 }
    }
}

/// Converts the numbers in a program's lines to those of the map.
#[derive(Clone, Copy)]
pub struct Numbering {
    /// The number of the first row and column.
    base: isize,
    /// Which cell of the piece is printed, as an index into its shape. `None` is the state's own.
    part: Option<usize>,
    /// Whether the column is printed first.
    is_transposed: bool,
    /// What the first line prints for its plane.
    first_number: i64,
    /// The plane that `first_number` stands for.
    start_plane: i64,
    /// The first other number that is printed for a plane, minus `first_number`.
    step: i64,
    /// Where poses may be numbered in any order, the pose that each number stands for.
    poses: Option<[(i64, usize); MOST_POSES_INFERRED]>,
}

/// With more poses, or with something carried too, a program must number the planes in our order.
const MOST_POSES_INFERRED: usize = 4;
/// How many lines are looked at to choose among numberings.
const SAMPLE: usize = 200;

impl Numbering {
    /// The numbering in which the first line is a start, if there is one.
    pub fn infer(lines: &Lines, map: &Map, is_transposed: bool) -> Option<Self> {
        /// Rows and columns count from 0, from 1, or from 2 inside a border that a jump cannot
        /// cross.
        const BASES: [isize; 3] = [0, 1, 2];
        let mut planes = (0..lines.len()).map(|line| lines.state(line).plane);
        let first_number = planes.next()?;
        let step = planes.map(|plane| plane - first_number).find(|&step| step != 0).unwrap_or(1);
        let start_plane = map.start().plane as i64;
        let shape = map.rules().shape(map.start().plane);
        let parts = [None].into_iter().chain((0..shape.len()).map(Some));
        let numberings = parts.flat_map(|part| {
            BASES.map(|base| Self {
                base,
                part,
                is_transposed,
                first_number,
                start_plane,
                step,
                poses: None,
            })
        });
        let begins_at_a_start = |numbering: &Self| {
            numbering.apply(lines.state(0), map).state(map).is_some_and(|first| map.is_start(first))
        };
        let mut numberings = numberings
            .filter(begins_at_a_start)
            .flat_map(|numbering| numbering.with_each_order(lines, map));
        if map.starts().len() == 1 && map.rules().poses.len() <= 2 {
            return numberings.next();
        }
        numberings.min_by_key(|numbering| numbering.unexplained_lines(lines, map))
    }

    /// This numbering, and for a few poses, one for each way in which a program could number them.
    fn with_each_order(self, lines: &Lines, map: &Map) -> Vec<Self> {
        let (poses, mut numbers) = (map.rules().poses.len(), Vec::new());
        if map.rules().carry != Carry::Nothing || !(3..=MOST_POSES_INFERRED).contains(&poses) {
            return vec![self];
        }
        for number in (0..lines.len()).map(|line| lines.state(line).plane) {
            if numbers.len() < poses && !numbers.contains(&number) {
                numbers.push(number);
            }
        }
        let orders = permutations(&Vec::from_iter(0..poses));
        let orders = orders.into_iter().filter(|order| order[0] == map.start().plane);
        let table = |order: Vec<usize>| {
            let pair = |nth: usize| (numbers[nth % numbers.len()], order[nth % numbers.len()]);
            Self { poses: Some(std::array::from_fn(pair)), ..self }
        };
        [self].into_iter().chain(orders.map(table)).collect()
    }

    /// How many of the first lines are not a start, and follow from no earlier line.
    fn unexplained_lines(self, lines: &Lines, map: &Map) -> usize {
        let mut expected = HashSet::new();
        let is_unexplained = |&line: &usize| {
            let Some(state) = self.apply(lines.state(line), map).state(map) else { return true };
            let is_expected = expected.contains(&state) || map.is_start(state);
            expected.extend(map.successors(state).map(|(_, to)| to));
            !is_expected
        };
        (0..lines.len().min(SAMPLE)).filter(is_unexplained).count()
    }

    /// The same numbering for a program that has the piece in its other pose at the start.
    pub fn with_other_pose(self) -> Self {
        Self { start_plane: self.start_plane ^ 1, ..self }
    }

    /// The state of `line`, numbered as in `map`.
    pub fn apply(self, line: PrintedState, map: &Map) -> PrintedState {
        let line = if self.is_transposed { line.transposed() } else { line };
        let change = line.plane - self.first_number;
        let rules = map.rules();
        let named = self.poses.into_iter().flatten().find(|&(number, _)| number == line.plane);
        let plane = match (rules.carry, rules.poses.len(), named) {
            (.., Some((_, pose))) => pose as i64,
            // It counts what it has used of K or what is left, from any number.
            (Carry::K, 1, _) => change * self.step.signum(),
            // Either the quarter turns are counted, or each pose has some value, such as 1 and -1.
            (Carry::Nothing, 2, _) => {
                let turns = if self.step % 2 == 0 { i64::from(change != 0) } else { change };
                (self.start_plane + turns).rem_euclid(2)
            }
            // With one plane, the third number is whatever else the program has, such as the day.
            (Carry::Nothing, 1, _) => 0,
            _ => self.start_plane + change,
        };
        let shape = rules.shape(plane.rem_euclid(rules.poses.len() as i64) as usize);
        let (down, right) = self.part.and_then(|part| shape.get(part)).copied().unwrap_or_default();
        PrintedState { plane, ..line.back_by((down + self.base, right + self.base)) }
    }
}
