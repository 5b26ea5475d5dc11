//! Putting off a signal until the child program is ended and its files are removed.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::signal::*;
use signal_hook::flag;
use signal_hook::low_level::emulate_default_handler;

#[cfg(unix)]
const STOPS: &[i32] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
const STOPS: &[i32] = &[SIGINT, SIGTERM];

/// The signals that have come and not been acted on. 0 stands for none.
#[derive(Default)]
pub struct DeferredSignals {
    stop: Arc<AtomicUsize>,
    #[cfg(unix)]
    suspend: Arc<AtomicUsize>,
}

impl DeferredSignals {
    /// Installs handlers that only record a signal, for the rest of this process's life.
    pub fn catch() -> io::Result<Self> {
        let signals = Self::default();
        for &signal in STOPS {
            flag::register_usize(signal, Arc::clone(&signals.stop), signal as usize)?;
        }
        #[cfg(unix)]
        flag::register_usize(SIGTSTP, Arc::clone(&signals.suspend), SIGTSTP as usize)?;
        Ok(signals)
    }

    pub fn asked_to_stop(&self) -> bool {
        self.stop.load(Ordering::Relaxed) != 0
    }

    /// If a signal came, ends this process by that signal, so that a shell's loop stops too.
    pub fn exit_if_asked(&self) {
        if self.asked_to_stop() {
            let _ = emulate_default_handler(self.stop.load(Ordering::Relaxed) as i32);
        }
    }

    /// After Ctrl-Z, sleeps along with every running program, since none may run unwatched.
    pub(super) fn suspend_if_asked(&self) {
        #[cfg(unix)]
        if self.suspend.swap(0, Ordering::Relaxed) != 0 {
            super::group::all_paused(|| drop(emulate_default_handler(SIGTSTP)));
        }
    }
}
