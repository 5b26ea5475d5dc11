//! The letters that lines are made of.

/// The shaft and the head of an arrow that goes across or down, `forward` being right or down.
pub fn arrow(is_across: bool, forward: bool, is_heavy: bool) -> (char, char) {
    let shaft = match (is_across, is_heavy) {
        (true, false) => '─',
        (true, true) => '━',
        (false, false) => '│',
        (false, true) => '┃',
    };
    let head = match (is_across, forward) {
        (true, true) => '►',
        (true, false) => '◄',
        (false, true) => '▼',
        (false, false) => '▲',
    };
    (shaft, head)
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
    let heading = |nth: usize| {
        Some((places.get(nth + 1)?.0 - places[nth].0, places[nth + 1].1 - places[nth].1))
    };
    let letter = |nth: usize| {
        let arriving = nth.checked_sub(1).and_then(heading).or(heading(nth)).unwrap_or((1, 0));
        let (shaft, head) = arrow(arriving.0 != 0, arriving.0 + arriving.1 > 0, true);
        match (arriving, heading(nth)) {
            (_, None) => head,
            ((1, 0), Some((0, 1))) | ((0, -1), Some((-1, 0))) => '┓',
            ((1, 0), Some((0, -1))) | ((0, 1), Some((-1, 0))) => '┛',
            ((-1, 0), Some((0, 1))) | ((0, -1), Some((1, 0))) => '┏',
            ((-1, 0), Some((0, -1))) | ((0, 1), Some((1, 0))) => '┗',
            _ => shaft,
        }
    };
    (0..places.len()).map(|nth| (places[nth], letter(nth))).collect()
}
