//! The `logjump` program: commands and a terminal player on top of the solver library.

mod app;
mod builtin;
mod check;
mod cli;
mod export;
mod files;
mod generate;
mod host;
mod lesson;
mod load;
mod look;
mod progress;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run()
}
