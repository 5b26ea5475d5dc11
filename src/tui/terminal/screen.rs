//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::support::theme::{has_true_colour, without_true_colour};

static TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal, for as long as the app has it.
///
/// This keeps the last frame itself. `ratatui::Terminal` would, but it asks for the cursor's
/// position when it clears, which stalls while another thread reads the input, and it prints
/// when it is dropped on a dead terminal, which aborts.
pub struct Screen {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What the terminal shows. An empty buffer means that nobody knows.
    shown: Buffer,
    sent: Instant,
    has_true_colour: bool,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        // `NO_COLOR` picks the first theme, and must not undo a later choice of the user's.
        crossterm::style::force_color_output(true);
        let out = BufWriter::with_capacity(1 << 16, io::stdout());
        let screen = Self {
            backend: CrosstermBackend::new(out),
            shown: Buffer::default(),
            sent: Instant::now(),
            // On Windows, only crossterm asks the console itself.
            has_true_colour: crossterm::style::available_color_count() > 256
                || has_true_colour(&termprofile::Env, &io::stdout()),
        };
        take()?;
        Ok(screen)
    }

    /// An empty frame of the terminal's size.
    pub fn blank() -> io::Result<Buffer> {
        terminal::size().map(|(cols, rows)| Buffer::empty(Rect::new(0, 0, cols, rows)))
    }

    /// How long ago the terminal took the last frame.
    pub fn age(&self) -> Duration {
        self.sent.elapsed()
    }

    /// Shows `next`, by sending only the cells that differ from the last frame.
    pub fn show(&mut self, mut next: Buffer) -> io::Result<()> {
        if !self.has_true_colour {
            for cell in &mut next.content {
                (cell.fg, cell.bg) = (without_true_colour(cell.fg), without_true_colour(cell.bg));
            }
        }
        if next.area != self.shown.area {
            queue!(self.backend, Clear(ClearType::All))?;
            self.shown = Buffer::empty(next.area);
        }
        let changes = self.shown.diff(&next);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
        }
        self.shown = next;
        Write::flush(&mut self.backend).inspect(|()| self.sent = Instant::now())
    }

    /// Makes the next frame clear the screen and send every cell.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    /// Gives the terminal back for as long as `away` runs. If that returns an exit status, it
    /// stays given back.
    pub fn lend(
        &mut self,
        away: impl FnOnce() -> io::Result<Option<u8>>,
    ) -> io::Result<Option<u8>> {
        give_back();
        self.forget();
        away()?.map_or_else(|| take().map(|()| None), |status| Ok(Some(status)))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)?;
    #[cfg(unix)]
    execute!(io::stdout(), crossterm::event::EnableBracketedPaste)?;
    Ok(())
}

/// Undoes [`take`], once. The terminal may be gone, so every failure is ignored in silence.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        #[cfg(unix)]
        let _ = execute!(io::stdout(), crossterm::event::DisableBracketedPaste);
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}
