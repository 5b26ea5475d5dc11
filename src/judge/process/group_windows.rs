//! A program and its children, as one job object.

use std::io;
use std::os::windows::io::AsRawHandle;
use std::process::{Child, Command};

use sysinfo::{Pid, System};
use win32job::{ExtendedLimitInfo, Job};

/// A running program and all that it starts. Dropping it ends them.
pub struct ProcessGroup {
    leader: Pid,
    /// Windows ends every member when this is closed, even if `logjump` itself is killed.
    job: Option<Job>,
}

impl ProcessGroup {
    pub fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let mut leader = command.spawn()?;
        // A program that has already ended cannot join, and need not.
        if let Err(error) = job.assign_process(leader.as_raw_handle() as isize)
            && leader.try_wait()?.is_none()
        {
            leader.kill()?;
            return Err(error.into());
        }
        Ok((Self { leader: Pid::from_u32(leader.id()), job: Some(job) }, leader))
    }

    pub fn leader(&self) -> Pid {
        self.leader
    }

    pub fn members(&self, _system: &mut System) -> io::Result<Vec<Pid>> {
        let ids = self.job.as_ref().map(Job::query_process_id_list).transpose()?;
        Ok(ids.into_iter().flatten().map(Pid::from).collect())
    }

    /// Ends every member.
    pub fn end(&mut self, _has_exited: bool) {
        self.job = None;
    }
}

/// The peak memory that the system reports for a child that has used none.
pub fn inherited_peak() -> u64 {
    0
}
