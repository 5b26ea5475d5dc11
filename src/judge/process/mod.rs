//! Running a program that may hang, flood its output, start children or eat all the memory.

#[cfg_attr(target_os = "linux", path = "confine_linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "confine_other.rs")]
mod confine;
#[cfg_attr(unix, path = "group_unix.rs")]
#[cfg_attr(not(unix), path = "group_windows.rs")]
mod group;
mod output;
mod signals;

use std::cell::LazyCell;
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use group::ProcessGroup;
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::CheckError;
use crate::support::encoding::decode;
use output::Output;

pub use signals::DeferredSignals;

pub const MIB: u64 = 1 << 20;
/// The size of a program's stack. The judge allowed local arrays of tens of megabytes. macOS
/// caps an inherited stack near 64 MiB, so there only a program that is linked with this size has
/// it.
pub const STACK: u64 = 256 * MIB;

/// The shortest and the longest time from one measurement of a program to the next.
const TICKS: (Duration, Duration) = (Duration::from_millis(5), Duration::from_millis(40));

/// Processor time and resident memory in bytes, of a program and its children. It is either what a
/// run used or what it may use. Address space is not limited, because Java and Node would not
/// start.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    pub memory: u64,
}

impl Usage {
    pub fn megabytes(self) -> u64 {
        self.memory.div_ceil(MIB)
    }

    /// To the hundredth, rounded up so that a time over a limit never looks like the limit itself.
    pub fn seconds(self) -> f64 {
        self.time.as_micros().div_ceil(10_000) as f64 / 100.0
    }

    pub fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// Whether a program has all of the user's rights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Confinement {
    Trusted,
    /// It writes only in its own folder.
    Confined,
}

impl Confinement {
    /// Fails, with the reason, if programs cannot be confined on this system.
    pub fn probe() -> io::Result<()> {
        confine::confined(&std::env::temp_dir(), || Ok(()))
    }

    /// Whether a confined program is also refused `connect` and `bind` on a TCP socket.
    pub fn restricts_tcp() -> bool {
        confine::restricts_tcp()
    }
}

/// When to stop a run, and what it may do until then.
pub struct RunOptions<'a> {
    pub limits: Usage,
    /// The only folder in which it may write, if it is confined.
    pub confined_to: Option<&'a Path>,
    /// Another thread sets this when it no longer wants the result.
    pub cancelled: Option<&'a AtomicBool>,
    /// It is handed each piece of standard error as that comes.
    pub listener: Option<Listener<'a>>,
    pub signals: &'a DeferredSignals,
}

type Listener<'a> = &'a mut dyn FnMut(&[u8]);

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
    /// The start and the end of it. As with an online judge, it may be of any length.
    pub stderr: String,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Runs `command` until it ends, passes a limit, or is no longer wanted.
pub fn run(mut command: Command, mut options: RunOptions) -> Result<Run, CheckError> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let spawned = match options.confined_to {
        Some(folder) => confine::confined(folder, || ProcessGroup::spawn(&mut command)),
        None => ProcessGroup::spawn(&mut command),
    };
    let (mut group, leader) =
        spawned.map_err(|error| CheckError::CannotStart(command.get_program().into(), error))?;
    let mut output = Output::of(leader, options.listener.take())?;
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
    // Many runs end before they are first measured.
    let (mut system, mut usage) = (LazyCell::new(System::new), Usage::default());
    let (mut watched, mut asleep, mut measured) = (Duration::ZERO, Duration::ZERO, Instant::now());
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
        let elapsed = measured.elapsed().min(10 * TICKS.1);
        (watched, measured) = (watched + elapsed, Instant::now());
        // Listing the children is slow and most runs are short, so they are left out at first.
        let members =
            if watched < TICKS.1 { vec![group.leader()] } else { group.members(&mut system)? };
        let backlog = std::mem::take(&mut output.backlog);
        let used = measure(&members, &mut system);
        // A program that sleeps uses no processor time, and must end too. One that is only waiting
        // for its turn on a busy processor is not asleep.
        if used.time <= usage.time && !members.iter().any(|&member| is_runnable(member)) {
            asleep += if backlog > 0 { elapsed.min(time_to_read(backlog)) } else { elapsed };
        }
        usage = usage.max(used);
        if output.is_flooded() {
            break Ending::Flooded;
        }
        if usage.time.max(asleep) > options.limits.time {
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

/// How long `bytes` of standard error take to read on an idle machine. A program that waits at a
/// full pipe is charged no more, since on a busy machine it is `logjump` that is late.
fn time_to_read(bytes: usize) -> Duration {
    const BYTES_PER_SECOND: f64 = 50e6;
    Duration::from_secs_f64(bytes as f64 / BYTES_PER_SECOND)
}

/// What the `members` of a program's group have used so far.
fn measure(members: &[Pid], system: &mut System) -> Usage {
    let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(members), true, wanted);
    let processes = || members.iter().filter_map(|&pid| system.process(pid));
    Usage {
        time: Duration::from_millis(
            processes().map(|process| process.accumulated_cpu_time()).sum(),
        ),
        memory: processes().map(|process| process.memory()).sum(),
    }
}

/// Whether a thread of `process` is running, or would be if a processor were free.
#[cfg(target_os = "linux")]
fn is_runnable(process: Pid) -> bool {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    threads.filter_map(|thread| std::fs::read(thread.path().join("stat")).ok()).any(|stat| {
        // The state follows the thread's name, which is in brackets and may hold any bytes.
        stat.rsplit(|&byte| byte == b')').next().is_some_and(|rest| rest.starts_with(b" R"))
    })
}

/// Other systems do not tell, so only a growing processor time shows that a program is awake.
#[cfg(not(target_os = "linux"))]
fn is_runnable(_process: Pid) -> bool {
    false
}
