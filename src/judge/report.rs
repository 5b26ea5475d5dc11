//! Laying out what a check found for a person.

use std::path::{Path, PathBuf};

use super::process::{MIB, Usage};
use super::{Cause, Failure, Report, advice, words};
use crate::follow::{self, excerpt, one_line};
use crate::solver::search::{self, Trace};
use crate::support::i18n::{Lang, safe_path};

/// A map with a longer side than this would wrap, or scroll the rest of the report away.
const LARGEST_SHOWN: usize = 30;

impl Usage {
    pub fn megabytes(self) -> u64 {
        self.memory.div_ceil(MIB)
    }
}

impl Report<'_> {
    /// The name in the JSON output and in the marks of a class.
    pub fn verdict(&self) -> &'static str {
        self.failures.first().map_or("passed", |failure| failure.kind.verdict())
    }

    /// Which of the judge's limits the program went over.
    pub fn over_limit(&self) -> Vec<&'static str> {
        let (used, limits) = (self.usage, self.judges_limits);
        let over = [("time", used.time > limits.time), ("memory", used.memory > limits.memory)];
        over.into_iter().filter(|&(_, is_over)| is_over).map(|(name, _)| name).collect()
    }

    /// The report in paragraphs. `files` has the file, if any, that holds each failure's map.
    pub fn text(&self, files: &[Option<PathBuf>], lang: Lang) -> String {
        let (language, limits) = (self.submission.language(), self.judges_limits);
        let mut opening = match self.failures.first() {
            None => vec![words::passed(self.cases, self.usage, limits, lang)],
            Some(first) => vec![
                self.headline(first, lang),
                words::first_failed_on(self.cases, self.plan.cases, self.failures.len(), lang),
            ],
        };
        opening.push(words::usage(self.usage, limits, language, lang));
        let prints_states = self.trials.iter().any(|trial| trial.prints_states);
        opening.extend(prints_states.then(|| words::states_cost_time(lang).to_owned()));
        opening.extend(self.failures.is_empty().then(|| words::no_proof(lang).to_owned()));

        let mut paragraphs = vec![opening.join("\n")];
        let search = self.search.as_ref();
        paragraphs.extend(search.and_then(|search| follow::words::kind_of_search(lang, search)));
        let failures = || self.failures.iter().zip(files.iter().map(Option::as_deref));
        for (nth, (failure, file)) in failures().enumerate() {
            paragraphs.extend(
                (nth > 0)
                    .then(|| words::further_failure(nth + 1, &self.headline(failure, lang), lang)),
            );
            paragraphs.extend(self.failure(failure, file, lang));
        }
        if !self.warnings.is_empty() {
            let warnings = self.warnings.iter().map(|warning| {
                format!(
                    "\n  {}: {}\n    {}",
                    warning.place,
                    warning.problem,
                    one_line(&warning.code)
                )
            });
            paragraphs.push(
                words::sanitizer_found(self.failures.is_empty(), lang).to_owned()
                    + &warnings.collect::<String>(),
            );
        }
        // The smallest map is the easiest to follow, but one of one cell has no search to speak of.
        if let Some((failure, file)) = failures()
            .min_by_key(|(failure, _)| (failure.trial.is_one_cell(), failure.trial.map.states()))
        {
            let line =
                (!prints_states).then(|| words::line_to_add(language, self.plan.choice, lang));
            paragraphs.push(words::follow_it(line, &self.follow_command(failure, file), lang));
        }
        paragraphs.join("\n\n")
    }

    fn headline(&self, failure: &Failure, lang: Lang) -> String {
        // A run that was ended along with another did not get all of its time.
        let is_early =
            failure.cause != Cause::Asleep && failure.trial.usage.time < self.limits.time;
        let time = if is_early { failure.trial.usage.time } else { self.limits.time };
        match failure.cause {
            Cause::SecondAnswer => words::second_answer(lang).to_owned(),
            _ => words::failed(failure.kind, Usage { time, ..self.limits }, lang),
        }
    }

    fn failure(&self, failure: &Failure, file: Option<&Path>, lang: Lang) -> Vec<String> {
        let map = &failure.trial.map;
        // Not indented, so that it can be copied straight into the program.
        let mut input = match map.grid().rows().max(map.grid().cols()) {
            ..=LARGEST_SHOWN => {
                format!("{}\n{}", words::smallest_input(lang), self.input(failure).trim_end())
            }
            _ => words::input_too_large(map, lang),
        };
        input.extend(file.map(|path| format!("\n{}", words::saved_as(&safe_path(path), lang))));
        let watch = format!(
            "{}\n  {}",
            words::watch_it(failure.mistake().is_some(), lang),
            self.watch_command(failure, file)
        );
        let paragraphs =
            [input, answers(failure, lang), advice::advice(failure, self, lang), watch];
        paragraphs.into_iter().filter(|paragraph| !paragraph.is_empty()).collect()
    }
}

fn answers(Failure { trial, .. }: &Failure, lang: Lang) -> String {
    let path = Trace::solve(&trial.map).path();
    let mut lines = vec![words::right_answer(trial.expected, path.is_some(), lang)];
    lines.push(match excerpt(&trial.printed, 4, 2) {
        printed if printed.is_empty() => words::your_output(words::nothing_printed(lang), lang),
        printed if printed.contains('\n') => {
            format!("{}\n{printed}", words::your_output("", lang).trim())
        }
        printed => words::your_output(printed.trim_start(), lang),
    });
    lines.extend(
        path.filter(|path| !path.moves().is_empty()).map(|p| words::right_path(&route(&p), lang)),
    );
    lines.extend(words::error_output(&trial.errors, lang));
    lines.join("\n")
}

/// A short path with the cells between its moves, and a long one as its first moves.
fn route(path: &search::Path) -> String {
    const MOST_WITH_CELLS: usize = 5;
    const MOST_MOVES: usize = 16;
    let with_cells = path.moves().len() <= MOST_WITH_CELLS;
    let mut words = Vec::new();
    for (nth, state) in path.states().iter().enumerate().take(MOST_MOVES) {
        words.extend(with_cells.then(|| state.cell.to_string()));
        words.extend(path.moves().get(nth).map(ToString::to_string));
    }
    words.extend((path.moves().len() > MOST_MOVES).then(|| "...".to_owned()));
    words.join(" ")
}
