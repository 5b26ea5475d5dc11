//! `logjump export`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::FAILED;
use super::options::{AppearanceArgs, MapArgs, SearchArgs};
use super::output::{Kind, Output};
use super::words;
use crate::export::gif::{self, Animation};
use crate::export::svg::{Figure, Worksheet};
use crate::export::{Show, handout, page};
use crate::mapfile::Case;
use crate::mapfile::load::Origin;
use crate::puzzles::generate::LARGEST_CLASS;
use crate::puzzles::parts::phrases;
use crate::solver::search::SearchControl;
use crate::support::console::note;
use crate::support::files;
use crate::support::i18n::{Lang, safe, safe_file_name, safe_path};
use crate::support::theme::{Appearance, Theme};
use crate::tui::player::{Player, Searches};

/// Save an animation for slides, a web page to step through, or a figure or worksheets for paper
#[derive(clap::Args)]
#[command(after_help = "Examples:
  logjump export monkey -o monkey.gif --theme light
  logjump export monkey -o monkey.html
  logjump export maps.txt --worksheet -o sheets.html")]
pub struct Args {
    #[command(flatten)]
    maps: MapArgs,

    /// The file to write: a name that ends in .gif, .svg or .html
    #[arg(short, long, value_name = "FILE", alias = "out")]
    output: PathBuf,

    /// The search (in a figure, the distances), the path, or both
    #[arg(long, default_value = "both")]
    show: Show,

    /// Make pages to fill in: one as .svg, or as .html one for each map and then their keys
    #[arg(long, conflicts_with_all = ["mistake", "pruned", "show"])]
    worksheet: bool,

    /// Leave the keys out of the worksheets, so that they can be posted
    #[arg(long, requires = "worksheet")]
    no_keys: bool,

    /// The heading [default: the map's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Leave out all of a GIF but the boards
    #[arg(long, value_name = "none", value_parser = ["none"], hide_possible_values = true)]
    panels: Option<String>,

    /// How fast a GIF plays: 0.5 takes twice as long [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = factor)]
    speed: Option<f64>,

    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Gif,
    Svg,
    Html,
}

impl Args {
    pub fn run(self, appearance: &AppearanceArgs) -> Result<ExitCode> {
        let lang = appearance.lang();
        let format = self.format(lang)?;
        let selection = self.maps.load(lang)?;
        let origin = &selection.source.origin;
        let is_input = match origin {
            Origin::File(input) => files::same_file(input, &self.output),
            Origin::Piped => files::is_standard_input(&self.output),
            _ => false,
        };
        let output = Output::new(&self.output, Kind::Export, is_input, lang)?;
        let cases = selection.cases();
        self.search.check(&cases[..1], lang)?;
        if cases.len() > 1 && !(self.worksheet && format == Format::Html) {
            note(&words::first_of_several(lang, cases.len()));
        }
        // The title has only the file's name, so that a shared picture does not reveal its path.
        let file_name = origin.path().and_then(safe_file_name);
        let title = self.title.as_deref().map(safe).or(file_name).unwrap_or(origin.name(lang));

        // Drawn in memory first, so that Ctrl-C during the slow part leaves no temporary file.
        let (picture, gave_up) = match self.worksheet {
            true => (self.worksheets(cases, format, &title, appearance)?.into(), None),
            false => self.picture(&cases[0], format, &title, appearance)?,
        };
        output.save(&picture, lang)?;
        Ok(gave_up.map_or(ExitCode::SUCCESS, |message| {
            note(&message);
            ExitCode::from(FAILED)
        }))
    }

    /// The format that the file's name asks for, if the options suit it.
    fn format(&self, lang: Lang) -> Result<Format> {
        let ending = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match ending.to_str() {
            Some("gif") => Format::Gif,
            Some("svg") => Format::Svg,
            _ if page::is_page(&self.output) => Format::Html,
            _ => bail!(words::unknown_picture_format(lang, &safe_path(&self.output))),
        };
        ensure!(format != Format::Gif || !self.worksheet, words::worksheet_is_no_gif(lang));
        let is_animated = self.panels.is_some() || self.speed.is_some();
        ensure!(format == Format::Gif || !is_animated, words::only_for_a_gif(lang));
        Ok(format)
    }

    /// The file, and what to say if its mistaken search gave up.
    fn picture(
        &self,
        case: &Case,
        format: Format,
        title: &str,
        appearance: &AppearanceArgs,
    ) -> Result<(Vec<u8>, Option<String>)> {
        let light @ Appearance { theme, lang, .. } = appearance.or(Theme::Light);
        let searches = Searches::new(&case.map, self.search.variant(), &SearchControl::default());
        let player = Player::new(searches.map_err(|why| anyhow!(phrases::stopped(lang, why)))?);
        let other = player.searches().other.as_ref().map(|other| &other.trace);
        let gave_up =
            other.filter(|other| other.gave_up()).map(|other| phrases::gave_up(lang, other));
        let file = match format {
            Format::Svg => {
                let (distances, path) = (self.show != Show::Solution, self.show != Show::Search);
                let correct = &player.searches().correct.trace;
                let figure = Figure { title, correct, other, distances, path, theme, lang };
                figure.draw().document().into()
            }
            Format::Html => page::of_map(player, title, self.show, light).into(),
            Format::Gif => {
                let (is_boards_alone, mut file) = (self.panels.is_some(), Vec::new());
                let animation = Animation {
                    title: (!is_boards_alone || self.title.is_some()).then_some(title),
                    show: self.show,
                    is_boards_alone,
                    speed: self.speed.unwrap_or(1.0),
                    appearance: appearance.on_screen(),
                };
                gif::write(&mut file, player, animation)?;
                file
            }
        };
        Ok((file, gave_up))
    }

    fn worksheets(
        &self,
        cases: &[Case],
        format: Format,
        title: &str,
        appearance: &AppearanceArgs,
    ) -> Result<String> {
        let Appearance { theme, lang, .. } = appearance.or(Theme::Light);
        if format == Format::Svg {
            let sheet = Worksheet { map: &cases[0].map, title, number: None, theme, lang };
            let too_large = || words::too_large_for_worksheet(lang, cases[0].number);
            return Ok(sheet.draw().with_context(too_large)?.document());
        }
        ensure!(
            cases.len() <= LARGEST_CLASS,
            words::too_many_worksheets(lang, cases.len(), LARGEST_CLASS)
        );
        let sheets = cases.iter().map(|Case { map, number, .. }| {
            ensure!(Worksheet::fits(map), words::too_large_for_worksheet(lang, *number));
            Ok(Worksheet { map, title, number: Some(*number), theme, lang })
        });
        Ok(handout::document(&sheets.collect::<Result<Vec<_>>>()?, !self.no_keys))
    }
}

fn factor(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.05..=10.0).contains(number));
    number.ok_or("expected a number from 0.05 to 10, as in 0.5")
}
