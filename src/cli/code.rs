//! `logjump code`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::puzzle_name::judged_parser;
use crate::puzzles::Choice;
use crate::puzzles::parts::source_lines;

/// Print a complete solution: the program that the code panel shows
#[derive(clap::Args)]
#[command(after_help = "Example:\n  logjump code monkey python > main.py")]
pub struct Args {
    /// The puzzle that it solves
    #[arg(value_parser = judged_parser())]
    puzzle: Choice,

    /// What it is written in
    #[arg(ignore_case = true)]
    language: Language,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    #[value(alias = "py")]
    Python,
    #[value(alias = "c++")]
    Cpp,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let solutions = self.puzzle.solutions();
        let text = match self.language {
            Language::Python => solutions.python,
            Language::Cpp => solutions.cpp,
        };
        let mut out = io::stdout().lock();
        for line in source_lines(text) {
            writeln!(out, "{}", line.code)?;
        }
        Ok(ExitCode::SUCCESS)
    }
}
