//! Running a program that may hang, flood its output, start children or eat all the memory.

#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(not(unix), path = "group_windows.rs")]
mod group;
mod output;
mod signals;

use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use group::ProcessGroup;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use super::CheckError;
use crate::support::encoding::decode;
use output::Output;

pub use signals::DeferredSignals;

pub const MIB: u64 = 1 << 20;
/// The size of a program's stack. The judge allowed local arrays of tens of megabytes.
pub const STACK: u64 = 256 * MIB;

/// The shortest and the longest time from one measurement of a program to the next.
const TICKS: (Duration, Duration) = (Duration::from_millis(1), Duration::from_millis(40));

/// Processor time and resident memory in bytes, of a program and its children. It is either what a
/// run used or what it may use. Address space is not limited, because Java and Node would not
/// start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// When to stop a run, and how much of its output to keep.
#[derive(Clone, Copy)]
pub struct RunOptions<'a> {
    pub limits: Usage,
    pub keep_stderr: KeepStderr,
    /// Another thread sets this when it no longer wants the result.
    pub cancelled: Option<&'a AtomicBool>,
    pub signals: &'a DeferredSignals,
}

/// How much of a program's standard error is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeepStderr {
    /// Only its start and its end. As with an online judge, it may be of any length.
    Ends,
    /// All of it. The run is stopped when there is more than `max_bytes`.
    All { max_bytes: usize },
}

/// How a run ended: by itself, or stopped for one of the other reasons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    OutOfMemory,
    Flooded,
    Cancelled,
}

/// A finished run. Nothing that it started is still running.
pub struct Run {
    pub ending: Ending,
    pub usage: Usage,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// `text` as standard input. It is a file, as on the judge, so that nothing blocks if the program
/// never reads it.
pub fn input(text: &str) -> io::Result<Stdio> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file.into())
}

/// Runs `command` until it ends, passes a limit, or is no longer wanted.
pub fn run(mut command: Command, stdin: Stdio, options: RunOptions) -> Result<Run, CheckError> {
    command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut group, leader) = ProcessGroup::spawn(&mut command)
        .map_err(|error| CheckError::CannotStart(command.get_program().into(), error))?;
    let mut output = Output::of(leader, options.keep_stderr)?;
    let watched = watch(&group, &mut output, options);
    group.end(output.exit.is_some());
    output.drain();
    let (ending, mut usage) = watched?;
    if let Some(exit) = &output.exit {
        // The system's peak is exact, but on Linux it starts from that of whoever spawned the child.
        let memory = Some(exit.rusage.maxrss).filter(|&peak| peak > group::inherited_peak());
        let time = exit.rusage.utime + exit.rusage.stime;
        usage = usage.max(Usage { time, memory: memory.unwrap_or(0) });
    }
    Ok(Run {
        ending: if output.is_flooded() { Ending::Flooded } else { ending },
        usage,
        stdout: decode(&output.stdout).into_owned(),
        stderr: decode(&output.stderr).into_owned(),
    })
}

/// Collects output and measures the program until it exits or has to be stopped.
fn watch(
    group: &ProcessGroup,
    output: &mut Output,
    options: RunOptions,
) -> Result<(Ending, Usage), CheckError> {
    let (mut system, mut usage) = (System::new(), Usage::default());
    let (mut watched, mut measured) = (Duration::ZERO, Instant::now());
    let ending = loop {
        let tick = (watched / 2).clamp(TICKS.0, TICKS.1);
        output.receive(tick.saturating_sub(measured.elapsed()));
        options.signals.suspend_if_asked();
        if options.signals.asked_to_stop() {
            return Err(CheckError::Interrupted);
        }
        if let Some(exit) = &output.exit {
            break Ending::Exited(exit.status);
        }
        if measured.elapsed() < tick {
            continue;
        }
        // A long gap is time for which we were suspended, along with the program.
        watched += measured.elapsed().min(10 * TICKS.1);
        measured = Instant::now();
        usage = usage.max(measure(group, &mut system, watched < TICKS.1)?);
        // A program that sleeps or waits uses no processor time, and must end too.
        let is_asleep = watched > options.limits.time && usage.time < watched / 10;
        if output.is_flooded() {
            break Ending::Flooded;
        }
        if usage.time > options.limits.time || is_asleep {
            break Ending::TimedOut;
        }
        if usage.memory > options.limits.memory {
            break Ending::OutOfMemory;
        }
        if options.cancelled.is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            break Ending::Cancelled;
        }
    };
    Ok((ending, usage))
}

/// What the program has used so far. Listing its children is slow and most runs are short, so they
/// are left out while it `has_just_started`.
fn measure(group: &ProcessGroup, system: &mut System, has_just_started: bool) -> io::Result<Usage> {
    let members = if has_just_started { vec![group.leader()] } else { group.members(system)? };
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&members), true, wanted);
    let processes = || members.iter().filter_map(|&pid| system.process(pid));
    Ok(Usage {
        time: Duration::from_millis(
            processes().map(|process| process.accumulated_cpu_time()).sum(),
        ),
        memory: processes().map(|process| process.memory()).sum(),
    })
}
