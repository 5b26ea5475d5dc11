//! Faults, each with its cause and place.

use super::{assert_refused, read};
use crate::mapfile::error::{ErrorKind, MAX_CASES, MAX_TEXT_LINES};
use crate::solver::map::{End, Map, MapError};
use crate::support::MAX_FILE_BYTES;

fn lone(number: i64, is_a_side: bool) -> ErrorKind {
    ErrorKind::LoneNumber { number, is_a_side }
}

fn width(found: usize, expected: usize) -> ErrorKind {
    ErrorKind::RowWidth { found, expected }
}

#[test]
fn a_judges_map_must_match_its_size() {
    let swapped = ErrorKind::SwappedSides { width: 3, height: 2, width_goes_first: true };
    assert_refused(&[
        ("1\n3 2\n0 0 0\n0 0", (4, 4), width(2, 3)),
        ("1\n3 2\n0 0 0 1\n0 0 0", (3, 7), width(4, 3)),
        ("1\n3 2\n0 0 0\nanswer: 2", (2, 1), ErrorKind::MissingRows { promised: 2, found: 1 }),
        ("1\n3 1\n0 0 0\n\n0 0 0", (5, 1), ErrorKind::ExtraRow { promised: 1 }),
        ("1\n3 1\n000\n100", (4, 1), ErrorKind::ExtraRow { promised: 1 }),
        ("1\n3 1\n000\n\n100", (5, 1), ErrorKind::ExtraRow { promised: 1 }),
        ("# 1\n# 3 1\n# 0 0 0\n# 0 0 0", (4, 3), ErrorKind::ExtraRow { promised: 1 }),
        ("1\n2 3\n0 0 0\n0 0 0", (2, 1), swapped),
        ("Case 1\n3 1\n0 0 0", (2, 1), ErrorKind::MissingK),
        ("-2\n3 1\n0 0 0", (1, 1), ErrorKind::BadK),
        ("1\n3 1\n0 O 0", (3, 3), ErrorKind::BadCell('O')),
        ("1\n3 1\n0 0 1", (3, 5), ErrorKind::CornerIsWall(End::Goal)),
    ]);
}

#[test]
fn a_broken_second_map_is_not_taken_for_an_answer_and_a_drawing() {
    let missing = ErrorKind::MissingRows { promised: 4, found: 3 };
    assert_refused(&[("0\n2 1\n0 0\n4\nBBB0\n0000\n0EEE", (4, 1), missing)]);
}

#[test]
fn marks_must_make_a_start_and_a_goal() {
    assert_refused(&[
        ("S..\n...", (1, 1), ErrorKind::Unmarked(End::Goal)),
        ("S.S\n..G", (1, 3), ErrorKind::MarkCount { end: End::Start, found: 2, expected: 1 }),
        ("BBB\n.EE", (2, 3), ErrorKind::MarkCount { end: End::Goal, found: 2, expected: 3 }),
        ("..BB\nB...\nEEE.", (2, 1), ErrorKind::WrongShape(End::Start)),
    ]);
}

#[test]
fn no_row_is_dropped_as_a_note() {
    assert_refused(&[
        ("0O0\n000\n000", (1, 2), ErrorKind::BadCell('O')),
        ("OOO\n010\n000", (1, 1), ErrorKind::BadCell('O')),
        ("S…\n.##.\n…G", (1, 2), ErrorKind::BadCell('…')),
        ("0 1 0 (start)\n0 1 0\n0 0 0", (1, 7), ErrorKind::TextOnRow),
        ("S.X.\nX..\n...G", (2, 4), width(3, 4)),
        ("3 4\nS...\n...G", (1, 1), ErrorKind::WrongSize { rows: 2, cols: 4 }),
        ("0,0,0\n0,0,0\n0,NaN,0", (3, 3), ErrorKind::BadValue("NaN".into())),
        ("S..\n..G\n\n...", (4, 1), ErrorKind::StrayRow),
        ("0,0,wall x,0\n0,0,1,0", (1, 5), ErrorKind::BadValue("wall x".into())),
        ("S..\nWeek 3\n..G", (2, 1), ErrorKind::TextAmongRows),
        ("S.G\nMap 2\nS.G", (2, 1), ErrorKind::TextAmongRows),
        ("S..\n..G\n3", (3, 1), lone(3, false)),
        ("...\n\nS..\n..G", (1, 1), ErrorKind::StrayRow),
        ("0 0 0\n\n0 0 0\n\n0 0 0", (1, 1), ErrorKind::StrayRow),
        ("0,0,1\n\n1,0,1\n1,0,0", (1, 1), ErrorKind::StrayRow),
        ("map: 0 0 0\n0 0 0\n0 0 0", (1, 1), ErrorKind::TextOnRow),
        ("0,0,0\n0,0\n0,0,0", (2, 4), width(2, 3)),
        ("010\n000\n10", (3, 1), lone(10, false)),
        ("... S..\n... ..G", (1, 2), ErrorKind::MixedSpacing),
        ("[[0,0],[0,10]]", (1, 11), ErrorKind::BadValue("10".into())),
        ("[[0,0],\n[0,0]", (1, 1), ErrorKind::Unclosed),
        (r#"{"grid": [[0,0,0]], "end": [0,1],}"#, (1, 34), ErrorKind::BadJson),
    ]);
}

#[test]
fn what_could_mean_two_things_is_refused() {
    assert_refused(&[
        ("# S..\n# ..G", (1, 1), ErrorKind::WallOrComment),
        ("2\nS..\n..G", (1, 1), lone(2, true)),
        ("1\nS#.\n#.G", (1, 1), lone(1, false)),
        ("A maze (K=2)\nS.G", (1, 1), ErrorKind::KInText(2)),
        ("Jump 1\nS.G", (1, 1), ErrorKind::KInText(1)),
        ("2\n3x1\n0 0 0", (1, 1), lone(2, false)),
        ("0\n0 0\n0 0", (1, 1), lone(0, false)),
        ("jumps: 1\nS.G\njumps: 2", (3, 1), ErrorKind::ConflictingK(1)),
        ("jumps: 2\nBBB\nEEE", (1, 1), ErrorKind::UnusedK),
        ("jumps: two\nS.G", (1, 8), ErrorKind::BadK),
        ("0 1 1 0", (1, 1), ErrorKind::RowOrMap),
    ]);
}

#[test]
fn unknown_symbols_are_named_where_the_first_stands() {
    let table = [
        ("S.#\n..G\n.x.", (3, 2), "x"),
        ("0 1 0\n0 0 0\n0 2 0", (3, 3), "2"),
        ("S.#.\nWWWW\n...G", (2, 1), "W"),
        ("XOXO\nS.#G", (1, 1), "XO"),
        ("Frozen lake\nSFF\nFHG", (2, 2), "FH"),
        ("0\n2 2\nO X\nO O", (3, 1), "OX"),
        ("| S | a |\n|---|---|\n| # | G |\n| c | . |", (1, 7), "ac"),
    ];
    for (text, place, symbols) in table {
        let error = read(text.as_bytes()).expect_err(text);
        let ErrorKind::Unknown(unknown) = error.fault() else { panic!("{error}") };
        assert_eq!(String::from_iter(unknown.counts.iter().map(|&(symbol, _)| symbol)), symbols);
        assert_eq!((error.line(), error.column()), place, "{text}");
    }
}

#[test]
fn only_a_file_with_no_grid_holds_no_map() {
    assert_refused(&[
        ("Dear class,\nsee you on Monday.", (1, 1), ErrorKind::NoMap),
        ("todo = deque([[0, 0, 0]])\nq = [[0, 0]]", (1, 1), ErrorKind::NoMap),
        ("costs\n12 5 7\n3 44 5\n6 7 8", (2, 1), ErrorKind::BadValue("12".into())),
        ("S,,#,,top\n#,,#,,mid\n,,,G,end", (1, 7), ErrorKind::BadValue("top".into())),
        ("grid = [[NaN, 0, 1], [0, 0, 0]]", (1, 10), ErrorKind::BadValue("NaN".into())),
        ("3,1\n0,2\n4,4", (1, 1), ErrorKind::NumberGrid),
        ("2345\n6789\n2345", (1, 1), ErrorKind::NoMap),
        ("2 3 4 5\n6 7 8 9\n2 3 4 5", (1, 1), ErrorKind::NumberGrid),
        ("-1 4 1 1\n 1 4 4 1\n 4 1 1 -2", (1, 1), ErrorKind::BadValue("-1".into())),
    ]);
}

#[test]
fn limits_are_named() {
    let side = ErrorKind::Map(MapError::Side(2001));
    assert_refused(&[
        ("", (1, 1), ErrorKind::NoMap),
        ("PK\x03\x04\0\0\0\0", (1, 1), ErrorKind::NotText),
        ("0\n2001 2\n", (2, 1), side.clone()),
        (&"0".repeat(2001), (1, 1), side.clone()),
        (&"00\n".repeat(5000), (2001, 1), side),
        ("12\n2000 2000\n", (1, 1), ErrorKind::Map(MapError::TooManyStates)),
        ("jumps: 99999999999999999999\nSG", (2, 1), ErrorKind::Map(MapError::TooManyStates)),
        (&"SG\n\n".repeat(MAX_CASES + 1), (2 * MAX_CASES + 1, 1), ErrorKind::TooManyMaps),
        (&"x\n".repeat(MAX_TEXT_LINES + 1), (MAX_TEXT_LINES + 1, 1), ErrorKind::TooMuchText),
        (&"#\n".repeat(MAX_TEXT_LINES + 1), (1, 1), ErrorKind::TooMuchText),
        (&" ".repeat(MAX_FILE_BYTES + 1), (1, 1), ErrorKind::FileTooLarge),
    ]);
}

#[test]
fn parsing_one_map_refuses_two() {
    let error = "SG\n\nGS".parse::<Map>().unwrap_err().to_string();
    assert_eq!(error, "line 3, column 1: a second map starts here, and only one was expected");
}
