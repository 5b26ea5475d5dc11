//! The built-in lessons, and presenting them.

use super::User;
use crate::puzzles::ProblemId;
use crate::puzzles::parts::source_lines;
use crate::support::i18n::Lang;
use crate::tui::controls::Category;
use crate::tui::lesson::words;
use crate::tui::lesson::{self, BUILT_IN_TEXTS, Lesson, SearchCache, fields};

pub fn presenting(text: &str) -> User {
    User::with(|app| app.teach(Lesson::parse(text, None).unwrap()))
}

/// On the first step of the built-in slide with `title`.
fn on_slide(title: &str) -> User {
    let mut user = User::with(|app| app.teach(lesson::built_in()[0].1.clone()));
    let (slides, _) = user.app.lesson_cursor().unwrap().slides();
    let row = slides.iter().position(|slide| slide.current().title.draft(Lang::En) == title);
    user.press("n").press(&"Down ".repeat(row.unwrap())).press("Enter").wait(0.5);
    user
}

/// Checking holds each `{fact = value}` against the solver, so it is enough that the lessons pass
/// and state no number in any other way.
#[test]
fn every_number_in_a_built_in_lesson_is_checked_by_the_solver() {
    for (name, text) in BUILT_IN_TEXTS.into_iter().chain([lesson::TOUR]) {
        let checked = Lesson::parse(text, None)
            .and_then(|lesson| lesson.check(usize::MAX, &SearchCache::default()).map(|()| lesson));
        let lesson =
            checked.unwrap_or_else(|e| panic!("{}", words::lesson_error(Lang::En, name, &e)));
        assert!(lesson.steps.iter().all(|step| step.unused.is_empty()), "{name}");
        let fields = fields::split(text).unwrap();
        let is_said = |key: &str| key.starts_with("say") || key.starts_with("ask");
        for field in fields.iter().filter(|field| is_said(&field.key)) {
            let prose = field.prose();
            let words =
                prose.lines().flat_map(|line| line.split(' ').skip_while(|w| fields::is_bullet(w)));
            let numbers = ProblemId::numbers().map(|problem| problem.to_string());
            let said = numbers
                .chain(["3×3", "d + 1", "1 << n", "distance 0", "거리 0"].map(String::from))
                .fold(words.collect::<Vec<_>>().join(" "), |said, name| said.replace(&name, ""));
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
fn a_clicker_alone_goes_through_all_lessons_with_nothing_cut_off() {
    let screens = [Lang::En, Lang::Ko].into_iter().flat_map(|l| [(l, (80, 24)), (l, (100, 30))]);
    let (lecture, more) = lesson::built_in().split_at(lesson::lecture().len());
    for ((lang, (cols, rows)), lessons) in screens.flat_map(|one| [(one, lecture), (one, more)]) {
        let mut user = User::with(|app| app.teach(lessons[0].1.clone()));
        user.app.appearance.lang = lang;
        user.resize(cols, rows);
        for step in lessons.iter().flat_map(|(_, lesson)| &lesson.steps) {
            for words in [&step.title, &step.text] {
                assert_ne!(words.draft(Lang::En), words.draft(Lang::Ko));
                user.expect(&words.draft(lang).replace('`', ""));
            }
            // A slide of plain text has no player.
            let player = step.has_board().then(|| user.player());
            let asked =
                player.and_then(|player| player.panels().chosen.clone()).unwrap_or_default();
            assert!(
                asked.iter().all(|panel| user.regions.panels.contains(panel)),
                "{}",
                user.screen()
            );
            if player.is_some_and(|player| player.search_tab().prediction().is_some()) {
                let prediction = user.press("PgDn").player().search_tab().prediction();
                assert!(prediction.unwrap().results.is_some());
                user.expect(&step.answer.as_ref().unwrap().draft(lang));
            }
            for _ in 0..2 {
                assert!(!user.screen().replace("… ", "").contains('…'), "{}", user.screen());
                user.wait_if_animating(15.0);
            }
            user.press("PgDn");
        }
        user.expect(lang.pick("That was the last slide", "마지막 슬라이드"));
    }
}

#[test]
fn the_maze_lesson_shows_the_search_of_the_plain_mazes_solution() {
    let (_, lesson) = BUILT_IN_TEXTS.into_iter().find(|&(name, _)| name == "maze").unwrap();
    let solution = source_lines(ProblemId::plain_maze().unwrap().solutions().unwrap().python);
    let search = solution.filter(|line| !line.tags.is_empty() && line.tags != ["bfs"]);
    // A block of a lesson is indented by two columns, and the body of a function by four.
    let block: Vec<&str> = search.map(|line| &line.code[2..]).collect();
    assert!(block.len() > 10 && lesson.contains(&block.join("\n")));
}

#[test]
fn a_slide_keeps_its_one_voice_while_the_teacher_steps() {
    let mut user = on_slide("A queue of states to visit");
    user.resize(100, 30).expect("A queue of states");
    let before = user.player().search_tab().time();
    user.step("Right Right").expect("A queue of states");
    assert!(user.player().search_tab().time() > before);
    assert!(!user.sees("They wait in the queue") && !user.sees("paused"), "{}", user.screen());
}

#[test]
fn a_question_hides_the_answers_until_the_next_press() {
    let mut user = on_slide("Copies multiply");
    user.expect("answer ?");
    assert!(!user.sees("48,620") && !user.sees("answer 18") && !user.press("Right").sees("/18"));
    user.press("PgDn").expect("48,620 late-mark").expect("answer 18");

    let mut user =
        presenting("slide: x\nmap: stack\nmistake: stack\nat: end\nask: Well?\nsay: So.");
    user.expect("Well?").expect("answer ?").press("PgDn").expect("So.");
    assert!(!user.sees("answer ?"));
}

#[test]
fn two_monkeys_are_drawn_where_the_text_has_two() {
    let mut user = on_slide("Same cell, different future");
    user.app.appearance.ascii = true;
    let cell = crate::solver::map::Cell::new(0, 2);
    assert!((0..2).all(|board| user.settle().tile(board, cell).contains('@')), "{}", user.screen());
}

#[test]
fn a_reveal_with_nothing_marked_is_no_miss() {
    let mut user = on_slide("Your turn: the next layer");
    assert!(!user.press("PgDn").sees("missed") && !user.press("Down").sees("issed"));
    user.expect("2,1").press("PgDn Down Space Enter").expect("1 hit, 2 missed");
}

#[test]
fn enter_after_a_reveal_goes_to_the_next_step_and_keeps_the_score() {
    let mut user = on_slide("Your turn: the next layer");
    user.press("Right Space Enter Enter Down").expect("Once more").expect("1 hit, 2 missed");
}

#[test]
fn leaving_a_lesson_keeps_the_place() {
    let mut user = on_slide("One board for each count");
    user.press("PgDn Esc Esc").expect("Lessons").expect("3/7");
    user.press("Tab Tab Tab Tab Down Enter").expect("It is one graph");
    // PgUp goes back into the lesson before.
    user.press("n Up Up Enter PgUp").expect("BFS in Python");
}

#[test]
fn the_numbers_follow_an_edit_and_pgdn_asks_nothing() {
    let text = "slide: One\nmap:\n  S.G\n  ...\nat: end\nsay: It is {answer = 2} by {path 2}, {layer 2}.\nslide: Two";
    let mut user = presenting(text);
    user.expect("It is 2 by (0, 2), 2.").press("e Up Space e");
    user.expect("It is 4 by (1, 1), 1.").expect("edited map");
    user.press("e Down Space e").expect("It is -1 by ?, ?.");
    assert!(user.press("PgDn").expect("Two").app.dialog.is_none());
    // The slide is as it was written, and the editor still has the edits.
    user.press("PgUp").expect("It is 2 by").press("e e").expect("It is -1 by");
}

#[test]
fn a_clicker_cannot_lose_the_lecture() {
    let mut user = on_slide("One board for each count");
    // The button that starts and ends a slide show sends Esc and F5 in turn.
    for keys in ["Esc F5", "Esc Esc F5", "Esc Esc PgDn"] {
        user.press(keys).expect("One board for each count");
    }
    user.press("Esc").expect("One board for each count");
}

#[test]
fn the_tour_leads_home_and_enter_alone_goes_through_it() {
    for lang in [Lang::En, Lang::Ko] {
        let mut user = User::at_home();
        user.app.appearance.lang = lang;
        user.press("Enter");
        for step in &lesson::tour().steps {
            user.expect(&step.title.draft(lang)).wait(10.0).expect(step.keys.get(lang));
            assert!(!user.screen().contains('…'), "{}", user.screen());
            user.press("Enter");
        }
        user.expect(lang.pick("Start here", "여기서 시작"));
    }
}

#[test]
fn a_clicker_starts_the_lecture_from_the_list_of_lessons() {
    let mut user = User::with(|app| app.show_home(Category::Lessons));
    user.press("PgDn").expect("Find the shortest way");
}
