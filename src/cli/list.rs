//! `logjump list`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use logjump::internal::Mistake;

use crate::builtin;
use crate::text::Lang;

/// List the built-in maps, the mistakes or the lessons
#[derive(clap::Args)]
#[command(after_help = "Example:\n  logjump list mistakes")]
pub struct Args {
    /// What to list
    #[arg(default_value = "maps")]
    what: What,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum What {
    Maps,
    Mistakes,
    Lessons,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let mut out = io::stdout().lock();
        match self.what {
            What::Maps => {
                let own =
                    builtin::MAPS.iter().map(|map| (map.name, map.about.get(lang).to_owned()));
                for (name, about) in
                    own.chain(Mistake::ALL.map(|m| (m.name(), lang.map_for_mistake(m))))
                {
                    writeln!(out, "{name:18}{about}")?;
                }
            }
            What::Mistakes => {
                for mistake in Mistake::ALL {
                    let puzzle =
                        mistake.puzzle().map_or("both".to_owned(), |puzzle| puzzle.to_string());
                    writeln!(out, "{mistake:18}{puzzle:8}{}", lang.mistake_summary(mistake))?;
                }
            }
            What::Lessons => {
                for (name, lesson) in builtin::lessons() {
                    writeln!(
                        out,
                        "{name:8}{} ({})",
                        lesson.title.get(lang),
                        lang.slides(lesson.slides())
                    )?;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
