//! Staying clear of a limit on the process's memory.
//!
//! A search can be refused memory and say so. The rest of the program cannot, and would abort.

/// What is kept free for drawing, editing and saving the largest map.
#[cfg(target_os = "linux")]
const SPARE: u64 = 64 << 20;

/// Whether allocating `bytes` more would leave [`SPARE`] free under `ulimit -v` and `ulimit -d`.
#[cfg(target_os = "linux")]
pub fn can_spare(bytes: usize) -> bool {
    use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

    let used = |label: &str| -> Option<u64> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let kilobytes = status.split_once(label)?.1.split_whitespace().next()?;
        Some(kilobytes.parse::<u64>().ok()? << 10)
    };
    [(Resource::RLIMIT_AS, "VmSize:"), (Resource::RLIMIT_DATA, "VmData:")].into_iter().all(
        |(resource, label)| match getrlimit(resource) {
            Ok((RLIM_INFINITY, _)) | Err(_) => true,
            Ok((limit, _)) => used(label).unwrap_or(0) + bytes as u64 + SPARE <= limit,
        },
    )
}

/// Elsewhere the limit is the machine's, and a search finds it by being refused.
#[cfg(not(target_os = "linux"))]
pub fn can_spare(_bytes: usize) -> bool {
    true
}

/// Under `ulimit -v`, starts the program afresh with one heap for all its threads.
///
/// By default glibc reserves 64 MiB of address space for each thread's heap, and it reads the
/// setting for this only when a process starts.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn share_one_heap() {
    use std::os::unix::process::CommandExt;
    use std::{env, process};

    use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

    const SETTING: &str = "MALLOC_ARENA_MAX";
    let is_limited = getrlimit(Resource::RLIMIT_AS).is_ok_and(|(soft, _)| soft != RLIM_INFINITY);
    if is_limited
        && env::var_os(SETTING).is_none()
        && let Ok(program) = env::current_exe()
    {
        let (mut again, mut words) = (process::Command::new(program), env::args_os());
        // This returns only if it fails, and then the program goes on as it is.
        let _ = again.arg0(words.next().unwrap_or_default()).args(words).env(SETTING, "1").exec();
    }
}
