//! The options that a refusal offers.

use crate::mapfile::Hints;
use crate::mapfile::load::{LoadError, Origin, Source, as_options, describe_each};
use crate::support::i18n::Lang;

fn refusal(text: &str) -> LoadError {
    Source::parse(Origin::Pasted, text.as_bytes(), Hints::default()).expect_err(text)
}

const REFUSED: [(&str, &[&str]); 20] = [
    ("⬛⬛⬛⬛⬛\n⬛S⬜⬜⬛\n⬛⬛⬛G⬛", &["--wall \"⬛\" --free \"⬜\""]),
    ("$!$!\n!S.$\n$!G$", &["--wall '$!'"]),
    ("+-+-+\n|S G|\n+-+-+", &["--wall \"+-|\""]),
    ("#####\n#A.B#\n#####", &["--start A --goal B"]),
    ("1 1 1 1 1\n1 2 0 3 1\n1 1 1 1 1", &["--start 2 --goal 3"]),
    ("110\n011", &["--free 1"]),
    ("2 3\n010\n000", &["--puzzle 2206", "-k 0"]),
    // No problem has two sides alone above spaced rows.
    ("2 3\n0 1 0\n0 0 0", &["-k 0"]),
    ("A maze (K=2)\nS.G", &["-k 2", "-k 0"]),
    ("S..\n\nS.G", &["--case 2"]),
    ("dr = [1, 0, -1, 0]\n\nS.G", &["--case 1"]),
    ("1\n3 2\n0 0 0", &[]),
    // The border is a wall, although the opposite reading has a way too.
    ("WWWWW\nWSFFW\nWWWGW\nWWWWW", &["--wall W --free F"]),
    // A size is no K.
    ("3\nS..\n##.\nG..", &["-k 0"]),
    // `-k` would change the first map.
    ("2\n2 1\n0 0\n\n3 1\n0 0 0", &["--case 1"]),
    // Nothing shows which symbol is the wall, or which is the start.
    ("OOX\nXOO", &[]),
    ("S.x\n#.G", &[]),
    ("%%%%%\n%P F%\n%%%%%", &[]),
    // There is no way, or there are more symbols than a maze has.
    ("$!$!\n!S$$\n$!.G", &[]),
    ("S.k#\n#D.G", &[]),
];

#[test]
fn each_suggestion_says_how_it_differs_and_gives_its_answer() {
    let described = |text| describe_each(&refusal(text).suggestions, Lang::En);
    assert_eq!(
        described("110\n011"),
        ["plain maze 2×3, 2 walls, (0, 0) to (1, 2): answer 3 (4 cells)"]
    );
    assert_eq!(
        described("K is 1\nS#.\n#.G"),
        ["monkey 2×3 K=1: answer 1", "plain maze 2×3: no way, answer -1"]
    );
}

#[test]
fn with_no_likely_reading_the_known_problems_are_listed() {
    let report = refusal("S.k#\n#D.G").describe(Lang::En);
    assert!(report.contains("another puzzle") && report.contains("monkey (1600)"), "{report}");
    assert!(!refusal("#####\n#A.B#\n#####").describe(Lang::En).contains("another puzzle"));
}

#[test]
fn a_refusal_offers_the_options_that_open_the_file() {
    for (text, expected) in REFUSED {
        let error = refusal(text);
        let offered: Vec<String> =
            error.suggestions.iter().map(|one| as_options(&one.source.hints)).collect();
        assert_eq!(offered, expected, "{text}");
        for lang in [Lang::En, Lang::Ko] {
            assert!(
                expected.iter().all(|options| error.describe(lang).contains(options)),
                "{text}"
            );
        }
    }
}

#[test]
fn the_lines_that_it_offers_do_what_its_options_do() {
    let mut tried = 0;
    for (text, _) in REFUSED {
        let error = refusal(text);
        let report = error.describe(Lang::En);
        let Some((_, offer)) = report.split_once("one to a line: ") else { continue };
        let lines: Vec<&str> = offer.split('`').skip(1).step_by(2).chain([text]).collect();
        let source = Source::parse(Origin::Pasted, lines.join("\n").as_bytes(), Hints::default());
        assert_eq!(
            source.expect(text).cases[0].map,
            error.suggestions[0].source.cases[0].map,
            "{text}"
        );
        tried += 1;
    }
    assert_eq!(tried, 8);
}
