//! Both kinds of page, used in Chromium by keys, buttons and touch.

use serde_json::json;

use super::browser::Browser;
use super::{LESSON, export, folder_with};

const PHONE: u32 = 360;
const DESKTOP: u32 = 1200;
const PICTURE: &str = "document.querySelector('.current svg').innerHTML";

/// Waits for step `number`, in the address too, and returns the text that is to be seen there.
fn arrive_at(browser: &mut Browser, number: usize) -> String {
    browser.wait_for(&format!("place.textContent.startsWith('{number} /')"));
    browser.wait_for(&format!("location.hash === '#{number}'"));
    browser.evaluate("document.body.innerText").as_str().unwrap().to_owned()
}

#[test]
fn a_lesson_goes_by_keys_buttons_and_touch_on_a_phone_and_prints_each_slide_once() {
    let Some(mut browser) = Browser::start() else { return };
    let folder = folder_with(LESSON);
    export(&folder, "lesson lesson.txt");
    browser.open(&folder.path().join("page.html"), "#3", PHONE);
    let question = arrive_at(&mut browser, 3);
    assert!(question.contains("Which cells are next?") && !question.contains("These 2."));
    let unrevealed = browser.evaluate(PICTURE);

    browser.press("PageDown", "PageDown");
    assert!(arrive_at(&mut browser, 4).contains("These 2."));
    assert_ne!(browser.evaluate(PICTURE), unrevealed);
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
    browser.click("nav a:last-child", 0.5);
    arrive_at(&mut browser, 5);

    // Replay leaves the picture that the animation ends with, and comes back to it.
    let end = browser.evaluate(PICTURE);
    browser.evaluate(&format!(
        "new MutationObserver(() => window.moved ||= {PICTURE} !== {end})
         .observe(document.querySelector('.current svg'), {{ childList: true }})"
    ));
    browser.click("#replay", 0.5);
    browser.wait_for(&format!("window.moved === true && {PICTURE} === {end}"));

    assert_eq!(browser.evaluate("document.title"), "<i>Week</i> & 1");
    assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), PHONE);
    // A cell is 10 wide. Each syllable has two, and the bar after them has one.
    let centres = "[...'한글|'].map(letter => [...document.querySelectorAll('.current text')]
                   .find(text => text.textContent === letter).x.baseVal[0].value)";
    let gaps = format!("(([a, b, c]) => [b - a, c - b])({centres})");
    assert_eq!(browser.evaluate(&gaps), json!([20, 15]));

    browser.evaluate("dispatchEvent(new Event('beforeprint'))");
    browser.call("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    let handout = arrive_at(&mut browser, 5);
    for once in ["Bold", "Guess", "Walk", "How <far> is it?", "It is 3 moves", "These 2."] {
        assert_eq!(handout.matches(once).count(), 1, "{once} in {handout}");
    }
    assert!(!handout.contains("Next"));
    let pictures = "[...document.querySelectorAll('svg')].filter(svg => svg.clientHeight).length";
    assert_eq!(browser.evaluate(pictures), 3);
}

#[test]
fn a_map_steps_slides_plays_and_replays() {
    let Some(mut browser) = Browser::start() else { return };
    let folder = folder_with("S.G");
    export(&folder, "export lesson.txt");
    browser.open(&folder.path().join("page.html"), "", DESKTOP);
    browser.press("ArrowRight", "ArrowRight");
    assert!(arrive_at(&mut browser, 2).contains("Search"));
    browser.click("#slider", 0.999);
    assert!(arrive_at(&mut browser, 6).contains("Solution"));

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
