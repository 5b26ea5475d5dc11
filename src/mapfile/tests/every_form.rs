//! Random maps, written in every form, read back as those very maps.

use super::read;
use crate::mapfile::{self, ErrorKind, Hints, input_for};
use crate::puzzles::ProblemId;
use crate::puzzles::test_maps::maps_of_all;
use crate::solver::map::{Cell, End, Map};
use crate::solver::search::Trace;

/// How a map is written.
#[derive(Clone, Copy, Debug)]
struct Style {
    free: &'static str,
    wall: &'static str,
    separator: &'static str,
    marks_ends: bool,
}

impl Style {
    fn all() -> impl Iterator<Item = Self> {
        let spelled = ["", " ", ",", ", ", ";", "\t"].map(|gap| [(".", gap), ("0", gap)]);
        let left_empty = [("", ","), ("", ";"), ("", "\t"), (" ", "")];
        spelled.into_iter().flatten().chain(left_empty).flat_map(|(free, separator)| {
            let style = move |wall, marks_ends| Self { free, wall, separator, marks_ends };
            [style("#", true), style("#", false), style("1", true), style("1", false)]
        })
    }

    fn rows(self, map: &Map) -> Vec<Vec<&'static str>> {
        let symbol = |cell| match End::at(map, cell) {
            Some(End::Start) if self.marks_ends => "S",
            Some(End::Goal) if self.marks_ends => "G",
            _ if map.grid().is_wall(cell) => self.wall,
            _ => self.free,
        };
        let row = |row| (0..map.grid().cols()).map(|col| symbol(Cell::new(row, col))).collect();
        (0..map.grid().rows()).map(row).collect()
    }

    /// Whether `rows` in this style could just as well be another map, or none.
    fn is_ambiguous(self, rows: &[Vec<&str>]) -> bool {
        let is_blank = |cell: &&str| cell.trim().is_empty();
        let column = |col: usize| rows.iter().map(move |row| &row[col]);
        let (last_row, last_col) = (rows.len() - 1, rows[0].len() - 1);
        let has_empty_edge = [0, last_row].iter().any(|&row| rows[row].iter().all(is_blank))
            || [0, last_col].iter().any(|&col| column(col).all(is_blank));
        let could_be_spaced =
            self.free == " " && (1..last_col).step_by(2).all(|col| column(col).all(is_blank));
        let could_be_a_comment = self.separator == " " && column(0).all(|&cell| cell == "#");
        let could_be_a_drawing = self.separator == " " && !rows.concat().contains(&self.free);
        let could_be_numbers = (self.free, self.wall) == (" ", "1");
        has_empty_edge
            || could_be_numbers
            || could_be_spaced
            || could_be_a_comment
            || could_be_a_drawing
    }
}

#[test]
fn a_map_in_any_form_is_that_map_unless_the_text_is_ambiguous() {
    let (mut read_back, mut refused) = (0, 0);
    for map in maps_of_all(7, 250).filter(|map| map.grid().rows().min(map.grid().cols()) > 1) {
        let k = if map.rules().has_k() { format!("K = {}\n", map.k()) } else { String::new() };
        let needs_marks = !map.is_corner_to_corner() || !map.rules().has_k();
        for style in Style::all().filter(|style| style.marks_ends || !needs_marks) {
            let rows = style.rows(&map);
            let lines: String = rows.iter().map(|row| row.join(style.separator) + "\n").collect();
            let text = format!("puzzle: {}\n{k}{lines}", map.puzzle());
            match read(text.as_bytes()) {
                Ok(document) => {
                    let maps: Vec<&Map> = document.cases.iter().map(|case| &case.map).collect();
                    // Text that two maps share may be read as the other, if that changes no answer.
                    let is_as_good = || {
                        style.is_ambiguous(&rows)
                            && document.cases[0].read_note.is_some()
                            && maps.len() == 1
                            && Trace::new(maps[0]).answer() == Trace::new(&map).answer()
                    };
                    assert!(
                        maps == [&map] || is_as_good(),
                        "{style:?}\n{text}\nis read as\n{}",
                        maps[0]
                    );
                    read_back += 1;
                }
                Err(error) => {
                    assert!(style.is_ambiguous(&rows), "{style:?}\n{text}\n{error}");
                    refused += 1;
                }
            }
        }
    }
    assert!(read_back > 10_000 && 20 * refused < read_back, "{read_back} read, {refused} refused");
}

#[test]
fn the_input_of_each_problem_is_that_problem() {
    for map in maps_of_all(5, 1500) {
        for problem_id in ProblemId::numbers() {
            let Some(text) = input_for(&map, problem_id) else { continue };
            // With no K in it, the input does not say which problem it is for.
            let is_named = problem_id.problem().fixed_k().is_some();
            let hints =
                Hints { problem_id: Some(problem_id).filter(|_| is_named), ..Hints::default() };
            let cases = mapfile::read(text.as_bytes(), &hints).expect(&text).cases;
            assert_eq!(
                (cases.len(), &cases[0].map, &cases[0].read_note),
                (1, &map, &None),
                "{text}"
            );
        }
    }
}

#[test]
fn empty_edges_are_refused_only_where_the_answer_depends_on_them() {
    let fault = |text: &str| read(text.as_bytes()).unwrap_err().fault().clone();
    assert_eq!(fault("S,#,G\n,,"), ErrorKind::UnclearBlanks);
    assert_eq!(fault("S#G\n   "), ErrorKind::UnclearBlanks);
    assert_eq!(fault("S #\n# G"), ErrorKind::UnclearBlanks);
    assert_eq!(fault("S#G\n\n# #"), ErrorKind::StrayRow);
    assert_eq!(read(b"S,,G\n,,").unwrap().cases[0].map, "S.G\n...".parse().unwrap());
}
