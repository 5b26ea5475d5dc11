//! What commands say on standard error: notes, and a progress bar for slow work.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressStyle};

/// Writes a line to standard error. If that is closed, there is nobody left to tell.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A progress bar of `steps` steps, or only its label if there is one step. It is drawn only on a
/// terminal, and erased when dropped.
pub fn progress(label: &'static str, steps: usize) -> ProgressBar {
    let template = if steps > 1 { "{msg} [{bar:30}] {percent:>3}%" } else { "{msg}..." };
    let style = ProgressStyle::with_template(template)
        .expect("the template is a valid one")
        .progress_chars("#.");
    let bar = ProgressBar::new(steps as u64).with_style(style).with_message(label);
    bar.tick();
    bar
}

/// Whether standard output is a terminal that says it can do more than print lines.
pub fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}
