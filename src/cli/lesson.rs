//! `logjump lesson`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, anyhow, ensure};

use super::options::AppearanceArgs;
use super::output::{Kind, Output};
use super::player::{new_app, show};
use super::words::lesson_is_a_page;
use crate::export::page;
use crate::support::console::note;
use crate::support::files;
use crate::support::i18n::{Lang, safe_path};
use crate::support::theme::{Appearance, Theme};
use crate::tui::controls::Category;
use crate::tui::lesson::{self, Lesson, LessonError, SearchCache, words};

/// Teach or take a lesson: slides beside a live board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  logjump lesson monkey --theme light
  logjump lesson -o lecture.html")]
pub struct Args {
    /// A lesson's name or number, or a lesson file [default: choose from the list]
    #[arg(value_name = "NAME|FILE")]
    lesson: Option<PathBuf>,

    /// Save it as one web page instead; with no name, save the whole lecture
    #[arg(short, long, value_name = "FILE.html")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, appearance: &AppearanceArgs) -> Result<ExitCode> {
        let lang = appearance.lang();
        let lesson = self.lesson.as_deref().map(|name| find(name, lang)).transpose()?;
        if let Some(output) = &self.output {
            save_page(lesson, output, appearance.or(Theme::Light))?;
            return Ok(ExitCode::SUCCESS);
        }
        let mut app = new_app(appearance.on_screen());
        match lesson {
            None => app.show_home(Category::Lessons),
            // With no terminal, a script is checking the file, and wants all of it checked.
            Some(lesson) if lesson.file.is_some() && !io::stdout().is_terminal() => {
                check(&lesson, usize::MAX, &app.cache, lang)?;
                let verdict = words::is_sound(lang, &lesson.file_name(), lesson.slides());
                writeln!(io::stdout(), "{verdict}")?;
                return Ok(ExitCode::SUCCESS);
            }
            Some(lesson) => {
                check(&lesson, Lesson::QUICK, &app.cache, lang)?;
                app.teach(lesson);
            }
        }
        show(app)
    }
}

/// The lesson in the text file `path`, or else the built-in one with that name or number.
fn find(path: &Path, lang: Lang) -> Result<Arc<Lesson>> {
    let name = safe_path(path);
    if let Some(lesson) = lesson::named(&name).filter(|_| !files::is_text(path)) {
        return Ok(lesson.clone());
    }
    ensure!(path.exists(), words::no_such_lesson(lang, &name));
    let lesson =
        Lesson::load(path).map_err(|error| anyhow!(words::lesson_error(lang, &name, &error)))?;
    Ok(lesson.into())
}

/// Checks the steps whose maps have up to `most_states`, and names the lines that have no effect.
fn check(lesson: &Lesson, most_states: usize, cache: &SearchCache, lang: Lang) -> Result<()> {
    let name = lesson.file_name();
    let describe = |error: LessonError| anyhow!(words::lesson_error(lang, &name, &error));
    lesson.check(most_states, cache).map_err(describe)?;
    let mut unused: Vec<_> = lesson.steps.iter().flat_map(|step| &step.unused).collect();
    unused.dedup();
    for &line in unused {
        note(&words::unused_line(lang, &name, line));
    }
    Ok(())
}

/// Saves `lesson`, or with `None` the whole lecture.
fn save_page(lesson: Option<Arc<Lesson>>, output: &Path, appearance: Appearance) -> Result<()> {
    let (lang, name) = (appearance.lang, safe_path(output));
    ensure!(page::is_page(output), lesson_is_a_page(lang, &name));
    let lessons = match lesson {
        Some(lesson) => vec![lesson],
        None => lesson::lecture().iter().map(|(_, lesson)| lesson.clone()).collect(),
    };
    let mut inputs = lessons.iter().flat_map(|lesson| lesson.file.iter().chain(&lesson.map_files));
    let is_input = inputs.any(|input| files::same_file(input, output));
    let output = Output::new(output, Kind::Export, is_input, lang)?;
    let cache = SearchCache::default();
    for lesson in &lessons {
        page::check_length(lesson).map_err(|why| anyhow!(why.describe(lang)))?;
        check(lesson, usize::MAX, &cache, lang)?;
    }
    let html = page::lessons_html(&lessons, &cache, appearance);
    let html = html.map_err(|why| anyhow!(why.describe(lang)))?;
    output.save(html.as_bytes(), lang)
}
