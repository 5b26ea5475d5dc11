//! The four further problems and a teacher's own puzzle, through the commands.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{
    CommandExt, MISBEHAVING, aimed_maps, compiled_cpp, is_installed, json_output, logjump,
    printing_states,
};

const FURTHER: [&str; 4] = ["keys", "tomato", "robot", "night"];
const KNIGHT: &str = include_str!("../../examples/puzzles/knight.toml");

/// A piece of a solution, and what it becomes.
type Change = (&'static str, &'static str);

/// The C++ solution of `puzzle` with these `changes`, and a line for `follow` that gives `plane`.
fn solution(puzzle: &str, plane: &str, changes: &[Change]) -> String {
    let source = printing_states(&logjump(&format!("code {puzzle} cpp")).printed(), plane);
    changes.iter().fold(source, |source, (old, new)| {
        assert!(source.contains(old), "{old}");
        source.replace(old, new)
    })
}

/// The JSON that `command` prints for `program`, which is given these `arguments`.
fn run_on(folder: &Path, command: &str, program: &Path, arguments: &str) -> Value {
    let mut command = logjump(&format!("{command} --json --"));
    command.arg(program).args(arguments.split(' ')).current_dir(folder);
    json_output(&command.output().unwrap())
}

#[test]
fn an_input_is_refused_until_its_problem_is_named() {
    for (problem, input, answer) in [
        ("1194", "2 3\n0..\n##1\n", "3\n"),
        ("7576", "2 2\n1 -1\n0 0\n", "2\n"),
        ("1726", "1 3\n0 0 0\n1 1 1\n1 3 2\n", "3\n"),
    ] {
        logjump("solve").input(input).assert_refused(&format!("\n  --puzzle {problem} "));
        assert_eq!(logjump(&format!("solve --puzzle {problem}")).input(input).printed(), answer);
    }
    logjump("solve --puzzle robot")
        .input("1 3\n0 0 0\n1 1 1\n1 4 2\n")
        .assert_refused(":4:1: a line for the start");
    logjump("solve --puzzle robot")
        .input("1 3\n0 0 0\n1 1 1\n1 3 5\n")
        .assert_refused("east, west");
    logjump("solve --puzzle keys").input("1 3\n0.0\n").assert_refused("marked on 2 cells");
    logjump("solve keys --pruned").assert_refused("has no K");
}

#[test]
fn generated_maps_are_inputs_that_read_back() {
    for (puzzle, problem) in FURTHER.into_iter().zip([1194, 7576, 1726, 16933]) {
        let inputs =
            logjump(&format!("generate {problem} --size 6x7 --count 3 --seed 1")).printed();
        let answers = logjump(&format!("solve --puzzle {puzzle}")).input(&inputs).printed();
        assert_eq!(
            answers.lines().filter(|answer| !answer.starts_with('-')).count(),
            3,
            "{puzzle}"
        );
    }
    for puzzle in ["keys", "tomato", "night"] {
        let map = logjump(&format!("generate {puzzle} --unsolvable --seed 1")).printed();
        assert_eq!(logjump("solve").input(&map).printed(), "-1\n");
    }
}

#[test]
fn check_names_each_puzzles_classic_mistake_and_follow_the_state_that_it_drops() {
    if !is_installed("g++") {
        return;
    }
    let flat = ("if (visited[r][c][k])", "if (count(visited[r][c], visited[r][c] + 64, true))");
    let first_start = (": ripe)", ": vector<Cell>(ripe.begin(), ripe.begin() + !ripe.empty()))");
    let unentered = ("board[r][c] != -1", "board[r][c] == 0");
    let sources = [
        solution("keys", "keys", &[flat]),
        solution("tomato", "0", &[first_start, unentered]),
        solution("robot", "face", &[(" && face == goal.face", "")]),
    ];
    let folder = tempfile::tempdir().unwrap();
    let program = compiled_cpp(folder.path(), &sources);
    let run = |command: &str, arguments: &str| run_on(folder.path(), command, &program, arguments);

    let mistakes = ["flat-visited", "first-start", "any-orientation"];
    for (nth, (puzzle, mistake)) in FURTHER.into_iter().zip(mistakes).enumerate() {
        let command = format!("check {puzzle} --seed 1 --cases {}", aimed_maps(puzzle));
        assert_eq!(run(&command, &nth.to_string())["mistake"], mistake);
    }
    for (puzzle, arguments, [row, col, plane]) in
        [("keys", "0 talk", [0, 3, 2]), ("tomato", "1 talk", [1, 6, 0])]
    {
        let found = run(&format!("follow {puzzle}"), arguments);
        assert_eq!([&found["search"], &found["fault"]], ["breadth-first", "skipped"]);
        assert_eq!(found["state"], json!({ "row": row, "col": col, "plane": plane }));
    }
}

#[test]
fn follow_finds_no_fault_in_a_right_search() {
    if !is_installed("g++") {
        return;
    }
    // The robot's facings may be numbered in any order.
    let planes = ["keys", "dist", r#""1320"[face] - '0'"#, "plane"];
    let sources =
        FURTHER.into_iter().zip(planes).map(|(puzzle, plane)| solution(puzzle, plane, &[]));
    let folder = tempfile::tempdir().unwrap();
    let program = compiled_cpp(folder.path(), &Vec::from_iter(sources));
    for (nth, puzzle) in FURTHER.into_iter().enumerate() {
        let found =
            run_on(folder.path(), &format!("follow {puzzle}"), &program, &format!("{nth} talk"));
        let found = json!([found["search"], found["fault"], found["state"]]);
        assert_eq!(found, json!(["breadth-first", null, null]), "{puzzle}");
    }
}

#[test]
fn a_teachers_file_is_a_puzzle_for_every_command() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("week 3")).unwrap();
    fs::write(folder.path().join("mine.toml"), KNIGHT).unwrap();
    fs::write(folder.path().join("week 3/map.txt"), "puzzle: ../mine.toml\nS..\n..G\n").unwrap();
    let run = |arguments: &str| logjump(arguments).current_dir(&folder).printed();

    assert_eq!(run("solve mine.toml"), "3\n");
    assert_eq!(
        logjump("solve --path").arg("week 3/map.txt").current_dir(&folder).printed(),
        "1\nDRR\n"
    );
    assert!(run("generate mine.toml --seed 1").starts_with("puzzle: mine.toml\n10 10\n"));
    assert_eq!(run("code mine.toml rules"), KNIGHT);
    for output in ["a.gif", "a.svg", "a.html", "sheet.html --worksheet"] {
        run(&format!("export mine.toml -o {output}"));
    }
    let found = run_on(folder.path(), "check mine.toml --seed 1 --cases 20", &MISBEHAVING, "zero");
    assert_eq!((&found["verdict"], &found["expected"]), (&json!("wrong-answer"), &json!(-1)));
    let mut check = logjump("check mine.toml --cases 1 --");
    let passed = check.arg(&*MISBEHAVING).arg("zero").current_dir(&folder).printed();
    assert!(passed.contains("no proof") && !passed.contains("the judge had"), "{passed}");
}

#[test]
fn a_faulty_puzzle_file_is_refused_with_its_place_and_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let refuses = |text: &str, command: &str, message: &str| {
        fs::write(folder.path().join("mine.toml"), text).unwrap();
        logjump(command)
            .current_dir(&folder)
            .input("puzzle: mine.toml\nS.G")
            .assert_refused(message);
    };
    for command in ["solve mine.toml", "solve", "solve --puzzle mine.toml", "generate mine.toml"] {
        refuses(
            &KNIGHT.replace("by = \"knight", "by = \"rook"),
            command,
            "mine.toml:14:6: give sides",
        );
    }
    refuses("\"\\u001b[2J\" = 1", "solve mine.toml", "unknown field `\\u{1b}[2J`");
    refuses(
        KNIGHT.split("[[problems]]").next().unwrap(),
        "check mine.toml -- true",
        "add [[problems]]",
    );
    logjump("solve gone.toml").assert_refused("gone.toml");
}

#[test]
fn every_further_map_can_be_exported_in_every_form() {
    let folder = tempfile::tempdir().unwrap();
    for (puzzle, output) in FURTHER.into_iter().flat_map(|puzzle| {
        ["a.gif --show search", "a.svg", "a.html", "b.html --worksheet"].map(|o| (puzzle, o))
    }) {
        logjump(&format!("export {puzzle} -o {output}")).current_dir(&folder).assert_status(0);
    }
    for output in ["a.gif", "a.svg", "a.html"] {
        let mut export = logjump(&format!("export -o {output}"));
        export
            .current_dir(&folder)
            .input("puzzle: tomato\n2 2\n0 0\n0 0\n")
            .assert_refused("no start");
    }
}
