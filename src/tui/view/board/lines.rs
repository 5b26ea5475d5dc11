//! The letters that lines are made of.

/// A set of the sides of a terminal cell, one bit each.
pub type Sides = u8;

const UP: Sides = 1;
const DOWN: Sides = 2;
const LEFT: Sides = 4;
const RIGHT: Sides = 8;

/// The side that a step of so many columns and rows mainly goes through.
pub fn side((right, down): (i32, i32)) -> Sides {
    match (right.abs() > down.abs(), right > 0, down > 0) {
        (true, true, _) => RIGHT,
        (true, false, _) => LEFT,
        (false, _, true) => DOWN,
        (false, _, false) => UP,
    }
}

/// The head of an arrow that points to `side`.
pub fn head(side: Sides) -> char {
    match side {
        UP => '▲',
        DOWN => '▼',
        LEFT => '◄',
        _ => '►',
    }
}

/// The piece of a heavy line that joins `sides`.
pub fn heavy(sides: Sides) -> char {
    const BY_SIDES: [char; 16] =
        [' ', '┃', '┃', '┃', '━', '┛', '┓', '┫', '━', '┗', '┏', '┣', '━', '┻', '┳', '╋'];
    BY_SIDES[usize::from(sides)]
}

/// The same for a dashed line, whose corners are solid.
pub fn dashed(sides: Sides) -> char {
    match heavy(sides) {
        '━' => '╍',
        '┃' => '╏',
        corner => corner,
    }
}

/// The terminal cells on the way through `corners`, each of which is in line with the one before.
pub fn through(corners: &[(i32, i32)]) -> Vec<(i32, i32)> {
    let mut places = corners[..1].to_vec();
    for &(x, y) in corners {
        while let Some(&(from_x, from_y)) = places.last().filter(|&&last| last != (x, y)) {
            places.push((from_x + (x - from_x).signum(), from_y + (y - from_y).signum()));
        }
    }
    places
}

/// The letters of a heavy arrow along `places`.
pub fn letters(places: &[(i32, i32)]) -> Vec<((i32, i32), char)> {
    let towards = |nth: usize, other: Option<usize>| {
        let (from, to) = (places[nth], places.get(other?)?);
        Some((to.0 - from.0, to.1 - from.1))
    };
    let letter = |nth: usize| match (towards(nth, nth.checked_sub(1)), towards(nth, Some(nth + 1)))
    {
        (back, Some(on)) => heavy(back.map_or(0, side) | side(on)),
        (back, None) => head(back.map_or(RIGHT, |(right, down)| side((-right, -down)))),
    };
    (0..places.len()).map(|nth| (places[nth], letter(nth))).collect()
}
