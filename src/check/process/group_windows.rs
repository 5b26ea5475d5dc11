//! A program and its children, as one job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use sysinfo::{Pid, System};
use win32job::{ExtendedLimitInfo, Job};

/// A running program and all that it starts. Dropping it ends them.
pub struct ProcessGroup {
    pub leader: Child,
    /// Windows ends every member when this is closed, even if `logjump` itself is killed.
    job: Job,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut group = Self { leader: command.spawn()?, job };
        let joined = group.job.assign_process(group.leader.as_raw_handle() as isize);
        // A program that has already ended cannot join, and need not.
        if group.leader.try_wait()?.is_none() {
            joined?;
        }
        Ok(group)
    }

    pub fn members(&self, _system: &mut System) -> io::Result<Vec<Pid>> {
        Ok(self.job.query_process_id_list()?.into_iter().map(Pid::from).collect())
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}
