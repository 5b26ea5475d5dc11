//! What commands say on standard error: notes, and a progress bar for slow work.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A bar for `steps` steps. It is drawn only on a terminal, and wiped when dropped.
pub fn progress(label: &'static str, steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {percent:>3}%")
        .expect("the template is a valid one")
        .progress_chars("#.");
    let bar = ProgressBar::new(steps as u64).with_style(style).with_message(label);
    bar.tick();
    bar
}
