//! From the `[[problems]]` of a puzzle's file to descriptions that are both read and written by.

use std::ops::RangeInclusive;

use toml::Spanned;

use super::error::{Checked, fault};
use super::schema::{self, Name};
use crate::puzzles::{Field, MINUS_ONE, Problem, Symbols};
use crate::solver::map::{Carry, Goal, Item, KEYS, MAX_SIDE, MAX_STATES, Rules};

/// At least one: a file that states none gets one that any map of modest size fits.
pub fn all(
    tables: &[Spanned<schema::Problem>],
    name: &str,
    rules: &Rules,
) -> Checked<Vec<Problem>> {
    match tables {
        [] => Ok(vec![unstated(name, rules)]),
        _ => tables.iter().map(|table| stated(table, name, rules)).collect(),
    }
}

fn unstated(name: &str, rules: &Rules) -> Problem {
    Problem {
        number: None,
        name: name.to_owned(),
        is_stated: false,
        header: vec![
            vec![Field::Rows, Field::Cols],
            Vec::from_iter(rules.has_k().then_some(Field::K)),
        ],
        symbols: Symbols::MAZE,
        separator: "",
        has_end_lines: true,
        sides: 1..=100,
        k: 0..=if rules.has_k() { 30 } else { 0 },
        always_has_a_way: false,
        seconds: 2,
        megabytes: 256,
    }
}

fn stated(table: &Spanned<schema::Problem>, name: &str, rules: &Rules) -> Checked<Problem> {
    let (written, usual) = (table.get_ref(), unstated(name, rules));
    let (header, separator, has_end_lines) = input(&written.input, rules)?;
    let limit = |value: &Option<Spanned<u64>>, usual: u64, most: u64| match value {
        None => Ok(usual),
        Some(value) if (1..=most).contains(value.get_ref()) => Ok(*value.get_ref()),
        Some(value) => {
            Err(fault!(value.span(), "give 1 to {most}", "1부터 {most}까지의 수를 적어 주세요"))
        }
    };
    let problem = Problem {
        number: written.number,
        name: written.number.map_or(usual.name, |number| number.to_string()),
        is_stated: true,
        header,
        symbols: symbols(&written.symbols, separator, rules)?,
        separator,
        has_end_lines,
        sides: range(&written.sides, 1..=MAX_SIDE)?,
        k: written.k.as_ref().map_or(Ok(0..=0), |k| range(k, 0..=1_000))?,
        always_has_a_way: written.always_has_a_way,
        seconds: limit(&written.seconds, usual.seconds, 60)?,
        megabytes: limit(&written.megabytes, usual.megabytes, 4_096)?,
    };
    check_k(table, &problem, rules)?;
    check_ends(written, &problem, rules)?;
    Ok(problem)
}

/// The header, the separator of cells, and whether the ends follow the grid.
fn input(
    lines: &Spanned<Vec<Name>>,
    rules: &Rules,
) -> Checked<(Vec<Vec<Field>>, &'static str, bool)> {
    let is_grid = |line: &Name| matches!(line.get_ref().as_str(), "grid" | "spaced grid");
    let (above, rest) =
        lines.get_ref().split_at(lines.get_ref().iter().position(is_grid).unwrap_or(0));
    let header: Vec<Vec<Field>> = above.iter().map(fields).collect::<Checked<_>>()?;
    let count = |field| header.iter().flatten().filter(|&&other| other == field).count();
    let has_size =
        matches!([Field::Rows, Field::Cols, Field::Side].map(count), [1, 1, 0] | [0, 0, 1]);
    let has_k = count(Field::K) <= usize::from(rules.has_k());
    match rest.iter().map(|line| line.get_ref().as_str()).collect::<Vec<_>>()[..] {
        [grid, ref ends @ ..] if has_size && has_k && matches!(ends, [] | ["start", "goal"]) => {
            Ok((header, if grid == "grid" { "" } else { " " }, !ends.is_empty()))
        }
        _ => Err(fault!(
            lines.span(),
            "list the lines in this order: `rows cols` or `side`, with `k` if a move uses it; `grid` or `spaced grid`; and `start`, `goal` if they follow",
            "줄을 이 순서로 적어 주세요: `rows cols` 또는 `side`(K를 쓰는 이동이 있으면 `k`도), `grid` 또는 `spaced grid`, 뒤따른다면 `start`와 `goal`"
        )),
    }
}

fn fields(line: &Name) -> Checked<Vec<Field>> {
    let field = |word| match word {
        "rows" => Some(Field::Rows),
        "cols" => Some(Field::Cols),
        "side" => Some(Field::Side),
        "k" => Some(Field::K),
        _ => None,
    };
    line.get_ref().split(' ').map(field).collect::<Option<_>>().ok_or_else(|| {
        fault!(
            line.span(),
            "a line above the grid has only `rows`, `cols`, `side` and `k`, with a space between",
            "격자 위의 줄에는 `rows`, `cols`, `side`, `k`만 한 칸씩 띄어 적을 수 있습니다"
        )
    })
}

/// A symbol that drawn maps use keeps its meaning, so that every puzzle can read those.
fn symbols(written: &Spanned<schema::Symbols>, separator: &str, rules: &Rules) -> Checked<Symbols> {
    let (names, drawn) = (written.get_ref(), Symbols::MAZE);
    let mut taken = vec![drawn.free, drawn.wall, drawn.start, drawn.goal];
    taken.extend(Item::all().map(Item::letter).filter(|_| rules.carry == Carry::Keys));
    let mut symbol = |name: &Name, usual: char| {
        let symbol = match *name.get_ref().as_bytes() {
            [b'-', b'1'] if !separator.is_empty() => Some(MINUS_ONE),
            [byte] if byte.is_ascii_alphanumeric() || b".#@$+_~^".contains(&byte) => {
                Some(byte.into())
            }
            _ => None,
        };
        let symbol = symbol.filter(|symbol| *symbol == usual || !taken.contains(symbol));
        taken.extend(symbol);
        symbol.ok_or_else(|| {
            fault!(
                name.span(),
                "give a letter, a digit or one of `.#@$+_~^` that has no other meaning (`.#SG` are floor, wall, start and goal), or -1 in a spaced grid",
                "다른 뜻이 없는 영문자, 숫자, `.#@$+_~^` 중 하나를 적어 주세요(`.#SG`는 빈칸, 벽, 시작, 목표). 띄어 쓴 격자에는 -1도 됩니다"
            )
        })
    };
    let free = symbol(&names.floor, drawn.free)?;
    Ok(Symbols {
        free,
        wall: symbol(&names.wall, drawn.wall)?,
        start: names.start.as_ref().map_or(Ok(free), |name| symbol(name, drawn.start))?,
        goal: names.goal.as_ref().map_or(Ok(free), |name| symbol(name, drawn.goal))?,
    })
}

fn range(
    written: &Spanned<[usize; 2]>,
    bounds: RangeInclusive<usize>,
) -> Checked<RangeInclusive<usize>> {
    let ([least, most], (lowest, highest)) = (*written.get_ref(), bounds.into_inner());
    if lowest <= least && least <= most && most <= highest {
        return Ok(least..=most);
    }
    Err(fault!(
        written.span(),
        "give the least and then the most, both from {lowest} to {highest}",
        "최솟값과 최댓값을 차례로, {lowest}부터 {highest} 사이에서 적어 주세요"
    ))
}

fn check_k(table: &Spanned<schema::Problem>, problem: &Problem, rules: &Rules) -> Checked<()> {
    let written = table.get_ref();
    let is_open = problem.k.start() != problem.k.end() && problem.fixed_k().is_some();
    let carried = if rules.carry == Carry::Keys { 1 << KEYS } else { problem.k.end() + 1 };
    if written.k.is_some() != rules.has_k() || is_open {
        Err(fault!(
            written.k.as_ref().map_or(table.span(), Spanned::span),
            "give `k = [least, most]` if a move uses K, and only then; if `input` has no `k`, make the two the same",
            "K를 쓰는 이동이 있을 때만 `k = [최소, 최대]`를 적어 주세요. `input`에 `k`가 없다면 두 수가 같아야 합니다"
        ))
    } else if problem.sides.end().pow(2) > MAX_STATES / (carried * rules.poses.len()) {
        Err(fault!(
            written.sides.span(),
            "the largest map would have over 50 million states; lower `sides` or `k`",
            "가장 큰 지도의 상태가 5천만 개를 넘습니다. `sides`나 `k`를 줄여 주세요"
        ))
    } else {
        Ok(())
    }
}

/// Checks that the input gives the ends in one way, and in one that suits the rules.
fn check_ends(written: &schema::Problem, problem: &Problem, rules: &Rules) -> Checked<()> {
    let names = written.symbols.get_ref();
    let has_two_ends = !rules.has_many_starts && rules.goal == Goal::One;
    let is_sound = match (names.start.is_some(), names.goal.is_some()) {
        (false, false) => has_two_ends && (problem.has_end_lines || rules.is_one_cell()),
        (true, has_goal) => !problem.has_end_lines && has_goal == (rules.goal != Goal::EveryCell),
        (false, true) => false,
    };
    is_sound.then_some(()).ok_or_else(|| {
        fault!(
            written.symbols.span(),
            "give `start` and `goal` symbols (no `goal` for `every cell`), or else end `input` with the lines `start` and `goal`",
            "`start`와 `goal` 기호를 적거나(`every cell`에는 `goal` 없이), `input` 끝에 `start`와 `goal` 줄을 적어 주세요"
        )
    })
}
