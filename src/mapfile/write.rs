//! Writing a map as text.

use std::fmt;

use crate::puzzles::{Choice, Field, Problem, Puzzle, Symbols};
use crate::solver::map::{Cell, Map, ONE_CELL};

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let choice = Choice::of(self);
        // A drawing cannot put the start and the goal on one cell, so 1×1 keeps the judge's form.
        let (rows, tells_the_rules) = if self.fits_judge() || self.grid().area() == 1 {
            (judge_input(self, choice.problem()), choice.leetcode().is_none())
        } else {
            // The reader tells a long piece by its marks. It takes a piece of one cell for the
            // default puzzle's, unless a line names another.
            (drawn(self), choice.puzzle == Puzzle::PLAIN || self.rules().shape(0) != ONE_CELL)
        };
        if !tells_the_rules {
            writeln!(f, "puzzle: {choice}")?;
        }
        f.write_str(&rows)
    }
}

/// The input of the judge's problem that `choice` names, if it names one that accepts `map`.
/// The reader may have to be told the same `choice` to open it.
#[cfg(feature = "app")]
pub fn input_for(map: &Map, choice: Choice) -> Option<String> {
    let is_by_number =
        choice.puzzle == map.puzzle() && Choice::numbers().any(|other| other == choice);
    (is_by_number && choice.problem().accepts(map)).then(|| judge_input(map, choice.problem()))
}

/// Exactly what a solution of `problem` would be given for `map`.
pub fn judge_input(map: &Map, problem: &Problem) -> String {
    let number = |field: &Field| match field {
        Field::Rows | Field::Side => map.grid().rows().to_string(),
        Field::Cols => map.grid().cols().to_string(),
        Field::K => map.k().to_string(),
    };
    let line = |fields: &&[Field]| fields.iter().map(number).collect::<Vec<_>>().join(" ") + "\n";
    let header: String = problem.header.iter().map(line).collect();
    header + &rows(map, problem.symbols, problem.separator)
}

fn drawn(map: &Map) -> String {
    let format = map.puzzle().format();
    let rows = rows(map, format.drawn, "");
    if map.rules().has_k() { format!("{} {}\n{rows}", format.k_label, map.k()) } else { rows }
}

fn rows(map: &Map, symbols: Symbols, separator: &str) -> String {
    let starts: Vec<Cell> = map.cells_under(map.start()).collect();
    let goals: Vec<Cell> = map.cells_under(map.goal()).collect();
    let mut text = String::new();
    for cell in map.grid().cells() {
        text.push(match cell {
            _ if map.grid().is_wall(cell) => symbols.wall,
            _ if starts.contains(&cell) => symbols.start,
            _ if goals.contains(&cell) => symbols.goal,
            _ => symbols.free,
        });
        text += if cell.col + 1 == map.grid().cols() { "\n" } else { separator };
    }
    text
}
