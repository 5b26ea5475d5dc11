//! What the benchmarks need of the program's insides. It is no part of the library's interface.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::mapfile::load::{Origin, Source};
use crate::mapfile::{self, Hints};
use crate::solver::map::Map;
use crate::solver::search::SearchControl;
use crate::support::i18n::Lang;
use crate::support::theme::{Appearance, Theme};
use crate::tui::app::{App, Workspace};
use crate::tui::controls::Action;
use crate::tui::player::{Player, Searches, StepSize, ViewOptions};
use crate::tui::view;

/// How many maps a file holds, or 0 if it is refused.
pub fn count_maps(bytes: &[u8]) -> usize {
    mapfile::read(bytes, &Hints::default()).map_or(0, |document| document.cases.len())
}

/// Opens `map` in the player, showing `view`. The result seeks to a fraction of the search, and
/// draws that in a 200×50 terminal.
pub fn player(map: Map, view: &str) -> impl FnMut(f64) -> Buffer + use<> {
    let mut player =
        Player::new(SearchControl::run_to_end(|effort| Searches::new(&map, None, effort)));
    let by_layer = ["merged", "planes"].contains(&view);
    player.set_view_options(ViewOptions {
        step_size: if by_layer { StepSize::Layer } else { StepSize::State },
        merged: Some(view == "merged"),
        tree: view == "tree",
    });
    let workspace = Workspace::of(Source::of_map(Origin::New, map), 0, player);
    let mut app = App::new(Appearance { theme: Theme::Dark, ascii: false, lang: Lang::En }, 0);
    app.show(workspace);
    move |fraction| {
        app.act(Action::Seek(fraction));
        let mut buffer = Buffer::empty(Rect::new(0, 0, 200, 50));
        app.set_regions(view::draw(&app, &mut buffer));
        buffer
    }
}
