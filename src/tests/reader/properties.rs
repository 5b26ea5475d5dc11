//! What holds for every map and every input.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::read;
use crate::map::{Cell, Grid, Map};
use crate::puzzles::Puzzle;
use crate::tests::maps::maps_of_all;

#[track_caller]
fn assert_reads_as(text: &str, map: &Map) {
    assert_eq!(text.parse().as_ref(), Ok(map), "{text:.2000}");
}

#[test]
fn a_written_map_reads_back() {
    for map in maps_of_all(4, 2000).chain(maps_of_all(12, 2000)) {
        assert_reads_as(&map.to_string(), &map);
        assert!(!read(map.to_string().as_bytes()).unwrap().has_notes, "{map}");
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
    for between in ["\n", "\n0\n\n", "답: 1\n", "\n---\n예제 입력 1\n"] {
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
        ["PS C:\\boj> .\\a.exe\n", "", "\n", "-1\nPress any key to continue . . .\n"],
    ];
    for map in maps_of_all(7, 300) {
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
                    read(text.as_bytes()).map_or(true, |read| read.cases[0].account.is_some());
                assert!(still_a_map || is_told, "{text}");
            }
        }
    }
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
        cases: 20_000,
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
        assert_sound(pieces.concat().as_bytes());
    }
}
