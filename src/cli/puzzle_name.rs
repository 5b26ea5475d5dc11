//! The argument that names a puzzle, a problem or a puzzle's file.

use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command, Error};

use crate::mapfile::load::{PuzzleFileError, load_puzzle};
use crate::puzzles::{ProblemId, is_puzzle_file};
use crate::support::i18n::Lang;

/// What people call the plain maze. 1844 is its number at Programmers.
const MAZE_NAMES: [&str; 6] = ["maze", "plain", "plain-maze", "bfs", "미로", "1844"];

/// Takes any puzzle or problem.
pub fn puzzle_parser() -> NameParser {
    NameParser { needs_judge: false }
}

/// Takes those whose maps have a form for standard input.
pub fn judged_parser() -> NameParser {
    NameParser { needs_judge: true }
}

#[derive(Clone, Copy)]
pub struct NameParser {
    needs_judge: bool,
}

impl NameParser {
    fn takes(self, problem_id: ProblemId) -> bool {
        !self.needs_judge || problem_id.leetcode().is_none()
    }

    fn names(self) -> impl Iterator<Item = String> {
        ProblemId::all()
            .filter(move |&problem_id| self.takes(problem_id))
            .map(|problem_id| problem_id.to_string())
    }

    /// What to give in place of `name`, if it is understood but not taken.
    fn advice(self, name: &str) -> Option<String> {
        if MAZE_NAMES.iter().any(|maze| maze.eq_ignore_ascii_case(name)) {
            let maze = ProblemId::plain_maze()?;
            return Some(format!("a plain maze is problem {maze}: use `{maze}` for `{name}`"));
        }
        let problem_id = ProblemId::named(name).filter(|&problem_id| !self.takes(problem_id))?;
        let other = &problem_id.problem().name;
        Some(format!(
            "LeetCode {problem_id} has no standard input: use `{other}`, which counts cells, not moves"
        ))
    }
}

impl TypedValueParser for NameParser {
    type Value = ProblemId;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<ProblemId, Error> {
        if is_puzzle_file(value) {
            let describe = |error: PuzzleFileError| error.describe(Lang::from_locale()) + "\n";
            let refuse =
                |error| Error::raw(ErrorKind::InvalidValue, describe(error)).with_cmd(command);
            return load_puzzle(Path::new(value)).map_err(refuse);
        }
        if let Some(advice) = value.to_str().and_then(|name| self.advice(name)) {
            return Err(Error::raw(ErrorKind::InvalidValue, advice + "\n").with_cmd(command));
        }
        PossibleValuesParser::new(self.names())
            .try_map(|name| ProblemId::named(&name).ok_or("not a puzzle"))
            .parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.names().map(PossibleValue::new)))
    }
}
