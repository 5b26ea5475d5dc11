//! The commands that a report suggests: to watch a failing map, and to follow the program on it.

use std::path::Path;

use super::{Failure, Report, Submission};
use crate::mapfile::judge_input;
use crate::support::shell::Shell;

const SHELL: Shell = Shell::NATIVE;

impl Report<'_> {
    /// The smallest map of `failure`, exactly as the program was given it.
    pub fn input(&self, failure: &Failure) -> String {
        judge_input(&failure.trial.map, self.plan.problem_id.problem())
    }

    /// Whether the map of `failure` cannot be piped to a command, and so has to be saved for it.
    pub fn needs_file(&self, failure: &Failure) -> bool {
        SHELL.piping(&self.input(failure)).is_none()
    }

    pub fn watch_command(&self, failure: &Failure, file: Option<&Path>) -> String {
        let mistake = failure.mistake().map(|mistake| format!(" --mistake {mistake}"));
        self.command("", failure, file) + &mistake.unwrap_or_default()
    }

    pub(super) fn follow_command(&self, failure: &Failure, file: Option<&Path>) -> String {
        // A shorter limit than the judge's would only cut the search off.
        let timeout = self.plan.timeout.filter(|&time| time >= self.judges_limits.time);
        let timeout = timeout.map(|time| format!(" --timeout {}", time.as_secs_f64()));
        let program = match self.submission {
            Submission::File(source) => SHELL.file(&source.path),
            Submission::Command(words) => words
                .iter()
                .fold("--".to_owned(), |line, word| format!("{line} {}", SHELL.word(word))),
        };
        format!(
            "{}{} {program}",
            self.command("follow ", failure, file),
            timeout.unwrap_or_default()
        )
    }

    /// `logjump`, `subcommand` and the map of `failure`, which is in `file` or else piped.
    fn command(&self, subcommand: &str, failure: &Failure, file: Option<&Path>) -> String {
        let (input, logjump) = (self.input(failure), SHELL.logjump());
        let is_puzzle_detected = input.parse().as_ref() == Ok(&failure.trial.map);
        let puzzle = match (self.plan.problem_id, self.plan.problem_id.puzzle.path()) {
            _ if is_puzzle_detected => String::new(),
            (_, Some(path)) => format!(" --puzzle {}", SHELL.file(path)),
            (problem_id, None) => format!(" --puzzle {problem_id}"),
        };
        match file {
            Some(path) => format!("{logjump} {subcommand}{}{puzzle}", SHELL.file(path)),
            None => {
                format!(
                    "{}{logjump} {subcommand}-{puzzle}",
                    SHELL.piping(&input).unwrap_or_default()
                )
            }
        }
    }
}
