//! The commands that a report suggests: to watch a failing map, and to follow the program on it.

use std::path::Path;

use super::{Failure, Language, Report, Submission};
use crate::mapfile::judge_input;
use crate::puzzles::Puzzle;
use crate::support::i18n::{Lang, say};
use crate::support::shell::Shell;

const SHELL: Shell = Shell::NATIVE;

impl Report<'_> {
    /// The smallest map of `failure`, exactly as the program was given it.
    pub fn input(&self, failure: &Failure) -> String {
        judge_input(&failure.trial.map, self.plan.choice.problem())
    }

    /// Whether a command can have the map of `failure` only as a file.
    pub fn needs_file(&self, failure: &Failure) -> bool {
        SHELL.piping(&self.input(failure)).is_none()
    }

    pub(super) fn watch_command(&self, failure: &Failure, file: Option<&Path>) -> String {
        let mistake = failure.mistake().map(|mistake| format!(" --mistake {mistake}"));
        self.command("", failure, file) + &mistake.unwrap_or_default()
    }

    pub(super) fn follow_command(&self, failure: &Failure, file: Option<&Path>) -> String {
        let timeout = self.plan.timeout.map(|time| format!(" --timeout {}", time.as_secs_f64()));
        let program = match self.submission {
            Submission::Source(source) => SHELL.file(&source.path),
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

    fn command(&self, name: &str, failure: &Failure, file: Option<&Path>) -> String {
        let (input, logjump) = (self.input(failure), SHELL.logjump());
        let is_clear = input.parse().as_ref() == Ok(&failure.trial.map);
        let puzzle =
            if is_clear { String::new() } else { format!(" --puzzle {}", self.plan.choice) };
        match file {
            Some(path) => format!("{logjump} {name}{}{puzzle}", SHELL.file(path)),
            None => {
                format!("{}{logjump} {name}-{puzzle}", SHELL.piping(&input).unwrap_or_default())
            }
        }
    }
}

impl Lang {
    pub(super) fn watch_it(self, side_by_side: bool) -> &'static str {
        if side_by_side {
            self.pick(
                "Watch the correct search and the mistaken one side by side:",
                "올바른 탐색과 실수한 탐색을 나란히 보려면:",
            )
        } else {
            self.pick("Watch the correct search on this map:", "이 지도에서 올바른 탐색을 보려면:")
        }
    }

    /// How a program in `language` is made to tell its states.
    pub fn line_to_add(self, language: Option<Language>, puzzle: Puzzle) -> String {
        let plane = puzzle.words().plane_variable();
        match language.map(|language| language.follow_line(plane)) {
            Some(line) => say!(
                self,
                "Add this line just after a state leaves your queue, with your own names:\n  {line}",
                "큐에서 상태를 꺼낸 바로 다음에 이 줄을 넣으세요. 변수 이름은 내 코드에 맞춥니다:\n  {line}"
            ),
            None => say!(
                self,
                "Just after a state leaves your queue, print it on standard error as:\n  @ row col {plane}",
                "큐에서 상태를 꺼낸 바로 다음에, 표준 오류에 이렇게 출력하세요:\n  @ row col {plane}"
            ),
        }
    }

    /// `line_to_add` is left out for a program that has it already.
    pub(super) fn follow_it(self, line_to_add: Option<String>, command: &str) -> String {
        match line_to_add {
            Some(line) => say!(
                self,
                "To see your own search, and where it first goes wrong:\n{line}\nThen run:\n  {command}",
                "내 탐색과 처음 잘못되는 곳을 직접 보려면:\n{line}\n그다음 실행하세요:\n  {command}"
            ),
            None => say!(
                self,
                "To see your own search, and where it first goes wrong:\n  {command}",
                "내 탐색과 처음 잘못되는 곳을 직접 보려면:\n  {command}"
            ),
        }
    }
}
