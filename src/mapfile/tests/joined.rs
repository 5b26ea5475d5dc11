//! What holds in every form, at sizes past 10 and 16, when maps are joined or lines are added.

use super::read;
use crate::puzzles::test_maps::maps_of_all;
use crate::solver::map::{Cell, End, Map};
use crate::solver::search::Trace;
use crate::support::rng::Rng;

/// The cells of `map`, with these symbols for a free cell and a wall.
fn cells(map: &Map, [free, wall]: [&'static str; 2]) -> Vec<Vec<&'static str>> {
    let is_marked = !map.is_corner_to_corner() || map.cells_under(map.start()).count() > 1;
    let symbol = |cell| match End::at(map, cell) {
        Some(End::Start) if is_marked => "S",
        Some(End::Goal) if is_marked => "G",
        _ if map.grid().is_wall(cell) => wall,
        _ => free,
    };
    let row = |row| (0..map.grid().cols()).map(|col| symbol(Cell::new(row, col))).collect();
    (0..map.grid().rows()).map(row).collect()
}

/// `map` in each form, as the lines above its rows, its rows, and the lines below them.
fn forms(map: &Map) -> Vec<[Vec<String>; 3]> {
    let (digits, dots) = (cells(map, ["0", "1"]), cells(map, [".", "#"]));
    let rows = |cells: &[Vec<&str>], [before, gap, after]: [&str; 3]| -> Vec<String> {
        cells.iter().map(|row| format!("{before}{}{after}", row.join(gap))).collect()
    };
    let numbered = |gap: &str| {
        let rows = rows(&digits, ["", gap, ""]).into_iter().zip(1..);
        rows.map(|(row, number)| format!("{number}{gap}{row}")).collect()
    };
    let labels = |gap: &str| (1..=map.grid().cols()).map(|col| format!("{gap}{col}")).collect();
    let form = |above: &[String], rows: Vec<String>, below: &str| {
        let settings = [format!("puzzle: {}", map.puzzle()), format!("K = {}", map.k())];
        [[&settings, above].concat(), rows, below.lines().map(String::from).collect()]
    };
    let size = format!("{} {}", map.grid().rows(), map.grid().cols());
    let mut saved: Vec<String> = map.to_string().lines().map(String::from).collect();
    let saved_rows = saved.split_off(saved.len() - map.grid().rows());
    vec![
        [saved, saved_rows, Vec::new()],
        form(&[], rows(&dots, ["", "", ""]), ""),
        form(&[], rows(&digits, ["", "", ""]), ""),
        form(&[size], rows(&dots, ["", "", ""]), ""),
        form(&[], rows(&digits, ["", " ", ""]), ""),
        form(&[], rows(&digits, ["", ",", ""]), ""),
        form(&[], rows(&dots, ["", "\t", ""]), ""),
        form(&[labels(",")], numbered(","), ""),
        form(&[labels(" ")], numbered(" "), ""),
        form(&["grid = [".into()], rows(&digits, ["  [", ", ", "],"]), "]"),
        form(&["int a[][] = {".into()], rows(&digits, ["  {", ",", "},"]), "};"),
        form(&["maze = [".into()], rows(&dots, ["  \"", "", "\","]), "]"),
        form(&["```".into()], rows(&dots, ["> ", "", ""]), "```"),
    ]
}

/// Maps of up to 18 by 18. One column of digits is also a list of numbers, so there are two or more.
fn maps(count: usize) -> Vec<Map> {
    maps_of_all(18, count).filter(|map| map.grid().rows().min(map.grid().cols()) > 1).collect()
}

fn maps_in(text: &str) -> Option<Vec<Map>> {
    Some(read(text.as_bytes()).ok()?.cases.into_iter().map(|case| case.map).collect())
}

#[test]
fn joined_files_give_their_own_maps_in_order_or_a_refusal() {
    let (maps, mut rng) = (maps(150), Rng::new(27));
    let files: Vec<(&Map, String)> = maps
        .iter()
        .flat_map(|map| forms(map).into_iter().map(move |form| (map, form.concat().join("\n"))))
        .collect();
    assert!(maps.iter().any(|map| map.grid().rows().min(map.grid().cols()) > 16));
    for (map, text) in &files {
        assert_eq!(maps_in(text), Some(vec![(*map).clone()]), "{text}");
    }
    for (joint, least_read) in [("\n\n", 900), ("\n", 50), ("\n\nNext\n", 900), ("\n---\n", 50)] {
        let mut read = 0;
        for _ in 0..1000 {
            let picked: Vec<_> = (0..3).map(|_| &files[rng.below(files.len())]).collect();
            let text = picked.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join(joint);
            let Some(found) = maps_in(&text) else { continue };
            assert!(found.iter().eq(picked.iter().map(|(map, _)| *map)), "{text}");
            read += 1;
        }
        assert!(read >= least_read, "{read} with {joint:?}");
    }
}

#[test]
fn a_commented_out_row_a_stray_number_or_a_sentence_about_k_never_gives_another_answer() {
    let mut rng = Rng::new(28);
    let (mut same, mut refused) = (0, 0);
    for map in maps(30) {
        let answer = Trace::new(&map).answer();
        for [above, rows, below] in forms(&map) {
            let (row, k) = (&rows[rng.below(rows.len())], map.k() + 1);
            let comments = ["// @", "//@", "# @", "/* @ */"].map(|form| form.replace('@', row));
            let numbers = [0, 1, 2, 7, rows.len(), 200].map(|number| number.to_string());
            let sentences = [
                format!("You may jump {k} times."),
                format!("K is {k} here"),
                format!("벽은 {k}번까지 부술 수 있다"),
            ];
            let lines = [&above[..], &rows, &below].concat();
            for added in comments.iter().chain(&numbers).chain(&sentences) {
                // A number within a problem's header makes another header.
                let among_rows = above.len() + 1 + rng.below(rows.len() - 1);
                for at in [0, among_rows, lines.len()] {
                    let mut lines = lines.clone();
                    lines.insert(at, added.clone());
                    let text = lines.join("\n");
                    let Some(found) = maps_in(&text) else {
                        refused += 1;
                        continue;
                    };
                    let answers: Vec<_> =
                        found.iter().map(|map| Trace::new(map).answer()).collect();
                    assert_eq!(answers, [answer], "{text}");
                    // A sentence that gives another K is not passed over either.
                    assert!(!sentences.contains(added) || !map.rules().has_k(), "{text}");
                    same += 1;
                }
            }
        }
    }
    assert!(same > 1000 && refused > 1000, "{same} read, {refused} refused");
}
