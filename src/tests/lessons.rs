//! The built-in lessons, and the format.

use super::User;
use crate::i18n::Lang;
use crate::lesson::{self, BUILT_IN_TEXTS, Lesson, fields};

/// Parsing holds each `{fact = value}` against the solver, so it is enough that the lessons parse
/// and state no number in any other way.
#[test]
fn every_number_in_a_built_in_lesson_is_checked_by_the_solver() {
    for (name, text) in BUILT_IN_TEXTS {
        if let Err(error) = Lesson::parse(text, None) {
            panic!("{}", Lang::En.lesson_error(name, &error));
        }
        for field in
            fields::split(text).unwrap().iter().filter(|field| field.key.starts_with("say"))
        {
            let said = ["1600", "1938", "3×3"]
                .iter()
                .fold(field.text(), |said, name| said.replace(name, ""));
            for (nth, part) in said.split(['{', '}']).enumerate() {
                let checked = if nth % 2 == 1 {
                    part.contains('=')
                } else {
                    !part.contains(|c: char| c.is_ascii_digit())
                };
                assert!(checked, "{name}, line {}: {part}", field.line);
            }
        }
    }
}

#[test]
fn a_slide_that_speaks_of_no_way_shows_a_map_without_one() {
    let lesson = &lesson::built_in()[4].1;
    let steps = lesson.steps.iter().filter(|step| {
        ["no path can exist", "has no way"]
            .iter()
            .any(|claim| step.text.get(Lang::En).contains(claim))
    });
    assert_eq!(
        steps.map(|step| step.player().searches.right.path.is_none()).collect::<Vec<_>>(),
        [true, true]
    );
}

#[test]
fn a_clicker_alone_goes_through_all_lessons_with_nothing_cut_off() {
    for lang in [Lang::En, Lang::Ko] {
        let mut user = User::with(|app| app.teach(lesson::built_in()[0].1.clone()));
        user.app.appearance.lang = lang;
        for step in lesson::built_in().iter().flat_map(|(_, lesson)| &lesson.steps) {
            assert!(
                [&step.text, &step.title]
                    .iter()
                    .all(|words| words.get(Lang::En) != words.get(Lang::Ko))
            );
            user.settle().expect(step.title.get(lang)).expect(step.text.get(lang));
            if user.player().prediction().is_some() {
                assert!(user.press("PgDn").player().prediction().unwrap().results.is_some());
            }
            for _ in 0..2 {
                assert!(!user.screen().replace(" …", "").contains('…'), "{}", user.screen());
                user.wait(15.0);
            }
            user.press("PgDn");
        }
        user.expect(lang.pick("That was the last slide", "마지막 슬라이드"));
    }
}

#[test]
fn the_players_keys_work_on_a_slide() {
    let mut user = User::with(|app| app.teach(lesson::built_in()[0].1.clone()));
    user.press("PgDn Right Right").expect("layer 2/10").expect("A queue of places");
    user.press("PgDn PgUp").expect("layer 0/10").press("Esc").expect("Lessons");
}

#[test]
fn enter_after_a_reveal_goes_to_the_next_step_and_keeps_the_score() {
    let mut user = User::with(|app| app.teach(lesson::built_in()[0].1.clone()));
    user.press(&"PgDn ".repeat(8)).press("Down Space Enter Enter");
    user.expect("two ripples").expect("layer 5/?").expect("1 hit, 3 missed");
}

#[test]
fn a_lesson_in_one_language_serves_both_and_finds_maps_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("row.txt"), "S..G").unwrap();
    let text =
        "// mine\r\nslide.ko: 첫 장\r\nmap: row.txt\r\nsay.ko: 답은 {answer},\r\n  {{끝}\r\n";
    let lesson = Lesson::parse(text, Some(folder.path())).unwrap();
    assert_eq!(lesson.steps[0].text.get(Lang::En), "답은 3, {끝}");
}

#[test]
fn a_fault_is_reported_with_its_line() {
    for (text, expected) in [
        ("", "line 1: the lesson has no `slide:`"),
        ("lesson: x\nsay: hello", "line 2: this belongs to a slide"),
        ("slide: x\nsay: hello", "line 1: the first slide needs a `map:`"),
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
    ] {
        let message = Lang::En.lesson_error("x", &Lesson::parse(text, None).unwrap_err());
        assert!(message.contains(expected), "{text:?} gave {message}");
    }
}

#[test]
fn the_cause_is_another_moment_than_the_first_difference() {
    let text = "slide: x\nmap: monkey\nmistake: flat-visited\nat: difference\nstep:\nat: cause";
    let lesson = Lesson::parse(text, None).unwrap();
    let [first, second] = [0, 1].map(|nth| lesson.steps[nth].player());
    assert!(first.is_at_difference() && second.is_at_cause() && first.time < second.time);
}
