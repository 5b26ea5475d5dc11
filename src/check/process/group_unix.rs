//! A program and its children, as one process group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use nix::sys::resource::{Resource, setrlimit};
use nix::sys::signal::{Signal, killpg};
use nix::unistd::{Pid, getpgid};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

/// A running program and all that it starts. Dropping it ends them.
pub struct ProcessGroup {
    pub leader: Child,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // Inherited, so that a crash leaves no core file behind.
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
        Ok(Self { leader: command.process_group(0).spawn()? })
    }

    pub fn members(&self, system: &mut System) -> io::Result<Vec<sysinfo::Pid>> {
        let bare = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, bare);
        let belongs =
            |pid: &sysinfo::Pid| getpgid(Some(unix_pid(pid.as_u32()))) == Ok(self.group());
        Ok(system.processes().keys().copied().filter(belongs).collect())
    }

    /// Holds every member still while `meanwhile` runs.
    pub fn paused(&self, meanwhile: impl FnOnce()) {
        self.send(Signal::SIGSTOP);
        meanwhile();
        self.send(Signal::SIGCONT);
    }

    fn send(&self, signal: Signal) {
        // It fails when no member is left, which is the usual case after a run.
        let _ = killpg(self.group(), signal);
    }

    fn group(&self) -> Pid {
        unix_pid(self.leader.id())
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.send(Signal::SIGKILL);
        // The leader may have moved to another group, and must not be waited for alive.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

fn unix_pid(id: u32) -> Pid {
    Pid::from_raw(id.cast_signed())
}
