//! A problem's input, read from the problem's description: its header, then exactly as many rows
//! as that promises.
//!
//! Each problem's [`header`] is tried, those that are rather rows are dropped ([`ambiguity`]), and
//! the [`body`] of the best one is read.

mod ambiguity;
mod body;
mod header;

use super::{Block, Evidence};
use crate::mapfile::error::ErrorKind;
use crate::mapfile::hints::Hints;
use crate::mapfile::legend::{Legend, Role};
use crate::mapfile::read::line::Lines;
use crate::mapfile::read_note::Assumption;
use crate::mapfile::symbols;
use crate::puzzles::{ProblemId, Puzzle, Symbols};
use header::{Header, is_digits, may_be_in_header};

/// Takes the input that starts at the next line, if one does.
pub fn take<'a>(lines: &mut Lines<'a>, legend: &Legend) -> Option<Block<'a>> {
    let is_allowed = |header: &Header| {
        header.problem.zip(legend.hints.problem_id).is_none_or(|(own, named)| named.covers(own))
    };
    let (mut headers, others): (Vec<_>, Vec<_>) =
        headers(*lines, legend).into_iter().partition(is_allowed);
    headers.sort_by_cached_key(|header| std::cmp::Reverse(header.rank(legend)));
    if !headers.first().is_some_and(Header::is_exact)
        && let Some((problem, unnamed)) = input_of_an_unnamed_problem(*lines, legend)
    {
        *lines = unnamed.below;
        let fault = ErrorKind::UnnamedProblem(problem).at(unnamed.first);
        return Some(Block { parsed: Err(fault), evidence: Evidence::Map });
    }
    let Some(mut best) = headers.first().cloned() else {
        let other = others.iter().find(|one| one.is_filled() && one.first.contains(' '))?;
        *lines = other.below;
        let fault = ErrorKind::WrongHeader(legend.hints.problem_id?).at(other.first);
        return Some(Block { parsed: Err(fault), evidence: Evidence::Map });
    };
    let is_runner_up = |other: &&Header| {
        other.is_filled() && (other.is_exact() || other.rows == best.rows) && !best.is_exact()
    };
    let runner_up = headers[1..].iter().find(is_runner_up).and_then(|other| other.problem);
    let parsed = best.read(legend).map(|mut parsed| {
        parsed.assumptions.extend(runner_up.map(|other| Assumption::NotPuzzle(other.puzzle)));
        parsed
    });
    *lines = best.below;
    // The next map can still be read after a faulty one.
    while parsed.is_err() && continues(*lines, legend) {
        lines.next();
    }
    Some(Block { parsed, evidence: Evidence::Map })
}

/// The next lines, if they are exactly the input of a problem that must be named and is not. They
/// could otherwise pass for a drawing. Zeros and ones alone cannot, since those lack a K.
fn input_of_an_unnamed_problem<'a>(
    lines: Lines<'a>,
    legend: &Legend,
) -> Option<(ProblemId, Header<'a>)> {
    let has_no_hints = legend.hints.problem_id.is_none() && !legend.hints.describes_cells();
    lines.peek().filter(|&line| has_no_hints && may_be_in_header(line, legend))?;
    ProblemId::numbers().filter(|problem| problem.puzzle.must_be_named()).find_map(|problem_id| {
        let (problem, header) = (problem_id.problem(), Header::parse(problem_id, lines, legend)?);
        let legend = Legend::new(Hints { problem_id: Some(problem_id), ..Hints::default() });
        let header = header.with_rows(&legend);
        let rows = || header.fitting.iter().copied();
        let Symbols { free, wall, start, goal } = problem.symbols;
        let is_own = |c| {
            [free, wall, start, goal].contains(&c) || matches!(legend.role(c), Some(Role::Item(_)))
        };
        let has_its_marks = || {
            let [starts, goals] = legend.count_marks(rows());
            !problem.marks_ends()
                || (starts == 1 || problem_id.rules().has_many_starts)
                    && (goals > 0) == (goal != free)
        };
        let is_input = header.is_filled()
            && header.is_exact()
            && (problem.has_end_lines || !rows().all(is_digits))
            && rows().flat_map(symbols::symbols).all(is_own)
            && has_its_marks();
        is_input.then_some((problem_id, header))
    })
}

/// Whether a whole input starts at the next line.
pub fn starts(lines: Lines, legend: &Legend) -> bool {
    headers(lines, legend).iter().any(Header::is_filled)
}

/// Whether the next line is one more row of the map above it.
fn continues(lines: Lines, legend: &Legend) -> bool {
    let next = lines.clone().next_in_paragraph();
    next.is_some_and(|line| legend.is_mostly_known(line.text)) && !starts(lines, legend)
}

/// Each way in which the next lines could be a header.
fn headers<'a>(lines: Lines<'a>, legend: &Legend) -> Vec<Header<'a>> {
    if !lines.peek().is_some_and(|line| may_be_in_header(line, legend)) {
        return Vec::new();
    }
    let named = legend.hints.problem_id;
    let extra_puzzle = named.map(|id| id.puzzle).filter(|puzzle| puzzle.must_be_named());
    let is_named = |id: ProblemId| Some(id) == named || Some(id.puzzle) == extra_puzzle;
    let mut headers = Vec::new();
    let mut has_sides_alone = false;
    for problem in extra_puzzle.into_iter().chain(Puzzle::MAIN).flat_map(ProblemId::problems_of) {
        let Some(header) = Header::parse(problem, lines, legend) else { continue };
        // Two numbers are the sides in either order, unless their problem is named.
        if header.k.is_some() || problem.problem().is_square() || is_named(problem) {
            headers.push(header);
        } else if !has_sides_alone && header.inline_cells.is_none() {
            has_sides_alone = true;
            headers.push(Header { problem: None, ..header.clone() });
            headers.push(Header { problem: None, ..header.swapped() });
        }
    }
    if headers.iter().filter_map(|header| header.problem).any(is_named) {
        headers.retain(|header| header.problem.is_some());
    }
    let with_rows = headers.into_iter().map(|header| header.with_rows(legend));
    with_rows.filter(|header| header.is_header(legend)).collect()
}
