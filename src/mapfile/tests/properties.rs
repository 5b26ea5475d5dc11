//! What holds for every map and every input.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::read;
use crate::mapfile::{self, Hints, Place};
use crate::puzzles::Puzzle;
use crate::puzzles::test_maps::maps_of_all;
use crate::solver::map::{Cell, End, Grid, Map};
use crate::support::rng::Rng;

#[track_caller]
fn assert_reads_as(text: &str, map: &Map) {
    assert_eq!(text.parse().as_ref(), Ok(map), "{text:.2000}");
}

#[test]
fn a_written_map_reads_back() {
    for map in maps_of_all(4, 2000).chain(maps_of_all(12, 2000)) {
        assert_reads_as(&map.to_string(), &map);
        assert!(!read(map.to_string().as_bytes()).unwrap().has_other_text, "{map}");
    }
}

#[test]
fn so_does_one_at_the_extremes() {
    let sizes = [(1, 1), (1, 2), (10, 10), (11, 1), (1, 101), (100, 110), (2000, 1), (3, 2000)];
    for (rows, cols) in sizes {
        for jumps in [0, 1, 10, 11, 31, 100, 1600, 8000] {
            let ends = [Cell::new(0, 0), Cell::new(rows - 1, cols - 1)];
            let walls = Grid::from_fn(rows, cols, |cell| !ends.contains(&cell)).unwrap();
            if let Ok(map) = Map::corner_to_corner(Puzzle::Monkey.rules(), walls, jumps) {
                assert_reads_as(&map.to_string(), &map);
            }
        }
    }
}

#[test]
fn maps_written_one_after_another_read_back() {
    // Below a breaker's single column, a bare answer can be the last row of a monkey map.
    let is_plain = |map: &Map| map.puzzle() != Puzzle::Breaker || map.grid().cols() > 1;
    let maps: Vec<Map> = maps_of_all(11, 400).filter(is_plain).collect();
    for between in ["\n", "\n-> 0\n\n", "답: 1\n\n", "\n---\n예제 입력 1\n"] {
        let text: String = maps.iter().map(|map| format!("{map}{between}")).collect();
        let cases = read(text.as_bytes()).unwrap_or_else(|e| panic!("{e:?} {between:?}")).cases;
        assert!(cases.iter().map(|case| &case.map).eq(&maps), "{between:?}");
    }
}

#[test]
fn decorations_change_nothing() {
    // Above the map, before each line, after each line, and below the map.
    let frames = [
        ["", "", "\r\n", ""],
        ["", "", "\r", "\x1a"],
        ["", "", "\r\r\n", ""],
        ["\u{feff}\n\n", "    ", "\u{a0}\u{200b}\n", "\n\n"],
        ["", "\t", "\n", ""],
        ["# 3주차 과제\n\n```text\n", "", "\n", "```\n정답은 다음과 같다.\n"],
        ["// Example 1\n", "// ", "\n", "// -> 12\n"],
        ["/*\n", " * ", "\n", " */\n"],
        ["s = \"\"\"\n", "", "\n", "\"\"\"\n"],
        ["She wrote:\n", "> > ", "\n", ""],
        ["PS C:\\boj> .\\a.exe\n", "", "\n", "\nanswer: -1\nPress any key to continue . . .\n"],
    ];
    // In a drawing with no free cell, spaces at the sides could be its free cells.
    for map in maps_of_all(7, 300).filter(|map| map.fits_judge() || map.to_string().contains('.')) {
        let plain = map.to_string();
        let frame = |[above, before, after, below]: [&str; 4]| {
            let lines: String = plain.lines().map(|line| [before, line, after].concat()).collect();
            [above, &lines, below].concat()
        };
        frames.into_iter().for_each(|parts| assert_reads_as(&frame(parts), &map));
        assert_reads_as(&plain.to_lowercase(), &map);
        if map.fits_judge() {
            assert_reads_as(&frame(["", "", "\n\n", ""]), &map);
            assert_reads_as(&frame(["# Input\n", "# ", "\n", "# 4\n"]), &map);
        }
    }
}

#[test]
fn a_slip_in_any_cell_is_refused_or_noted() {
    for map in maps_of_all(6, 150).filter(|map| map.grid().cols() > 2) {
        let text = map.to_string();
        let header = text.lines().count() - map.grid().rows();
        let skipped: usize = text.lines().take(header).map(|line| line.len() + 1).sum();
        for (at, _) in text.match_indices(['0', '1', '.', '#']).filter(|&(at, _)| at >= skipped) {
            for slip in ["O", "2", "ㅇ", ""] {
                let text = [&text[..at], slip, &text[at + 1..]].concat();
                let still_a_map = slip.is_empty() && map.grid().rows() == 1;
                let is_told =
                    read(text.as_bytes()).map_or(true, |read| read.cases[0].read_note.is_some());
                assert!(still_a_map || is_told, "{text}");
            }
        }
    }
}

#[test]
fn a_row_of_other_symbols_never_changes_the_map_in_silence() {
    let others: Vec<char> = "XOxo*%@-=_~+|/<>`'\":!?()[]{}279aZ█…ㅇ길🧱,;".chars().collect();
    let mut rng = Rng::new(11);
    for map in maps_of_all(7, 120).filter(|map| map.grid().cols() > 2) {
        let rows = drawing(&map);
        let k = if map.rules().has_k() { format!("K = {}\n", map.k()) } else { String::new() };
        let head = format!("puzzle: {}\n{k}", map.puzzle());
        for (separator, row) in
            ["", " ", ","].into_iter().flat_map(|s| (0..rows.len()).map(move |row| (s, row)))
        {
            let write = |rows: &[Vec<char>]| {
                let line = |row: &Vec<char>| {
                    row.iter().map(char::to_string).collect::<Vec<_>>().join(separator)
                };
                head.clone() + &rows.iter().map(line).collect::<Vec<_>>().join("\n")
            };
            let may_be_a_comment = separator == " " && rows.iter().all(|row| row[0] == '#');
            if !may_be_a_comment {
                assert_reads_as(&write(&rows), &map);
            }
            for kinds in [1, 1, 1, 2, 2, 5] {
                // Between commas, a quote or a bracket is an empty cell, and so no other symbol.
                let is_symbol = |c: &char| separator != "," || !"'\"[]{},;".contains(*c);
                let pool: Vec<char> = others.iter().copied().filter(is_symbol).collect();
                let symbols: Vec<char> = (0..kinds).map(|_| pool[rng.below(pool.len())]).collect();
                let mut changed = rows.clone();
                changed[row].fill_with(|| symbols[rng.below(kinds)]);
                let text = write(&changed);
                for case in read(text.as_bytes()).map_or(Vec::new(), |read| read.cases) {
                    assert!(case.read_note.is_some() || case.map == map, "{text}");
                }
            }
        }
    }
}

/// The rows of `map`, with marks only if it does not go from corner to corner.
fn drawing(map: &Map) -> Vec<Vec<char>> {
    let is_undelimited = map.is_corner_to_corner() && map.rules().has_k();
    let symbol = |cell: Cell| match (End::at(map, cell), map.grid().is_wall(cell)) {
        (_, wall) if is_undelimited => {
            if wall {
                '1'
            } else {
                '0'
            }
        }
        (Some(End::Start), _) => 'S',
        (Some(End::Goal), _) => 'G',
        (None, true) => '#',
        (None, false) => '.',
    };
    let symbols: Vec<char> = map.grid().cells().map(symbol).collect();
    symbols.chunks(map.grid().cols()).map(<[char]>::to_vec).collect()
}

const PIECES: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\n",
    "\r",
    " ",
    " ",
    "\t",
    ",",
    ";",
    "0",
    "0",
    "1",
    "2",
    "3",
    "-",
    ".",
    "#",
    "# ",
    "S",
    "G",
    "BBB",
    "EEE",
    "[",
    "[[",
    "]",
    "\"",
    "'''",
    "`",
    "=",
    ":",
    "//",
    "*/",
    "->",
    "jumps: ",
    "K",
    "답",
    "→",
    "vec!",
    "1\n2 1\n",
    "0 0\n",
    "S.G\n",
    "99999999999999999999",
    "X",
    "█",
    "% ",
    "|",
    "|-|-|\n",
    ",A,B\n1",
    "wall: ",
    "start: ",
    "{\"grid\":",
    "}",
    "true",
];

/// A reading either gives maps that can be written again, or points into the input.
fn assert_sound(bytes: &[u8]) {
    match read(bytes) {
        Ok(document) => {
            document
                .cases
                .iter()
                .for_each(|case| assert_reads_as(&case.map.to_string(), &case.map));
        }
        Err(error) => assert!(error.line() + error.column() <= bytes.len() + 2, "{error}"),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5_000,
        rng_seed: RngSeed::Fixed(1938),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..40)) {
        assert_sound(&bytes);
    }

    #[test]
    fn nor_do_pieces_of_maps(pieces in prop::collection::vec(select(PIECES), 0..24)) {
        let text = pieces.concat();
        assert_sound(text.as_bytes());
        let told = Hints { wall: "%█".into(), free: " ".into(), goal: Place::parse("0,1"), ..Hints::default() };
        for hints in [told, Hints::default()] {
            let read = mapfile::read(text.as_bytes(), &Hints { case: Some(2), ..hints });
            assert!(read.map_or_else(|error| error.line() <= text.len() + 1, |read| !read.cases.is_empty()));
        }
    }
}
