//! Numbers in a lesson's text, which come from the solver: `{answer}`, or `{answer = 9}` to have
//! the 9 checked.

use super::LessonErrorKind;
use crate::solver::map::{Cell, Grid};
use crate::solver::search::{Event, Trace};
use crate::support::i18n::{grouped, safe};
use crate::tui::player::Player;

pub const NAMES: &str = "answer, queued, longest, layer N, distance R C P, parent R C P, path, path N, moves, \
    now, waiting, current, target, rows, cols, cells, nodes, edges, planes, states, jumps, start, goal";

/// What stands for a fact that has no value.
const WITHDRAWN: &str = "?";

/// `text` with each fact in braces replaced by what `value` makes of its name and of the value
/// that is claimed for it. `{{` is a brace. `None` if a brace is never closed.
///
/// Control characters are spelled out last, since their spelling has braces of its own.
fn replace(text: &str, mut value: impl FnMut(&str, Option<&str>) -> String) -> Option<String> {
    let mut filled = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('{') {
        filled += before;
        if let Some(after) = after.strip_prefix('{') {
            filled.push('{');
            rest = after;
            continue;
        }
        let (inside, after) = after.split_once('}')?;
        let (name, claimed) =
            inside.split_once('=').map_or((inside, None), |(a, b)| (a, Some(b.trim())));
        filled += &value(&safe(name.trim()), claimed);
        rest = after;
    }
    filled += rest;
    Some(filled.split('\n').map(safe).collect::<Vec<_>>().join("\n"))
}

pub fn check_braces(text: &str) -> Result<(), LessonErrorKind> {
    replace(text, |_, _| String::new()).map(drop).ok_or(LessonErrorKind::OpenBrace)
}

pub fn has_any(text: &str) -> bool {
    text.replace("{{", "").contains('{')
}

pub fn draft(text: &str) -> String {
    replace(text, |_, claimed| claimed.unwrap_or(WITHDRAWN).to_owned()).unwrap_or_default()
}

/// `text` with what the solver finds, whatever is claimed. `report` hears where the two differ.
pub fn fill(text: &str, player: &Player, mut report: impl FnMut(LessonErrorKind)) -> String {
    let bare = |text: &str| text.replace([' ', '\n', ','], "");
    let filled = replace(text, |name, claimed| {
        let Some(value) = fact(name, player) else {
            report(LessonErrorKind::UnknownFact(name.to_owned()));
            return WITHDRAWN.to_owned();
        };
        if claimed.is_some_and(|claimed| bare(claimed) != bare(&value)) {
            report(LessonErrorKind::WrongFact { name: name.to_owned(), value: value.clone() });
        }
        value
    });
    filled.unwrap_or_default()
}

fn fact(name: &str, player: &Player) -> Option<String> {
    let (side, name) = match name.strip_prefix("wrong ").or(name.strip_prefix("pruned ")) {
        Some(name) => (player.searches().other.as_ref()?, name),
        None => (&player.searches().correct, name),
    };
    let (trace, moment) = (&side.trace, player.search_tab().moment(side));
    let (map, grid) = (trace.map(), trace.map().grid());
    let mut words = name.split_whitespace();
    let name = words.next()?;
    let numbers: Vec<usize> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let entry = |row, col, plane| trace.reached(Cell::new(row, col).in_plane(plane));
    Some(match (name, &numbers[..]) {
        ("answer", []) => (!trace.gave_up()).then(|| trace.answer().to_string())?,
        ("queued", []) => grouped(trace.entries().len()),
        ("longest", []) => grouped(longest_queue(trace)),
        ("layer", &[layer]) => grouped(trace.layer(layer)?.len()),
        ("distance", &[row, col, plane]) => grouped(entry(row, col, plane)?.distance()),
        ("parent", &[row, col, plane]) => {
            entry(row, col, plane)?.parent()?.0.state().cell.to_string()
        }
        ("path", []) => side.path.as_ref()?.to_string(),
        ("path", &[moves]) => side.path.as_ref()?.states().get(moves)?.cell.to_string(),
        ("moves", []) => grouped(side.path.as_ref()?.moves().len()),
        ("now", []) => grouped(player.search_tab().layer()),
        ("waiting", []) => grouped(moment.queue_length()),
        ("current", []) => moment.current()?.state().cell.to_string(),
        ("target", []) => match moment.event() {
            Event::Tried(tried) => grid.neighbour(tried.from.cell, tried.mv.offset())?.to_string(),
            _ => return None,
        },
        ("rows", []) => grouped(grid.rows()),
        ("cols", []) => grouped(grid.cols()),
        ("cells", []) => grouped(grid.area()),
        ("nodes", []) if map.is_plain_maze() => grouped(free_cells(grid).count()),
        ("edges", []) if map.is_plain_maze() => grouped(edges(grid)),
        ("planes", []) => grouped(trace.planes()),
        ("states", []) => grouped(map.states()),
        ("jumps", []) => grouped(map.k()),
        ("start", []) => map.start().cell.to_string(),
        ("goal", []) => map.goal().cell.to_string(),
        _ => return None,
    })
}

fn longest_queue(trace: &Trace) -> usize {
    trace.moment(trace.duration()).longest_queue()
}

fn free_cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    grid.cells().filter(|&cell| !grid.is_wall(cell))
}

/// How many pairs of free cells are side by side.
fn edges(grid: &Grid) -> usize {
    let below_and_right = |cell| [(1, 0), (0, 1)].map(|offset| grid.neighbour(cell, offset));
    free_cells(grid).flat_map(below_and_right).flatten().filter(|&cell| !grid.is_wall(cell)).count()
}
