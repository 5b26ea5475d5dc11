//! A program and its children, as one process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::unistd::{Pid, getpgid};
use sysinfo::System;

use super::STACK;

/// Every group that is running, so that all can be paused at once.
static RUNNING: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// A running program and all that it starts. Dropping it ends them.
pub struct ProcessGroup {
    /// The id of the group, which is also the process id of its leader.
    id: Pid,
    has_ended: bool,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        // Both are inherited: a crash leaves no core file, and the stack is like the judge's.
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
        let (_, most) = getrlimit(Resource::RLIMIT_STACK)?;
        let _ = setrlimit(Resource::RLIMIT_STACK, most.min(STACK as _), most);
        let mut running = running();
        let leader = command.process_group(0).spawn()?;
        let id = Pid::from_raw(leader.id().cast_signed());
        running.push(id);
        Ok((Self { id, has_ended: false }, leader))
    }

    pub fn leader(&self) -> sysinfo::Pid {
        sysinfo::Pid::from_u32(self.id.as_raw().cast_unsigned())
    }

    pub fn members(&self, system: &mut System) -> io::Result<Vec<sysinfo::Pid>> {
        let group_of =
            |pid: &sysinfo::Pid| getpgid(Some(Pid::from_raw(pid.as_u32().cast_signed())));
        Ok(all_processes(system)?.filter(|pid| group_of(pid) == Ok(self.id)).collect())
    }

    /// Ends every member. The id of a leader that `has_exited` may be another process's by now.
    pub fn end(&mut self, has_exited: bool) {
        running().retain(|&id| id != self.id);
        // It fails when no member is left, which is the usual case after a run.
        let _ = killpg(self.id, Signal::SIGKILL);
        if !has_exited {
            // The leader may have moved to another group.
            let _ = kill(self.id, Signal::SIGKILL);
        }
        self.has_ended = true;
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        if !self.has_ended {
            self.end(false);
        }
    }
}

/// This is asked many times a second, and `sysinfo` would read a file for each process.
#[cfg(target_os = "linux")]
fn all_processes(_: &mut System) -> io::Result<impl Iterator<Item = sysinfo::Pid>> {
    let names = std::fs::read_dir("/proc")?.flatten().map(|entry| entry.file_name());
    Ok(names.filter_map(|name| name.to_str()?.parse().ok()))
}

#[cfg(not(target_os = "linux"))]
fn all_processes(system: &mut System) -> io::Result<impl Iterator<Item = sysinfo::Pid>> {
    let bare = sysinfo::ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(sysinfo::ProcessesToUpdate::All, true, bare);
    Ok(system.processes().keys().copied())
}

/// Pauses every running program, calls `meanwhile`, and resumes them.
pub fn all_paused(meanwhile: impl FnOnce()) {
    let running = running();
    let send = |signal| running.iter().for_each(|&id| _ = killpg(id, signal));
    send(Signal::SIGSTOP);
    meanwhile();
    send(Signal::SIGCONT);
}

/// The peak memory that the system reports for a child that has used none. On Linux a child
/// inherits this process's peak.
pub fn inherited_peak() -> u64 {
    let our_usage = getrusage(UsageWho::RUSAGE_SELF).ok().filter(|_| cfg!(target_os = "linux"));
    our_usage.map_or(0, |usage| u64::try_from(usage.max_rss()).unwrap_or(0) * 1024)
}

fn running() -> MutexGuard<'static, Vec<Pid>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}
