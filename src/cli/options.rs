//! Arguments that several commands share.

use std::io::{self, BufWriter, IsTerminal, StdoutLock, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow, bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::FAILED;
use super::puzzle_name::puzzle_parser;
use super::words;
use crate::mapfile::load::{LoadError, Origin, Source, no_such_map};
use crate::mapfile::{Case, Hints, Place};
use crate::puzzles::ProblemId;
use crate::puzzles::parts::phrases;
use crate::solver::mistake::Mistake;
use crate::solver::search::{SearchControl, Trace};
use crate::solver::variant::Variant;
use crate::support::console::note;
use crate::support::i18n::Lang;
use crate::support::theme::{Appearance, Theme};

/// Which maps to read.
#[derive(clap::Args, Default)]
pub struct MapArgs {
    /// A file, a built-in map's name, or - for standard input [default: piped input]
    pub map: Option<PathBuf>,

    /// Read the map by this puzzle's rules, given by its name, its problem's number or its .toml file
    #[arg(long, value_name = "NAME", value_parser = puzzle_parser())]
    pub puzzle: Option<ProblemId>,

    /// Set K, or supply one that the file lacks
    #[arg(short, long = "jumps", value_name = "K")]
    pub k: Option<usize>,

    /// Take these symbols for walls
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = symbols)]
    wall: Option<String>,

    /// Take these symbols for free cells; --free 1 also makes 0 the wall
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = symbols)]
    free: Option<String>,

    /// The start: the symbol that marks it, or ROW,COL from 0
    #[arg(long, value_name = "X", value_parser = place)]
    start: Option<Place>,

    /// The goal, likewise
    #[arg(long, value_name = "X", value_parser = place)]
    goal: Option<Place>,

    /// Pick one map of a file that holds several, from 1
    #[arg(long, value_name = "N")]
    case: Option<usize>,
}

/// The maps that were read, and which of them `--case` picked.
pub struct Selection {
    pub source: Source,
    pub picked: Option<usize>,
}

impl Selection {
    /// The picked map, or all of them.
    pub fn cases(&self) -> &[Case] {
        self.picked.map_or(&self.source.cases, |index| &self.source.cases[index..=index])
    }
}

impl MapArgs {
    /// The maps of `map`, read by the rules of `puzzle` and with no other option.
    pub fn of(map: PathBuf, puzzle: ProblemId) -> Self {
        Self { map: Some(map), puzzle: Some(puzzle), ..Self::default() }
    }

    pub fn hints(&self) -> Hints {
        Hints {
            problem_id: self.puzzle,
            k: self.k,
            wall: self.wall.clone().unwrap_or_default(),
            free: self.free.clone().unwrap_or_default(),
            start: self.start,
            goal: self.goal,
            case: self.case,
            ..Hints::default()
        }
    }

    pub fn load(&self, lang: Lang) -> Result<Selection> {
        self.load_or_offer(lang)?.map_err(|error| anyhow!(error.describe(lang)))
    }

    /// Like [`load`](Self::load), but an error that suggests options with which the maps would load
    /// is returned as the inner one, so that the app can offer them.
    pub fn load_or_offer(&self, lang: Lang) -> Result<Result<Selection, LoadError>> {
        let origin = match &self.map {
            Some(argument) => Origin::of_argument(argument),
            None if io::stdin().is_terminal() => bail!(words::no_map_given(lang)),
            None => Origin::Piped,
        };
        let name = origin.name(lang);
        let hints = self.hints();
        let is_given_twice =
            |&symbol: &char| hints.symbols().filter(|&own| own == symbol).count() > 1;
        if let Some(symbol) = hints.symbols().find(is_given_twice) {
            bail!(words::two_meanings(lang, symbol));
        }
        let source = match Source::load(origin, hints) {
            Ok(source) => source,
            Err(error) if error.is_not_found() => bail!(no_such_map(&name, lang)),
            Err(error) if error.suggestions.is_empty() => bail!(error.describe(lang)),
            Err(error) => return Ok(Err(error)),
        };
        let position = |case| {
            let missing = || anyhow!(words::no_such_case(lang, &name, case, source.cases.len()));
            source.position_of(case).ok_or_else(missing)
        };
        let selection = Selection { picked: self.case.map(position).transpose()?, source };
        for Case { map, read_note, .. } in selection.cases() {
            ensure!(
                self.k.is_none() || map.rules().has_k(),
                "-k: {}",
                phrases::has_no_k(lang, map.puzzle())
            );
            if let Some(read_note) = read_note {
                note(&words::note_on_reading(lang, &name, read_note, map));
            }
        }
        Ok(Ok(selection))
    }
}

/// Which search to run.
#[derive(clap::Args)]
pub struct SearchArgs {
    /// Search as a program with this mistake would (see `logjump list mistakes`)
    #[arg(long, value_name = "NAME", hide_possible_values = true, value_parser = mistake_parser())]
    mistake: Option<Mistake>,

    /// Search with one number a cell, the least of K used; it is right, and does less work
    #[arg(long, conflicts_with = "mistake")]
    pruned: bool,
}

/// How much of a search a command prints.
#[derive(Clone, Copy)]
pub enum Wanted {
    /// Only the answer or the path, which every correct search gives.
    Path,
    Layers,
}

impl SearchArgs {
    /// The search that was asked for, unless that is the plain one.
    pub fn variant(&self) -> Option<Variant> {
        if self.pruned { Some(Variant::Pruned) } else { self.mistake.map(Variant::Mistaken) }
    }

    /// Refuses a search that cannot run on one of `cases`.
    pub fn check(&self, cases: &[Case], lang: Lang) -> Result<()> {
        let Some(variant) = self.variant() else { return Ok(()) };
        for Case { map, .. } in cases {
            ensure!(variant.fits(map), variant.does_not_fit(lang, map.puzzle()));
        }
        Ok(())
    }

    /// Searches each selected map, and has `print` write about it, given its number in the file.
    /// It stops after a search that gives up, since the next map's answer would be mistaken for
    /// the missing one.
    pub fn print_each(
        &self,
        selection: &Selection,
        wanted: Wanted,
        lang: Lang,
        mut print: impl FnMut(&mut BufWriter<StdoutLock>, usize, &Trace) -> Result<()>,
    ) -> Result<ExitCode> {
        self.check(selection.cases(), lang)?;
        let mut out = BufWriter::new(io::stdout().lock());
        for Case { map, number, .. } in selection.cases() {
            let variant = match wanted {
                Wanted::Path => self.variant().or(Variant::fastest(map)),
                Wanted::Layers => self.variant(),
            };
            let trace = Trace::search(map, variant, &SearchControl::default())
                .map_err(|why| anyhow!(phrases::stopped(lang, why)))?;
            print(&mut out, *number, &trace)?;
            if trace.gave_up() {
                out.flush()?;
                note(&phrases::gave_up(lang, &trace));
                return Ok(ExitCode::from(FAILED));
            }
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// How to draw.
#[derive(clap::Args)]
#[command(next_help_heading = "Appearance")]
pub struct AppearanceArgs {
    /// The colours; light suits a projector [default: dark, or mono when NO_COLOR is set]
    #[arg(long, global = true)]
    theme: Option<Theme>,

    /// Draw with ASCII characters only
    #[arg(long, global = true)]
    ascii: bool,

    /// The language [default: the locale's]
    #[arg(long, global = true)]
    lang: Option<Lang>,
}

impl AppearanceArgs {
    pub fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(Lang::from_locale)
    }

    /// The appearance for a terminal.
    pub fn on_screen(&self) -> Appearance {
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        self.or(if no_colour { Theme::Mono } else { Theme::Dark })
    }

    /// The appearance, with `theme` unless another was asked for.
    pub fn or(&self, theme: Theme) -> Appearance {
        Appearance { theme: self.theme.unwrap_or(theme), ascii: self.ascii, lang: self.lang() }
    }
}

fn symbols(text: &str) -> Result<String, &'static str> {
    // In `--wall --free 1` the value is missing.
    let is_option =
        text.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_alphabetic));
    let symbols = Hints::parse_symbols(text).filter(|_| !is_option);
    symbols.ok_or(
        "expected symbols, such as X or \"+-|\"; commas, quotes and brackets are never cells",
    )
}

fn place(text: &str) -> Result<Place, &'static str> {
    Place::parse(text).ok_or("expected one symbol, such as A, or ROW,COL from 0, such as \"0,1\"")
}

pub fn mistake_parser() -> impl TypedValueParser<Value = Mistake> {
    PossibleValuesParser::new(Mistake::all().map(|mistake| mistake.name))
        .try_map(|name| Mistake::named(&name).ok_or("not a mistake"))
}
