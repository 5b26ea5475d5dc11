//! Options that open a refused file. Each is tried before it is offered, so each works.

use std::mem::discriminant;

use super::{LoadFault, Origin, Source};
use crate::mapfile::{Fault, Hints, Place, ReadError, UnknownSymbols};
use crate::puzzles::Choice;
use crate::solver::map::End;

/// How many bytes may be read in the search, and how many times the file.
const BYTES: usize = 4 << 20;
const TRIES: usize = 100;
/// How many faults one cure may mend. A Pacman layout has two: its symbols, and then its goal.
const DEPTH: usize = 3;
const MOST_CURES: usize = 6;

/// The file as it reads under each of the simplest hints that mend `error`.
pub fn find(origin: &Origin, bytes: &[u8], hints: &Hints, error: &ReadError) -> Vec<Source> {
    let mut tries = 0..TRIES.min(BYTES / bytes.len().max(1));
    let mut read = |hints: Hints| tries.next().map(|_| Source::read(origin.clone(), bytes, hints));
    let (mut cures, mut refusals) = (Vec::new(), vec![(hints.clone(), error.clone())]);
    for _ in 0..DEPTH {
        for (hints, error) in std::mem::take(&mut refusals) {
            for next in candidates(&hints, &error) {
                match read(next.clone()) {
                    Some(Ok(source)) if takes_its_k(&source) => cures.push(source),
                    Some(Err(LoadFault::Read(left))) if is_progress(&error, &left) => {
                        refusals.push((next, *left))
                    }
                    _ => {}
                }
            }
        }
        if !cures.is_empty() {
            break;
        }
    }
    cures.truncate(MOST_CURES);
    if !is_of_whole_file(error.fault()) {
        let mut others =
            (1..=3).filter_map(|case| read(Hints { case: Some(case), ..hints.clone() })?.ok());
        cures.extend(others.next());
    }
    cures
}

/// `-k` is refused for a puzzle that has no K.
fn takes_its_k(source: &Source) -> bool {
    source.hints.k.is_none() || source.cases.iter().all(|case| case.map.rules().has_k())
}

fn is_progress(before: &ReadError, after: &ReadError) -> bool {
    match (before.fault(), after.fault()) {
        (Fault::Unknown(before), Fault::Unknown(after)) => before != after,
        // Rows that do not read with the `#` as a wall were a comment.
        (Fault::WallOrComment, _) => false,
        (before, after) => discriminant(before) != discriminant(after),
    }
}

fn is_of_whole_file(fault: &Fault) -> bool {
    matches!(
        fault,
        Fault::NoMap
            | Fault::NotText
            | Fault::FileTooLarge
            | Fault::TooManyMaps
            | Fault::TooManyNotes
    )
}

/// `hints`, with each addition that may mend `error`, the likeliest first.
fn candidates(hints: &Hints, error: &ReadError) -> Vec<Hints> {
    let with_k = |k| Hints { k: Some(k), ..hints.clone() };
    let with_free = |symbols: &str| with_symbols(hints, "", symbols);
    match *error.fault() {
        Fault::Unknown(ref unknown) => meanings(hints, unknown),
        Fault::BadCell(zero @ ('O' | 'o' | 'ㅇ')) => vec![with_free(&zero.to_string())],
        Fault::CornerIsWall { openings, .. } => {
            let between = openings.map(|[start, goal]| Hints {
                start: hints.start.or(Some(Place::Cell(start))),
                goal: hints.goal.or(Some(Place::Cell(goal))),
                ..hints.clone()
            });
            let is_digit =
                ["1", "true", "True"].iter().any(|one| error.excerpt().after.starts_with(one));
            is_digit.then(|| with_free("1")).into_iter().chain(between).collect()
        }
        // Pacman's goal is its one dot of food.
        Fault::Unmarked(End::Goal) => {
            vec![Hints { goal: Some(Place::Symbol('.')), ..hints.clone() }]
        }
        Fault::MissingK => problems_with_two_sides(hints),
        Fault::KInNote(k) | Fault::LoneNumber(k) if k > 0 => vec![with_k(k), with_k(0)],
        Fault::LoneNumber(_) => vec![with_k(0)],
        Fault::WallOrComment => vec![with_symbols(hints, "#", "")],
        Fault::MixedSpacing if !error.excerpt().contains(['0', '1']) => vec![with_free(" ")],
        _ => Vec::new(),
    }
}

fn with_symbols(hints: &Hints, wall: &str, free: &str) -> Hints {
    Hints { wall: hints.wall.clone() + wall, free: hints.free.clone() + free, ..hints.clone() }
}

/// Each problem whose header could be two numbers, with the least K that it allows.
fn problems_with_two_sides(hints: &Hints) -> Vec<Hints> {
    let is_allowed =
        |choice: &Choice| hints.choice.is_none_or(|named| named.puzzle == choice.puzzle);
    let with = |choice: Choice| {
        let k = choice.problem().fixed_k().is_none().then_some(*choice.problem().k.start());
        Hints { choice: Some(choice), k, ..hints.clone() }
    };
    Choice::numbers()
        .filter(|choice| !choice.problem().is_square())
        .filter(is_allowed)
        .map(with)
        .collect()
}

/// The likely meanings of `unknown` symbols: lone ones are the ends, and the rest walls or floor.
fn meanings(hints: &Hints, unknown: &UnknownSymbols) -> Vec<Hints> {
    if unknown.all.contains(char::is_control) {
        return Vec::new();
    }
    let mut lone: Vec<char> = unknown.lone.chars().collect();
    lone.sort_unstable();
    let ends = match (&lone[..], unknown.has_start, unknown.has_goal) {
        // `B` is a usual mark of the start, but not where there is an `A`.
        (&['A'], true, false) => vec![(Some('A'), Some('B')), (None, Some('A'))],
        (&[one], false, _) => vec![(Some(one), None)],
        (&[one], true, false) => vec![(None, Some(one))],
        (&[one, other], false, false) => vec![(Some(one), Some(other)), (Some(other), Some(one))],
        _ => Vec::new(),
    };
    // A lone symbol is no wall if it can be a missing end, unless it may be a slip or the one wall.
    let may_be_no_end = ends.is_empty()
        || lone.len() == 1 && (unknown.all.chars().count() == 1 || !unknown.has_floor);
    let mut meanings = Vec::new();
    for (start, goal) in ends.into_iter().chain(may_be_no_end.then_some((None, None))) {
        let hints = Hints {
            start: start.map(Place::Symbol).or(hints.start),
            goal: goal.map(Place::Symbol).or(hints.goal),
            ..hints.clone()
        };
        let rest = unknown.all.replace(|c| [start, goal].contains(&Some(c)), "");
        for (wall, free) in walls_and_floors(&rest, unknown) {
            meanings.push(with_symbols(&hints, &wall, &free));
        }
    }
    meanings
}

/// The ways to share `symbols` out as walls and as free cells, so that the map has both.
fn walls_and_floors(symbols: &str, unknown: &UnknownSymbols) -> Vec<(String, String)> {
    let all_walls = (symbols.to_owned(), String::new());
    if symbols.is_empty() || unknown.has_floor && !unknown.has_wall {
        vec![all_walls]
    } else if unknown.has_floor {
        vec![all_walls, (String::new(), symbols.to_owned())]
    } else {
        symbols.chars().map(|free| (symbols.replace(free, ""), free.to_string())).collect()
    }
}
