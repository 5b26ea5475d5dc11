//! The `logjump` program: commands and a terminal player on top of the solver library.

mod builtin;
mod check;
mod cli;
mod export;
mod files;
mod generate;
mod load;
mod progress;
mod text;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run()
}
