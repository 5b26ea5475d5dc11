//! The search as code: its lines in each notation, and what each does.

mod values;

use crate::puzzles::parts::CodeLine::{self, *};
use crate::puzzles::parts::source_lines;
use crate::solver::map::Map;
use crate::support::i18n::Lang;
use crate::tui::controls::Notation;
use crate::tui::player::words;

pub use values::Running;

pub struct Line {
    /// Indented by two columns a level.
    pub text: String,
    /// What the line does. It may make two tests, and a signature or a closing brace does nothing.
    pub does: Vec<CodeLine>,
}

/// The search on `map`. Of a real program, that is its function `bfs`.
pub fn listing(map: &Map, notation: Notation, lang: Lang) -> Vec<Line> {
    match (notation, map.solutions()) {
        (Notation::Python, Some(solutions)) => search_of(solutions.python),
        (Notation::Cpp, Some(solutions)) => search_of(solutions.cpp),
        _ => pseudocode(map, lang),
    }
}

fn pseudocode(map: &Map, lang: Lang) -> Vec<Line> {
    let tests = match map.k() {
        0 => vec![Blocked],
        _ if map.rules().enters_walls() => vec![Blocked, Spent],
        _ => vec![Spent, Blocked],
    };
    let levels = [
        (0, vec![Start, StartDistance, While]),
        (2, if map.goals().is_empty() { vec![Take, EachMove] } else { vec![Take, Goal, EachMove] }),
        (4, tests),
        (4, vec![Visited, Add, Distance, Parent]),
        (0, vec![NoWay]),
    ];
    let lines = levels.into_iter().flat_map(|(indent, lines)| {
        lines.into_iter().map(move |line| Line {
            text: " ".repeat(indent) + &words::code_line(lang, map, line),
            does: vec![line],
        })
    });
    lines.collect()
}

/// The function `bfs` of a solution, with half its indentation so that it fits a panel.
fn search_of(program: &str) -> Vec<Line> {
    let from_bfs = source_lines(program).skip_while(|line| line.tags != ["bfs"]);
    let function = from_bfs.take_while(|line| !line.code.is_empty());
    let lines = function.map(|line| {
        let code = line.code.trim_start();
        let indent = line.code.len() - code.len();
        Line {
            text: " ".repeat(indent / 2) + code,
            does: line.tags.into_iter().filter_map(CodeLine::tagged).collect(),
        }
    });
    lines.collect()
}
