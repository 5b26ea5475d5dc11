//! A progress bar for slow commands.

use std::io::{self, IsTerminal, Write};

use unicode_width::UnicodeWidthStr;

const WIDEST_BAR: usize = 30;

/// A bar on standard error, drawn only if that is a terminal, and wiped when dropped.
///
/// It needs nothing of the terminal but a carriage return, which even old Windows consoles obey.
pub struct Progress<'a> {
    label: &'a str,
    total: usize,
    /// `None` if nothing is to be drawn.
    bar_width: Option<usize>,
    shown: String,
}

impl<'a> Progress<'a> {
    /// Shows an empty bar for `total` steps.
    pub fn new(label: &'a str, total: usize) -> Self {
        let bar_width = io::stderr().is_terminal().then(|| room_beside(label)).flatten();
        let mut progress = Self { label, total, bar_width, shown: String::new() };
        progress.set(0);
        progress
    }

    /// Shows that `done` steps are done. The terminal is written to only when the picture changes.
    pub fn set(&mut self, done: usize) {
        let Some(bar_width) = self.bar_width else { return };
        let line = line(self.label, done, self.total, bar_width);
        if line != self.shown {
            draw(&line);
            self.shown = line;
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        if !self.shown.is_empty() {
            draw(&format!("{}\r", " ".repeat(self.shown.width() + "^C".len())));
        }
    }
}

/// The width of a bar that keeps the line from wrapping, after which it could not be redrawn.
fn room_beside(label: &str) -> Option<usize> {
    let columns = crossterm::terminal::size().ok().map(|(columns, _)| usize::from(columns));
    let columns = columns.filter(|&columns| columns > 0).unwrap_or(80);
    let room = columns.checked_sub(line(label, 0, 1, 0).width() + "^C ".len())?;
    Some(room.min(WIDEST_BAR))
}

fn line(label: &str, done: usize, total: usize, bar_width: usize) -> String {
    let percent = (done.min(total) as u64 * 100).checked_div(total as u64).unwrap_or(0);
    let filled = "#".repeat(bar_width * percent as usize / 100);
    format!("{label} [{filled:.<bar_width$}] {percent:3}%")
}

fn draw(line: &str) {
    // A terminal that has gone away needs no progress bar.
    let _ = io::stderr().write_all(format!("\r{line}").as_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_line_keeps_its_width_whatever_the_numbers() {
        assert_eq!(line("go", 1, 4, 8), "go [##......]  25%");
        assert_eq!(line("go", 9, 4, 8), "go [########] 100%");
        assert_eq!(line("go", 0, 0, 8), "go [........]   0%");
    }
}
