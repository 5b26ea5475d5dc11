//! Puzzle files: the built-in ones, the examples, and each way in which one can be wrong.

use std::path::Path;

use super::parts::{BuiltIn, picture_names};
use super::{ProblemId, Puzzle};
use crate::solver::map::{Map, MoveKind};

const WALKER: &str = "name = \"walker\"\n[[moves]]\nby = \"sides\"\n";

fn parse(text: &str) -> Puzzle {
    Puzzle::parse(text, Path::new("/test.toml")).unwrap()
}

#[test]
fn a_built_in_file_loads_as_a_users_own_with_the_same_rules() {
    for puzzle in Puzzle::built_in() {
        assert_eq!(parse(puzzle.source()).rules().poses, puzzle.rules().poses, "{puzzle}");
        let (_, text) = BuiltIn::named(&puzzle.to_string()).unwrap();
        assert_eq!(text.parse::<Map>().unwrap().puzzle(), puzzle);
        assert!(ProblemId::from(puzzle).solutions().is_some(), "{puzzle}");
    }
}

#[test]
fn every_picture_can_be_a_piece_in_each_facing() {
    let robot = ProblemId::named("robot").unwrap().puzzle.source();
    for name in picture_names() {
        let art = parse(
            &robot.replace("piece = \"robot\"", &format!("piece = \"{name}\"\ngoal = \"{name}\"")),
        )
        .art();
        let pictures = art.goal.iter().flat_map(|sprite| &sprite.pictures);
        assert!(
            pictures.flat_map(|rows| rows.windows(2)).all(|pair| pair[0].len() == pair[1].len()),
            "{name}"
        );
    }
}

#[test]
fn a_moves_kind_and_name_follow_from_its_offset_and_its_poses() {
    let moves = |puzzle: &str, pose| {
        let rules = ProblemId::named(puzzle).unwrap().rules();
        Vec::from_iter(rules.moves_from(pose).iter().map(|rule| (rule.mv.name(), rule.mv.kind())))
    };
    let (step, turn) = (MoveKind::Step, MoveKind::Turn);
    assert_eq!(
        moves("robot", 3),
        [("U", step), ("UU", step), ("UUU", step), ("TL", turn), ("TR", turn)]
    );
    assert_eq!(moves("night", 1)[4], ("W", MoveKind::Wait));
    assert_eq!(moves("log", 1)[4], ("T", turn));
    assert_eq!(moves("monkey", 0)[4], ("UUR", MoveKind::Jump));
}

#[test]
fn a_fault_has_its_line_its_place_and_what_to_change() {
    let problem = "[[problems]]\ninput = [\"rows cols\", \"grid\"]\nsymbols = { floor = \"0\", wall = \"1\" }\nsides = [1, 9]\n";
    let changed = |old, new| problem.replace(old, new);
    let nine_poses: String = (0..9).map(|pose| format!("p{pose} = [\"@\"]\n")).collect();
    for (added, line, at, advice) in [
        ("colour = 3".to_owned(), 4, "colour", "unknown field `colour`"),
        ("[[moves]]\nby = \"rook\"".into(), 5, "\"rook\"", "give sides"),
        ("[[moves]]\nby = [0, 5]".into(), 5, "[0, 5]", "at most 4"),
        ("[[moves]]\nby = [0, 1]".into(), 4, "[[moves]]", "also goes by [0, 1]"),
        ("[[moves]]\nuses_k = true".into(), 4, "[[moves]]", "changes nothing"),
        ("[[moves]]\nby = [1, 2]\nslides = true".into(), 4, "[[moves]]", "straight or diagonal"),
        ("[[moves]]\nby = \"knight\"\nbreaks = true".into(), 4, "[[moves]]", "at most 16"),
        ("poses = { up = \"down\" }".into(), 4, "up", "no pose `up`"),
        ("goal_pose = false".into(), 4, "goal_pose", "move it above"),
        ("[poses]\nlong = \"@\"".into(), 5, "\"@\"", "square brackets"),
        ("[moves]".into(), 4, "moves", "[[moves]]"),
        ("name = \"walk\"".into(), 4, "\"walk\"", "for one move"),
        ("[poses]\nlong = [\"###\"]".into(), 5, "[\"###\"]", "exactly one `@`"),
        ("[poses]\nlong = [\"@#####\"]".into(), 5, "[\"@#", "at most 4"),
        (format!("[poses]\n{nine_poses}"), 13, "p8", "at most 8 poses"),
        ("[art]\npiece = \"cat\"".into(), 5, "\"cat\"", "monkey"),
        ("[words]\nwall = \"\\u001b[2J\"".into(), 5, "\"\\u001b", "no control codes"),
        ("[words]\nwall = { en = \"tree\" }".into(), 5, "{ en", "ko = "),
        (changed("rows cols", "rows"), 5, "[\"rows\"", "in this order"),
        (changed("rows cols", "n m"), 5, "\"n m\"", "only `rows`"),
        (changed("\"1\"", "\"0\""), 6, "\"0\" }", "no other meaning"),
        (changed("[1, 9]", "[1, 9000]"), 7, "[1, 9000]", "from 1 to 2000"),
        (format!("{problem}k = [0, 2]"), 8, "[0, 2]", "only then"),
        (format!("#{}", "x".repeat(70_000)), 1, "name", "64 KiB"),
    ] {
        let error =
            Puzzle::parse(&format!("{WALKER}{added}\n"), Path::new("/faulty.toml")).unwrap_err();
        let is_right =
            error.line == line && error.after.starts_with(at) && error.message[0].contains(advice);
        assert!(is_right, "{advice}: {error:?}");
    }
}

#[test]
fn a_file_is_the_same_puzzle_until_its_text_changes() {
    let load = |text: &str| Puzzle::parse(text, Path::new("/changing.toml")).unwrap();
    let first = load(WALKER);
    assert_eq!(load(WALKER), first);
    assert_ne!(load(&WALKER.replace("sides", "knight")), first);
}
