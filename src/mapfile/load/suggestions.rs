//! Options that may open a refused file as it was meant. Each is tried before it is offered.
//!
//! That a map opens is not reason enough. A guess at its symbols or its ends is offered only on
//! evidence: a border is a wall, a symbol that occurs once is a missing end, and a maze has a way.

use std::mem::discriminant;

use super::{Origin, Source};
use crate::mapfile::{self, Case, ErrorKind, Form, Hints, Place, ReadError, UnknownSymbols};
use crate::puzzles::Choice;
use crate::solver::map::{End, MAX_STATES};
use crate::solver::search::{SearchControl, distance};

/// How many bytes may be read in trying options, and how many times the file.
const BYTES: usize = 4 << 20;
const TRIES: usize = 100;
/// How many faults one suggestion may mend. A Pacman layout has two: its symbols, and its goal.
const DEPTH: usize = 3;
const MOST_SUGGESTIONS: usize = 3;
/// A map has a wall, a floor, a start and a goal. More symbols than that are another puzzle's.
const ROLES: usize = 4;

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

    fn lacks_a_promised_way(&self) -> bool {
        let choice = self.source.hints.choice;
        self.moves.is_none() && choice.is_some_and(|choice| choice.problem().always_has_a_way)
    }

    /// Whether nearly all of the map's border is wall.
    fn has_wall_border(&self) -> bool {
        let grid = self.case().map.grid();
        let border = || grid.cells().filter(|&cell| grid.is_on_border(cell));
        let gaps = border().filter(|&cell| !grid.is_wall(cell)).count();
        5 * gaps <= border().count()
    }
}

/// At most three, the likeliest first.
pub fn find(origin: &Origin, bytes: &[u8], hints: &Hints, error: &ReadError) -> Vec<Suggestion> {
    if bytes.len() > BYTES {
        return Vec::new();
    }
    let sound = mapfile::sound_maps(bytes, hints);
    let mut states_left = 2 * MAX_STATES;
    let mut solved = |source: Source, index: usize| {
        let map = &source.cases.get(index)?.map;
        states_left = states_left.checked_sub(map.states())?;
        let moves = distance(map, &SearchControl::default()).ok()?;
        Some(Suggestion { moves, source, index })
    };

    let mut suggestions = Vec::new();
    for source in readings(origin, bytes, hints, error) {
        let Some(index) = mended_map(&source, &sound) else { continue };
        suggestions.extend(solved(source, index).filter(|one| !one.lacks_a_promised_way()));
    }
    let guesses_cells = |suggestion: &Suggestion| {
        Hints { choice: hints.choice, k: hints.k, ..suggestion.source.hints.clone() } != *hints
    };
    // A guess at the cells needs evidence: a wall all round if any reading has one, or else a way.
    let is_walled = suggestions.iter().any(Suggestion::has_wall_border);
    let is_likely =
        |one: &Suggestion| if is_walled { one.has_wall_border() } else { one.moves.is_some() };
    suggestions.retain(|suggestion| !guesses_cells(suggestion) || is_likely(suggestion));
    suggestions.sort_by_key(|suggestion| guesses_cells(suggestion) && suggestion.moves.is_none());

    if let Some(&Case { number, .. }) = sound.first().filter(|_| hints.case.is_none()) {
        let alone =
            Source::read(origin.clone(), bytes, Hints { case: Some(number), ..hints.clone() });
        suggestions.extend(alone.ok().and_then(|source| solved(source, 0)));
    }
    suggestions.truncate(MOST_SUGGESTIONS);
    suggestions
}

/// The file as it reads under each of the simplest hints that mend `error`.
fn readings(origin: &Origin, bytes: &[u8], hints: &Hints, error: &ReadError) -> Vec<Source> {
    let mut tries = 0..TRIES.min(BYTES / bytes.len().max(1));
    let (mut sources, mut refusals) = (Vec::new(), vec![(hints.clone(), error.clone())]);
    for _ in 0..DEPTH {
        for (hints, error) in std::mem::take(&mut refusals) {
            for (next, _) in candidates(&hints, &error).into_iter().zip(&mut tries) {
                match Source::read(origin.clone(), bytes, next.clone()) {
                    Ok(source) if takes_its_k(&source) && has_its_form(&source, &hints) => {
                        sources.push(source)
                    }
                    Err(left) if is_progress(&error, &left) => refusals.push((next, left)),
                    _ => {}
                }
            }
        }
        if !sources.is_empty() {
            break;
        }
    }
    sources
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

/// A problem is suggested only for a file that has its size line. Before, it was read with `hints`.
fn has_its_form(source: &Source, hints: &Hints) -> bool {
    source.hints.choice == hints.choice || source.cases.iter().any(|case| case.form == Form::Judge)
}

fn is_progress(before: &ReadError, after: &ReadError) -> bool {
    match (before.fault(), after.fault()) {
        (ErrorKind::Unknown(before), ErrorKind::Unknown(after)) => before != after,
        // Rows that do not read with the `#` as a wall were a comment.
        (ErrorKind::WallOrComment, _) => false,
        (before, after) => discriminant(before) != discriminant(after),
    }
}

/// `hints`, with each addition that may mend `error`, the likeliest first.
fn candidates(hints: &Hints, error: &ReadError) -> Vec<Hints> {
    let with_k = |k| Hints { k: Some(k), ..hints.clone() };
    let with_problem = |choice| Hints { choice: Some(choice), ..hints.clone() };
    let with_free = |symbols: &str| with_symbols(hints, "", symbols);
    match *error.fault() {
        ErrorKind::Unknown(ref unknown) => meanings(hints, unknown),
        ErrorKind::BadCell(symbol) if mapfile::looks_like_zero(symbol) => {
            vec![with_free(&symbol.to_string())]
        }
        ErrorKind::CornerIsWall { openings, .. } => {
            let between = openings.map(|[start, goal]| Hints {
                start: hints.start.or(Some(Place::Cell(start))),
                goal: hints.goal.or(Some(Place::Cell(goal))),
                ..hints.clone()
            });
            let is_digit = error.excerpt.after.starts_with(['1', 't', 'T']);
            let swapping =
                problems_without_k(hints).filter(|choice| choice.problem().swaps_digits());
            let swapped = swapping.map(with_problem).chain([with_free("1")]);
            swapped.filter(|_| is_digit).chain(between).collect()
        }
        // Pacman's goal is its one dot of food.
        ErrorKind::Unmarked(End::Goal) if !hints.wall.is_empty() => {
            vec![Hints { goal: Some(Place::Symbol('.')), ..hints.clone() }]
        }
        // Two numbers are the whole size line of a problem with one K, or that of a plain maze.
        ErrorKind::MissingK => {
            let has_its_digits =
                |choice: &Choice| choice.problem().swaps_digits() == hints.swaps_digits();
            let problems = problems_without_k(hints).filter(has_its_digits);
            problems.map(with_problem).chain([with_k(0)]).collect()
        }
        ErrorKind::LoneNumber { number: 0, .. } | ErrorKind::LoneNumber { is_a_side: true, .. } => {
            vec![with_k(0)]
        }
        ErrorKind::KInText(k) | ErrorKind::LoneNumber { number: k, .. } => {
            vec![with_k(k), with_k(0)]
        }
        ErrorKind::WallOrComment => vec![with_symbols(hints, "#", "")],
        ErrorKind::UnclearBlanks => vec![with_free(" ")],
        ErrorKind::MixedSpacing if !error.excerpt.after.contains(['0', '1']) => {
            vec![with_free(" ")]
        }
        _ => Vec::new(),
    }
}

/// The problems that `hints` allow, and whose size line has the two sides alone.
fn problems_without_k(hints: &Hints) -> impl Iterator<Item = Choice> {
    let has_only_sides =
        |choice: &Choice| choice.problem().fixed_k().is_some() && !choice.problem().is_square();
    let is_allowed =
        |&choice: &Choice| hints.choice.is_none_or(|named| named == choice.puzzle.into());
    Choice::numbers().filter(has_only_sides).filter(is_allowed)
}

fn with_symbols(hints: &Hints, wall: &str, free: &str) -> Hints {
    Hints { wall: hints.wall.clone() + wall, free: hints.free.clone() + free, ..hints.clone() }
}

/// The likely meanings of `unknown` symbols: lone ones are the ends, and the rest walls or floor.
fn meanings(hints: &Hints, unknown: &UnknownSymbols) -> Vec<Hints> {
    // Walls may be drawn with many kinds of lines, but each letter or digit means something.
    let letters = unknown.all.chars().filter(|c| c.is_alphanumeric()).count();
    if unknown.all.contains(char::is_control)
        || letters > 1 && letters + unknown.known_kinds > ROLES
    {
        return Vec::new();
    }
    let mut lone: Vec<char> = unknown.lone.chars().collect();
    lone.sort_unstable();
    let ends = match (&lone[..], unknown.has_start, unknown.has_goal) {
        // `B` is a usual mark of the start, but not where there is an `A`.
        (&['A'], true, false) => Some((Some('A'), Some('B'))),
        (&[one], false, _) => Some((Some(one), None)),
        (&[one], true, false) => Some((None, Some(one))),
        // Which is which does not change the answer.
        (&[one, other], false, false) => Some((Some(one), Some(other))),
        _ => None,
    };
    // A lone symbol is no wall if it can be a missing end, unless it may be a slip or the one wall.
    let may_be_no_end = ends.is_none()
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
