//! Laying out what a check found, for a person and as JSON.

use std::path::Path;

use serde::Serialize;

use super::shell::Shell;
use super::{Failure, FailureKind, Report};
use crate::i18n::{Lang, safe, safe_path};
use crate::map::Map;
use crate::mapfile::judge_input;
use crate::puzzles::Problem;
use crate::search::{self, Trace};

/// A map with a longer side than this would wrap, or scroll the rest of the report away.
const LARGEST_SHOWN: usize = 30;
/// A search that runs away on no more states than this is stuck, not slow.
const SMALL: usize = 128;

#[derive(Serialize)]
struct Json {
    verdict: &'static str,
    cases: usize,
    input: Option<String>,
    expected: Option<i64>,
    got: Option<String>,
    mistake: Option<&'static str>,
}

impl Report {
    /// The smallest failing map, exactly as the program was given it.
    pub fn failing_input(&self) -> Option<String> {
        Some(judge_input(&self.failure.as_ref()?.trial.map, self.plan.choice.problem()))
    }

    pub fn json(&self) -> serde_json::Result<String> {
        const LONGEST_GOT: usize = 1_000;
        let failure = self.failure.as_ref();
        serde_json::to_string(&Json {
            verdict: failure.map_or("passed", |failure| failure.fault.verdict()),
            cases: self.cases,
            input: self.failing_input(),
            expected: failure.map(|failure| failure.trial.expected),
            got: failure.map(|failure| failure.trial.printed.chars().take(LONGEST_GOT).collect()),
            mistake: failure.and_then(|failure| failure.mistake).map(|mistake| mistake.name),
        })
    }

    /// The report in paragraphs. `saved` is the file that holds the failing map.
    pub fn text(&self, saved: Option<&Path>, lang: Lang) -> String {
        let Some(failure) = &self.failure else { return lang.passed(self.cases) };
        let headline = lang.failed(failure.fault, self.limits);
        let paragraphs = [
            format!("{headline}\n{}", lang.first_failed_on(self.cases, self.plan.cases)),
            input(&failure.trial.map, self.plan.choice.problem(), lang),
            answers(failure, lang),
            advice(failure, lang),
            self.next_step(failure, saved, lang),
        ];
        paragraphs.join("\n\n")
    }

    fn next_step(&self, failure: &Failure, saved: Option<&Path>, lang: Lang) -> String {
        let (shell, mistake) = (Shell::NATIVE, failure.mistake);
        let input = judge_input(&failure.trial.map, self.plan.choice.problem());
        let mut flags = mistake.map(|mistake| format!(" --mistake {mistake}")).unwrap_or_default();
        if input.parse().as_ref() != Ok(&failure.trial.map) {
            flags += &format!(" --puzzle {}", self.plan.choice);
        }
        let invitation = lang.watch_it(mistake.is_some());
        if let Some(path) = saved {
            let saved = lang.saved_as(&safe_path(path));
            return format!("{saved}\n{invitation}\n  {}", shell.open_file(path, &flags));
        }
        if let Some(command) = shell.open_inline(&input, &flags) {
            return format!("{invitation}\n  {command}");
        }
        let options = format!("--seed {} --out map.txt", self.plan.seed);
        let command = shell.open_file(Path::new("map.txt"), &flags);
        format!("{}\n{invitation}\n  {command}", lang.save_it_first(&options))
    }
}

fn input(map: &Map, problem: &Problem, lang: Lang) -> String {
    if map.grid().rows().max(map.grid().cols()) > LARGEST_SHOWN {
        return lang.input_too_large(map);
    }
    // Not indented, so that it can be copied straight into the program.
    format!("{}\n{}", lang.smallest_input(), judge_input(map, problem).trim_end())
}

fn answers(Failure { fault, trial, .. }: &Failure, lang: Lang) -> String {
    let path = Trace::new(&trial.map).path();
    let mut lines = vec![lang.right_answer(trial.expected, path.is_some())];
    lines.push(match excerpt(&trial.printed, 4, 2) {
        printed if printed.is_empty() => lang.your_output(lang.nothing_printed()),
        printed if printed.contains('\n') => format!("{}\n{printed}", lang.your_output("").trim()),
        printed => lang.your_output(printed.trim_start()),
    });
    lines.extend(path.filter(|path| !path.moves().is_empty()).map(|p| lang.right_path(&route(&p))));
    if matches!(fault, FailureKind::Crashed(_) | FailureKind::OutOfMemory)
        && !trial.errors.trim().is_empty()
    {
        lines.push(format!("{}\n{}", lang.error_output(), excerpt(&trial.errors, 4, 6)));
    }
    lines.join("\n")
}

/// A short path with the cells between its moves, and a long one as its first moves.
fn route(path: &search::Path) -> String {
    const MOST_WITH_CELLS: usize = 5;
    const MOST_MOVES: usize = 30;
    let with_cells = path.moves().len() <= MOST_WITH_CELLS;
    let mut words = Vec::new();
    for (nth, state) in path.states().iter().enumerate().take(MOST_MOVES) {
        words.extend(with_cells.then(|| state.cell.to_string()));
        words.extend(path.moves().get(nth).map(ToString::to_string));
    }
    words.extend((path.moves().len() > MOST_MOVES).then(|| "...".to_owned()));
    words.join(" ")
}

fn advice(failure: &Failure, lang: Lang) -> String {
    let Failure { fault, ref trial, mistake, evidence } = *failure;
    let puzzle = trial.map.puzzle();
    if let Some(mistake) = mistake {
        let look = lang.look_for(mistake.guide(puzzle).advice.get(lang));
        return format!("{}\n\n{look}", lang.behaves_like(mistake, evidence));
    }
    if fault.is_about_cost() && trial.map.states() > SMALL {
        let wasteful = puzzle.mistakes().filter(|mistake| mistake.is_wasteful());
        let hints = wasteful.map(|mistake| lang.hint(mistake, puzzle));
        return [lang.only_on_large_maps().to_owned()]
            .into_iter()
            .chain(hints)
            .collect::<Vec<_>>()
            .join("\n");
    }
    let look = lang.look_for(lang.sign_of_fault(fault, trial));
    if fault == FailureKind::Wrong {
        format!("{}\n\n{look}", lang.no_known_mistake())
    } else {
        look
    }
}

/// The first `head` and last `tail` lines of a program's output: indented, cut short, and safe.
pub fn excerpt(text: &str, head: usize, tail: usize) -> String {
    const LONGEST_LINE: usize = 160;
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > head + tail + 1 {
        lines.splice(head..lines.len() - tail, ["..."]);
    }
    let shown = lines.into_iter().map(|line| match line.char_indices().nth(LONGEST_LINE) {
        Some((cut, _)) => format!("  {}...", safe(&line[..cut])),
        None => format!("  {}", safe(line)),
    });
    shown.collect::<Vec<_>>().join("\n")
}
