//! Seeking to a moment of the judge's largest search and drawing it, in a 200×50 terminal.

// A benchmark cannot link to a program, so this one compiles the program's modules into itself,
// and uses a small part of them.
#![allow(unused)]

#[path = "../src/app/mod.rs"]
mod app;
#[path = "../src/builtin.rs"]
mod builtin;
#[path = "../src/check/mod.rs"]
mod check;
#[path = "../src/cli/mod.rs"]
mod cli;
#[path = "../src/export/mod.rs"]
mod export;
#[path = "../src/files.rs"]
mod files;
#[path = "../src/generate/mod.rs"]
mod generate;
#[path = "../src/host.rs"]
mod host;
#[path = "../src/lesson/mod.rs"]
mod lesson;
#[path = "../src/load.rs"]
mod load;
#[path = "../src/look.rs"]
mod look;
#[path = "../src/progress.rs"]
mod progress;
mod support;
#[path = "../src/terminal/mod.rs"]
mod terminal;
#[path = "../src/text/mod.rs"]
mod text;
#[path = "../src/view/mod.rs"]
mod view;

use divan::Bencher;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::app::player::Grain;
use crate::app::{Action, App, Desk};
use crate::load::{Origin, Source};
use crate::look::{Look, Theme};

fn main() {
    divan::main();
}

#[divan::bench(args = ["merged", "planes", "zoomed"], consts = [0, 20], sample_count = 300, sample_size = 1)]
fn seek_and_draw<const PERCENT_WALLS: u32>(bencher: Bencher, view: &str) {
    let mut desk =
        Desk::new(Source::of_map(Origin::New, support::monkey_map(200, PERCENT_WALLS)), 0, None);
    desk.player.grain = Grain::Move;
    desk.player.merged = view == "merged";
    desk.player.camera.zoom = if view == "zoomed" { 4 } else { 0 };
    let mut app = App::new(Look { theme: Theme::Dark, ascii: false, lang: text::Lang::En }, 0);
    app.show(desk);

    let mut fraction = 0.0_f64;
    let mut seek_and_draw = move || {
        // Steps of the golden ratio spread evenly over the timeline, and each is a long jump.
        fraction = (fraction + 0.618_033_988_75).fract();
        app.act(Action::Seek(fraction));
        let mut buffer = Buffer::empty(Rect::new(0, 0, 200, 50));
        app.saw(view::draw(&app, &mut buffer));
        buffer
    };
    // The first frame also builds an index of the trace, once.
    seek_and_draw();
    bencher.bench_local(seek_and_draw);
}
