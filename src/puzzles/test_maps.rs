//! Seeded random maps, and seeded random puzzles.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use crate::puzzles::Puzzle;
use crate::puzzles::parts::Dimensions;
use crate::solver::map::{Cell, Grid, Map};
use crate::support::rng::Rng;

/// The same `count` maps on every run, from 1×1 up to `largest` a side, open to crowded.
pub fn maps(puzzle: Puzzle, largest: usize, count: usize) -> impl Iterator<Item = Map> {
    let mut rng = Pcg32::seed_from_u64(1938 * 1600);
    let mut below = move |bound: usize| rng.next_u32() as usize % bound;
    let attempts = std::iter::repeat_with(move || {
        let rows = 1 + below(largest);
        let cols = if below(3) == 0 { rows } else { 1 + below(largest) };
        let walls = [0, 5, 15, 30, 60][below(5)];
        let grid = Grid::from_fn(rows, cols, |_| below(100) < walls).unwrap();
        let [start, goal] = [(); 2].map(|()| Cell::new(below(rows), below(cols)));
        let rules = puzzle.rules();
        match (rules.poses.len(), below(2)) {
            (2, plane) => Map::new(rules, grid, start.in_plane(plane), goal.in_plane(below(2)), 0),
            (_, 0) => Map::corner_to_corner(rules, grid, below(5)),
            _ => Map::new(rules, grid, start.in_plane(0), goal.in_plane(0), below(5)),
        }
    });
    attempts.flatten().take(count)
}

/// [`maps`] of each main puzzle, `count` of each.
pub fn maps_of_all(largest: usize, count: usize) -> impl Iterator<Item = Map> {
    Puzzle::MAIN.into_iter().flat_map(move |puzzle| maps(puzzle, largest, count))
}

/// Up to `each` small maps of each of so many `puzzles`, whose files are random and valid.
pub fn maps_of_random_puzzles(puzzles: usize, each: usize) -> impl Iterator<Item = Map> {
    let valid = (0..).filter_map(|seed| {
        let mut rng = Rng::new(seed);
        let path = format!("/random-{seed}.toml");
        Some((Puzzle::parse(&random_file(&mut rng), path.as_ref()).ok()?, rng))
    });
    valid.take(puzzles).flat_map(move |(puzzle, mut rng)| {
        (0..each).filter_map(move |_| {
            let size = Dimensions::new(rng.within(1..=8), rng.within(1..=8), rng.below(4));
            puzzle.maps().random(size, rng.percent(0..=25), &mut rng).ok()
        })
    })
}

fn random_file(rng: &mut Rng) -> String {
    fn pick<'a>(rng: &mut Rng, choices: &[&'a str]) -> &'a str {
        choices[rng.below(choices.len())]
    }
    const SHAPES: [&str; 6] = [
        r#"["@"]"#,
        r#"["@#"]"#,
        r##"["#", "@"]"##,
        r##"["#@#"]"##,
        r##"["#.", "@#"]"##,
        r##"["#.@"]"##,
    ];
    const BY: [&str; 8] = [
        r#""sides""#,
        r#""sides""#,
        r#""diagonals""#,
        r#""knight""#,
        "[0, 0]",
        "[0, 1]",
        "[[2, 0], [0, -3]]",
        "[-4, 4]",
    ];
    let ends =
        ["", "", "", "keys = true", "goal = \"any\"", "starts = \"many\"", "goal = \"every cell\""];
    let mut text = format!(
        "name = \"random\"\n{}\n{}\n",
        pick(rng, &ends),
        pick(rng, &["", "goal_pose = false", "answer = \"cells\""])
    );
    let (poses, shapes) = ([1, 1, 2, 3, 4, 5][rng.below(6)], [1, 1, SHAPES.len()][rng.below(3)]);
    text += "[poses]\n";
    for pose in 0..poses {
        text += &format!("p{pose} = {}\n", pick(rng, &SHAPES[..shapes]));
    }
    for _ in 0..rng.within(1..=4) {
        let extras = [
            "",
            "",
            "",
            "uses_k = true",
            "breaks = true",
            "slides = true",
            r####"room = ["###", "#@#", "###"]"####,
        ];
        text += &format!("[[moves]]\nby = {}\n{}\n", pick(rng, &BY), pick(rng, &extras));
        if rng.one_in(2) {
            let allowed = Vec::from_iter((0..poses).filter(|_| !rng.one_in(4)));
            let changes = allowed.iter().map(|from| format!("p{from} = \"p{}\"", rng.below(poses)));
            text += &format!("poses = {{ {} }}\n", Vec::from_iter(changes).join(", "));
        }
    }
    let has_k = text.contains("uses_k") || text.contains("breaks");
    let (header, k) = if has_k { ("k rows cols", "k = [0, 3]") } else { ("cols rows", "") };
    let (grid, marks) = [
        (r#""grid""#, ""),
        (r#""spaced grid", "start", "goal""#, ""),
        (r#""grid""#, r#", start = "P", goal = "Q""#),
    ][rng.below(3)];
    if rng.one_in(2) {
        text += &format!(
            "[[problems]]\ninput = [\"{header}\", {grid}]\nsymbols = {{ floor = \"0\", wall = \"1\"{marks} }}\nsides = [1, 9]\n{k}\n"
        );
    }
    text
}
