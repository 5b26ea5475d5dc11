//! The search as code: its lines in each notation, and what each does.

mod values;

use crate::puzzles::parts::CodeLine::{self, *};
use crate::solver::map::Map;
use crate::support::i18n::Lang;
use crate::tui::controls::Notation;

pub use values::Running;

/// How the lines inside a solution's loop are known. One line may make two tests.
const SIGNS: [(&str, CodeLine); 20] = [
    ("while ", While),
    (".pop", Take),
    (".front", Take),
    ("goal", Goal),
    ("MOVES", EachMove),
    ("+ down", NextCell),
    ("j = ", NextPlane),
    ("b = ", NextPlane),
    ("p = ", NextPlane),
    ("> k", Spent),
    ("is_free", Blocked),
    ("is_inside", Blocked),
    ("has_room", Blocked),
    ("0 <= r", Blocked),
    ("if visited", Visited),
    ("if (visited", Visited),
    ("= True", Add),
    ("= true", Add),
    ("dist + 1)", Add),
    ("dist + 1}", Add),
];

pub struct Line {
    /// Indented by two columns a level.
    pub text: String,
    /// Nothing, for a signature or a closing brace.
    pub does: Vec<CodeLine>,
}

/// The search on `map`. Of a real program, that is its function `bfs`.
pub fn listing(map: &Map, notation: Notation, lang: Lang) -> Vec<Line> {
    let solutions = map.puzzle().solutions();
    match notation {
        Notation::Pseudocode => pseudocode(map, lang),
        Notation::Python => search_of(solutions.python),
        Notation::Cpp => search_of(solutions.cpp),
    }
}

fn pseudocode(map: &Map, lang: Lang) -> Vec<Line> {
    let enters_walls = map.rules().enters_walls();
    let tests = match map.k() {
        _ if enters_walls => vec![Blocked, Spent],
        0 => vec![Blocked],
        _ => vec![Spent, Blocked],
    };
    let levels = [
        (0, vec![Start, StartDistance, While]),
        (2, vec![Take, Goal, EachMove]),
        (4, tests),
        (4, vec![Visited, Add, Distance, Parent]),
        (0, vec![NoWay]),
    ];
    let lines = levels.into_iter().flat_map(|(indent, lines)| {
        lines.into_iter().map(move |line| Line {
            text: " ".repeat(indent) + &lang.code_line(map, line),
            does: vec![line],
        })
    });
    lines.collect()
}

fn search_of(program: &str) -> Vec<Line> {
    let function = program.lines().skip_while(|line| !line.contains(" bfs("));
    let mut lines: Vec<Line> = Vec::new();
    for source in function.take_while(|line| !line.is_empty()) {
        let code = source.trim_start();
        let level = (source.len() - code.len()) / 4;
        let has_looped = lines.iter().any(|line| line.does == [While]);
        let signed = SIGNS.iter().filter(|(sign, _)| code.contains(sign)).map(|&(_, line)| line);
        let does = match (level, lines.last()) {
            (0, _) => Vec::new(),
            (1, _) if code.starts_with("return") => vec![NoWay],
            (1, _) if !has_looped && !code.starts_with("while") => vec![Start],
            // What a test leads to belongs with the test.
            (_, Some(test)) if code == "continue" || code.starts_with("return") => {
                test.does.clone()
            }
            _ => signed.collect(),
        };
        lines.push(Line { text: "  ".repeat(level) + code, does });
    }
    lines
}
