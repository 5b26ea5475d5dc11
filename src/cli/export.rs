//! `logjump export`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};

use super::FAILED;
use super::options::{AppearanceArgs, MapArgs, MistakeArg};
use crate::console::note;
use crate::export::svg::{self, Figure};
use crate::export::{Show, gif};
use crate::files;
use crate::i18n::safe_path;
use crate::player::Player;
use crate::theme::{Appearance, Theme};

/// Save an animation for slides, or a figure or worksheet for paper
#[derive(clap::Args)]
#[command(after_help = "Example:\n  logjump export monkey -o monkey.gif --theme light")]
pub struct Args {
    #[command(flatten)]
    maps: MapArgs,

    /// The file to write: a name that ends in .gif or .svg
    #[arg(short, long, value_name = "FILE", alias = "out")]
    output: PathBuf,

    /// The search (in a figure, the distances), the path, or both
    #[arg(long, default_value = "both")]
    show: Show,

    /// Make a printable page of empty planes to fill in (SVG only)
    #[arg(long, conflicts_with_all = ["mistake", "show"])]
    worksheet: bool,

    #[command(flatten)]
    search: MistakeArg,
}

impl Args {
    pub fn run(self, appearance: &AppearanceArgs) -> Result<ExitCode> {
        let lang = appearance.lang();
        let name = safe_path(&self.output);
        let is_gif = match self.output.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "gif" => true,
            Some(ending) if ending == "svg" => false,
            _ => bail!(lang.unknown_picture_format(&name)),
        };
        ensure!(!(is_gif && self.worksheet), lang.worksheet_is_svg());
        let selection = self.maps.load(lang)?;
        let origin = &selection.source.origin;
        ensure!(
            !origin.path().is_some_and(|input| files::same_file(input, &self.output)),
            lang.output_is_input(&name)
        );
        let cases = selection.cases();
        self.search.check(&cases[..1], lang)?;
        let map = &cases[0].map;
        ensure!(!self.worksheet || svg::fits_worksheet(map), lang.too_large_for_worksheet());
        if cases.len() > 1 {
            note(&lang.first_of_several(cases.len()));
        }

        // A picture travels, and the folders of whoever made it should not travel with it.
        let title = origin
            .path()
            .and_then(Path::file_name)
            .map_or(origin.name(lang), |file| safe_path(file.as_ref()));
        let player = Player::new(map, self.search.mistake);
        let gave_up = player
            .searches
            .wrong
            .as_ref()
            .filter(|wrong| wrong.trace.gave_up())
            .map(|wrong| lang.gave_up(&wrong.trace));
        // Drawn in memory first, so that Ctrl-C during the slow part leaves no draft behind.
        let mut picture = Vec::new();
        if is_gif {
            gif::write(&mut picture, player, &title, self.show, appearance.on_screen())?;
        } else {
            svg::write(&mut picture, &self.figure(&player, &title, appearance.or(Theme::Light)))?;
        }
        let written = files::write_atomically(&self.output, |out| out.write_all(&picture));
        written.map_err(|error| anyhow!(lang.cannot_write(&name, &error)))?;
        Ok(gave_up.map_or(ExitCode::SUCCESS, |message| {
            note(&message);
            ExitCode::from(FAILED)
        }))
    }

    fn figure<'a>(&self, player: &'a Player, title: &'a str, appearance: Appearance) -> Figure<'a> {
        Figure {
            title,
            right: &player.searches.right.trace,
            wrong: player.searches.wrong.as_ref().map(|wrong| &wrong.trace),
            distances: self.show != Show::Solution,
            path: self.show != Show::Search,
            worksheet: self.worksheet,
            theme: appearance.theme,
            lang: appearance.lang,
        }
    }
}
