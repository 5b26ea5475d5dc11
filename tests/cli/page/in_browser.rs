//! Both kinds of page, used in Chromium by keys, buttons and touch.

use serde_json::json;

use super::browser::Browser;
use super::{LESSON, export, folder_with};

const PHONE: u32 = 390;
const DESKTOP: u32 = 1200;
const PICTURE: &str = "document.querySelector('.current .frame').innerHTML";

/// Waits for step `number`, and returns the text that is to be seen there.
fn arrive_at(browser: &mut Browser, number: usize) -> String {
    browser.wait_for(&format!("place.textContent.startsWith('{number} /')"));
    browser.evaluate("document.body.innerText").as_str().unwrap().to_owned()
}

#[test]
fn a_lesson_goes_by_keys_buttons_and_touch_on_a_phone_and_prints_each_step_with_its_picture() {
    let Some(mut browser) = Browser::start() else { return };
    let folder = folder_with(LESSON);
    export(&folder, "lesson lesson.txt");
    browser.open(&folder.path().join("page.html"), "#3", PHONE);
    let question = arrive_at(&mut browser, 3);
    browser.evaluate("speed.value = '4'");
    assert!(question.contains("Which cells are next?") && !question.contains("These 2."));
    let unrevealed = browser.evaluate(PICTURE);

    browser.press("PageDown", "PageDown");
    assert!(arrive_at(&mut browser, 4).contains("These 2."));
    assert_ne!(browser.evaluate(PICTURE), unrevealed);
    browser.wait_for("location.hash === '#4'");
    for (key, step) in [("ArrowLeft", 3), ("PageUp", 2), ("ArrowRight", 3), (" ", 4), ("Home", 1)] {
        browser.press(key, key);
        arrive_at(&mut browser, step);
    }
    assert!(arrive_at(&mut browser, 1).contains("</title><b>Bold</b>"));
    browser.click("#next", 0.5);
    arrive_at(&mut browser, 2);
    browser.swipe(300, 100);
    arrive_at(&mut browser, 3);
    browser.swipe(100, 300);
    arrive_at(&mut browser, 2);
    browser.click("summary", 0.5);
    browser.click(r##"nav a[href="#5"]"##, 0.5);
    arrive_at(&mut browser, 5);
    browser.wait_for("location.hash === '#5'");

    // Replay leaves the picture that the animation ends with, and comes back to it.
    browser.wait_for("play.textContent === 'Play'");
    let end = browser.evaluate(PICTURE);
    browser.evaluate(&format!(
        "new MutationObserver(() => window.moved ||= {PICTURE} !== {end})
         .observe(document.querySelector('.current .frame'), {{ childList: true }})"
    ));
    browser.click("#replay", 0.5);
    browser.wait_for(&format!("window.moved === true && {PICTURE} === {end}"));

    assert_eq!(browser.evaluate("document.title"), "<i>Week</i> & 1");
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), PHONE);
    let selected = "getSelection().selectAllChildren(document.querySelector('.current .code'));
                    getSelection().toString().trim()";
    assert_eq!(
        browser.evaluate(selected),
        "</script><script>document.title = 'run'</script> 한글|"
    );

    browser.evaluate("dispatchEvent(new Event('beforeprint'))");
    browser.call("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    let handout = arrive_at(&mut browser, 5);
    for once in ["Bold", "Guess", "Watch the way.", "How <far> is it?", "It is 3 moves", "These 2."]
    {
        assert_eq!(handout.matches(once).count(), 1, "{once} in {handout}");
    }
    assert!(!handout.contains("Next"));
    // The first question and its answer share a picture. The prediction has one before and one after.
    let numbers = "[...document.querySelectorAll('.sides')].filter(sides => sides.clientHeight)
                   .map(sides => sides.querySelectorAll('.waiting').length)";
    assert_eq!(browser.evaluate(numbers), json!([0, 1, 2, 0, 0]));
}

#[test]
fn a_map_steps_slides_plays_and_replays() {
    let Some(mut browser) = Browser::start() else { return };
    let folder = folder_with("S.G");
    export(&folder, "export lesson.txt");
    browser.open(&folder.path().join("page.html"), "", DESKTOP);
    browser.evaluate("speed.value = '2'");
    browser.press("ArrowRight", "ArrowRight");
    assert!(arrive_at(&mut browser, 2).contains("Search"));
    browser.click("#slider", 0.999);
    assert!(arrive_at(&mut browser, 6).contains("Solution"));
    browser.wait_for("location.hash === '#6'");

    // With Korean input on, the key of R types this letter. The solution starts at step 4.
    browser.evaluate(
        "window.seen = [];
         new MutationObserver(() => seen.push(parseInt(place.textContent)))
         .observe(place, { childList: true })",
    );
    browser.press("ㄱ", "KeyR");
    browser.wait_for("seen.length === 3 && play.textContent === 'Play'");
    assert_eq!(browser.evaluate("seen"), json!([4, 5, 6]));

    // At the end, Play starts again. A step by hand pauses it.
    browser.click("#play", 0.5);
    browser.wait_for("seen[3] === 1 && play.textContent === 'Pause'");
    browser.press("Home", "Home");
    arrive_at(&mut browser, 1);
    assert_eq!(browser.evaluate("play.textContent"), "Play");
}

#[test]
fn the_reader_steps_predicts_and_moves_the_piece_at_both_widths() {
    let Some(mut browser) = Browser::start() else { return };
    let folder = folder_with(LESSON);
    export(&folder, "lesson lesson.txt");
    for width in [PHONE, DESKTOP] {
        browser.open(&folder.path().join("page.html"), "#2", width);
        browser.click("#earlier", 0.5);
        assert!(arrive_at(&mut browser, 2).contains("exactly 2 moves"));
        browser.press(",", "Comma");
        assert!(arrive_at(&mut browser, 2).contains("exactly 1 move"));
        browser.evaluate("speed.value = '16'");
        browser.click("#play", 0.5);
        browser.wait_for("later.disabled && play.textContent === 'Play'");

        // Layer 1 is (0, 1) and (1, 0). The last tap takes a mark away again.
        browser.click("#next", 0.5);
        for state in [1, 2, 5, 5] {
            browser.click(&format!(r#".target[data-state="{state}"]"#), 0.5);
        }
        browser.click("#next", 0.5);
        let verdict = arrive_at(&mut browser, 4);
        for part in ["1 hit, 1 missed, 1 false", "Missed: (1, 0)", "leads to (0, 2)"] {
            assert!(verdict.contains(part), "{part} in {verdict}");
        }

        browser.press("End", "End");
        browser.press("ArrowUp", "ArrowUp");
        assert!(arrive_at(&mut browser, 6).contains("off the board"));
        // The first cell that can be tapped is below the start, and leads nowhere.
        browser.click(".target[data-to]", 0.5);
        assert_eq!(browser.evaluate("document.querySelector('.piece').getAnimations().length"), 2);
        for key in ["ArrowUp", "ArrowRight", "ArrowRight", "ArrowDown"] {
            browser.press(key, key);
        }
        assert!(arrive_at(&mut browser, 6).contains("the shortest way takes 3 moves"));
        browser.click("#undo", 0.5);
        assert_eq!(browser.evaluate("made.textContent"), "4");
        browser.click("#restart", 0.5);
        for key in ["ArrowRight", "ArrowRight", "ArrowDown"] {
            browser.press(key, key);
        }
        assert!(arrive_at(&mut browser, 6).contains("nobody can do better"));
    }
}

/// The steps of the page that have text under 11 pixels, or anything but a scrolling box's contents
/// past the window's edge, or boards that lie over a panel.
const UNREADABLE_STEPS: &str = "[...document.querySelectorAll('section')].flatMap((section, nth) => {
    slider.value = nth + 1;
    slider.dispatchEvent(new Event('input'));
    const shown = [...section.querySelectorAll('*')].filter(each => each.getClientRects().length);
    const scale = each => each.tagName === 'text' ? each.getScreenCTM().a : 1;
    const isSmall = each => parseFloat(getComputedStyle(each).fontSize) * scale(each) < 10.99;
    const edge = each => Math.min(innerWidth,
        each.matches('.side > svg') ? each.closest('.boards').getBoundingClientRect().right + 1 : Infinity);
    const sticksOut = each => !each.closest('.scrolls') && each.getBoundingClientRect().right > edge(each);
    return shown.some(each => isSmall(each) || sticksOut(each)) ? [nth + 1] : [];
})";

#[test]
fn the_lecture_is_readable_at_every_width_and_keeps_the_conventions() {
    let Some(mut browser) = Browser::start() else { return };
    let folder = tempfile::tempdir().unwrap();
    export(&folder, "lesson");
    for width in [360, PHONE, 800, DESKTOP] {
        browser.open(&folder.path().join("page.html"), "#12", width);
        arrive_at(&mut browser, 12);
        browser.evaluate("window.writes = 0; navigation.onnavigate = () => { writes += 1 }");
        assert_eq!(browser.evaluate(UNREADABLE_STEPS), json!([]), "at {width} pixels");
        // The slider has passed every step, and the address is written once.
        browser.wait_for("location.hash === `#${slider.max}`");
        assert_eq!(browser.evaluate("writes"), 1);
    }

    browser.click("summary", 0.5);
    assert_eq!(
        browser.evaluate("document.querySelector('[aria-current=true]').text"),
        "Now write it yourself"
    );
    browser.press("Escape", "Escape");
    assert_eq!(browser.evaluate("document.querySelector('details').open"), false);
    browser.click("summary", 0.5);
    browser.evaluate("document.querySelector('nav').scrollTop = 0");
    browser.click("nav .lesson", 0.5);
    arrive_at(&mut browser, 1);
    for (key, step) in [("PageDown", 2), ("PageDown", 3), ("PageDown", 4), ("Shift+ ", 3)] {
        browser.press(key, "");
        arrive_at(&mut browser, step);
    }
    browser.evaluate("back.focus()");
    browser.press(" ", "Space");
    arrive_at(&mut browser, 2);
}
