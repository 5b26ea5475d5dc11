//! `logjump generate`

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use super::options::{mistake_parser, puzzle_parser};
use crate::console::note;
use crate::generate::{self, SmallMaps};
use crate::i18n::Lang;
use crate::map::Map;
use crate::mapfile::judge_input;
use crate::mistake::Mistake;
use crate::puzzles::Choice;
use crate::puzzles::parts::Dimensions;
use crate::rng::{Rng, fresh_seed};

const DEFAULT_SIZE: (usize, usize) = (10, 10);
const DEFAULT_K: usize = 2;

/// Print a random map
#[derive(clap::Args)]
#[command(after_help = "Examples:
  logjump generate monkey --size 8x12 --jumps 3 --seed 7
  logjump generate log --breaks no-corners")]
pub struct Args {
    /// The puzzle to make a map for
    #[arg(value_parser = puzzle_parser())]
    puzzle: Choice,

    /// The height and the width [default: 10x10]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size, conflicts_with = "breaks")]
    size: Option<(usize, usize)>,

    /// K, for a puzzle that has one [default: 2, or any that suits --breaks]
    #[arg(short, long = "jumps", value_name = "K")]
    k: Option<usize>,

    /// The share of cells that are walls, from 0 to 1 [default: what suits the puzzle]
    #[arg(long, value_name = "FRACTION", value_parser = fraction)]
    walls: Option<f64>,

    /// The same seed gives the same map [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Make the shortest way at least N moves long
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
        let (puzzle, problem) = (self.puzzle.puzzle, self.puzzle.problem());
        if let Some(k) = self.k {
            ensure!(puzzle.rules().has_k(), "-k: {}", lang.has_no_k(puzzle));
            let must_be_legal = self.breaks.is_some() || problem.fixed_k().is_some();
            ensure!(!must_be_legal || problem.k.contains(&k), lang.k_outside_problem(problem));
        }
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let rng = &mut Rng::new(seed);
        let map = match self.breaks {
            Some(mistake) => self.breaking(mistake, rng, lang)?,
            None => self.sized(rng, lang)?,
        };
        if self.seed.is_none() {
            note(&lang.seed_note(seed));
        }
        let mut out = BufWriter::new(io::stdout().lock());
        // Asked for by its number, a problem gets its own input, even one that others could be taken for.
        if self.puzzle != puzzle.into() && problem.accepts(&map) {
            out.write_all(judge_input(&map, problem).as_bytes())?;
        } else {
            write!(out, "{map}")?;
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    fn sized(&self, rng: &mut Rng, lang: Lang) -> Result<Map> {
        let (rows, cols) = self.size.unwrap_or(DEFAULT_SIZE);
        let k = self.k.or(self.puzzle.problem().fixed_k()).unwrap_or(DEFAULT_K);
        let (puzzle, size) = (self.puzzle.puzzle, Dimensions::new(rows, cols, k));
        let walls = self.walls.unwrap_or(puzzle.maps().usual_walls());
        let map = if self.unsolvable {
            generate::unsolvable(puzzle, size, walls, rng)
        } else {
            generate::solvable(puzzle, size, walls, self.min_moves.unwrap_or(0), rng)
        };
        map.map_err(|unmet| anyhow!(lang.unmet(unmet, puzzle, size)))
    }

    fn breaking(&self, mistake: Mistake, rng: &mut Rng, lang: Lang) -> Result<Map> {
        let (choice, puzzle) = (self.puzzle, self.puzzle.puzzle);
        ensure!(mistake.belongs_to(puzzle), lang.mistake_does_not_fit(mistake, puzzle));
        let k = self.k.or(choice.problem().fixed_k());
        let map = SmallMaps { choice, k, walls: self.walls }.breaking(mistake, rng);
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
