//! Saving the whole lecture as a web page, as a user does. It fails if a target is missed.

use std::process::{Command, ExitCode};
use std::time::Instant;

const MOST_SECONDS: f64 = 5.0;
const MOST_MEGABYTES: f64 = 3.0;
const RUNS: usize = 5;

fn main() -> ExitCode {
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let page = folder.path().join("lecture.html");
    let mut meets_targets = true;
    for (lang, theme) in [("en", "light"), ("ko", "dark")] {
        let mut logjump = Command::new(env!("CARGO_BIN_EXE_logjump"));
        logjump.args(["lesson", "--lang", lang, "--theme", theme, "-o"]).arg(&page);
        let mut times = [0.0; RUNS].map(|_| {
            let start = Instant::now();
            assert!(logjump.status().is_ok_and(|status| status.success()));
            start.elapsed().as_secs_f64()
        });
        times.sort_by(f64::total_cmp);
        let seconds = times[RUNS / 2];
        let megabytes = page.metadata().expect("the page was written").len() as f64 / 1e6;
        println!("the lecture ({lang}, {theme}): {seconds:.2} s, {megabytes:.2} MB");
        meets_targets &= seconds <= MOST_SECONDS && megabytes <= MOST_MEGABYTES;
    }
    if meets_targets { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
