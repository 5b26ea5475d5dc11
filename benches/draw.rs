//! Seeking to a moment of the judge's largest search and drawing it, in a 200×50 terminal.

mod support;

use divan::Bencher;

fn main() {
    divan::main();
}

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
