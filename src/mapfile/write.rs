//! Writing a map as text.

use std::fmt;

use crate::puzzles::{Choice, Field, Problem, Puzzle, Symbols};
use crate::solver::map::{Cell, Map, ONE_CELL};

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzle = self.puzzle();
        // A drawing cannot put the start and the goal on one cell, so 1×1 keeps the judge's form.
        if self.fits_judge() || self.grid().area() == 1 {
            return f.write_str(&judge_input(self, Choice::from(puzzle).problem()));
        }
        // The reader tells a long piece by its marks. It takes a piece of one cell for the default
        // puzzle's, unless a line names another.
        if puzzle != Puzzle::PLAIN && self.rules().shape(0) == ONE_CELL {
            writeln!(f, "puzzle: {puzzle}")?;
        }
        f.write_str(&drawn(self))
    }
}

/// The input of the problem that `choice` names by its number, if it names one that accepts `map`.
/// The reader may have to be told the same `choice` to open it.
#[cfg(feature = "app")]
pub fn input_for(map: &Map, choice: Choice) -> Option<String> {
    // A choice by number, such as 2206, differs from the choice of its puzzle by name.
    let is_by_number = choice.puzzle == map.puzzle() && choice != map.puzzle().into();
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
