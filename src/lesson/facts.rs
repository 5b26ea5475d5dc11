//! Numbers in a lesson's text, which come from the solver: `{answer}`, or `{answer = 9}` to have
//! the 9 checked.

use super::LessonFault;
use crate::i18n::grouped;
use crate::map::Cell;
use crate::player::Player;
use crate::search::{Event, Trace};

pub const NAMES: &str = "answer, queued, longest, layer N, distance R C P, parent R C P, path, path N, \
    now, waiting, current, target, rows, cols, cells, planes, states, jumps, start, goal";

/// `text` with each fact in braces replaced by its value. `{{` is a brace.
pub fn fill(text: &str, player: &Player) -> Result<String, LessonFault> {
    let mut filled = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('{') {
        filled += before;
        if let Some(after) = after.strip_prefix('{') {
            filled.push('{');
            rest = after;
            continue;
        }
        let (inside, after) = after.split_once('}').ok_or(LessonFault::OpenBrace)?;
        let (name, claimed) =
            inside.split_once('=').map_or((inside, None), |(a, b)| (a, Some(b.trim())));
        let name = name.trim();
        let value = fact(name, player).ok_or_else(|| LessonFault::UnknownFact(name.to_owned()))?;
        let bare = |text: &str| text.replace([' ', ','], "");
        if claimed.is_some_and(|claimed| bare(claimed) != bare(&value)) {
            return Err(LessonFault::WrongFact { name: name.to_owned(), value });
        }
        filled += &value;
        rest = after;
    }
    Ok(filled + rest)
}

fn fact(name: &str, player: &Player) -> Option<String> {
    let (side, name) = match name.strip_prefix("wrong ") {
        Some(name) => (player.searches.wrong.as_ref()?, name),
        None => (&player.searches.right, name),
    };
    let (trace, moment) = (&side.trace, player.moment(side));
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
        ("now", []) => grouped(player.searches.layer_at(player.time)),
        ("waiting", []) => grouped(moment.queue_length()),
        ("current", []) => moment.current()?.state().cell.to_string(),
        ("target", []) => match moment.event() {
            Event::Tried(tried) => grid.neighbour(tried.from.cell, tried.mv.offset())?.to_string(),
            _ => return None,
        },
        ("rows", []) => grouped(grid.rows()),
        ("cols", []) => grouped(grid.cols()),
        ("cells", []) => grouped(grid.area()),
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
