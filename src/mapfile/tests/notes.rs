//! When the reader says what it read, and what it says.

use super::{assert_read_as, assumptions, case, read};
use crate::mapfile::{Assumption, Hints};
use crate::support::i18n::Lang;

const MAZE: &str = "S#.\n#.G";

#[test]
fn a_clean_map_gets_no_note_and_nor_does_one_with_a_size_line() {
    assert_read_as(
        MAZE,
        &[],
        &[MAZE, "\n\n  S#.\n  #.G\n\n", "K = 0\nS,#,\n#,,G", "[[0,1,0],[1,0,0]]"],
    );
    assert_read_as(MAZE, &[], &["Week 3\n```\n0\n3 2\n0 1 0\n1 0 0\n```\nanswer: -1"]);
}

#[test]
fn spaces_that_could_be_cells_are_owned_up_to() {
    assert_read_as("S..#\n#..G", &[Assumption::SpacesAreFree], &["S  #\n#  G"]);
    assert_read_as("S.#\n#.G", &[], &["free: \" \"\nS #\n# G"]);
}

#[test]
fn a_gap_between_two_maps_is_owned_up_to() {
    let of_each = |text: &str| -> Vec<Vec<Assumption>> {
        read(text.as_bytes()).unwrap().cases.iter().map(|case| assumptions(case).to_vec()).collect()
    };
    assert_eq!(of_each("000\n010\n\n010\n000"), [[Assumption::TwoMaps], [Assumption::TwoMaps]]);
    assert_eq!(of_each("S.G\n\njumps: 1\nS.G"), [[], []]);
}

#[test]
fn the_account_gives_the_lines_the_size_k_and_the_ends() {
    let case = case("Week 3\njumps: 1\n.SX\n..G\n", &Hints::default());
    let said = |lang: Lang| case.read_note.as_ref().unwrap().describe(&case.map, lang);
    assert_eq!(
        said(Lang::En),
        "read lines 3-4 as monkey 2×3 K=1, start (0, 1), goal (1, 2); `X` is taken for a wall; other text on line 1 is skipped"
    );
    assert!(
        said(Lang::Ko)
            .starts_with("3~4번째 줄을 읽었습니다: 원숭이 2×3 K=1, 시작 (0, 1), 목표 (1, 2). `X`")
    );
}

#[test]
fn the_skipped_lines_are_named() {
    let case = case("Week 3\n---\n\njumps: 1\nS#.\n#.G // end\n\nGood luck", &Hints::default());
    let said = case.read_note.unwrap().describe(&case.map, Lang::En);
    assert!(said.ends_with("other text on lines 1-2, 6, 8 is skipped"), "{said}");
}
