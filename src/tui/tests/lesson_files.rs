//! The lesson format: what a file can say, what is wrong with one, and reading it again.

use std::fs;

use super::User;
use super::lessons::presenting;
use crate::puzzles::parts::BuiltIn;
use crate::puzzles::test_maps::maps_of_random_puzzles;
use crate::solver::map::{Cell, Map};
use crate::solver::mistake::Mistake;
use crate::solver::variant::Variant;
use crate::support::i18n::Lang;
use crate::tui::controls::Direction;
use crate::tui::lesson::words;
use crate::tui::lesson::{Lesson, SearchCache};
use crate::tui::player::{Searches, StepSize};

fn checked(text: &str) -> Result<Lesson, String> {
    Lesson::parse(text, None)
        .and_then(|lesson| lesson.check(usize::MAX, &SearchCache::default()).map(|()| lesson))
        .map_err(|error| words::lesson_error(Lang::En, "x", &error))
}

#[test]
fn a_lesson_in_one_language_serves_both_and_finds_maps_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("row.txt"), "S..G").unwrap();
    let text =
        "// mine\r\nslide.ko: 첫 장\r\nmap: row.txt\r\nsay.ko: 답은 {answer},\r\n  {{끝}\r\n";
    let lesson = Lesson::parse(text, Some(folder.path())).unwrap();
    User::with(|app| app.teach(lesson)).expect("답은 3, {끝}");
}

#[test]
fn lists_and_code_keep_their_lines() {
    let text = "slide: x\nshow: text\nsay: Do\n  this:\n  1. take\n// aside\n     it\n  - mark\n\n  Done.\n\
        code:\n  if (a) {\n  \tb; // why\n  }\nlines: 2";
    let screen = presenting(text).screen();
    let rows: Vec<&str> =
        screen.lines().map(|row| row.trim().trim_end_matches([' ', '│'])).collect();
    for row in ["Do this:", "1. take it", "- mark", "Done.", "│ if (a) {", "│►    b; // why"]
    {
        assert!(rows.contains(&row), "{row}\n{screen}");
    }
}

#[test]
fn a_highlight_is_drawn_in_every_theme() {
    let slide = "slide: x\nmap: monkey\nat: layer 2\n";
    let [mut plain, mut lit] =
        ["", "highlight: (0, 1, 1)"].map(|key| presenting(&format!("{slide}{key}")));
    assert_ne!(plain.colours(), lit.colours());
    let [plain, lit] =
        [plain.mono(), lit.mono()].map(|user| [0, 1].map(|nth| user.tile(nth, Cell::new(0, 1))));
    assert!(plain[0] == lit[0] && plain[1] != lit[1]);
}

#[test]
fn a_title_after_step_and_rows_below_a_puzzle_are_used() {
    let mut user = presenting(
        "slide: One\nmap: breaker\n  1 3 1\n  010\nstep: Two\nsay: {answer} cells\nstep:",
    );
    user.expect("One").press("PgDn").expect("Two").expect("3 cells").press("PgDn").expect("Two");
}

#[test]
fn kept_words_speak_of_the_moment_that_they_were_written_for() {
    let text =
        "slide: At {now = 1}\nmap: maze\nat: layer 1\nsay: Layer {now = 1}.\nstep:\nat: layer 2";
    assert!(checked(text).is_ok());
    presenting(text).press("PgDn").expect("At 1").expect("Layer 1.");
}

#[test]
fn a_line_with_no_effect_is_pointed_out() {
    for (lines, expected) in [
        ("at: layer 1\nat: end", "line 3: this is not used, because line 4 has the same key"),
        ("show: play\nat: end", "line 4: this has no effect beside `show: play`"),
        ("inspect: 0 0\nrun: yes", "line 4: this has no effect beside `inspect:`"),
        ("show: solution\npanels: code", "line 4: this has no effect beside `show: solution`"),
    ] {
        presenting(&format!("slide: x\nmap: monkey\n{lines}")).expect(expected);
    }
}

#[test]
fn a_fault_is_reported_with_its_line() {
    for (text, expected) in [
        ("", "line 1: the lesson has no `slide:`"),
        ("lesson: x\nsay: hello", "line 2: this belongs to a slide"),
        ("slide: x\nsay: hello", "line 1: the first slide with a board"),
        ("slide: x\nmap: log\nhello", "line 3: expected `key: value`"),
        ("slide: x\nmap: log\nshw: play", "line 3: `shw` is not a key"),
        ("slide: x\nmap: log\nshow: film", "line 3: expected one of: search"),
        ("slide: x\nmap: log\nat: layer 99", "line 3: that is past the end; the last is 15"),
        ("slide: x\nmap: maze\nat: move 400", "line 3: that is past the end"),
        ("slide: x\nmap: log\nat: difference", "line 3: there is no difference"),
        ("slide: x\nmap: late-mark\nmistake: late-mark\nat: cause", "line 4: there is no cause"),
        ("slide: x\nmap: log\njumps: 2", "line 3: the log puzzle has no K"),
        (
            "slide: x\nmap: log\nmistake: jumps-first",
            "line 3: jumps-first is not a mistake of the log",
        ),
        ("slide: x\nmap: log\ninspect: 9 9", "line 3: the map has no such cell"),
        ("slide: x\nmap: log\nsay: {answer = 14}", "line 3: the solver says that answer is 15"),
        ("slide: x\nmap: log\nsay: {wrong answer}", "line 3: {wrong answer} has no value"),
        ("slide: x\nmap: log\nsay: {answer", "line 3: a `{` is never closed"),
        ("slide: x\nmap: nowhere.txt", "line 2: nowhere.txt: there is no such file"),
        ("slide.ko: a\nslide: a", "line 1: this belongs to a slide"),
        (
            "slide: a\nslide.ko: a\nmap: log\nslide.ko: b\nslide: b",
            "line 4: `slide.ko:` goes below",
        ),
        ("slide: x\nmap: log\nshow: predict\nat: end", "line 3: there is no layer here"),
        ("slide: x\nmap: log\nshow: predict\nmistake: late-mark", "line 4: a prediction cannot"),
        ("slide: x\nmap:\n  S..\n  ..\n  ..G", "x:4:5: this row has 2 cells"),
        ("slide: x\nmap: detour\n  S.G", "line 2: this names `detour` and also has rows"),
        ("slide: x\nshow: text\nsay: {answer}", "line 1: the first slide with a board or a fact"),
        ("slide: x\nmap: log\nhighlight: (1, 1) (9, 9)", "line 3: the map has no such cell"),
        ("slide: x\nmap: log\npieces: 1 1 2", "line 3: the map has no such cell"),
        ("slide: x\nmap: log\npanels: graph", "line 3: the graph is drawn only"),
        ("slide: x\nmap: log\nlines: 1", "line 3: `lines:` lights lines"),
        ("slide: x\nmap: log\ncode: a\nlines: 2", "line 4: that is past the end; the last is 1"),
        ("slide: x\nmap: log\nat: parent 16", "line 3: that is past the end; the last is 15"),
    ] {
        let message = checked(text).unwrap_err();
        assert!(message.contains(expected), "{text:?} gave {message}");
    }
}

#[test]
fn a_large_map_is_checked_when_its_slide_is_shown() {
    let text = "slide: a\nmap: maze\nslide: b\nmap: monkey-200\nsay: It has {planes = 3} planes.";
    let lesson = Lesson::parse(text, None).unwrap();
    assert!(lesson.check(Lesson::QUICK, &SearchCache::default()).is_ok() && checked(text).is_err());
    presenting(text).press("PgDn").expect("It has 31 planes").expect("line 5: the solver says");
}

#[test]
fn the_cause_is_another_moment_than_the_first_difference() {
    let mut user = presenting(
        "slide: x\nmap: monkey\nmistake: flat-visited\nat: difference\nstep:\nat: cause",
    );
    assert!(user.player().search_tab().is_at_difference());
    let first = user.player().search_tab().time();
    assert!(
        user.press("PgDn").player().search_tab().is_at_cause()
            && first < user.player().search_tab().time()
    );
}

#[test]
fn a_moment_is_sought_where_stepping_would_stop() {
    let texts =
        BuiltIn::all().map(|map| map.text).chain(Mistake::all().filter_map(Mistake::map_text));
    let maps = texts.map(|text| text.parse::<Map>().unwrap()).chain(maps_of_random_puzzles(12, 1));
    for map in maps.filter(|map| map.states() <= 80) {
        for searches in Variant::worth_comparing(&map)
            .map(Some)
            .chain([None])
            .map(|variant| Searches::new(&map, variant, &Default::default()).unwrap())
        {
            for size in [StepSize::Layer, StepSize::State, StepSize::Move] {
                let (mut time, mut steps) = (0, 0);
                while time < searches.end() {
                    (time, steps) = (searches.step(time, size, Direction::Forward), steps + 1);
                    if steps < 300 || steps % 997 == 0 || time == searches.end() {
                        assert_eq!(searches.stop(size, steps), Ok(time), "{size:?} {steps}\n{map}");
                    }
                }
                assert_eq!(searches.stop(size, steps + 1), Err(steps));
            }
        }
    }
}

#[test]
fn a_lesson_follows_its_files_and_stays_on_its_slide() {
    let folder = tempfile::tempdir().unwrap();
    let (file, map) = (folder.path().join("week.txt"), folder.path().join("row.txt"));
    let slides = "slide: One\nmap: row.txt\nslide: Two\nstep:\nsay: It takes {answer}.\n";
    fs::write(&map, "S.G").unwrap();
    fs::write(&file, slides).unwrap();
    let mut user = User::with(|app| app.teach(Lesson::load(&file).unwrap()));
    user.press("PgDn PgDn").expect("It takes 2.");
    fs::write(&map, "S...G").unwrap();
    user.settle().expect("It takes 4.");
    fs::write(&file, format!("slide: New\nshow: text\n{slides}shw: play")).unwrap();
    user.settle().expect("the old lesson stays").expect("line 8");
    fs::write(&file, format!("slide: New\nshow: text\n{slides}  Yes.")).unwrap();
    user.settle().expect("It takes 4. Yes.").expect("3/3");
    // It is on the list at home, and a change made meanwhile is found on going back.
    user.press("Esc");
    fs::write(&file, "slide: Only\nshow: text").unwrap();
    user.press("Enter").expect("Only");
}

#[test]
fn a_control_character_is_spelled_out_and_is_no_fact() {
    let text = "slide: A\x07\nmap: maze\nsay: Red\x1b[31m, in {answer} moves.";
    let lesson = Lesson::parse(text, None).unwrap();
    lesson.check(usize::MAX, &SearchCache::default()).unwrap();
    User::with(|app| app.teach(lesson)).expect(r"A\u{7}").expect(r"Red\u{1b}[31m, in 15 moves.");
}
