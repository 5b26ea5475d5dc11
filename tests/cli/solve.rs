//! `logjump solve`, and the options with which every command reads a map.

use std::fs;

use crate::support::{CommandExt, SMALL_MAP, logjump, stderr, stdout};

#[test]
fn solve_prints_the_answer_the_path_or_json() {
    assert_eq!(logjump("solve").input(SMALL_MAP).printed(), "2\n");
    assert_eq!(logjump("solve - --path").input(SMALL_MAP).printed(), "2\nR DRR\n");
    assert_eq!(
        logjump("solve --json").input(SMALL_MAP).printed(),
        r#"{"puzzle":"monkey","rows":2,"cols":4,"answer":2,"moves":["R","DRR"],"path":[{"row":0,"col":0,"plane":0},{"row":0,"col":1,"plane":0},{"row":1,"col":3,"plane":1}],"layers":[1,3,5]}"#.to_owned() + "\n"
    );
    assert_eq!(
        logjump("solve --json").input("S.#G").printed(),
        r#"{"puzzle":"monkey","rows":1,"cols":4,"answer":-1,"moves":null,"path":null,"layers":[1,1]}"#.to_owned() + "\n"
    );
}

#[test]
fn options_pick_a_map_its_jumps_and_a_mistake() {
    assert_eq!(logjump("solve").input("S.G\n\nS..G").printed(), "2\n3\n");
    assert_eq!(logjump("solve --case 2").input("S.G\n\nS..G").printed(), "3\n");
    assert_eq!(logjump("solve monkey --jumps 1").printed(), "-1\n");
    assert_eq!(logjump("solve monkey --mistake flat-visited").printed(), "-1\n");
}

#[test]
fn options_set_the_symbols_the_start_and_the_goal() {
    let solved = |options: &str, map: &str| {
        let run = logjump(&format!("solve {options}")).input(map).assert_status(0);
        assert_eq!(stderr(&run), "");
        stdout(&run).to_owned()
    };
    assert_eq!(solved("--wall -| --start A --goal B", "A|B\n.-.\n..."), "6\n");
    assert_eq!(solved("--free 1 --start 0,2 --goal 0,0", "101\n111"), "4\n");
    logjump("solve --wall X --free X").input("S.G").assert_refused("two meanings");
    logjump("solve --wall --free").input("S.G").assert_refused("expected symbols");
    logjump("solve --start top").input("S.G").assert_refused("ROW,COL");
    logjump("solve").input("OOX\nXOO").assert_refused("`O` (4 cells), `X` (2 cells)");
    logjump("solve").input("XXXXX\nXSOOX\nXOOGX\nXXXXX").assert_refused("--wall X --free O");
}

#[test]
fn how_a_map_was_read_is_noted_in_one_line_on_standard_error() {
    let note = "note: standard input: read lines 4-5 as plain maze 2×3, start (0, 0), goal (1, 2); \
                `X` is taken for a wall; a fault on line 1 is passed over\n";
    let file = "S..\n...\n\nSX.\n..G";
    let run = logjump("solve --case 2").input(file).assert_status(0);
    assert_eq!((stdout(&run), stderr(&run)), ("3\n", note));
    assert!(logjump("trace --json --case 2").input(file).printed().starts_with(r#"{"case":2,"#));
}

#[test]
fn a_file_wins_over_a_built_in_name_and_a_folder_does_not() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("log"), "S.G").unwrap();
    fs::create_dir(folder.path().join("monkey")).unwrap();
    assert_eq!(logjump("solve log").current_dir(&folder).printed(), "2\n");
    assert_eq!(logjump("solve monkey").current_dir(&folder).printed(), "6\n");
}

#[test]
fn invalid_arguments_are_refused_with_the_reason() {
    logjump("solve log --jumps 1").assert_refused("the log puzzle has no K");
    logjump("solve log --mistake jumps-first").assert_refused("not a mistake of the log");
    logjump("solve --mistake swapped-size").input("G.S").assert_refused("top left corner");
    logjump("solve monkey --jumps 2000000").assert_refused("50 million");
    logjump("solve log --case 2").assert_refused("holds 1 map");
    logjump("solve nowhere").assert_refused("no such file");
    logjump("solve nowhere --lang ko").assert_refused("내장 지도");
    logjump("solve nowhere").env("LC_ALL", "ko_KR.UTF-8").assert_refused("내장 지도");
    logjump("--jumps 1 solve monkey").assert_refused("the command comes first");
    logjump("lesson nowhere").assert_refused("no lesson of that name");
    // These open the player, which needs a terminal.
    for player in ["", "log", "edit", "lesson", "lesson 2"] {
        logjump(player).assert_refused("logjump solve");
    }
}

#[test]
fn a_runaway_search_gives_up_with_status_1() {
    let open = format!("0\n30 30\n{}", "0 ".repeat(900));
    assert_eq!(stdout(&logjump("solve --mistake late-mark").input(&open).assert_status(1)), "");
}

#[test]
fn the_pruned_search_has_the_same_path_and_smaller_layers() {
    let json = |options: &str| -> serde_json::Value {
        serde_json::from_str(&logjump(&format!("solve monkey --json {options}")).printed()).unwrap()
    };
    let (plain, pruned) = (json(""), json("--pruned"));
    assert_eq!(plain["path"], pruned["path"]);
    assert_ne!(plain["layers"], pruned["layers"]);
    logjump("solve log --pruned").assert_refused("has no K");
    logjump("trace monkey --pruned --mistake stack").assert_refused("cannot be used with");
}

#[test]
fn a_name_that_a_command_cannot_take_is_answered_with_the_one_to_use() {
    for command in
        ["check maze main.py", "code maze python", "generate 1844", "solve --puzzle maze"]
    {
        logjump(command).assert_refused("use `2178`");
    }
    for command in ["check 1293 main.py", "code 1293 python", "generate 1293"] {
        logjump(command).assert_refused("use `14442`");
    }
    logjump("generate 2178 --unsolvable").assert_refused("always has a way");
    logjump("generate 2178 --breaks flat-visited").assert_refused("shows on no input");
}

#[test]
fn a_problems_number_opens_a_map_that_is_answered_as_that_problem_counts() {
    let answers = [(1938, 15), (1600, 6), (14442, 15), (2206, 15), (1293, 14), (2178, 16)];
    for (number, answer) in answers {
        assert_eq!(logjump(&format!("solve {number}")).printed(), format!("{answer}\n"));
    }
}
