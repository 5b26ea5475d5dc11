//! The command line: arguments, and one file a command.

mod check;
mod generate;
mod options;
mod solve;
mod trace;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::text::Lang;

/// The exit status when `check` finds a failure or a mistaken search gives up.
const FAILED: u8 = 1;
/// The exit status for bad input or usage.
const REFUSED: u8 = 2;

/// Watch breadth-first search solve grid puzzles with hidden state.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// The language [default: the locale's]
    #[arg(long, global = true)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Generate(generate::Args),
    Check(check::Args),
}

/// Runs the command that the arguments name.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let lang = cli.lang.unwrap_or_else(Lang::from_locale);
    let result = match cli.command {
        Command::Solve(args) => args.run(lang),
        Command::Trace(args) => args.run(lang),
        Command::Generate(args) => args.run(lang),
        Command::Check(args) => args.run(lang),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        note(&format!("{}: {error:#}", lang.error_prefix()));
        ExitCode::from(REFUSED)
    })
}

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
