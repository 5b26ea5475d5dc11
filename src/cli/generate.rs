//! `logjump generate`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use logjump::internal::Mistake;
use logjump::{Map, Puzzle};

use super::note;
use super::options::{mistake_parser, puzzle_parser};
use crate::generate::{self, Board, Dice, SmallMaps};
use crate::text::Lang;

const DEFAULT_SIZE: (usize, usize) = (10, 10);
const DEFAULT_JUMPS: usize = 2;

/// Print a random map
#[derive(clap::Args)]
#[command(after_help = "Examples:
  logjump generate monkey --size 8x12 --jumps 3 --seed 7
  logjump generate log --breaks no-corners")]
pub struct Args {
    /// The puzzle to make a map for
    #[arg(value_parser = puzzle_parser())]
    puzzle: Puzzle,

    /// The height and the width [default: 10x10]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size, conflicts_with = "breaks")]
    size: Option<(usize, usize)>,

    /// The monkey's K, the number of knight's jumps [default: 2, or any that suits --breaks]
    #[arg(long, value_name = "K")]
    jumps: Option<usize>,

    /// The share of cells that are walls, from 0 to 1 [default: 0.15 for log, 0.35 for monkey]
    #[arg(long, value_name = "FRACTION", value_parser = fraction)]
    walls: Option<f64>,

    /// The same seed gives the same map [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Make the answer at least N
    #[arg(long, value_name = "N", group = "wish")]
    min_moves: Option<usize>,

    /// Make a map with no way
    #[arg(long, group = "wish")]
    unsolvable: bool,

    /// Make a small map on which this mistake shows
    #[arg(long, value_name = "MISTAKE", value_parser = mistake_parser(), group = "wish")]
    breaks: Option<Mistake>,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        ensure!(self.jumps.is_none() || self.puzzle == Puzzle::Monkey, lang.jumps_on_log());
        let seed = self.seed.unwrap_or_else(generate::fresh_seed);
        let dice = &mut Dice::new(seed);
        let map = match self.breaks {
            Some(mistake) => self.breaking(mistake, dice, lang)?,
            None => self.sized(dice, lang)?,
        };
        if self.seed.is_none() {
            note(&lang.seed_note(seed));
        }
        let mut out = BufWriter::new(io::stdout().lock());
        write!(out, "{map}")?;
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    fn sized(&self, dice: &mut Dice, lang: Lang) -> Result<Map> {
        let (rows, cols) = self.size.unwrap_or(DEFAULT_SIZE);
        let jumps = self.jumps.unwrap_or(DEFAULT_JUMPS);
        let board = Board { puzzle: self.puzzle, rows, cols, jumps };
        // A log needs three cells where the monkey needs one, so far fewer walls stop it.
        let walls = self.walls.unwrap_or(if self.puzzle == Puzzle::Log { 0.15 } else { 0.35 });
        let map = if self.unsolvable {
            generate::unsolvable(board, walls, dice)
        } else {
            generate::solvable(board, walls, self.min_moves.unwrap_or(0), dice)
        };
        map.map_err(|unmet| anyhow!(lang.unmet(unmet, board)))
    }

    fn breaking(&self, mistake: Mistake, dice: &mut Dice, lang: Lang) -> Result<Map> {
        let Self { puzzle, jumps, walls, .. } = *self;
        ensure!(mistake.belongs_to(puzzle), lang.mistake_does_not_fit(mistake, puzzle));
        let legal = Board::monkey(1, 1, jumps.unwrap_or(0)).open(false, dice);
        ensure!(legal.is_ok_and(|map| map.fits_judge()), lang.too_many_jumps_to_break());
        let map = SmallMaps { puzzle, jumps, walls }.breaking(mistake, dice);
        map.with_context(|| lang.nothing_breaks(mistake))
    }
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(rows, cols)| Some((rows.parse().ok()?, cols.parse().ok()?)))
        .ok_or("expected rows and columns, as in 8x12")
}

fn fraction(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|number| (0.0..=1.0).contains(number));
    number.ok_or("expected a fraction from 0 to 1, as in 0.25")
}
