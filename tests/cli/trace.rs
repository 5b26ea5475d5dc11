//! `logjump trace`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::{CommandExt, logjump, stderr, stdout};

const MONKEY: &str = "jumps: 1\nS#.\n..G\n";
const WALLED_LOG: &str = "BBB#E\n...#E\n...#E\n";

fn trace(map: &str, arguments: &[&str]) -> String {
    let output = logjump("trace").args(arguments).input(map).assert_status(0);
    assert_eq!(stderr(&output), "");
    stdout(&output).to_owned()
}

fn json_lines(map: &str, arguments: &[&str]) -> Vec<Value> {
    let lines = trace(map, &[&["--json"], arguments].concat());
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_table_has_a_line_for_each_state_that_leaves_the_queue() {
    let expected = "\
A state is (row,col,jumps used).
#  state    dist  from  move  queue  queued
-  -------  ----  ----  ----  -----  ------
1  (0,0,0)     0     -  -         2  D(1,0,0) DRR(1,2,1)
2  (1,0,0)     1     1  D         3  R(1,1,0) URR(0,2,1)
3  (1,2,1)     1     1  DRR       2  goal
Answer: 1
";
    assert_eq!(trace(MONKEY, &[]), expected);
}

#[test]
fn korean_titles_line_up_with_their_columns() {
    let table = trace(MONKEY, &["--lang", "ko"]);
    let last_column = |line: &str| line.rsplit_once("  ").map(|(before, _)| before.width());
    let starts: Vec<usize> = table.lines().filter_map(last_column).collect();
    assert_eq!(starts, [starts[0]; 5], "{table}");
}

#[test]
fn json_has_the_same_lines() {
    let state = |row, col, plane| json!({"row": row, "col": col, "plane": plane});
    let lines = json_lines(MONKEY, &[]);
    let expected = json!({
        "case": 1, "number": 2, "state": state(1, 0, 0), "move": "D", "distance": 1, "from": 1,
        "queued": [
            {"number": 4, "state": state(1, 1, 0), "move": "R"},
            {"number": 5, "state": state(0, 2, 1), "move": "URR"},
        ],
        "queue": 3, "goal": false,
    });
    assert_eq!((lines.len(), &lines[1], &lines[2]["goal"]), (3, &expected, &json!(true)));
}

#[test]
fn with_no_path_the_queue_runs_empty() {
    assert!(
        trace(WALLED_LOG, &[])
            .ends_with("0  -\nThe queue is empty, so there is no way. Answer: 0\n")
    );
}

#[test]
fn both_ends_tells_the_logs_ends_apart() {
    let arguments = ["--mistake", "both-ends"];
    let table = trace(WALLED_LOG, &arguments);
    assert!(["T(1,1,V)", "T(1,1,H')", "T(1,1,V')"].iter().all(|turn| table.contains(turn)));
    let lines = json_lines(WALLED_LOG, &arguments);
    assert_eq!(2 * lines.iter().filter(|line| line["reversed"] == true).count(), lines.len());
}

#[test]
fn several_maps_keep_their_numbers() {
    let file = format!("{MONKEY}\n{WALLED_LOG}");
    assert!(trace(&file, &[]).contains("Answer: 1\n\n== Map 2, line 5 ==\n"));
    assert!(json_lines(&file, &["--case", "2"]).iter().all(|line| line["case"] == 2));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let open_map = format!("{}\n", ".".repeat(60)).repeat(60);
    let mut child = logjump("trace --jumps 9 --json")
        .input(&open_map)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(first.starts_with(r#"{"case":1,"number":1,"#), "{first}");
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_stack_takes_from_the_back() {
    let lines = json_lines("S..\nG..", &["--mistake", "stack"]);
    let steps: Vec<Value> = lines
        .iter()
        .map(|line| json!([line["number"], line["distance"], line["from"], line["queue"]]))
        .collect();
    assert_eq!(
        json!(steps),
        json!([
            [1, 0, null, 2],
            [3, 1, 1, 3],
            [5, 2, 3, 3],
            [6, 3, 5, 2],
            [4, 2, 3, 1],
            [2, 1, 1, 0]
        ])
    );
}
