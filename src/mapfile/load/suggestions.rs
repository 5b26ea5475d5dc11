//! Options that may open a refused file as it was meant. Each is tried before it is offered.
//!
//! That a map opens is not reason enough. A problem is offered only if the file is exactly its
//! input, and a meaning for the symbols only if the map shows it and then has a way.

use super::{Origin, Source};
use crate::mapfile::error::{ErrorKind, ReadError};
use crate::mapfile::hints::Hints;
use crate::mapfile::read::{Case, valid_maps};
use crate::puzzles::ProblemId;
use crate::solver::map::MAX_STATES;
use crate::solver::search::{SearchControl, distance};

/// The largest file for which options are tried.
const MOST_BYTES: usize = 4 << 20;

/// A way in which a refused file does open.
#[derive(Debug)]
pub struct Suggestion {
    /// The file as it reads with the options, which are its `hints`.
    pub source: Source,
    /// The index of the map that was refused.
    index: usize,
    /// The length of that map's shortest path.
    pub moves: Option<usize>,
}

impl Suggestion {
    pub fn case(&self) -> &Case {
        &self.source.cases[self.index]
    }
}

/// The suggestions for a file that was refused with `error`, the likeliest first.
pub fn find(origin: &Origin, bytes: &[u8], hints: &Hints, error: &ReadError) -> Vec<Suggestion> {
    if bytes.len() > MOST_BYTES {
        return Vec::new();
    }
    let valid = valid_maps(bytes, hints);
    let mut states_left = 2 * MAX_STATES;
    let mut try_hints = |hints: Hints| {
        let source = Source::read(origin.clone(), bytes, hints).ok().filter(takes_its_k)?;
        let index = fixed_map(&source, &valid)?;
        let map = &source.cases[index].map;
        states_left = states_left.checked_sub(map.states())?;
        let moves = distance(map, &SearchControl::default()).ok()?;
        Some(Suggestion { moves, source, index })
    };

    let is_allowed =
        |one: &ProblemId| hints.problem_id.is_none_or(|named| named == one.puzzle.into());
    let with_problem = |problem| Hints { problem_id: Some(problem), ..hints.clone() };
    let problems = ProblemId::numbers().filter(is_allowed).map(with_problem);
    let mut suggestions: Vec<_> =
        problems.filter_map(&mut try_hints).filter(is_exact_input).collect();
    if suggestions.iter().all(must_be_named) {
        let meaning = likely_meaning(error).map(|meaning| hints.with_symbols_of(&meaning));
        suggestions.extend(meaning.and_then(&mut try_hints).filter(|one| one.moves.is_some()));
    }
    let with_k = |k| Hints { k: Some(k), ..hints.clone() };
    suggestions.extend(possible_ks(error).into_iter().map(with_k).filter_map(&mut try_hints));
    if !matches!(error.fault(), ErrorKind::UnnamedProblem(_)) {
        suggestions.sort_by_key(must_be_named);
    }
    if let Some(&Case { number, .. }) = valid.first().filter(|_| hints.case.is_none()) {
        suggestions.extend(try_hints(Hints { case: Some(number), ..hints.clone() }));
    }
    suggestions
}

/// Whether its problem must be named. Such a one ranks low, since any zeros and ones below two
/// numbers fit one of them.
fn must_be_named(suggestion: &Suggestion) -> bool {
    suggestion.source.hints.problem_id.is_some_and(|problem_id| problem_id.puzzle.must_be_named())
}

/// The index of the first map of `source` that was refused before. None if a map that was `valid`
/// before now reads differently.
fn fixed_map(source: &Source, valid: &[Case]) -> Option<usize> {
    if source.hints.case.is_some() {
        return Some(source.wanted());
    }
    let mut unchanged = valid.iter().map(|case| &case.map).peekable();
    let is_new = |&index: &usize| unchanged.next_if_eq(&&source.cases[index].map).is_none();
    let new: Vec<usize> = (0..source.cases.len()).filter(is_new).collect();
    new.first().copied().filter(|_| unchanged.peek().is_none())
}

/// `-k` is refused for a puzzle that has no K.
fn takes_its_k(source: &Source) -> bool {
    source.hints.k.is_none() || source.cases.iter().all(|case| case.map.rules().has_k())
}

/// Whether the judge could give each map, as it is written, to a solution of the chosen problem.
fn is_exact_input(Suggestion { source, .. }: &Suggestion) -> bool {
    let accepts = |case: &Case| case.problem_id.is_some_and(|one| one.problem().accepts(&case.map));
    source.cases.iter().all(|case| case.is_exact_input && accepts(case))
}

fn likely_meaning(error: &ReadError) -> Option<Hints> {
    match error.fault() {
        ErrorKind::Unknown(unknown) => unknown.likely.clone(),
        ErrorKind::CornerIsWall(_) if error.excerpt.after.starts_with(['1', 't', 'T']) => {
            Some(Hints { free: "1".into(), ..Hints::default() })
        }
        _ => None,
    }
}

/// The values of K that the faulty text could mean.
fn possible_ks(error: &ReadError) -> Vec<usize> {
    match *error.fault() {
        ErrorKind::LoneNumber { number: k @ 1.., is_a_side: false } => vec![k as usize, 0],
        ErrorKind::LoneNumber { .. } | ErrorKind::MissingK => vec![0],
        ErrorKind::KInText(k) => vec![k, 0],
        _ => Vec::new(),
    }
}
