//! Maps as people save them.

use super::read;
use crate::mapfile::{Assumption, Case, Form};
use crate::solver::map::Map;

const MONKEY: &str = "2\n3 2\n0 1 0\n0 0 0\n";
const LOG: &str = "4\nBBB0\n0000\n1000\n0EEE\n";
const MAZE: &str = "S#.\n..G\n";

fn cases(text: &str) -> Vec<Case> {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error} in\n{text}")).cases
}

#[track_caller]
fn assert_all_read_as(plain: &str, texts: &[&str]) {
    let expected: Map = plain.parse().unwrap();
    for text in texts {
        assert_eq!(text.parse().as_ref(), Ok(&expected), "{text}");
    }
}

#[test]
fn the_judges_forms_survive_copying() {
    assert_all_read_as(
        MONKEY,
        &[
            "2 3 2 0 1 0 0 0 0",
            "2 3 2\n0 1 0\n0 0 0",
            "2\n3 2\n0 1 0 0 0 0",
            "2,,\n3,2,\n0,1,0\n0,0,0",
            "2 // K\n3 2 # W H\n0 1 0 <- a wall\n0 0 0",
            "K = 2\nW H: 3 2\n[0, 1, 0]\n[0, 0, 0]",
            "$ ./a.out\n2\n3 2\n0 1 0\n0 0 0\n1\n$",
            "data = \"\"\"2\n3 2\n0 1 0\n0 0 0\"\"\"",
            "int main() {}\n/*2\n3 2\n0 1 0\n0 0 0*/",
            "jumps = int(input())\n점프: 말처럼 움직인다\n2\n3 2\n010\n000\n1\n0.01s\n10ms",
            "1600\n1\n2\n3 2\n0 1 0\n0 0 0\n...\n^Z",
            "########\n# 2\n# 3 2\n#\n# 0 1 0\n# 0 0 0\n########",
        ],
    );
    assert_all_read_as(LOG, &["4 BBB0 0000 1000 0EEE", "N = 4\nBBB0\n0000\n1000\n0EEE"]);
}

#[test]
fn drawings_and_tables_agree() {
    assert_all_read_as(
        MAZE,
        &[
            "b10\n00e",
            "S # .\n. . G",
            "010\n000",
            "S,#,\n,,G",
            "\"S\";\"#\";\"\"\n\"\";\"\";\"G\"",
            "S\t#\n\t\tG",
            "\tS#.\n\t..G\t",
            "grid = np.array([[0, 1, 0], [0, 0, 0]])",
            "int a[2][3] = {\n  {0, 1, 0}, // top\n  {0, 0, 0},\n};",
            "let grid = vec![vec![0, 1, 0], vec![0, 0, 0]];",
            "{\n \"grid\": [\n  [\n   0,\n   1,\n   0\n  ],\n  [0, 0, 0]\n ]\n}",
            "maze = [\"S#.\", \"..G\"]",
            "[[0,1,0],[0,,0]]",
            "[['S','#','.'],['.','.','G']]",
            "maze = '''S#.\n..G'''",
            "# Week 1\n#1\nS#.\n..G\n\nanswer: 10",
            "1600\nS#.\n..G",
            "Egg\n\n2011.11.11\nS#.\n..G\n\n#######",
        ],
    );
}

#[test]
fn k_may_be_given_in_several_ways() {
    let lines = ["Jumps=2", "jumps 2", "K = 2", "점프: 2", "# jumps: 2\n# Try fewer too.\n"];
    for line in lines {
        assert_eq!(cases(&format!("{line}\n{MAZE}"))[0].map.k(), 2, "{line}");
    }
    for text in ["jumps:,2,\nS,#,\n,,G", r#"{"k": 2, "grid": [[0,0],[0,0]]}"#] {
        assert_eq!(cases(text)[0].map.k(), 2, "{text}");
    }
}

#[test]
fn spaces_inside_a_walled_maze_are_free() {
    assert_all_read_as(
        "#####\n#S.G#\n#.#.#\n#####",
        &["#####\n  #S G#\n  # # #\n  #####  ", "# # # # #\n# S   G #\n#   #   #\n# # # # #"],
    );
}

#[test]
fn empty_edges_are_dropped_from_a_table_that_spells_its_free_cells_out() {
    for text in [",S,#,.\n,.,.,G", ",,\nS,#,\n.,,G", "0,1,0\n0,0,0\n,,", "\tS\t#\t.\t\n\t.\t.\tG\t"]
    {
        let case = cases(text).remove(0);
        assert_eq!(case.map, MAZE.parse().unwrap(), "{text}");
        assert_eq!(case.read_note.unwrap().assumptions[0], Assumption::EdgesDropped, "{text}");
    }
    for text in ["S,\n,\n,G", "S\t\n\t\n\tG"] {
        let case = cases(text).remove(0);
        assert_eq!((case.map.grid().rows(), case.read_note), (3, None), "{text}");
    }
}

#[test]
fn answers_are_bare_or_labelled() {
    let answers =
        ["10", "답: 10", "정답 10", "ans = 10", "# 10", "-> 10", "→ 10", "예제 출력 2\n10"];
    for (map, answer) in [MONKEY, LOG, MAZE].iter().flat_map(|map| answers.map(|a| (map, a))) {
        // A map with no size line needs blank lines around it, and a label on its answer.
        let (gap, label) = if *map == MAZE { ("\n", "answer: ") } else { ("", "") };
        let before = if answer == "10" { label } else { "" };
        let text = format!("{map}{before}{answer}\n{gap}{map}\n{label}-1\n{gap}{map}");
        let found: Vec<_> = cases(&text).iter().map(|case| case.answer).collect();
        assert_eq!(found, [Some(10), Some(-1), None], "{text}");
    }
}

#[test]
fn each_map_knows_its_form_and_line() {
    let text = format!("{MONKEY}{LOG}7\n\n{MAZE}\njumps: 1\n0 0\n0 0\n\n0\n1 1\n0\n0\n");
    let found: Vec<_> = cases(&text).iter().map(|c| (c.form, c.line, c.answer)).collect();
    let expected = [
        (Form::Judge, 1, None),
        (Form::Judge, 5, Some(7)),
        (Form::Drawn, 12, None),
        (Form::Table, 15, None),
        (Form::Judge, 19, Some(0)),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_number_as_wide_as_a_narrow_map_is_its_answer() {
    assert_eq!(cases("0\n2 1\n00\n10")[0].answer, Some(10));
    assert_eq!(cases("0\n1 2\n0\n0\n1")[0].answer, Some(1));
}

#[test]
fn a_size_that_looks_like_a_row_may_follow_an_answer() {
    let found = cases(&format!("{MONKEY}7\n100\n2 1\n0 0"));
    assert_eq!((found[0].answer, found[1].map.k()), (Some(7), 100));
}

#[test]
fn notes_are_noticed() {
    let has_other_text = |text: String| read(text.as_bytes()).unwrap().has_other_text;
    assert!(!has_other_text(format!("\n {MONKEY}\n\n{LOG}\njumps: 1\n{MAZE}\n")));
    for note in ["title\n", "```\n", "//\n", "#\n\n"] {
        assert!(has_other_text(format!("{note}{MAZE}")), "{note}");
    }
    assert!(has_other_text(format!("{MONKEY}1")));
    assert!(has_other_text("grid = [[0,0],[0,0]]".into()));
}

#[test]
fn encodings_change_nothing() {
    let text = format!("원숭이\r\n{MONKEY}답: 1\r\n");
    let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("{bom}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let files = [
        format!("\u{feff}{text}").into_bytes(),
        encoding_rs::EUC_KR.encode(&text).0.into_owned(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(read(&file).unwrap().cases, cases(&text));
        assert_eq!(read(&[&file[..], b"\x1a"].concat()).unwrap().cases, cases(&text));
    }
}
