//! The command line: arguments, and one file a command.

mod check;
mod class;
mod code;
mod completions;
mod export;
mod follow;
mod generate;
mod generate_words;
mod lesson;
mod list;
mod options;
mod output;
mod player;
mod program;
mod puzzle_name;
mod solve;
mod trace;
mod words;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::anyhow;
use clap::{Parser, Subcommand};

use self::options::AppearanceArgs;
use crate::support::console::note;
use crate::support::i18n::safe;

/// The exit status when `check` or `follow` finds a failure or a mistaken search gives up.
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
    appearance: AppearanceArgs,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Trace(trace::Args),
    Edit(player::EditArgs),
    Generate(generate::Args),
    Lesson(lesson::Args),
    Code(code::Args),
    Check(check::Args),
    Follow(follow::Args),
    Export(export::Args),
    List(list::Args),
    Completions(completions::Args),
}

/// Runs the `logjump` program on the arguments of this process. It needs the `app` feature.
pub fn run() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::support::memory::share_one_heap();
    let Cli { command, player, appearance } = parse();
    // Past `ulimit -f`, a write should fail and not kill.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let lang = appearance.lang();
    let result = match command {
        None => player.run(appearance.on_screen()),
        Some(_) if !player.is_empty() => Err(anyhow!(words::options_before_command(lang))),
        Some(Command::Solve(args)) => args.run(lang),
        Some(Command::Trace(args)) => args.run(lang),
        Some(Command::Edit(args)) => args.run(appearance.on_screen()),
        Some(Command::Generate(args)) => args.run(lang),
        Some(Command::Lesson(args)) => args.run(&appearance),
        Some(Command::Code(args)) => args.run(lang),
        Some(Command::Check(args)) => args.run(lang),
        Some(Command::Follow(args)) => args.run(appearance.on_screen()),
        Some(Command::Export(args)) => args.run(&appearance),
        Some(Command::List(args)) => args.run(lang),
        Some(Command::Completions(args)) => args.run(),
    };
    result.unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        note(&format!("{}: {error:#}", words::error_prefix(lang)));
        ExitCode::from(REFUSED)
    })
}

/// Parses the arguments, or exits with clap's message. That message quotes the arguments, so it is
/// made from a copy of them in which control characters are escaped.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let shown = std::env::args_os().map(|word| safe(&word.to_string_lossy()));
        Cli::try_parse_from(shown).err().unwrap_or(clap::Error::new(error.kind())).exit()
    })
}
