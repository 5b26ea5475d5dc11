//! Markdown, sheets with labels, JSON, size lines, and K wherever it stands.

use super::{assert_read_as, assert_refused, assert_skips_text, read};
use crate::mapfile::{Assumption, ErrorKind};
use crate::solver::map::End;

const MAZE: &str = "S.#\n#..\n..G";
const JUMPING: &str = "jumps: 2\nS.#\n#..\n..G";

#[test]
fn a_markdown_table_is_a_map() {
    assert_read_as(
        MAZE,
        &[],
        &[
            "| S | . | # |\n|---|---|---|\n| # |   |   |\n|   | . | G |",
            "|   |   |   |\n|:-:|:-:|:-:|\n| 0 | 0 | 1 |\n| 1 | 0 | 0 |\n| 0 | 0 | 0 |",
            "S | . | #\n--|---|--\n# | . | .\n. | . | **G**",
        ],
    );
}

#[test]
fn the_labels_of_rows_and_columns_are_dropped() {
    assert_read_as(
        MAZE,
        &[Assumption::Labels],
        &[
            "| | 0 | 1 | 2 |\n|-|-|-|-|\n| 0 | 0 | 0 | 1 |\n| 1 | 1 | 0 | 0 |\n| 2 | 0 | 0 | 0 |",
            "| A | B | C |\n|---|---|---|\n| S | | # |\n| # | | |\n| | | G |",
            ",0,1,2\n0,0,0,1\n1,1,0,0\n2,0,0,0",
            ",A,B,C,\n1,S,,#,\n2,#,,,\n,,,,\n3,,,G",
            ";A;B;C\n1;S;;#\n2;#;;\n3;;;G",
            "\t1\t2\t3\n1\tS\t\t#\n2\t#\n3\t\t\tG",
            "\"행\",\"1열\",\"2열\",\"3열\"\n1행,S,.,#\n2행,#,.,.\n3행,.,.,G",
            "  0 1 2\n0 S . #\n1 # . .\n2 . . G",
        ],
    );
    assert_read_as("00\n10", &[Assumption::Labels], &[",0,1\n0,0,0\n1,1,0"]);
    assert_read_as(MAZE, &[], &[",0,1\n1,0,0\n0,0,0"]);
    let rulers = ["0,1,2", "1,2,3", "A,B,C"].map(|top| format!("{top}\n0,0,1\n1,0,0\n0,0,0"));
    assert_read_as(MAZE, &[Assumption::Labels], &rulers.each_ref().map(String::as_str));
}

#[test]
fn a_row_of_separators_is_part_of_a_sheet_and_a_blank_line_ends_it() {
    let with_free_row = "S.#\n...\n#.G";
    assert_read_as(with_free_row, &[], &["S,,#\n,,\n#,,G"]);
    assert_refused(&[
        ("0,0,1\n,,\n1,0,0", (2, 1), ErrorKind::EmptyRow),
        ("S,,#\n\n#,,G", (1, 1), ErrorKind::Unmarked(End::Goal)),
        ("0,0,0\n\n0,1,0\n0,0,0", (1, 1), ErrorKind::StrayRow),
    ]);
}

#[test]
fn a_programs_values_are_cells() {
    assert_read_as(
        MAZE,
        &[],
        &["[[0. 0. 1.]\n [1. 0. 0.]\n [0. 0. 0.]]", "0.0,0.0,1.0\n1.0,0.0,0.0\n0.0,0.0,0.0"],
    );
    assert_read_as(
        "S#\n.G",
        &[Assumption::Booleans],
        &["[[False, True], [False, False]]", r#"{"grid": [[false, true], [false, false]]}"#],
    );
}

#[test]
fn the_keys_of_a_json_object_come_in_any_order() {
    let members = [
        r#""grid": [[1,1,0],[0,1,1],[1,1,1]]"#,
        r#""jumps": 2"#,
        r#""free": 1"#,
        r#""goal": [2, 0]"#,
    ];
    for turn in 0..members.len() {
        for joint in [", ", ",\n  "] {
            let mut members = members;
            members.rotate_left(turn);
            assert_read_as(
                "jumps: 2\nS.#\n#..\nG..",
                &[],
                &[&format!("{{{}}}", members.join(joint))],
            );
        }
    }
    assert_read_as(
        JUMPING,
        &[],
        &[
            r#"{"maze": ["S.\u2588", "\u2588..", "..G"], "wall": "█", "K": "2"}"#,
            r#"{"grid": [[0,0,1],[1,0,0],[0,0,0]], "goal": [2.0, "2"], "k": 2.0}"#,
            r#"{"map": "..#\n#..\n...", "goal": {"row": 2, "col": 2}, "k": 2}"#,
        ],
    );
    let named = r#"{"path": [[0, 0], [0, 1]], "grid": [[0,0,1],[1,0,0],[0,0,0]], "name": "week-3", "k": 2}"#;
    assert_skips_text(JUMPING, &[named]);
}

#[test]
fn a_json_list_holds_several_maps() {
    let text = r#"{"tests": [{"grid": ["SG"], "k": 1, "answer": 1}, {"k": 3, "grid": ["S.G"]}]}"#;
    let cases = read(text.as_bytes()).unwrap().cases;
    let found: Vec<_> = cases.iter().map(|case| (case.map.k(), case.answer)).collect();
    assert_eq!(found, [(1, Some(1)), (3, None)]);
}

#[test]
fn two_numbers_above_a_marked_maze_are_its_size_in_either_order() {
    assert_read_as("S.#\n..G", &[], &["2 3\nS.#\n..G", "3 2\nS 0 1\n0 0 G"]);
    assert_read_as("jumps: 1\nS.#\n..G", &[], &["jumps: 1\n2 3\nS.#\n..G", "2 3\nS.#\n..G\nK = 1"]);
    assert_read_as(
        "puzzle: breaker\nK = 2\nS.#\n..G",
        &[],
        &["puzzle: breaker\nK = 2\n2 3\nS.#\n..G"],
    );
}

#[test]
fn k_may_be_declared_or_come_after_the_grid() {
    let lines = ["let k: usize = 2;", "const int K = 2;", "k: int = 2", "점프： ２", "jumps: 2"];
    for line in lines {
        assert_read_as(
            JUMPING,
            &[],
            &[
                &format!("{line}\n{MAZE}"),
                &format!("{MAZE}\n{line}"),
                &format!("{MAZE}\n\n{line}\n"),
            ],
        );
    }
    let grid = "[[0,0,1],[1,0,0],[0,0,0]]";
    let calls = [
        format!("board = {grid}, k = 2"),
        format!("solve({grid}, k=2)"),
        format!("{{'grid': {grid}, 'k': 2}}"),
    ];
    assert_skips_text(JUMPING, &calls.each_ref().map(String::as_str));

    let cases =
        read(format!("{MAZE}\nK = 1\n\n{MAZE}\nK = 2\n\n{MAZE}\nK = 2").as_bytes()).unwrap().cases;
    assert_eq!(cases.iter().map(|case| case.map.k()).collect::<Vec<_>>(), [1, 2, 2]);
}

#[test]
fn a_number_is_whatever_parses_as_one() {
    let [zero, one] = ["0.000000000000000000e+00", "1.000000000000000000e+00"];
    let rows = [[zero, zero, one], [one, zero, zero], [zero, zero, zero]];
    let texts = [" ", ","].map(|gap| rows.map(|row| row.join(gap)).join("\n"));
    assert_read_as(MAZE, &[], &texts.each_ref().map(String::as_str));
    assert_read_as(JUMPING, &[], &[&format!("K = 2.0\n{MAZE}")]);
}

#[test]
fn other_names_for_the_goal_are_read_and_other_keys_are_named() {
    for key in ["goal", "end", "target", "exit"] {
        let text = format!(
            r#"{{"name": "a", "{key}": [0, 2], "maze": [[0, 0, 0], [0, 1, 0]], "week": 1}}"#
        );
        let case = read(text.as_bytes()).unwrap().cases.remove(0);
        assert_eq!(case.map, "S.G\n.#.".parse().unwrap());
        assert_eq!(case.read_note.unwrap().skipped_keys, ["name", "week"]);
    }
}

#[test]
fn a_grid_under_any_key_may_be_spread_over_lines() {
    let text = "{\n \"cells\": [\n  [0, 0, 0],\n  [0, 1, 0]\n ],\n \"end\": [\n  0,\n  2\n ]\n}";
    assert_read_as("S.G\n.#.", &[], &[text]);
}

#[test]
fn spaces_in_quotes_are_cells_even_on_a_line_of_their_own() {
    assert_read_as("S#.\n...\n.#G", &[], &["[\"S# \",\n \"   \",\n \" #G\"]"]);
    assert_read_as("S.#\n#.G", &[], &["[['S',\n ' ',\n '#'],\n ['#',\n ' ',\n 'G']]"]);
}
