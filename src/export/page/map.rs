//! The page of a map: its search by layer, and its solution by move.

use super::frames::Frames;
use super::stage::Stage;
use super::timeline::Timeline;
use super::{Clip, Mode, Page, Step};
use crate::export::{DRAWING, Show, storyboard};
use crate::puzzles::parts::phrases;
use crate::support::console;
use crate::support::theme::Appearance;
use crate::tui::player::Player;
use crate::tui::view::{self, labels};

pub fn of_map(mut player: Player, title: &str, show: Show, appearance: Appearance) -> String {
    let (lang, mut frames, mut steps) = (appearance.lang, Frames::new(appearance), Vec::new());
    player.set_panels(storyboard::panels(player.map()));
    for &tab in storyboard::tabs(&player, show) {
        player.show_tab(tab);
        let (stage, timeline) = (Stage::new(&player, appearance), Timeline::new(&player));
        let progress = console::progress(DRAWING.get(lang), timeline.stops.len());
        for nth in 0..timeline.stops.len() {
            timeline.go_to(nth, &mut player);
            let picture = Some(frames.add(&stage.frame(&player, false, &|_, _| {})));
            steps.push(Step {
                is_first: nth == 0,
                title: labels::tab(lang, tab).to_owned(),
                text: view::sentence(&player, lang).0,
                notes: timeline.note(lang),
                clip: Clip { mode: Mode::Map, picture, delay: timeline.delay(), ..Clip::default() },
                ..Step::default()
            });
            progress.inc(1);
        }
    }
    let title = format!("{title} · {}", phrases::dimensions(player.map()));
    Page { title, appearance, steps, frames }.html()
}
