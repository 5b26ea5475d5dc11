//! The options that a refusal offers.

use crate::mapfile::Hints;
use crate::mapfile::load::{LoadError, Origin, Source, as_options};
use crate::support::i18n::Lang;

fn refusal(text: &str) -> LoadError {
    Source::parse(Origin::Pasted, text.as_bytes(), Hints::default()).expect_err(text)
}

const REFUSED: [(&str, &[&str]); 16] = [
    ("OOX\nXOO", &["--wall X --free O"]),
    ("⬜⬛⬜\n⬜⬜⬜", &["--wall \"⬛\" --free \"⬜\""]),
    ("길벽길\n길길길", &["--wall 벽 --free 길"]),
    ("S.x\n#.G", &["--wall x", "--free x"]),
    ("S$.\n!.G", &["--wall '$!'"]),
    ("+-+-+\n|S G|\n+-+-+", &["--wall \"+-|\""]),
    ("%%%%%\n%P .%\n%%%%%", &["--wall \"%\" --start P --goal \".\""]),
    ("#####\n#A.B#\n#####", &["--start A --goal B", "--goal A"]),
    ("2 1 0\n0 0 3", &["--start 2 --goal 3", "--start 3 --goal 2"]),
    ("# ###\n#   #\n### #", &["--start \"0,1\" --goal \"2,3\""]),
    ("110\n011", &["--free 1", "--start \"0,2\" --goal \"1,0\""]),
    ("0O0\n010", &["--free O"]),
    ("2 3\n010\n000", &["--puzzle 1600 -k 0", "--puzzle 14442 -k 1", "--puzzle 2206"]),
    ("A maze (K=2)\nS.G", &["-k 2", "-k 0"]),
    ("S..\n\nS.G", &["--case 2"]),
    ("1\n3 2\n0 0 0", &[]),
];

#[test]
fn a_refusal_offers_the_options_that_open_the_file() {
    for (text, expected) in REFUSED {
        let error = refusal(text);
        let offered: Vec<String> = error.cures.iter().map(|cure| as_options(&cure.hints)).collect();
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
        assert_eq!(source.expect(text).cases[0].map, error.cures[0].cases[0].map, "{text}");
        tried += 1;
    }
    assert_eq!(tried, 12);
}
