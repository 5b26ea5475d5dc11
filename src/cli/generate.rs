//! `logjump generate`

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::builder::RangedU64ValueParser;

use super::options::mistake_parser;
use super::puzzle_name::judged_parser;
use super::{generate_words, words};
use crate::mapfile::{input_for, text_in};
use crate::puzzles::ProblemId;
use crate::puzzles::generate::{self, CANDIDATES, FEW_CANDIDATES, LARGEST_CLASS, SmallMaps};
use crate::puzzles::parts::Dimensions;
use crate::puzzles::parts::phrases;
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::support::MAX_FILE_BYTES;
use crate::support::console::{self, note};
use crate::support::i18n::Lang;
use crate::support::rng::{Rng, fresh_seed};

const DEFAULT_SIZE: (usize, usize) = (10, 10);
const DEFAULT_K: usize = 2;

/// Print a random map, or a set of them for a class
#[derive(clap::Args)]
#[command(after_help = "Examples:
  logjump generate monkey --size 8x12 --jumps 3 --seed 7
  logjump generate monkey --size 5x5 -k 1 --breaks flat-visited --count 60 > maps.txt
  logjump generate log --breaks no-corners")]
pub struct Args {
    /// The puzzle to make a map for
    #[arg(id = "puzzle", value_name = "PUZZLE", value_parser = judged_parser())]
    problem_id: ProblemId,

    /// The height and the width [default: 10x10, or any small size that suits --breaks]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Option<(usize, usize)>,

    /// K, for a puzzle that has one [default: 2, or any that suits --breaks]
    #[arg(short, long = "jumps", value_name = "K")]
    k: Option<usize>,

    /// The share of cells that are walls, from 0 to 1 [default: what suits the puzzle]
    #[arg(long, value_name = "FRACTION", value_parser = fraction)]
    walls: Option<f64>,

    /// Make N different maps that are about equal work, with varied answers
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=LARGEST_CLASS as u64))]
    count: Option<usize>,

    /// The same seed gives the same map [default: a new one, shown on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Make the shortest way at least N moves long
    #[arg(long, value_name = "N", group = "wish")]
    min_moves: Option<usize>,

    /// Make a map with no way
    #[arg(long, group = "wish")]
    unsolvable: bool,

    /// Make a map on which this mistake shows
    #[arg(long, value_name = "MISTAKE", value_parser = mistake_parser(), group = "wish")]
    breaks: Option<Mistake>,
}

impl Args {
    pub fn run(self, lang: Lang) -> Result<ExitCode> {
        let (puzzle, problem) = (self.problem_id.puzzle, self.problem_id.problem());
        if let Some(k) = self.k {
            ensure!(puzzle.rules().has_k(), "-k: {}", phrases::has_no_k(lang, puzzle));
            let must_be_legal = self.breaks.is_some() || problem.fixed_k().is_some();
            ensure!(
                !must_be_legal || problem.k.contains(&k),
                generate_words::k_outside_problem(problem, lang)
            );
        }
        ensure!(
            !(self.unsolvable && problem.always_has_a_way),
            generate_words::always_a_way(problem, lang)
        );
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let rng = &mut Rng::new(seed);
        let maps = match self.count {
            Some(count @ 2..) => self.class_set(count, rng, lang)?,
            _ => vec![self.sample(CANDIDATES, rng, lang)?],
        };
        if self.seed.is_none() {
            note(&words::seed_note(seed, lang));
        }
        let mut out = BufWriter::new(io::stdout().lock());
        for (nth, map) in maps.iter().enumerate() {
            let gap = if nth == 0 { "" } else { "\n" };
            write!(
                out,
                "{gap}{}",
                input_for(map, self.problem_id).unwrap_or_else(|| text_in(Path::new(""), map))
            )?;
        }
        out.flush()?;
        Ok(ExitCode::SUCCESS)
    }

    fn class_set(&self, count: usize, rng: &mut Rng, lang: Lang) -> Result<Vec<Map>> {
        let (size, walls) = self.size_and_walls();
        // A cell may have a space after it, and a map has a few lines above it.
        let bytes = size.rows.saturating_mul(size.cols).saturating_mul(2).saturating_add(64);
        ensure!(bytes.saturating_mul(count) <= MAX_FILE_BYTES, generate_words::set_too_large(lang));
        let is_constrained = self.breaks.is_some() || self.min_moves.is_some();
        let progress = console::progress(generate_words::making_maps(lang), 3 * count);
        let searches_per_map = 2 * if is_constrained { CANDIDATES } else { FEW_CANDIDATES };
        let mut set = generate::class_set(count, searches_per_map, || {
            progress.inc(1);
            self.sample_quickly(rng, lang)
        })?;
        // On a small board, maps that go from corner to corner are too much alike.
        let is_poor = set.maps.len() < count || set.common_answer.is_some();
        if is_poor && !self.unsolvable && self.breaks.is_none() {
            let (puzzle, min_moves) = (self.problem_id.puzzle, self.min_moves.unwrap_or(0));
            set = generate::class_set(count, searches_per_map, || {
                progress.inc(1);
                match generate::with_random_ends(puzzle, size, walls, min_moves, rng) {
                    Some(map) => Ok(map),
                    None => self.sample_quickly(rng, lang),
                }
            })?;
        }
        drop(progress);
        ensure!(set.maps.len() == count, generate_words::too_few_maps(set.maps.len(), count, lang));
        if let Some(answer) = set.common_answer.filter(|_| !self.unsolvable) {
            note(&generate_words::common_answer(answer, lang));
        }
        Ok(set.maps)
    }

    /// The best of a few candidates or, if none of those meets the request, the best of many.
    fn sample_quickly(&self, rng: &mut Rng, lang: Lang) -> Result<Map> {
        self.sample(FEW_CANDIDATES, rng, lang).or_else(|_| self.sample(CANDIDATES, rng, lang))
    }

    /// One map, the best of at most `candidates`.
    fn sample(&self, candidates: usize, rng: &mut Rng, lang: Lang) -> Result<Map> {
        if let Some(mistake) = self.breaks {
            return self.breaking(mistake, rng, lang);
        }
        let (puzzle, (size, walls)) = (self.problem_id.puzzle, self.size_and_walls());
        let map = if self.unsolvable {
            generate::unsolvable(puzzle, size, walls, candidates, rng)
        } else {
            generate::solvable(puzzle, size, walls, self.min_moves.unwrap_or(0), candidates, rng)
        };
        map.map_err(|error| anyhow!(generate_words::cannot_generate(error, puzzle, size, lang)))
    }

    fn size_and_walls(&self) -> (Dimensions, f64) {
        let (rows, cols) = self.size.unwrap_or(DEFAULT_SIZE);
        let k = self.k.or(self.problem_id.problem().fixed_k()).unwrap_or(DEFAULT_K);
        (
            Dimensions::new(rows, cols, k),
            self.walls.unwrap_or(self.problem_id.puzzle.maps().usual_walls()),
        )
    }

    fn breaking(&self, mistake: Mistake, rng: &mut Rng, lang: Lang) -> Result<Map> {
        let (problem_id, puzzle) = (self.problem_id, self.problem_id.puzzle);
        ensure!(mistake.belongs_to(puzzle), phrases::mistake_does_not_fit(lang, mistake, puzzle));
        ensure!(
            problem_id.can_show(mistake),
            generate_words::never_shows(mistake, problem_id.problem(), lang)
        );
        let k = self.k.or(problem_id.problem().fixed_k());
        let maps = SmallMaps { problem_id, k, walls: self.walls };
        let map = match self.size {
            Some(size) => maps.breaking_at(size, mistake, rng).map_err(|error| {
                anyhow!(generate_words::cannot_generate(
                    error,
                    puzzle,
                    self.size_and_walls().0,
                    lang
                ))
            })?,
            None => maps.breaking(mistake, rng),
        };
        map.with_context(|| generate_words::nothing_breaks(mistake, lang))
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
