//! The search, recording the trace that the player uses.

mod support;

use divan::Bencher;
use logjump::Trace;

fn main() {
    divan::main();
}

/// The arguments are the side and the percentage of walls.
#[divan::bench(args = [(200, 0), (200, 20), (632, 0), (632, 20)], sample_count = 15)]
fn search(bencher: Bencher, (side, percent): (usize, u32)) {
    let map = support::monkey_map(side, percent);
    bencher.bench(|| Trace::new(&map));
}
