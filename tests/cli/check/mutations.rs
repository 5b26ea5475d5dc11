//! Small mutations of the solutions in `assets`. Wherever `check` or `follow` names a cause, it must
//! be the one that was planted.

use std::path::{Path, PathBuf};

use super::*;

/// A piece of a solution, what it becomes, and the words by which `check` must name that. With no
/// words, it must name no cause.
type Mutation = (&'static str, &'static str, &'static str);

const MONKEY: &[Mutation] = &[
    ("j > k", "j >= k", "one fewer than K"),
    ("j > k", "j > min(k + 1, 30)", "one more than K"),
    ("jumps + cost", "k > 0 ? 0 : cost", "never runs out of K"),
    ("visited[r][c][j]", "visited[r][c][0]", "like flat-visited"),
    ("{1, -2, 1}, ", "", "never jumps DLL"),
    ("{-1, 0, 0}, ", "", "never moves up"),
    ("{1, 2, 1}", "{2, 2, 1}", "never jumps DRR"),
    ("{2, 1, 1}", "{2, 1, 0}", ""),
    ("0 <= r", "0 < r", ""),
    ("c < cols && board", "c < cols - 1 && board", ""),
    ("cin >> k >> cols >> rows", "cin >> k >> rows >> cols", "like swapped-size"),
    ("r == rows - 1 && c", "r == rows - 1 || c", ""),
    ("dist + 1", "dist + 3", ""),
    ("dist + 1", "dist + 1 + 2 * cost", ""),
    ("return -1", "return 0", "no way it prints 0"),
    ("return dist;", "return cout << \"found \", dist;", "stray debug output"),
];

const BREAKER: &[Mutation] = &[
    ("b > k", "b >= k", "one fewer than K"),
    ("visited[r][c][b]", "visited[r][c][0]", "like flat-visited"),
    ("{0, -1}, ", "", "never moves left"),
    ("return dist + 1", "return dist", "always one too low"),
    ("c == cols - 1", "c == max(0, cols - 2)", ""),
    ("board[r][c] == '1'", "board[r][c] == '0'", ""),
    ("int b = broken +", "int b =", "never runs out of K"),
    ("visited[0][0][0] = true", "visited[1][1][0] = visited[1][1][1] = true", ""),
];

const LOG: &[Mutation] = &[
    ("{0, -1, 0}, ", "", "never moves left"),
    ("return 0;", "return -1;", "no way it prints -1"),
    ("return dist;", "return dist + 1;", "always one too high"),
    ("dist + 1", "dist + 1 - turn", ""),
    ("r < 0", "r <= 0", ""),
    ("c >= n", "c >= n - 1", ""),
    ("cells[0].first != row", "cells[0].first == row", ""),
    (" && pose == goal.pose", "", "like any-orientation"),
    ("visited[r][c][p]", "visited[r][c][0]", "like flat-visited"),
    ("board[r][c] == '1'", "board[row][col] == '1'", "in spite of a tree"),
];

/// How `check` begins to name each kind of cause.
const NAMINGS: [&str; 8] = [
    "behaves like",
    "this faulty search",
    "Where there is a way",
    "Where there is no way",
    "only on a large map",
    "no other answer",
    "already the goal",
    "stray debug output",
];

/// How `follow` names a cause, and a piece of every mutation of which that is true.
const CLUES: [(&str, &str); 5] = [
    ("is visited indexed", "visited[r][c][0]"),
    ("is depth-first", "no mutation"),
    ("starts again", "no mutation"),
    ("look promising", "no mutation"),
    ("lay the other way", "cells[0].first == row"),
];

/// Compiles every mutant into one program, whose first argument chooses among them. Given a second,
/// it prints its states.
fn compile(folder: &Path, puzzle: &str, plane: &str, mutations: &[Mutation]) -> PathBuf {
    let solution =
        fs::read_to_string(source(&format!("../../assets/solutions/{puzzle}.cpp"))).unwrap();
    let solution = printing_states(&solution, plane);
    let mutants = mutations.iter().map(|(piece, mutated, _)| {
        assert!(solution.contains(piece), "{puzzle}.cpp has no `{piece}`");
        solution.replace(piece, mutated)
    });
    compiled_cpp(folder, &Vec::from_iter(mutants))
}

fn assert_only_planted_causes_are_named(puzzle: &str, plane: &str, mutations: &[Mutation]) {
    if !is_installed("g++") {
        return;
    }
    let folder = tempdir().unwrap();
    let program = compile(folder.path(), puzzle, plane, mutations);
    let mut wrong = Vec::new();
    for (nth, (_, mutated, name)) in mutations.iter().enumerate() {
        let run = |mut command: Command, talks: Option<&str>| {
            command.arg("--").arg(&program).arg(nth.to_string());
            let output = command.args(talks).current_dir(&folder).assert_status(1);
            stdout(&output).to_owned()
        };
        // The maps at the limits take longest. They could add a false cause, so they are tried on
        // every mutant that must get none, and on one that must get its own.
        let maps = if name.is_empty() || nth == 0 { puzzle.to_owned() } else { few_maps(puzzle) };
        let checked = run(check(&format!("{maps} --out map.txt")), None);
        let named = NAMINGS.iter().filter(|naming| checked.contains(*naming)).count();
        if !checked.contains(name) || named != usize::from(!name.is_empty()) {
            wrong.push(format!("`{mutated}`:\n{checked}"));
        }
        let followed = run(logjump(&format!("follow map.txt --puzzle {puzzle}")), Some("talk"));
        if CLUES.iter().any(|(clue, true_of)| followed.contains(clue) && mutated != true_of) {
            wrong.push(format!("`{mutated}`:\n{followed}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn in_the_monkey() {
    assert_only_planted_causes_are_named("monkey", "jumps", MONKEY);
}

#[test]
fn in_the_breaker() {
    assert_only_planted_causes_are_named("breaker", "broken", BREAKER);
}

#[test]
fn in_the_log() {
    assert_only_planted_causes_are_named("log", "pose", LOG);
}
