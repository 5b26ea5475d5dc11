//! Writing a map as text.

use std::fmt;

use crate::puzzles::{Field, MINUS_ONE, Problem, ProblemId, Puzzle, Symbols};
use crate::solver::map::{End, Map, MoveKind};

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&with_name(self, ProblemId::of(self)))
    }
}

/// `map` as a file in `folder` holds it, where a puzzle's file is named by its path from there.
#[cfg(feature = "app")]
pub fn text_in(folder: &std::path::Path, map: &Map) -> String {
    let folder = std::fs::canonicalize(folder.join(".")).ok();
    match map
        .puzzle()
        .path()
        .zip(folder)
        .and_then(|(path, folder)| pathdiff::diff_paths(path, folder))
    {
        Some(path) => with_name(map, path.display()),
        None => map.to_string(),
    }
}

/// `map`, below a line with the `name` of its puzzle unless its form tells that.
fn with_name(map: &Map, name: impl fmt::Display) -> String {
    let (problem_id, puzzle) = (ProblemId::of(map), map.puzzle());
    let problem = problem_id.problem();
    let (text, tells_the_rules) = if puzzle.must_be_named() {
        let is_input = problem.is_stated && problem.can_express(map);
        (if is_input { judge_input(map, problem) } else { drawn(map) }, false)
    } else if map.fits_judge() || map.grid().area() == 1 {
        // A drawing cannot put the start and the goal on one cell, so 1×1 keeps the judge's form.
        (judge_input(map, problem), problem_id.leetcode().is_none())
    } else {
        // The reader tells a long piece by its marks. It takes a piece of one cell for the default
        // puzzle's, unless a line names another.
        (drawn(map), puzzle == Puzzle::PLAIN || !map.rules().is_one_cell())
    };
    if tells_the_rules { text } else { format!("puzzle: {name}\n{text}") }
}

/// The input of the judge's problem that `problem_id` names, if it names one that accepts `map`.
/// The reader may have to be told the same `problem_id` to open it.
#[cfg(feature = "app")]
pub fn input_for(map: &Map, problem_id: ProblemId) -> Option<String> {
    let is_by_number =
        problem_id.puzzle == map.puzzle() && ProblemId::numbers().any(|other| other == problem_id);
    (is_by_number && problem_id.problem().accepts(map))
        .then(|| judge_input(map, problem_id.problem()))
}

/// Exactly what a solution of `problem` would be given for `map`.
pub fn judge_input(map: &Map, problem: &Problem) -> String {
    let number = |field: &Field| match field {
        Field::Rows | Field::Side => map.grid().rows().to_string(),
        Field::Cols => map.grid().cols().to_string(),
        Field::K => map.k().to_string(),
    };
    let line = |fields: &Vec<Field>| fields.iter().map(number).collect::<Vec<_>>().join(" ") + "\n";
    let mut text: String = problem.header.iter().map(line).collect();
    text += &rows(map, problem.symbols, problem.separator);
    for end in [map.start(), map.goal()].into_iter().filter(|_| problem.has_end_lines) {
        let pose = if map.rules().ends_have_poses() {
            format!(" {}", end.plane + 1)
        } else {
            String::new()
        };
        text += &format!("{} {}{pose}\n", end.cell.row + 1, end.cell.col + 1);
    }
    text
}

fn drawn(map: &Map) -> String {
    let (rules, mut symbols, mut text) = (map.rules(), map.puzzle().drawn_symbols(), String::new());
    if rules.has_k() {
        let has_jumps = rules.all_moves().any(|rule| rule.mv.kind() == MoveKind::Jump);
        text += &format!("{} {}\n", if has_jumps { "jumps:" } else { "K =" }, map.k());
    }
    if map.do_ends_meet() {
        (symbols.start, symbols.goal) = (symbols.free, symbols.free);
        for end in [End::Start, End::Goal] {
            text += &format!("{end}: {},{}\n", end.of(map).cell.row, end.of(map).cell.col);
        }
    }
    if rules.poses.len() > 1 && !map.marks_tell_ends() {
        let names = map.puzzle().pose_names();
        text += &format!("poses: {}, {}\n", names[map.start().plane], names[map.goal().plane]);
    }
    text + &rows(map, symbols, "")
}

fn rows(map: &Map, symbols: Symbols, separator: &str) -> String {
    let grid = map.grid();
    let symbol = |&is_wall: &bool| if is_wall { symbols.wall } else { symbols.free };
    let mut cells: Vec<char> = grid.walls().iter().map(symbol).collect();
    grid.items().for_each(|(cell, item)| cells[grid.index(cell)] = item.letter());
    for (end, symbol) in [(End::Goal, symbols.goal), (End::Start, symbols.start)] {
        let covered = end.all_of(map).iter().flat_map(|&state| map.cells_under(state));
        covered.for_each(|cell| cells[grid.index(cell)] = symbol);
    }
    let mut text = String::new();
    for row in cells.chunks(grid.cols()) {
        for (col, &symbol) in row.iter().enumerate() {
            text.push(symbol);
            text.extend((symbol == MINUS_ONE).then_some('1'));
            text += if col + 1 == row.len() { "\n" } else { separator };
        }
    }
    text
}
