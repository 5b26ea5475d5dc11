//! `logjump list`

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::words;
use crate::puzzles::parts::BuiltIn;
use crate::puzzles::parts::phrases;
use crate::puzzles::{ProblemId, Puzzle};
use crate::solver::mistake::Mistake;
use crate::support::i18n::Lang;
use crate::tui::lesson;
use crate::tui::lesson::words as lesson_words;

/// List the built-in maps, puzzles, mistakes or lessons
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
    Puzzles,
    Mistakes,
    Lessons,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let mut out = io::stdout().lock();
        match self.what {
            What::Maps => {
                let maps = BuiltIn::all().map(|map| (map.name, map.about.get(lang).to_owned()));
                for (name, about) in
                    maps.chain(Mistake::all().map(|m| (m.name, words::map_for_mistake(m, lang))))
                {
                    writeln!(out, "{name:18}{about}")?;
                }
            }
            What::Puzzles => {
                for puzzle in Puzzle::built_in() {
                    let problems = ProblemId::all()
                        .filter(|one| one.puzzle == puzzle && *one != puzzle.into());
                    let numbers =
                        Vec::from_iter(problems.map(|problem| problem.to_string())).join(",");
                    writeln!(out, "{puzzle:10}{numbers:22}{}", puzzle.words().title().get(lang))?;
                }
            }
            What::Mistakes => {
                for mistake in Mistake::all() {
                    let names: Vec<String> =
                        mistake.puzzles().iter().map(Puzzle::to_string).collect();
                    let puzzles = if names.len() == Puzzle::built_in().count() {
                        "all".into()
                    } else {
                        names.join(",")
                    };
                    writeln!(
                        out,
                        "{mistake:18}{puzzles:15} {}",
                        phrases::mistake_summary(lang, mistake)
                    )?;
                }
            }
            What::Lessons => {
                let tour = (lesson::TOUR.0, lesson::tour().clone());
                for (name, lesson) in lesson::built_in().iter().chain([&tour]) {
                    writeln!(
                        out,
                        "{name:8}{} ({})",
                        lesson.title.get(lang),
                        lesson_words::slide_count(lang, lesson.slides())
                    )?;
                }
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}
