//! `logjump completions`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  logjump completions bash > ~/.local/share/bash-completion/completions/logjump"
)]
pub struct Args {
    /// The shell
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        // The generator panics on a failed write, so it is given memory to write to.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut super::Cli::command(), "logjump", &mut script);
        io::stdout().write_all(&script)?;
        Ok(ExitCode::SUCCESS)
    }
}
