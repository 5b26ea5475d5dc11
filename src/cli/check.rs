//! `logjump check`

use std::process::ExitCode;

use crate::text::Lang;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _lang: Lang) -> anyhow::Result<ExitCode> {
        anyhow::bail!("not built yet")
    }
}
