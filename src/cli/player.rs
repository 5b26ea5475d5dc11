//! The commands that open the app: `logjump`, `logjump MAP`, `edit` and `lesson`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use super::options::{MapArgs, SearchArgs};
use super::words;
use crate::mapfile::Hints;
use crate::mapfile::load::Origin;
use crate::mapfile::map_error;
use crate::puzzles::Puzzle;
use crate::support::console::{self, note};
use crate::support::files;
use crate::support::i18n::{Lang, safe_path};
use crate::support::rng::fresh_seed;
use crate::support::theme::Appearance;
use crate::tui::app::{App, Workspace};
use crate::tui::controls::{Action, Category, Tab};
use crate::tui::lesson::words as lesson_words;
use crate::tui::lesson::{self, Lesson};
use crate::tui::terminal;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    maps: MapArgs,

    /// Open on the Play tab, to move the piece yourself
    #[arg(long)]
    play: bool,

    #[command(flatten)]
    search: SearchArgs,
}

impl Args {
    pub fn is_empty(&self) -> bool {
        self.maps.map.is_none()
            && self.maps.hints() == Hints::default()
            && self.search.variant().is_none()
            && !self.play
    }

    pub fn run(self, appearance: Appearance) -> Result<ExitCode> {
        let lang = appearance.lang;
        let mut app = new_app(appearance);
        if self.is_empty() && io::stdin().is_terminal() {
            app.show_home(Category::Maps);
            return show(app);
        }
        ensure_terminal(lang)?;
        let selection = self.maps.load(lang)?;
        self.search.check(&selection.cases()[..1], lang)?;
        let mut workspace =
            Workspace::new(selection.source, selection.picked.unwrap_or(0), self.search.variant());
        if self.play {
            workspace.show_tab(Tab::Play);
        }
        app.show(workspace);
        show(app)
    }
}

/// Draw a map, or change one, and see its path change with it
#[derive(clap::Args)]
#[command(after_help = "Example:\n  logjump edit my-map.txt")]
#[command(mut_arg("map", |arg| arg.value_name("FILE").help("A map to change, or the name for a new one")))]
pub struct EditArgs {
    #[command(flatten)]
    maps: MapArgs,
}

impl EditArgs {
    pub fn run(self, appearance: Appearance) -> Result<ExitCode> {
        let lang = appearance.lang;
        ensure_terminal(lang)?;
        let mut app = new_app(appearance);
        let fresh = match self.maps.map.as_deref().map(Origin::of_argument) {
            None => io::stdin().is_terminal().then_some(Origin::New),
            Some(Origin::File(path)) if files::is_blank(&path) => Some(Origin::File(path)),
            Some(_) => None,
        };
        if let Some(origin) = fresh {
            let puzzle = self.maps.puzzle.map_or(Puzzle::PLAIN, |choice| choice.puzzle);
            let k = self.maps.k.or(self.maps.puzzle.and_then(|choice| choice.problem().fixed_k()));
            app.new_map(origin, puzzle, k.unwrap_or(1))
                .map_err(|error| anyhow!(map_error(error, lang)))?;
        } else {
            let selection = self.maps.load(lang)?;
            app.show(Workspace::new(selection.source, selection.picked.unwrap_or(0), None));
            app.act(Action::Edit);
            app.give_account();
        }
        show(app)
    }
}

/// Teach or take a lesson: slides beside a live board
#[derive(clap::Args)]
#[command(after_help = "Example:\n  logjump lesson monkey --theme light")]
pub struct LessonArgs {
    /// A lesson's name or number, or a lesson file [default: choose from the list]
    #[arg(value_name = "NAME|FILE")]
    lesson: Option<PathBuf>,
}

impl LessonArgs {
    pub fn run(self, appearance: Appearance) -> Result<ExitCode> {
        let lang = appearance.lang;
        let mut app = new_app(appearance);
        let Some(path) = self.lesson else {
            app.show_home(Category::Lessons);
            return show(app);
        };
        let name = safe_path(&path);
        let is_meant = |&(number, (built_in, _)): &(usize, &(&str, _))| {
            name == *built_in || name == number.to_string()
        };
        let numbered = (1..).zip(lesson::built_in()).find(is_meant).map(|(_, (_, lesson))| lesson);
        if let Some(lesson) = numbered.or_else(|| (name == lesson::TOUR.0).then(lesson::tour))
            && !files::is_text(&path)
        {
            app.teach(lesson.clone());
            return show(app);
        }
        ensure!(path.exists(), lesson_words::no_such_lesson(lang, &name));
        // With no terminal, a script is checking the file, and wants all of it checked.
        let only_checks = !io::stdout().is_terminal();
        let most_states = if only_checks { usize::MAX } else { Lesson::QUICK };
        let lesson = Lesson::load(&path)
            .and_then(|lesson| lesson.check(most_states, &app.cache).map(|()| lesson))
            .map_err(|error| anyhow!(lesson_words::lesson_error(lang, &name, &error)))?;
        let mut unused: Vec<_> = lesson.steps.iter().flat_map(|step| &step.unused).collect();
        unused.dedup();
        unused
            .into_iter()
            .for_each(|&unused| note(&lesson_words::unused_line(lang, &name, unused)));
        if only_checks {
            writeln!(io::stdout(), "{}", lesson_words::is_sound(lang, &name, lesson.slides()))?;
            return Ok(ExitCode::SUCCESS);
        }
        app.teach(lesson);
        show(app)
    }
}

pub fn new_app(appearance: Appearance) -> App {
    App::new(appearance, fresh_seed())
}

fn ensure_terminal(lang: Lang) -> Result<()> {
    ensure!(io::stdout().is_terminal(), words::needs_terminal(lang));
    ensure!(console::has_screen(), words::dumb_terminal(lang));
    #[cfg(windows)]
    ensure!(crossterm::ansi_support::supports_ansi(), words::legacy_console(lang));
    Ok(())
}

pub fn show(mut app: App) -> Result<ExitCode> {
    let lang = app.appearance.lang;
    ensure_terminal(lang)?;
    terminal::run(&mut app).map(ExitCode::from).context(words::needs_terminal(lang))
}
