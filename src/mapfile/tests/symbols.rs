//! Other people's symbols: the one that is guessed, and those that are told.

use super::{assert_read_as, assert_skips_text, case, read};
use crate::mapfile::{self, Assumption, ErrorKind, Hints, Place};
use crate::solver::map::{Cell, End, Map};

const OPEN: &str = "S.#.\n.##.\n...G";
const WALLED: &str = "######\n#S.#G#\n#....#\n######";

#[test]
fn one_unknown_symbol_is_the_wall_in_every_form() {
    let forms = [
        (OPEN, OPEN),
        (OPEN, "S . # .\n. # # .\n. . . G"),
        (OPEN, "S,,#,\n,#,#,\n,,,G"),
        (OPEN, "00#0\n0##0\n0000"),
        (OPEN, "0\n4 3\n0 0 # 0\n0 # # 0\n0 0 0 0"),
        (OPEN, "3 4\nS.#.\n.##.\n...G"),
        (OPEN, r#"["S.#.", ".##.", "...G"]"#),
        (OPEN, "[['S','.','#','.'], ['.','#','#','.'], ['.','.','.','G']]"),
        (WALLED, "######\n#S #G#\n#    #\n######"),
        (WALLED, "6 4\n######\n#S #G#\n#    #\n######"),
        ("S..#.G", "S..#.G"),
    ];
    for wall in ['X', 'x', '%', '*', '@', 'W', '█', '■', '🧱', '벽'] {
        for (plain, form) in forms {
            assert_read_as(
                plain,
                &[Assumption::Wall(wall)],
                &[&form.replace('#', &wall.to_string())],
            );
        }
    }
}

#[test]
fn a_row_of_the_unknown_wall_is_no_title() {
    assert_read_as(".####\n.....\n.....", &[Assumption::Wall('X')], &[".XXXX\n.....\n....."]);
    assert_read_as("....\n....\n###.\n....", &[Assumption::Wall('X')], &["....\n....\nXXX.\n...."]);
    assert_read_as("####\nS..G\n####", &[Assumption::Wall('@')], &["@@@@\nS..G\n@@@@"]);
    assert_read_as(
        "S..\n#..\n#.G",
        &[Assumption::Wall('⬛')],
        &["S..\n⬛\u{fe0f}..\n⬛\u{fe0f}.G"],
    );
}

#[test]
fn titles_rules_and_pictures_are_no_rows() {
    let notes = ["Map1", "----", "====", "예제 1", "TEST", "A B C D"];
    for note in notes {
        let texts = [format!("{note}\n{OPEN}"), format!("{note}\n{OPEN}\n{note}")];
        assert_skips_text(OPEN, &[&texts[1]]);
        assert_eq!(case(&texts[0], &Hints::default()).map, OPEN.parse().unwrap(), "{note}");
    }
    let pictures = ["* * *", "(o_o)", "| time | memory |\n|---|---|\n| 2 s | 128 MB |"];
    for picture in pictures {
        assert_skips_text(OPEN, &[&format!("{picture}\n\n{OPEN}")]);
    }
}

#[test]
fn lines_tell_the_symbols_and_the_ends() {
    assert_read_as(
        OPEN,
        &[],
        &[
            "wall: X\nfree: O\nOOXO\nOXXO\nOOOO",
            "벽: ■\n빈칸: □\n□□■□\n□■■□\n□□□□",
            "free: 1\n1101\n1001\n1111",
            "wall: 0\n0\n4 3\n1 1 0 1\n1 0 0 1\n1 1 1 1",
            "start: A\ngoal: B\nA.#.\n.##.\n...B",
            "start: 2\ngoal: 3\n2010\n0110\n0003",
            "wall: @, T\nS.@.\n.TT.\n...G",
            "wall: /\nS./.\n.//.\n...G",
            "wall:,X,,\nS,,X,\n,X,X,\n,,,G",
        ],
    );
    assert_read_as(
        WALLED,
        &[],
        &[
            "wall: %\nstart: P\ngoal: .\n%%%%%%\n%P %.%\n%    %\n%%%%%%",
            "wall: +-|\n+--+-+\n|S |G|\n|    |\n+----+",
            "start: (1, 1)\ngoal = 1,4\n######\n#  # #\n#    #\n######",
        ],
    );
}

#[test]
fn a_line_with_another_value_stays_a_note() {
    for line in ["Wall: brick", "벽: 못 지나감", "free: 10"] {
        assert_skips_text(OPEN, &[&format!("{line}\n0010\n0110\n0000")]);
    }
    assert_read_as(OPEN, &[], &["start: S\ngoal: G\nwall: #\nfree: .\n0010\n0110\n0000"]);
}

#[test]
fn an_option_outranks_a_line() {
    let hints = Hints { free: "1".into(), goal: Place::parse("2,3"), ..Hints::default() };
    let map = case("wall: 1\nfree: 0\ngoal: 0,1\n1101\n1001\n1111", &hints).map;
    assert_eq!(map, OPEN.parse().unwrap());
}

#[test]
fn a_told_cell_outranks_a_mark_and_a_line_that_does_so_is_noted() {
    let hints = Hints { start: Place::parse("2,0"), ..Hints::default() };
    assert_eq!(case(OPEN, &hints).map, "..#.\n.##.\nS..G".parse().unwrap());
    assert_read_as(
        "..#.\n.##.\nS..G",
        &[Assumption::CellsFromZero],
        &[&format!("start: 2,0\n{OPEN}")],
    );
}

#[test]
fn a_maze_may_have_gaps_in_its_sides() {
    let text =
        |fourth: &str| format!("start: 1,0\ngoal: 3,4\n#####\n    #\n# # #\n{fourth}\n#####");
    let maze = "#####\nS...#\n#.#.#\n#...G\n#####";
    assert_read_as(maze, &[Assumption::ShortRows], &[&text("#")]);
    assert_read_as(maze, &[], &[&text("#    ")]);
}

#[test]
fn a_benchmark_map_keeps_its_header_as_notes() {
    let text = "wall: @T\nstart: 1,1\ngoal: 1,4\ntype octile\nheight 4\nwidth 6\nmap\n@@@@@@\n@..T.@\n@....@\nTTTTTT";
    assert_skips_text(WALLED, &[text]);
}

#[test]
fn what_is_told_must_be_on_the_map() {
    let fault = |start: &str| {
        let hints = Hints { start: Place::parse(start), ..Hints::default() };
        mapfile::read(OPEN.as_bytes(), &hints).unwrap_err().fault().clone()
    };
    assert_eq!(fault("P"), ErrorKind::MarkNotFound(End::Start, 'P'));
    let (cell, last) = (Cell::new(3, 0), Cell::new(2, 3));
    assert_eq!(fault("3,0"), ErrorKind::EndOffMap { end: End::Start, cell, last });
}

#[test]
fn the_library_has_nobody_to_tell_and_so_guesses_no_wall() {
    assert_eq!(read(b"S.X\n..G").unwrap().cases.len(), 1);
    assert_eq!(*"S.X\n..G".parse::<Map>().unwrap_err().fault(), ErrorKind::BadCell('X'));
    assert_eq!("wall: X\nS.X\n..G".parse::<Map>(), "S.#\n..G".parse());
}
