//! Options that may open a refused file as it was meant. Each is tried before it is offered.
//!
//! That a map opens is not reason enough. A problem is offered only if the file is exactly its
//! input, and a meaning for the symbols only if the map shows it and then has a way.

use super::{Origin, Source};
use crate::mapfile::error::{ErrorKind, ReadError};
use crate::mapfile::hints::Hints;
use crate::mapfile::read::{Case, sound_maps};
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
    /// Which of its maps was the refused one, and the length of that map's shortest way.
    index: usize,
    pub moves: Option<usize>,
}

impl Suggestion {
    pub fn case(&self) -> &Case {
        &self.source.cases[self.index]
    }
}

/// The likeliest comes first.
pub fn find(origin: &Origin, bytes: &[u8], hints: &Hints, error: &ReadError) -> Vec<Suggestion> {
    if bytes.len() > MOST_BYTES {
        return Vec::new();
    }
    let sound = sound_maps(bytes, hints);
    let mut states_left = 2 * MAX_STATES;
    let mut tried = |hints: Hints| {
        let source = Source::read(origin.clone(), bytes, hints).ok().filter(takes_its_k)?;
        let index = mended_map(&source, &sound)?;
        let map = &source.cases[index].map;
        states_left = states_left.checked_sub(map.states())?;
        let moves = distance(map, &SearchControl::default()).ok()?;
        Some(Suggestion { moves, source, index })
    };

    let is_allowed =
        |one: &ProblemId| hints.problem_id.is_none_or(|named| named == one.puzzle.into());
    let with_problem = |problem| Hints { problem_id: Some(problem), ..hints.clone() };
    let problems = ProblemId::numbers().filter(is_allowed).map(with_problem);
    let mut suggestions: Vec<_> = problems.filter_map(&mut tried).filter(is_exact_input).collect();
    if suggestions.iter().all(is_of_a_rare_problem) {
        let meaning = likely_meaning(error).map(|meaning| hints.with_symbols_of(&meaning));
        suggestions.extend(meaning.and_then(&mut tried).filter(|one| one.moves.is_some()));
    }
    let with_k = |k| Hints { k: Some(k), ..hints.clone() };
    suggestions.extend(possible_ks(error).into_iter().map(with_k).filter_map(&mut tried));
    if !matches!(error.fault(), ErrorKind::NeedsName(_)) {
        suggestions.sort_by_key(is_of_a_rare_problem);
    }
    if let Some(&Case { number, .. }) = sound.first().filter(|_| hints.case.is_none()) {
        suggestions.extend(tried(Hints { case: Some(number), ..hints.clone() }));
    }
    suggestions
}

/// Any zeros and ones below two numbers are also the input of some problem that must be named.
fn is_of_a_rare_problem(suggestion: &Suggestion) -> bool {
    suggestion.source.hints.problem_id.is_some_and(|problem_id| problem_id.puzzle.must_be_named())
}

/// Which map of `source` was refused before, unless one of the `sound` ones now reads otherwise.
fn mended_map(source: &Source, sound: &[Case]) -> Option<usize> {
    if source.hints.case.is_some() {
        return Some(source.wanted());
    }
    let mut unchanged = sound.iter().map(|case| &case.map).peekable();
    let is_new = |case: &&Case| unchanged.next_if_eq(&&case.map).is_none();
    let mended: Vec<&Case> = source.cases.iter().filter(is_new).collect();
    unchanged.peek().is_none().then(|| source.position_of(mended.first()?.number))?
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
        ErrorKind::MissingK | ErrorKind::LoneNumber { number: ..=0, .. } => vec![0],
        ErrorKind::LoneNumber { is_a_side: true, .. } => vec![0],
        ErrorKind::LoneNumber { number, .. } => vec![number as usize, 0],
        ErrorKind::KInText(k) => vec![k, 0],
        _ => Vec::new(),
    }
}
