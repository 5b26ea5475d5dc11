//! The four further problems, each against a search that knows only its statement and its input.

use pathfinding::prelude::bfs;

use crate::mapfile::judge_input;
use crate::puzzles::ProblemId;
use crate::puzzles::parts::Dimensions;
use crate::solver::map::Map;
use crate::solver::mistake::Mistake;
use crate::solver::search::{SearchControl, Trace, distance};
use crate::support::rng::Rng;

/// A row, a column, and the rest of a state as the problem's solutions keep it.
type Node = (i32, i32, i32);

const SIDES: [(&str, i32, i32); 4] = [("U", -1, 0), ("D", 1, 0), ("L", 0, -1), ("R", 0, 1)];

/// A problem's input: the rows as cells, and all the other numbers.
struct Input {
    cells: Vec<Vec<String>>,
    numbers: Vec<i32>,
}

impl Input {
    fn of(map: &Map, problem_id: ProblemId) -> Self {
        let text = judge_input(map, problem_id.problem());
        let mut lines: Vec<&str> = text.lines().collect();
        let cells = |row: &str| match row.contains(' ') || row == "-1" {
            true => row.split(' ').map(String::from).collect(),
            false => row.chars().map(String::from).collect(),
        };
        let cells = lines.drain(1..=map.grid().rows()).map(cells).collect();
        Self { cells, numbers: lines.join(" ").split(' ').map(|n| n.parse().unwrap()).collect() }
    }

    fn at(&self, row: i32, col: i32) -> Option<&str> {
        Some(self.cells.get(usize::try_from(row).ok()?)?.get(usize::try_from(col).ok()?)?)
    }

    fn all(&self, symbol: &str) -> Vec<Node> {
        let (rows, cols) = (self.cells.len() as i32, self.cells[0].len() as i32);
        let nodes = (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col, 0)));
        nodes.filter(|&(row, col, _)| self.at(row, col) == Some(symbol)).collect()
    }
}

fn maps(problem_id: ProblemId) -> impl Iterator<Item = Map> {
    let mut rng = Rng::new(30);
    (0..500).map(move |_| {
        let size = Dimensions::new(rng.within(1..=9), rng.within(2..=9), rng.within(1..=3));
        problem_id.puzzle.maps().random(size, rng.percent(0..=45), &mut rng).unwrap()
    })
}

/// Asserts that every search of `map` finds a way of `length`, and that its path is made of `moves`
/// from one of the `starts`. Returns where the path ends.
fn assert_path(
    map: &Map,
    length: Option<usize>,
    starts: &[Node],
    moves: impl Fn(Node) -> Vec<(String, Node)>,
) -> Option<Node> {
    assert_eq!(distance(map, &SearchControl::default()), Ok(length), "{map}");
    let path = Trace::new(map).path();
    assert_eq!(
        (&path, path.as_ref().map(|path| path.moves().len())),
        (&Trace::solve(map).path(), length),
        "{map}"
    );
    let (path, mut nodes) = (path?, starts.iter());
    let first = path.states()[0].cell;
    let start =
        *nodes.find(|node| (node.0, node.1) == (first.row as i32, first.col as i32)).unwrap();
    let make =
        |node, name: &str| moves(node).into_iter().find(|(own, _)| own == name).expect(name).1;
    Some(path.moves().iter().fold(start, |node, mv| make(node, mv.name())))
}

/// Holds each map's search against one of `moves` from `start` until `is_goal`, and counts the ways.
fn assert_agrees<M, G>(problem: &str, rules: impl Fn(Input) -> (Node, M, G))
where
    M: Fn(Node) -> Vec<(String, Node)>,
    G: Fn(&Node) -> bool,
{
    let (problem_id, mut solved) = (ProblemId::named(problem).unwrap(), 0);
    for map in maps(problem_id) {
        let (start, moves, is_goal) = rules(Input::of(&map, problem_id));
        let way = bfs(&start, |&node| moves(node).into_iter().map(|(_, to)| to), &is_goal);
        let end = assert_path(&map, way.map(|nodes| nodes.len() - 1), &[start], &moves);
        assert!(end.is_none_or(|end| is_goal(&end)), "{map}");
        solved += usize::from(end.is_some());
    }
    assert!((100..495).contains(&solved), "the maps are lopsided: {solved} of 500 have a way");
}

#[test]
fn keys_agree_with_an_independent_search() {
    assert_agrees("1194", |input| {
        let (start, exits) = (input.all("0")[0], input.all("1"));
        let moves = move |(row, col, keys): Node| {
            let step = |(name, down, right): (&str, i32, i32)| {
                let keys = match input.at(row + down, col + right)?.as_bytes()[0] {
                    b'#' => return None,
                    door @ b'A'..=b'F' if keys & 1 << (door - b'A') == 0 => return None,
                    key @ b'a'..=b'f' => keys | 1 << (key - b'a'),
                    _ => keys,
                };
                Some((name.to_owned(), (row + down, col + right, keys)))
            };
            SIDES.into_iter().filter_map(step).collect()
        };
        (start, moves, move |&(row, col, _): &Node| exits.contains(&(row, col, 0)))
    });
}

#[test]
fn the_robot_agrees_with_an_independent_search() {
    assert_agrees("1726", |input| {
        let end =
            |at: usize| (input.numbers[at] - 1, input.numbers[at + 1] - 1, input.numbers[at + 2]);
        let (start, goal) = (end(2), end(5));
        let moves = move |(row, col, facing): Node| {
            // 1 is east, 2 west, 3 south and 4 north.
            let (side, left, right) =
                [(3, 4, 3), (2, 3, 4), (1, 1, 2), (0, 2, 1)][facing as usize - 1];
            let (letter, down, across) = SIDES[side];
            let ahead = (1..=3)
                .map(|n| (letter.repeat(n as usize), (row + n * down, col + n * across, facing)));
            let free = ahead.take_while(|(_, to)| input.at(to.0, to.1) == Some("0"));
            free.chain([("TL".into(), (row, col, left)), ("TR".into(), (row, col, right))])
                .collect()
        };
        (start, moves, move |node: &Node| *node == goal)
    });
}

#[test]
fn day_and_night_agree_with_an_independent_search() {
    assert_agrees("16933", |input| {
        let [rows, cols, k] = input.numbers[..] else { unreachable!() };
        // The rest of a state is ten times the walls broken, and one more at night.
        let moves = move |(row, col, rest): Node| {
            let (broken, is_night) = (rest / 10, rest % 10 == 1);
            let step = |(name, down, right): (&str, i32, i32)| {
                let is_wall = input.at(row + down, col + right)? == "1" && name != "W";
                let to = (
                    row + down,
                    col + right,
                    10 * (broken + i32::from(is_wall)) + i32::from(!is_night),
                );
                (!is_wall || !is_night && broken < k).then(|| (name.to_owned(), to))
            };
            SIDES.into_iter().chain([("W", 0, 0)]).filter_map(step).collect()
        };
        ((0, 0, 0), moves, move |&(row, col, _): &Node| (row, col) == (rows - 1, cols - 1))
    });
}

#[test]
fn tomatoes_agree_with_ripening_them_day_by_day() {
    let problem_id = ProblemId::named("7576").unwrap();
    let (mut never, mut first_start_fails) = (0, 0);
    for map in maps(problem_id) {
        let input = Input::of(&map, problem_id);
        let moves = |(row, col, _): Node| {
            let steps =
                SIDES.map(|(name, down, right)| (name.to_owned(), (row + down, col + right, 0)));
            Vec::from_iter(
                steps
                    .into_iter()
                    .filter(|(_, to)| input.at(to.0, to.1).is_some_and(|cell| cell != "-1")),
            )
        };
        let (mut ripe, mut unripe, mut last, mut days) =
            (input.all("1"), input.all("0"), input.all("1"), 0);
        loop {
            let is_beside_ripe =
                |node: &mut Node| moves(*node).iter().any(|(_, to)| ripe.contains(to));
            let today: Vec<Node> = unripe.extract_if(.., is_beside_ripe).collect();
            if today.is_empty() {
                break;
            }
            ripe.extend(&today);
            (last, days) = (today, days + 1);
        }
        let length = unripe.is_empty().then_some(days);
        assert!(
            assert_path(&map, length, &input.all("1"), moves).is_none_or(|end| last.contains(&end)),
            "{map}"
        );

        let answer_with = |name| Mistake::named(name).unwrap().search(&map).unwrap().answer();
        assert_eq!(answer_with("late-mark"), Trace::new(&map).answer(), "{map}");
        first_start_fails += usize::from(answer_with("first-start") != Trace::new(&map).answer());
        never += usize::from(length.is_none());
    }
    assert!((50..450).contains(&never) && first_start_fails > 50, "{never} {first_start_fails}");
}

#[test]
fn a_box_with_no_ripe_tomato_has_an_answer() {
    let answer =
        |rows: &str| Trace::new(&format!("puzzle: tomato\n2 2\n{rows}").parse().unwrap()).answer();
    assert_eq!(["0 0\n0 -1", "-1 -1\n-1 -1", "1 1\n1 -1"].map(answer), [-1, 0, 0]);
}
