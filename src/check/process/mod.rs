//! Running a program that may hang, flood its output, start children or eat all the memory.

#[cfg_attr(unix, path = "family_unix.rs")]
#[cfg_attr(not(unix), path = "family_windows.rs")]
mod family;
mod output;
mod signals;

use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::Trouble;
use family::Family;
use output::Output;
pub use output::{MAX_OUTPUT, decode};
pub use signals::Signals;

/// How soon a signal, or the end of a program whose children keep its output open, is noticed.
const TICK: Duration = Duration::from_millis(5);
/// How often memory is measured. Most runs are over before the first time.
const MEMORY_TICK: Duration = Duration::from_millis(25);

/// What one run may use, its children included.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// By the wall clock.
    pub time: Duration,
    /// Resident bytes. A limit on address space would stop Java and Node from starting at all.
    pub memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
}

/// A finished run. Nothing that it started is still running.
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    /// Only the start and the end of it, if it was long.
    pub stderr: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Runs `command` on `input` until it ends, passes a limit, or a signal asks us to stop.
pub fn run(
    mut command: Command,
    input: &str,
    limits: Limits,
    signals: &Signals,
) -> Result<Run, Trouble> {
    // A file, unlike a pipe, does not care whether it is ever read.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());

    let mut family = Family::spawn(&mut command)
        .map_err(|error| Trouble::CannotStart(command.get_program().into(), error))?;
    let mut output = Output::of(&mut family.leader)?;
    let ending = watch(&mut family, &mut output, limits, signals)?;
    drop(family);
    output.drain();
    let ending = if output.is_flooded() { Ending::Flooded } else { ending };
    Ok(Run { ending, stdout: decode(&output.stdout), stderr: decode(&output.stderr) })
}

fn watch(
    family: &mut Family,
    output: &mut Output,
    limits: Limits,
    signals: &Signals,
) -> Result<Ending, Trouble> {
    let mut started = Instant::now();
    let mut measured = started;
    loop {
        started += signals.suspend_if_asked(family);
        if signals.asked_to_stop() {
            return Err(Trouble::Interrupted);
        }
        // Read first: a program that is seen running after this has really passed its limit.
        let elapsed = started.elapsed();
        if let Some(status) = family.leader.try_wait()? {
            return Ok(Ending::Exited(status));
        }
        if output.is_flooded() {
            return Ok(Ending::Flooded);
        }
        if elapsed > limits.time {
            return Ok(Ending::TimedOut);
        }
        if measured.elapsed() > MEMORY_TICK {
            if resident_memory(family)? > limits.memory {
                return Ok(Ending::OutOfMemory);
            }
            measured = Instant::now();
        }
        if !output.receive(TICK) {
            // Its output has closed, so it is most likely just about to end.
            std::thread::sleep(TICK.min(elapsed / 16));
        }
    }
}

fn resident_memory(family: &Family) -> io::Result<u64> {
    let mut system = list_processes()?;
    let members = family.members(&system);
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, memory);
    Ok(members.iter().filter_map(|&pid| system.process(pid)).map(|member| member.memory()).sum())
}

fn list_processes() -> io::Result<System> {
    let mut system = System::new().map_err(|error| io::Error::other(error.to_string()))?;
    let bare = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
    Ok(system)
}
