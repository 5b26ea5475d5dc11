//! Running a program that may hang, flood its output, start children or eat all the memory.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(not(unix), path = "group_windows.rs")]
mod group;
mod output;
mod signals;

use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use group::ProcessGroup;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::CheckError;
use crate::encoding::decode;
use output::Output;

pub use output::MAX_OUTPUT;
pub use signals::DeferredSignals;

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
    signals: &DeferredSignals,
) -> Result<Run, CheckError> {
    // A file, unlike a pipe, does not care whether it is ever read.
    let mut stdin = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());

    let mut group = ProcessGroup::spawn(&mut command)
        .map_err(|error| CheckError::CannotStart(command.get_program().into(), error))?;
    let mut output = Output::of(&mut group.leader)?;
    let ending = watch(&mut group, &mut output, limits, signals)?;
    drop(group);
    output.drain();
    let ending = if output.is_flooded() { Ending::Flooded } else { ending };
    Ok(Run {
        ending,
        stdout: decode(&output.stdout).into_owned(),
        stderr: decode(&output.stderr).into_owned(),
    })
}

fn watch(
    group: &mut ProcessGroup,
    output: &mut Output,
    limits: Limits,
    signals: &DeferredSignals,
) -> Result<Ending, CheckError> {
    let mut started = Instant::now();
    let mut measured = started;
    loop {
        started += signals.suspend_if_asked(group);
        if signals.asked_to_stop() {
            return Err(CheckError::Interrupted);
        }
        // Read first: a program that is seen running after this has really passed its limit.
        let elapsed = started.elapsed();
        if let Some(status) = group.leader.try_wait()? {
            return Ok(Ending::Exited(status));
        }
        if output.is_flooded() {
            return Ok(Ending::Flooded);
        }
        if elapsed > limits.time {
            return Ok(Ending::TimedOut);
        }
        if measured.elapsed() > MEMORY_TICK {
            if resident_memory(group)? > limits.memory {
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

fn resident_memory(group: &ProcessGroup) -> io::Result<u64> {
    let mut system = System::new();
    let members = group.members(&mut system)?;
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, memory);
    Ok(members.iter().filter_map(|&pid| system.process(pid)).map(|member| member.memory()).sum())
}
