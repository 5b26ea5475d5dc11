//! Every line is part of a map, or is read, or is harmless. Any other is refused.

use super::{assert_refused, case, read};
use crate::mapfile::{self, ErrorKind, Hints};
use crate::puzzles::ProblemId;
use crate::solver::map::Map;
use crate::solver::search::Trace;

fn naming(name: &str) -> Hints {
    Hints { problem_id: ProblemId::named(name), ..Hints::default() }
}

#[track_caller]
fn answers(text: &str, hints: &Hints) -> Vec<i64> {
    let read = mapfile::read(text.as_bytes(), hints);
    let cases = read.unwrap_or_else(|error| panic!("{error} in\n{text}")).cases;
    cases.iter().map(|case| Trace::new(&case.map).answer()).collect()
}

fn lone(number: i64) -> ErrorKind {
    ErrorKind::LoneNumber { number, is_a_side: false }
}

#[test]
fn in_a_literal_a_comment_is_a_comment_and_any_bracket_holds_a_row() {
    let expected: Map = "S.#\n..G".parse().unwrap();
    let comments = [
        "// [1,1,1],",
        "# [1,1,1],",
        "#[1,1,1],",
        "% [1,1,1],",
        "-- {1,1,1},",
        "/* [1,1,1], */",
        "/* [1,1,1],\n[1,1,1], */",
        "\n// [1,1,1],\n// [1,1,1],\n",
        "# the middle",
    ];
    for comment in comments {
        for row in ["[0,0,1]", "(0,0,1)", "{0,0,1}", "\"001\""] {
            let other = row.replace('1', "0");
            let texts = [
                format!("grid = [\n{comment}\n{row},\n{other},\n]"),
                format!("grid = [{row},\n{comment}\n{other}]"),
                format!("grid = (\n{row}, {}\n{other}\n)", comment.trim()),
            ];
            for text in texts {
                assert_eq!(case(&text, &Hints::default()).map, expected, "{text}");
            }
        }
    }
}

#[test]
fn a_row_that_was_made_a_comment_is_refused_in_the_other_forms() {
    assert_refused(&[
        ("0 0 0\n// 1 1 1\n0 0 0", (2, 1), ErrorKind::TextAmongRows),
        ("// 1,1,1\n0,0,0\n0,0,0", (1, 1), ErrorKind::StrayNumbers),
        ("S..\n..G\n// #.#", (3, 1), ErrorKind::StrayNumbers),
        ("000\n010\n/* 111 */\n010\n000", (4, 1), ErrorKind::RowAfterMap),
        ("0\n3 2\n0 0 0\n// 1 1 1\n0 0 0", (4, 1), ErrorKind::TextAmongRows),
    ]);
}

#[test]
fn the_label_of_a_row_is_never_a_size_line() {
    for (rows, cols) in [(9, 3), (10, 3), (12, 1), (17, 2), (101, 4), (3, 17)] {
        for gap in [",", ";", "\t", " "] {
            let labels = (1..=cols.max(2)).map(|col| format!("{gap}{col}"));
            let row = |row| format!("\n{row}{}", format!("{gap}0").repeat(cols.max(2)));
            let text: String = labels.chain((1..=rows).map(row)).collect();
            let grid = case(&text, &Hints::default()).map.grid().clone();
            assert_eq!((grid.rows(), grid.cols()), (rows, cols.max(2)), "{text}");
        }
    }
}

#[test]
fn leetcodes_forms_keep_their_k_and_each_line_is_a_map() {
    let panels =
        ["grid =\n[[0,1,0],[1,1,0]]\nk =\n1", "Input\ngrid =\n[[0,1,0],[1,1,0]]\n\nk =\n1"];
    for panel in panels {
        assert_eq!(answers(panel, &Hints::default()), [3], "{panel}");
        assert_eq!(answers(panel, &naming("1293")), [3], "{panel}");
    }
    let lines =
        "grid = [[0,0,0]], k = 12\ngrid = [[0,1],[1,0]], k = 0\ngrid = [[0,1],[1,0]], k = 1";
    assert_eq!(answers(lines, &Hints::default()), [2, -1, 2]);

    let fault = |text: &str| mapfile::read(text.as_bytes(), &naming("1293")).unwrap_err();
    assert_eq!(*fault("[[0,1],[1,0]]\n1").fault(), lone(1));
    assert_eq!(
        *fault("[[0,1],[1,0]]").fault(),
        ErrorKind::NeedsK(ProblemId::named("1293").unwrap())
    );
}

#[test]
fn a_row_beside_a_name_is_not_lost() {
    for name in ["A = [", "A=[", "maze = {", "np.array([", "rows: "] {
        let text = format!("{name}0 1 0;\n0 1 0;\n0 0 0];");
        assert_eq!(read(text.as_bytes()).expect_err(&text).line(), 1, "{text}");
    }
}

#[test]
fn a_number_above_as_many_whole_maps_is_their_count() {
    let maps = [
        ("", "2 3\nS#.\n..G\n", 3),
        ("", "S#.\n..G\n\n", 3),
        ("", "0\n3 2\n0 1 0\n0 0 0\n", 3),
        ("", "2 3 1\n010\n100\n", 4),
        ("2178", "2 3\n101\n111\n", 4),
        ("2206", "2 3\n010\n100\n", 4),
    ];
    for (name, map, answer) in maps {
        for count in [2, 3, 11] {
            let text = format!("{count}\n{}", map.repeat(count));
            assert_eq!(answers(&text, &naming(name)), vec![answer; count], "{text}");
            let one_short = format!("{}\n{}", count + 1, map.repeat(count));
            assert!(mapfile::read(one_short.as_bytes(), &naming(name)).is_err(), "{one_short}");
        }
    }
    // One exact input outranks a count.
    assert_eq!(answers("1\n3 2\n0 1 0\n1 0 0", &Hints::default()), [1]);
}

#[test]
fn whatever_may_be_k_or_a_setting_is_refused() {
    assert_refused(&[
        ("Jumps allowed: 1\nS#.\n#.G", (1, 1), ErrorKind::KInText(1)),
        ("You may break two walls.\n\nS#.\n#.G", (1, 1), ErrorKind::KInText(2)),
        ("K는 1\nS#.\n#.G", (1, 1), ErrorKind::KInText(1)),
        ("S#.\n#.G // one jump", (2, 5), ErrorKind::KInText(1)),
        (r##"{"grid": ["S#.", "#.G"], "max_jumps": 1}"##, (1, 39), ErrorKind::KInText(1)),
        ("Try K=3 too.\n1\n2 1\n0 0", (1, 1), ErrorKind::ConflictingK(1)),
        ("print(solve(1, [[0,1,0],[1,0,0]]))", (1, 13), lone(1)),
        ("[[0,1,0],[1,0,0]]\n1", (2, 1), lone(1)),
        ("S#.\n#.G\nstart: 1,1", (3, 1), ErrorKind::SettingBelow),
        ("1 is free\n010\n010", (1, 1), ErrorKind::SettingInText("free")),
        ("start: top right\n010\n010", (1, 1), ErrorKind::SettingInText("start")),
        ("goal: 2 3\n010\n010", (1, 1), ErrorKind::SettingInText("goal")),
        (r#"{"grid": ["000"], "to": [0, 1]}"#, (1, 25), ErrorKind::SettingInText("goal")),
        ("0\n3 2\n0 1 0\n1 0 0\n2 3 1 2", (5, 1), ErrorKind::StrayNumbers),
        ("0\n3 2\n0 1 0\n1 0 0\n0 0\n1 1", (5, 1), ErrorKind::RowAfterMap),
    ]);
}

#[test]
fn a_setting_above_only_the_first_map_is_refused_if_an_answer_depends_on_it() {
    assert_refused(&[
        ("jumps: 1\nS.G\n\nS#.\n#.G", (4, 1), ErrorKind::SettingForOneOrAll),
        ("puzzle: breaker\nS.G\n\nS.G", (4, 1), ErrorKind::SettingForOneOrAll),
        ("goal: 0,1\n000\n000\n\nNext\n000\n000", (6, 1), ErrorKind::SettingForOneOrAll),
        ("S.G\njumps: 1\n\nS..G", (2, 1), ErrorKind::KBetweenMaps),
    ]);
    assert_eq!(answers("jumps: 1\nS.G\n\nS..G", &Hints::default()), [2, 3]);
}

#[test]
fn a_map_in_a_program_is_read_only_when_asked_for_and_in_a_paragraph_of_its_own() {
    let first = Hints { case: Some(1), ..Hints::default() };
    let code = "int dr[4] = {0, 1, 0, -1};\nint main() { return 0; }\n";
    for map in ["\nint a[2][2] = {{0,1},{0,0}};\n", "/*\n0\n2 2\n0 1\n0 0\n*/"] {
        let text = format!("{code}{map}");
        assert_refused(&[(&text, (1, 7), ErrorKind::Code)]);
        assert_eq!(answers(&text, &first), [2], "{text}");
    }
    let among_code = format!("{code}int a[2][2] = {{{{0,1}},{{0,0}}}};");
    assert_eq!(*mapfile::read(among_code.as_bytes(), &first).unwrap_err().fault(), ErrorKind::Code);
    assert_refused(&[(
        "int a[3][2] = {{0,1},{0,0}};",
        (1, 6),
        ErrorKind::WrongDeclaredSize { rows: 2, cols: 2 },
    )]);
}
