//! `logjump trace`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::options::{MapArgs, SearchArgs, Wanted};
use super::solve::JsonState;
use super::words;
use crate::puzzles::parts::phrases;
use crate::solver::map::{Map, State};
use crate::solver::search::{Entry, Trace};
use crate::support::i18n::Lang;

/// Print the search as a table, one line for each state that leaves the queue
#[derive(clap::Args)]
#[command(after_help = "Example:\n  logjump trace monkey --mistake flat-visited")]
pub struct Args {
    #[command(flatten)]
    maps: MapArgs,

    /// Print each line as a JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let selection = self.maps.load(lang)?;
        self.search.print_each(&selection, Wanted::Layers, lang, |out, number, trace| {
            if self.json {
                write_json(out, trace, number)?;
            } else {
                if selection.cases().len() > 1 {
                    let gap = if number == 1 { "" } else { "\n" };
                    let line = selection.source.cases[number - 1].line;
                    writeln!(out, "{gap}{}", words::trace_heading(number, line, lang))?;
                }
                write_table(out, trace, lang)?;
            }
            Ok(out.flush()?)
        })
    }
}

/// One line of the table: an entry as it leaves the queue.
struct Row<'a> {
    entry: Entry<'a>,
    /// The length of the queue once its children are in it.
    waiting: usize,
    is_goal: bool,
}

fn rows(trace: &Trace) -> impl Iterator<Item = Row<'_>> {
    let goal = trace.goal().map(Entry::index);
    (1..).zip(trace.dequeues()).map(move |(taken, entry)| Row {
        entry,
        waiting: entry.children().indices().end - taken,
        is_goal: goal == Some(entry.index()),
    })
}

/// An entry's number in the table, from 1. Unless the mistake is `stack`, it is also the row on
/// which the entry leaves the queue.
fn number(entry: Entry) -> usize {
    entry.index() + 1
}

fn move_to(entry: Entry) -> Option<&'static str> {
    entry.parent().map(|(_, mv)| mv.name())
}

/// Whether `state` is in one of the planes that a mistake adds, in which the piece's two ends are
/// swapped.
fn is_reversed(map: &Map, state: State) -> bool {
    state.plane >= map.planes()
}

fn write_table(out: &mut impl Write, trace: &Trace, lang: Lang) -> io::Result<()> {
    let map = trace.map();
    let [titles @ .., last_title] = words::trace_columns(lang);
    // The widths come from bounds, so that no line has to be made twice.
    let digits = |number: usize| number.to_string().len();
    let numbers = digits(trace.entries().len());
    let corner = map.grid().last_cell();
    let states = state_text(map, corner.in_plane(trace.planes() - 1)).width();
    let moves = map.rules().all_moves().map(|rule| rule.mv.name().width()).max().unwrap_or(0);
    let mut widths = [numbers, states, digits(trace.layers().len()), numbers, moves, numbers];
    widths.iter_mut().zip(titles).for_each(|(width, title)| *width = title.width().max(*width));

    writeln!(out, "{}", map.puzzle().words().state_key(trace.planes() > map.planes(), lang))?;
    write_row(out, &widths, titles, last_title)?;
    let rules = widths.map(|width| "-".repeat(width));
    write_row(out, &widths, rules.each_ref().map(String::as_str), &"-".repeat(last_title.width()))?;
    for Row { entry, waiting, is_goal } in rows(trace) {
        let parent = entry.parent();
        let fields = [
            number(entry).to_string(),
            state_text(map, entry.state()),
            entry.distance().to_string(),
            parent.map_or("-".into(), |(parent, _)| number(parent).to_string()),
            parent.map_or("-", |(_, mv)| mv.name()).into(),
            waiting.to_string(),
        ];
        let queued: Vec<String> = (entry.children())
            .map(|child| {
                format!("{}{}", move_to(child).unwrap_or(""), state_text(map, child.state()))
            })
            .collect();
        let last = match queued.join(" ") {
            _ if is_goal => words::trace_goal(lang).into(),
            queued if queued.is_empty() => "-".into(),
            queued => queued,
        };
        write_row(out, &widths, fields.each_ref().map(String::as_str), &last)?;
    }
    if trace.gave_up() { Ok(()) } else { writeln!(out, "{}", words::trace_end(trace, lang)) }
}

/// Pads by columns and not by characters, because Hangul is twice as wide.
fn write_row(
    out: &mut impl Write,
    widths: &[usize; 6],
    fields: [&str; 6],
    last: &str,
) -> io::Result<()> {
    const IS_NUMBER: [bool; 6] = [true, false, true, true, false, true];
    for ((field, width), is_number) in fields.into_iter().zip(widths).zip(IS_NUMBER) {
        let spare = width.saturating_sub(field.width());
        let (left, right) = if is_number { (spare, 0) } else { (0, spare) };
        write!(out, "{:left$}{field}{:right$}  ", "", "")?;
    }
    writeln!(out, "{last}")
}

/// `(2,3,1)` or `(2,3,V)`: one word, so that the columns can be split at spaces.
/// The same in every language, so that it can be held against a program's own output.
fn state_text(map: &Map, state: State) -> String {
    phrases::state_short(Lang::En, map, state)
}

fn write_json(out: &mut impl Write, trace: &Trace, case: usize) -> Result<()> {
    let map = trace.map();
    for Row { entry, waiting, is_goal } in rows(trace) {
        let line = JsonRow {
            case,
            entry: JsonEntry::new(map, entry),
            distance: entry.distance(),
            from: entry.parent().map(|(parent, _)| number(parent)),
            queued: entry.children().map(|child| JsonEntry::new(map, child)).collect(),
            queue: waiting,
            goal: is_goal,
        };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
    }
    Ok(())
}

#[derive(Serialize)]
struct JsonRow {
    case: usize,
    #[serde(flatten)]
    entry: JsonEntry,
    distance: usize,
    from: Option<usize>,
    queued: Vec<JsonEntry>,
    queue: usize,
    goal: bool,
}

#[derive(Serialize)]
struct JsonEntry {
    number: usize,
    state: JsonState,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    reversed: bool,
    r#move: Option<&'static str>,
}

impl JsonEntry {
    fn new(map: &Map, entry: Entry) -> Self {
        Self {
            number: number(entry),
            state: JsonState::new(map, entry.state()),
            reversed: is_reversed(map, entry.state()),
            r#move: move_to(entry),
        }
    }
}
