//! The command line: arguments, and one file a command.

mod check;
mod completions;
mod export;
mod generate;
mod list;
mod options;
mod player;
mod solve;
mod trace;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Parser, Subcommand};

use self::options::LookArgs;

/// The exit status when `check` finds a failure or a mistaken search gives up.
const FAILED: u8 = 1;
/// The exit status for bad input or usage.
const REFUSED: u8 = 2;

/// Watch breadth-first search solve grid puzzles with hidden state.
/// With no arguments this opens the home screen, and with a map, the player.
#[derive(Parser)]
#[command(version, override_usage = "logjump [OPTIONS] [MAP]\n       logjump <COMMAND> [OPTIONS]")]
#[command(
    after_help = "Examples:\n  logjump\n  logjump monkey --mistake flat-visited\n  logjump lesson"
)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    player: player::Args,

    #[command(flatten)]
    look: LookArgs,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Edit(player::EditArgs),
    Generate(generate::Args),
    Lesson(player::LessonArgs),
    Check(check::Args),
    Export(export::Args),
    List(list::Args),
    Completions(completions::Args),
}

/// Runs the command that the arguments name.
pub fn run() -> ExitCode {
    let Cli { command, player, look } = Cli::parse();
    let lang = look.lang();
    let result = match command {
        None => player.run(look.on_screen()),
        Some(_) if !player.is_empty() => Err(anyhow!(lang.options_before_command())),
        Some(Command::Solve(args)) => args.run(lang),
        Some(Command::Trace(args)) => args.run(lang),
        Some(Command::Edit(args)) => args.run(look.on_screen()),
        Some(Command::Generate(args)) => args.run(lang),
        Some(Command::Lesson(args)) => args.run(look.on_screen()),
        Some(Command::Check(args)) => args.run(lang),
        Some(Command::Export(args)) => args.run(&look),
        Some(Command::List(args)) => args.run(lang),
        Some(Command::Completions(args)) => args.run(),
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
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
