//! Seeking to a moment of a search and drawing it, in a 200×50 terminal.

mod support;

use divan::Bencher;

fn main() {
    divan::main();
}

/// The judge's largest search.
#[divan::bench(args = ["merged", "planes", "close", "tree"], consts = [0, 20], sample_count = 300, sample_size = 1)]
fn seek_and_draw<const PERCENT_WALLS: u32>(bencher: Bencher, view: &str) {
    let mut draw = logjump::bench::player(support::monkey_map(200, PERCENT_WALLS), view);
    // The first frame also builds an index of the trace, once.
    draw(0.5);
    let mut fraction = 0.0_f64;
    bencher.bench_local(|| {
        // Steps of the golden ratio spread evenly over the timeline, and each is a long jump.
        fraction = (fraction + 0.618_033_988_75).fract();
        draw(fraction)
    });
}

/// The last moment of a small map, whose large tiles make the arrows between its boards longest.
#[divan::bench(sample_count = 300, sample_size = 1)]
fn draw_the_path(bencher: Bencher) {
    let map = include_str!("../assets/maps/log.txt").parse().expect("it is built in");
    let mut draw = logjump::bench::player(map, "planes");
    draw(1.0);
    bencher.bench_local(|| draw(1.0));
}
