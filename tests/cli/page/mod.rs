//! Lessons and maps as web pages: what the files hold. `in_browser` has what they do.

#[cfg(unix)]
mod browser;
#[cfg(unix)]
mod in_browser;

use std::fs;

use tempfile::{TempDir, tempdir};

use crate::support::{CommandExt, logjump};

/// A question, a prediction, an animation and a game, with markup in all that a teacher can write.
const LESSON: &str = "\
lesson: <i>Week</i> & 1

slide: </title><b>Bold</b>
map:
  S..
  .#G
at: end
ask: How <far> is it?
say: It is {answer} moves, by `a<b`.

slide: Guess
show: predict
ask: Which cells are next?
say: These {layer 1}.

slide: Walk
show: solution
run: yes
code: </script><script>document.title = 'run'</script> 한글|
say: Watch the way.
keys: Press r to replay.

slide: Try
show: play
say: Move it.
";

/// A folder that holds `text` as `lesson.txt`.
fn folder_with(text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("lesson.txt"), text).unwrap();
    folder
}

/// Has `command` write `page.html` in `folder`, and returns that.
fn export(folder: &TempDir, command: &str) -> String {
    assert_eq!(logjump(&format!("{command} -o page.html")).current_dir(folder).printed(), "");
    fs::read_to_string(folder.path().join("page.html")).unwrap()
}

/// The sentence of each step of `page`, as HTML.
fn sentences(page: &str) -> Vec<&str> {
    let steps = page.split("<section ").skip(1);
    steps.map(|step| step.split_once("<p>").unwrap().1.split_once("</p>").unwrap().0).collect()
}

#[test]
fn a_lesson_has_each_question_before_its_answer_and_its_text_stays_text() {
    let page = export(&folder_with(LESSON), "lesson lesson.txt");
    let expected = [
        "How &lt;far&gt; is it?",
        "It is 3 moves, by <code>a&lt;b</code>.",
        "Which cells are next?",
        "These 2.",
        "Watch the way.",
        "Move it.",
    ];
    assert_eq!(sentences(&page), expected);
    assert!(!page.contains("<i>") && !page.contains("<b>Bold"));
    assert_eq!(page.matches("</script>").count(), 2);
}

#[test]
fn a_page_has_its_own_hints_in_place_of_those_about_keys() {
    let page = export(&tempdir().unwrap(), "lesson tour");
    assert!(!page.contains("Press ") && page.contains("Step and Play, below"));
}

#[test]
fn a_map_too_large_to_tap_is_to_be_worked_out() {
    let lesson = "slide: A\nmap: log-50\nshow: play\nsay: Go.\nslide: B\nshow: predict\nask: Next?";
    let page = export(&folder_with(lesson), "lesson lesson.txt");
    assert_eq!(page.matches("Work it out before going on.").count(), 2);
    assert!(!page.contains("Tap ") && !page.contains(r#"class=\"target"#));
}

#[test]
fn ascii_applies_to_the_pictures() {
    let arrows = |options| {
        let page = export(&tempdir().unwrap(), &format!("export log --show solution {options}"));
        page.split_once(r#"id="data""#).unwrap().1.matches(['→', '↓']).count()
    };
    assert!(arrows("") > 0 && arrows("--ascii") == 0);
}

#[test]
fn the_lecture_is_one_small_file_that_fetches_nothing() {
    let page = export(&tempdir().unwrap(), "lesson --lang ko");
    assert!(page.len() <= 3_000_000, "{} bytes", page.len());
    assert_eq!(page.matches("<h2>").count(), 5);
    assert!(page.contains(r#"<html lang="ko">"#) && page.contains("말이 되고픈 원숭이"));
    assert!(!page.contains("재생되지 않습니다"), "a picture was left still");
    assert!(["src=", "<link", "url(", "@import"].iter().all(|fetch| !page.contains(fetch)));
}

#[test]
fn a_map_has_a_step_for_each_layer_and_move_unless_it_says_that_it_is_thinned() {
    let folder = folder_with(&format!("S{}G", ".".repeat(99)));
    let small = export(&folder, "export monkey");
    // The answer is 6, so there are seven layers and seven places on the path.
    assert_eq!(sentences(&small).len(), 14);
    assert!(!small.contains("skips over"));
    assert_eq!(sentences(&export(&folder, "export monkey --show solution")).len(), 7);
    assert!(export(&folder, "export lesson.txt --show search").contains("skips over"));
}

#[test]
fn the_theme_and_the_mistake_apply() {
    let folder = tempdir().unwrap();
    let page = export(&folder, "export flat-visited --mistake flat-visited --theme dark --title T");
    assert!(page.contains("--paper: #11161c"));
    assert!(sentences(&page)[0].contains("flat-visited"), "{:?}", sentences(&page));
}

#[test]
fn a_lesson_that_is_wrong_or_too_long_leaves_the_old_page() {
    let refusals = [
        ("slide: A\nmap: monkey\nsay: {answer = 1}".to_owned(), "line 3"),
        (format!("slide: A\nshow: text\n{}", "step:\n".repeat(500)), "too long"),
        (
            format!(
                "slide: A\nshow: text\nsay: {}\n{}",
                "word ".repeat(40_000),
                "step:\n".repeat(101)
            ),
            "too long",
        ),
    ];
    for (text, cause) in refusals {
        let folder = folder_with(&text);
        fs::write(folder.path().join("page.html"), "old").unwrap();
        logjump("lesson lesson.txt -o page.html").current_dir(&folder).assert_refused(cause);
        assert_eq!(fs::read_to_string(folder.path().join("page.html")).unwrap(), "old");
    }
}

#[test]
fn a_page_is_never_written_over_the_lesson_or_its_map() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("lesson.html"), "slide: A\nmap: map.html").unwrap();
    fs::write(folder.path().join("map.html"), "S.G").unwrap();
    for (output, cause) in [("lesson.html", "input"), ("map.html", "input"), ("a.pdf", ".html")] {
        let mut command = logjump(&format!("lesson lesson.html -o {output}"));
        command.current_dir(&folder).assert_refused(cause);
    }
}
