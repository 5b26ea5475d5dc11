//! `logjump follow`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow, ensure};

use super::options::MapArgs;
use super::player::{new_app, show};
use super::program::ProgramArgs;
use super::{FAILED, words};
use crate::follow::{self, FailureKind, Followed, Unfollowable};
use crate::judge;
use crate::mapfile::Case;
use crate::mapfile::load::Origin;
use crate::puzzles::ProblemId;
use crate::puzzles::parts::phrases;
use crate::solver::search::Stopped;
use crate::support::console;
use crate::support::i18n::Lang;
use crate::support::theme::Appearance;
use crate::tui::app::Workspace;
use crate::tui::player::Player;

/// Watch your own program's search beside the correct one, from its first fault
#[derive(clap::Args)]
#[command(
    override_usage = "logjump follow <MAP> [OPTIONS] <SOURCE_FILE | -- COMMAND...>",
    after_help = r#"Your program prints "@ ROW COL PLANE" on standard error for each state that it takes from its queue.

Examples:
  logjump follow monkey main.cpp
  logjump follow failing.txt --puzzle 2206 -- pypy3 main.py

The program runs with your rights: this is no sandbox."#
)]
#[command(mut_args(|arg| match arg.get_id().as_str() {
    "map" => arg.required(true).help("A file, a built-in map's name, or - for standard input"),
    "sources" => arg.num_args(1).action(clap::ArgAction::Set),
    _ => arg,
}))]
pub struct Args {
    #[command(flatten)]
    maps: MapArgs,

    #[command(flatten)]
    program: ProgramArgs,

    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, appearance: Appearance) -> Result<ExitCode> {
        let lang = appearance.lang;
        let submission = self.program.submission(lang)?;
        let selection = self.maps.load(lang)?;
        let (case, cases) = (&selection.cases()[0], selection.cases().len());
        ensure!(cases == 1, words::follow_needs_one_map(cases, lang));
        let map = &case.map;
        let problem_id = self.problem_for(case, &selection.source.origin, lang)?;

        let (transcript, state_lines, limits) = self.program.supervise(lang, |signals| {
            let _running =
                console::progress(lang.pick("Running your program", "프로그램 실행 중"), 1);
            judge::transcribe(&submission, map, problem_id.problem(), self.program.timeout, signals)
        })?;
        let failure_message =
            transcript.failure.filter(|&failure| failure != FailureKind::Wrong).map(|failure| {
                let errors = judge::words::error_output(&transcript.errors, lang);
                let mut lines = vec![judge::words::failed(failure, limits, lang)];
                lines.extend(errors);
                lines.join("\n")
            });
        let followed = Followed::new(map, &transcript, state_lines).map_err(|why| {
            let mut lines = vec![follow::words::unfollowable(&why, map, lang)];
            if let Some(message) = &failure_message {
                lines.push(message.clone());
                lines.extend(words::other_problems(problem_id, lang));
            }
            if !matches!(why, Unfollowable::NoStart { .. } | Unfollowable::CrashesFirst) {
                lines.push(judge::words::line_to_add(submission.language(), problem_id, lang));
            }
            anyhow!(lines.join("\n"))
        })?;

        let status = if followed.is_right() { ExitCode::SUCCESS } else { ExitCode::from(FAILED) };
        let report = match failure_message {
            _ if self.json => followed.json()?,
            Some(message) => format!("{message}\n\n{}", followed.text(lang)),
            None => followed.text(lang),
        };
        let wants_player = !self.json && console::has_screen();
        if wants_player && !followed.can_be_drawn() {
            console::note(&follow::words::too_long_to_draw(lang));
        } else if wants_player {
            let (mut app, case) = (new_app(appearance), selection.picked.unwrap_or(0));
            app.show(Workspace::of(selection.source, case, Player::following(followed)));
            let player_status = show(app)?;
            if player_status != ExitCode::SUCCESS {
                return Ok(player_status);
            }
        }
        // This is printed after the player too, so that it stays on screen while the user edits.
        writeln!(io::stdout(), "{report}")?;
        Ok(status)
    }

    /// The problem in whose format the program gets `case`. Refuses a map that is no input of it.
    fn problem_for(&self, case: &Case, origin: &Origin, lang: Lang) -> Result<ProblemId> {
        let map = &case.map;
        let implied = ProblemId::of(map);
        ensure!(implied.leetcode().is_none(), words::no_standard_input(implied, lang));
        // Two problems can share a built-in map, so the number that opened it decides the format.
        let numbered = match (origin, &self.maps.map) {
            (Origin::Builtin(_), Some(name)) => name.to_str().and_then(ProblemId::named),
            _ => None,
        };
        let named = self.maps.puzzle.or(numbered).or(case.problem_id);
        let problem_id = named.unwrap_or(ProblemId::from(map.puzzle()));
        let problem = problem_id.problem();
        ensure!(problem.is_stated, words::no_problem(problem_id, lang));
        ensure!(!map.starts().is_empty(), phrases::stopped(lang, Stopped::NoStart));
        let is_within_limits = map.grid().rows().max(map.grid().cols()) <= *problem.sides.end()
            && map.k() <= *problem.k.end();
        ensure!(
            is_within_limits && problem.can_express(map),
            words::not_an_input(map, problem, lang)
        );
        Ok(problem_id)
    }
}
