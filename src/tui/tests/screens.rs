//! Every screen: what it looks like, and that no size, look or input breaks it.

use crossterm::event::{KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;
use ratatui::style::Color;

use super::User;
use crate::puzzles::parts::BuiltIn;
use crate::solver::mistake::Mistake;
use crate::support::i18n::Lang;
use crate::support::theme::{Appearance, Theme};
use crate::tui::app::App;
use crate::tui::controls::Action;
use crate::tui::controls::keys::{BINDINGS, Key};
use crate::tui::lesson;

/// A user in front of each kind of screen.
fn screens() -> Vec<(&'static str, User)> {
    let pressed = |mut user: User, keys| {
        user.press(keys).wait(0.5);
        user
    };
    let on = |map, keys| pressed(User::opening(map), keys);
    let lesson = || User::with(|app| app.teach(lesson::built_in()[1].1.clone()));
    vec![
        ("home", pressed(User::at_home(), "")),
        ("mistakes", pressed(User::at_home(), "Tab")),
        ("lessons", pressed(User::at_home(), "Tab Tab")),
        ("log-search", on("log", "Right Right Right Down Down Right Right Right Right Right")),
        ("monkey-search", on("monkey", "Right Down Right")),
        ("breaker-search", on("breaker", "Right Right Right Down Right")),
        ("breaker-solution", on("breaker", "Tab End")),
        ("tree", on("monkey", "v Right Right Down Right")),
        ("stack", pressed(User::comparing(Mistake::STACK), "Right Right Right Right Right")),
        ("close-up", on("log-50", "Right Right Right Right Down Right")),
        ("overview", on("log-50", "m End")),
        ("zoomed", on("log-50", "End z z z")),
        ("solution", on("log", "Tab Right Right Right")),
        ("inspect", on("monkey", "End Enter")),
        ("predict", on("monkey", "p Down Space Right Space Enter")),
        ("play", on("monkey", "Tab Tab Down h")),
        ("comparison", pressed(User::comparing(Mistake::FLAT_VISITED), "g")),
        ("wasteful", pressed(User::comparing(Mistake::LATE_MARK), "End")),
        ("lesson", pressed(lesson(), "PgDn PgDn PgDn")),
        ("editor", on("log", "e Left Space")),
        ("help", on("log", "?")),
        ("rules", on("monkey", "i")),
        ("picker", on("log", "c")),
        ("cases", pressed(User::on("S.G\n\nS..G", None), "n")),
        ("question", on("log", "e Space q")),
        ("prompt", on("log", "e n 8")),
    ]
}

#[test]
fn screens_match_their_snapshots() {
    for (name, mut user) in screens() {
        user.app.appearance.theme = Theme::Mono;
        insta::assert_snapshot!(name, user.settle().screen());
    }
}

#[test]
fn korean_screens_match_their_snapshots() {
    for (name, mut user) in screens() {
        user.app.appearance = Appearance { theme: Theme::Mono, ascii: false, lang: Lang::Ko };
        insta::assert_snapshot!(format!("{name}-korean"), user.resize(100, 30).screen());
    }
}

#[test]
fn coloured_screens_match_their_snapshots() {
    let dark =
        ["home", "log-search", "overview", "solution", "play", "wasteful", "breaker-solution"];
    let light = ["monkey-search", "predict", "comparison", "lesson", "editor", "tree"];
    for (name, mut user) in screens() {
        if dark.contains(&name) {
            insta::assert_snapshot!(format!("{name}-dark"), user.resize(80, 24).colours());
        }
        if light.contains(&name) {
            user.app.appearance.theme = Theme::Light;
            insta::assert_snapshot!(format!("{name}-light"), user.resize(120, 35).colours());
        }
    }
}

#[test]
fn every_screen_draws_at_every_width_and_height() {
    let mut browsing = User::at_home();
    browsing.press("o");
    for (nth, (_, mut user)) in screens().into_iter().chain([("browser", browsing)]).enumerate() {
        user.app.appearance.lang = if nth % 2 == 0 { Lang::Ko } else { Lang::En };
        let sizes = (0..=84).flat_map(|cols| (0..=26).map(move |rows| (cols, rows)));
        // Each screen is drawn on both sides of the smallest size and at a quarter of the others,
        // among which are every width and every height. Any four screens in a row cover them all.
        // The note that asks for room is the same on every screen, so only the first four draw it.
        let sizes = sizes.filter(|&(cols, rows): &(u16, u16)| {
            let is_at_limit = (39..=40).contains(&cols) && (11..=12).contains(&rows);
            let is_repeated_note = nth >= 4 && (cols < 40 || rows < 12);
            is_at_limit || !is_repeated_note && (usize::from(cols + rows) + nth) % 4 == 0
        });
        for (cols, rows) in sizes.chain([(500, 12), (40, 200), (300, 90)]) {
            let asks_for_room = user.resize(cols, rows).regions.buttons.is_empty();
            assert_eq!(asks_for_room, cols < 40 || rows < 12, "{cols}×{rows}:\n{}", user.screen());
        }
    }
}

#[test]
fn nothing_is_cut_off_at_the_usual_sizes_in_either_language() {
    for (name, mut user) in screens() {
        for (lang, (cols, rows)) in [Lang::En, Lang::Ko]
            .into_iter()
            .flat_map(|lang| [(80, 24), (120, 35), (200, 50)].map(|size| (lang, size)))
        {
            user.app.appearance.lang = lang;
            // An ellipsis that is meant stands apart, or ends an item at home that opens more.
            let screen = user.resize(cols, rows).screen().replace(" …", "").replace("│…", "");
            let cut = screen.matches('…').count() - usize::from(name == "home");
            assert_eq!(cut, 0, "{name}:\n{}", user.screen());
        }
    }
}

#[test]
fn ascii_is_ascii_and_mono_has_no_colour() {
    for (name, mut user) in screens() {
        user.app.appearance = Appearance { theme: Theme::Dark, ascii: false, lang: Lang::En };
        let unicode_marks = user.settle().screen().matches('?').count();
        user.app.appearance.ascii = true;
        assert!(user.settle().screen().is_ascii(), "{name}");
        assert_eq!(
            user.screen().matches('?').count(),
            unicode_marks,
            "{name} has a symbol with no stand-in"
        );

        user.app.appearance = Appearance { theme: Theme::Mono, ascii: false, lang: Lang::En };
        assert!(
            user.settle().buffer.content.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]),
            "{name}"
        );
    }
}

#[test]
fn no_key_has_two_meanings_in_one_context() {
    let keys: Vec<_> =
        BINDINGS.iter().flat_map(|b| b.all_keys().map(move |&(key, _)| (b.context, key))).collect();
    for (index, key) in keys.iter().enumerate() {
        assert!(!keys[..index].contains(key), "{key:?} is bound twice");
    }
}

#[test]
fn random_input_never_panics_and_leaves_a_screen() {
    // Half of the screens go to another thread, since this is among the last tests to start.
    std::thread::scope(|scope| {
        (0..2).for_each(|half| _ = scope.spawn(move || use_at_random(half)))
    });
}

fn use_at_random(half: usize) {
    let mut random = Pcg32::seed_from_u64(1600);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    // Saving would write files, and the browser would wander over the disk.
    let harmless = |action| !matches!(action, Action::Save | Action::SaveAs | Action::Open);
    let keys: Vec<Key> = BINDINGS.iter().flat_map(|b| b.all_keys()).map(|&(key, _)| key).collect();
    let tiny = ["5\n1 1\n0", "S#G", "BBBEEE", "jumps: 40\nS.\n.G\n\nB.E\nB.E\nB.E"]
        .map(|map| User::on(map, None));
    for mut user in screens().into_iter().map(|(_, user)| user).chain(tiny).skip(half).step_by(2) {
        for _ in 0..400 {
            let at = (
                below(usize::from(user.buffer.area.width)) as u16,
                below(usize::from(user.buffer.area.height)) as u16,
            );
            let key = keys[below(keys.len())];
            let pressed = user
                .regions
                .buttons
                .iter()
                .find(|(area, _)| area.contains(at.into()))
                .map(|&(_, action)| action);
            let meant = crate::tui::controls::keys::action(&user.app.contexts(), key);
            if is_on_last_rows(&user.app) {
                user.press("Esc Home");
            }
            if ![pressed, meant].into_iter().flatten().all(harmless) {
                continue;
            }
            match below(20) {
                0 => user.resize(40 + below(120) as u16, 12 + below(40) as u16),
                1 => user.wait_if_animating(below(30) as f64 / 10.0),
                2 | 3 => user.click(at),
                4 => user.drag(at),
                5 => user.mouse(MouseEventKind::Down(MouseButton::Right), at),
                6 => {
                    user.mouse([MouseEventKind::ScrollUp, MouseEventKind::ScrollDown][below(2)], at)
                }
                _ => user.send_lazily(match key {
                    Key::Plain(code) => code.into(),
                    Key::Shift(code) => KeyEvent::new(code, KeyModifiers::SHIFT),
                    Key::Ctrl(c) => super::key(&format!("Ctrl-{c}")),
                }),
            };
            assert!(!user.regions.buttons.is_empty());
        }
    }
}

/// Whether home has the largest map chosen, which is slow, or the browser.
fn is_on_last_rows(app: &App) -> bool {
    app.workspace.is_none()
        && app.home.as_ref().is_some_and(|home| home.selected >= BuiltIn::all().count() - 1)
}
