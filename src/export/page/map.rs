//! The page of a map: its search by layer, and its solution by move.

use ratatui::layout::Rect;

use super::frames::{Clip, RowTable};
use super::{Page, Section, Step, words};
use crate::export::{DRAWING, Show, storyboard};
use crate::puzzles::parts::phrases;
use crate::support::console;
use crate::support::theme::Appearance;
use crate::tui::player::Player;
use crate::tui::view;

pub fn of_map(mut player: Player, title: &str, show: Show, appearance: Appearance) -> String {
    let lang = appearance.lang;
    let screen = screen_for(&player);
    let parts = storyboard::parts(&player, show);
    let steps = parts.iter().map(|part| part.steps.len()).sum();
    let progress = console::progress(DRAWING.get(lang), steps);
    let (mut sections, mut table) = (Vec::new(), RowTable::new(appearance.theme));
    for part in parts {
        let note = part.is_thinned.then(|| words::THINNED.get(lang));
        let mut section =
            Section { lesson_heading: None, has_board: true, steps: Vec::new(), note };
        for keyframes in part.steps {
            let mut clip = Clip::default();
            for (keyframe, hundredths) in keyframes {
                keyframe.set_up(&mut player);
                let picture = view::draw_picture(Some(&player), None, appearance, screen);
                clip.push(&mut table, &picture, 10 * u32::from(hundredths));
            }
            let (text, _) = view::sentence(&player, lang);
            let title = view::tab_name(lang, part.tab).to_owned();
            section.steps.push(Step { title, text, code: String::new(), clip });
            progress.inc(1);
        }
        sections.push(section);
    }
    let title = format!("{title} · {}", phrases::dimensions(player.map()));
    Page { title, appearance, can_play: true, sections, table }.html()
}

/// The terminal that the frames are drawn in. The fewer its columns, the more a phone can read.
fn screen_for(player: &Player) -> Rect {
    let (map, is_alone) = (player.map(), player.searches().other.is_none());
    match map.grid().rows().max(map.grid().cols()) {
        _ if storyboard::is_large(map) => Rect::new(0, 0, 144, 40),
        ..=8 if is_alone => Rect::new(0, 0, 80, 24),
        _ => Rect::new(0, 0, 112, 30),
    }
}
