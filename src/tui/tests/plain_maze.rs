//! A map with K = 0 is a plain maze, whichever puzzle it is of.

use super::User;
use crate::support::i18n::Lang;

#[test]
fn no_screen_speaks_of_planes_jumps_or_breaks() {
    let unwanted = [
        "boards",
        "[r][c][",
        "jump",
        "break",
        "broken",
        "K=0",
        "판마다",
        "점프",
        "부수",
        "부순",
        "부술",
    ];
    let tours = [
        "Right Down Right Down Right Right Right Right",
        "4 4 4",
        "End v",
        "Enter Right",
        "p",
        "c",
        "i",
        "Tab Right",
        "Tab Tab Right",
    ];
    for heading in ["", "puzzle: breaker\n"] {
        for (lang, tour) in [Lang::En, Lang::Ko].into_iter().flat_map(|l| tours.map(|t| (l, t))) {
            let mut user = User::on(&format!("{heading}S#.\n..G"), None);
            user.app.appearance.lang = lang;
            user.resize(120, 40);
            for key in tour.split(' ') {
                let screen = user.press(key).wait(1.0).screen().replace("logjump", "");
                assert!(!unwanted.iter().any(|word| screen.contains(word)), "{tour}\n{screen}");
            }
        }
    }
}

#[test]
fn its_answer_is_given_in_moves_and_in_cells() {
    User::on("S.G", None).press("End").wait(5.0).expect("2 moves (3 cells)");
    User::on("puzzle: 2178\nS.G", None).press("End").wait(5.0).expect("3 cells (2 moves)");
}
