//! The commands that open the app: `logjump`, `logjump MAP` and `edit`.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};

use super::options::{MapArgs, SearchArgs};
use super::words;
use crate::mapfile::Hints;
use crate::mapfile::load::Origin;
use crate::mapfile::map_error;
use crate::puzzles::Puzzle;
use crate::support::console;
use crate::support::files;
use crate::support::i18n::Lang;
use crate::support::rng::fresh_seed;
use crate::support::theme::Appearance;
use crate::tui::app::{App, Reply, Workspace};
use crate::tui::controls::{Action, Category, Tab};
use crate::tui::{host, terminal};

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
        let selection =
            match self.maps.load_or_offer(lang).map_err(pointing_to_drafts(&self.maps, lang))? {
                Ok(selection) => selection,
                // A choice from the list opens the plain search, and would drop these options.
                Err(error) if self.play || self.search.variant().is_some() => {
                    bail!(error.describe(lang))
                }
                Err(error) => {
                    app.show_home(Category::Maps);
                    app.receive(Reply::Opened(Err(error)));
                    return show(app);
                }
            };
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
            let puzzle = self.maps.puzzle.map_or(Puzzle::PLAIN, |problem_id| problem_id.puzzle);
            let k = self
                .maps
                .k
                .or(self.maps.puzzle.and_then(|problem_id| problem_id.problem().fixed_k()));
            app.new_map(origin, puzzle, k.unwrap_or(1))
                .map_err(|error| anyhow!(map_error(error, lang)))?;
        } else {
            let selection = self.maps.load(lang).map_err(pointing_to_drafts(&self.maps, lang))?;
            app.show(Workspace::new(selection.source, selection.picked.unwrap_or(0), None));
            app.act(Action::Edit);
            app.give_account();
        }
        show(app)
    }
}

/// Adds to an error in loading `maps` a note on any draft of their file.
fn pointing_to_drafts(maps: &MapArgs, lang: Lang) -> impl FnOnce(Error) -> Error {
    move |error| match maps.map.as_deref().and_then(|file| host::note_on_drafts_of(file, lang)) {
        Some(note) => anyhow!("{error:#}\n{note}"),
        None => error,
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
