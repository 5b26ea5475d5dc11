//! `logjump solve`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::options::{MapArgs, SearchArgs, Wanted};
use crate::mapfile::Case;
use crate::puzzles::parts::phrases;
use crate::solver::map::{Map, State};
use crate::solver::search::{SearchControl, Trace, distance};
use crate::solver::variant::Variant;
use crate::support::i18n::Lang;

/// Print the judge's answer for each map
#[derive(clap::Args)]
#[command(after_help = "Example:\n  logjump solve monkey --path")]
pub struct Args {
    #[command(flatten)]
    maps: MapArgs,

    /// Add a line with the moves of a shortest path
    #[arg(long, conflicts_with = "json")]
    path: bool,

    /// Print one JSON object a map, with the path and the size of each layer
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let selection = self.maps.load(lang)?;
        if !self.json && !self.path && self.search.variant().and_then(Variant::mistake).is_none() {
            self.search.check(selection.cases(), lang)?;
            return print_answers(selection.cases(), lang);
        }
        let wanted = if self.json { Wanted::Layers } else { Wanted::Path };
        self.search.print_each(&selection, wanted, lang, |out, _, trace| {
            if trace.gave_up() {
                return Ok(());
            }
            if self.json {
                writeln!(out, "{}", serde_json::to_string(&Solved::new(trace))?)?;
            } else {
                writeln!(out, "{}", trace.answer())?;
            }
            if self.path {
                writeln!(out, "{}", trace.path().map(|path| path.to_string()).unwrap_or_default())?;
            }
            Ok(())
        })
    }
}

/// The answers alone need no recording of the search.
fn print_answers(cases: &[Case], lang: Lang) -> Result<ExitCode> {
    let mut out = BufWriter::new(io::stdout().lock());
    for Case { map, .. } in cases {
        let moves = distance(map, &SearchControl::default())
            .map_err(|why| anyhow!(phrases::stopped(lang, why)))?;
        writeln!(out, "{}", map.rules().answer(moves))?;
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

#[derive(Serialize)]
struct Solved {
    puzzle: String,
    rows: usize,
    cols: usize,
    answer: i64,
    moves: Option<Vec<&'static str>>,
    path: Option<Vec<JsonState>>,
    layers: Vec<usize>,
}

impl Solved {
    fn new(trace: &Trace) -> Self {
        let (map, path) = (trace.map(), trace.path());
        Self {
            puzzle: map.puzzle().to_string(),
            rows: map.grid().rows(),
            cols: map.grid().cols(),
            answer: trace.answer(),
            moves: path.as_ref().map(|path| path.moves().iter().map(|mv| mv.name()).collect()),
            path: path.map(|path| path.states().iter().map(|&s| JsonState::new(map, s)).collect()),
            layers: trace.layers().map(|layer| layer.len()).collect(),
        }
    }
}

/// A state as the JSON outputs give it.
#[derive(Serialize)]
pub(super) struct JsonState {
    row: usize,
    col: usize,
    plane: usize,
}

impl JsonState {
    /// The plane is always one of the map's, even where `both-ends` keeps two more.
    pub fn new(map: &Map, state: State) -> Self {
        Self { row: state.cell.row, col: state.cell.col, plane: state.plane % map.planes() }
    }
}
