//! A program and its children, found by their parents where there are no process groups.

use std::io;
use std::process::{Child, Command};
use std::time::{SystemTime, UNIX_EPOCH};

use sysinfo::{Pid, System};

use super::list_processes;

/// A running program and all that it starts. Dropping it ends them.
pub struct Family {
    pub leader: Child,
    /// When the leader was started, in seconds since 1970.
    born: u64,
}

impl Family {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let born = SystemTime::now().duration_since(UNIX_EPOCH).map_err(io::Error::other)?;
        Ok(Self { leader: command.spawn()?, born: born.as_secs() })
    }

    /// The leader first, and every parent before its children.
    pub fn members(&self, system: &System) -> Vec<Pid> {
        let mut members = vec![(Pid::from_u32(self.leader.id()), self.born)];
        let mut next = 0;
        while let Some(&(parent, born)) = members.get(next) {
            for (&pid, process) in system.processes() {
                // Ids are reused, so an older process may name a member as its long dead parent.
                let is_child = process.parent() == Some(parent) && process.start_time() >= born;
                if is_child && members.iter().all(|&(member, _)| member != pid) {
                    members.push((pid, process.start_time()));
                }
            }
            next += 1;
        }
        members.into_iter().map(|(pid, _)| pid).collect()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Our handle keeps the leader's id from being reused, even after it has ended.
        let _ = self.leader.kill();
        if let Ok(system) = list_processes() {
            for child in self.members(&system).iter().skip(1).filter_map(|&pid| system.process(pid))
            {
                child.kill();
            }
        }
        let _ = self.leader.wait();
    }
}
