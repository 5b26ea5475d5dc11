//! From the `[[moves]]` of a puzzle's file to the moves of each pose.

use std::ops::Range;

use toml::Spanned;

use super::error::{Checked, fault};
use super::poses::{self, MAX_REACH, Shape};
use super::schema::{By, Moves};
use super::text;
use crate::solver::map::{
    Cost, MAX_MOVES, Move, MoveKind, MoveRule, ONE_CELL, Offset, Pose, Tried, facing,
};

const SIDES: [Offset; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const DIAGONALS: [Offset; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
/// Clockwise, from one o'clock.
const KNIGHT: [Offset; 8] =
    [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];
const NOWHERE: Offset = (0, 0);

/// One move from one pose, before it has a kind and a name. Those depend on the other moves.
struct Listed {
    by: Offset,
    to: usize,
    room: Shape,
    cost: Cost,
    name: Option<String>,
}

pub fn poses_with_moves(
    tables: &[Spanned<Moves>],
    names: &[String],
    shapes: Vec<Shape>,
) -> Checked<Vec<Pose>> {
    let mut lists: Vec<Vec<Listed>> = shapes.iter().map(|_| Vec::new()).collect();
    for table in tables {
        let (moves, offsets) = (table.get_ref(), offsets(table.get_ref())?);
        for (from, to) in changes_of_pose(moves, names)? {
            for &by in &offsets {
                let listed = Listed {
                    by,
                    to,
                    room: room(table, by, [&shapes[from], &shapes[to]])?,
                    cost: cost(table, by, &shapes[to])?,
                    name: moves.name.as_ref().map(text::word).transpose()?,
                };
                check_fit(&listed, from, &lists[from], table.span())?;
                lists[from].push(listed);
            }
        }
    }
    if let Some(pose) = lists.iter().position(Vec::is_empty).map(|index| &names[index]) {
        return Err(fault!(
            tables.last().map_or(0..0, Spanned::span),
            "no move is made from the pose `{pose}`; add [[moves]] that name it in `poses`",
            "`{pose}` 자세에서 할 수 있는 이동이 없습니다. `poses`에 이 자세를 적은 [[moves]]를 추가해 주세요"
        ));
    }
    let faces: Vec<_> = lists.iter().map(|list| facing(list.iter().map(|mv| mv.by))).collect();
    let pose = |(from, list): (usize, Vec<Listed>)| {
        let has_several_on_the_spot = list.iter().filter(|mv| mv.by == NOWHERE).count() > 1;
        let rule = |(index, listed): (usize, Listed)| {
            let Listed { by, to, room, cost, name } = listed;
            let turn = faces[from].zip(faces[to]).filter(|(before, after)| before != after);
            let kind = match by {
                NOWHERE if turn.is_some() || shapes[from] != shapes[to] => MoveKind::Turn,
                NOWHERE => MoveKind::Wait,
                _ if touches(&shapes[from], by, &room) => MoveKind::Step,
                _ => MoveKind::Jump,
            };
            let usual = usual_name(kind, by, turn);
            // Several moves would be called `T`, so each goes by the pose that it leads to.
            let is_unclear = has_several_on_the_spot && by == NOWHERE && usual.len() == 1;
            let name = name.unwrap_or(if is_unclear { names[to].clone() } else { usual }).leak();
            MoveRule { mv: Move::new(name, kind, index, by), to, room, cost, tried: Tried::Always }
        };
        let moves = list.into_iter().enumerate().map(rule).collect();
        Pose { cells: shapes[from].clone(), moves, original: from }
    };
    Ok(lists.into_iter().enumerate().map(pose).collect())
}

/// With no `by`, the piece stays on its cell.
fn offsets(moves: &Moves) -> Checked<Vec<Offset>> {
    let Some(by) = &moves.by else { return Ok(vec![NOWHERE]) };
    let offset = |&[down, right]: &[i32; 2]| (down as isize, right as isize);
    let offsets: Vec<Offset> = match by.get_ref() {
        By::One(pair) => vec![offset(pair)],
        By::Several(pairs) => pairs.iter().map(offset).collect(),
        By::Named(name) => named(name).unwrap_or_default().into(),
        By::Names(names) => names
            .iter()
            .map(|name| named(name))
            .collect::<Option<Vec<_>>>()
            .unwrap_or_default()
            .concat(),
    };
    if offsets.is_empty() {
        Err(fault!(
            by.span(),
            "give sides, diagonals, knight, up, down, left or right, or pairs such as [[0, 2], [2, 0]]",
            "sides, diagonals, knight, up, down, left, right 중 하나나 [[0, 2], [2, 0]] 같은 쌍을 적어 주세요"
        ))
    } else if !offsets.iter().all(|&offset| poses::is_within_reach(offset)) {
        Err(fault!(
            by.span(),
            "a move goes at most {MAX_REACH} rows and {MAX_REACH} columns; make it shorter",
            "한 번에 행과 열로 {MAX_REACH}칸까지만 갈 수 있습니다. 거리를 줄여 주세요"
        ))
    } else if let Some(name) = moves.name.as_ref().filter(|_| offsets.len() > 1) {
        Err(fault!(
            name.span(),
            "a name is for one move; take it out, or give each move [[moves]] of its own",
            "이름은 이동 하나에만 붙일 수 있습니다. 이름을 빼거나 이동마다 [[moves]]를 따로 적어 주세요"
        ))
    } else {
        Ok(offsets)
    }
}

fn named(name: &str) -> Option<&'static [Offset]> {
    Some(match name {
        "sides" => &SIDES,
        "diagonals" => &DIAGONALS,
        "knight" => &KNIGHT,
        "up" => &SIDES[0..1],
        "down" => &SIDES[1..2],
        "left" => &SIDES[2..3],
        "right" => &SIDES[3..4],
        _ => return None,
    })
}

/// Each pose in which the moves are made, with the pose afterwards. With no `poses`, that is every
/// pose, and it is kept.
fn changes_of_pose(moves: &Moves, names: &[String]) -> Checked<Vec<(usize, usize)>> {
    let Some(changes) = &moves.poses else {
        return Ok((0..names.len()).map(|pose| (pose, pose)).collect());
    };
    let index = |name| poses::index_of(name, names);
    changes.iter().map(|(from, to)| Ok((index(from)?, index(to)?))).collect()
}

/// The cells that a move needs, around where it lands: those that it slides over, from the nearest,
/// and then those of its drawing and of the piece.
fn room(table: &Spanned<Moves>, by: Offset, [before, after]: [&Shape; 2]) -> Checked<Shape> {
    let moves = table.get_ref();
    let mut landing = moves.room.as_ref().map_or(Ok(Vec::new()), poses::shape)?;
    // A piece that waits needs no cell, since it may be standing on a wall that it has broken.
    landing.extend(after.iter().filter(|&cell| by != NOWHERE || !before.contains(cell)));
    landing.sort_unstable();

    let (length, unit) = (by.0.abs().max(by.1.abs()), (by.0.signum(), by.1.signum()));
    if moves.slides && by != (unit.0 * length, unit.1 * length) {
        return Err(fault!(
            table.span(),
            "only a straight or diagonal move can slide; draw the cells that it needs as `room`",
            "곧거나 대각선인 이동만 미끄러질 수 있습니다. 필요한 칸을 `room`으로 그려 주세요"
        ));
    }
    let passed = (1..length).rev().filter(|_| moves.slides).flat_map(|back| {
        after.iter().map(move |&(down, right)| (down - unit.0 * back, right - unit.1 * back))
    });
    let mut room = Vec::new();
    for cell in passed.chain(landing) {
        room.extend((!room.contains(&cell)).then_some(cell));
    }
    Ok(room)
}

fn cost(table: &Spanned<Moves>, by: Offset, shape: &Shape) -> Checked<Cost> {
    let Moves { uses_k, breaks, .. } = *table.get_ref();
    match (uses_k, breaks) {
        (false, false) => Ok(Cost::Nothing),
        (true, false) => Ok(Cost::One),
        (false, true) if by != NOWHERE && shape == ONE_CELL => Ok(Cost::OneOnAWall),
        (true, true) => Err(fault!(
            table.span(),
            "`breaks` already uses one of K on a wall; take out `uses_k`",
            "`breaks`는 벽에서 이미 K를 하나 씁니다. `uses_k`를 빼 주세요"
        )),
        (false, true) => Err(fault!(
            table.span(),
            "only a piece of one cell that moves can break a wall; take out `breaks`",
            "벽은 한 칸짜리 말이 움직일 때만 부술 수 있습니다. `breaks`를 빼 주세요"
        )),
    }
}

/// Checks that `listed` can join the `earlier` moves of the pose that it is made `from`.
fn check_fit(listed: &Listed, from: usize, earlier: &[Listed], span: Range<usize>) -> Checked<()> {
    let slots = |mv: &Listed| 1 + usize::from(mv.cost == Cost::OneOnAWall);
    let outcome = |mv: &Listed| (mv.by, mv.to, mv.cost == Cost::One);
    if (listed.by, listed.to) == (NOWHERE, from) {
        Err(fault!(
            span,
            "this move changes nothing; give it a `by`, or another pose in `poses`",
            "이 이동은 아무것도 바꾸지 않습니다. `by`를 적거나 `poses`에 다른 자세를 적어 주세요"
        ))
    } else if earlier.iter().any(|other| outcome(other) == outcome(listed)) {
        let (down, right) = listed.by;
        Err(fault!(
            span,
            "an earlier move also goes by [{down}, {right}] to the same pose; take one of them out",
            "앞의 이동도 [{down}, {right}]만큼 가서 같은 자세가 됩니다. 둘 중 하나를 빼 주세요"
        ))
    } else if earlier.iter().chain([listed]).map(slots).sum::<usize>() > MAX_MOVES {
        Err(fault!(
            span,
            "a pose has at most {MAX_MOVES} moves, and one that breaks counts twice; take some out",
            "한 자세의 이동은 {MAX_MOVES}가지까지이고, 벽을 부수는 이동은 둘로 셉니다. 몇 가지를 빼 주세요"
        ))
    } else {
        Ok(())
    }
}

/// Whether the `room` of a move `by` this offset is beside the `shape` that makes it.
fn touches(shape: &Shape, by: Offset, room: &Shape) -> bool {
    let is_beside = |own: &Offset, (down, right): &Offset| {
        (by.0 + down - own.0).abs().max((by.1 + right - own.1).abs()) <= 1
    };
    shape.iter().any(|own| room.iter().any(|needed| is_beside(own, needed)))
}

/// A name that spells the way. A `turn` from one facing to another is to the left or the right.
fn usual_name(kind: MoveKind, (down, right): Offset, turn: Option<(Offset, Offset)>) -> String {
    let clockwise = turn.map_or(0, |(from, to)| from.1 * to.0 - from.0 * to.1);
    match kind {
        MoveKind::Wait => "W".to_owned(),
        MoveKind::Turn if clockwise == 0 => "T".to_owned(),
        MoveKind::Turn => if clockwise > 0 { "TR" } else { "TL" }.to_owned(),
        MoveKind::Step | MoveKind::Jump => {
            let (vertical, across) =
                (if down < 0 { "U" } else { "D" }, if right < 0 { "L" } else { "R" });
            vertical.repeat(down.unsigned_abs()) + &across.repeat(right.unsigned_abs())
        }
    }
}
