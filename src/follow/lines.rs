//! The `@ ROW COL PLANE` lines of a program, and the numbering that they are in.

use crate::solver::map::{Cell, Map, Offset, State};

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

    pub fn transposed(self) -> Self {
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

/// Each line of `text` that names a state, with its three numbers as they stand.
pub fn read<'a>(text: &'a str, map: &Map) -> (Vec<&'a str>, Vec<PrintedState>) {
    // A program may print any two words for the poses, such as `H` and `V`. They are numbered in
    // the order that they first appear.
    let mut poses = Vec::new();
    let mut plane = |word: &'a str| {
        let truth = ["false", "true"].iter().position(|truth| word.eq_ignore_ascii_case(truth));
        let pose = || {
            if !poses.contains(&word) && poses.len() < map.rules().poses().len() {
                poses.push(word);
            }
            poses.iter().position(|&pose| pose == word).filter(|_| !map.rules().has_k())
        };
        number(word).or_else(|| Some(truth.or_else(pose)? as i64))
    };
    let state = |line: &'a str| {
        let is_gap = |c: char| c.is_whitespace() || ",()[]".contains(c);
        let mut words = line.strip_prefix('@')?.split(is_gap).filter(|word| !word.is_empty());
        let (row, col) = (number(words.next()?)?, number(words.next()?)?);
        Some((line, PrintedState { row, col, plane: plane(words.next()?)? }))
    };
    text.lines().map(str::trim).filter_map(state).unzip()
}

/// A number far beyond any board is kept within bounds, so that no sum of it can overflow.
fn number(word: &str) -> Option<i64> {
    Some(word.parse::<i128>().ok()?.clamp(i32::MIN.into(), i32::MAX.into()) as i64)
}

/// `lines` with rows, columns and planes numbered as in `map`. The program's numbering is inferred
/// from its first line, which must be the start. Returns `None` if no numbering makes it so.
pub fn renumbered(lines: &[PrintedState], map: &Map) -> Option<Vec<PrintedState>> {
    /// Rows and columns count from 0, from 1, or from 2 inside a border that a jump cannot cross.
    const BASES: [isize; 3] = [0, 1, 2];
    let (first, start) = (*lines.first()?, map.start());
    let plane_of = planes(lines, map)?;
    // A program may give the position of a longer piece by any one of its cells.
    let shift = |base, part: usize, plane: i64| {
        let (down, right) = map.rules().shape(plane.rem_euclid(2) as usize)[part];
        (down + base, right + base)
    };
    let parts = 0..map.rules().shape(start.plane).len();
    let (base, part) =
        parts.flat_map(|part| BASES.map(|base| (base, part))).find(|&(base, part)| {
            first.back_by(shift(base, part, start.plane as i64)).cell(map) == Some(start.cell)
        })?;
    let ours = |line: &PrintedState| {
        let plane = plane_of(line.plane);
        PrintedState { plane, ..line.back_by(shift(base, part, plane)) }
    };
    Some(lines.iter().map(ours).collect())
}

/// A function from the program's plane numbers to those of `map`. A program may count what it has
/// used of K or what is left, from 0 or from 1.
fn planes(lines: &[PrintedState], map: &Map) -> Option<Box<dyn Fn(i64) -> i64>> {
    let (first, start, k) = (lines.first()?.plane, map.start().plane as i64, map.k() as i64);
    let step = lines.iter().map(|line| line.plane - first).find(|&step| step != 0).unwrap_or(1);
    if !map.rules().has_k() {
        // Either the quarter turns are counted, or each pose has some value, such as 1 and -1.
        let turns =
            move |plane| if step % 2 == 0 { i64::from(plane != first) } else { plane - first };
        return Some(Box::new(move |plane| (start + turns(plane)).rem_euclid(2)));
    }
    let (may_rise, may_fall) = ((0..=1).contains(&first), (k..=k + 1).contains(&first));
    let sign = if may_fall && (step < 0 || !may_rise) { -1 } else { 1 };
    (may_rise || may_fall).then(|| Box::new(move |plane: i64| sign * (plane - first)) as _)
}
