//! `logjump code`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};

use super::puzzle_name::judged_parser;
use crate::puzzles::ProblemId;
use crate::puzzles::parts::source_lines;
use crate::support::i18n::{Lang, say};

/// Print a complete solution, as the code panel shows it, or a puzzle's file
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  logjump code monkey python > main.py\n  logjump code log rules > mine.toml"
)]
pub struct Args {
    /// The puzzle that it solves
    #[arg(id = "puzzle", value_name = "PUZZLE", value_parser = judged_parser())]
    problem_id: ProblemId,

    /// What it is written in, or `rules` for the file
    #[arg(ignore_case = true)]
    language: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
    Rules,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let mut out = io::stdout().lock();
        let text = match (self.language, self.problem_id.solutions()) {
            (Language::Rules, _) => {
                write!(out, "{}", self.problem_id.puzzle.source())?;
                return Ok(ExitCode::SUCCESS);
            }
            (Language::Python, Some(solutions)) => solutions.python,
            (Language::Cpp, Some(solutions)) => solutions.cpp,
            (_, None) => bail!(say!(
                lang,
                "only a built-in puzzle has solutions",
                "풀이 코드는 내장 퍼즐에만 있습니다"
            )),
        };
        for line in source_lines(text) {
            writeln!(out, "{}", line.code)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
