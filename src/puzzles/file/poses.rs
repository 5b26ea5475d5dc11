//! The poses of a puzzle's file, and the drawings of shapes.

use indexmap::IndexMap;

use super::error::{Checked, fault};
use super::schema::{Drawing, Name};
use super::text;
use crate::solver::map::{ONE_CELL, Offset};

pub const MAX_POSES: usize = 8;
/// The most rows or columns that a move goes, and that a drawing extends from its `@`.
pub const MAX_REACH: usize = 4;

pub type Shape = Vec<Offset>;

/// The name and the shape of each pose. A file that gives none has a piece of one cell.
pub fn shapes(poses: Option<&IndexMap<Name, Drawing>>) -> Checked<(Vec<String>, Vec<Shape>)> {
    let Some(poses) = poses.filter(|poses| !poses.is_empty()) else {
        return Ok((vec!["only".to_owned()], vec![ONE_CELL.to_vec()]));
    };
    if let Some((name, _)) = poses.get_index(MAX_POSES) {
        return Err(fault!(
            name.span(),
            "a puzzle has at most {MAX_POSES} poses; take this one out",
            "자세는 {MAX_POSES}가지까지입니다. 이 자세를 빼 주세요"
        ));
    }
    poses.iter().map(|(name, drawing)| Ok((text::word(name)?, shape(drawing)?))).collect()
}

pub fn index_of(name: &Name, names: &[String]) -> Checked<usize> {
    names.iter().position(|known| known == name.get_ref()).ok_or_else(|| {
        let (pose, known) = (name.get_ref(), names.join(", "));
        fault!(
            name.span(),
            "there is no pose `{pose}`; add it under [poses], or use one of: {known}",
            "`{pose}` 자세가 없습니다. [poses]에 추가하거나 다음 중 하나를 써 주세요: {known}"
        )
    })
}

/// The cells of `drawing`, as offsets from its `@`, in reading order.
pub fn shape(drawing: &Drawing) -> Checked<Shape> {
    let rows = (0..).zip(drawing.get_ref());
    let cells =
        rows.flat_map(|(row, line)| (0..).zip(line.chars()).map(move |(col, c)| (row, col, c)));
    let drawn: Vec<(isize, isize, char)> = cells.filter(|&(.., c)| c != '.' && c != ' ').collect();
    let others: Vec<_> = drawn.iter().filter(|&&(.., c)| c != '#').collect();
    let [&(own_row, own_col, '@')] = others[..] else {
        return Err(fault!(
            drawing.span(),
            "draw exactly one `@` for the piece's own cell, `#` for each other cell, and `.` for a gap",
            "말의 기준 칸은 `@` 하나로, 다른 칸은 `#`으로, 빈자리는 `.`으로 그려 주세요"
        ));
    };
    let shape: Shape = drawn.iter().map(|&(row, col, _)| (row - own_row, col - own_col)).collect();
    if shape.iter().all(|&offset| is_within_reach(offset)) {
        return Ok(shape);
    }
    Err(fault!(
        drawing.span(),
        "a drawing extends at most {MAX_REACH} cells from its `@`; make it smaller",
        "그림은 `@`에서 {MAX_REACH}칸까지만 뻗을 수 있습니다. 더 작게 그려 주세요"
    ))
}

pub fn is_within_reach((down, right): Offset) -> bool {
    down.unsigned_abs().max(right.unsigned_abs()) <= MAX_REACH
}
